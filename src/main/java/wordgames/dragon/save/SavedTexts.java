package wordgames.dragon.save;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.state.Story;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.World;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/**
 * Finds the world's texts that a save refers to. A save of format 1 holds their very words, which the author may have
 * mended since, so there the closest wording is taken. A text that the world no longer has is left out.
 */
final class SavedTexts {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** The share of their words that two wordings must have in common to be taken for one text. */
    private static final double ALIKE = 0.4;

    private final World world;
    private final boolean holdsWords;
    private final List<Effect> effects;

    SavedTexts(World world, Fields save) {
        this.world = world;
        this.holdsWords = save.get(SaveChecksum.FORMAT_KEY).integer(1, SaveFile.FORMAT, SaveFile.FORMAT) == 1;
        this.effects = world.scripts().stream()
                .flatMap(script -> script.effects().stream())
                .toList();
    }

    Optional<TextId> description(Value saved, Place described) {
        return find(
                saved,
                () -> all(Effect.Describe.class)
                        .filter(effect -> mayMean(effect.thingOrRoom(), described))
                        .map(Effect.Describe::text));
    }

    List<TextId> decorations(Value saved, RoomId room) {
        Supplier<Stream<TextId>> candidates = () -> Stream.concat(
                all(Effect.Decorate.class)
                        .filter(effect -> mayMean(effect.room(), room))
                        .map(Effect.Decorate::text),
                world.monsters().stream().flatMap(monster -> monster.lines().mark().stream()));
        return saved.items().stream()
                .flatMap(item -> find(item, candidates).stream())
                .distinct()
                .toList();
    }

    /** A game that was over stays over, even if the world has lost the words that ended it. */
    Optional<Story.Ending> ending(Value saved, boolean won) {
        return saved.isPresent()
                ? Optional.of(new Story.Ending(
                        won,
                        find(saved, () -> all(Effect.Win.class).map(Effect.Win::text))
                                .orElse(TextId.NONE)))
                : Optional.empty();
    }

    private <T extends Effect> Stream<T> all(Class<T> kind) {
        return effects.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static boolean mayMean(Place written, Place place) {
        return written.equals(place) || (written.equals(RoomId.HERE) && place instanceof RoomId);
    }

    private Optional<TextId> find(Value saved, Supplier<Stream<TextId>> candidates) {
        if (!holdsWords || !saved.isPresent()) {
            return Optional.of(new TextId(saved.text())).filter(world.plot().texts()::containsKey);
        }
        ToDoubleFunction<TextId> likeness =
                id -> likeness(saved.text(), world.text(id).allWordings());
        return candidates
                .get()
                .max(Comparator.comparingDouble(likeness))
                .filter(id -> likeness.applyAsDouble(id) >= ALIKE);
    }

    /** From 0 to 1, and more than that if they are the same to the letter. */
    private static double likeness(String one, String other) {
        Set<String> shared = words(one);
        shared.retainAll(words(other));
        return one.equals(other)
                ? 2
                : (double) shared.size() / Math.max(1, words(one + " " + other).size());
    }

    private static Set<String> words(String text) {
        return GAP.splitAsStream(text.toLowerCase(Locale.ROOT)).collect(Collectors.toCollection(HashSet::new));
    }
}
