package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgames.terminal.Board;
import wordgames.terminal.Prompt;
import wordgames.terminal.Screen;
import wordgames.terminal.Style;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** The full screen. It gathers what is said between two prompts and shows it with the second. */
final class BoardDisplay implements Display {
    private final Terminal terminal;
    private final Screen screen;
    private final BoardDrawing drawing;
    private final List<Text> page = new ArrayList<>();
    private final List<Text> messages = new ArrayList<>();

    /** Whether the page is the title, which gets the logo where there is room. */
    private boolean titled;

    BoardDisplay(Terminal terminal) {
        this.terminal = terminal;
        this.screen = terminal.openScreen(CompactLayout.MINIMUM);
        this.drawing = new BoardDrawing(terminal.hasUnicode() ? Glyphs.UNICODE : Glyphs.ASCII);
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    @Override
    public void title(List<Text> instructions) {
        page(instructions);
        titled = true;
    }

    @Override
    public void page(List<Text> lines) {
        page.addAll(lines);
    }

    @Override
    public void narrate(Text line) {
        // The next scene shows it.
    }

    @Override
    public void tell(Text message) {
        messages.add(message);
    }

    @Override
    public void conclude(Text result) {
        tell(result);
        terminal.print(result);
    }

    @Override
    public Optional<String> ask(Scene scene, String prompt) {
        return screen.readLine(
                nextPicture(scene, Text.of(Style.STRONG, prompt)), Prompt.of("").withCompletions(Parser::completions));
    }

    @Override
    public void linger(Scene scene, String prompt) {
        ask(scene, prompt);
    }

    private Board nextPicture(Scene scene, Text prompt) {
        List<Text> body = page.isEmpty()
                ? drawing.board(scene)
                : (titled ? drawing.title(page) : page)
                        .stream().map(line -> Text.of(" ").then(line)).toList();
        Board full =
                new ScreenLayout(drawing.header(scene), scene.sheet().secret(), body, List.copyOf(messages), prompt);
        Board compact = new CompactLayout(scene, List.copyOf(page), List.copyOf(messages), prompt);
        page.clear();
        messages.clear();
        titled = false;
        return window -> (ScreenLayout.fits(window) ? full : compact).draw(window);
    }

    @Override
    public void close() {
        screen.close();
    }
}
