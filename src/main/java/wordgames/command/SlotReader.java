package wordgames.command;

import java.util.List;

/** What a game's slots accept. This is all that the matcher knows of a game. */
@FunctionalInterface
public interface SlotReader<V> {
    /** Words that fill a slot, and what they stand for. */
    record Filling<V>(String type, Tokens words, V value) {}

    /** Every way in which the first words of {@code rest} could fill a slot of this type. */
    List<Filling<V>> read(String type, Tokens rest);

    /** For patterns that have no slots. */
    static SlotReader<Void> none() {
        return (type, rest) -> List.of();
    }
}
