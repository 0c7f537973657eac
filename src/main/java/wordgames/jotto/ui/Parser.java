package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.command.Phrases;
import wordgames.command.Spelling;
import wordgames.command.Tokens;
import wordgames.jotto.Letters;
import wordgames.jotto.Marks;
import wordgames.jotto.Word;
import wordgames.jotto.ui.Command.Simple;

/** Turns any line into a {@link Command}. */
final class Parser {
    private static final Phrases<Simple> SKIP =
            Phrases.<Simple>builder().add(Simple.SKIP, "quit").build();
    private static final Phrases<Simple> PEEK =
            Phrases.<Simple>builder().add(Simple.PEEK, "#####").build();
    private static final Phrases<Simple> SLASHED = Phrases.<Simple>builder()
            .add(Simple.HELP, "/help")
            .add(Simple.HISTORY, "/history")
            .add(Simple.DEDUCE, "/deduce")
            .add(Simple.HINT, "/hint")
            .add(Simple.GIVE_UP, "/quit")
            .build();
    private static final Phrases<Pencil> MARKING = Phrases.<Pencil>builder()
            .add(Pencil.IN, "/in")
            .add(Pencil.OUT, "/out")
            .add(Pencil.CLEAR, "/clear")
            .build();

    private enum Pencil {
        IN,
        OUT,
        CLEAR
    }

    private Parser() {}

    static Command parse(String line) {
        Tokens tokens = Tokens.of(line);
        if (tokens.isEmpty()) {
            return Simple.NOTHING;
        }
        String typed = tokens.raw();
        if (typed.startsWith("/")) {
            return slashCommand(tokens);
        }
        String cut = Word.cut(typed);
        Optional<Simple> cheat = SKIP.whole(tokens).or(() -> PEEK.whole(Tokens.of(cut)));
        if (cheat.isPresent()) {
            return cheat.get();
        }
        Optional<String> objection = Word.objection(cut);
        return objection.isPresent()
                ? new Command.Refusal("Invalid guess \"" + typed + "\": " + objection.get() + ".")
                : new Command.Guess(new Word(cut));
    }

    private static Command slashCommand(Tokens tokens) {
        Optional<Phrases.Match<Simple>> simple = SLASHED.match(tokens);
        if (simple.isPresent()) {
            return simple.get().rest().isEmpty()
                    ? simple.get().meaning()
                    : new Command.Refusal("Type " + simple.get().phrase().raw() + " with nothing after it.");
        }
        return MARKING.match(tokens).map(Parser::marking).orElseGet(() -> unknown(tokens));
    }

    private static Command marking(Phrases.Match<Pencil> match) {
        String named = match.rest().raw().replaceAll("[\\s,]", "");
        if (named.isEmpty() && match.meaning() == Pencil.CLEAR) {
            return new Command.Mark(marks -> Marks.NONE);
        }
        if (named.isEmpty() || !Letters.arePlain(named)) {
            return new Command.Refusal(
                    "Name letters from A to Z, as in " + match.phrase().raw() + " abc.");
        }
        Letters letters = Letters.of(named);
        return new Command.Mark(marks -> switch (match.meaning()) {
            case IN -> marks.markIn(letters);
            case OUT -> marks.markOut(letters);
            case CLEAR -> marks.clear(letters);
        });
    }

    private static Command unknown(Tokens tokens) {
        List<String> names = Stream.concat(SLASHED.words().stream(), MARKING.words().stream())
                .filter(Letters::arePlain)
                .toList();
        List<String> near = tokens.size() > 1 ? Spelling.nearest(tokens.get(1).text(), names) : List.of();
        String wayOn = near.isEmpty() ? "Type /help for a list." : "Did you mean /" + near.get(0) + "?";
        return new Command.Refusal("Unknown command \"" + tokens.raw() + "\". " + wayOn);
    }
}
