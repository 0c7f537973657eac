package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.Passage.aside;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Move;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.failure.Failure;

/** Leads the player to the planner's next move by degrees: the nudges, then the place and the thing, then the command. */
final class Hints {
    private static final Set<Move.Verb> PREPARATIONS = EnumSet.of(Move.Verb.EAT, Move.Verb.WIELD, Move.Verb.LIGHT);

    private final Game game;

    /** The last hint given. Asking again about the same errand tells more. */
    private @Nullable Hint last;

    private int timesAsked;

    Hints(Game game) {
        this.game = game;
    }

    /** The hint is about what the player names, or else what has just stopped them or is locked here, if the plan deals with it. */
    void give(List<ThingId> named, List<ThingId> obstacles, Reply reply) {
        if (game.state().isWon()) {
            reply.say("You need no more hints: the game is won.");
            return;
        }
        game.limitCredit(RecordCredit.HINTED);
        Verdict verdict = game.planner().advise(game.state());
        if (!(verdict instanceof Verdict.Winnable winnable)) {
            reply.refuse(VerdictReplies.withoutPlan(verdict, game.scene()));
            return;
        }
        Hint next = winnable.plan().get(0);
        Optional<Hint> asked = named.isEmpty()
                ? stepFor(obstacles, winnable.plan()).or(() -> stepFor(locksInSight(), winnable.plan()))
                : stepFor(named, winnable.plan());
        if (asked.isEmpty() && !named.isEmpty()) {
            reply.add(aside("That can wait, so this is about what to do next."));
        }
        Hint hint = asked.or(() -> winnable.plan().stream()
                        .limit(2)
                        .filter(step -> !isEarlyLighting(step, winnable.plan()))
                        .findFirst())
                .orElse(next);
        boolean sameErrand =
                last != null && last.aim().equals(hint.aim()) && last.where().equals(hint.where());
        timesAsked = sameErrand ? timesAsked + 1 : 1;
        last = hint;
        List<String> nudges = nudges(hint);
        if (timesAsked <= nudges.size()) {
            reply.say(nudges.get(timesAsked - 1));
            reply.add(aside("Type \"hint\" again for more."));
        } else if (timesAsked == nudges.size() + 1) {
            reply.say(pointer(prerequisite(hint, winnable.plan())));
            reply.add(aside("Type \"hint\" again for the very command."));
        } else {
            spellOut(next.next(), reply);
        }
    }

    private List<ThingId> locksInSight() {
        return game.scene().inSight().stream()
                .map(Thing::id)
                .filter(thing -> game.state().is(thing, Mark.LOCKED))
                .toList();
    }

    /** The first step that handles one of the things, or that unlocks one by other means, as a password does. */
    private static Optional<Hint> stepFor(List<ThingId> things, List<Hint> plan) {
        return IntStream.range(0, plan.size())
                .filter(at -> things.stream()
                        .anyMatch(thing -> plan.get(at).aim().things().anyMatch(thing::equals)
                                || (at + 1 < plan.size()
                                        && plan.get(at).state().is(thing, Mark.LOCKED)
                                        && !plan.get(at + 1).state().is(thing, Mark.LOCKED))))
                .mapToObj(plan::get)
                .findFirst();
    }

    private void spellOut(Move move, Reply reply) {
        try {
            reply.say("Type: " + game.phrasebook().line(game.state(), move));
        } catch (Failure unsayable) {
            reply.refuse(String.valueOf(unsayable.getMessage()));
        }
    }

    /** There is always at least one. */
    private List<String> nudges(Hint hint) {
        List<String> nudges = new ArrayList<>(hint.nudges().stream()
                .map(game.state()::say)
                .filter(words -> !words.isEmpty())
                .toList());
        Optional<Move.Verb> verb = ownVerb(hint);
        if (nudges.isEmpty() || verb.filter(PREPARATIONS::contains).isPresent()) {
            return List.of(vaguely(hint));
        } else if (verb.equals(Optional.of(Move.Verb.TAKE)) || !isVisited(hint)) {
            // Such a nudge may speak of a puzzle that the player has yet to meet.
            nudges.set(0, vaguely(hint) + " " + nudges.get(0));
        }
        return nudges;
    }

    /** The verb of the errand, if it has the game's own meaning rather than one that the world gives it. */
    private Optional<Move.Verb> ownVerb(Hint hint) {
        return hint.aim() instanceof Move.Handle handle
                        && game.rules()
                                .artifacts()
                                .actionsFor(hint.state(), handle.verb().word(), handle.subject())
                                .isEmpty()
                ? Optional.of(handle.verb())
                : Optional.empty();
    }

    private String vaguely(Hint hint) {
        String what = ownVerb(hint)
                .map(verb -> switch (verb) {
                    case TAKE -> "There is something worth having";
                    case OPEN, UNLOCK -> "Something needs opening";
                    case ATTACK -> "There is a fight to be won";
                    case EAT -> "You need more strength, and can get it";
                    case WIELD -> "You need a weapon in your hand, and can get one";
                    case LIGHT -> "You will soon be in the dark. There is something to light";
                    default -> "There is something to be done";
                })
                .orElse("There is something to be done");
        if (hint.where().equals(game.state().here())) {
            return what + " right here.";
        }
        return what + (isVisited(hint) ? " in a place that you know." : " in a place that you have not yet found.");
    }

    private String pointer(Hint hint) {
        Scene scene = game.scene();
        String room = scene.world().room(hint.where()).name();
        String place = hint.where().equals(game.state().here())
                ? "You are in the right place."
                : isVisited(hint) ? "Go back to this place: " + room + "." : "Look for this place: " + room + ".";
        List<String> things = hint.aim().things().map(scene::the).toList();
        if (things.isEmpty()) {
            return place + (hint.aim() == Move.Simple.WAIT ? " Be patient there." : " Read its description closely.");
        }
        return place + " Think about " + English.all(things) + ".";
    }

    private boolean isVisited(Hint hint) {
        return game.state().of(hint.where()).visited();
    }

    /** A plan lights its lamp as soon as it can, but a player who is stuck wants to hear of what comes after. */
    private boolean isEarlyLighting(Hint step, List<Hint> plan) {
        return step.next() instanceof Move.Handle handle
                && handle.verb() == Move.Verb.LIGHT
                && game.scene().isLit()
                && plan.size() > 1
                && !game.scene().world().room(plan.get(1).where()).dark();
    }

    /** The player is not "in the right place" to open a box while its key lies elsewhere. */
    private static Hint prerequisite(Hint hint, List<Hint> plan) {
        return plan.stream()
                .takeWhile(step -> !step.equals(hint))
                .filter(step -> step.aim()
                        .things()
                        .anyMatch(thing -> hint.aim().things().anyMatch(thing::equals)))
                .findFirst()
                .orElse(hint);
    }
}
