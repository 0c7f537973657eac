package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Thing;

/** What is around the player without being a thing of the world: the floor, the sky, and the details of descriptions. */
final class Background {
    private static final Pattern QUOTATION = Pattern.compile("\"[^\"]*\"");

    private final Lexicon lexicon;
    private final Scene scene;
    private final List<Thing> things;

    Background(Lexicon lexicon, Scene scene, List<Thing> things) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.things = things;
    }

    /** The floor, the sky or the like, or else a detail that some description in sight mentions. */
    Optional<Referent> named(Words words) {
        return backdrop(words)
                .or(() -> mentions(roomProse(), words) ? Optional.of(Referent.detail(words)) : Optional.empty());
    }

    Optional<Referent> backdrop(Words words) {
        return lexicon.vocabulary().backdrop().stream()
                .filter(entry -> entry.phrases().contains(words.toString()))
                .findFirst()
                .map(Referent::backdrop);
    }

    private boolean mentions(String prose, Words words) {
        return !lexicon.small().isAllSmall(words)
                && !lexicon.small().isGrammar(words.last())
                && !lexicon.small().has(WordClass.LINKING_VERB, words.last())
                && words.list().stream().noneMatch(word -> lexicon.small().has(WordClass.PREPOSITION, word))
                && Name.stems(Words.of(prose)).containsAll(Name.stems(words));
    }

    /** What is quoted does not count: a book that says "carry a lamp" has no lamp on it. */
    List<Thing> mentioning(Words words) {
        return things.stream()
                .filter(thing -> mentions(unquoted(scene.state().description(thing.id())), words))
                .toList();
    }

    private static String unquoted(String prose) {
        return QUOTATION.matcher(prose).replaceAll(" ");
    }

    String roomProse() {
        return scene.isLit()
                ? scene.room().name() + " "
                        + scene.rules()
                                .mapping()
                                .describeRoom(scene.state(), scene.state().here())
                : "";
    }
}
