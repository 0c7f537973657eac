package wordgames.terminal;

import java.io.IOException;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;
import wordgames.terminal.Key.Special;

/**
 * Turns characters into key presses. It reads escape sequences by their grammar rather than from a table of known keys,
 * so that not even an unknown one leaves a letter behind.
 */
final class Keyboard {
    private static final int CTRL_D = 4;
    private static final int ESCAPE = 27;
    private static final long MILLIS_WITHIN_A_SEQUENCE = 150;
    private static final long WITHOUT_LIMIT = 0;

    private final NonBlockingReader in;

    Keyboard(NonBlockingReader in) {
        this.in = in;
    }

    Optional<Key> next() {
        try {
            int first = in.read();
            return first < 0 || first == CTRL_D ? Optional.empty() : Optional.of(keyStarting(first));
        } catch (IOException hungUp) {
            return Optional.empty();
        }
    }

    /** Waits for a key, but leaves it unread if it could start a line of input. */
    Optional<Key> nextUnlessTyping() {
        try {
            int first = in.peek(WITHOUT_LIMIT);
            return first == ' ' || first == '\r' || first == '\n' || first == ESCAPE ? next() : Optional.empty();
        } catch (IOException hungUp) {
            return Optional.empty();
        }
    }

    private Key keyStarting(int first) throws IOException {
        return switch (first) {
            case ESCAPE -> afterEscape();
            case '\r', '\n' -> Special.ENTER;
            default -> Character.isISOControl(first) ? Special.OTHER : new Key.Typed((char) first);
        };
    }

    private Key afterEscape() throws IOException {
        int second = following();
        return switch (second) {
            case '[', 'O' -> restOfSequence();
            case ESCAPE -> afterEscape();
            default -> second < 0 ? Special.ESCAPE : Special.OTHER;
        };
    }

    private Key restOfSequence() throws IOException {
        int last = following();
        while (last >= '0' && last <= '?') {
            last = following();
        }
        return switch (last) {
            case 'A' -> Special.UP;
            case 'B' -> Special.DOWN;
            case '[' -> { // The Linux console's F1 to F5 have one more letter.
                following();
                yield Special.OTHER;
            }
            default -> Special.OTHER;
        };
    }

    private int following() throws IOException {
        return in.read(MILLIS_WITHIN_A_SEQUENCE);
    }
}
