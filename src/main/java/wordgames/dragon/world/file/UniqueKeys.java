package wordgames.dragon.world.file;

import java.util.HashMap;
import java.util.Map;

/** Makes the keys by which saves know scripts and texts. Only namesakes are numbered, so adding others leaves them right. */
final class UniqueKeys {
    private final Map<String, Integer> timesNamed = new HashMap<>();

    String next(String name) {
        int times = timesNamed.merge(name, 1, Integer::sum);
        return times == 1 ? name : name + "/" + times;
    }
}
