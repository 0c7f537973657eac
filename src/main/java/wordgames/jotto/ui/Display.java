package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** The two faces of the game, so that each way of playing is written once for both. */
sealed interface Display extends AutoCloseable permits LineDisplay, BoardDisplay {
    static Display on(Terminal terminal) {
        return terminal.isFull() ? new BoardDisplay(terminal) : new LineDisplay(terminal);
    }

    Terminal terminal();

    /** Shows the game's name above these instructions. */
    void title(List<Text> instructions);

    /** Shows a page, which stands in place of the board until the next line is entered. */
    void page(List<Text> lines);

    /** Puts into words something that the board shows by itself. */
    void narrate(Text line);

    void tell(Text message);

    /** Tells a result, which stays readable after the program ends. */
    void conclude(Text result);

    /** The player's next line; empty at the end of input. */
    Optional<String> ask(Scene scene, String prompt);

    /** Lets the player look at a scene before something else takes its place. */
    void linger(Scene scene, String prompt);

    @Override
    void close();
}
