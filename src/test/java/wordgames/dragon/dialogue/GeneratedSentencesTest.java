package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.Dice;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.parser.GrammarHelp;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.Thing;

class GeneratedSentencesTest {
    private static final List<String> VERBS = Stream.concat(
                    GrammarHelp.verbs().stream(),
                    Stream.of(
                            "go", "ask", "tell", "say", "sound", "blow up", "fetch", "bring", "find", "atack", "brun",
                            "zzz"))
            .toList();
    private static final List<String> NOUNS = List.of(
            "plan",
            "pie",
            "apple",
            "can",
            "jacket",
            "axe",
            "nail",
            "joiner",
            "gong",
            "cable",
            "live cable",
            "hinge",
            "crate",
            "bench",
            "stool",
            "slate",
            "hatch",
            "north",
            "steps",
            "loft",
            "floor",
            "me",
            "banana");
    private static final List<String> OTHERS = List.of(
            "the with to in on at from up down about and then , . ? \" if not please maybe two é %s {the} {1} \u001b[2J"
                    .split(" ", -1));

    /** For each thing that can come to harm, the words that name it. The hatch and the live cable are what kill. */
    private static final Map<String, String> NAMED_BY = Map.of(
            "plan",
            "plan",
            "pork-pie",
            "pie",
            "apple",
            "apple",
            "player",
            "hatch|north|live cable",
            // A fight word needs no name where there is only one creature.
            "joiner",
            "joiner|attack(?! (the )?(plan|pie|axe|gong|crate|bench|stool|slate))");

    @Property(tries = 100, seed = "1")
    void noTextThrowsOrGoesUnanswered(@ForAll String line) {
        assertThat(Conversation.inTheHouse().say(line).isEmpty())
                .isEqualTo(Tokens.of(line).isEmpty());
    }

    @Property(tries = 600, seed = "2")
    void nothingUnnamedIsHarmedOrMovedAndEveryOfferHolds(@ForAll long seed) {
        String line = sentence(new Dice(seed));
        Conversation game = Conversation.inTheWorkshop();
        GameState before = game.now().state();
        String reply = game.say(line);
        GameState after = game.now().state();

        assertThat(reply).as(line).isNotBlank();
        for (Thing thing : Conversation.WORKSHOP.things()) {
            boolean touched = thing instanceof Player
                    ? after.isLost()
                    : !after.placeOf(thing.id()).equals(before.placeOf(thing.id()))
                            || after.of(thing.id()).strength()
                                    < before.of(thing.id()).strength();
            if (touched) {
                String noun = thing.name().replaceFirst(".* ", "");
                assertThat(line).as("%s", thing.key()).containsPattern(NAMED_BY.getOrDefault(thing.key(), noun));
            }
        }
        if (reply.startsWith("I don't understand")) {
            assertThat(after).as(line).isEqualTo(before);
        }
        if (reply.startsWith("I don't understand") || reply.startsWith("Did you mean")) {
            Pattern.compile("Did you mean \"(.*)\"\\?").matcher(reply).results().forEach(offer -> {
                String typed = Conversation.inTheWorkshop().say(offer.group(1));
                assertThat(typed).as(line).doesNotStartWith("I don't understand");
                assertThat(game.say("yes"))
                        .as(line)
                        .isNotBlank()
                        .doesNotContain("I don't understand", "Did you mean", "no question");
            });
        }
    }

    private static String sentence(Dice dice) {
        StringBuilder line = new StringBuilder(dice.pick(dice.chance(85) ? VERBS : NOUNS));
        while (line.length() < 8 || dice.chance(60)) {
            int kind = dice.chance(55) ? 0 : dice.chance(80) ? 1 : 2;
            line.append(' ').append(dice.pick(List.of(NOUNS, OTHERS, VERBS).get(kind)));
        }
        return line.toString();
    }

    @Test
    void everyVerbHasAFinishedReplyForEveryKindOfObject() {
        for (String object : List.of("", "joiner", "pie", "axe", "jacket", "hatch", "crate", "stool", "me", "floor")) {
            for (String verb : GrammarHelp.verbs()) {
                assertThat(Conversation.inTheWorkshop().say(verb + " " + object))
                        .as("%s %s", verb, object)
                        .isNotBlank()
                        .doesNotContain("{", "> ", "I don't understand");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"no, ", "wait, ", "the ", "please ", "take axe and ", "axe, ", "say \"", "zzz ", "it is "})
    void aLineOfOneThingOverAndOverIsAnswered(String words) {
        assertThat(Conversation.inTheWorkshop().say(words.repeat(4000 / words.length())))
                .isNotBlank();
    }
}
