package wordgames.dragon.planner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Move.Verb;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.ScriptMoves;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.survey.Interceptions;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** Plays moves by the real rules and notes them down, looking after the player's life on the way. */
final class Rehearsal {
    /** No errand is worth more turns than this, beyond the walk across the whole world. */
    private static final int PATIENCE = 200;

    private record Played(GameState before, Move move) {}

    private final Rules rules;
    private final World world;
    private final PlayStyle style;
    private final Set<ThingId> kept;
    private final Interceptions interceptions;
    private final List<Played> played = new ArrayList<>();
    private GameState state;

    Rehearsal(Rules rules, GameState start, PlayStyle style, Set<ThingId> kept) {
        this.rules = rules;
        this.world = rules.world();
        this.style = style;
        this.kept = kept;
        this.interceptions = new Interceptions(start);
        this.state = start;
    }

    GameState state() {
        return state;
    }

    /** False if the move was refused, the game is over or patience has run out. */
    boolean play(Move move) {
        if (played.size() < PATIENCE + world.rooms().size() && rules.play(state, move) instanceof Outcome.Done done) {
            played.add(new Played(state, move));
            state = done.state();
            return !state.isOver();
        }
        return false;
    }

    boolean play(Verb verb, ThingId subject) {
        return play(new Move.Handle(verb, subject));
    }

    /** Plays a move again and again until something is so. */
    boolean repeat(Move move, Predicate<GameState> done) {
        return repeat(() -> move, done);
    }

    private boolean repeat(Supplier<Move> move, Predicate<GameState> done) {
        while (!done.test(state)) {
            if (!play(move.get())) {
                return false;
            }
        }
        return true;
    }

    boolean pause(int turns) {
        int until = state.turn() + turns;
        return repeat(Move.Simple.WAIT, now -> now.turn() >= until);
    }

    /** Walks to a room, or to wherever a thing is by the time the player gets there. */
    boolean goTo(Place target) {
        return goTo(target, exit -> true);
    }

    boolean goTo(Place target, Predicate<Exit> usable) {
        return goWhere(room -> isAt(target, room, state), usable);
    }

    /** Walks to the nearest room that is wanted. It takes no step if there is no way to one. */
    boolean goWhere(Predicate<RoomId> wanted) {
        return goWhere(wanted, exit -> true);
    }

    private boolean goWhere(Predicate<RoomId> wanted, Predicate<Exit> usable) {
        while (!wanted.test(state.here())) {
            if (!lookAfterSelf()) {
                return false;
            }
            List<Exit> route = rules.routes()
                    .shortest(state.here(), wanted, usable.and(this::isSafe))
                    .orElse(null);
            if (route == null
                    || (!route.isEmpty() && !play(new Move.Go(route.get(0).direction())))) {
                return false;
            }
        }
        return true;
    }

    /** Goes next door, by a way that leads back. */
    boolean stepOut() {
        RoomId start = state.here();
        for (Exit exit : world.room(start).exits()) {
            if (!exit.to().equals(start)
                    && isSafe(exit)
                    && rules.routes()
                            .shortest(
                                    exit.to(),
                                    start::equals,
                                    way -> rules.routes().isClear(state, way))
                            .isPresent()) {
                return play(new Move.Go(exit.direction()));
            }
        }
        return false;
    }

    /** The game as it would stand if the player were in a room. */
    GameState imaginedIn(RoomId room) {
        return state.change(ThingId.PLAYER, player -> player.at(room));
    }

    static boolean isAt(Place target, RoomId room, GameState state) {
        if (target instanceof ThingId thing) {
            return state.world().thing(thing) instanceof Portal portal
                    ? portal.exits().stream().anyMatch(exit -> exit.from().equals(room))
                    : state.roomOf(thing).equals(room);
        }
        return state.actual(target).equals(room);
    }

    private boolean isSafe(Exit exit) {
        for (Trigger trigger : world.triggers()) {
            if (exit.to().equals(trigger.enter())
                    && Interceptions.isFatal(trigger.script(), state)
                    && state.isArmed(trigger)) {
                return false;
            }
        }
        return interceptions.canWalk(exit, state);
    }

    /** Turns on a pursuer that is easily beaten, and eats when weak and left in peace. */
    private boolean lookAfterSelf() {
        List<ThingId> threats = rules.mapping().listCreatures(state, state.here()).stream()
                .filter(monster -> rules.creatures().isDangerous(state, monster))
                .toList();
        for (ThingId threat : threats) {
            if (style.fightsBack() && isNuisance(world.monster(threat))) {
                return fight(threat, bestWeapon());
            }
        }
        return !threats.isEmpty() || eatUpTo(style.reserve(world));
    }

    private boolean isNuisance(Monster monster) {
        long wounds = Wounds.worst(state, monster.id(), rules.artifacts().force(bestWeapon()));
        return monster.habits().pursue() > 0
                && monster.canBeFought()
                && !kept.contains(monster.id())
                && wounds * 2 < state.strength();
    }

    private @Nullable ThingId bestWeapon() {
        return carried()
                .filter(artifact -> artifact.force() > 0)
                .max(Comparator.comparingInt(Artifact::force))
                .map(Artifact::id)
                .orElse(null);
    }

    /** Eats spare food until the player is stronger than this, or there is none left. */
    boolean eatUpTo(long strength) {
        for (Artifact food : carried()
                .filter(food -> food.nourishment() > 0 && !kept.contains(food.id()))
                .toList()) {
            if (state.strength() <= strength && !play(Verb.EAT, food.id())) {
                return false;
            }
        }
        return true;
    }

    boolean putOutLights() {
        return rules.sight().inSight(state).stream().filter(thing -> state.is(thing, Mark.LIT)).toList().stream()
                .allMatch(lamp -> play(Verb.EXTINGUISH, lamp));
    }

    /** Strikes at a monster until it is dead or gone from the room. */
    boolean fight(ThingId monster, @Nullable ThingId weapon) {
        boolean clumsy = weapon == null && rules.artifacts().wielded(state).isPresent();
        return (!clumsy || play(Move.Simple.UNWIELD))
                && repeat(
                        () -> answerTo(monster).orElse(new Move.Handle(Verb.ATTACK, monster, weapon)),
                        now -> !now.showsIn(monster, now.here()));
    }

    /** A move that foils the blow that a monster has announced. */
    private Optional<Move> answerTo(ThingId monster) {
        Effect foil = new Effect.Alter(Effect.Change.FOIL, monster);
        List<OwnedAction> actions = state.is(monster, Mark.POISED) ? OwnedAction.allIn(world) : List.of();
        return actions.stream()
                .filter(action -> action.script().effects().contains(foil)
                        && state.holds(action.script().conditions()))
                .flatMap(action -> ScriptMoves.askingFor(action, state).stream())
                .filter(move -> rules.play(state, move) instanceof Outcome.Done)
                .findFirst();
    }

    private Stream<Artifact> carried() {
        return rules.mapping().listArtifacts(state, ThingId.PLAYER).stream().map(world::artifact);
    }

    /** The moves so far, as hints that lead up to the last. Waiting is an errand of its own. */
    List<Hint> hints(List<Text> nudges) {
        return Plans.aimed(
                played.stream()
                        .map(each -> new Hint(each.before(), each.move(), nudges))
                        .toList(),
                at -> played.get(at).move() != Move.Simple.WAIT);
    }
}
