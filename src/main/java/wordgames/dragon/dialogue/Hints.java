package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.Passage.aside;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wordgames.Failure;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.ThingId;

/** Leads the player to the planner's next move by degrees: the nudges, then the place and the thing, then the command. */
final class Hints {
    private static final Set<Move.Verb> PREPARATIONS = EnumSet.of(Move.Verb.EAT, Move.Verb.WIELD, Move.Verb.LIGHT);

    private final Game game;

    /** The last hint given. Asking again about the same errand tells more. */
    private @Nullable Hint last;

    private int timesAsked;

    /** What the player last asked about, which a bare "hint" keeps to until they make a move. */
    private List<ThingId> subject = List.of();

    private @Nullable GameState askedIn;

    Hints(Game game) {
        this.game = game;
    }

    /** The hint is about what the player names, if there is anything to say of it. */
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
        if (!named.isEmpty() || !game.state().equals(askedIn)) {
            subject = named;
        }
        askedIn = game.state();
        HintChoice choice = new HintChoice(game.scene(), winnable.plan());
        Optional<Hint> asked = choice.plannedFor(subject).or(() -> choice.unplannedFor(subject));
        if (asked.isEmpty() && !named.isEmpty()) {
            reply.add(aside("That can wait, so this is about what to do next."));
        }
        Hint hint = asked.orElseGet(() -> choice.unprompted(obstacles));
        boolean sameErrand =
                last != null && last.aim().equals(hint.aim()) && last.where().equals(hint.where());
        timesAsked = sameErrand ? timesAsked + 1 : 1;
        last = hint;
        List<String> nudges = asked.isEmpty() && choice.speaksOfTheUnseen(hint) ? List.of(vaguely(hint)) : nudges(hint);
        if (timesAsked <= nudges.size()) {
            reply.say(nudges.get(timesAsked - 1));
            reply.add(aside("Type \"hint\" again for more."));
        } else if (timesAsked == nudges.size() + 1) {
            reply.say(pointer(choice.prerequisiteOf(hint)));
            reply.add(aside("Type \"hint\" again for the very command."));
        } else if (asked.isPresent()) {
            spellOutAsked(hint, winnable.plan(), reply);
        } else {
            spellOut(winnable.plan().get(0).next(), reply);
        }
    }

    /** The player's own errand may be done out of turn if it works now, and plainly spoils nothing. */
    private void spellOutAsked(Hint hint, List<Hint> plan, Reply reply) {
        if (game.rules().play(game.state(), hint.aim()) instanceof Outcome.Done done
                && Survey.ruinOf(done.state()).isEmpty()) {
            spellOut(hint.aim(), reply);
        } else if (!plan.contains(hint)) {
            reply.say("That cannot be done here and now, and the game can be won without it.");
        } else {
            if (!plan.get(0).aim().equals(hint.aim())) {
                reply.add(aside("Something else comes first."));
            }
            spellOut(plan.get(0).next(), reply);
        }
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
}
