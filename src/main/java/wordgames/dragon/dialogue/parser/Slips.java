package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordgames.command.Spelling;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.EverydayEnglish;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Thing;

/**
 * Corrects a mistyped word when just one correction makes sense. It draws only on verbs, small words and what the player
 * has seen, and it asks before anything drastic.
 */
final class Slips {
    private static final int SHORTEST = 3;

    /** A shorter name of something that was seen elsewhere would be near to too many words. */
    private static final int SHORTEST_OUT_OF_SIGHT = 6;

    private static final int MOST_IN_A_SENTENCE = 2;

    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Interpreter interpreter;

    Slips(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.interpreter = interpreter;
    }

    Optional<Reading> mend(Intent.Puzzle puzzle) {
        List<Guess> guesses = likeliest(guesses(puzzle, MOST_IN_A_SENTENCE), puzzle);
        return guesses.isEmpty() ? Optional.empty() : Optional.of(choose(guesses, puzzle));
    }

    /** The sentence with each word that is not English respelt as the one name that it is near, if there is one. */
    Words respelled(Words sentence) {
        if (sentence.list().stream().allMatch(lexicon::isEnglish)) {
            return sentence;
        }
        Set<String> names = names();
        Stream.of(WordClass.FILLER, WordClass.ALL, WordClass.EXCEPT, WordClass.HELPER, WordClass.CONJUNCTION)
                .flatMap(wordClass -> lexicon.small().list(wordClass).stream())
                .filter(word -> word.length() > EverydayEnglish.SHORTEST && !word.contains(" "))
                .forEach(names::add);
        scene.creatures().stream()
                .flatMap(creature -> scene.world().monster(creature).topics().stream())
                .forEach(topic -> names.addAll(topic.words()));
        return new Words(sentence.list().stream()
                .map(word -> {
                    List<String> near = lexicon.isEnglish(word) ? List.of() : Spelling.nearest(Name.stem(word), names);
                    return near.size() == 1
                            ? near.get(0)
                            : bySound(word, names)
                                    .filter(any -> !lexicon.isEnglish(word))
                                    .orElse(word);
                })
                .toList());
    }

    private Reading choose(List<Guess> guesses, Intent.Puzzle puzzle) {
        Guess guess = guesses.get(0);
        if (guesses.stream()
                .anyMatch(other ->
                        !other.reading().intent().equals(guess.reading().intent()))) {
            List<String> choices = guesses.stream()
                    .limit(3)
                    .map(each -> English.quoted(each.words()))
                    .toList();
            return Reading.of(didYouMean(puzzle, English.either(choices) + "?"));
        } else if (isDrastic(guess, puzzle) && !isBesideThePoint(puzzle, guess)) {
            String text = English.quoted(guess.words()) + "? If so, say \"yes\".";
            return Reading.of(new Intent.Doubt(didYouMean(puzzle, text), guess.words()));
        }
        return guess.announced();
    }

    private static Intent.Puzzle didYouMean(Intent.Puzzle puzzle, String guesses) {
        return Intent.Puzzle.unknown(puzzle.fault(), puzzle.gap(), ". Did you mean " + guesses);
    }

    private List<Guess> guesses(Intent.Puzzle puzzle, int slipsAllowed) {
        String fault = puzzle.fault();
        boolean opens = interpreter.grammar().core(puzzle.gap().before()).isEmpty();
        if (slipsAllowed == 0
                || fault.length() < SHORTEST
                || lexicon.knows(fault)
                || !scope.mentioning(Words.of(fault)).isEmpty()) {
            return List.of();
        }
        // A real word may be a slip for a name, as "lamb" for "lamp", but "wonder" is no slip for "wander".
        Set<String> candidates = EverydayEnglish.has(fault) ? names() : candidates(opens);
        List<Guess> guesses = new ArrayList<>();
        List<String> near = Spelling.nearest(fault, candidates);
        for (String word : near.isEmpty() && fault.length() > EverydayEnglish.SHORTEST + 1
                ? bySound(Name.stem(fault), names()).stream().toList()
                : near) {
            Words words = puzzle.gap().fill(Words.of(word));
            Reading reading = interpreter.read(words);
            if (reading.intent() instanceof Intent.Puzzle next && !next.absent()) {
                guesses.addAll(next.fault().equals(fault) ? List.of() : guesses(next, slipsAllowed - 1));
            } else if (reading.isSettled()
                    && (opens || !reading.isPuzzled() || (!lexicon.isEnglish(fault) && lexicon.isNameWord(word)))
                    && !isIdle(words)) {
                guesses.add(new Guess(words, reading));
            }
        }
        return guesses;
    }

    /** A verb that answers the same to anything would make sense of any nonsense. */
    private boolean isIdle(Words words) {
        return interpreter.grammar().sentences(words).stream()
                .limit(1)
                .anyMatch(sentence -> sentence.verb().replyToAnything().isPresent()
                        || (sentence.rest().size() > 1 && ignoresItsObject(sentence.verb())));
    }

    private static boolean ignoresItsObject(Verb verb) {
        return verb.command().filter(GameCommand::informs).isPresent()
                || EnumSet.of(Deed.BACK, Deed.WAIT, Deed.FLEE, Deed.INVENTORY).contains(verb.deed());
    }

    private Set<String> candidates(boolean opensSentence) {
        Set<String> words = new HashSet<>(opensSentence ? lexicon.verbWords() : Set.of());
        if (!opensSentence) {
            Stream.of(WordClass.PREPOSITION, WordClass.ARTICLE, WordClass.ALL, WordClass.EXCEPT)
                    .forEach(wordClass -> words.addAll(lexicon.small().list(wordClass)));
        }
        words.addAll(lexicon.small().list(WordClass.MENDABLE));
        Arrays.stream(Direction.values()).forEach(direction -> words.add(direction.word()));
        words.addAll(names());
        scope.seen()
                .flatMap(thing -> lexicon.name(thing).words().list().stream())
                .filter(word -> word.length() >= SHORTEST_OUT_OF_SIGHT)
                .forEach(words::add);
        words.removeIf(word -> word.length() < SHORTEST);
        return words;
    }

    private Set<String> names() {
        Set<String> words = new HashSet<>();
        for (Thing thing : scope.things()) {
            words.addAll(lexicon.name(thing).words().list());
            thing.traits()
                    .synonyms()
                    .forEach(synonym -> words.addAll(Words.of(synonym).list()));
        }
        scene.world().rooms().stream()
                .filter(room -> scene.state().of(room.id()).visited())
                .forEach(room -> words.addAll(lexicon.name(room).words().list()));
        scene.world().rooms().stream()
                .filter(room -> scene.state().of(room.id()).visited())
                .flatMap(room -> scene.rules().mapping().listPortals(scene.state(), room.id()).stream())
                .forEach(exit -> Words.of(exit.description())
                        .without(word -> !lexicon.isNoun(word))
                        .list()
                        .forEach(word -> words.add(lexicon.isCreature(word) ? Name.stem(word) : word)));

        words.removeIf(lexicon.small()::isGrammar);
        return words;
    }

    /** A guess that the game can act on beats one that it cannot, an everyday verb a rare one, and a harmless one a drastic one. */
    private List<Guess> likeliest(List<Guess> guesses, Intent.Puzzle puzzle) {
        int best = guesses.stream().mapToInt(guess -> rank(guess, puzzle)).max().orElse(0);
        return guesses.stream().filter(guess -> rank(guess, puzzle) == best).toList();
    }

    private int rank(Guess guess, Intent.Puzzle puzzle) {
        boolean everyday = interpreter
                        .grammar()
                        .verbOf(guess.words())
                        .map(verb -> guess.words().startsWith(Words.of(verb.name())))
                        .orElse(true)
                || guess.words().get(0).equals("look");
        return (guess.reading().succeeds() ? 4 : 0) + (everyday ? 2 : 0) + (isDrastic(guess, puzzle) ? 0 : 1);
    }

    /** In "hit it agian" and "eat the pickeld egg", the deed was asked for in so many words. */
    private boolean isBesideThePoint(Intent.Puzzle puzzle, Guess guess) {
        Grammar grammar = interpreter.grammar();
        Words rest = puzzle.gap().fill(Words.NONE);
        return grammar.core(guess.words()).equals(grammar.core(rest))
                || (!scope.namesIn(puzzle.gap().after().upTo(1)).isEmpty()
                        && !grammar.core(puzzle.gap().before()).isEmpty()
                        && interpreter
                                .read(rest)
                                .intent()
                                .equals(guess.reading().intent()));
    }

    /** A rash verb that the player typed correctly is no guess, so then only the outcome counts. */
    private boolean isDrastic(Guess guess, Intent.Puzzle puzzle) {
        return interpreter
                        .grammar()
                        .verbOf(guess.words())
                        .filter(Verb::rash)
                        .filter(any -> interpreter
                                .grammar()
                                .core(puzzle.gap().before())
                                .isEmpty())
                        .isPresent()
                || Harm.isDrastic(guess.reading().intent(), scene);
    }

    /** "Cole" for "coal", "candel" for "candle": the same consonants, if only one name has them. */
    private Optional<String> bySound(String word, Set<String> names) {
        List<String> alike = names.stream()
                .filter(name -> Math.abs(name.length() - word.length()) < 2
                        && skeleton(name).equals(skeleton(word)))
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static String skeleton(String word) {
        return word.charAt(0) + word.substring(1).replaceAll("[aeiouy]", "").replaceAll("(.)\\1", "$1");
    }
}
