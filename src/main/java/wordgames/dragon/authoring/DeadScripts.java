package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** Finds scripts that cannot happen because of how they are written, which a survey is too hopeful to notice. */
final class DeadScripts {
    private static final String CONTRADICTION = " can never happen: its conditions contradict each other.";

    private DeadScripts() {}

    static List<Finding> findings(World world) {
        List<Finding> findings = new ArrayList<>();
        for (List<OwnedAction> choice : OwnedAction.asWritten(world)) {
            OwnedAction deed = choice.get(0);
            if (contradict(deed.action().script().conditions())) {
                findings.add(Finding.error(deed.title(world) + CONTRADICTION));
            } else if (choice.stream().allMatch(DeadScripts::isAlwaysForestalled)
                    && !mayBeOverriddenText(world, deed)) {
                findings.add(Finding.warning(deed.title(world) + " can never happen: one above it always fits first."));
            }
        }
        for (Trigger trigger : world.triggers()) {
            if (contradict(trigger.script().conditions())) {
                findings.add(Finding.error("The trigger \"" + trigger.script().key() + "\"" + CONTRADICTION));
            }
        }
        return findings;
    }

    private static boolean contradict(List<Condition> conditions) {
        return conditions.stream().map(Condition::negated).anyMatch(conditions::contains);
    }

    private static boolean isAlwaysForestalled(OwnedAction deed) {
        Action action = deed.action();
        List<Action> rivals = deed.earlier().stream()
                .filter(earlier -> earlier.repeats()
                        && Objects.equals(earlier.tool(), action.tool())
                        && action.script()
                                .conditions()
                                .containsAll(earlier.script().conditions()))
                .toList();
        if (action.words().isEmpty()) {
            return rivals.stream().anyMatch(rival -> rival.words().isEmpty());
        }
        return action.words().stream()
                .allMatch(
                        word -> rivals.stream().anyMatch(rival -> rival.words().contains(word)));
    }

    /** An artifact's own reply is meant to go before the one that its class gives. */
    private static boolean mayBeOverriddenText(World world, OwnedAction deed) {
        return deed.owner() instanceof ThingId owner
                && world.thing(owner) instanceof Artifact
                && !deed.action().changesAnything();
    }
}
