package wordgames.dragon.dialogue.parser;

import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Reads a command about the game, unless the world uses its word for something here: "help the knight". */
record GameOrders(Lexicon lexicon, Scope scope, Places places, Clauses clauses, Speech speech, StockReplies stock) {
    /** @param hasMore whether anything but politeness follows the verb */
    Reading read(Sentence sentence, GameCommand command, boolean hasMore) {
        Words rest = sentence.rest();
        Reading order = Reading.of(new Intent.Order(command, sentence.verb(), rest));
        if (rest.isEmpty()) {
            return order;
        } else if (command == GameCommand.RECALL) {
            return lexicon.vocabulary()
                    .cuedBy(rest)
                    .filter(any -> rest.list().stream().noneMatch(lexicon::isNameWord))
                    .map(stock::parse)
                    .orElse(order);
        } else if (!command.takesWords()
                && (!hasMore || lexicon.direction(sentence.said().tail(1)).isPresent())) {
            return Reading.of(new Intent.Order(command, sentence.verb(), Words.NONE));
        }
        Reading inWorld = clauses.read(sentence);
        if ((inWorld.fits() && !inWorld.about().isEmpty()) || (command.takesFile() && namesAThing(rest, lexicon))) {
            return inWorld;
        }
        return switch (command) {
            case FIND ->
                couldBeAName(rest) ? askedOfSomeone(sentence).orElse(order) : puzzle(sentence, "where is the key");
            case HELP -> helping(sentence).orElse(order);
            default ->
                command.takesWords() || scope.bare(rest).is("game")
                        ? order
                        : puzzle(sentence, sentence.verb().name());
        };
    }

    private static Reading puzzle(Sentence sentence, String example) {
        Gap gap = new Gap(sentence.said(), sentence.rest().from(1));
        return Reading.of(Intent.Puzzle.unknown(
                sentence.rest().get(0), gap, " there. Try just " + English.quoted(example) + "."));
    }

    /** Someone here may know the way to what the player has yet to find. */
    private Optional<Reading> askedOfSomeone(Sentence sentence) {
        Words name = sentence.rest();
        boolean isKnown = !scope.remembered(name).isEmpty()
                || !scope.meant(name).isEmpty()
                || !places.visited(name).isEmpty();
        return isKnown || !lexicon.small().begins(WordClass.QUESTION, sentence.said())
                ? Optional.empty()
                : speech.touchedOn(sentence.words());
    }

    /** "Help the cat", "help the cat fight the rat". */
    private Optional<Reading> helping(Sentence sentence) {
        if (scope.namesCreature(sentence.rest())) {
            return Optional.of(stock.parse(Words.of("befriend").plus(sentence.rest())));
        }
        return scope.namesIn(sentence.rest()).isEmpty() ? Optional.empty() : Optional.of(puzzle(sentence, "help"));
    }

    /** "Where did that come from" and "is there a label on the box" seek no thing. */
    private boolean couldBeAName(Words words) {
        boolean isAboutTheGame = lexicon.vocabulary().cuedBy(words).isPresent()
                && scope.remembered(words).isEmpty()
                && scope.namesIn(words).isEmpty();
        int on = words.list().indexOf("on");
        boolean isAboutAThing = on > 0 && !scope.namesIn(words.from(on)).isEmpty();
        return !isAboutTheGame
                && !isAboutAThing
                && Stream.of(WordClass.QUESTION, WordClass.SUBJECT, WordClass.HELPER, WordClass.ALL)
                        .allMatch(wordClass -> !lexicon.small().begins(wordClass, scope.bare(words)));
    }

    /** "The princess" and "my basket" are not the names of files. */
    static boolean namesAThing(Words words, Lexicon lexicon) {
        return words.size() > 1
                && lexicon.small().has(WordClass.NOT_A_FILE, words.get(0))
                && lexicon.isNoun(words.get(1))
                && !lexicon.small().is(WordClass.THE_GAME, words);
    }

    /** "Check my score", "look at the map". */
    Optional<Reading> lookedAt(Sentence sentence) {
        Words words = scope.bare(sentence.rest());
        return lexicon.vocabulary()
                .verb(words)
                .filter(verb -> !verb.rash()
                        && scope.named(words).isEmpty()
                        && scope.background(words).isEmpty())
                .filter(verb -> verb.deed() == Deed.INVENTORY
                        || verb.command().filter(GameCommand::informs).isPresent())
                .map(verb -> stock.parse(words));
    }
}
