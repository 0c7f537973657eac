package wordgames.launcher;

import java.util.List;
import wordgames.launcher.Entry.Menu;
import wordgames.launcher.Entry.Start;

/** What the launcher says and offers. */
final class Menus {
    static final String SUMMARY = """
            Usage: games COMMAND [OPTIONS]        (or: java -jar games.jar COMMAND ...)
              jotto [--file FILE]                  deduce a five-letter word
              hangman [--server HOST | --offline]  guess a word letter by letter
              dragon [--world NAME|FILE]           play a text adventure
              wordserver [--file FILE] [--port N]  serve words to Hangman
              wordlist check FILE                  check a word file
              stats                                show your results
            Every game takes --seed N (repeat a game) and --plain (plain lines).
            Add --help to any command for the rest.""";

    private static final Menu JOTTO = menu(
            "More Jotto",
            report("Word of the day", "jotto --daily"),
            game("Easy word", "jotto --level easy"),
            game("Normal word", "jotto --level normal"),
            game("Hard word", "jotto --level hard"),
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
            report("Word of the day", "hangman --daily"),
            game("Easy word", "hangman --level easy"),
            game("Normal word", "hangman --level normal"),
            game("Hard word", "hangman --level hard"),
            game("Evil opponent", "hangman --evil"),
            game("The computer guesses", "hangman reverse"),
            report("Try the solver on every word", "hangman solve"));

    private static final Menu DRAGON = menu(
            "More Dragon Adventure",
            report("Continue the long adventure", "dragon --continue --world dragon"),
            report("The cellar, a short adventure", "dragon --world cellar"),
            report("Continue the cellar", "dragon --continue --world cellar"));

    static final Menu MAIN = menu(
            "Word Games",
            game("Jotto", "jotto"),
            game("Hangman", "hangman --offline"),
            report("Dragon Adventure", "dragon"),
            JOTTO,
            HANGMAN,
            DRAGON,
            report("Your results", "stats"));

    private Menus() {}

    private static Menu menu(String label, Entry... entries) {
        return new Menu(label, List.of(entries));
    }

    private static Start game(String label, String commandLine) {
        return new Start(label, commandLine, false);
    }

    private static Start report(String label, String commandLine) {
        return new Start(label, commandLine, true);
    }
}
