package dev.guesswork.core;

import java.util.Arrays;
import java.util.List;

/** A history that no number fits. The message names entries that conflict, none of which could be left out. */
public final class ConflictException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The places of the entries in conflict. */
    private final int[] entries;

    /**
     * Reports a conflict.
     *
     * @param message a sentence that names the entries
     * @param entries their places in the history, from 0
     */
    public ConflictException(String message, List<Integer> entries) {
        super(message);
        this.entries = entries.stream().mapToInt(Integer::intValue).toArray();
    }

    /** {@return the places in the history of the entries in conflict, from 0, oldest first} */
    public List<Integer> entries() {
        return Arrays.stream(entries).boxed().toList();
    }
}
