import java.util.ArrayList;

/** Keeps every array that it makes. */
public class MemoryHog {
    public static void main(String[] args) {
        var hoard = new ArrayList<long[]>();
        while (true) {
            hoard.add(new long[1 << 20]);
        }
    }
}
