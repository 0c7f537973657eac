package wordgames.terminal;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import wordgames.Failure;

/** Splits input into lines without ever holding much more than the longest one allowed. */
final class LineInput {
    static final int LIMIT = 4096;
    static final String TOO_LONG = "That line is longer than the limit of 4,096 characters; type a shorter one.";

    /** A line that has not ended by now is taken never to end. */
    private static final int ENDLESS = 4_000_000;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader in;
    private boolean afterReturn;

    LineInput(Reader in) {
        this.in = in;
    }

    /** The next line, of which no more is kept than shows that it is over the limit. */
    Optional<String> next() {
        StringBuilder line = new StringBuilder();
        for (int length = 0; length < ENDLESS; length++) {
            int next = read();
            if (next < 0) {
                return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
            } else if (next == '\n' || next == '\r') {
                return Optional.of(line.toString());
            } else if (line.length() <= LIMIT && next != BYTE_ORDER_MARK) {
                line.append((char) next);
            }
        }
        throw new Failure("The input has a line far beyond the limit of 4,096 characters; send one command a line.");
    }

    /** Skips the second half of a CRLF when it comes, since waiting for it would stall a script. */
    private int read() {
        try {
            int next = in.read();
            if (afterReturn && next == '\n') {
                next = in.read();
            }
            afterReturn = next == '\r';
            return next;
        } catch (IOException e) {
            throw new Failure("Cannot read standard input: " + e.getMessage() + ".", e);
        }
    }
}
