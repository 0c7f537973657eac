package wordgames.dragon.dialogue.narration;

import java.util.Optional;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/** Tells why a move was refused, and where it can, what to do instead. */
public final class Refusals {
    private final Scene scene;

    public Refusals(Scene scene) {
        this.scene = scene;
    }

    public String tell(Move move, Outcome.Refused refusal) {
        if (!refusal.text().isEmpty()) {
            return refusal.text();
        }
        Noun noun = refusal.thing() == null ? Noun.phrase("that", false) : scene.noun(refusal.thing());
        return switch (refusal.reason()) {
            case GAME_OVER -> "The game is over.";
            case NO_EXIT -> noExit(move);
            case GUARDED -> noun.fill("{The} {bars|bar} your way.");
            case NOT_NOW -> move instanceof Move.Go ? "You cannot get through yet." : "That does not work just now.";
            case NOT_IN_SIGHT -> noun.fill("You cannot see {the} here.");
            case DOES_NOT_APPLY -> inapplicable(move, noun);
            case ALREADY_SO -> noun.fill(alreadySo(move, refusal));
            case NOT_PORTABLE -> noun.fill("{The} cannot be picked up.");
            case NOT_CARRIED -> noun.fill("You are not carrying {the}.");
            case HELD -> noun.fill("{The} will not part with that.");
            case LOCKED -> noun.fill("{The} {is|are} locked.");
            case NO_KEYHOLE -> noun.fill("{The} {has|have} no keyhole. There must be some other way.");
            case WRONG_TOOL -> wrongTool(move, noun);
            case INSIDE_ITSELF -> noun.fill("{The} cannot go inside {itself|themselves}.");
            case NEEDS_WORDS -> "You will have to put that into words.";
            case WRONG_WORDS -> "Those words have no effect.";
            case NOT_SEATED -> "You are on your feet already.";
            case NOT_ON_THE_FLOOR -> noun.fill("{The} would have to be on the ground first.");
            case STILL_WORN -> noun.fill("You are still wearing {the}.");
            case NOT_WIELDING -> "You are not wielding anything.";
        };
    }

    private String noExit(Move move) {
        String miss = move instanceof Move.Go go
                ? "You cannot go " + go.direction().word() + ". "
                : "You see nothing of note that way. ";
        return miss + Directions.available(scene);
    }

    private String wrongTool(Move move, Noun tool) {
        Optional<ThingId> creature =
                move.things().limit(1).filter(scene.creatures()::contains).findFirst();
        if (creature.isPresent()) {
            return scene.noun(creature.get()).fill("{The} {shows|show} no interest in ") + tool.definite()
                    + ". Something else might do better.";
        }
        return tool.fill(turnsKey(move) ? "{The} {does|do} not fit." : "{The} will not do the job.");
    }

    private static boolean turnsKey(Move move) {
        return move instanceof Move.Handle handle
                && (handle.verb() == Move.Verb.LOCK || handle.verb() == Move.Verb.UNLOCK);
    }

    private String inapplicable(Move move, Noun noun) {
        if (move instanceof Move.Ask) {
            return noun.fill("{The} {gives|give} no answer.");
        }
        if (move instanceof Move.Order) {
            return noun.fill("{The} will not do that.");
        }
        if (!(move instanceof Move.Handle handle)) {
            return "Nothing comes of that.";
        }
        String tool = handle.tool() == null ? "that" : scene.the(handle.tool());
        return switch (handle.verb()) {
            case PUT -> "You see nothing to be gained by putting " + tool + " there.";
            case GIVE -> noun.fill("{The} {shows|show} no interest in ") + tool + ".";
            case EAT -> noun.fill("{The} {is|are} not fit to eat.");
            case OPEN, CLOSE -> noun.fill("{The} {does|do} not open or shut.");
            case LOCK, UNLOCK -> noun.fill("{The} {has|have} no lock.");
            case LIGHT -> noun.fill("{The} {is|are} not something that you can light.");
            case EXTINGUISH -> noun.fill("{The} {is|are} not something that you can put out.");
            case WEAR -> noun.fill("{The} {is|are} not something that you can wear.");
            case REMOVE -> noun.fill("You are not wearing {the}.");
            case ENTER -> noun.fill("You cannot get on or into {the}.");
            default -> "You cannot " + handle.verb().word() + " " + noun.definite() + ".";
        };
    }

    private static String alreadySo(Move move, Outcome.Refused refusal) {
        if (!(move instanceof Move.Handle handle)) {
            return "You have done that already.";
        }
        return switch (handle.verb()) {
            case TAKE -> "You already have {the}.";
            case WIELD -> "You are already wielding {the}.";
            case OPEN -> "{The} {is|are} already open.";
            case CLOSE -> "{The} {is|are} already shut.";
            case LOCK -> "{The} {is|are} already locked.";
            case UNLOCK -> "{The} {is|are} not locked.";
            case LIGHT -> "{The} {is|are} already lit.";
            case EXTINGUISH -> "{The} {is|are} not lit.";
            case WEAR -> "You are already wearing {the}.";
            case REMOVE -> "You are not wearing {the}.";
            case ENTER -> "You are there already.";
            case PUT -> handle.subject().equals(refusal.thing()) ? "That is done." : "{The} {is|are} there already.";
            default -> "You have done that already.";
        };
    }

    /** Where the player last saw something that is not in sight now. */
    public String whereabouts(ThingId thing) {
        Noun noun = scene.noun(thing);
        if (!(scene.state().of(thing).lastSeen() instanceof RoomId room)) {
            return noun.fill("You have not seen {the}.");
        } else if (scene.state().is(thing, Mark.FOUND) && scene.state().placeOf(thing) == Nowhere.NOWHERE) {
            return noun.fill("{The} {is|are} gone.");
        } else if (!room.equals(scene.state().here())) {
            return noun.fill("{The} {is|are} not here. Where you last saw {them}: ")
                    + scene.world().room(room).name() + ". \"go there\" takes you back.";
        } else if (!scene.isLit()) {
            return noun.fill("You last saw {the} here, but it is too dark to find {them}.");
        } else if (scene.state().placeOf(thing) instanceof ThingId holder
                && scene.state().roomOf(holder).equals(room)) {
            return noun.fill("{The} {is|are} shut away in ") + scene.the(holder) + ".";
        }
        return noun.fill("{The} {is|are} no longer here.");
    }
}
