package dev.guesswork.judge.shim;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that is called in place of the JDK's method of the same name and signature. For an instance
 * method, the receiver comes first.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The classes that declare the method, by name, since an older JDK may lack them. */
    String[] value();
}
