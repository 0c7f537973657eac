package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import wordgames.dragon.authoring.Finding.Severity;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.planner.DeadEndSearch;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.Budget;
import wordgames.dragon.state.GameState;
import wordgames.terminal.Style;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** Checks a world aloud: what an inspection finds, how its games went, its dead ends, and a line that sums up. */
public final class CheckReport {
    private static final int GAMES_SEARCHED = 20;
    private static final int STEPS_OF_THE_BAR = 100;

    private final Terminal terminal;
    private final Rules rules;
    private final List<Finding> told = new ArrayList<>();
    private int played;
    private long searched;

    public CheckReport(Terminal terminal, Rules rules) {
        this.terminal = terminal;
        this.rules = rules;
    }

    /** Tells only what can be told without playing, and says whether that is free of errors. */
    public boolean printQuickly() {
        inspect();
        return sumUp("Played no game");
    }

    /**
     * Says whether the world passed: it has no error, and its games were won.
     *
     * @param budget how many turns the search for dead ends may play
     */
    public boolean print(int seeds, long budget, Optional<AuthorsWalkthrough> walkthrough) {
        inspect();
        boolean isProved = walkthrough.map(this::follow).orElse(false);
        List<String> authorsLines = walkthrough.map(AuthorsWalkthrough::lines).orElse(List.of());
        List<Playtest.Loss> losses =
                play(seeds, new Playtest(rules, Math.max(budget, Playtest.defaultBudget(rules.world()))), authorsLines);
        Set<String> causes = new HashSet<>();
        for (Playtest.Loss loss : losses) {
            if (causes.add(loss.kind())) {
                tell(new Finding(isProved && loss.isUndecided() ? Severity.WARNING : Severity.ERROR, loss.sentence()));
            }
        }
        Set<Long> lost = losses.stream().map(Playtest.Loss::seed).collect(Collectors.toSet());
        List<GameState> won = LongStream.rangeClosed(1, seeds)
                .filter(seed -> !lost.contains(seed))
                .limit(GAMES_SEARCHED)
                .mapToObj(rules::newGame)
                .toList();
        if (!won.isEmpty() && budget > 0) {
            searchForDeadEnds(won, budget);
        }
        return sumUp("Won " + (seeds - losses.size()) + " of " + English.count(seeds, "game"));
    }

    private void inspect() {
        terminal.progress("Inspecting", 0, 1);
        Inspection.of(rules).forEach(this::tell);
    }

    private boolean follow(AuthorsWalkthrough walkthrough) {
        Optional<Finding> failure = walkthrough.failure(rules);
        failure.ifPresentOrElse(
                this::tell, () -> terminal.say(walkthrough.file() + " wins seed " + walkthrough.seed() + "."));
        return failure.isEmpty();
    }

    /** Plays the seeds from 1 up, on every core. */
    private List<Playtest.Loss> play(int seeds, Playtest playtest, List<String> authorsLines) {
        terminal.progress("Playing", 0, seeds);
        return LongStream.rangeClosed(1, seeds)
                .parallel()
                .mapToObj(seed -> {
                    Playtest.Attempt attempt = playtest.play(seed, authorsLines);
                    countGame(seeds);
                    return attempt;
                })
                .filter(Playtest.Loss.class::isInstance)
                .map(Playtest.Loss.class::cast)
                .toList();
    }

    private synchronized void countGame(int seeds) {
        terminal.progress("Playing", ++played, seeds);
    }

    private void searchForDeadEnds(List<GameState> games, long turns) {
        long step = turns / STEPS_OF_THE_BAR + 1;
        Budget budget = new Budget(turns, spent -> {
            if (searched == 0 || (searched + spent) / step > searched / step) {
                terminal.progress(
                        "Looking for dead ends",
                        (int) Math.min(searched / step, STEPS_OF_THE_BAR - 1),
                        STEPS_OF_THE_BAR);
            }
            searched += spent;
        });
        DeadEndReport report =
                new DeadEndReport(rules, new DeadEndSearch(rules, budget).search(games), games.size(), turns);
        report.warnings().forEach(this::tell);
        terminal.say(report.account());
    }

    private void tell(Finding finding) {
        told.add(finding);
        terminal.say(label(finding.severity()).then(finding.sentence()));
    }

    private boolean sumUp(String games) {
        int errors = number(Severity.ERROR);
        terminal.say(Text.of(
                errors == 0 ? Style.GOOD : Style.BAD,
                games + "; " + English.count(errors, "error") + ", "
                        + English.count(number(Severity.WARNING), "warning") + ", "
                        + English.count(number(Severity.ADVICE), "piece") + " of advice."));
        return errors == 0;
    }

    private static Text label(Severity severity) {
        return switch (severity) {
            case ERROR -> Text.of(Style.BAD, "Error: ");
            case WARNING -> Text.of(Style.NOTICE, "Warning: ");
            case ADVICE -> Text.of(Style.FAINT, "Advice: ");
        };
    }

    private int number(Severity severity) {
        return (int)
                told.stream().filter(finding -> finding.severity() == severity).count();
    }
}
