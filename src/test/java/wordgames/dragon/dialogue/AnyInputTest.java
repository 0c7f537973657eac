package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wordgames.chance.Dice;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.save.Moment;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

class AnyInputTest {
    private static final World CELLAR = WorldFiles.open("cellar");

    /** Every way to begin a command that writes a file is left out. */
    private static final List<String> VERBS = Vocabulary.shared().verbWords().stream()
            .filter(word -> !Set.of("save", "quicksave", "quick", "checkpoint", "script", "transcript", "log")
                    .contains(word))
            .sorted()
            .toList();

    private static final List<String> OTHERS = List.of(
            ("the all except it them him and then , . ? \" with to in on from about up down north out me 1 2 one key egg"
                            + " box rat pot door lantern pie slate floor here again oops yes é %s {the} * \u001b[2J")
                    .split(" "));

    @Property(tries = 200, seed = "1")
    void noTextThrowsOrGoesUnanswered(@ForAll String line) {
        assertThat(Conversation.inTheHouse().say(line).isEmpty()).isEqualTo(line.isBlank());
    }

    @Property(tries = 40, seed = "2")
    void noJumbleOfKnownWordsThrowsAndWhatIsNotUnderstoodTakesNoTurn(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Conversation game = dice.chance(50) ? Conversation.inTheHouse() : new Conversation(CELLAR, seed, true);
        for (int lines = 0; lines < 100; lines++) {
            StringBuilder line = new StringBuilder(dice.pick(dice.chance(80) ? VERBS : OTHERS));
            while (dice.chance(65)) {
                line.append(' ').append(dice.pick(dice.chance(15) ? VERBS : OTHERS));
            }
            int turn = game.turn();
            String reply = game.say(line.toString());
            if (reply.startsWith(Parser.NOT_UNDERSTOOD)) {
                assertThat(game.turn()).as("%s", line).isEqualTo(turn);
            }
        }
    }

    @Test
    void everyVerbHasAFinishedReplyForEveryKindOfObject() {
        for (String object : List.of("", "rat", "bun", "hammer", "door", "shelf", "me", "floor")) {
            Conversation game = Conversation.inTheHouse();
            game.say("take bun and hammer", "east");
            Moment start = game.now();
            for (String verb : Vocabulary.shared().everydayVerbs()) {
                if (Vocabulary.shared()
                        .verb(Words.of(verb))
                        .orElseThrow()
                        .command()
                        .isEmpty()) {
                    assertThat(game.say(verb + " " + object))
                            .as("%s %s", verb, object)
                            .isNotBlank()
                            .doesNotContain("{", Parser.NOT_UNDERSTOOD);
                    if (!game.now().equals(start)) {
                        game.say("undo");
                    }
                }
            }
        }
    }

    @Test
    void vocabularyHasAtLeast250VerbsOfOneWord() {
        Vocabulary vocabulary = Vocabulary.shared();
        assertThat(vocabulary.verbWords())
                .filteredOn(word -> vocabulary.verb(Words.of(word)).isPresent())
                .hasSizeGreaterThanOrEqualTo(250);
    }
}
