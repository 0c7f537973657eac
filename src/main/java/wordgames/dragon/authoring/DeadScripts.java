package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** Finds scripts that cannot happen because of how they are written, which a survey is too hopeful to notice. */
final class DeadScripts {
    private static final String CONTRADICTION = " can never happen: its conditions contradict each other.";

    private DeadScripts() {}

    static List<Finding> findings(World world) {
        List<Finding> findings = new ArrayList<>();
        for (List<OwnedAction> variants : asWritten(world)) {
            OwnedAction first = variants.get(0);
            String name = "The " + AuthorsNames.of(first, world);
            if (variants.stream().allMatch(variant -> contradictsItself(variant.script()))) {
                findings.add(Finding.error(name + CONTRADICTION));
            } else if (variants.stream().allMatch(DeadScripts::isAlwaysForestalled)
                    && !mayBeOverriddenText(world, first)) {
                findings.add(Finding.warning(name + " can never happen: one above it always fits first."));
            }
        }
        for (Trigger trigger : world.triggers()) {
            if (contradictsItself(trigger.script()) && !dependsOnSecrets(trigger.script())) {
                findings.add(Finding.error("The " + AuthorsNames.of(trigger) + CONTRADICTION));
            }
        }
        return findings;
    }

    /** An action with a choice of tools, or with a secret in it, is read as one for each. This puts them back together. */
    static Collection<List<OwnedAction>> asWritten(World world) {
        return OwnedAction.allIn(world).stream()
                .collect(
                        Collectors.groupingBy(action -> action.script().key(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    static boolean dependsOnSecrets(Script script) {
        return new Condition.All(script.conditions()).leaves().anyMatch(Condition.Secret.class::isInstance);
    }

    private static boolean contradictsItself(Script script) {
        return script.conditions().stream().map(Condition::negated).anyMatch(script.conditions()::contains);
    }

    private static boolean isAlwaysForestalled(OwnedAction action) {
        List<Condition> own = action.script().conditions();
        return action.words().stream()
                .allMatch(word -> action.forestallers(word)
                        .anyMatch(other -> own.containsAll(other.script().conditions())));
    }

    /** An artifact's own reply is meant to go before the one that its class gives. */
    private static boolean mayBeOverriddenText(World world, OwnedAction action) {
        return action.owner() instanceof ThingId owner
                && world.thing(owner) instanceof Artifact
                && !action.action().changesAnything();
    }
}
