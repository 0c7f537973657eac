package wordgames.dragon.save;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;

/** The first and last lines of a save, by which it is known for a save and for an untouched one. */
final class SaveChecksum {
    static final String FORMAT_KEY = "dragon-save";
    static final String CHECK_KEY = "check";

    private SaveChecksum() {}

    static boolean looksLikeASave(String text) {
        return text.stripLeading().startsWith(FORMAT_KEY + ":");
    }

    static String seal(String body) {
        return body + checkLine(lines(body)) + "\n";
    }

    static boolean isIntact(String text) {
        List<String> lines = lines(text);
        return lines.get(lines.size() - 1).equals(checkLine(lines.subList(0, lines.size() - 1)));
    }

    /** Line ends and blank lines are left out of the check, since mail and editors change them unasked. */
    private static List<String> lines(String text) {
        return text.lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String checkLine(List<String> lines) {
        CRC32 crc = new CRC32();
        crc.update(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
        return CHECK_KEY + ": " + crc.getValue();
    }
}
