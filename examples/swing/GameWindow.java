import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import wordgames.hangman.spi.GameView;

/** The widgets. Everything here runs on Swing's event thread. */
final class GameWindow {
    private final JFrame frame = new JFrame("Hangman");
    private final GallowsPanel gallows = new GallowsPanel();
    private final JLabel word = new JLabel();
    private final JLabel count = new JLabel();
    private final JTextArea clue = paragraph();
    private final JTextArea messages = paragraph();
    private final JPanel help = new JPanel();
    private final JPanel question = new JPanel();
    private final List<JButton> letters = new ArrayList<>();
    private final Consumer<Optional<String>> input;

    GameWindow(Consumer<Optional<String>> input) {
        this.input = input;
        JPanel content = new JPanel(new BorderLayout(16, 16));
        content.setBorder(BorderFactory.createEmptyBorder(16, 16, 16, 16));
        content.add(gallows, BorderLayout.WEST);
        content.add(details(), BorderLayout.CENTER);
        content.add(keyboard(), BorderLayout.SOUTH);
        frame.setContentPane(content);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                input.accept(Optional.empty());
            }
        });
        frame.pack();
        frame.setLocationRelativeTo(null);
    }

    void showGame(GameView game) {
        gallows.showGame(game);
        String shown = game.writtenWord().orElse(game.writtenPattern());
        word.setFont(new Font(Font.MONOSPACED, Font.BOLD, Math.min(32, 400 / shown.length())));
        word.setText(spaced(shown));
        count.setText("Guesses: " + game.misses().length() + " of " + game.missLimit() + "    Missed: "
                + spaced(game.misses()));
        for (JButton letter : letters) {
            letter.setEnabled(!game.isOver() && !(game.hits() + game.misses()).contains(letter.getText()));
        }
        help.setVisible(!game.isOver());
        clue.setText(game.category().map(name -> "Category: " + name).orElse(""));
        messages.setText("");
        question.setVisible(false);
        frame.setVisible(true);
    }

    void showMessage(String message) {
        messages.append(message + "\n");
    }

    void showClue(String text) {
        clue.setText("Clue: " + text);
    }

    void offerAnotherGame() {
        question.setVisible(true);
    }

    void dispose() {
        frame.dispose();
    }

    private JPanel details() {
        help.add(command("Clue", "/clue"));
        help.add(command("Hint", "/hint"));
        question.add(new JLabel("Play again?"));
        question.add(answer("Yes"));
        question.add(answer("No"));
        JPanel buttons = new JPanel();
        List.of(help, question).forEach(buttons::add);
        JPanel details = new JPanel(new GridLayout(0, 1));
        List.of(word, count, clue, messages, buttons).forEach(details::add);
        return details;
    }

    private JButton command(String label, String move) {
        JButton button = new JButton(label);
        button.addActionListener(click -> input.accept(Optional.of(move)));
        return button;
    }

    private JButton answer(String label) {
        JButton button = new JButton(label);
        button.addActionListener(click -> {
            question.setVisible(false); // A second click would arrive as the next game's first move.
            input.accept(Optional.of(label));
        });
        return button;
    }

    private JPanel keyboard() {
        JPanel keyboard = new JPanel(new GridLayout(2, 0, 4, 4));
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            JButton button = new JButton(String.valueOf(letter));
            button.addActionListener(click -> input.accept(Optional.of(button.getText())));
            button.registerKeyboardAction(
                    press -> button.doClick(), KeyStroke.getKeyStroke(letter, 0), JComponent.WHEN_IN_FOCUSED_WINDOW);
            letters.add(button);
            keyboard.add(button);
        }
        return keyboard;
    }

    /** A text area rather than a label, which would take a clue that begins with {@code <html>} for markup. */
    private static JTextArea paragraph() {
        JTextArea paragraph = new JTextArea(3, 36);
        paragraph.setEditable(false);
        paragraph.setFocusable(false);
        paragraph.setOpaque(false);
        paragraph.setLineWrap(true);
        paragraph.setWrapStyleWord(true);
        return paragraph;
    }

    private static String spaced(String letters) {
        return String.join(" ", letters.split(""));
    }
}
