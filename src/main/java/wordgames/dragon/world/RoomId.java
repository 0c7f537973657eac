package wordgames.dragon.world;

/** A room's internal number, which players and saves never see. */
public record RoomId(int number) implements Place {
    public static final RoomId FIRST = new RoomId(0);

    /** In an effect, whichever room the player is in when it happens. */
    public static final RoomId HERE = new RoomId(-1);
}
