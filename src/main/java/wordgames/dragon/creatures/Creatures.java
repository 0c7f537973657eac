package wordgames.dragon.creatures;

import java.util.Optional;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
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

    public GameState pacify(GameState state, ThingId monster) {
        return state.change(
                monster,
                now -> now.marked(Mark.PROVOKED, false)
                        .marked(Mark.PACIFIED, true)
                        .marked(Mark.OVERCOME, true));
    }

    public boolean isWounded(GameState state, ThingId monster) {
        return state.of(monster).strength() < world.monster(monster).strength();
    }

    /** Whether the monster may strike the player if they meet. */
    public boolean isDangerous(GameState state, ThingId id) {
        Monster monster = world.monster(id);
        boolean willing =
                state.is(id, Mark.PROVOKED) || (monster.habits().attack() > 0 && !state.is(id, Mark.PACIFIED));
        return willing && monster.damage() > 0;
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

    /** How many blows of some force it takes to kill a creature as it now stands. */
    public static int blowsToKill(GameState state, ThingId creature, int force) {
        return force == 0 ? Integer.MAX_VALUE : (state.of(creature).strength() + force - 1) / force;
    }

    /** The most strength that killing a monster can cost: it strikes first, and misses nothing. */
    public long worstWounds(GameState state, ThingId monster, int force) {
        return (long) blowsToKill(state, monster, force)
                * world.monster(monster).damage();
    }

    /** The points for every monster that was killed or pacified. */
    public int monsterPoints(GameState state) {
        int points = 0;
        for (Monster monster : world.monsters()) {
            points += state.is(monster.id(), Mark.OVERCOME) ? monster.points() : 0;
        }
        return points;
    }
}
