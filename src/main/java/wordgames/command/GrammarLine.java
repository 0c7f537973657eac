package wordgames.command;

/**
 * One way to say something.
 *
 * @param written the pattern as the table has it
 * @param meaning what follows the arrow, for the game to interpret
 * @param help what the command does; empty if help should not list it
 */
public record GrammarLine(String written, Pattern pattern, String meaning, String help) {}
