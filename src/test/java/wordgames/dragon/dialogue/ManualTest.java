package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.dragon.save.Moment;

/** Each form that the manual shows. */
class ManualTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "go through the arch | A muddy yard.",
                "n / back | A bare hall.",
                "n / s / yard | A muddy yard.",
                "n / flee | A bare hall.",
                "look east | a door",
                "egg | Speckled.",
                "read egg | Speckled.",
                "search box | In the box you see a ring.",
                "take ring from box | You take the ring.",
                "throw egg at box | You throw the egg",
                "use hammer on egg | It cracks.",
                "take hammer / hit egg | (with the hammer)",
                "I had better take everything, then go north | A muddy yard.",
                "It is cold. Go north. | A muddy yard.",
                "I will need a spade. Go north. | A muddy yard.",
                "e / w / bring bun to rat | It is your friend for life.",
                "n / s / fetch spade | You take the spade.",
                "n / s / bring egg to the yard | A muddy yard.",
                "search the room for the ring | The ring is here, in the box.",
                "loot box | You take the ring.",
                "open egg / no, the box | You open the box.",
                "x brass key / try the other | Rusty.",
                "hit egg with bun / use the hammer instead | It cracks.",
                "n / s / find spade / go there | A muddy yard.",
                "n / s / where is the yard? / go there | A muddy yard.",
                "n / s / recall spade | Muddy.",
                "what is the egg? | Speckled.",
                "what can I do | You could try",
                "yell zorkmid in the box | Money talks.",
                "open the pantry door and then the box | You open the box.",
                "say zorkmid | Money talks.",
                "map all | Hall"
            })
    void formWorksInTheHouse(String lines, String reply) {
        assertThat(Conversation.inTheHouse().sayEach(lines)).contains(reply);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "put down jacket in crate | You put the down jacket in the crate.",
                "put away jacket in crate | You put the down jacket in the crate.",
                "put the pie on the bench | on the bench",
                "put on the jacket / take it off | You take off",
                "sit / get up | back on your feet",
                "u / d / go to Dr. Ames's Loft | A low loft.",
                "u / d / go to dr ames's loft. look | A low loft.",
                "oil the hinge with the can | It swings.",
                "oil hinge | (with the oil can)",
                "examine the gong | Brass.",
                "drop lever | You can see no lever here.",
                "blow the wall up | You think better of it.",
                "write | No word at all.",
                "write \"and so on. Then what?\" | Some other word.",
                "write and they lived on | Some other word.",
                "write marrow on the slate | The right word.",
                "tell the joiner to pull the lever | She goes up and pulls it.",
                "joiner, tug lever | She goes up and pulls it.",
                "ask joiner about the glue | It takes a day to set.",
                "ask her about the old glue pot | It is on the hob.",
                "ask joiner about cheese | You could ask her about \"glue\".",
                "ask joiner about zebra | has nothing to say about that",
                "topics | You could ask her about \"glue\".",
                "show plan to joiner | I drew it.",
                "x plan / ask joiner about it | I drew it.",
                "joiner, where is the pot? | It is on the hob.",
                "talk to joiner / how good is the glue? | It takes a day to set.",
                "full score | Score: 0",
                "amusing | things to try"
            })
    void formWorksInTheWorkshop(String lines, String reply) {
        assertThat(Conversation.inTheWorkshop().sayEach(lines)).contains(reply);
    }

    @Test
    void eachThingEatenTakesATurnThoughOtherListsTakeOne() {
        Conversation game = Conversation.inTheWorkshop();
        game.say("open crate", "take all");
        assertThat(game.turn()).isEqualTo(2);
        game.say("eat all");
        assertThat(game.turn()).isEqualTo(4);
    }

    @Test
    void oneUndoTakesBackEveryStepOfACommand() {
        Conversation game = Conversation.inTheHouse();
        game.say("n", "s", "e");
        Moment before = game.now();
        game.say("bring spade to rat", "undo");
        assertThat(game.now()).isEqualTo(before);
    }

    @Test
    void authorMaySeeAndSetFlagsAndCounters() {
        Conversation game = new Conversation(Conversation.WORKSHOP, 1, true);
        assertThat(game.say("flag oiled on", "counter turns 2", "flags"))
                .isEqualTo("Flags: oiled on.\nCounters: turns 2.\nSecrets: word marrow.");
    }

    @Test
    void authorMayAskWhichLineMatchedAndWhyOthersDidNot() {
        Conversation game = new Conversation(Conversation.WORKSHOP, 1, true);
        assertThat(game.say("parse take axe"))
                .startsWith("<verb> <things> [$using] -> act: chosen")
                .contains("take <things> off -> remove: wanted off at the end");
        assertThat(game.turn()).isZero();
    }
}
