package wordgames.dragon.world;

/**
 * A blow that a monster announces a turn ahead.
 *
 * @param script when the monster may choose it, and what is told and done when it lands
 */
public record Blow(String name, Text warning, int damage, Script script) {}
