package wordgames.dragon.world;

/** Names a text that a game has to remember, so that a save holds the name and an author may still mend the words. */
public record TextId(String key) {
    /** Names the empty text. */
    public static final TextId NONE = new TextId("none");
}
