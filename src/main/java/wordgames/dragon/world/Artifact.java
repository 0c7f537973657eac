package wordgames.dragon.world;

import java.util.List;
import java.util.Optional;

/**
 * Something that can be carried.
 *
 * @param places where it may start
 */
public record Artifact(Traits traits, Kind kind, Optional<Lock> lock, Optional<Light> light, List<Place> places)
        implements Thing {

    /** The artifact's class. */
    public sealed interface Kind {}

    public record Weapon(int strength) implements Kind {}

    public record Food(int strength) implements Kind {}

    public record Treasure(int points) implements Kind {}

    public record Tool() implements Kind {}

    public record Plain() implements Kind {}

    /** How a light starts. */
    public enum Light {
        LIT,
        UNLIT
    }

    /** What a blow with it takes from a monster. */
    public int force() {
        return kind instanceof Weapon weapon ? weapon.strength() : 0;
    }

    /** What eating it adds to the player's strength. */
    public int nourishment() {
        return kind instanceof Food food ? food.strength() : 0;
    }

    public int points() {
        return kind instanceof Treasure treasure ? treasure.points() : 0;
    }
}
