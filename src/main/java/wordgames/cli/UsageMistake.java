package wordgames.cli;

import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a mistake on the command line as one line that ends with the way on. */
final class UsageMistake {
    private UsageMistake() {}

    static String describe(ParameterException mistake) {
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        if (mistake instanceof UnmatchedArgumentException unmatched) {
            return unknown(unmatched) + "; see '" + command + " --help'.";
        }
        String what = String.valueOf(mistake.getMessage())
                .replaceFirst("^Error: ", "")
                .replaceFirst("is not an? (long|int)$", "is not a whole number in range")
                .replaceFirst("\\.$", "");
        return what + "; see '" + command + " --help'.";
    }

    /** Such an option would otherwise be accepted and ignored. */
    static ParameterException optionBeforeSubcommand(ParseResult parent) {
        String option = parent.matchedOptions().get(0).longestName();
        ParseResult child = parent.subcommand();
        return new ParameterException(
                child.commandSpec().commandLine(),
                "Options such as " + option + " go after '"
                        + child.commandSpec().name() + "'");
    }

    private static String unknown(UnmatchedArgumentException mistake) {
        boolean takesCommands = !mistake.getCommandLine().getSubcommands().isEmpty();
        String kind = mistake.isUnknownOption()
                ? "Unknown option"
                : takesCommands ? "Unknown command" : "Unexpected argument";
        List<String> near = mistake.getSuggestions();
        return kind + " '" + mistake.getUnmatched().get(0) + "'"
                + (near.isEmpty() ? "" : " (did you mean '" + near.get(0) + "'?)");
    }
}
