package wordgames.terminal;

/** A game's picture of itself. It is drawn again, from another thread, whenever the window changes. */
@FunctionalInterface
public interface Board {
    /** What does not fit the window is cut off. */
    Frame draw(Size window);
}
