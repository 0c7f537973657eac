package wordgames.dragon.dialogue.narration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.file.WorldFiles;

class NarrationTest {
    private static final Move BOW = new Move.Act("bow", null, null);

    private static List<String> texts(List<Passage> passages) {
        return passages.stream()
                .map(Passage::text)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static Scene scene(Playthrough game) {
        return new Scene(game.rules, game.state);
    }

    private static List<String> told(Playthrough game, Move move) {
        List<Event> events = game.play(move);
        return texts(new Narrator(scene(game), false).tell(events));
    }

    @Test
    void winnerGetsTheAfterwordTheirRankAndThingsToTry() {
        Playthrough game = Playthrough.on("""
                ranks: {0: Extra, 7: Star}
                afterword:
                  - The house empties.
                  - {when: {flag: raised}, text: Roses land., otherwise: No roses.}
                amusing: [Bow twice., {unless: {flag: raised}, text: Raise the roof.}]
                triggers: {start: {effects: [score: puzzle, set: raised]}}
                """);
        game.pass();
        assertThat(texts(new Endings(scene(game)).amusing()))
                .containsExactly("Win the game first, and then ask again.");

        assertThat(told(game, BOW))
                .containsExactly(
                        "Applause.",
                        "Curtain.",
                        "The house empties. Roses land.",
                        "(Type \"amusing\" for things to try.)",
                        "You have won!",
                        "Score: 7 of 7 in 2 turns. Your rank: Star.");
        assertThat(texts(new Endings(scene(game)).amusing()))
                .containsExactly("Things to try in another game:", "  Bow twice.");
    }

    @Test
    void fullScoreSaysWhatEachPointWasFor() {
        Playthrough game = Playthrough.on("""
                artifacts:
                  gem: {description: Red., class: treasure, points: 2, in: player}
                  orb: {description: Round., class: treasure, points: 9, in: yard}
                creatures:
                  orc: {description: Big., strength: 1, points: 3, in: yard}
                  elf: {description: Thin., strength: 1, points: {pacified: 4}, in: yard}
                triggers: {start: {effects: [score: puzzle, kill: orc, pacify: elf]}}
                """);
        game.pass();

        assertThat(texts(PlayerStatus.fullScore(scene(game))))
                .containsExactly(
                        "Score: 16 of 25 in 1 turn.",
                        "  7 for puzzle",
                        "  2 for finding the gem",
                        "  3 for defeating the orc",
                        "  4 for making peace with the elf");
    }

    @Test
    void longInventoryIsGrouped() {
        String pebbles = IntStream.range(0, 8)
                .mapToObj(n -> "  pebble-" + n + ": {name: pebble, description: Grey., in: player}\n")
                .collect(Collectors.joining());
        Playthrough game = Playthrough.on("artifacts:\n" + pebbles + """
                  deed: {description: Signed., group: papers, in: player}
                  key: {description: Iron., in: player}
                  case: {description: Tin., class: tool, container: open, key: key, in: player}
                  bun: {description: Iced., class: food, strength: 1, in: player}
                  hat: {description: Felt., clothing: worn}
                """);

        assertThat(told(game, Move.Simple.INVENTORY))
                .startsWith(
                        "You are carrying:",
                        "  Clothes: a hat (worn).",
                        "  Food: a bun.",
                        "  Keys: a key.",
                        "  Tools: a case.",
                        "  Papers: a deed.")
                .hasSize(7);
    }

    @Test
    void cloakIsWonByHangingItUpFirst() {
        Playthrough game = new Playthrough(WorldFiles.open("examples/cloak.yaml"), 1);

        assertThat(told(game, Move.Simple.LOOK))
                .as("the prose carries the exits")
                .hasSize(2);
        game.go(Direction.WEST);
        assertThat(told(game, game.handle(Move.Verb.PUT, "cloakroom.hook", "cloak")))
                .startsWith("(first taking off the black cloak)", "You put the black cloak on the brass hook.");
        assertThat(told(game, Move.Simple.LOOK)).contains("On the brass hook you see a black cloak.");
        game.go(Direction.EAST);
        game.go(Direction.SOUTH);
        assertThat(told(game, game.handle(Move.Verb.EXAMINE, "bar.message"))).contains("You have won!");
    }

    @Test
    void cloakIsLostByBlunderingTwice() {
        Playthrough game = new Playthrough(WorldFiles.open("examples/cloak.yaml"), 1);
        Stream.of(Direction.SOUTH, Direction.EAST, Direction.UP, Direction.NORTH, Direction.WEST)
                .forEach(game::go);
        game.play(Move.Verb.DROP, "cloak");
        game.go(Direction.EAST);

        assertThat(told(game, new Move.Go(Direction.SOUTH)).get(1)).endsWith("walking about in it.");
        assertThat(told(game, game.handle(Move.Verb.EXAMINE, "bar.message")))
                .endsWith("You have lost.", "Score: 0 of 2 in 9 turns. Your rank: Latecomer.");
    }
}
