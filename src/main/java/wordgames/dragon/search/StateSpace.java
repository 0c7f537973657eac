package wordgames.dragon.search;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The states of a world as a search sees them: two with one key have the same future, and differ only in colour. */
public final class StateSpace {
    /** Which of the moves that cannot help are tried as well. */
    public enum Play {
        /** None. That is enough to tell whether a game can be won. */
        CAREFUL,
        /** Those made in a room that the player may not be able to come back to. */
        FORGETFUL,
        /** All that may be past mending. That is enough to find every dead end. */
        CARELESS
    }

    private final Rules rules;
    private final World world;
    private final Play play;
    private final RelevantParts relevance;
    private final Reversals reversals;
    private final Hazards hazards;
    private final BitSet lasting = new BitSet();
    private final Set<ThingId> mayBeLockedAgain = new HashSet<>();
    private final StateKeys keys;
    private final boolean timeMatters;

    /** It serves for all that can follow from the state and, if that is a new game, for every other new game. */
    public StateSpace(Rules rules, GameState start, Play play) {
        this.rules = rules;
        this.world = rules.world();
        this.play = play;
        boolean careless = play != Play.CAREFUL;
        this.relevance = new RelevantParts(start, careless);
        this.reversals = new Reversals(relevance);
        this.hazards = new Hazards(relevance, reversals);
        this.keys = new StateKeys(relevance, reversals);
        this.timeMatters = relevance.monsters().findAny().isPresent()
                || relevance.triggers().stream().anyMatch(Hazards::runsByTheClock);
        relevance.lasting().forEach(thing -> lasting.set(thing.number()));

        for (Thing thing : world.things()) {
            ThingId id = thing.id();
            if (reversals.isChangedByScripts(id) || reversals.mayHelpToLock(id) || (careless && hazards.includes(id))) {
                mayBeLockedAgain.add(id);
            }
            if (thing.isContainer() && (reversals.mayTakeSomething(id) || (careless && hazards.areAnywhere()))) {
                lasting.set(id.number());
            }
        }
    }

    public Rules rules() {
        return rules;
    }

    public String key(GameState state) {
        return keys.of(state, mattering(state));
    }

    public Collection<Move> moves(GameState state) {
        BitSet mattering = mattering(state);
        List<ThingId> inSight = rules.sight().inSight(state).stream()
                .filter(thing -> mattering.get(thing.number()))
                .toList();
        boolean careless = switch (play) {
            case CAREFUL -> false;
            case FORGETFUL -> hazards.areInRoom(state);
            case CARELESS -> hazards.arePresent(state);
        };
        return new MoveList(state, relevance, reversals, inSight, careless).all();
    }

    /** Whether doing several things in one turn could make a difference. */
    boolean mayTimeMatter() {
        return timeMatters;
    }

    /** The state without the monsters that are only colour, whose every roll would double the outcomes of a turn. */
    GameState withoutBystanders(GameState state) {
        GameState quiet = state;
        for (Monster monster : world.monsters()) {
            if (state.placeOf(monster.id()) != Nowhere.NOWHERE && !relevance.includes(monster.id())) {
                quiet = rules.mapping().removeMoveableObject(quiet, monster.id());
            }
        }
        return quiet;
    }

    /** The numbers of the things that still matter. A tool stops mattering once all its uses are spent. */
    private BitSet mattering(GameState state) {
        BitSet mattering = new BitSet();
        lasting.stream().forEach(number -> add(world.things().get(number).id(), state, mattering));
        for (RelevantParts.Use use : relevance.uses()) {
            if (!use.things().isEmpty() && !state.story().isSpent(use.script())) {
                use.things().forEach(thing -> add(thing, state, mattering));
            }
        }
        return mattering;
    }

    private void add(ThingId thing, GameState state, BitSet mattering) {
        if (mattering.get(thing.number())) {
            return;
        }
        mattering.set(thing.number());
        if (state.placeOf(thing) instanceof ThingId holder) {
            add(holder, state, mattering);
        }
        ThingId key = world.thing(thing).lock().map(Lock::key).orElse(null);
        if (key != null && (state.is(thing, Mark.LOCKED) || mayBeLockedAgain.contains(thing))) {
            add(key, state, mattering);
        }
    }
}
