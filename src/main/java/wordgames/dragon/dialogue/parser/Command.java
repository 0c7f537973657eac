package wordgames.dragon.dialogue.parser;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.ThingId;

/**
 * A sentence whose nouns are settled.
 *
 * @param said the verb in the player's words
 * @param lead a preposition before the object, as in "climb down the rope"
 */
record Command(
        Verb verb,
        Words said,
        Words lead,
        @Nullable Referent object,
        Words preposition,
        @Nullable Referent second) {

    static Command alone(Verb verb, Words said) {
        return new Command(verb, said, Words.NONE, null, Words.NONE, null);
    }

    Command on(Referent newObject) {
        return new Command(verb, said, lead, newObject, preposition, second);
    }

    Command using(Words newPreposition, @Nullable Referent newSecond) {
        return new Command(verb, said, lead, object, newPreposition, newSecond);
    }

    static boolean isWith(Words preposition) {
        return Vocabulary.shared().smallWords().is(WordClass.INSTRUMENT, preposition);
    }

    /** The thing of the world that the second noun stands for, if any. */
    @Nullable
    ThingId secondId() {
        return second == null ? null : second.id();
    }

    /** "Go in", "stroll through". */
    boolean pressesOn() {
        return verb.deed() == Deed.ENTER || lead.is("through");
    }

    /** Whether the player has chosen their own hands or feet for the job. */
    boolean isBodily() {
        return verb.reply(List.of("bodily")).isPresent() || (second != null && second.is("self"));
    }

    /** The nouns, in words that will be read as the same things again. */
    Words nouns() {
        Words first = object == null ? Words.NONE : object.name();
        return second == null ? first : first.plus(preposition).plus(second.name());
    }

    Words words() {
        return said.plus(lead).plus(nouns());
    }

    /** Where the object would go. */
    Gap objectGap() {
        return new Gap(said, second == null ? Words.NONE : preposition.plus(second.name()));
    }
}
