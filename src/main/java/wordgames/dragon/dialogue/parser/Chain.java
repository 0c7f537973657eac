package wordgames.dragon.dialogue.parser;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * Cuts the first sentence off a line. A full stop ends one; a comma, "and" or "then" does when another follows. Only one
 * is cut at a time, since what counts as a name changes as the player moves.
 */
final class Chain {
    private static final Set<String> STOPS = Set.of(".", ";", ":", "!", "?", "then");

    private static final Set<Deed> PURPOSES =
            EnumSet.of(Deed.TALK, Deed.GIVE, Deed.TAKE, Deed.UNLOCK, Deed.OPEN, Deed.EXAMINE, Deed.GO, Deed.USE);

    private final Lexicon lexicon;
    private final Interpreter interpreter;
    private final Scope scope;
    private final Grammar grammar;
    private final Moods moods;
    private final RunOns runOns;

    Chain(Lexicon lexicon, Scope scope, Interpreter interpreter, Moods moods) {
        this.lexicon = lexicon;
        this.scope = scope;
        this.interpreter = interpreter;
        this.grammar = interpreter.grammar();
        this.moods = moods;
        this.runOns = new RunOns(lexicon, scope, interpreter, moods);
    }

    static boolean isJoint(String word) {
        return word.equals(Words.COMMA) || word.equals("and");
    }

    Cut cut(Tokens line) {
        int stop = 0;
        while (stop < line.size() && !isStop(line, stop)) {
            stop++;
        }
        int end = 0;
        while (end < stop && !isSeam(line.between(0, stop), end)) {
            end++;
        }
        Words sentence = Words.of(line.between(0, end));
        int runOn = runOns.firstLength(sentence);
        if (runOn > 0) {
            return new Cut(tidied(sentence.upTo(runOn)), Cut.Ending.ABRUPT, afterWords(runOn, line));
        }
        Tokens rest = line.from(Math.min(end + 1, line.size()));
        return switch (end < line.size() ? line.get(end).text() : "") {
            case "?" ->
                isMarvelling(tidied(sentence), rest)
                        ? new Cut(tidied(sentence), Cut.Ending.ABRUPT, rest)
                        : new Cut(asQuestion(tidied(sentence)), Cut.Ending.ASKED, rest);
            case "!" -> new Cut(tidied(sentence), Cut.Ending.ABRUPT, rest);
            case Words.COMMA -> new Cut(tidied(sentence), isCry(rest) ? Cut.Ending.ABRUPT : Cut.Ending.PLAIN, rest);
            default -> new Cut(tidied(sentence), Cut.Ending.PLAIN, rest);
        };
    }

    /** "Grab it n go up" has "n" for "and", unlike "go n". */
    private boolean mayJoin(Tokens line, int at) {
        String text = line.get(at).text();
        return isJoint(text)
                || text.equals("&")
                || (text.equals("but")
                        && at > 0
                        && !scope.isNameWord(
                                line.get(Math.min(at + 1, line.size() - 1)).text()))
                || (text.equals("n")
                        && at > 1
                        && at + 1 < line.size()
                        && line.get(at - 1).text().length() > 1
                        && line.get(at + 1).text().length() > 1);
    }

    private Words tidied(Words sentence) {
        if (sentence.size() > 2
                && sentence.last().equals("go")
                && lexicon.small().has(WordClass.SUBJECT, sentence.get(sentence.size() - 2))
                && (lexicon.small().has(WordClass.WAY, sentence.get(0))
                        || sentence.get(0).equals("in"))) {
            return sentence.upTo(sentence.size() - 2); // "Up I go".
        }
        int comma = sentence.list().lastIndexOf(Words.COMMA);
        if (comma > 0 && onlySaysHow(sentence.upTo(comma), sentence.from(comma + 1))) {
            return tidied(sentence.upTo(comma));
        }
        return !sentence.isEmpty() && isJoint(sentence.last())
                ? tidied(sentence.upTo(sentence.size() - 1))
                : grammar.spelledOut(sentence.without("then"::equals));
    }

    /** The "got it" of "Prudence, got it." makes an exclamation of the name. */
    private boolean isCry(Tokens rest) {
        Words clause = Words.of(rest.between(0, (int)
                rest.texts().stream().takeWhile(text -> !STOPS.contains(text)).count()));
        return lexicon.vocabulary().verb(clause).filter(Verb::isInterjection).isPresent();
    }

    /** "It is free?!" wants no answer. */
    private boolean isMarvelling(Words sentence, Tokens rest) {
        return !rest.isEmpty() && rest.get(0).text().equals("!") && moods.of(sentence) == Mood.REMARK;
    }

    /** "There is a key in it?" asks "is there a key in it". */
    private Words asQuestion(Words sentence) {
        return IntStream.range(1, Math.min(sentence.size(), Scope.LONGEST_NAME))
                .filter(at -> sentence.get(at).equals("is") || sentence.get(at).equals("are"))
                .filter(at -> moods.of(sentence) == Mood.REMARK && grammar.opener(sentence.upTo(at - 1)) == 0)
                .mapToObj(
                        at -> Words.of(sentence.get(at)).plus(sentence.upTo(at)).plus(sentence.from(at + 1)))
                .findFirst()
                .orElse(sentence);
    }

    /** Marks such as quotes are tokens too, so the cut may lie further on than the count. */
    private static Tokens afterWords(int count, Tokens line) {
        int end = 0;
        for (int words = 0; words < count; end++) {
            words += Words.of(line.between(end, end + 1)).size();
        }
        return line.from(end);
    }

    /** The full stop of "Mr. Toad" ends nothing, and nor does the "then" of "open the box and then the door". */
    private boolean isStop(Tokens line, int at) {
        String text = line.get(at).text();
        return STOPS.contains(text)
                && !((text.equals(".") || text.equals(":")) && isWithinName(line, at, Words.NONE))
                && !(text.equals("then") && goesOnWithAName(line, at));
    }

    private boolean goesOnWithAName(Tokens line, int then) {
        if (then < 3 || then + 2 >= line.size() || !isJoint(line.get(then - 1).text())) {
            return false;
        }
        Words next = Words.of(line.between(then + 1, then + 3));
        return lexicon.small().begins(WordClass.ARTICLE, next) && scope.isNameWord(next.last());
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
        Words after = tidied(Words.of(line.between(joint + 1, next)));
        Words opening = Words.of(line.between(0, next));
        boolean endsARemark = line.get(joint).text().equals(Words.COMMA)
                && moods.isStatement(tidied(before))
                && !grammar.core(after).isEmpty()
                && !scope.namesCreature(grammar.core(after));
        boolean beginsAClause = after.size() > 1
                && (lexicon.small().has(WordClass.SUBJECT, after.get(0))
                        || (line.get(joint).text().equals(Words.COMMA) && moods.isIncidental(after)));
        return (endsARemark
                        || beginsAClause
                        || moods.isCommand(grammar.core(after))
                        || (moods.of(after) == Mood.ORDER && grammar.opener(after) > 0 && moods.isCommand(after))
                        || moods.isStatement(after)
                        || moods.of(after) == Mood.QUESTION)
                && (before.indexOf(Words.of("go there")) >= 0
                        || !grammar.core(lexicon.small().spelledOut(Words.of(line.between(0, joint + 1))))
                                .isEmpty())
                && !isWithinName(line, joint, Words.of(line.get(joint).text()).without(Words.COMMA::equals))
                && !onlyCalls(before)
                && !onlySaysHow(before, after)
                && !endsATakingVaguely(before, after)
                && !(line.get(joint).text().equals("and")
                        && !before.isEmpty()
                        && before.last().equals("go")
                        && before.list().contains("you"))
                && lexicon.vocabulary().verb(opening).isEmpty()
                && !lexicon.isRoomPhrase(opening);
    }

    /** "Well, Toad", unlike "thank you, Toad", leaves everything still to be said. */
    private boolean onlyCalls(Words words) {
        Words core = grammar.core(words);
        return !core.isEmpty()
                && scope.isCalling(core)
                && lexicon.vocabulary().wordingsAtStartOf(words).stream()
                        .noneMatch(wording -> wording.verb().isCourtesy());
    }

    private boolean isSeam(Tokens line, int at) {
        return switch (line.get(at).text()) {
            case "to" -> beginsAPurpose(line, at);
            case "before" -> beginsAWalk(line, at);
            default -> mayJoin(line, at) && endsAt(line, at);
        };
    }

    /** "Take the lamp before heading north" is two orders. */
    private boolean beginsAWalk(Tokens line, int before) {
        Words walk = Words.of(line.from(before + 1));
        return before > 1
                && walk.size() > 1
                && line.size() <= Parser.LONGEST_SENTENCE
                && lexicon.stemOfParticiple(walk.get(0))
                        .filter(stem -> interpreter
                                .read(Words.of(stem).plus(walk.from(1)))
                                .travels())
                        .isPresent()
                && moods.of(tidied(Words.of(line.between(0, before)))) == Mood.ORDER;
    }

    /** "Go back to ask him about it" is two orders. */
    private boolean beginsAPurpose(Tokens line, int to) {
        if (to < 2 || line.size() > Parser.LONGEST_SENTENCE) {
            return false;
        }
        Words purpose = lexicon.small().spelledOut(Words.of(line.from(to + 1)));
        boolean isADeed = !purpose.isEmpty()
                && !lexicon.isNoun(purpose.get(0))
                && !lexicon.small().begins(WordClass.CURIOUS, purpose)
                && lexicon.vocabulary().wordingsAtStartOf(purpose).stream()
                        .limit(1)
                        .anyMatch(wording -> wording.before().size() < purpose.size()
                                && (PURPOSES.contains(wording.verb().deed())
                                        || wording.verb().kin().contains("give")));
        if (!isADeed) {
            return false;
        }
        Words walk = tidied(Words.of(line.between(0, to)));
        Words core = grammar.core(walk);
        if (moods.of(walk) != Mood.ORDER
                || (core.size() < 2 && lexicon.direction(core).isEmpty())) {
            return false;
        }
        Reading reading = interpreter.read(walk);
        return reading.travels()
                || (reading.intent() instanceof Intent.Gesture
                        && lexicon.small().begins(WordClass.ASKING, purpose.from(1)));
    }

    /** "East, through the gate" is one step, if that is where the gate is. */
    private boolean onlySaysHow(Words before, Words after) {
        Words way = before.tail(1);
        return after.upTo(1).is("through")
                && lexicon.direction(way).isPresent()
                && scope.namesIn(after).stream()
                        .limit(1)
                        .anyMatch(name -> !scope.named(way.plus(name)).isEmpty());
    }

    /** "Take the key and stuff" asks for no inventory. */
    private boolean endsATakingVaguely(Words before, Words after) {
        return after.is("stuff")
                && grammar.verbOf(before)
                        .filter(verb -> verb.deed() == Deed.TAKE)
                        .isPresent();
    }
}
