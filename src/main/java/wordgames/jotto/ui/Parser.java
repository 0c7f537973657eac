package wordgames.jotto.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wordgames.command.CommandTable;
import wordgames.command.Tokens;
import wordgames.jotto.Letters;
import wordgames.jotto.Word;
import wordgames.jotto.ui.Command.Simple;

/** Turns any line into a {@link Command}. */
final class Parser {
    static final CommandTable<Slash> TABLE = new CommandTable<>(Slash.class, """
            /in <letters>      -> mark-in  : mark letters as in the word
            /out <letters>     -> mark-out : mark letters as not in the word
            /clear [<letters>] -> clear    : rub out your marks, or only some
            /deduce            -> deduce   : mark whatever the hints prove; again to stop
            /hint              -> hint     : count the words still possible, and suggest a guess
            /history           -> history  : list the guesses so far
            /undo              -> undo     : take back the last hint that you gave me
            /coach             -> coach    : after the game, review your guesses
            /help              -> help     : show this page
            /quit              -> give-up  : give up and see the word
            """);

    /** The cheats, which are typed as guesses. */
    private static final String SKIP = "quit";

    private static final String PEEK = "#####";

    enum Slash {
        MARK_IN,
        MARK_OUT,
        CLEAR,
        DEDUCE,
        HINT,
        HISTORY,
        UNDO,
        COACH,
        HELP,
        GIVE_UP
    }

    private Parser() {}

    static List<String> completions(String before) {
        return TABLE.completions(before);
    }

    static Command parse(String line) {
        String typed = Tokens.of(line).raw();
        String cut = Word.cut(typed);
        if (typed.isEmpty()) {
            return Simple.NOTHING;
        } else if (typed.startsWith("/")) {
            return slashCommand(typed);
        } else if (typed.toLowerCase(Locale.ROOT).equals(SKIP)) {
            return Simple.SKIP;
        } else if (cut.equals(PEEK)) {
            return Simple.PEEK;
        }
        Optional<String> objection = Word.objection(cut);
        return objection.isPresent()
                ? new Command.Refusal(Wording.invalid(typed, objection.get()))
                : new Command.Guess(new Word(cut));
    }

    private static Command slashCommand(String typed) {
        CommandTable.Reading<Slash> reading = TABLE.read(typed);
        if (reading instanceof CommandTable.Understood<Slash> command) {
            return meaning(command.meaning(), Letters.of(String.join("", command.arguments())));
        } else if (reading instanceof CommandTable.Misused<Slash> misused) {
            return new Command.Refusal("Type it as " + misused.usage() + ".");
        }
        String wayOn = ((CommandTable.Unknown<Slash>) reading)
                .nearest()
                .map(name -> "Did you mean " + name + "?")
                .orElse("Type /help for a list.");
        return new Command.Refusal("Unknown command \"" + typed + "\". " + wayOn);
    }

    private static Command meaning(Slash command, Letters letters) {
        return switch (command) {
            case MARK_IN -> new Command.Mark(marks -> marks.markIn(letters));
            case MARK_OUT -> new Command.Mark(marks -> marks.markOut(letters));
            case CLEAR -> new Command.Mark(marks -> marks.clear(letters.isEmpty() ? Letters.ALL : letters));
            case DEDUCE -> Simple.DEDUCE;
            case HINT -> Simple.HINT;
            case HISTORY -> Simple.HISTORY;
            case UNDO -> Simple.UNDO;
            case COACH -> Simple.COACH;
            case HELP -> Simple.HELP;
            case GIVE_UP -> Simple.GIVE_UP;
        };
    }
}
