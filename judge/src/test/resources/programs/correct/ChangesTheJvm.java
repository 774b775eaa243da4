import java.util.Locale;
import java.util.Scanner;

/** Sets a property and the locale, and leaves a thread and an exit handler. It needs to find none of them. */
public class ChangesTheJvm {
    public static void main(String[] args) throws Exception {
        if (System.setProperty("played", "yes") != null
                || Locale.getDefault().equals(Locale.KOREA)
                || Thread.getAllStackTraces().keySet().stream()
                        .anyMatch(thread -> thread.getName().equals("left"))) {
            throw new IllegalStateException("An earlier case shows.");
        }
        Locale.setDefault(Locale.KOREA);
        new java.util.Timer("left", true).purge();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.err.println("Goodbye")));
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
