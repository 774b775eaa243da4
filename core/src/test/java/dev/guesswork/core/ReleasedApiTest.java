package dev.guesswork.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * People have written programs against the released types, so a failure here must be fixed in the code and never in the
 * listing. Each line of it is one fact about one type. The present listing is written to {@code target/api.txt}.
 */
class ReleasedApiTest {
    private static final Set<String> present = new TreeSet<>();
    private static List<String> released;

    @BeforeAll
    static void listTheExportedTypes() throws IOException, ClassNotFoundException {
        ModuleReference module = ModuleFinder.of(Path.of("target/classes"))
                .find("dev.guesswork.core")
                .orElseThrow();
        Set<String> exported = module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        try (ModuleReader reader = module.open()) {
            for (String file :
                    reader.list().filter(name -> name.matches("[^-]*\\.class")).toList()) {
                Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'));
                if (exported.contains(type.getPackageName()) && Modifier.isPublic(type.getModifiers())) {
                    facts(type).forEach(fact -> present.add(shorten(type.getName() + ": " + fact)));
                }
            }
        }
        Files.write(Path.of("target/api.txt"), present);
        released = Files.readAllLines(Path.of("src/test/resources/released-api.txt"));
    }

    @Test
    void everyReleasedSignatureStillHolds() {
        assertThat(released.stream().filter(line -> !present.contains(line)))
                .as("what is gone or changed")
                .isEmpty();
    }

    @Test
    void noReleasedTypeAsksMoreOfThoseWhoImplementIt() {
        assertThat(present.stream()
                        .filter(line -> line.contains(" abstract ") || line.contains(" permits "))
                        .filter(line -> wasReleased(line.substring(0, line.indexOf(' '))) && !released.contains(line)))
                .as("what is newly abstract or sealed")
                .isEmpty();
    }

    private static boolean wasReleased(String type) {
        return released.stream().anyMatch(line -> line.startsWith(type));
    }

    /** Constants, components and subtypes have one line each, since one more breaks a switch or a pattern. */
    private static List<String> facts(Class<?> type) {
        List<String> facts = new ArrayList<>();
        facts.add(Modifier.toString(type.getModifiers()) + " " + Arrays.toString(type.getTypeParameters()));
        for (var parameter : type.getTypeParameters()) {
            facts.add("bounds " + parameter + " by " + Arrays.toString(parameter.getBounds()));
        }
        if (type.getSuperclass() != null) {
            facts.add("extends " + type.getGenericSuperclass().getTypeName());
        }
        for (var parent : type.getGenericInterfaces()) {
            facts.add("implements " + parent.getTypeName());
        }
        if (type.isEnum()) {
            facts.add("constants "
                    + Arrays.stream(type.getEnumConstants())
                            .map(constant -> ((Enum<?>) constant).name())
                            .toList());
        } else if (type.isRecord()) {
            facts.add("components "
                    + Arrays.stream(type.getRecordComponents())
                            .map(RecordComponent::getName)
                            .toList());
        } else if (type.isSealed()) {
            facts.add("permits " + Arrays.toString(type.getPermittedSubclasses()));
        }
        Arrays.stream(type.getConstructors()).forEach(made -> facts.add(made.toGenericString()));
        Arrays.stream(type.getFields()).forEach(field -> facts.add(unqualified(field, field.toGenericString())));
        Arrays.stream(type.getMethods())
                .filter(method -> !method.isSynthetic())
                .filter(method -> !Set.of("equals", "hashCode", "toString").contains(method.getName()))
                .filter(method -> !Set.of(Object.class, Enum.class).contains(method.getDeclaringClass()))
                .forEach(method -> facts.add(unqualified(method, method.toGenericString())));
        return facts;
    }

    /** A member may move to a supertype. */
    private static String unqualified(Member member, String signature) {
        return signature.replace(member.getDeclaringClass().getName() + "." + member.getName(), member.getName());
    }

    private static String shorten(String line) {
        return line.replaceAll("dev\\.guesswork\\.|java\\.(lang|util)\\.| \\[]$", "");
    }
}
