package wordgames.dragon.creatures;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** Keeps track of the creatures, of whom the player is one. */
public final class Creatures {

    private final World world;

    public Creatures(World world) {
        this.world = world;
    }

    public Place locate(GameState state, ThingId creature) {
        return state.placeOf(creature);
    }

    /** Heals or wounds. Strength stops at zero, which is death. */
    public GameState changeStrength(GameState state, ThingId creature, int change) {
        return state.change(
                creature,
                now -> now.withStrength((int)
                        Math.max(0, Math.min(Integer.MAX_VALUE, (long) now.strength() + change))));
    }

    public GameState provoke(GameState state, ThingId monster) {
        return state.change(monster, now -> now.marked(Mark.PROVOKED, true).marked(Mark.PACIFIED, false));
    }

    /** Ends a fight, though a monster that attacks unprovoked may start another. */
    public GameState calm(GameState state, ThingId monster) {
        return state.change(monster, now -> now.marked(Mark.PROVOKED, false).marked(Mark.POISED, false));
    }

    public GameState pacify(GameState state, ThingId monster) {
        return calm(state, monster)
                .change(monster, now -> now.marked(Mark.PACIFIED, true).marked(Mark.OVERCOME, true));
    }

    /** The blow that the monster has announced and is yet to land. */
    public Optional<Blow> announcedBlow(GameState state, Monster monster) {
        return monster.blows().stream()
                .filter(blow -> state.holds(new Condition.Threat(monster.id(), blow.name())))
                .findFirst();
    }

    /** Its blows in the order in which it will next consider them. */
    public List<Blow> comingBlows(GameState state, Monster monster) {
        List<Blow> blows = new ArrayList<>(monster.blows());
        int last = blows.stream()
                .map(Blow::name)
                .toList()
                .indexOf(state.of(monster.id()).lastBlow());
        Collections.rotate(blows, -(last + 1));
        return blows;
    }

    public boolean isWounded(GameState state, ThingId monster) {
        return state.of(monster).strength() < world.monster(monster).strength();
    }

    /** Whether the monster may strike the player if they meet. */
    public boolean isDangerous(GameState state, ThingId id) {
        Monster monster = world.monster(id);
        boolean willing =
                state.is(id, Mark.PROVOKED) || (monster.habits().attack() > 0 && !state.is(id, Mark.PACIFIED));
        return willing && Wounds.worstBlow(monster) > 0;
    }

    /** A rival in the same room, if there is one. */
    public Optional<Monster> rivalBeside(GameState state, Monster monster) {
        Place room = locate(state, monster.id());
        for (Monster rival : world.rivalsOf(monster)) {
            if (state.showsIn(rival.id(), room)) {
                return Optional.of(rival);
            }
        }
        return Optional.empty();
    }

    /** Whether something that lures the monster lies in the room, or is there in the player's hand. */
    public boolean isLuredTo(GameState state, Monster monster, RoomId room) {
        for (ThingId bait : monster.habits().baits()) {
            if (state.showsIn(bait, room)
                    || (state.isInHand(bait) && state.here().equals(room))) {
                return true;
            }
        }
        return false;
    }

    /** The points for a monster, once it is killed or pacified. */
    public int pointsFor(GameState state, Monster monster) {
        if (!state.is(monster.id(), Mark.OVERCOME)) {
            return 0;
        }
        return state.holds(Condition.Status.KILLED.of(monster.id()))
                ? monster.reward().killed()
                : monster.reward().pacified();
    }
}
