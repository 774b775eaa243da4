package dev.guesswork.replay;

import java.util.function.Supplier;

/** A refusal that one setting is to blame for, so that a form can point at its field. */
final class SettingException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String setting;

    SettingException(String setting, String message) {
        super(message);
        this.setting = setting;
    }

    /** Lays any refusal on the way to a value at a setting's door. */
    static <T> T blaming(String setting, Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException refusal) {
            throw new SettingException(setting, String.valueOf(refusal.getMessage()));
        }
    }

    String setting() {
        return setting;
    }
}
