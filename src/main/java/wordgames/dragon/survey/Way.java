package wordgames.dragon.survey;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Given all that it needs, and its step if it has one, a way gives a fact. Its cost is roughly in turns. */
record Way(Fact gives, List<Fact> needs, @Nullable Step step, int cost, Odds odds) {
    static Way to(Fact gives, Fact... needs) {
        return to(gives, List.of(needs));
    }

    static Way to(Fact gives, List<Fact> needs) {
        return new Way(gives, needs, null, 0, Odds.SURE);
    }

    /** For what the survey does not model, and so must not rule out. */
    static Way perhaps(Fact gives, Fact... needs) {
        return to(gives, needs).with(Odds.LUCK);
    }

    Way by(Step doing) {
        return new Way(gives, needs, doing, cost + 1, odds);
    }

    Way needing(List<Fact> more) {
        return new Way(gives, Stream.concat(needs.stream(), more.stream()).toList(), step, cost, odds);
    }

    Way costing(int turns) {
        return new Way(gives, needs, step, turns, odds);
    }

    Way with(Odds newOdds) {
        return new Way(gives, needs, step, cost, newOdds);
    }
}
