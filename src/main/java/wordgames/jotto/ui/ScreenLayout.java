package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgames.jotto.Word;
import wordgames.terminal.Board;
import wordgames.terminal.Frame;
import wordgames.terminal.Size;
import wordgames.terminal.Text;

/** Places the parts of the screen in a window: the header, the board or a page, the messages and the prompt. */
record ScreenLayout(Text header, Optional<Word> secret, List<Text> body, List<Text> messages, Text prompt)
        implements Board {
    static final Size SIZE = new Size(80, 24);

    /** The prompt keeps to this row unless a long page or many messages push it down. */
    private static final int PROMPT_ROW = 21;

    /** An echoed guess can be thousands of characters long. */
    private static final int ROWS_A_MESSAGE = 3;

    static boolean fits(Size window) {
        return window.columns() >= SIZE.columns() && window.rows() >= SIZE.rows();
    }

    @Override
    public Frame draw(Size window) {
        List<Text> said = wrappedMessages();
        List<Text> rows = new ArrayList<>(body);
        if (rows.size() + said.size() < PROMPT_ROW) {
            rows.add(0, Text.EMPTY);
        }
        while (1 + rows.size() + said.size() < PROMPT_ROW) {
            rows.add(Text.EMPTY);
        }
        rows.addAll(said);
        rows.add(Text.of(" ").then(prompt));

        Text margin = Text.EMPTY.alignedLeft((window.columns() - SIZE.columns()) / 2);
        List<Text> placed = new ArrayList<>(List.of(withSecret(margin.then(header), window.columns())));
        rows.stream().skip(Math.max(0, 1 + rows.size() - window.rows())).forEach(row -> placed.add(margin.then(row)));
        return new Frame(placed, placed.size() - 1);
    }

    private Text withSecret(Text left, int columns) {
        return secret.map(word -> left.then(Wording.secret(word).alignedRight(columns - left.width())))
                .orElse(left);
    }

    private List<Text> wrappedMessages() {
        List<Text> rows = new ArrayList<>();
        for (Text message : messages) {
            List<Text> lines = new ArrayList<>(Text.of(" ").then(message).wrapped(SIZE.columns()));
            if (lines.size() > ROWS_A_MESSAGE) {
                // The start says what was refused and the end says why.
                lines.subList(1, lines.size() - ROWS_A_MESSAGE + 1).clear();
            }
            rows.addAll(lines);
        }
        return rows;
    }
}
