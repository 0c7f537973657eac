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
    private final JTextArea messages = new JTextArea(3, 36);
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
        String shown = game.hiddenWord().orElse(game.pattern());
        word.setFont(new Font(Font.MONOSPACED, Font.BOLD, Math.min(32, 400 / shown.length())));
        word.setText(spaced(shown));
        count.setText("Guesses: " + game.misses().length() + " of " + game.missLimit() + "    Missed: "
                + spaced(game.misses()));
        for (JButton letter : letters) {
            letter.setEnabled(!game.isOver() && !(game.hits() + game.misses()).contains(letter.getText()));
        }
        messages.setText("");
        question.setVisible(false);
        frame.setVisible(true);
    }

    void showMessage(String message) {
        messages.append(message + "\n");
    }

    void offerAnotherGame() {
        question.setVisible(true);
    }

    void dispose() {
        frame.dispose();
    }

    private JPanel details() {
        messages.setEditable(false);
        messages.setFocusable(false);
        messages.setOpaque(false);
        messages.setLineWrap(true);
        messages.setWrapStyleWord(true);
        question.add(new JLabel("Play again?"));
        question.add(answer("Yes"));
        question.add(answer("No"));
        JPanel details = new JPanel(new GridLayout(0, 1));
        List.of(word, count, messages, question).forEach(details::add);
        return details;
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

    private static String spaced(String letters) {
        return String.join(" ", letters.split(""));
    }
}
