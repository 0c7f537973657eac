package wordgames.dragon.world;

/** Something alive, which can carry artifacts and be hurt. */
public sealed interface Creature extends Thing permits Player, Monster {
    /** Its strength at the start. */
    int strength();
}
