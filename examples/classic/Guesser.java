import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Classic: guess the middle of what is left. */
public class Guesser {
    public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in));
        long low = Long.parseLong(System.getenv().getOrDefault("GUESSWORK_MIN", "1"));
        long high = Long.parseLong(System.getenv().getOrDefault("GUESSWORK_MAX", "100"));
        while (true) {
            long guess = low + (high - low) / 2;
            System.out.println(guess);
            String reply = in.readLine();
            if ("higher".equals(reply)) {
                low = guess + 1;
            } else if ("lower".equals(reply)) {
                high = guess - 1;
            } else {
                return;
            }
        }
    }
}
