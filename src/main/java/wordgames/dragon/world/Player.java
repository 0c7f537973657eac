package wordgames.dragon.world;

/** The creature with id 0. */
public record Player(Traits traits, int strength) implements Creature {}
