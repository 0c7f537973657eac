package wordgames.cli;

import picocli.CommandLine.Command;

@Command(name = "jotto", description = "Find a five-letter word from the letters that your guesses share with it.")
final class JottoCommand {}
