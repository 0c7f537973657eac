package wordgames.dragon.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.World;

class VerdictsTest {
    private static final String BOW =
            "    actions: {verbs: bow, when: %s, message: Bravo., effects: {win: Curtain.}}\n";

    private static List<String> solution(Playthrough game) {
        Verdict verdict = new Planner(game.rules).solve(game.state);
        assertThat(verdict).isInstanceOf(Verdict.Winnable.class);
        return Puzzles.lines(game, ((Verdict.Winnable) verdict).plan());
    }

    @Test
    void lightThatACreatureCarriesShowsTheRoom() {
        assertThat(solution(Puzzles.with("""
                    dark: true
                    scenery:
                      gong: {description: x, actions: {verbs: ring, message: x, effects: {win: x}}}
                artifacts:
                  taper: {description: x, light: lit, in: monk}
                creatures:
                  monk: {description: x, strength: 9, in: hall}
                """))).containsExactly("north", "ring gong");
    }

    @Test
    void litLampInAnOpenBoxRaisesNoAlarm() {
        Playthrough game = Puzzles.with("""
                    dark: true
                    scenery:
                      crate: {description: x, container: open}
                      gong: {description: x, actions: {verbs: ring, message: x, effects: {win: x}}}
                artifacts:
                  lamp: {description: x, light: lit, in: player}
                """);
        game.go(Direction.NORTH);
        game.play(game.handle(Move.Verb.PUT, "hall.crate", "lamp"));

        assertThat(Survey.ruinOf(game.state)).isEmpty();
    }

    @Test
    void thingThatWouldSpoilTheGameIsPutDownFirst() {
        assertThat(solution(Puzzles.with(BOW.formatted("{not: {flag: spoilt}}") + """
                artifacts:
                  boots: {description: x, in: player}
                triggers:
                  mud: {enter: hall, when: {has: boots}, effects: {set: spoilt}}
                """)))
                .containsExactly("drop boots", "north", "bow");
    }

    @Test
    void leversArePulledInTheOrderThatTheSeedChose() {
        String lever = """
                      %1$s:
                        description: x
                        actions:
                          - verbs: pull
                            when: {any: [{secret: {first: %1$s}, count: {pulled: 0}}, {secret: {second: %1$s}, count: {pulled: 1}}]}
                            message: Click.
                            effects: {add: {pulled: 1}}
                            repeat: true
                          - {verbs: pull, message: Clang., effects: {set: {pulled: 0}}, repeat: true}
                """;
        World world = Puzzles.world(BOW.formatted("{count: {pulled: 2}}") + "    scenery:\n"
                + lever.formatted("iron") + lever.formatted("brass") + lever.formatted("oak") + """
                counters: {pulled: {max: 2}}
                secrets:
                  levers: {picks: [first, second], options: [iron, brass, oak]}
                """);
        for (long seed = 1; seed <= 4; seed++) {
            Playthrough game = new Playthrough(world, seed);

            assertThat(solution(game))
                    .containsExactly(
                            "north",
                            "pull " + game.state.secret("first"),
                            "pull " + game.state.secret("second"),
                            "bow");
        }
    }

    @Test
    void announcedBlowsAreAnsweredInAFightThatCouldNotOtherwiseBeWon() {
        assertThat(solution(Puzzles.with(BOW.formatted("{killed: ogre}") + """
                creatures:
                  ogre:
                    description: x
                    strength: 3
                    in: hall
                    blows:
                      swipe: {warning: x, damage: 99, answers: {verbs: duck, message: x}}
                """)))
                .containsExactly("north", "attack ogre", "duck", "attack ogre", "attack ogre", "bow");
    }

    @Test
    void actionThatSeldomWorksIsTriedUntilItDoes() {
        assertThat(solution(Puzzles.with(BOW.formatted("{chance: 5}")))).endsWith("bow");
    }

    @Test
    void gameThatOnlyAListCanWinInTimeIsNotCalledLost() {
        Playthrough game = Puzzles.with(BOW.formatted("{has: [hat, cane]}") + """
                artifacts:
                  hat: {description: x, in: porch}
                  cane: {description: x, in: porch}
                triggers:
                  curtain: {after: 3, effects: {lose: Too late.}}
                """);

        assertThat(new Walkthrough(game.rules)
                        .replay(1, List.of("take all", "north", "bow"))
                        .end()
                        .isWon())
                .isTrue();
        assertThat(new Planner(game.rules).judge(game.state)).isInstanceOf(Verdict.Unknown.class);
    }

    @Test
    void counterThatCanNeverGetHighEnoughIsProvedSo() {
        Playthrough game = Puzzles.with(BOW.formatted("{count: {pennies: 2}}") + """
                counters: {pennies: {max: 5}}
                actions: {verbs: beg, message: x, effects: {add: {pennies: 1}}}
                """);

        assertThat(new Planner(game.rules).judge(game.state)).isInstanceOf(Verdict.Ruined.class);
    }

    @Test
    void knotInAWorldTooLargeToSearchIsUntiedWhereItLies() {
        List<String> props =
                IntStream.range(0, 16).mapToObj(number -> "prop" + number).toList();
        Playthrough game = Puzzles.with(BOW.formatted("{not: {flag: spoilt}, has: " + props + "}") + "artifacts:\n"
                + props.stream()
                        .map("  %s: {description: x, in: porch}\n"::formatted)
                        .collect(Collectors.joining())
                + """
                  boots: {description: x, in: player}
                triggers:
                  mud: {enter: hall, when: {has: boots}, effects: {set: spoilt}}
                """);

        assertThat(solution(game)).hasSize(props.size() + 3).endsWith("drop boots", "north", "bow");
    }

    @Test
    void planHasNoMoveThatCouldBeLeftOut() {
        assertThat(solution(Puzzles.with("""
                    scenery:
                      gong: {description: x, actions: {verbs: ring, tool: stick, message: x, effects: {win: x}}}
                artifacts:
                  stick: {description: x, in: hall}
                """))).containsExactly("north", "ring gong with stick");
    }
}
