package wordgames.dragon.world;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/**
 * What a player is given for doing well.
 *
 * @param puzzles by their ids, in the file's order
 * @param ranks by the least score that earns each
 * @param amusing things for a winner to try
 */
public record Rewards(
        Map<String, Puzzle> puzzles, NavigableMap<Integer, String> ranks, Text afterword, List<Text> amusing) {

    /** Its deed is what the points are for, such as "cracking the egg". */
    public record Puzzle(int points, String deed) {}

    public Optional<String> rank(int score) {
        return Optional.ofNullable(ranks.floorEntry(score)).map(Map.Entry::getValue);
    }
}
