package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.function.Function;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;

/** How much an intent has to say, from least to most. Of two readings, the one with more is taken. */
enum ReadingRank {
    NOTHING,
    STOCK,
    INCOMPLETE,
    /** The most that a fallback line can count for. */
    FALLBACK,
    REFUSED,
    EXPLAINED,
    QUESTION,
    WORKS;

    static ReadingRank of(Intent intent) {
        if (intent instanceof Intent.Response response) {
            return switch (response.sort()) {
                case ABSENT, SMALL_TALK -> NOTHING;
                case STOCK, GESTURE -> STOCK;
                case REFUSED -> REFUSED;
                case BARRED, NEEDLESS -> EXPLAINED;
            };
        } else if (intent instanceof Intent.Incomplete incomplete) {
            return incomplete.role() == Role.TOOL ? QUESTION : INCOMPLETE;
        } else if (intent instanceof Intent.Play play && play.certainty() == Intent.Certainty.NEAR) {
            return INCOMPLETE;
        } else if (intent instanceof Intent.Meta meta && meta.command() == GameCommand.DIRECTIONS) {
            return INCOMPLETE;
        } else if (intent instanceof Intent.NotUnderstood) {
            return NOTHING;
        } else if (intent instanceof Intent.Several several) {
            return several.steps().stream()
                    .map(ReadingRank::of)
                    .max(ReadingRank::compareTo)
                    .orElse(NOTHING);
        }
        return intent instanceof Intent.Which ? QUESTION : WORKS;
    }

    boolean isAbove(ReadingRank other) {
        return compareTo(other) > 0;
    }

    /** Those that rank highest, in their order. */
    static <T> List<T> best(List<T> all, Function<T, ReadingRank> rank) {
        ReadingRank top = all.stream().map(rank).max(ReadingRank::compareTo).orElse(NOTHING);
        return all.stream().filter(each -> rank.apply(each) == top).toList();
    }
}
