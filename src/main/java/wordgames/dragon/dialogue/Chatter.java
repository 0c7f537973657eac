package wordgames.dragon.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Thing;

/** The remarks of one line that have been passed over. They are answered only if the line holds nothing else. */
final class Chatter {
    private final Game game;
    private final Memory memory;
    private final List<Words> remarks = new ArrayList<>();

    Chatter(Game game, Memory memory) {
        this.game = game;
        this.memory = memory;
    }

    /** Pronouns may now mean what the remark spoke of. */
    void add(Words remark, Words reworded, Parser parser) {
        // The "right?" that ends a remark wants no answer of its own.
        if (remarks.isEmpty() || !Vocabulary.shared().smallWords().is(WordClass.OPENER, remark)) {
            remarks.add(0, remark);
        }
        parser.mentions().spokenOf(reworded).forEach(this::mention);
        parser.placeIn(reworded).ifPresent(memory::mention);
    }

    List<Words> latestFirst() {
        return List.copyOf(remarks);
    }

    /** Word of the remarks that had the shape of an order, but could not be understood. */
    Optional<String> warning(Parser parser) {
        List<String> flourishes = remarks.stream()
                .filter(remark -> parser.mentions().keywords(remark).size() > 1
                        && parser.isOrder(remark)
                        && parser.isBaffling(remark))
                .map(English::quoted)
                .toList();
        return flourishes.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "I took " + English.all(flourishes) + " for mere talk. If it was a command, try other words.");
    }

    private void mention(Thing thing) {
        if (game.scene().inSight().contains(thing)) {
            memory.mention(thing.id());
        } else {
            memory.turnTo(thing.id());
        }
    }
}
