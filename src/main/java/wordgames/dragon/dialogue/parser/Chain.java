package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Set;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * Cuts the first sentence off a line. A full stop or "then" always ends one; a comma or "and" does when a command
 * follows. Only one is cut at a time, since what counts as a name changes as the player moves.
 */
final class Chain {
    private static final Set<String> STOPS = Set.of(".", ";", "!", "?", "then");

    private final Lexicon lexicon;
    private final Scope scope;
    private final Grammar grammar;

    Chain(Lexicon lexicon, Scope scope, Grammar grammar) {
        this.lexicon = lexicon;
        this.scope = scope;
        this.grammar = grammar;
    }

    static boolean isJoint(String word) {
        return word.equals(Words.COMMA) || word.equals("and");
    }

    Parser.Cut cut(Tokens line) {
        int stop = 0;
        while (stop < line.size() && !isStop(line, stop)) {
            stop++;
        }
        int runOn = runOn(Words.of(line.between(0, stop)));
        if (runOn > 0) {
            return afterWords(runOn, line);
        }
        int end = 0;
        while (end < stop && !(isJoint(line.get(end).text()) && endsAt(line.between(0, stop), end))) {
            end++;
        }
        Words sentence = Words.of(line.between(0, end));
        while (!sentence.isEmpty() && isJoint(sentence.last())) {
            sentence = sentence.upTo(sentence.size() - 1);
        }
        return new Parser.Cut(lexicon.small().spelledOut(sentence), line.from(Math.min(end + 1, line.size())));
    }

    /** Marks such as quotes are tokens too, so the cut may lie further on than the count. */
    private static Parser.Cut afterWords(int count, Tokens line) {
        int end = 0;
        for (int words = 0; words < count; end++) {
            words += Words.of(line.between(end, end + 1)).size();
        }
        return new Parser.Cut(Words.of(line.between(0, end)), line.from(end));
    }

    /** The length of a sentence that ends with nothing to show it, as in "n n e" and "hello Toad go up"; otherwise 0. */
    private int runOn(Words words) {
        return isRowOfDirections(words) ? 1 : endOfGreeting(words);
    }

    private boolean isRowOfDirections(Words words) {
        return words.size() > 1
                && lexicon.direction(words).isEmpty()
                && words.list().stream()
                        .allMatch(word -> word.length() < 3
                                && !word.equals("in")
                                && lexicon.direction(Words.of(word)).isPresent());
    }

    private int endOfGreeting(Words words) {
        boolean greets = lexicon.vocabulary()
                .verb(words.upTo(1))
                .filter(verb -> verb.name().equals("greet"))
                .isPresent();
        for (int end = Math.min(words.size() - 2, Scope.LONGEST_NAME); greets && end > 1; end--) {
            if (scope.namesCreature(words.upTo(end).from(1))) {
                return isCommand(grammar.core(words.from(end))) || isCommand(words.from(end)) ? end : 0;
            }
        }
        return 0;
    }

    /** The full stop of "Mr. Toad" ends nothing. */
    private boolean isStop(Tokens line, int at) {
        return STOPS.contains(line.get(at).text())
                && !(line.get(at).text().equals(".") && isWithinName(line, at, Words.NONE));
    }

    private boolean isWithinName(Tokens line, int at, Words joint) {
        if (at == 0 || at + 1 >= line.size()) {
            return false;
        }
        Words around = Words.of(line.between(at - 1, at)).plus(joint).plus(Words.of(line.between(at + 1, at + 2)));
        return around.size() > 1
                && scope.things().stream()
                        .anyMatch(thing -> lexicon.name(thing).words().indexOf(around) >= 0);
    }

    private boolean endsAt(Tokens line, int joint) {
        int next = joint + 1;
        while (next < line.size() && !isJoint(line.get(next).text())) {
            next++;
        }
        Words before = Words.of(line.between(0, joint));
        Words after = lexicon.small().spelledOut(Words.of(line.between(joint + 1, next)));
        Words opening = Words.of(line.between(0, next));
        return (isCommand(grammar.core(after)) || new Statements(lexicon, grammar).isClause(after))
                && !grammar.core(lexicon.small().spelledOut(Words.of(line.between(0, joint + 1))))
                        .isEmpty()
                && !isWithinName(line, joint, Words.of(line.get(joint).text()).without(Words.COMMA::equals))
                && !scope.namesCreature(before)
                && lexicon.vocabulary().verb(opening).isEmpty()
                && !lexicon.isRoomPhrase(opening);
    }

    private boolean isCommand(Words words) {
        if (lexicon.direction(words).isPresent()
                || (words.size() > 1
                        && lexicon.small().has(WordClass.WAY, words.get(0))
                        && scope.named(words).isEmpty())) {
            return true;
        }
        List<Sentence> sentences = grammar.sentences(words);
        if (sentences.isEmpty() || !scope.named(words).isEmpty()) {
            return false;
        }
        // In "take the nail and hammer", the hammer is a noun even where there is none.
        return sentences.get(0).verb().deed() != Deed.GESTURE
                || !words.list().stream().allMatch(lexicon::isNoun)
                || words.size() > 1;
    }
}
