package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Map;
import org.junit.jupiter.api.Test;

class PageTest {
    @Test
    void theWholePageIsUnder700Kilobytes() {
        assertThat(Page.assemble().bytes().length).isLessThan(700_000);
    }

    @Test
    void aModuleIsLinkedOnceAndBeforeThoseThatImportIt() {
        Map<String, String> sources = Map.of(
                "main.js", "import { b } from \"./in/b.js\";\nimport {\n  a as c,\n} from \"./a.js\";\nb(c);",
                "in/b.js", "import { a } from \"../a.js\";\nexport async function b() {}",
                "a.js", "export const a = `$1`;\nconst hidden = 2;");

        assertThat(Modules.link("main.js", sources::get)).isEqualToIgnoringWhitespace("""
                const modules = {};
                modules["a.js"] = (() => { const a = `$1`; const hidden = 2; return { a }; })();
                modules["in/b.js"] = (() => { const { a } = modules["a.js"]; async function b() {} return { b }; })();
                modules["main.js"] = (() => {
                    const { b } = modules["in/b.js"]; const { a: c, } = modules["a.js"]; b(c); return {};
                })();
                """);
    }

    @Test
    void modulesThatImportEachOtherAreRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Modules.link("a.js", path -> "import { a } from \"./a.js\";"))
                .withMessageStartingWith("a.js imports itself");
    }
}
