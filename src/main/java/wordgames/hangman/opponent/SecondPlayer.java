package wordgames.hangman.opponent;

import java.time.LocalDate;
import java.util.Optional;
import wordgames.terminal.Prompt;
import wordgames.terminal.Terminal;
import wordgames.words.Folding;
import wordgames.words.ListedWord;
import wordgames.words.WordRule;

/** A person at the same keyboard. Nothing that they type is shown, not even when it is refused. */
record SecondPlayer(Terminal terminal) implements Opponent {
    @Override
    public Optional<ListedWord> secret(Optional<LocalDate> day) {
        terminal.say("One player types a word or phrase while the other looks away. It will not be shown.");
        while (true) {
            Optional<String> typed = ask("Secret: ");
            Optional<String> objection = typed.flatMap(WordRule.PHRASES::objection);
            if (objection.isEmpty()) {
                return typed.flatMap(secret ->
                        ask("A clue, or just Enter: ").map(clue -> new ListedWord(Folding.spelling(secret), clue, "")));
            }
            terminal.say("That cannot be the secret: " + objection.get() + ".");
        }
    }

    private Optional<String> ask(String label) {
        return terminal.readLine(Prompt.of(label).forSecret());
    }
}
