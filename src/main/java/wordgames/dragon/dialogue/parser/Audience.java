package wordgames.dragon.dialogue.parser;

import java.util.EnumSet;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;

/** Decides whether words that make no move were meant for someone here, rather than for the narrator. */
record Audience(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter) {
    /** @param otherwise what the words come to if they are for the narrator */
    Optional<Reading> reply(Address address, Mood mood, Reading otherwise) {
        if (scene.creatures().isEmpty()) {
            return Optional.empty();
        }
        Words words = address.words();
        Optional<Reading> gift = otherwise.acts() ? Optional.empty() : gift(address);
        if (gift.isPresent() || !anyoneTalks() || !isOpenToReply(otherwise)) {
            return gift;
        }
        boolean isDirect = address.isNamed() || saysYou(words);
        if (otherwise.makesAMove() && lexicon.small().isAmong(WordClass.LEAVE, words)) {
            return Optional.empty();
        }
        if (!isDirect
                && otherwise.onlyLooks()
                && interpreter
                        .grammar()
                        .verbOf(words)
                        .filter(verb -> verb.name().equals("search"))
                        .isPresent()) {
            return Optional.empty();
        }
        boolean isPlea = lexicon.isRequest(words)
                && !otherwise.fits()
                && otherwise.about().isEmpty();
        boolean hasTopic = (isDirect
                        || isPlea
                        || (mood == Mood.QUESTION
                                && interpreter.isInConversation()
                                && !isAboutWhatToDo(words, otherwise)))
                && (mood != Mood.ORDER
                        || !otherwise.fits()
                        || (address.isNamed() && lexicon.isRequest(words))
                        || (otherwise.isAsking() && lexicon.isRequest(words)))
                && interpreter.overheard(words).isPresent();
        return hasTopic || (isDirect && isLostOnTheNarrator(words, otherwise))
                ? Optional.of(ask(address, mood))
                : Optional.empty();
    }

    /**
     * The reply to a favour that is asked of someone by name, though a command could be made of it: "Toad, I need to get into the cellar" is not yet a walk there.
     */
    Optional<Reading> plea(Address address, Reading strict, Reading kindest) {
        boolean isPlea = strict.isDoubtful()
                ? kindest.acts() && lexicon.small().begins(WordClass.REQUEST, address.words())
                : strict.intent() instanceof Intent.Journey && lexicon.isRequest(address.words());
        return address.isNamed() && isPlea ? Optional.of(ask(address, Mood.ORDER)) : Optional.empty();
    }

    /** The reply of whoever is here, if anyone can talk. */
    Optional<Reading> anyReply(Words words, Mood mood) {
        return anyoneTalks() ? Optional.of(ask(new Address(Words.NONE, words), mood)) : Optional.empty();
    }

    private Reading ask(Address address, Mood mood) {
        boolean tells = mood == Mood.REMARK && !lexicon.isRequest(address.words());
        return interpreter.read(Words.of(tells ? "tell" : "ask")
                .plus(address.hearer())
                .plus("about")
                .plus(address.words()));
    }

    /** "How do I open the egg?" is for the game, whoever else might have views on eggs. */
    private boolean isAboutWhatToDo(Words words, Reading reading) {
        return lexicon.small().isAmong(WordClass.SUBJECT, words)
                && !reading.about().isEmpty();
    }

    /** "Would you like my sandwich?" */
    private Optional<Reading> gift(Address address) {
        Words words = address.words();
        if (!lexicon.small().isAmong(WordClass.OFFERING, words)
                || lexicon.small().isAmong(WordClass.NEGATION, words)) {
            return Optional.empty();
        }
        Words receiver = address.isNamed() ? Words.of("to").plus(address.hearer()) : Words.NONE;
        return scope.namesIn(words).stream()
                .filter(scope::isCarried)
                .findFirst()
                .map(name -> Words.of("offer").plus(name).plus(receiver))
                .map(offer -> new Guess(offer, interpreter.read(offer)).announced());
    }

    /** A deed is done, and the score is told, whoever was asked. */
    private boolean isOpenToReply(Reading reading) {
        if (reading.intent() instanceof Intent.Order order) {
            return EnumSet.of(
                            GameCommand.HELP,
                            GameCommand.FIND,
                            GameCommand.RECALL,
                            GameCommand.GOAL,
                            GameCommand.SUGGEST)
                    .contains(order.command());
        }
        return !reading.acts()
                && !(reading.intent() instanceof Intent.Play play && play.move() == Move.Simple.INVENTORY);
    }

    private boolean isLostOnTheNarrator(Words words, Reading reading) {
        if (reading.intent() instanceof Intent.Order order) {
            return order.command() != GameCommand.FIND
                    || scope.remembered(order.rest()).isEmpty();
        } else if (reading.intent() instanceof Intent.Remark remark) {
            return remark.offhand();
        }
        boolean isIdle = reading.intent() instanceof Intent.Gesture
                || (reading.intent() instanceof Intent.Refusal && !reading.fits());
        return reading.isPuzzled()
                || (isIdle
                        && (reading.about().isEmpty()
                                || (lexicon.isRequest(words)
                                        && scope.namesIn(words).isEmpty())));
    }

    private boolean saysYou(Words words) {
        return (words.list().contains("you") || words.list().contains("your"))
                && lexicon.vocabulary().verb(words).isEmpty();
    }

    private boolean anyoneTalks() {
        return scene.creatures().stream()
                .anyMatch(creature -> !scene.world().monster(creature).topics().isEmpty());
    }
}
