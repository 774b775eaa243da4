package dev.guesswork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.fixtures.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command in a real terminal: a tmux server of the test's own. */
class TerminalIT {
    @TempDir
    private Path folder;

    @BeforeEach
    void needTmux() {
        Tools.need("tmux");
    }

    @AfterEach
    void closeTheTerminal() throws Exception {
        Run.shell(folder, "tmux -S socket kill-server");
    }

    @Test
    void arrowKeysEditAndRecallAGuess() throws Exception {
        start("guesswork play --secret 67", "What is your guess?");
        type("0 Left 6 Enter", "What is your guess? 60\nToo small.");
        type("Up BSpace 7 Enter", "What is your guess? 67\nYou guessed it!!!");
        assertThat(tmux("capture-pane -p -e")).contains("\033[32mYou guessed it");
        type("C-d", "exit code 0");
    }

    @Test
    void controlCEndsQuietlyAndNoColorIsObeyed() throws Exception {
        start("NO_COLOR=1 guesswork play --secret 67", "What is your guess?");
        type("5 Enter", "larger number.\nWhat is your guess?");
        type("C-c", "exit code 130");
        assertThat(tmux("capture-pane -p -e")).doesNotContain("\033", "Exception");
    }

    @Test
    void theRefereeAnswersEachGuessAtOnceAndSurvivesASlip() throws Exception {
        start("guesswork referee", "Secret:");
        type("35 Space 2 Enter", "Tom:");
        type("x Enter", "many guesses.\nTom:");
        type("36 Enter", "Tom: 36\nLower\nJerry:");
        type("35 Enter", "Jerry: 35\nLower\nexit code 0");
    }

    @Test
    void aLongRunShowsProgress() throws Exception {
        start("guesswork judge classic --max 1 --run 'sleep 1.2; echo 1' --jobs 1", "50%");
        awaitScreen("exit code 0");
        assertThat(tmux("capture-pane -p")).doesNotContain("Judging");
    }

    private void start(String command, String expected) throws Exception {
        Files.writeString(folder.resolve("script"), "trap : INT\n" + command + "\necho exit code $?\nread -r line\n");
        tmux("-f /dev/null -u new-session -d -x 80 -y 24 'env -u NO_COLOR sh script'");
        awaitScreen(expected);
    }

    private void type(String keys, String expected) throws Exception {
        tmux("send-keys " + keys);
        awaitScreen(expected);
    }

    private void awaitScreen(String expected) throws Exception {
        for (int tries = 0; tries < 600 && !screen().contains(expected); tries++) {
            Thread.sleep(50);
        }
        assertThat(screen()).contains(expected);
    }

    private String screen() throws Exception {
        return tmux("capture-pane -p").replaceAll(" +\n", "\n");
    }

    private String tmux(String arguments) throws Exception {
        return Run.shell(folder, "tmux -S socket " + arguments).result();
    }
}
