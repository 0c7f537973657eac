package wordgames.dragon.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import wordgames.Dice;
import wordgames.dragon.world.SecretDraw;
import wordgames.dragon.world.World;

/** The option that each secret has in one game. */
public record Secrets(Map<String, String> options) {

    /** Each draw has dice of its own, so that adding a secret to a world changes neither the others nor the placing. */
    public static Secrets drawn(World world, long seed) {
        Map<String, String> options = new HashMap<>();
        for (SecretDraw draw : world.plot().draws()) {
            Dice dice =
                    new Dice(new Dice(seed).nextLong() + draw.secrets().get(0).hashCode());
            deal(draw, dice.shuffled(draw.options()), options);
        }
        return new Secrets(Map.copyOf(options));
    }

    /** Keeps those known options that the world still has, and gives every other secret its first free one. */
    public static Secrets completing(World world, Map<String, String> known) {
        Map<String, String> options = new HashMap<>();
        for (SecretDraw draw : world.plot().draws()) {
            List<String> free = new ArrayList<>(draw.options());
            for (String secret : draw.secrets()) {
                String option = known.getOrDefault(secret, "");
                if (free.remove(option)) {
                    options.put(secret, option);
                }
            }
            deal(draw, free, options);
        }
        return new Secrets(Map.copyOf(options));
    }

    private static void deal(SecretDraw draw, List<String> free, Map<String, String> options) {
        Iterator<String> next = free.iterator();
        draw.secrets().forEach(secret -> options.computeIfAbsent(secret, undealt -> next.next()));
    }
}
