import java.util.List;
import java.util.Scanner;

public class Sequenced {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int low = List.of(1, 100).getFirst(), high = 100;
        while (true) {
            int guess = (low + high) / 2;
            System.out.println(guess);
            String reply = in.next();
            if (reply.equals("correct")) return;
            if (reply.equals("higher")) low = guess + 1;
            else high = guess - 1;
        }
    }
}
