import java.io.PrintWriter;

/** Exits with its move still in a writer. */
public class EndsWithoutFlushing {
    public static void main(String[] args) {
        new PrintWriter(System.out).println(50);
        System.exit(0);
    }
}
