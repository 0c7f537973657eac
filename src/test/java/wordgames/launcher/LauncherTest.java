package wordgames.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wordgames.launcher.Entry.Menu;
import wordgames.launcher.Entry.Start;
import wordgames.storage.DataFolder;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class LauncherTest {
    @Test
    void noArgumentsInAPipeGiveASummaryOfUnder200WordsAndNoMenu() {
        Outcome outcome = Run.of().typing("1").play();
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.out()).contains("jotto", "hangman", "dragon", "wordserver", "wordlist", "stats");
        assertThat(outcome.out().split("\\s+")).hasSizeLessThan(200);
        assertThat(outcome.out()).doesNotContain("Your choice");
    }

    @ParameterizedTest
    @MethodSource("commandLines")
    void everyEntryIsACommandThatAlsoTakesPlain(String commandLine) {
        Outcome outcome = Run.of((commandLine + " --plain").split(" ")).play();
        assertThat(outcome.exitCode()).as(outcome.err()).isNotEqualTo(2);
        assertThat(outcome.err()).doesNotContain("has a bug");
    }

    static List<String> commandLines() {
        return commandLines(Menus.main(Overview.of(List.of(), DataFolder.none(), Clock.systemUTC())))
                .toList();
    }

    private static Stream<String> commandLines(Entry entry) {
        return entry instanceof Menu menu
                ? menu.entries().stream().flatMap(LauncherTest::commandLines)
                : Stream.of(String.join(" ", ((Start) entry).arguments()));
    }
}
