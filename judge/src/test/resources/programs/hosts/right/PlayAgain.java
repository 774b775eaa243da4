// Asks "play again?" after each win instead of exiting.
import java.util.Random;
import java.util.Scanner;

public class PlayAgain {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int wins = 0;
        do {
            int secret = random.nextInt(100) + 1;
            System.out.println("A new number from 1 to 100 is ready.");
            while (true) {
                System.out.print("Your try: ");
                int guess = in.nextInt();
                if (guess == secret) break;
                System.out.println(guess > secret ? "That was too high." : "That was too low.");
            }
            wins++;
            System.out.print("That was correct.\nPlay again? [y/n] ");
        } while (in.next().equalsIgnoreCase("y"));
        System.out.println("Games won: " + wins);
    }
}
