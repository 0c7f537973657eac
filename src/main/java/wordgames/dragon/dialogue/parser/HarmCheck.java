package wordgames.dragon.dialogue.parser;

import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * The one place that decides whether an intent may run unasked. What the player said in so many words always may. What
 * was implied may hurt only what they named, and what was guessed may do no harm at all.
 */
record HarmCheck(Scene scene) {
    boolean admits(Intent intent, Certainty limit) {
        if (limit == Certainty.NEAR) {
            return false;
        } else if (intent instanceof Intent.Play play) {
            return switch (play.certainty().atBest(limit)) {
                case SAID -> true;
                case IMPLIED -> harmsOnlyTheNamed(play);
                case GUESSED -> isHarmless(play.move());
                case NEAR -> false;
            };
        } else if (intent instanceof Intent.Several several) {
            return several.steps().stream().allMatch(step -> admits(step, limit));
        } else if (intent instanceof Intent.Meta meta) {
            return limit == Certainty.SAID || meta.command().onlyInforms();
        }
        return limit == Certainty.SAID || !(intent instanceof Intent.Stages);
    }

    boolean harmsOnlyTheNamed(Intent.Play play) {
        return dryRun(play.move()).stream()
                .flatMap(this::victims)
                .allMatch(victim ->
                        !victim.equals(play.assumed()) && play.move().things().anyMatch(victim::equals));
    }

    /** Whether the move hurts nothing, leaves the story where it was, and can be walked back. */
    boolean isHarmless(Move move) {
        return dryRun(move).stream()
                .allMatch(done -> victims(done).findAny().isEmpty()
                        && done.state().story().equals(scene.state().story())
                        && !isOneWay(move));
    }

    private boolean isOneWay(Move move) {
        return move instanceof Move.Go go
                && scene.exit(go.direction())
                        .filter(exit ->
                                scene.world().portal(exit.portal()).exits().size() == 1)
                        .isPresent();
    }

    private Optional<Outcome.Done> dryRun(Move move) {
        return scene.rules().playPart(scene.state(), move) instanceof Outcome.Done done
                ? Optional.of(done)
                : Optional.empty();
    }

    /** What is wounded, angered, used up or lost, the player included. A tool that has had its day is no loss. */
    private Stream<ThingId> victims(Outcome.Done done) {
        GameState before = scene.state();
        GameState after = done.state();
        return scene.world().things().stream()
                .map(Thing::id)
                .filter(thing -> after.of(thing).strength() < before.of(thing).strength()
                        || (thing.equals(ThingId.PLAYER) && after.isLost())
                        || (after.is(thing, Mark.PROVOKED) && !before.is(thing, Mark.PROVOKED))
                        || (after.is(thing, Mark.HIDDEN) && !before.is(thing, Mark.HIDDEN))
                        || (after.placeOf(thing) == Nowhere.NOWHERE && before.placeOf(thing) != Nowhere.NOWHERE)
                        || (scene.carries(thing) && !after.roomOf(thing).equals(after.here())))
                .filter(thing -> !isSpent(thing, after));
    }

    /** The world gets rid of such a thing by a trigger, which waits for the player to be carrying it. */
    private boolean isSpent(ThingId thing, GameState after) {
        return scene.world().triggers().stream()
                .filter(trigger ->
                        after.story().isSpent(trigger) && !scene.state().story().isSpent(trigger))
                .anyMatch(trigger -> trigger.script().conditions().contains(new Condition.Has(thing)));
    }
}
