package school.week1;

import java.util.Scanner;

/** In a package, and not named after its "public class Decoy {". */
public final class Finder {
    public static void main(String[] args) {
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
    }
}
