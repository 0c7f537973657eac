package wordgames.hangman.ui;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wordgames.command.CommandTable;
import wordgames.command.CommandTable.Misused;
import wordgames.command.CommandTable.Reading;
import wordgames.command.CommandTable.Understood;
import wordgames.command.CommandTable.Unknown;
import wordgames.command.Tokens;
import wordgames.words.Folding;
import wordgames.words.WordRule;

/**
 * What one input leads to. Every interface's input is judged here, so that all play the same game.
 *
 * @param counts false if the round is as it was
 */
record Turn(Round round, boolean counts, List<String> messages) {
    enum Command {
        CLUE,
        HINT,
        WORD,
        HELP,
        LEAVE
    }

    static final CommandTable<Command> COMMANDS = new CommandTable<>(Command.class, """
            /clue        -> clue : Say what the word means
            /hint        -> hint : Show a letter
            /word <text> -> word : Try the whole word, or miss
            /help        -> help : List these commands
            /quit|/exit  -> leave
            """);

    private static final String INVALID = "Invalid move";

    /** The specification allows no command that ends a game midway. */
    private static final String HOW_TO_LEAVE = "Ctrl-C leaves, and keeps the game for later.";

    static Turn of(String input, Round round) {
        // Judged as typed, since the Kelvin sign, for one, has a plain letter as its lower case.
        String typed = Tokens.of(input).raw();
        if (typed.matches("[A-Za-z]")) {
            return letter(Character.toLowerCase(typed.charAt(0)), round);
        } else if (!typed.startsWith("/")) {
            return saying(round, INVALID);
        }
        Reading<Command> reading = COMMANDS.read(typed);
        if (reading instanceof Understood<Command> command) {
            return switch (command.meaning()) {
                case CLUE -> clue(round);
                case HINT -> hint(round);
                case WORD -> word(command.arguments().get(0), round);
                case HELP ->
                    saying(
                            round,
                            Stream.concat(help().stream(), Stream.of(HOW_TO_LEAVE))
                                    .toArray(String[]::new));
                case LEAVE -> saying(round, INVALID, HOW_TO_LEAVE);
            };
        } else if (reading instanceof Misused<Command> misused) {
            return saying(round, INVALID, "Write it as " + misused.usage() + ".");
        }
        return saying(
                round,
                INVALID,
                ((Unknown<Command>) reading)
                        .nearest()
                        .map(name -> "Did you mean " + name + "?")
                        .orElse("/help lists the commands."));
    }

    static List<String> help() {
        return COMMANDS.help().stream()
                .map(line -> String.format(Locale.ROOT, "%-11s %s", line.usage(), line.help()))
                .toList();
    }

    private static Turn letter(char letter, Round round) {
        return round.board().hasTried(letter)
                ? repeated(String.valueOf(letter), round)
                : moved(round.after(round.game().guess(letter)));
    }

    private static Turn word(String typed, Round round) {
        if (WordRule.PHRASES.objection(typed).isPresent()) {
            return saying(round, INVALID);
        }
        String spelling = Folding.spelling(typed);
        String letters = Folding.letters(spelling);
        if (round.game().wrongWords().contains(letters)) {
            return repeated(spelling, round);
        }
        Round next = round.after(round.game().guessWord(letters));
        return next.board().isWon() ? moved(next) : moved(next, "It is not " + Snapshot.capitals(spelling) + ".");
    }

    private static Turn hint(Round round) {
        Round next = round.withHint();
        if (next.board().isWon()) {
            return saying(round, "Only one letter is left, and that one is yours to find.");
        }
        String tried = next.board().tried();
        return moved(next, "Hint: it has the letter " + Snapshot.capitals(tried.substring(tried.length() - 1)) + ".");
    }

    private static Turn clue(Round round) {
        if (!round.isSettled()) {
            return saying(round, "I have not chosen a word, so there is no clue. /hint shows a letter.");
        }
        return round.clue().isPresent()
                ? moved(round.withClue())
                : saying(round, "This word has no clue. /hint shows a letter.");
    }

    private static Turn repeated(String guess, Round round) {
        return saying(round, "You have already guessed " + Snapshot.capitals(guess) + ".");
    }

    private static Turn saying(Round round, String... messages) {
        return new Turn(round, false, List.of(messages));
    }

    private static Turn moved(Round next, String... messages) {
        return new Turn(next, true, List.of(messages));
    }
}
