package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import wordgames.Failure;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.planner.DeadEnd;
import wordgames.dragon.planner.DeadEndSearch;
import wordgames.dragon.rules.Rules;

/** Puts into words what a search for dead ends found, and how far it looked. */
record DeadEndReport(Rules rules, DeadEndSearch.Result result, int games, long budget) {
    List<Finding> warnings() {
        Walkthrough walkthrough = new Walkthrough(rules);
        List<Finding> warnings = new ArrayList<>();
        for (DeadEnd deadEnd : result.deadEnds()) {
            if (!deadEnd.isMeant()) {
                warnings.add(Finding.warning("Dead end in seed "
                        + deadEnd.moves().get(0).state().pace().seed()
                        + deadEnd.cause()
                                .map(cause -> " (" + Causes.of(cause, rules.world()) + ")")
                                .orElse("")
                        + commands(deadEnd, walkthrough)));
            }
        }
        if (result.someUnreached()) {
            warnings.add(Finding.warning("Dead end that takes worse luck than these seeds gave, or a list such as"
                    + " \"drop all\"; no plain commands were found that lead into it."));
        }
        return warnings.stream().distinct().toList();
    }

    private static String commands(DeadEnd deadEnd, Walkthrough walkthrough) {
        try {
            return ", after: " + String.join(". ", walkthrough.linesOf(deadEnd.moves())) + ".";
        } catch (Failure unsayable) {
            return ", by a way that cannot be typed. " + unsayable.getMessage();
        }
    }

    String account() {
        long meant = result.deadEnds().stream().filter(DeadEnd::isMeant).count();
        long others = result.deadEnds().size() - meant + (result.someUnreached() ? 1 : 0);
        int whole = result.gamesSeenWhole();
        String marked = meant == 0 ? "" : " besides " + meant + " marked as meant";
        String found = others > 0
                ? "Found " + English.count((int) others, "dead end") + marked
                : whole > 0 && meant == 0 ? "No dead ends" : "Found no dead end" + marked;
        String spent = "the budget of " + number(budget) + " turns";
        if (whole == 0) {
            return found + " in " + number(result.states())
                    + " states near the start and in detours from a winning game." + " There are more states than "
                    + spent + " covers, so there may be others; --budget raises it.";
        }
        return found + " in " + English.count(whole, "game") + ": every state was seen, " + number(result.states())
                + " in all." + (whole == games ? "" : " The other " + (games - whole) + " lay beyond " + spent + ".");
    }

    private static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
