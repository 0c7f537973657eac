package wordgames.dragon.authoring;

import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.planner.Impasse;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Step;
import wordgames.dragon.world.World;

/** Says why a game was not won, in the author's ids. */
final class Causes {
    private Causes() {}

    static String of(Ruin ruin, World world) {
        if (ruin instanceof Ruin.Lost lost) {
            return AuthorsNames.of(lost.thing(), world) + " is needed, and is gone";
        } else if (ruin instanceof Ruin.OutOfReach stranded) {
            return AuthorsNames.of(stranded.thing(), world) + " is needed, and is out of reach";
        }
        return "the way to every ending is closed";
    }

    /** A whole sentence. */
    static String of(Impasse impasse, World world) {
        return "The planner got no further than " + English.count(impasse.moves(), "move") + ", ending in "
                + AuthorsNames.of(impasse.room(), world)
                + impasse.attempt()
                        .map(step -> ", where it was trying to " + doing(step, world))
                        .orElse("") + ".";
    }

    private static String doing(Step step, World world) {
        String thing = step.thing().map(id -> AuthorsNames.of(id, world)).orElse("");
        if (step instanceof Step.Handle handle) {
            return handle.verb().word() + " " + thing;
        } else if (step instanceof Step.Perform perform) {
            return "bring about the " + AuthorsNames.of(perform.action(), world);
        } else if (step instanceof Step.Await await) {
            return "bring about the " + AuthorsNames.of(await.trigger());
        } else if (step instanceof Step.SetOff setOff) {
            return "bring about the " + AuthorsNames.of(setOff.rule());
        } else if (step instanceof Step.Leave) {
            return "leave " + thing + " behind";
        } else if (step instanceof Step.Fight) {
            return "kill " + thing;
        }
        return step instanceof Step.Lure ? "lure " + thing : "wait for a creature to move";
    }
}
