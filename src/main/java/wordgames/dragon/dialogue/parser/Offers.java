package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordgames.command.Matches;
import wordgames.command.Matches.Match;
import wordgames.command.Matches.Miss;
import wordgames.command.SlotReader.Filling;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Interpreter.Reading;

/** Finds the command that a sentence most likely meant, by leaving out the words at which the grammar sticks. */
record Offers(Interpreter interpreter, Scene scene) {
    private static final int LONGEST = 30;

    /**
     * A reading of some of the words.
     *
     * @param kept where those words stand in the sentence
     */
    record Partial(Reading reading, List<Integer> kept) {}

    Optional<Partial> best(Tokens sentence) {
        List<Partial> partials = new ArrayList<>();
        int end = Math.min(sentence.size(), LONGEST);
        for (int start = 0; start < end; start++) {
            collect(sentence, new ArrayList<>(IntStream.range(start, end).boxed().toList()), partials);
        }
        int firstVerb = partials.stream()
                .filter(partial -> !partial.reading().sentence().isFallback() && nouns(partial) > 0)
                .mapToInt(partial -> partial.kept().get(0))
                .min()
                .orElse(0);
        Partial best = null;
        int bestScore = 0;
        for (Partial partial : partials) {
            int score = score(partial, firstVerb);
            if (score > bestScore) {
                best = partial;
                bestScore = score;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Matches the words, drops the first one that no line got past, and goes round again. */
    private void collect(Tokens sentence, List<Integer> kept, List<Partial> partials) {
        Set<List<Integer>> seen = new HashSet<>();
        while (true) {
            Tokens words = wordsAt(sentence, kept);
            Matches<UnaryOperator<Command>> matches = interpreter.matcher().match(words);
            int stuck = 0;
            for (Match<UnaryOperator<Command>> match : matches.found()) {
                int length = words.size() - match.rest().size();
                if (isOfferable(match)) {
                    stuck = Math.max(stuck, length);
                    List<Integer> used = List.copyOf(kept.subList(0, length));
                    if (seen.add(used)) {
                        interpreter.read(wordsAt(sentence, used)).ifPresent(reading -> partials.add(new Partial(reading, used)));
                    }
                }
            }
            for (Miss<UnaryOperator<Command>> miss : matches.misses()) {
                if (miss.fillings().stream().noneMatch(Offers::isFree)) {
                    stuck = Math.max(stuck, words.size() - miss.rest().size());
                }
            }
            if (stuck == 0 || stuck >= kept.size()) {
                return;
            }
            kept.remove(stuck);
        }
    }

    /** A line that takes any words at all proves nothing by fitting, unless they are a subject to ask about. */
    private static boolean isOfferable(Match<UnaryOperator<Command>> match) {
        return match.fillings().stream().noneMatch(Offers::isFree)
                || (match.rest().isEmpty() && List.of("talk", "say", "/hint", "else /find").contains(match.rule().meaning()));
    }

    static boolean isFree(Filling<UnaryOperator<Command>> filling) {
        return List.of("text", "speech", "order", "line", "file").contains(filling.type());
    }

    static Tokens wordsAt(Tokens sentence, List<Integer> positions) {
        return Tokens.of(positions.stream().map(at -> sentence.between(at, at + 1).raw()).collect(Collectors.joining(" ")));
    }

    /**
     * The more that a reading names, and the more surely it works, the better. Harm that follows another verb is seldom
     * meant: "threaten to kill the maid".
     */
    private int score(Partial partial, int firstVerb) {
        Reading reading = partial.reading();
        Rank rank = reading.resolution().rank();
        if (rank == Rank.NOTHING || (reading.intent() instanceof Intent.Incomplete && rank != Rank.QUESTION) || (nouns(partial) == 0 && rank != Rank.WORKS)) {
            return 0;
        }
        boolean harmful = !new Gate(scene).admits(reading.intent(), Certainty.GUESSED);
        return 1
                + 4 * Math.min(2, nouns(partial))
                + (reading.sentence().isFallback() ? 0 : 3)
                + (rank.isAbove(Rank.STOCK) ? 2 : 0)
                + (rank == Rank.WORKS ? 1 : 0)
                + Math.min(3, reading.command().sentence().raw().length() / 3)
                - (harmful && partial.kept().get(0) > firstVerb ? 4 : 0);
    }

    private static int nouns(Partial partial) {
        return partial.reading().command().arguments();
    }
}
