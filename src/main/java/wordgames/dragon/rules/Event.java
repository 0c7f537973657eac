package wordgames.dragon.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.ThingId;

/**
 * Something that the player saw, heard or felt in a turn. A scene is the game as it stood at that moment, before the
 * monsters had moved.
 */
public sealed interface Event {
    /** Whether the player was threatened, struck, hurt or robbed, and so should stop to think. */
    default boolean harmsThePlayer() {
        return (this instanceof Blow blow && blow.victim().equals(ThingId.PLAYER))
                || (this instanceof StrengthChanged changed && changed.change() < 0)
                || this instanceof Warned
                || this instanceof Stole;
    }

    /** One of the game's own moves succeeded. Its tool is filled in if the rules chose it. */
    record Did(Move move, GameState scene) implements Event {}

    /** An obvious step was taken for the player, ahead of what they asked for. */
    record Implied(Move.Handle move) implements Event {}

    record Entered(GameState scene, boolean firstVisit) implements Event {}

    /** The room became light or dark around the player. */
    record LightChanged(GameState scene, boolean lit) implements Event {}

    /** Artifacts or portals came into sight in the room: spilt, revealed, or in something just opened. */
    record Uncovered(List<ThingId> things, GameState scene) implements Event {}

    /** The author's own words. */
    record Told(String text) implements Event {}

    /** The player was fed, healed or hurt, other than by a blow. */
    record StrengthChanged(int change, int strength) implements Event {}

    /** Negative if the player has undone a better deed with a worse. */
    record Scored(int points) implements Event {}

    /** The player got rid of artifacts that had no more use. */
    record Discarded(List<ThingId> artifacts) implements Event {}

    /** An action was left to chance, and failed. */
    record Fumbled() implements Event {}

    /** A monster announced a blow, in the author's words. */
    record Warned(ThingId monster, String warning) implements Event {}

    /**
     * A blow between any two creatures. Only the player's has a weapon, and has none for fists.
     *
     * @param words the author's for it, or empty
     */
    record Blow(ThingId attacker, ThingId victim, @Nullable ThingId weapon, int damage, int strengthLeft, String words)
            implements Event {}

    record Slain(ThingId monster, List<ThingId> dropped) implements Event {}

    /** A monster came into the player's room, perhaps at their heels. */
    record Arrived(ThingId monster, Exit by, Motive motive) implements Event {}

    record Left(ThingId monster, Exit by, Motive motive) implements Event {}

    enum Motive {
        WANDERING,
        PURSUING,
        LURED,
        FLEEING
    }

    record Stole(ThingId monster, ThingId artifact) implements Event {}

    /** Rivals are fighting in the next room. */
    record FightHeard(Direction direction) implements Event {}

    record Won(String closingWords) implements Event {}

    record Lost(String closingWords) implements Event {}

    record Died() implements Event {}
}
