package wordgames.dragon.planner;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.survey.Outline;
import wordgames.dragon.survey.Step;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** Finds the author's nudge for an errand: its own or, failing that, the one for the step that it makes way for. */
final class Nudges {
    private Nudges() {}

    static String about(Outline.Errand errand, World world) {
        String own = of(errand.step(), world);
        return own.isEmpty() && errand.serves() != null ? of(errand.serves(), world) : own;
    }

    private static String of(Step step, World world) {
        if (step instanceof Step.Perform perform) {
            return first(perform.action().script().nudges());
        } else if (step instanceof Step.Await await) {
            return first(await.trigger().script().nudges());
        }
        return subject(step).map(thing -> first(world.thing(thing).traits().nudges())).orElse("");
    }

    private static Optional<ThingId> subject(Step step) {
        if (step instanceof Step.Fetch fetch) {
            return Optional.of(fetch.artifact());
        } else if (step instanceof Step.Unlock unlock) {
            return Optional.of(unlock.thing());
        } else if (step instanceof Step.Swing swing) {
            return Optional.of(swing.thing());
        } else if (step instanceof Step.Fight fight) {
            return Optional.of(fight.monster());
        }
        return step instanceof Step.Lure lure ? Optional.of(lure.monster()) : Optional.empty();
    }

    private static String first(List<Text> nudges) {
        return nudges.isEmpty() ? "" : nudges.get(0).allWordings();
    }
}
