import java.io.File;
import java.util.Scanner;

/** Needs its static field and its folder to be new, spoils its standard output, and ends with System.exit. */
public class ExitsAndLeavesAFile {
    private static int games;

    public static void main(String[] args) throws Exception {
        if (games++ > 0 || !new File("played").createNewFile()) {
            throw new IllegalStateException("An earlier case shows.");
        }
        Scanner in = new Scanner(System.in);
        int low = 1;
        int high = 100;
        for (String reply = ""; !reply.equals("correct"); ) {
            int guess = (low + high) / 2;
            System.out.println(guess);
            reply = in.next();
            low = reply.equals("higher") ? guess + 1 : low;
            high = reply.equals("lower") ? guess - 1 : high;
        }
        System.out.close();
        System.setOut(System.err);
        System.exit(0);
    }
}
