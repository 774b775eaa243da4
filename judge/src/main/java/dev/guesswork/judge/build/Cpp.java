package dev.guesswork.judge.build;

import java.util.List;

/** C++, with g++ or clang++. */
final class Cpp extends NativeLanguage {
    Cpp() {
        super("c++", List.of("cpp", "cc"), "a C++ compiler such as g++", "g++", "c++", "clang++");
    }

    @Override
    public boolean isOwn(String extension) {
        return super.isOwn(extension) || extension.equals("cxx");
    }
}
