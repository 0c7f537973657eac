package wordgames.dragon.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.search.Budget;
import wordgames.dragon.world.file.WorldFiles;

class DeadEndSearchTest {
    private static final int PLENTY = 100_000;

    private static DeadEndSearch.Result search(Playthrough game, long turns) {
        return new DeadEndSearch(game.rules, new Budget(turns)).search(List.of(game.state));
    }

    private static List<String> waysIn(Playthrough game, DeadEndSearch.Result result) {
        return result.deadEnds().stream()
                .map(deadEnd ->
                        String.join(", ", Puzzles.lines(game, deadEnd.moves())) + (deadEnd.isMeant() ? " (meant)" : ""))
                .toList();
    }

    private static List<String> waysIn(Playthrough game) {
        DeadEndSearch.Result result = search(game, PLENTY);
        assertThat(result.gamesSeenWhole()).isOne();
        return waysIn(game, result);
    }

    private static Playthrough sample(String name) {
        return new Playthrough(WorldFiles.open("src/test/resources/worlds/winnable/" + name + ".yaml"), 1);
    }

    @Test
    void eachWayToDestroyANeededThingIsOneDeadEnd() {
        assertThat(waysIn(sample("wasteful")))
                .hasSize(3)
                .contains("throw coin at fountain", "eat apple")
                .anyMatch(way -> way.endsWith("attack horse"));
    }

    @Test
    void neededThingCanBeLeftBehindByATeleport() {
        assertThat(waysIn(sample("ferry")))
                .singleElement()
                .asString()
                .contains("drop token")
                .endsWith("whistle");
    }

    @Test
    void takingTooLongIsOneDeadEndHoweverTheTimeIsSpent() {
        assertThat(waysIn(Puzzles.with("""
                    actions: {verbs: bow, unless: {flag: spoilt}, message: x, effects: {win: x}}
                triggers:
                  curtain: {after: 4, effects: {set: spoilt}}
                """))).containsExactly("north, south, wait");
    }

    @Test
    void lampShutAwayInTheDarkIsADeadEnd() {
        assertThat(waysIn(Puzzles.with("""
                    dark: true
                    scenery:
                      crate: {description: x, container: open}
                      gong: {description: x, actions: {verbs: ring, message: x, effects: {win: x}}}
                artifacts:
                  lamp: {description: x, light: lit, in: player}
                """))).containsExactly("north, put lamp in crate, close crate");
    }

    @Test
    void deathIsNoDeadEnd() {
        assertThat(waysIn(Puzzles.with("""
                    actions:
                      - {verbs: bow, message: x, effects: {win: x}}
                      - {verbs: jump, message: x, effects: {strength: -99}}
                      - {verbs: sing, message: x, effects: {lose: x}}
                """))).isEmpty();
    }

    @Test
    void deadEndThatTheAuthorHasMarkedIsMeant() {
        assertThat(waysIn(Puzzles.with("""
                    actions:
                      - {verbs: bow, unless: {flag: spoilt}, message: x, effects: {win: x}}
                      - {verbs: sing, message: x, effects: {set: spoilt}, dead-end: true}
                      - {verbs: jump, message: x, effects: {set: spoilt}}
                """))).containsExactly("north, sing (meant)", "north, jump");
    }

    @Test
    void worldTooLargeToSeeWholeIsSearchedAlongAWinningGame() {
        List<String> props =
                IntStream.range(0, 16).mapToObj(number -> "prop" + number).toList();
        Playthrough game = Puzzles.with("""
                    actions:
                      - {verbs: bow, when: {flag: done}, unless: {flag: spoilt}, message: x, effects: {win: x}}
                      - {verbs: juggle, when: {has: %s}, message: x, effects: {set: done}}
                      - {verbs: sing, when: {flag: done}, message: x, effects: {set: spoilt}}
                artifacts:
                """.formatted(props)
                + props.stream()
                        .map("  %s: {description: x, in: porch}\n"::formatted)
                        .collect(Collectors.joining()));

        DeadEndSearch.Result result = search(game, 10_000);

        assertThat(result.gamesSeenWhole()).isZero();
        assertThat(waysIn(game, result)).singleElement().asString().endsWith("north, juggle, sing");
    }
}
