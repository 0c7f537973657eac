package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.dragon.state.Secrets;
import wordgames.dragon.world.World;

class SecretsTest {
    private static final World WORLD = Playthrough.stage("""
            secrets:
              password: [marrow, tallow, sorrel]
              thief:
                options:
                  cook: {name: the cook, den: yard, boast: "I say {password}"}
                  groom: {name: the groom, den: nowhere, boast: I say nothing}
              order: {picks: [first, second], options: [red, green, blue]}
            actions:
              - {verbs: say, words: "{password}", message: Right.}
              - {verbs: say, words: [please, thank you], message: Polite.}
              - {verbs: say, words: "*", message: Wrong.}
              - {verbs: think, message: "{Thief.name}: {thief.boast}."}
            artifacts:
              loot: {description: Loot., in: "{thief.den}"}
              red: {description: Red., in: player}
              green: {description: Green., in: player}
              blue: {description: Blue., in: player}
              slot:
                description: A slot.
                in: hall
                actions:
                  - {verbs: feed, tool: "{first}", message: Gulp., again: Fed., effects: {destroy: "{second}"}}
                  - {verbs: feed, message: Spat out.}
            """);

    private static Playthrough with(Map<String, String> secrets) {
        Playthrough game = new Playthrough(WORLD, 1);
        game.state = game.rules.newGame(1, Secrets.completing(WORLD, secrets));
        return game;
    }

    private static Move say(String words) {
        return new Move.Act("say", null, null, words);
    }

    @Test
    void seedsChooseEveryOptionAndNeverOneForTwoPicks() {
        List<Map<String, String>> games = LongStream.range(0, 100)
                .mapToObj(seed -> Secrets.drawn(WORLD, seed).options())
                .toList();

        assertThat(games).extracting(game -> game.get("password")).contains("marrow", "tallow", "sorrel");
        assertThat(games).allMatch(game -> !game.get("first").equals(game.get("second")));
        assertThat(games.stream()
                        .map(game -> game.get("first") + game.get("second"))
                        .distinct())
                .hasSize(6);
    }

    @Test
    void addingASecretChangesNoOther() {
        World alone = Playthrough.stage("secrets: {order: {picks: [first, second], options: [red, green, blue]}}");

        assertThat(Secrets.drawn(WORLD, 7).options())
                .containsAllEntriesOf(Secrets.drawn(alone, 7).options());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tallow              | Right.
            Is it "TALLOW", sir | Right.
            marrow              | Wrong.
            tallows             | Wrong.
            thank   you!        | Polite.
            """)
    void wordsMatchWholeWhateverTheirCaseAndCompany(String said, String reply) {
        assertThat(with(Map.of("password", "tallow")).told(say(said))).isEqualTo(reply);
    }

    @Test
    void verbThatNeedsWordsIsRefusedWithoutThem() {
        assertThat(with(Map.of()).refusal(say("")).reason()).isEqualTo(Outcome.Reason.NEEDS_WORDS);
    }

    @Test
    void partsOfAnOptionFillTextAndMayUseEarlierSecrets() {
        assertThat(with(Map.of("thief", "cook", "password", "sorrel")).told(new Move.Act("think", null, null)))
                .isEqualTo("The cook: I say sorrel.");
    }

    @Test
    void secretPlacesAThingOrLeavesItOut() {
        assertThat(with(Map.of("thief", "cook")).placeOf("loot")).isEqualTo("yard");
        assertThat(with(Map.of("thief", "groom")).placeOf("loot")).isEqualTo("nowhere");
    }

    @Test
    void actionForAnotherOptionIsNotInTheGame() {
        Playthrough game = with(Map.of("first", "blue", "second", "green"));
        Move right = new Move.Act("feed", game.id("slot"), game.id("blue"));

        assertThat(game.told(new Move.Act("feed", game.id("slot"), game.id("red"))))
                .isEqualTo("Spat out.");
        assertThat(game.told(right)).isEqualTo("Gulp.");
        assertThat(Stream.of("red", "green").map(game::placeOf)).containsExactly("player", "nowhere");
        assertThat(game.refusal(right).text()).isEqualTo("Fed.");
    }
}
