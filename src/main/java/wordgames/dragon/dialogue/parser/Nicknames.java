package wordgames.dragon.dialogue.parser;

import java.util.Comparator;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;

/** Knows "the cake lady" as whoever has been met and has most to do with cake. */
record Nicknames(Lexicon lexicon, Scene scene) {
    /** Who a pair of words stands for, if anyone. */
    Optional<Thing> of(Words pair) {
        Words trade = pair.upTo(1);
        if (!lexicon.small().namesFor("creature").contains(pair.last())
                || lexicon.keywords(trade).isEmpty()
                || !lexicon.isNoun(trade.last())) {
            return Optional.empty();
        }
        return scene.world().things().stream()
                .filter(thing -> thing instanceof Monster monster && mentions(monster, trade) > 0)
                .max(Comparator.comparingLong(thing -> mentions((Monster) thing, trade)));
    }

    /** How much a creature that has been met has to do with the word. Its workplace counts for most. */
    private long mentions(Monster monster, Words word) {
        if (!(scene.state().of(monster.id()).lastSeen() instanceof RoomId room)) {
            return 0;
        }
        return lexicon.name(scene.world().room(room)).covers(word)
                        || lexicon.name(monster).covers(word)
                ? Long.MAX_VALUE
                : monster.topics().stream()
                        .filter(topic -> Words.of(topic.script().message().allWordings()).indexOf(word) >= 0)
                        .count();
    }
}
