package dev.guesswork.judge.shim;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A program that runs again and again in this JVM. Its classes are loaded anew each time, to reset static fields. */
public final class WarmProgram {
    private final Map<String, byte[]> classFiles = new HashMap<>();
    private final String mainClass;
    private final boolean isForPeople;

    /** @param classes as rewritten, and found fit to run warm */
    public WarmProgram(Path classes, String mainClass, boolean isForPeople) throws IOException {
        this.mainClass = mainClass;
        this.isForPeople = isForPeople;
        readPackage(classes.toFile(), "");
    }

    private void readPackage(File folder, String prefix) throws IOException {
        for (File file : Objects.requireNonNull(folder.listFiles())) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                readPackage(file, name + ".");
            } else if (name.endsWith(".class")) {
                classFiles.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            }
        }
    }

    /** Runs it on this thread, with the streams as the JVM's standard ones meanwhile, and returns its exit code. */
    public int run(String dice, InputStream in, OutputStream out, OutputStream err) {
        var ownIn = System.in;
        var ownOut = System.out;
        var ownErr = System.err;
        try {
            WarmOutput output = new WarmOutput(out);
            System.setOut(output.printingAs("stdout"));
            System.setErr(new WarmOutput(err).printingAs("stderr"));
            Run.startWarm(dice, isForPeople, in, output);
            return launch();
        } catch (Exit exit) {
            return exit.code;
        } finally {
            System.setIn(ownIn);
            System.setOut(ownOut);
            System.setErr(ownErr);
            var unused = Thread.interrupted();
        }
    }

    private int launch() {
        Throwable thrown;
        try {
            callMain(Class.forName(mainClass, true, new Loader()));
            return 0;
        } catch (InvocationTargetException e) {
            thrown = Objects.requireNonNull(e.getCause());
        } catch (ReflectiveOperationException | Error e) {
            thrown = e;
        }
        if (thrown instanceof Exit exit) {
            return exit.code;
        }
        new Traces().uncaughtException(Thread.currentThread(), thrown);
        return 1;
    }

    private static void callMain(Class<?> type) throws ReflectiveOperationException {
        Method main;
        Object[] arguments = {new String[0]};
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException e) {
            main = type.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        main.setAccessible(true);
        if (Modifier.isStatic(main.getModifiers())) {
            main.invoke(null, arguments);
        } else {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            main.invoke(constructor.newInstance(), arguments);
        }
    }

    /** Looks among the program's classes first, as the class path of a fresh run does. */
    private final class Loader extends ClassLoader {
        Loader() {
            super(WarmProgram.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classFiles.get(name);
            if (bytes == null) {
                return Class.forName(name, false, getParent());
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
