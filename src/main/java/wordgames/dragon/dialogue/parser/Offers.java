package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.command.Matches;
import wordgames.command.Matches.Match;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Interpreter.Reading;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.rules.Move;

/** Finds the command that a sentence most likely meant, by leaving out the words at which the grammar sticks. */
record Offers(Interpreter interpreter, Scene scene) {
    private static final int LONGEST = 30;
    private static final int MOST_LEFT_OUT = 3;

    /**
     * A reading of some of the words.
     *
     * @param kept where those words stand in the sentence
     */
    record Partial(Reading reading, List<Integer> kept) {
        int start() {
            return kept.get(0);
        }

        int arguments() {
            return reading.command().arguments();
        }

        /** Whether it is a verb with the nouns that it takes, and hardly a word left out. */
        boolean isNearlyAsTyped(Tokens sentence) {
            PlayerCommand command = reading.command();
            return command.meaning().equals("act")
                    && Stream.of(Move.Simple.values())
                            .noneMatch(move -> move.names().contains(command.verb()))
                    && (command.role() == Role.TARGET
                            || Replies.entry(command.verb(), "joins").isEmpty())
                    && sentence.size() - kept.size() <= MOST_LEFT_OUT;
        }

        /** Whether a verb was read, and not just a name. */
        boolean isCommand() {
            return !reading.sentence().isFallback();
        }
    }

    /** Nothing after a "not" is ever offered. */
    Optional<Partial> best(Tokens sentence) {
        List<Integer> words = IntStream.range(0, Math.min(sentence.size(), LONGEST))
                .takeWhile(at -> !GrammarTable.opens("negation", sentence.from(at)))
                .boxed()
                .toList();
        List<Partial> partials = new ArrayList<>();
        words.forEach(start -> collect(sentence, new ArrayList<>(words.subList(start, words.size())), partials));
        int firstVerb = partials.stream()
                .filter(partial -> partial.isCommand() && partial.arguments() > 0)
                .mapToInt(Partial::start)
                .min()
                .orElse(0);
        return partials.stream()
                .filter(partial -> isWorthOffering(partial, firstVerb, sentence))
                .max(Comparator.comparingInt(partial -> score(partial, firstVerb)));
    }

    /** Matches the words, drops the first that no line got past, and goes round again as far as the next pause. */
    private void collect(Tokens sentence, List<Integer> kept, List<Partial> partials) {
        Set<List<Integer>> fitting = new LinkedHashSet<>();
        while (true) {
            Matches<UnaryOperator<PlayerCommand>> matches =
                    interpreter.matcher().match(wordsAt(sentence, kept));
            List<Integer> reached = matches.found().stream()
                    .filter(Offers::provesSomething)
                    .map(match -> kept.size() - match.rest().size())
                    .toList();
            reached.forEach(length -> fitting.add(List.copyOf(kept.subList(0, length))));
            int stuck = Stream.concat(
                            reached.stream(),
                            matches.misses().stream()
                                    .filter(miss -> miss.fillings().stream().noneMatch(Slots::isFree))
                                    .map(miss -> kept.size() - miss.rest().size()))
                    .reduce(0, Math::max);
            if (stuck == 0 || stuck == kept.size() || GrammarTable.opens("pause", sentence.from(kept.get(stuck)))) {
                break;
            }
            kept.remove(stuck);
        }
        fitting.forEach(used -> interpreter
                .read(wordsAt(sentence, used))
                .ifPresent(reading -> partials.add(new Partial(reading, used))));
    }

    /** A line that takes any words at all proves nothing by fitting, unless they are a subject to ask about. */
    private static boolean provesSomething(Match<UnaryOperator<PlayerCommand>> match) {
        return match.fillings().stream().noneMatch(Slots::isFree)
                || (match.rest().isEmpty()
                        && List.of("talk", "say", "/hint", "else /find")
                                .contains(match.rule().meaning()));
    }

    private static Tokens wordsAt(Tokens sentence, List<Integer> positions) {
        StringBuilder words = new StringBuilder();
        for (int at : positions) {
            boolean joined = positions.contains(at - 1)
                    && sentence.get(at - 1).end() == sentence.get(at).start();
            words.append(joined ? "" : " ").append(sentence.between(at, at + 1).raw());
        }
        return Tokens.of(words.toString());
    }

    /** What would work; or the sentence's own verb and noun, which teach the form even if they come to nothing. */
    private boolean isWorthOffering(Partial partial, int firstVerb, Tokens sentence) {
        Reading reading = partial.reading();
        ReadingRank rank = reading.resolution().rank();
        List<String> words = reading.command().sentence().texts();
        if (words.stream().allMatch(GrammarTable::isSmall)
                && (words.get(0).length() == 1 || GrammarTable.words("particle").contains(words.get(0)))) {
            // An "up" or a "u" in passing is no direction.
            return false;
        } else if (!reading.command().equals(reading.sentence().command())) {
            return false;
        } else if (!partial.isCommand() && reading.command().text().isEmpty()) {
            // A name alone says too little, unless it is of somewhere to go.
            return reading.intent() instanceof Intent.Journey
                    || (reading.intent() instanceof Play play && play.move() instanceof Move.Go);
        } else if (partial.arguments() == 0) {
            return rank == ReadingRank.WORKS
                    && (!isHarmful(reading) || reading.intent() instanceof Intent.Meta)
                    && !GrammarTable.isSmall(words.get(0));
        }
        return rank.isAbove(ReadingRank.EXPLAINED)
                || (!(reading.intent() instanceof Intent.Incomplete)
                        && partial.start() == firstVerb
                        && partial.isNearlyAsTyped(sentence));
    }

    /**
     * The more that a reading names, and the more surely it works, the better. Harm that follows another verb is seldom
     * meant: "threaten to kill the maid".
     */
    private int score(Partial partial, int firstVerb) {
        Reading reading = partial.reading();
        return 4 * Math.min(2, partial.arguments())
                + (partial.isCommand() ? 3 : 0)
                + (reading.resolution().rank().isAbove(ReadingRank.EXPLAINED) ? 3 : 0)
                + Math.min(3, reading.command().sentence().raw().length() / 3)
                - (isHarmful(reading) && partial.start() > firstVerb ? 4 : 0);
    }

    private boolean isHarmful(Reading reading) {
        return !new HarmCheck(scene).admits(reading.intent(), Certainty.GUESSED);
    }
}
