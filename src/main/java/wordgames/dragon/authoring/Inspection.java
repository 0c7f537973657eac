package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wordgames.dragon.dialogue.parser.UnreachableWords;
import wordgames.dragon.rules.Rules;

/** All that can be told of a world without playing it. The time that it takes grows in step with the world. */
final class Inspection {
    private Inspection() {}

    /** The gravest come last, where they stay in view. */
    static List<Finding> of(Rules rules) {
        List<Finding> findings = new ArrayList<>(UnreachableParts.findings(rules));
        findings.addAll(DeadScripts.findings(rules.world()));
        UnreachableWords.in(rules).stream().map(Finding::warning).forEach(findings::add);
        findings.addAll(new UnexaminableNouns(rules.world()).findings());
        return findings.stream()
                .distinct()
                .sorted(Comparator.comparing(Finding::severity).reversed())
                .toList();
    }
}
