package wordgames.dragon.world;

import java.util.List;
import java.util.Map;

/**
 * The parts of a world that belong to no one room or thing.
 *
 * @param insteadRules in the order in which they are tried
 * @param answers the actions that foil announced blows, which go before a room's
 * @param actions those that take no object and work in every room, which go after a room's
 */
public record Plot(
        List<String> flags,
        List<Counter> counters,
        List<SecretDraw> draws,
        List<Trigger> triggers,
        List<InsteadRule> insteadRules,
        List<Action> answers,
        List<Action> actions,
        Map<TextId, Text> texts) {}
