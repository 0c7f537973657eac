package wordgames.dragon.world;

/** A number that scripts change. It never leaves the range from 0 to {@code max}, so a world's states can be counted. */
public record Counter(String name, int start, int max) {
    public int clamped(int value) {
        return Math.max(0, Math.min(max, value));
    }
}
