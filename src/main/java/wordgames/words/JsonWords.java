package wordgames.words;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads a JSON array of strings. JSON is a form of YAML, so the YAML parser does the work. */
final class JsonWords {
    private static final String SHAPE = "a word list in JSON is one array of strings, such as [\"badger\", \"otter\"]";

    private JsonWords() {}

    /** A title in square brackets is not JSON. */
    static boolean begins(List<String> lines) {
        String first = lines.isEmpty() ? "" : lines.get(0);
        return first.startsWith("{") || (first.startsWith("[") && first.matches("(?s)\\[\\s*([\"'\\[{].*|]?)"));
    }

    /** Hands over each string with the number of its line. */
    static void read(InputStream in, Consumer<Line> receiver) throws IOException {
        LoadSettings settings =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        boolean inArray = false;
        try {
            for (Event event : new Parse(settings).parseString(text(in))) {
                if (event instanceof ScalarEvent string) {
                    int line = event.getStartMark().map(Mark::getLine).orElse(0) + 1;
                    receiver.accept(new Line(line, Lines.trimmed(string.getValue())));
                } else if (event instanceof CollectionStartEvent) {
                    if (inArray || event.getEventId() != Event.ID.SequenceStart) {
                        throw new IOException("it is JSON of another shape; " + SHAPE);
                    }
                    inArray = true;
                }
            }
        } catch (YamlEngineException broken) {
            String place = broken instanceof MarkedYamlEngineException marked
                    ? marked.getProblemMark()
                            .map(mark -> " at line " + (mark.getLine() + 1))
                            .orElse("")
                    : "";
            throw new IOException("its JSON is broken" + place + "; " + SHAPE, broken);
        }
    }

    /** Every line keeps its number. Tabs go, since JSON allows them where YAML does not. */
    private static String text(InputStream in) {
        StringBuilder text = new StringBuilder();
        int[] number = {1};
        Lines.read(in, line -> {
            text.append("\n".repeat(line.number() - number[0]))
                    .append(line.text().replace('\t', ' '));
            number[0] = line.number();
        });
        return text.toString();
    }
}
