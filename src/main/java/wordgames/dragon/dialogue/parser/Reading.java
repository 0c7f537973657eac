package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.ThingId;

/**
 * An intent, with what the parser learned on the way to it.
 *
 * @param about the things that the sentence named, for pronouns to come
 * @param assumed what the parser took for granted, which the player should be told
 */
public record Reading(Intent intent, List<ThingId> about, List<String> assumed) {

    static Reading of(Intent intent) {
        return new Reading(intent, List.of(), List.of());
    }

    static Reading play(Move move) {
        return of(new Intent.Play(move));
    }

    static Reading refusal(String text) {
        return of(new Intent.Refusal(text, false));
    }

    /** A question whose answer goes at the end of these words. */
    static Reading question(String text, Words sentenceSoFar) {
        return of(new Intent.Question(text, new Gap(sentenceSoFar, Words.NONE), List.of()));
    }

    /** All of these in a row. */
    static Reading several(List<Reading> readings) {
        return new Reading(
                new Intent.Several(readings.stream().flatMap(Reading::steps).toList()),
                readings.stream()
                        .flatMap(each -> each.about.stream())
                        .distinct()
                        .toList(),
                readings.stream()
                        .flatMap(each -> each.assumed.stream())
                        .distinct()
                        .toList());
    }

    /** A list within a list is one list, and so one turn. */
    private Stream<Intent> steps() {
        return intent instanceof Intent.Several several ? several.steps().stream() : Stream.of(intent);
    }

    /** For a part of a sentence that was read alone: an answer or a correction must go back into the whole. */
    Reading withGap(UnaryOperator<Gap> widen) {
        Intent whole = intent;
        if (intent instanceof Intent.Question question) {
            whole = new Intent.Question(question.text(), widen.apply(question.gap()), question.choices());
        } else if (intent instanceof Intent.Puzzle puzzle) {
            whole = new Intent.Puzzle(puzzle.text(), puzzle.fault(), widen.apply(puzzle.gap()), puzzle.absent());
        }
        return new Reading(whole, about, assumed);
    }

    Reading about(ThingId thing) {
        return new Reading(
                intent,
                Stream.concat(Stream.of(thing), about.stream()).distinct().toList(),
                assumed);
    }

    Reading assuming(String assumption) {
        return new Reading(
                intent,
                about,
                Stream.concat(Stream.of(assumption), assumed.stream()).toList());
    }

    boolean isPuzzled() {
        return intent instanceof Intent.Puzzle;
    }

    /** Whether a kinder reading of the sentence is worth looking for. */
    boolean isDoubtful() {
        return isPuzzled() || (intent instanceof Intent.Remark remark && remark.offhand());
    }

    /** Whether the sentence was understood, if only to name something that is not here. */
    boolean isSettled() {
        return intent instanceof Intent.Puzzle puzzle ? puzzle.absent() : !isDoubtful();
    }

    public boolean isUnderstood() {
        return !isPuzzled();
    }

    boolean isQuestion() {
        return intent instanceof Intent.Question;
    }

    boolean wantsATool() {
        return intent instanceof Intent.Question question && question.gap().wantsATool();
    }

    /** Whether the player must say more before any of a list that holds this can be done. */
    boolean holdsUpAList() {
        return isPuzzled() || isQuestion();
    }

    /** Whether the game can act on it at once. */
    boolean succeeds() {
        return makesAMove() || intent instanceof Intent.Order;
    }

    boolean onlyLooks() {
        return steps().allMatch(
                        step -> step instanceof Intent.Play play && play.move().onlyLooks());
    }

    /** Whether it does more than look or ask. */
    boolean acts() {
        return makesAMove()
                && !steps().allMatch(Intent.Gesture.class::isInstance)
                && !onlyLooks()
                && !isAsking()
                && !(intent instanceof Intent.Play play && play.move() == Move.Simple.INVENTORY);
    }

    boolean travels() {
        return steps().anyMatch(step ->
                step instanceof Intent.Journey || (step instanceof Intent.Play play && play.move() instanceof Move.Go));
    }

    boolean isAsking() {
        return intent instanceof Intent.Play play && play.move() instanceof Move.Ask;
    }

    boolean makesAMove() {
        return intent instanceof Intent.Play
                || (intent instanceof Intent.Several && !steps().allMatch(Intent.Setback.class::isInstance))
                || intent instanceof Intent.Journey;
    }

    /** Whether a player might well mean this, which is how one thing is chosen from several of a name. */
    boolean fits() {
        return succeeds() || isQuestion() || (intent instanceof Intent.Refusal refusal && refusal.apt());
    }
}
