package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** Line mode, where everything is said in words and nothing is taken back. */
record LineDisplay(Terminal terminal) implements Display {
    @Override
    public void title(List<Text> instructions) {
        terminal.print("JOTTO");
        page(instructions);
        terminal.print(Text.EMPTY);
    }

    @Override
    public void page(List<Text> lines) {
        lines.forEach(terminal::print);
    }

    @Override
    public void narrate(Text line) {
        terminal.print(line);
    }

    @Override
    public void tell(Text message) {
        terminal.print(message);
    }

    @Override
    public void conclude(Text result) {
        terminal.print(result);
    }

    @Override
    public Optional<String> ask(Scene scene, String prompt) {
        return terminal.readLine(prompt);
    }

    @Override
    public void linger(Scene scene, String prompt) {
        // Lines stay where they are.
    }

    @Override
    public void close() {
        // The terminal belongs to the caller.
    }
}
