package wordgames.dragon.planner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wordgames.dragon.rules.Luck;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.state.Story;
import wordgames.dragon.state.ThingState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Every state of a tiny game, found by trying every move with every luck. It shares no reasoning with the real search. */
final class PlainSearch {
    private static final List<Move.Verb> WITH_TOOLS = List.of(
            Move.Verb.PUT,
            Move.Verb.GIVE,
            Move.Verb.THROW,
            Move.Verb.ATTACK,
            Move.Verb.OPEN,
            Move.Verb.LOCK,
            Move.Verb.UNLOCK);

    private record Key(List<ThingState> things, List<Boolean> visited, Story story) {}

    private final Rules rules;
    private final List<Script> repeating;
    private final Map<Key, GameState> states = new LinkedHashMap<>();
    private final Map<Key, Integer> distances = new HashMap<>();
    private final Map<Key, List<Key>> sources = new HashMap<>();
    private final Set<Key> winnable = new HashSet<>();
    private boolean tookLuck;

    private PlainSearch(Rules rules) {
        this.rules = rules;
        this.repeating = rules.world().scripts().stream()
                .filter(script -> script.repeats() || (script.effects().isEmpty() && script.isCertain()))
                .toList();
    }

    /** Empty if the game has more states than the limit. */
    static Optional<PlainSearch> of(Rules rules, GameState start, int limit) {
        PlainSearch search = new PlainSearch(rules);
        return search.explore(start, limit) ? Optional.of(search) : Optional.empty();
    }

    /** Those in which the game goes on, nearest first. */
    List<GameState> states() {
        return states.values().stream().filter(state -> !state.isOver()).toList();
    }

    boolean canWin(GameState state) {
        return winnable.contains(key(state));
    }

    OptionalInt movesToTheNearestDeadEnd() {
        return states().stream()
                .filter(state -> !canWin(state))
                .mapToInt(state -> distances.get(key(state)))
                .min();
    }

    boolean tookLuck() {
        return tookLuck;
    }

    private boolean explore(GameState start, int limit) {
        Queue<Key> frontier = new ArrayDeque<>(List.of(key(start)));
        states.put(key(start), start);
        distances.put(key(start), 0);
        while (!frontier.isEmpty() && states.size() <= limit) {
            Key from = frontier.remove();
            GameState state = states.get(from);
            List<GameState> outcomes = new ArrayList<>();
            for (Move move : moves(state)) {
                play(state, move, List.of(), outcomes::add);
            }
            for (GameState next : outcomes.stream().distinct().toList()) {
                Key to = key(next);
                sources.computeIfAbsent(to, unseen -> new ArrayList<>()).add(from);
                if (states.putIfAbsent(to, next) == null) {
                    distances.put(to, distances.get(from) + 1);
                    frontier.add(to);
                }
            }
        }
        Queue<Key> good = new ArrayDeque<>(
                states.keySet().stream().filter(key -> states.get(key).isWon()).toList());
        while (!good.isEmpty()) {
            Key key = good.remove();
            if (winnable.add(key)) {
                good.addAll(sources.getOrDefault(key, List.of()));
            }
        }
        return frontier.isEmpty();
    }

    /** Plays with the given rolls first and zeroes after, then again with each other value of each later roll. */
    private void play(GameState state, Move move, List<Integer> given, Consumer<GameState> out) {
        List<Integer> sizes = new ArrayList<>();
        Luck luck = new Luck() {
            @Override
            public boolean chance(int percent) {
                return percent == 100 || (percent > 0 && pick(List.of(false, true)));
            }

            @Override
            public <T> T pick(List<T> choices) {
                sizes.add(choices.size());
                return choices.get(sizes.size() <= given.size() ? given.get(sizes.size() - 1) : 0);
            }
        };
        if (rules.play(state, move, luck) instanceof Outcome.Done done) {
            out.accept(done.state());
        }
        List<Integer> rolls = new ArrayList<>(given);
        for (int size : sizes.subList(given.size(), sizes.size())) {
            for (int value = 1; value < size; value++) {
                tookLuck = true;
                play(
                        state,
                        move,
                        Stream.concat(rolls.stream(), Stream.of(value)).toList(),
                        out);
            }
            rolls.add(0);
        }
    }

    private List<Move> moves(GameState state) {
        if (state.isOver()) {
            return List.of();
        }
        List<Move> moves = new ArrayList<>(List.of(Move.Simple.values()));
        Stream.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)
                .map(Move.Go::new)
                .forEach(moves::add);
        List<ThingId> seen = rules.sight().inSight(state);
        List<ThingId> tools = seen.stream()
                .filter(id -> rules.world().thing(id) instanceof Artifact)
                .toList();
        for (String said : List.of("", state.secret("w"))) {
            List.of("bow", "hum", "sing", "duck", "poke")
                    .forEach(verb -> moves.add(new Move.Act(verb, null, null, said)));
            seen.forEach(thing ->
                    List.of("poke", "rub", "bow").forEach(verb -> moves.add(new Move.Act(verb, thing, null, said))));
        }
        for (ThingId thing : seen) {
            Stream.of(Move.Verb.values()).forEach(verb -> moves.add(new Move.Handle(verb, thing)));
            if (rules.world().thing(thing) instanceof Monster) {
                moves.addAll(List.of(new Move.Ask(thing, "news"), new Move.Order(thing, "dance", null, "")));
            }
            for (Action action : rules.world().thing(thing).actions()) {
                if (action.tool() != null && List.of("poke", "rub").contains(action.firstWord())) {
                    moves.add(new Move.Act(action.firstWord(), thing, action.tool()));
                } else if (action.tool() != null) {
                    moves.add(new Move.Handle(
                            Move.Verb.valueOf(action.firstWord().toUpperCase(Locale.ROOT)), thing, action.tool()));
                }
            }
            WITH_TOOLS.forEach(verb -> tools.forEach(tool -> moves.add(new Move.Handle(verb, thing, tool))));
        }
        return moves;
    }

    /** All of a state but the turn, the dice, the prose and the player's memories. */
    private Key key(GameState state) {
        List<ThingState> things = new ArrayList<>();
        for (Thing thing : rules.world().things()) {
            ThingState now = state.of(thing.id());
            boolean isLight =
                    thing instanceof Artifact artifact && artifact.light().isPresent();
            things.add(now.seenIn(RoomId.FIRST)
                    .marked(Mark.CROSSED, false)
                    .marked(Mark.FOUND, isLight && now.is(Mark.FOUND)));
        }
        Map<String, Integer> waited = new HashMap<>();
        state.story().timers().forEach((trigger, since) -> waited.put(trigger, Math.min(9, state.turn() - since)));
        Story story = state.story().withTimers(waited);
        for (Script script : repeating) {
            story = story.forgetting(script);
        }
        return new Key(things, state.rooms().stream().map(RoomState::visited).toList(), story);
    }
}
