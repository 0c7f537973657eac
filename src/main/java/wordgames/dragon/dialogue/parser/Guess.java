package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.Collections;
import java.util.List;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Words that the player may have meant, and what they would come to. */
record Guess(Words words, Reading reading) {
    /** The reading, with word of the guess. */
    Reading announced() {
        return reading.assuming("taking that as " + quoted(words));
    }

    /** As {@link #announced}, naming those of the keywords that the guess has no use for. */
    Reading announcedWithout(Words keywords) {
        List<String> unused = keywords.list().stream()
                .filter(word -> Collections.disjoint(Inflection.stems(word), words.list()))
                .distinct()
                .limit(3)
                .map(English::quoted)
                .toList();
        return unused.isEmpty()
                ? announced()
                : reading.assuming("taking that as " + quoted(words) + ", and leaving out " + English.all(unused)
                        + "; reword if that matters");
    }
}
