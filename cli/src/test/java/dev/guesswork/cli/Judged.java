package dev.guesswork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The JSON report on one program. */
record Judged(int code, JsonNode json) {
    static final Path GALLERY = Path.of("src/test/resources/programs").toAbsolutePath();

    static Judged of(String arguments, Path program) {
        Tools.needFor(program);
        Run run = Run.of("judge " + arguments + " --format json", program);
        assertThat(run.json().get("programs")).as(run.err()).hasSize(1);
        return new Judged(run.code(), run.json().get("programs").get(0));
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    String verdict() {
        return json.get("verdict").asString();
    }

    String message() {
        return json.at("/failure/message").asString("");
    }

    String remarks() {
        return String.join(
                " ", json.get("remarks").valueStream().map(JsonNode::asString).toList());
    }

    List<String> cases() {
        return json.get("cases")
                .valueStream()
                .map(each -> each.get("case").asString())
                .toList();
    }

    List<String> failingCases() {
        return json.get("cases")
                .valueStream()
                .filter(each -> !each.get("verdict").asString().equals("AC"))
                .map(each -> each.get("case").asString())
                .toList();
    }

    void assertAccepted() {
        assertThat(verdict()).as("%s", json.get("failure")).isEqualTo("AC");
        assertThat(cases()).isNotEmpty();
        assertThat(code).isZero();
    }
}
