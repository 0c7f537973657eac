package wordgames.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.command.CommandTable.HelpLine;
import wordgames.command.CommandTable.Misused;
import wordgames.command.CommandTable.Understood;
import wordgames.command.CommandTable.Unknown;

class CommandTableTest {
    private enum Meaning {
        MARK,
        LEVEL,
        GIVE_UP,
        PEEK
    }

    private final CommandTable<Meaning> table = new CommandTable<>(Meaning.class, """
            # A comment.
            $level = easy|hard ; very hard
            /mark [<letters>]          -> mark : Mark letters
            /level $level [<number>]   -> level : Choose a level
            /quit|/q ;
                /give up               -> give-up : Give up
            #####                      -> peek
            """);

    @Test
    void everyPhraseOfALineHasItsMeaningInAnyCase() {
        assertThat(List.of("/quit", " /Q ", "/give  UP"))
                .allSatisfy(line -> assertThat(table.meaningOf(line)).contains(Meaning.GIVE_UP));
        assertThat(table.meaningOf("#####")).contains(Meaning.PEEK);
    }

    @Test
    void slotsAreHandedOverAsTyped() {
        assertThat(table.read("/mark A, bc")).isEqualTo(new Understood<>(Meaning.MARK, List.of("A, bc")));
        assertThat(table.read("/mark")).isEqualTo(new Understood<>(Meaning.MARK, List.of()));
        assertThat(table.read("/level very hard 3")).isEqualTo(new Understood<>(Meaning.LEVEL, List.of("3")));
    }

    @Test
    void aCommandMustAccountForEveryWord() {
        assertThat(table.read("/quit now")).isEqualTo(new Misused<>(Meaning.GIVE_UP, "/quit"));
        assertThat(table.read("/mark 12")).isEqualTo(new Misused<>(Meaning.MARK, "/mark [LETTERS]"));
    }

    @Test
    void aSlipIsToldTheNearestListedName() {
        assertThat(table.read("/levle easy")).isEqualTo(new Unknown<Meaning>(Optional.of("/level")));
        assertThat(table.read("####")).isEqualTo(new Unknown<Meaning>(Optional.empty()));
    }

    @Test
    void helpAndCompletionShowOnlyLinesThatHaveHelp() {
        assertThat(table.help())
                .containsExactly(
                        new HelpLine("/mark [LETTERS]", "Mark letters"),
                        new HelpLine("/level easy [NUMBER]", "Choose a level"),
                        new HelpLine("/quit", "Give up"));
        assertThat(table.completions("")).containsExactly("/mark", "/level", "/quit", "/q");
        assertThat(table.completions("/level ")).containsExactly("easy", "hard", "very");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/mark", "(a b -> mark", "a ] -> mark", "a| -> mark", "$nothing -> mark", "a -> nothing"})
    void aMalformedTableIsRefusedWhenItIsRead(String line) {
        assertThatIllegalArgumentException().isThrownBy(() -> new CommandTable<>(Meaning.class, line));
    }
}
