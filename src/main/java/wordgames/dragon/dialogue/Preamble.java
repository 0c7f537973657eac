package wordgames.dragon.dialogue;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.parser.Allusions;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.ThingId;

/** What the earlier sentences of a line have said, which the later ones may lean on. */
final class Preamble {
    private final Words start;

    /** The talk since the last order. */
    private Words talk = Words.NONE;

    private Words lastTalk = Words.NONE;
    private Words order = Words.NONE;
    private @Nullable ThingId hearer;

    /** @param start the room in which the line was typed */
    Preamble(Room start) {
        this.start = Words.of(start.name());
    }

    /** Notes a remark or a question. */
    void addTalk(Words words) {
        talk = talk.plus(words);
        lastTalk = words;
    }

    void addOrder(Words sentence) {
        talk = Words.NONE;
        order = sentence;
    }

    Words lastOrder() {
        return order;
    }

    /** Notes who has been greeted. */
    void turnTo(ThingId creature) {
        hearer = creature;
    }

    /** The sentence with all that it leaves unsaid. */
    Words completed(Words sentence, boolean isQuoted, Parser parser) {
        if (order.size() > 2 && Vocabulary.shared().smallWords().is(WordClass.RETURNING, sentence)) {
            return Words.of("go to").plus(start);
        }
        if (talk.isEmpty() && order.isEmpty() && hearer == null && !isQuoted) {
            return sentence;
        }
        Allusions allusions = parser.allusions();
        Words whole = allusions
                .password(sentence, lastTalk)
                .or(() -> allusions.asked(sentence, lastTalk))
                .or(() -> allusions.listed(sentence, order))
                .orElseGet(() -> allusions.resolve(sentence, talk, order));
        return (isQuoted || hearer != null) && whole.size() > 2 && (parser.isQuestion(whole) || allusions.isPlea(whole))
                ? allusions.putTo(Optional.ofNullable(hearer), whole)
                : whole;
    }
}
