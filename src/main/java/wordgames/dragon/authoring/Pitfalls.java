package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/**
 * Finds how a needed thing can be destroyed or stranded. It follows a winning game and, on the side, commits each
 * blunder as soon as it could be done, since that is when most is still needed. The real rules say what comes of it.
 */
final class Pitfalls {
    private final Rules rules;
    private final World world;
    private final List<Finding> findings = new ArrayList<>();

    private Pitfalls(Rules rules) {
        this.rules = rules;
        this.world = rules.world();
    }

    static List<Finding> along(List<GameState> moments, Rules rules) {
        Pitfalls pitfalls = new Pitfalls(rules);
        List<Blunder> untried = Blunder.allIn(rules.world());
        for (GameState moment : moments) {
            Set<Place> open = pitfalls.roomsOpenTo(moment);
            untried = untried.stream()
                    .filter(blunder -> !pitfalls.commit(blunder, moment, open))
                    .toList();
        }
        return pitfalls.findings;
    }

    private Set<Place> roomsOpenTo(GameState state) {
        Set<Place> open = new HashSet<>();
        // The search is for a room that does not exist, so it is asked about every room that it can walk to.
        rules.routes()
                .shortest(
                        state.here(),
                        room -> !open.add(room),
                        exit -> rules.routes().isClear(state, exit));
        return open;
    }

    /** Whether the blunder could be done from here. */
    private boolean commit(Blunder blunder, GameState state, Set<Place> open) {
        Place site = blunder.site() instanceof ThingId thing ? state.roomOf(thing) : blunder.site();
        if (!open.contains(site)
                || !state.holds(blunder.conditions())
                || !blunder.props().stream().allMatch(prop -> isToBeHad(prop, state, open))) {
            return false;
        }
        GameState ready = prepare(blunder, state, (RoomId) site);
        Optional<GameState> after = carryOut(blunder, ready);
        after.flatMap(this::ruin)
                .filter(ruin -> ruin(ready).isEmpty())
                .ifPresent(ruin -> findings.add(Finding.warning(
                        blunder.title() + " can make the game impossible to win: " + Causes.of(ruin, world) + ".")));
        return after.isPresent();
    }

    private boolean isToBeHad(ThingId artifact, GameState state, Set<Place> open) {
        Place place = state.placeOf(artifact);
        if (state.is(artifact, Mark.HIDDEN)) {
            return false;
        } else if (place instanceof ThingId holder && !holder.equals(ThingId.PLAYER)) {
            return world.thing(holder).isContainer()
                    && !state.is(holder, Mark.LOCKED)
                    && isToBeHad(holder, state, open);
        }
        return place.equals(ThingId.PLAYER) || open.contains(place);
    }

    private GameState prepare(Blunder blunder, GameState state, RoomId site) {
        GameState ready = rules.conjure(state, ThingId.PLAYER, site);
        if (blunder.travels()) {
            ready = rules.mapping().spill(ready, ThingId.PLAYER);
        }
        for (ThingId prop : blunder.props()) {
            ready = rules.conjure(ready, prop, ThingId.PLAYER);
        }
        return blunder.move() instanceof Move.Handle blow && blow.verb() == Move.Verb.ATTACK
                ? weakened(ready, blow.subject())
                : ready;
    }

    /** Skips to the last blow of a fight that the player is sure to survive. */
    private GameState weakened(GameState state, ThingId monster) {
        int force = world.artifacts().stream()
                .filter(weapon -> state.isInHand(weapon.id()))
                .mapToInt(Artifact::force)
                .reduce(rules.artifacts().force(null), Math::max);
        boolean survives = Wounds.worst(state, monster, force) < state.strength();
        return survives ? state.change(monster, now -> now.withStrength(1)) : state;
    }

    /** Empty if it does not work, or the player does not live to regret it. */
    private Optional<GameState> carryOut(Blunder blunder, GameState ready) {
        return rules.play(ready, blunder.move()) instanceof Outcome.Done done
                ? Optional.of(done.state()).filter(blunder.isDone()).filter(state -> !state.isDead())
                : Optional.empty();
    }

    private Optional<Ruin> ruin(GameState state) {
        return new Survey(world, state).ruin();
    }
}
