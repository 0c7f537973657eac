package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * Gives the benefit of the doubt to a sentence that the strict parser could not settle. It tries, in this order: other
 * words for the same thing, a corrected slip, the command inside the chatter, and what the sentence seems to be about.
 */
final class Charity {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Interpreter interpreter;

    Charity(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.interpreter = interpreter;
    }

    Reading reconsider(Words typed, Reading strict) {
        Optional<Reading> password = interpreter
                .passwordAmong(typed)
                .or(() -> typed.list().contains("answer") ? interpreter.overheard(typed) : Optional.empty());
        if (password.isPresent() && !isQuestion(typed)) {
            return password.get();
        }
        Words reworded = new Rewording(lexicon, scope).of(typed);
        Reading reading = reworded.equals(typed) ? strict : interpreter.read(reworded);
        if (!reading.isDoubtful()) {
            return reading;
        }
        return strict.isSettled() ? guessAt(typed, strict) : guessAt(reworded, reading);
    }

    /** "Can you help me?", where someone might, is not for the narrator to answer. */
    Optional<Reading> saidToSomeone(Words sentence, boolean byName, Reading reading) {
        boolean saysYou = sentence.list().contains("you")
                && lexicon.vocabulary().verb(sentence).isEmpty();
        boolean isForTheNarrator = reading.intent() instanceof Intent.Order order
                ? order.command() == GameCommand.HELP
                        || (order.command() == GameCommand.FIND
                                && scope.remembered(order.rest()).isEmpty())
                : !reading.fits()
                        && reading.about().isEmpty()
                        && !(reading.intent() instanceof Intent.Remark remark && !remark.offhand());
        return (byName || saysYou) && isForTheNarrator && anyoneTalks()
                ? Optional.of(interpreter.read(Words.of("ask about").plus(sentence)))
                : Optional.empty();
    }

    private Reading guessAt(Words sentence, Reading reading) {
        Optional<Reading> mended = reading.intent() instanceof Intent.Puzzle puzzle
                ? new Slips(lexicon, scene, scope, interpreter).mend(puzzle)
                : Optional.empty();
        if (mended.isPresent()) {
            return mended.get();
        } else if (reading.isSettled()) {
            Optional<Reading> shorter = withoutAfterthought(sentence);
            // "You see no map here" is true, but is not what "open the map" is after.
            return shorter.filter(Reading::makesAMove)
                    .or(() -> byCue(sentence.from(sentence.size() - 1)))
                    .or(() -> byCue(sentence.from(Math.max(0, sentence.size() - 2)))
                            .filter(any -> sentence.list().contains("my")))
                    .or(() -> isQuestion(sentence)
                                    || isRequest(sentence)
                                    || sentence.list().contains("about")
                            ? interpreter.overheard(sentence)
                            : Optional.empty())
                    .or(() -> shorter)
                    .orElse(reading);
        }
        boolean heedsCues = !isAboutTheWorld(sentence) || sentence.list().contains("hint");
        return (heedsCues ? byCue(sentence) : Optional.<Reading>empty())
                .or(() -> isQuestion(sentence) ? asQuestion(sentence) : asCommand(sentence))
                .orElse(reading);
    }

    /** "Search the room for keys" can be obeyed though there are no keys in sight. */
    private Optional<Reading> withoutAfterthought(Words sentence) {
        boolean hasOne = IntStream.range(2, sentence.size())
                .anyMatch(at -> lexicon.small().beginsAnAfterthought(sentence.from(at)));
        return hasOne
                ? gist(sentence).filter(guess -> guess.reading().isUnderstood()).map(Guess::announced)
                : Optional.empty();
    }

    private boolean isAboutTheWorld(Words sentence) {
        return !scope.namesIn(sentence).isEmpty()
                || sentence.indexOf(Words.of("go to")) >= 0
                || sentence.list().stream()
                        .anyMatch(word -> word.length() > 3
                                && lexicon.direction(Words.of(word)).isPresent());
    }

    private boolean isQuestion(Words sentence) {
        return lexicon.small().leading(WordClass.QUESTION, interpreter.grammar().core(sentence)) > 0;
    }

    /** "Might I borrow the key?" */
    private static boolean isRequest(Words sentence) {
        return sentence.from(1).upTo(1).is("i")
                && List.of("can", "could", "may", "might").contains(sentence.get(0));
    }

    private Optional<Reading> asCommand(Words sentence) {
        Optional<Guess> gist = gist(sentence);
        return gist.filter(guess -> !guess.reading().isPuzzled())
                .map(Guess::announced)
                .or(() -> isForSomeoneHere(sentence) ? spoken(sentence) : Optional.empty())
                .or(() -> gist.map(Guess::reading))
                .or(() -> isStatement(sentence) ? aboutThings(sentence) : byCue(sentence))
                .or(() -> isAboutOneself(sentence)
                        ? Optional.of(interpreter.read(Words.of("i think so")))
                        : Optional.empty());
    }

    /** A question is never taken for an order to act. At most, the game offers to. */
    private Optional<Reading> asQuestion(Words sentence) {
        return (isForSomeoneHere(sentence) ? spoken(sentence) : Optional.<Reading>empty())
                .or(() -> interpreter.overheard(sentence))
                .or(() -> gist(sentence)
                        .filter(guess -> !guess.reading().about().isEmpty()
                                && guess.reading().assumed().isEmpty())
                        .map(this::offered))
                .or(() -> aboutThings(sentence))
                .or(() -> spoken(sentence));
    }

    private Optional<Guess> gist(Words sentence) {
        return new Gist(lexicon, scope, interpreter).of(sentence);
    }

    private Reading offered(Guess guess) {
        if (guess.reading().intent() instanceof Intent.Refusal refusal && refusal.apt()) {
            return Reading.refusal(refusal.text() + " If you are stuck, ask for a \"hint\".");
        } else if (guess.reading().onlyLooks() || !guess.reading().succeeds()) {
            return guess.announced();
        }
        return offer(guess.words());
    }

    private static Reading offer(Words command) {
        return Reading.of(new Intent.Offer("You could try " + quoted(command) + ". Say \"yes\" to do so.", command));
    }

    /** "The rat looks hungry", unlike "frobnicate the rat", which is an order that the game has no word for. */
    private boolean isStatement(Words sentence) {
        Words core = interpreter.grammar().core(sentence);
        return !core.isEmpty()
                && (scope.isNameWord(core.get(0)) || lexicon.small().isGrammar(core.get(0)));
    }

    /** "I forgot", "that makes no sense": real words that ask for nothing. */
    private boolean isAboutOneself(Words sentence) {
        return sentence.size() > 2
                && List.of("i", "we", "you", "that", "this", "it", "my").contains(sentence.get(0))
                && sentence.list().stream().allMatch(lexicon::isEnglish);
    }

    /** A hiding place is worth a search, two things are probably meant for each other, and one is worth a look. */
    private Optional<Reading> aboutThings(Words sentence) {
        List<Words> names = scope.namesIn(sentence);
        Optional<Words> tool = names.stream().filter(scope::isCarried).findFirst();
        Optional<Words> target =
                names.stream().filter(name -> !scope.isCarried(name)).findFirst();
        if (target.isPresent()
                && sentence.list().stream().anyMatch(List.of("hidden", "among", "under", "behind")::contains)) {
            Words search = Words.of("search").plus(names.get(names.size() - 1));
            return Optional.of(offer(search));
        } else if (tool.isPresent() && target.isPresent()) {
            Words use = Words.of("use").plus(tool.get()).plus("on").plus(target.get());
            // "Salt the slug" is an order; "the slug might like salt" is only a thought.
            boolean isOrder = scope.bare(sentence.from(tool.get().size())).equals(target.get());
            return Optional.of(isOrder ? new Guess(use, interpreter.read(use)).announced() : offer(use));
        }
        return names.stream()
                .findFirst()
                .map(Words.of("examine")::plus)
                .map(words -> new Guess(words, interpreter.read(words)).announced())
                .or(() -> byCue(sentence));
    }

    private boolean isForSomeoneHere(Words sentence) {
        return interpreter.grammar().core(sentence).list().stream()
                .anyMatch(word -> word.equals("you") || word.equals("your"));
    }

    private Optional<Reading> spoken(Words sentence) {
        Words speech = isForSomeoneHere(sentence)
                ? Words.of("talk")
                : Words.of("ask about").plus(sentence);
        return interpreter
                .overheard(sentence)
                .or(() -> anyoneTalks() ? Optional.of(interpreter.read(speech)) : Optional.empty());
    }

    private boolean anyoneTalks() {
        return scene.creatures().stream()
                .anyMatch(creature -> !scene.world().monster(creature).topics().isEmpty());
    }

    /** "Points" anywhere in a sentence suggests the score. */
    private Optional<Reading> byCue(Words sentence) {
        return lexicon.vocabulary().cuedBy(sentence).map(interpreter::read);
    }
}
