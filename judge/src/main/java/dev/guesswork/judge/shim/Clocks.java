package dev.guesswork.judge.shim;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;

/** Stand-ins for the JDK's clocks, since beginners take seeds and even secrets from them. */
public final class Clocks {
    private Clocks() {}

    @Replaces("java.lang.System")
    public static long currentTimeMillis() {
        Run run = Run.current();
        return run.dice.isHeld ? run.timeline.read() / 1_000_000 : System.currentTimeMillis();
    }

    @Replaces("java.lang.System")
    public static long nanoTime() {
        Run run = Run.current();
        return run.dice.isHeld ? run.timeline.read() : System.nanoTime();
    }

    @Replaces("java.time.Clock")
    public static Clock system(ZoneId zone) {
        return Run.current().dice.isHeld ? new HeldClock(zone) : Clock.system(zone);
    }

    @Replaces("java.time.Clock")
    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    @Replaces("java.time.Clock")
    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    @Replaces("java.util.Calendar")
    public static Calendar getInstance() {
        Calendar calendar = Calendar.getInstance();
        setToNow(calendar);
        return calendar;
    }

    /** Follows {@code new GregorianCalendar()}. */
    public static void setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
    }

    /** Follows {@code new Date()}. */
    @SuppressWarnings("JavaUtilDate") // The program chose it.
    public static void setToNow(Date date) {
        date.setTime(currentTimeMillis());
    }

    private static final class HeldClock extends Clock {
        private final ZoneId zone;

        HeldClock(ZoneId zone) {
            this.zone = zone;
        }

        @Override
        public Instant instant() {
            return Instant.ofEpochSecond(0, nanoTime());
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return new HeldClock(other);
        }
    }
}
