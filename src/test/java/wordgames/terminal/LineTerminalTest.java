package wordgames.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.Failure;

class LineTerminalTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(strings = {"one\ntwo\n", "one\ntwo", "one\r\ntwo\r\n", "one\rtwo\r", "\uFEFFone\r\ntwo"})
    void pipedLinesAreEchoedHoweverTheyEnd(String input) {
        Terminal terminal = open(input, out, false);
        assertThat(terminal.readLine("> ")).contains("one");
        assertThat(terminal.readLine("> ")).contains("two");
        assertThat(terminal.readLine("> ")).isEmpty();
        assertThat(out.toString(UTF_8).lines()).containsExactly("> one", "> two", "> ");
    }

    @Test
    void aKeyboardEchoesForItself() {
        open("one\n", out, true).readLine("> ");
        assertThat(out.toString(UTF_8)).isEqualTo("> ");
    }

    @Test
    void noEscapeByteComesFromStylesOrInput() {
        Terminal terminal = open("\u001b[2J\n", out, false);
        terminal.print(Text.of(Style.BAD, "bad"));
        terminal.progress("Working", 1, 2);
        terminal.readLine(Prompt.of("> ").withStatus("Hall", "Turns 1"));
        assertThat(out.toString(UTF_8).lines()).containsExactly("bad", "> ^[[2J");
    }

    @Test
    void aLineOverTheLimitIsRefusedAndPlayGoesOn() {
        String longest = "b".repeat(4096);
        assertThat(open("a".repeat(4097) + "\n" + longest, out, false).readLine("> "))
                .contains(longest);
        assertThat(out.toString(UTF_8)).contains("limit of 4,096").doesNotContain("aaa");
    }

    @Test
    void aLineThatSeemsEndlessEndsTheRun() {
        Terminal terminal = open("a".repeat(5_000_000), out, false);
        assertThatThrownBy(() -> terminal.readLine("> "))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("4,096");
    }

    @Test
    void inputEndsWhenNobodyReadsTheOutput() throws IOException {
        OutputStream brokenPipe = OutputStream.nullOutputStream();
        brokenPipe.close();
        assertThat(open("more\n", brokenPipe, false).readLine("> ")).isEmpty();
    }

    @Test
    void aSecretIsNotEchoed() {
        assertThat(open("otter\n", out, false).readLine(Prompt.of("Word: ").forSecret()))
                .contains("otter");
        assertThat(out.toString(UTF_8).lines()).containsExactly("Word: ");
    }

    private static Terminal open(String input, OutputStream out, boolean atKeyboard) {
        ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        return Terminal.open(new Streams(in, out, out, Map.of(), atKeyboard, null), true);
    }
}
