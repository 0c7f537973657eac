package wordgames.dragon.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.Budget;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldReader;

/** Holds every verdict to a plain search. {@code scripts/random-worlds} runs it on thousands of worlds. */
class RandomWorldsTest {
    private static final int WORLDS = Integer.getInteger("worlds", 30);
    private static final int FIRST = Integer.getInteger("first", 1);
    private static final int MOST_STATES = Integer.getInteger("states", 150);
    private static final int STATES_JUDGED = 4;
    private static final int HOPELESS_ONE_IN = 8;
    private static final int BUDGET = 400_000;

    private final Map<String, Integer> tally = new TreeMap<>();
    private final List<String> disagreements = new ArrayList<>();

    @Test
    void noVerdictAlarmOrDeadEndDisagreesWithAPlainSearch() {
        for (long seed = FIRST; tally.getOrDefault("worlds", 0) < WORLDS; seed++) {
            Rules rules = new Rules(WorldReader.read(RandomWorld.yaml(seed), "world " + seed, "random"));
            GameState start = rules.newGame(seed);
            // Most random worlds are hopeless at a glance, and a few of those are enough.
            if (Survey.ruinOf(start).isPresent() && seed % HOPELESS_ONE_IN != 0) {
                continue;
            }
            Optional<PlainSearch> plain = PlainSearch.of(rules, start, MOST_STATES);
            count(plain.isPresent() ? "worlds" : "worlds passed over as too large for the plain search");
            if (plain.isPresent()) {
                int known = disagreements.size();
                compareSurvey(rules, start, plain.get());
                compareVerdicts(rules, plain.get());
                if (plain.get().canWin(start)) {
                    compareDeadEnds(rules, start, plain.get());
                }
                if (disagreements.size() > known) {
                    System.out.println(
                            "World " + seed + ": " + disagreements.get(known) + "\n" + RandomWorld.yaml(seed));
                }
            }
        }
        if (System.getProperty("worlds") != null) {
            tally.forEach((what, count) -> System.out.println(count + "\t" + what));
        }

        assertThat(disagreements.stream().distinct()).isEmpty();
        assertThat(tally)
                .containsKeys(
                        "new games: Winnable",
                        "new games: Ruined",
                        "worlds with dead ends",
                        "worlds with none",
                        "alarms");
    }

    private void compareSurvey(Rules rules, GameState start, PlainSearch plain) {
        Survey survey = Survey.ofEverything(start);
        for (GameState state : plain.states()) {
            count("states");
            if (Survey.ruinOf(state).isPresent()) {
                count("alarms");
                expect(!plain.canWin(state), "a false alarm", state);
            }
            expect(survey.canReach(state.here()), "a room is called unreachable", state);
            expect(
                    rules.sight().inSight(state).stream().allMatch(survey::canMeet),
                    "a thing is called unfindable",
                    state);
        }
    }

    private void compareVerdicts(Rules rules, PlainSearch plain) {
        List<GameState> states = plain.states();
        for (int at = 0; at < states.size(); at += states.size() / STATES_JUDGED + 1) {
            GameState state = states.get(at);
            Verdict verdict = new Planner(rules).solve(state);
            count((at == 0 ? "new games: " : "later states: ")
                    + verdict.getClass().getSimpleName());
            if (verdict instanceof Verdict.Winnable winnable) {
                List<Move> moves = winnable.plan().stream().map(Hint::next).toList();
                expect(play(rules, state, moves).isWon(), "a plan does not win", state);
                for (int omitted = 0; omitted < moves.size(); omitted++) {
                    List<Move> fewer = new ArrayList<>(moves);
                    fewer.remove(omitted);
                    expect(!play(rules, state, fewer).isWon(), "a plan has a needless move", state);
                }
            }
            expect(
                    !(verdict instanceof Verdict.Ruined) || !plain.canWin(state),
                    "a winnable game is called ruined",
                    state);
        }
    }

    private void compareDeadEnds(Rules rules, GameState start, PlainSearch plain) {
        DeadEndSearch.Result result = new DeadEndSearch(rules, new Budget(BUDGET)).search(List.of(start));
        OptionalInt nearest = plain.movesToTheNearestDeadEnd();
        count(nearest.isPresent() ? "worlds with dead ends" : "worlds with none");
        for (DeadEnd deadEnd : result.deadEnds()) {
            GameState end =
                    play(rules, start, deadEnd.moves().stream().map(Hint::next).toList());
            expect(!end.isOver() && !plain.canWin(end), "a dead end is none", end);
        }
        if (result.gamesSeenWhole() == 0) {
            count("worlds not searched whole");
        } else if (nearest.isPresent()) {
            GameState lost = plain.states().stream()
                    .filter(state -> !plain.canWin(state))
                    .findFirst()
                    .orElseThrow();
            OptionalInt found = result.deadEnds().stream()
                    .mapToInt(deadEnd -> deadEnd.moves().size())
                    .min();
            expect(found.isPresent() || result.someUnreached(), "a dead end is missed", lost);
            expect(plain.tookLuck() || found.equals(nearest), "the way into a dead end is not the shortest", lost);
        }
    }

    private static GameState play(Rules rules, GameState start, List<Move> moves) {
        GameState state = start;
        for (Move move : moves) {
            state = rules.play(state, move) instanceof Outcome.Done done ? done.state() : state;
        }
        return state;
    }

    private void expect(boolean holds, String otherwise, GameState state) {
        if (!holds) {
            World world = state.world();
            disagreements.add(otherwise + " at turn " + state.turn() + ": "
                    + world.things().stream()
                            .map(thing -> thing.key() + "@" + world.keyOf(state.placeOf(thing.id()))
                                    + state.of(thing.id()).marks())
                            .toList()
                    + state.story().flags() + state.story().counts()
                    + state.story().spent());
        }
    }

    private void count(String what) {
        tally.merge(what, 1, Integer::sum);
    }
}
