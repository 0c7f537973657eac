package wordgames.terminal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import wordgames.Failure;

/** Standard output in line mode. Unlike a {@code PrintWriter}, it remembers why it could not be written. */
final class LineOutput {
    private final OutputStream out;
    private final Charset charset;
    private volatile @Nullable IOException trouble;

    LineOutput(OutputStream out, Charset charset) {
        this.out = out;
        this.charset = charset;
    }

    void write(String text) {
        try {
            out.write(text.getBytes(charset));
            out.flush();
        } catch (IOException e) {
            trouble = e;
        }
    }

    boolean isBroken() {
        return trouble != null;
    }

    /** Fails if output was lost, unless its reader had merely seen enough, as {@code head} does. */
    void requireWritten() {
        IOException lost = trouble;
        if (lost != null && !isClosedPipe(lost)) {
            throw new Failure("Cannot write standard output: " + lost.getMessage() + ".", lost);
        }
    }

    /** Java gives no error number, and the message may be translated; but on Unix only a file has a position. */
    private boolean isClosedPipe(IOException lost) {
        try {
            if (out instanceof FileOutputStream file) {
                file.getChannel().position();
            }
            return String.valueOf(lost.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        } catch (IOException noPosition) {
            return true;
        }
    }
}
