package wordgames.terminal;

import java.util.function.Consumer;

/** A line editor that draws nothing itself: it reports each change, and the screen paints it onto the board. */
final class BoardEditor extends Editor {
    private final Consumer<Typing> onChange;

    BoardEditor(Device device, Runnable repaint, Consumer<Typing> onChange) {
        super(device, repaint);
        unsetOpt(Option.AUTO_LIST); // A board has no room for a list of completions.
        this.onChange = onChange;
    }

    @Override
    protected void redisplay(boolean flush) {
        onChange.accept(new Typing(buf.upToCursor(), buf.substring(buf.cursor())));
    }

    @Override
    public boolean clearScreen() {
        handleSignal(org.jline.terminal.Terminal.Signal.WINCH);
        return true;
    }
}
