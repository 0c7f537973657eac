package wordgames.dragon.dialogue.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Rewards;

/** Tells how the player stands. Scripts match the opening words of each sentence here. */
public final class PlayerStatus {
    private PlayerStatus() {}

    public static String score(Scene scene) {
        int score = scene.rules().score(scene.state());
        return "Score: " + score + " of " + scene.rules().fullScore() + " in "
                + English.count(scene.state().turn(), "turn") + "."
                + scene.world()
                        .rewards()
                        .rank(score)
                        .map(rank -> " Your rank: " + rank + ".")
                        .orElse("");
    }

    /** The score, and what each part of it was for. */
    public static List<Passage> fullScore(Scene scene) {
        GameState state = scene.state();
        List<Rewards.Puzzle> earned = new ArrayList<>();
        scene.world().puzzles().forEach((id, puzzle) -> {
            if (state.story().solved().contains(id)) {
                earned.add(puzzle);
            }
        });
        for (Artifact artifact : scene.world().artifacts()) {
            int points = scene.rules().artifacts().pointsFor(state, artifact);
            earned.add(new Rewards.Puzzle(points, "finding " + scene.the(artifact.id())));
        }
        for (Monster monster : scene.world().monsters()) {
            String deed = state.holds(Condition.Status.KILLED.of(monster.id())) ? "defeating " : "making peace with ";
            earned.add(new Rewards.Puzzle(
                    scene.rules().creatures().pointsFor(state, monster), deed + scene.the(monster.id())));
        }
        Stream<String> lines = earned.stream()
                .filter(part -> part.points() > 0)
                .map(part -> "  " + part.points() + " for " + part.deed());
        return Stream.concat(Stream.of(score(scene)), lines).map(Passage::prose).toList();
    }

    public static String health(Scene scene) {
        int strength = scene.state().strength();
        String weapon =
                scene.rules().artifacts().wielded(scene.state()).map(scene::the).orElse("your fists");
        return "Strength: " + strength + ". "
                + condition(strength, scene.world().player().strength())
                + (strength > 0 ? " You fight with " + weapon + "." : "");
    }

    private static String condition(int strength, int atFirst) {
        if (strength == 0) {
            return "You have none left.";
        } else if (strength >= atFirst) {
            return "You are in fine health.";
        }
        return strength > atFirst / 2 ? "You are bruised; food would help." : "You are badly hurt, and need food.";
    }
}
