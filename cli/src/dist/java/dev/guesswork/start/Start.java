package dev.guesswork.start;

import dev.guesswork.cli.Main;

/** The jar's entry. It alone is compiled for Java 8, so that a Java which cannot load the rest can say so. */
public final class Start {
    private Start() {}

    public static void main(String[] args) {
        try {
            Main.main(args);
        } catch (UnsupportedClassVersionError tooOld) {
            System.err.println("Guesswork needs Java 17 or newer, and the Java in " + System.getProperty("java.home")
                    + " is " + System.getProperty("java.version")
                    + ". Install a newer JDK, and set JAVA_HOME to its folder.");
            System.exit(2);
        }
    }
}
