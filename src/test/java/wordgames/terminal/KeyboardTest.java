package wordgames.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.terminal.Key.Special;

class KeyboardTest {
    @ParameterizedTest
    @ValueSource(strings = {"[D", "OD", "OP", "[15~", "[1;5C", "[[A", "[3$", "a", "\u001b[A", "[97;3u"})
    void anEscapeSequenceIsOneKeyAndNeverALetter(String sequence) {
        List<Key> keys = keys("\u001b" + sequence + "x");
        assertThat(keys).hasSize(2).endsWith(new Key.Typed('x'));
        assertThat(keys.get(0)).isInstanceOf(Special.class);
    }

    @Test
    void arrowsAreKnownInBothSpellings() {
        assertThat(keys("\u001b[A\u001bOB")).containsExactly(Special.UP, Special.DOWN);
    }

    @Test
    void ctrlDEndsTheInput() {
        assertThat(keys("a\u0004b")).containsExactly(new Key.Typed('a'));
    }

    private static List<Key> keys(String characters) {
        Keyboard keyboard = new Keyboard(NonBlocking.nonBlocking("test", new StringReader(characters)));
        return Stream.generate(keyboard::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }
}
