import java.util.Random;
import java.util.Scanner;

/** Draws a whole number. */
public class NextInt {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = new Random().nextInt(100) + 1;
        for (int guess = 0; guess != secret; ) {
            System.out.print("Guess: ");
            guess = in.nextInt();
            System.out.println(guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it");
        }
    }
}
