package wordgames.jotto.ui;

import java.util.List;
import java.util.stream.Collectors;
import wordgames.jotto.ui.Scene.Panel;
import wordgames.terminal.Text;

/** The title pages and the help. The cheats are left out of them on purpose. */
final class Instructions {
    static final List<Text> SOLO = Text.lines("""
            Find my secret word in 20 turns. Each guess earns a hint: how many of
            its letters are in my word, wherever they stand.

            If my word were HOUSE, the guess SHIRT would get hint 2, for S and H.

            A word has five different letters and does not end in S.
            Type /help for the notepad and the other commands.
            """);

    static final List<Text> REVERSE = Text.lines("""
            Think of a word of five different letters that does not end in S.
            I guess, and you tell me how many of my letters are in your word,
            wherever they stand.

            If your word were HOUSE, my guess SHIRT would get hint 2.
            """);

    static final List<Text> DUEL = Text.lines("""
            We each think of a word of five different letters that does not end
            in S, and guess turn about. A hint says how many letters of a guess
            are in the other's word, wherever they stand.

            The first to find the other's word wins. Have yours ready: you begin.
            Type /help for the notepad and the other commands.
            """);

    static final String HINTING =
            "Answer 0 to 5: how many letters of my guess are in your word. /undo takes back a hint, and /quit gives up.";

    static final Panel GUESSING_PANEL = new Panel("Commands", Text.lines("""
             /in abc   [A]
             /out abc   a
             /clear
             /deduce

             /hint
             /help
             /quit     give up
             Ctrl-C    leave
            """));

    static final Panel HINTING_PANEL = new Panel("Your part", Text.lines("""
             Count the letters
             of my guess that
             are in your word.
             Answer 0 to 5.

             /undo
             /quit
            """));

    private static final int USAGE_WIDTH = 20;

    private Instructions() {}

    static List<Text> help() {
        String commands = Parser.TABLE.help().stream()
                .map(line -> Text.of("  " + line.usage()).alignedLeft(USAGE_WIDTH) + line.help() + "\n")
                .collect(Collectors.joining());
        return Text.lines("""
                Guess a word of five different letters that does not end in S. The hint
                counts its letters that are in the secret word, wherever they stand.

                """ + commands + "\nNone of these costs a turn.");
    }
}
