package wordgames.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A game on file. It opens with its purpose in {@code #} lines, then {@code $ games ARGUMENTS}, then the transcript, in
 * which whatever the player types stands between « and ». To add one, write the opening and a «line» for each input,
 * and regenerate.
 */
record Recording(String opening, List<String> arguments, List<String> typed) {
    private static final Pattern OPENING = Pattern.compile("\\A(?:#.*\n)+\\$ games ?(.*)\n");
    private static final Pattern TYPED = Pattern.compile("«(.*)»$", Pattern.MULTILINE);

    static Recording parse(String text) {
        Matcher opening = OPENING.matcher(text);
        if (!opening.find()) {
            throw new AssertionError("A recorded game opens with '# its purpose' and '$ games ARGUMENTS'.");
        }
        return new Recording(
                opening.group(),
                opening.group(1).isEmpty()
                        ? List.of()
                        : List.of(opening.group(1).split(" ")),
                TYPED.matcher(text).results().map(line -> line.group(1)).toList());
    }

    /** The text of the file as the program plays it today, with standard error in its place among the output. */
    String replay() {
        ByteArrayOutputStream transcript = new ByteArrayOutputStream();
        Typist typist = new Typist(typed.iterator(), transcript);
        Outcome outcome = Run.of(arguments.toArray(String[]::new)).play(typist, transcript, transcript);
        StringBuilder text = new StringBuilder(opening);
        text.append(outcome.out().replaceAll("\0(.*)", "«$1»"));
        typist.lines.forEachRemaining(line -> text.append("[never read] «" + line + "»\n"));
        return text.append("[exit " + outcome.exitCode() + "]\n").toString();
    }

    /** Hands over a line at a time, and marks with a NUL where its echo will begin. */
    private static final class Typist extends InputStream {
        private final Iterator<String> lines;
        private final ByteArrayOutputStream transcript;

        Typist(Iterator<String> lines, ByteArrayOutputStream transcript) {
            this.lines = lines;
            this.transcript = transcript;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            if (!lines.hasNext()) {
                return -1;
            }
            byte[] line = (lines.next() + "\n").getBytes(UTF_8);
            System.arraycopy(line, 0, buffer, offset, line.length);
            transcript.write(0);
            return line.length;
        }

        @Override
        public int read() {
            throw new UnsupportedOperationException("input is read through a buffer");
        }
    }
}
