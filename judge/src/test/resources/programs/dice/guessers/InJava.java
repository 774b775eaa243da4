import java.util.Scanner;

/** Fault: it guesses at random. */
public class InJava {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do {
            System.out.println((int) (Math.random() * 100) + 1);
        } while (!in.next().equals("correct"));
    }
}
