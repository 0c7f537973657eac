package wordgames.dragon.authoring;

import static wordgames.dragon.dialogue.narration.English.count;

import java.util.List;
import wordgames.dragon.authoring.Finding.Severity;
import wordgames.dragon.rules.Rules;
import wordgames.terminal.Style;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** Checks a world aloud: what an inspection finds, then how its games went, then a line that sums up. */
public final class CheckReport {
    private final Terminal terminal;
    private final int seeds;
    private int played;

    public CheckReport(Terminal terminal, int seeds) {
        this.terminal = terminal;
        this.seeds = seeds;
    }

    /** Whether the world passed: it has no error, and every game was won. */
    public boolean print(Rules rules) {
        terminal.progress("Inspecting", 0, seeds);
        List<Finding> findings = Inspection.of(rules);
        findings.forEach(finding -> terminal.say(label(finding.severity()).then(finding.sentence())));
        terminal.progress("Playing", 0, seeds);
        Playtest.Result result = new Playtest(rules).play(seeds, this::advance);
        result.losses().forEach(loss -> terminal.say(label(Severity.ERROR).then(loss.sentence())));

        int errors = number(findings, Severity.ERROR) + result.losses().size();
        terminal.say(Text.of(
                errors == 0 ? Style.GOOD : Style.BAD,
                "Won " + result.won() + " of " + count(seeds, "game") + "; " + count(errors, "error") + ", "
                        + count(number(findings, Severity.WARNING), "warning") + ", "
                        + count(number(findings, Severity.ADVICE), "piece") + " of advice."));
        return errors == 0;
    }

    private synchronized void advance() {
        terminal.progress("Playing", ++played, seeds);
    }

    private static Text label(Severity severity) {
        return switch (severity) {
            case ERROR -> Text.of(Style.BAD, "Error: ");
            case WARNING -> Text.of(Style.NOTICE, "Warning: ");
            case ADVICE -> Text.of(Style.FAINT, "Advice: ");
        };
    }

    private static int number(List<Finding> findings, Severity severity) {
        return (int) findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }
}
