import java.io.PrintWriter;

/** Leaves its move in a writer. */
public class NoFlush {
    public static void main(String[] args) throws Exception {
        new PrintWriter(System.out).println(50);
        System.in.read();
    }
}
