package wordgames.cli;

import picocli.CommandLine.Command;

@Command(name = "hangman", description = "Guess a word letter by letter.")
final class HangmanCommand {}
