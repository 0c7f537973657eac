package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Artifact;

/** Finds what a player who is only wondering has in mind to do, and offers to do it. */
record Hunches(Lexicon lexicon, Scope scope, Interpreter interpreter) {
    /** "How do I open the box?" */
    Optional<Reading> deed(Words sentence) {
        return new Gist(lexicon, scope, interpreter)
                .of(sentence.from(Math.max(0, sentence.indexOf(Words.of("if i")))))
                .filter(guess -> !guess.reading().about().isEmpty()
                        && guess.reading().assumed().isEmpty())
                .flatMap(Hunches::offered);
    }

    private static Optional<Reading> offered(Guess guess) {
        Reading reading = guess.reading();
        if (reading.intent() instanceof Intent.Refusal refusal) {
            String advice = refusal.apt() ? " If you are stuck, ask for a \"hint\"." : "";
            return Optional.of(new Reading(
                    new Intent.Refusal(refusal.text() + advice, refusal.apt()), reading.about(), List.of()));
        } else if (reading.intent() instanceof Intent.Question question
                && question.gap().wantsATool()) {
            String text = "That needs the right tool. Name one that you carry, or ask for a \"hint\".";
            return Optional.of(new Reading(
                    new Intent.Question(text, question.gap(), question.choices()), reading.about(), List.of()));
        } else if (reading.acts()) {
            return Optional.of(offer(guess));
        }
        return Optional.of(guess.announced()).filter(any -> !(reading.intent() instanceof Intent.Gesture));
    }

    /** "The slug might like salt", "perhaps it is behind the box". */
    Optional<Reading> use(Words sentence) {
        List<Words> names = scope.namesIn(sentence);
        Optional<Words> tool = names.stream().filter(scope::isCarried).findFirst();
        Optional<Words> target =
                names.stream().filter(name -> !scope.isCarried(name)).findFirst();
        Words rest = tool.map(means -> sentence.from(sentence.indexOf(means))).orElse(Words.NONE);
        Optional<Words> pointedAt = Optional.of(Words.of("it"))
                .filter(it -> rest.indexOf(it) > 0 || lexicon.small().trailing(WordClass.SERVING, rest) > 0)
                .flatMap(it -> interpreter.spokenOf("it").stream()
                        .filter(thing -> scope.things().contains(thing) && !(thing instanceof Artifact))
                        .findFirst())
                .map(scope::uniqueName);
        if (target.isPresent() && lexicon.small().isAmong(WordClass.HIDING, sentence)) {
            Words search = Words.of("search").plus(names.get(names.size() - 1));
            return Optional.of(offer(new Guess(search, interpreter.read(search))));
        }
        return tool.filter(any -> lexicon.small().isAmong(WordClass.SUPPOSING, sentence)
                        && !lexicon.small()
                                .begins(WordClass.ASKING, interpreter.grammar().core(sentence)))
                .flatMap(means -> target.or(() -> pointedAt)
                        .map(Words.of("use").plus(means).plus("on")::plus))
                .map(use -> new Guess(use, interpreter.read(use)))
                .map(guess -> guess.reading().intent() instanceof Intent.Refusal ? guess.announced() : offer(guess));
    }

    static Reading offer(Guess guess) {
        String text = "You could try " + quoted(guess.words()) + ". Say \"yes\" to do so.";
        return new Reading(
                new Intent.Offer(text, guess.words()), guess.reading().about(), List.of());
    }
}
