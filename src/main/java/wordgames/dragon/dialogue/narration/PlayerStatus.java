package wordgames.dragon.dialogue.narration;

/** Tells how the player stands. Scripts match the opening words of each sentence here. */
public final class PlayerStatus {
    private PlayerStatus() {}

    public static String score(Scene scene) {
        return "Score: " + scene.rules().score(scene.state()) + " of "
                + scene.rules().fullScore() + " in "
                + English.count(scene.state().turn(), "turn") + ".";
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
