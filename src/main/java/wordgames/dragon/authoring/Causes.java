package wordgames.dragon.authoring;

import java.util.HashSet;
import java.util.Set;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Step;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.World;

/** Says why a game cannot be won, in the author's ids. */
final class Causes {
    private Causes() {}

    static String of(Ruin ruin, World world) {
        if (ruin instanceof Ruin.Lost lost) {
            return Finding.quoted(world, lost.thing()) + " is needed, and is gone";
        } else if (ruin instanceof Ruin.OutOfReach stranded) {
            return Finding.quoted(world, stranded.thing()) + " is needed, and is out of reach";
        }
        return "the way to every ending is closed";
    }

    /** The likeliest reason why the planner found no plan, when the survey rules none out. */
    static String ofNoPlan(Rules rules, GameState start) {
        World world = rules.world();
        int bestBlow = Math.max(
                rules.artifacts().force(null),
                world.artifacts().stream().mapToInt(Artifact::force).max().orElse(0));
        long stamina = start.strength()
                + world.artifacts().stream().mapToLong(Artifact::nourishment).sum();
        Set<Step> lostFights = new HashSet<>();
        for (Monster monster : world.monsters()) {
            if (Wounds.worst(start, monster.id(), bestBlow) >= stamina) {
                lostFights.add(new Step.Fight(monster.id(), null));
                world.artifacts().forEach(weapon -> lostFights.add(new Step.Fight(monster.id(), weapon.id())));
                if (new Survey(world, start, lostFights).ruin().isPresent()) {
                    return Finding.quoted(world, monster.id())
                            + " must be fought, and is too strong for the best weapon and all the food";
                }
            }
        }
        return "the planner found no way; look for something that is used up or left behind while it is still needed";
    }
}
