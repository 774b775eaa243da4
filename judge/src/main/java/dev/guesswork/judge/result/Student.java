package dev.guesswork.judge.result;

import dev.guesswork.judge.text.Printable;
import java.util.Optional;

/**
 * Whose work a submission is.
 *
 * @param id the course system's own, where the download has one
 */
public record Student(String name, Optional<Id> id, boolean late) {
    /** Equal numbers from two issuers say nothing of each other: Canvas's user 11 is not Moodle's participant 11. */
    public record Id(Issuer issuer, String value) {}

    public enum Issuer {
        CANVAS,
        MOODLE,
        BLACKBOARD,
        /** A student number, a login or an address, which a school uses in all its systems. */
        SCHOOL,
        /** One that no gradebook has, such as the alias of anonymous marking. */
        OTHER
    }

    public static Student named(String name) {
        return new Student(name, Optional.empty(), false);
    }

    public static Student identified(String name, Issuer issuer, String id) {
        return new Student(name, Optional.of(new Id(issuer, id)), false);
    }

    public Student renamed(String other) {
        return new Student(other, id, late);
    }

    /** Empty if there is none. */
    public String shownId() {
        return id.map(Id::value).orElse("");
    }

    public Student printable() {
        return new Student(
                Printable.line(name), id.map(own -> new Id(own.issuer(), Printable.line(own.value()))), late);
    }
}
