package wordgames.dragon.world;

/** A thing's internal number, which players and saves never see. */
public record ThingId(int number) implements Place {
    public static final ThingId PLAYER = new ThingId(0);
}
