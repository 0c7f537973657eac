package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.ThingId;

/** Whole phrases that do something in one place: a password, the answer to a riddle, "ring the bell". */
final class Passwords {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Trials trials;

    Passwords(Lexicon lexicon, Scene scene, Trials trials) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.trials = trials;
    }

    /** An action of this room that is a whole phrase, in its own words or with a synonym for its verb. */
    Optional<Reading> roomPhrase(Words words) {
        List<Trials.Target> room = List.of(new Trials.Target(null, null));
        List<Move> moves = new ArrayList<>(
                trials.acts(room, (action, phrase) -> Words.of(phrase).equals(words)));
        moves.addAll(
                trials.acts(room, (action, phrase) -> essence(Words.of(phrase)).equals(essence(words))));
        return moves.isEmpty()
                ? Optional.empty()
                : trials.firstSettled(Command.alone(Verb.coined(words.toString()), words), moves);
    }

    /** "Say open sesame to the rock, loudly". */
    Optional<Reading> among(Words words) {
        Words say = Words.of("say");
        return scene.room().actions().stream()
                .flatMap(action -> action.words().stream().map(Words::of))
                .filter(phrase -> phrase.size() > 1 && phrase.startsWith(say) && words.indexOf(phrase.from(1)) >= 0)
                .findFirst()
                .flatMap(this::roomPhrase);
    }

    /** Whether something in this room is waiting to be said. */
    boolean awaitsAWord() {
        return scene.room().actions().stream()
                .anyMatch(action -> action.firstWord().startsWith("say ")
                        && !scene.state().story().isSpent(action));
    }

    /** A riddle's answer on its own: words that are just a topic which changes something. */
    Optional<Reading> riddle(Words words) {
        for (ThingId creature : scene.creatures()) {
            for (Action topic : scene.world().monster(creature).topics()) {
                for (String answer : topic.words()) {
                    Move move = new Move.Ask(creature, answer);
                    if (topic.changesAnything()
                            && !scene.state().story().isSpent(topic)
                            && Name.plain(Words.of(answer)).equals(Name.plain(words))
                            && scene.play(move) instanceof Outcome.Done) {
                        return Optional.of(Reading.play(move));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether someone here has a riddle that is yet to be solved. */
    boolean awaitsAnAnswer() {
        return scene.creatures().stream()
                .flatMap(id -> scene.world().monster(id).topics().stream())
                .anyMatch(topic ->
                        topic.changesAnything() && !scene.state().story().isSpent(topic));
    }

    /** Whether the word is part of a topic or a phrase that means something here. */
    boolean isSignificant(String word) {
        return Stream.concat(
                        scene.room().actions().stream(),
                        scene.creatures().stream().flatMap(id -> scene.world().monster(id).topics().stream()))
                .flatMap(action -> action.words().stream())
                .anyMatch(phrase ->
                        mayHold(phrase, word) && Words.of(phrase).list().contains(word));
    }

    /** A quick test that spares most phrases from being scanned. A mark may hide the word, as in "can't". */
    private static boolean mayHold(String phrase, String word) {
        return phrase.contains(word) || phrase.chars().anyMatch(c -> c != ' ' && (c < 'a' || c > 'z'));
    }

    /** The words with their verb under its family's name, or without it if it only means "say". */
    private Words essence(Words words) {
        Verb say = trials.verbOf("say").orElseThrow();
        for (Wording wording : lexicon.vocabulary().wordingsAtStartOf(words)) {
            Words rest = words.from(wording.before().size());
            if (wording.after().isEmpty() && !rest.isEmpty()) {
                return wording.verb().isLike(say)
                        ? essence(rest)
                        : Words.of(wording.verb().name()).plus(Name.plain(rest));
            }
        }
        return Name.plain(words);
    }
}
