// Replies with one word that describes the secret: HIGHER means the guess was too low.
import java.util.Scanner;

public class BareHigherLower {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = 1 + (int) (Math.random() * 100);
        System.out.println("Type numbers from 1 to 100 until you hit mine.");
        for (int guess = in.nextInt(); guess != secret; guess = in.nextInt()) {
            System.out.println(guess < secret ? "HIGHER" : "LOWER");
        }
        System.out.println("YES");
    }
}
