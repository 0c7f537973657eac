package wordgames.launcher;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import wordgames.launcher.Entry.Menu;
import wordgames.launcher.Entry.Start;
import wordgames.storage.KeptGame;
import wordgames.words.BuiltInWords;

/** What the launcher says and offers. */
final class Menus {
    static final String SUMMARY = """
            Usage: games COMMAND [OPTIONS]        (or: java -jar games.jar COMMAND ...)
              jotto [--file FILE]                  deduce a five-letter word
              hangman [--server HOST | --offline]  guess a word letter by letter
              dragon [--world NAME|FILE]           play a text adventure
              wordserver [--file FILE] [--port N]  serve words to Hangman
              wordlist check FILE                  check a word file
              kept | stats                         show unfinished games | results
            Every game takes --continue, --seed N (repeat a game) and --plain (lines).
            Add --help to any command for the rest.""";

    static final String TITLE = "Word Games";

    private static final Menu JOTTO = menu(
            "More Jotto",
            game("Easy word", "jotto --level easy"),
            game("Normal word", "jotto --level normal"),
            game("Hard word", "jotto --level hard"),
            game("Strict: each guess must fit the hints", "jotto --strict"),
            game("With a coach", "jotto --coach"),
            game("The computer guesses", "jotto reverse"),
            menu(
                    "Duel with the computer",
                    game("Easy opponent", "jotto duel --opponent easy"),
                    game("Normal opponent", "jotto duel --opponent normal"),
                    game("Hard opponent", "jotto duel --opponent hard")),
            report("Try the solver on every word", "jotto solve"));

    private static final Menu HANGMAN = menu(
            "More Hangman",
            game("Easy word", "hangman --level easy"),
            game("Normal word", "hangman --level normal"),
            game("Hard word", "hangman --level hard"),
            new Menu(
                    "Choose a category",
                    BuiltInWords.CATEGORIES.stream()
                            .<Entry>map(name -> game(
                                    Character.toUpperCase(name.charAt(0)) + name.substring(1),
                                    "hangman --category " + name))
                            .toList()),
            game("Two players", "hangman --two-players"),
            game("Evil opponent", "hangman --evil"),
            game("The computer guesses", "hangman reverse"),
            report("Try the solver on every word", "hangman solve"));

    private static final List<Entry> STANDING = List.of(
            game("Jotto", "jotto"),
            game("Hangman", "hangman --offline"),
            report("Dragon Adventure", "dragon"),
            JOTTO,
            HANGMAN,
            report("The cellar, a short adventure", "dragon --world cellar"),
            report("Your results", "stats"));

    private Menus() {}

    /** The game last left comes first, where Enter takes it up. It has a letter, so that the digits never move. */
    static Menu main(Overview overview) {
        List<Entry> entries = new ArrayList<>(STANDING);
        overview.dailies().forEach(daily -> entries.add(daily(daily)));
        if (overview.kept().isEmpty()) {
            return new Menu(TITLE, entries);
        }
        KeptGame last = overview.kept().get(0);
        entries.add(0, resume("Continue " + KeptGameText.what(last), last));
        entries.add(kept("Unfinished games (" + overview.kept().size() + ")", overview.kept(), overview.now()));
        return new Menu(TITLE, entries, "c" + Menu.DIGITS + "u");
    }

    private static Start daily(Overview.Daily daily) {
        String status = switch (daily.status()) {
            case NEW -> "new";
            case IN_PROGRESS -> "in progress";
            case DONE -> "done";
        };
        return report(
                "Today's " + daily.game().title() + ": " + status + ", streak " + daily.streak(),
                daily.game().id() + " --daily");
    }

    /** The last digit leads to the games for which there are no more digits. */
    private static Menu kept(String label, List<KeptGame> games, ZonedDateTime now) {
        int shown = games.size() <= Menu.DIGITS.length() ? games.size() : Menu.DIGITS.length() - 1;
        List<Entry> entries = new ArrayList<>();
        games.subList(0, shown).forEach(game -> entries.add(resumeOrDiscard(game, now)));
        if (shown < games.size()) {
            entries.add(kept("Older games", games.subList(shown, games.size()), now));
        }
        return new Menu(label, entries);
    }

    /** Discarding has a letter, so that a digit pressed twice cannot do it. */
    private static Menu resumeOrDiscard(KeptGame game, ZonedDateTime now) {
        Start discard = new Start("Discard it for good", List.of("kept", "--discard", game.id()), true);
        return new Menu(
                KeptGameText.when(game, now) + "  " + KeptGameText.what(game),
                List.of(resume("Resume it", game), discard),
                "1d");
    }

    private static Start resume(String label, KeptGame game) {
        return new Start(label, KeptGameText.resuming(game), true);
    }

    private static Menu menu(String label, Entry... entries) {
        return new Menu(label, List.of(entries));
    }

    private static Start game(String label, String commandLine) {
        return new Start(label, List.of(commandLine.split(" ")), false);
    }

    private static Start report(String label, String commandLine) {
        return new Start(label, List.of(commandLine.split(" ")), true);
    }
}
