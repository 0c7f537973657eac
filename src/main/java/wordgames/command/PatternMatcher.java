package wordgames.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wordgames.command.Matches.Match;
import wordgames.command.Matches.Miss;
import wordgames.command.SlotReader.Filling;

/** Fits patterns to the start of one input, in every way that they will go. */
final class PatternMatcher<V> {
    /** How far a pattern has got, and what has filled its slots on the way. */
    private record Progress<V>(int position, List<Filling<V>> fillings) {
        Progress<V> past(Filling<V> filling) {
            return new Progress<>(
                    position + filling.words().size(),
                    Stream.concat(fillings.stream(), Stream.of(filling)).toList());
        }
    }

    private final Tokens input;
    private final SlotReader<V> slots;
    /** Many rules want the same slot at the same place, and it is read only once. */
    private final Map<String, Map<Integer, List<Filling<V>>>> slotsRead = new HashMap<>();

    private final Progress<V> start = new Progress<>(0, List.of());
    private final List<Pattern> expected = new ArrayList<>();
    private Progress<V> furthest = start;

    PatternMatcher(Tokens input, SlotReader<V> slots) {
        this.input = input;
        this.slots = slots;
    }

    Matches<V> match(List<GrammarLine> rules) {
        List<Match<V>> found = new ArrayList<>();
        List<Miss<V>> misses = new ArrayList<>();
        for (GrammarLine rule : rules) {
            furthest = start;
            expected.clear();
            fit(rule.pattern(), start, end -> found.add(new Match<>(rule, end.fillings(), input.from(end.position()))));
            if (!expected.isEmpty()) {
                Tokens rest = input.from(furthest.position());
                misses.add(new Miss<>(rule, furthest.fillings(), rest, List.copyOf(expected)));
            }
        }
        return new Matches<>(found, misses);
    }

    int longest(Pattern pattern) {
        List<Integer> ends = new ArrayList<>();
        fit(pattern, start, end -> ends.add(end.position()));
        return ends.stream().reduce(0, Math::max);
    }

    /** Calls {@code then} once for each way in which the pattern fits at this point. */
    private void fit(Pattern pattern, Progress<V> at, Consumer<Progress<V>> then) {
        if (pattern instanceof Pattern.Word word) {
            fitWord(word, at, then);
        } else if (pattern instanceof Pattern.Slot slot) {
            fitSlot(slot, at, then);
        } else if (pattern instanceof Pattern.Sequence sequence) {
            fitParts(sequence.parts(), 0, at, then);
        } else if (pattern instanceof Pattern.Choice choice) {
            for (Pattern option : choice.options()) {
                fit(option, at, then);
            }
        } else if (pattern instanceof Pattern.Omissible omissible) {
            fit(omissible.part(), at, then);
            then.accept(at);
        }
    }

    private void fitWord(Pattern.Word word, Progress<V> at, Consumer<Progress<V>> then) {
        if (input.has(at.position(), word.tokens())) {
            then.accept(new Progress<>(at.position() + word.tokens().size(), at.fillings()));
        } else {
            missed(word, at);
        }
    }

    private void fitSlot(Pattern.Slot slot, Progress<V> at, Consumer<Progress<V>> then) {
        List<Filling<V>> fillings = slotsRead
                .computeIfAbsent(slot.type(), type -> new HashMap<>())
                .computeIfAbsent(at.position(), position -> slots.read(slot.type(), input.from(position)));
        if (fillings.isEmpty()) {
            missed(slot, at);
        }
        fillings.forEach(filling -> then.accept(at.past(filling)));
    }

    private void fitParts(List<Pattern> parts, int index, Progress<V> at, Consumer<Progress<V>> then) {
        if (index == parts.size()) {
            then.accept(at);
        } else {
            fit(parts.get(index), at, next -> fitParts(parts, index + 1, next, then));
        }
    }

    /** A rule that fails at the first word is no near miss, unless nothing has been typed yet. */
    private void missed(Pattern wanted, Progress<V> at) {
        if (at.position() > furthest.position()) {
            furthest = at;
            expected.clear();
        }
        if (at.position() == furthest.position() && (at.position() > 0 || input.isEmpty())) {
            expected.add(wanted);
        }
    }
}
