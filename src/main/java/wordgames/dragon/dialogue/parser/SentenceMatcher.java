package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import wordgames.command.Grammar;
import wordgames.command.GrammarLine;
import wordgames.command.Matches;
import wordgames.command.Matches.Match;
import wordgames.command.SlotReader.Filling;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.parser.Intent.Certainty;

/** Finds the grammar lines that account for every word of a line's first sentence, and so finds where that ends. */
final class SentenceMatcher {
    private static final String FALLBACK = "else ";
    private static final int MOST_COURTESIES = 6;

    /**
     * One way to read the sentence.
     *
     * @param rest the line after it
     * @param certainty lowered if it was hedged, asked, or run together with a remark
     * @param closed whether a stop ended it, rather than a pause
     */
    record Sentence(GrammarLine rule, PlayerCommand command, Tokens rest, Certainty certainty, boolean closed) {
        boolean isFallback() {
            return rule.meaning().startsWith(FALLBACK);
        }
    }

    /** Words that may stand before a command, and how sure they leave it. */
    private record Opening(String definition, Certainty certainty) {}

    private static final List<Opening> OPENINGS = List.of(
            new Opening("doubt", Certainty.NEAR),
            new Opening("hedge", Certainty.GUESSED),
            new Opening("lead-in", Certainty.SAID));

    private final Grammar grammar;
    private final Slots slots;

    SentenceMatcher(Vocabulary vocabulary, Slots slots, boolean debug) {
        this.slots = slots;
        this.grammar = vocabulary.sentences(debug);
    }

    Matches<UnaryOperator<PlayerCommand>> match(Tokens words) {
        return grammar.match(words, slots);
    }

    /**
     * The longest readings, and any fallback that is no shorter. A comma or an "and" ends a sentence only if another
     * follows, since what comes after may take it back: "eat the bun, if I get hungry".
     */
    List<Sentence> readings(Tokens line) {
        List<Sentence> all = new ArrayList<>(candidates(line));
        all.sort(Comparator.comparingInt(sentence -> sentence.rest().size()));
        Map<Integer, List<Sentence>> following = new HashMap<>();
        List<Sentence> readings = new ArrayList<>();
        for (Sentence sentence : all) {
            int left = sentence.rest().size();
            if (readings.stream()
                    .anyMatch(
                            longer -> longer.rest().size() < left && (sentence.isFallback() || !longer.isFallback()))) {
                continue;
            } else if (sentence.closed()) {
                readings.add(sentence);
                continue;
            }
            List<Sentence> next = following.computeIfAbsent(
                    left,
                    any -> candidates(sentence.rest()).stream()
                            .filter(each -> !each.rule().meaning().equals(FALLBACK + "question"))
                            .toList());
            boolean mereTalk = next.stream().allMatch(Sentence::isFallback);
            // In "write and they all lived", the talk is what is to be written.
            if (!next.isEmpty()
                    && !(mereTalk
                            && readings.stream()
                                    .anyMatch(longer -> longer.rule().meaning().equals(FALLBACK + "act")))) {
                Certainty certainty = sentence.certainty().atBest(mereTalk ? Certainty.GUESSED : Certainty.SAID);
                readings.add(new Sentence(sentence.rule(), sentence.command(), sentence.rest(), certainty, false));
            }
        }
        return readings;
    }

    /** Every match that ends at a stop or a pause. Courtesies are shed one at a time, since one may be a name. */
    private List<Sentence> candidates(Tokens line) {
        List<Sentence> found = new ArrayList<>();
        Tokens words = line;
        Certainty certainty = Certainty.SAID;
        for (int shed = 0; shed <= MOST_COURTESIES && !words.isEmpty(); shed++) {
            for (Match<UnaryOperator<PlayerCommand>> match : match(words).found()) {
                ending(match, words, certainty).ifPresent(found::add);
            }
            Tokens opened = words;
            Opening longest = Collections.max(
                    OPENINGS, Comparator.comparingInt(opening -> GrammarTable.length(opening.definition(), opened)));
            if (!GrammarTable.opens(longest.definition(), words)) {
                break;
            }
            certainty = certainty.atBest(longest.certainty());
            words = GrammarTable.past(longest.definition(), words);
        }
        return found;
    }

    private static Optional<Sentence> ending(
            Match<UnaryOperator<PlayerCommand>> match, Tokens words, Certainty opening) {
        Tokens rest = match.rest();
        for (int shed = 0; shed < MOST_COURTESIES && isTail(rest); shed++) {
            rest = GrammarTable.past("tail", rest);
        }
        int at = 0;
        boolean closed = false;
        boolean asked = false;
        for (; at < rest.size() && isBreak(rest.from(at)); at++) {
            closed |= GrammarTable.isStop(rest, at);
            asked |= GrammarTable.opens("query", rest.from(at));
        }
        if (at == 0 && !rest.isEmpty()) {
            return Optional.empty();
        }
        PlayerCommand command = commandOf(match, words);
        return Optional.of(new Sentence(
                match.rule(),
                command,
                rest.from(at),
                asked && command.text().isEmpty() ? opening.atBest(Certainty.GUESSED) : opening,
                closed || at == rest.size()));
    }

    /** In "take the lamp, now go north", "now" belongs to the second sentence. */
    private static boolean isTail(Tokens rest) {
        Tokens after = GrammarTable.past("tail", rest);
        return after.size() < rest.size() && (after.isEmpty() || isBreak(after) || !isBreak(rest));
    }

    private static boolean isBreak(Tokens rest) {
        return GrammarTable.opens("stop", rest) || GrammarTable.opens("pause", rest);
    }

    static PlayerCommand commandOf(Match<UnaryOperator<PlayerCommand>> match, Tokens words) {
        String meaning = match.rule().meaning();
        PlayerCommand command = PlayerCommand.of(
                meaning.substring(meaning.startsWith(FALLBACK) ? FALLBACK.length() : 0),
                words.between(0, words.size() - match.rest().size()));
        for (Filling<UnaryOperator<PlayerCommand>> filling : match.fillings()) {
            command = filling.value().apply(command);
        }
        return command;
    }
}
