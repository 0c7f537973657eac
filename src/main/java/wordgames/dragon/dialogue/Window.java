package wordgames.dragon.dialogue;

/** What a drawing has to fit. */
public record Window(int width, boolean unicode) {
    public static final Window PLAIN = new Window(80, false);
}
