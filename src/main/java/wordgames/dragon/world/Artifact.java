package wordgames.dragon.world;

import java.util.List;
import java.util.Optional;

/**
 * Something that can be carried.
 *
 * @param group the author's heading for it in the inventory, or empty
 */
public record Artifact(
        Traits traits,
        Kind kind,
        Optional<Lock> lock,
        Optional<Light> light,
        Optional<Clothing> clothing,
        String group,
        List<Start> starts)
        implements Moveable {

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

    /** How clothing starts. */
    public enum Clothing {
        WORN,
        UNWORN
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
