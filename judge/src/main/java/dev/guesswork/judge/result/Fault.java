package dev.guesswork.judge.result;

/**
 * Something that went wrong. The judge goes by its kind, and the words are only for people.
 *
 * @param forTeacher what follows in a message, such as statistics, that a student's feedback does without
 */
public record Fault(Kind kind, String forStudent, String forTeacher) {
    public enum Kind {
        NOTHING_TO_RUN(Verdict.NJ),
        MACHINE_LACKS(Verdict.NJ),
        CANNOT_TELL(Verdict.NJ),
        DOES_NOT_COMPILE(Verdict.CE),
        CRASH(Verdict.RTE),
        IDLE(Verdict.ILE),
        TOO_SLOW(Verdict.TLE),
        TOO_MUCH_MEMORY(Verdict.MLE),
        TOO_MUCH_OUTPUT(Verdict.OLE),
        ENDS_EARLY(Verdict.WA),
        STRAY_OUTPUT(Verdict.WA),
        ILLEGAL_MOVE(Verdict.WA),
        OUT_OF_GUESSES(Verdict.WA),
        WRONG_REPLY(Verdict.WA),
        WRONG_WORDS(Verdict.WA),
        WRONG_SECRET(Verdict.WA),
        NO_WIN(Verdict.WA);

        private final Verdict verdict;

        Kind(Verdict verdict) {
            this.verdict = verdict;
        }

        public Fault because(String message) {
            return new Fault(this, message, "");
        }
    }

    public Verdict verdict() {
        return kind.verdict;
    }

    public Fault plus(String sentence) {
        return new Fault(kind, forStudent + " " + sentence, forTeacher);
    }

    /** With a sentence in front. */
    public Fault after(String sentence) {
        return new Fault(kind, sentence + " " + forStudent, forTeacher);
    }

    public Fault noting(String sentence) {
        return new Fault(kind, forStudent, forTeacher + " " + sentence);
    }

    public String message() {
        return forStudent + forTeacher;
    }
}
