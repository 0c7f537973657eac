package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Answers;
import wordgames.dragon.dialogue.parser.Corrections;
import wordgames.dragon.dialogue.parser.Focus;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.parser.Reading;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * What the conversation leaves open from one sentence to the next. It belongs to no game: when the player leaps to
 * another moment, it is forgotten.
 */
final class Memory {
    private Focus focus = Focus.NONE;
    private List<ThingId> obstacles = List.of();
    private @Nullable Words lastCommand;
    /** The last command whose object was elsewhere, which "do it" means on arriving. */
    private @Nullable Words postponed;

    private boolean namedAnything;
    private @Nullable GameCommand needsFile;

    /** The place that "there" would mean. */
    private @Nullable Words place;

    /** The last sentence's intent, which may await an answer or a correction. */
    private @Nullable Intent lastIntent;

    private final Recollection recollection = new Recollection();

    Recollection recollection() {
        return recollection;
    }

    Focus focus() {
        return focus;
    }

    /** A sentence as it would have been typed in full: an answer in its question, a "yes" as the guess it confirms. */
    Words completed(Words sentence, Answers answers) {
        if (lastIntent instanceof Intent.Question question) {
            return answers.complete(question, sentence).orElse(sentence);
        } else if (lastIntent instanceof Intent.Offer offer && answers.isYes(sentence)) {
            return offer.command();
        } else if (lastIntent instanceof Intent.Doubt doubt && answers.isYes(sentence)) {
            return doubt.guess();
        } else if (lastIntent instanceof Intent.Journey && postponed != null && sentence.is("do it")) {
            return postponed;
        } else if (lastIntent instanceof Intent.Order order
                && order.command() == GameCommand.HINT
                && answers.asksForMore(sentence)) {
            return Words.of("hint").plus(order.rest());
        } else if (answers.isGoThere(sentence) || (place != null && answers.mayBeGoThere(sentence))) {
            return Words.of("go to")
                    .plus(placeSpokenOf()
                            .orElse(Words.of(lastIntent instanceof Intent.Journey ? "surroundings" : "it")));
        }
        return sentence;
    }

    /** The last command over again, if the whole line only corrects it. The answer to a question is no correction. */
    Optional<Words> redone(Words line, Corrections corrections) {
        return lastCommand == null || lastIntent == null || lastIntent instanceof Intent.Question
                ? Optional.empty()
                : corrections.of(lastCommand, lastIntent, line);
    }

    /** What "go there" means after a thing was sought or missed, or a place named. Otherwise it is "it". */
    private Optional<Words> placeSpokenOf() {
        if (lastIntent instanceof Intent.Order order && order.command() == GameCommand.FIND) {
            return Optional.of(order.rest());
        }
        return Optional.ofNullable(place);
    }

    Optional<Words> lastCommand() {
        return Optional.ofNullable(lastCommand);
    }

    /** The last sentence with this in place of the word at fault, if there was one. */
    Optional<Words> corrected(Words correction) {
        Intent last = lastIntent instanceof Intent.Doubt doubt ? doubt.puzzle() : lastIntent;
        return last instanceof Intent.Puzzle puzzle ? Optional.of(puzzle.gap().fill(correction)) : Optional.empty();
    }

    void note(Words sentence, Reading reading) {
        lastCommand = sentence;
        lastIntent = reading.intent();
        if (!(lastIntent instanceof Intent.Journey)) {
            postponed = lastIntent instanceof Intent.Puzzle puzzle && puzzle.absent() ? sentence : null;
        }
        focus = focus.on(reading.about())
                .discussing(
                        lastIntent instanceof Intent.Play play && play.move() instanceof Move.Ask ask
                                ? ask.subject()
                                : "");
        namedAnything = !reading.about().isEmpty();
        place = namedAnything ? null : place;
        boolean isBarred = lastIntent instanceof Intent.Refusal refusal && refusal.apt();
        boolean lacksMeans = namedAnything
                && lastIntent instanceof Intent.Question question
                && question.choices().isEmpty();
        if (isBarred || lacksMeans) {
            obstacles = reading.about();
        }
    }

    /** What comes to light joins the things that the sentence named, and displaces any others. */
    void notice(List<ThingId> things) {
        focus = namedAnything ? focus.including(things) : focus.on(things);
    }

    /** Pronouns now mean what came along, and failing that what lies here. */
    void arrive(Scene scene) {
        focus = focus.among(
                scene.inSight().stream().map(Thing::id).toList(),
                scene.contents(scene.state().here()));
        place = null;
        obstacles = obstacles.stream()
                .filter(thing -> scene.state().is(thing, Mark.LOCKED))
                .toList();
    }

    /** What a hint should be about: what stopped the player here, is still locked elsewhere, or was sought in vain. */
    List<ThingId> obstacles() {
        return obstacles;
    }

    void balkAt(List<ThingId> things) {
        obstacles = things;
    }

    void mention(Words placeName) {
        place = placeName;
    }

    void mention(ThingId thing) {
        focus = focus.preferring(thing);
    }

    void turnTo(ThingId thing) {
        focus = focus.on(List.of(thing));
    }

    /** Notes that the player was asked which file this command is for. */
    void awaitFile(GameCommand command) {
        needsFile = command;
    }

    /** The command that asked for a file. Only the very next line can answer it. */
    Optional<GameCommand> takeFileQuestion() {
        Optional<GameCommand> asked = Optional.ofNullable(needsFile);
        needsFile = null;
        return asked;
    }

    boolean wasBaffled() {
        return lastIntent instanceof Intent.Setback setback && setback.text().startsWith(Parser.NOT_UNDERSTOOD);
    }

    boolean awaitsAnAnswer() {
        return lastIntent instanceof Intent.Question || needsFile != null;
    }

    void dropQuestion() {
        lastIntent = null;
    }

    void forget() {
        focus = Focus.NONE;
        lastCommand = null;
        postponed = null;
        place = null;
        lastIntent = null;
        obstacles = List.of();
        recollection.clear();
    }
}
