package dev.guesswork.judge.build;

import java.util.List;

/** C, with gcc or clang. */
final class C extends NativeLanguage {
    C() {
        super("c", List.of("c"), "a C compiler such as gcc", "gcc", "cc", "clang");
    }
}
