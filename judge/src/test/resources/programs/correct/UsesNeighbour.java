import java.util.Scanner;

/** Not public, and uses a class from the file beside it. */
class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int low = 1;
        int high = 100;
        for (String reply = ""; !reply.equals("correct"); ) {
            int guess = Halves.middle(low, high);
            System.out.println(guess);
            reply = in.next();
            low = reply.equals("higher") ? guess + 1 : low;
            high = reply.equals("lower") ? guess - 1 : high;
        }
    }
}
