package wordgames.dragon.rules;

import static wordgames.dragon.rules.Obstacles.needsTool;
import static wordgames.dragon.rules.Obstacles.none;
import static wordgames.dragon.rules.Obstacles.refuse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.rules.Move.Verb;
import wordgames.dragon.rules.Outcome.Reason;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** The game's own meaning of each verb that takes an object. */
final class Handling {
    private final Turn turn;
    private final PlayerMoves player;

    Handling(Turn turn, PlayerMoves player) {
        this.turn = turn;
        this.player = player;
    }

    /** Fills in the right key, if the player holds it. */
    Move.Handle withObviousTool(Move.Handle move) {
        ThingId key = turn.world().thing(move.subject()).lock().map(Lock::key).orElse(null);
        boolean turnsKey = move.verb() == Verb.LOCK || move.verb() == Verb.UNLOCK;
        return turnsKey && move.tool() == null && key != null && turn.state().isInHand(key)
                ? new Move.Handle(move.verb(), move.subject(), key)
                : move;
    }

    Optional<Outcome> apply(Move.Handle move, boolean implied) {
        Thing subject = turn.world().thing(move.subject());
        ThingId tool = move.tool();

        Optional<Outcome> obstacle = switch (move.verb()) {
            case EXAMINE -> none();
            case TAKE -> take(subject);
            case DROP -> drop(subject);
            case PUT -> tool == null ? needsTool() : put(tool, subject);
            case GIVE -> tool == null ? needsTool() : give(tool, subject);
            case THROW -> tool == null ? needsTool() : readyToPartWith(tool);
            case WIELD -> wield(subject.id());
            case EAT ->
                subject instanceof Artifact food && food.kind() instanceof Artifact.Food
                        ? player.takeFirst(food.id())
                        : inapplicable(subject);
            case OPEN -> open(subject, tool);
            case CLOSE -> close(subject);
            case LOCK -> turnKey(subject, tool, Lock.Position.LOCKED);
            case UNLOCK -> turnKey(subject, tool, Lock.Position.SHUT);
            case LIGHT -> switchLight(subject, true);
            case EXTINGUISH -> switchLight(subject, false);
            case ATTACK -> subject instanceof Monster ? arm(tool) : inapplicable(subject);
            case WEAR -> dress(subject, true);
            case REMOVE -> dress(subject, false);
            case ENTER -> sit(subject);
        };
        if (obstacle.isEmpty()) {
            if (!implied && move.verb() != Verb.ATTACK) {
                turn.report(new Event.Did(move, turn.state()));
            }
            followThrough(move.verb(), subject, tool);
        }
        return obstacle;
    }

    /** What comes of a move after the player has been told that it was made. */
    private void followThrough(Verb verb, Thing subject, @Nullable ThingId tool) {
        if (verb == Verb.EAT && subject instanceof Artifact food) {
            turn.move(food.id(), Nowhere.NOWHERE);
            turn.changePlayerStrength(food.nourishment());
        } else if (verb == Verb.ATTACK) {
            new Fights(turn)
                    .playerStrikes(
                            subject.id(),
                            turn.rules().artifacts().wielded(turn.state()).orElse(null));
        } else if (verb == Verb.THROW && tool != null) {
            turn.move(tool, turn.state().here());
            if (subject instanceof Monster && turn.world().artifact(tool).force() > 0) {
                new Fights(turn).playerStrikes(subject.id(), tool);
            }
        }
    }

    private Optional<Outcome> take(Thing thing) {
        if (!(thing instanceof Artifact)) {
            return refuse(Reason.NOT_PORTABLE, thing.id());
        } else if (turn.state().isInHand(thing.id())) {
            return refuse(Reason.ALREADY_SO, thing.id());
        }
        for (Monster monster : turn.world().monsters()) {
            if (turn.state().isWithin(thing.id(), monster.id())) {
                return refuse(Reason.HELD, monster.id());
            }
        }
        return moved(thing.id(), ThingId.PLAYER);
    }

    private Optional<Outcome> drop(Thing thing) {
        return turn.state().isWithin(thing.id(), ThingId.PLAYER)
                ? player.removeFirst(thing.id())
                        .or(() -> moved(thing.id(), turn.state().here()))
                : refuse(Reason.NOT_CARRIED, thing.id());
    }

    private Optional<Outcome> readyToPartWith(ThingId artifact) {
        return player.takeFirst(artifact).or(() -> player.removeFirst(artifact));
    }

    private Optional<Outcome> put(ThingId artifact, Thing container) {
        if (!container.isContainer()) {
            return inapplicable(container);
        } else if (artifact.equals(container.id()) || turn.state().isWithin(container.id(), artifact)) {
            return refuse(Reason.INSIDE_ITSELF, artifact);
        } else if (turn.state().placeOf(artifact).equals(container.id())) {
            return refuse(Reason.ALREADY_SO, artifact);
        }
        return readyToPartWith(artifact)
                .or(() -> player.openFirst(container.id()))
                .or(() -> turn.state().is(container.id(), Mark.SHUT)
                        ? refuse(Reason.LOCKED, container.id())
                        : moved(artifact, container.id()));
    }

    /** A monster wants only what lures it, and that is left at its feet so that the player can have it back. */
    private Optional<Outcome> give(ThingId artifact, Thing receiver) {
        if (!(receiver instanceof Monster monster && monster.habits().baits().contains(artifact))) {
            return inapplicable(receiver);
        }
        return readyToPartWith(artifact).or(() -> moved(artifact, turn.state().here()));
    }

    private Optional<Outcome> wield(ThingId artifact) {
        if (turn.state().is(artifact, Mark.WIELDED)) {
            return refuse(Reason.ALREADY_SO, artifact);
        }
        return player.takeFirst(artifact)
                .or(() -> become(turn.rules().artifacts().wield(turn.state(), artifact)));
    }

    private Optional<Outcome> arm(@Nullable ThingId weapon) {
        if (weapon == null || turn.state().is(weapon, Mark.WIELDED)) {
            return none();
        }
        return player.takeFirst(weapon).or(() -> player.imply(new Move.Handle(Verb.WIELD, weapon)));
    }

    private Optional<Outcome> open(Thing thing, @Nullable ThingId tool) {
        if (thing.lock().isEmpty()) {
            return inapplicable(thing);
        } else if (!turn.state().is(thing.id(), Mark.SHUT)) {
            return refuse(Reason.ALREADY_SO, thing.id());
        } else if (!turn.state().is(thing.id(), Mark.LOCKED)) {
            return turned(thing, Lock.Position.OPEN);
        }
        Move.Handle unlock = withObviousTool(new Move.Handle(Verb.UNLOCK, thing.id(), tool));
        if (unlock.tool() == null) {
            return refuse(Reason.LOCKED, thing.id());
        }
        return player.imply(unlock)
                .or(() -> turn.state().is(thing.id(), Mark.LOCKED)
                        ? refuse(Reason.LOCKED, thing.id())
                        : turned(thing, Lock.Position.OPEN));
    }

    private Optional<Outcome> close(Thing thing) {
        if (thing.lock().isEmpty()) {
            return inapplicable(thing);
        }
        return turn.state().is(thing.id(), Mark.SHUT)
                ? refuse(Reason.ALREADY_SO, thing.id())
                : turned(thing, Lock.Position.SHUT);
    }

    private Optional<Outcome> turnKey(Thing thing, @Nullable ThingId tool, Lock.Position position) {
        if (thing.lock().isEmpty()) {
            return inapplicable(thing);
        } else if (turn.state().is(thing.id(), Mark.LOCKED) == (position == Lock.Position.LOCKED)) {
            return refuse(Reason.ALREADY_SO, thing.id());
        }
        ThingId key = thing.lock().get().key();
        if (key == null) {
            return refuse(Reason.NO_KEYHOLE, thing.id());
        } else if (tool == null) {
            return needsTool();
        }
        return tool.equals(key)
                ? player.takeFirst(key).or(() -> turned(thing, position))
                : refuse(Reason.WRONG_TOOL, tool);
    }

    private Optional<Outcome> switchLight(Thing thing, boolean lit) {
        if (!(thing instanceof Artifact lamp && lamp.light().isPresent())) {
            return inapplicable(thing);
        }
        return turn.state().is(lamp.id(), Mark.LIT) == lit
                ? refuse(Reason.ALREADY_SO, lamp.id())
                : become(turn.state().mark(lamp.id(), Mark.LIT, lit));
    }

    private Optional<Outcome> dress(Thing thing, boolean worn) {
        if (!(thing instanceof Artifact garment && garment.clothing().isPresent())) {
            return inapplicable(thing);
        } else if (turn.state().is(thing.id(), Mark.WORN) == worn) {
            return refuse(Reason.ALREADY_SO, thing.id());
        }
        return player.takeFirst(thing.id()).or(() -> become(turn.state().mark(thing.id(), Mark.WORN, worn)));
    }

    private Optional<Outcome> sit(Thing seat) {
        if (seat.traits().seat().isEmpty()) {
            return inapplicable(seat);
        } else if (turn.state().is(seat.id(), Mark.SEATED)) {
            return refuse(Reason.ALREADY_SO, seat.id());
        } else if (turn.state().placeOf(seat.id()) instanceof ThingId) {
            return refuse(Reason.NOT_ON_THE_FLOOR, seat.id());
        }
        return become(turn.rules().mapping().stand(turn.state()).mark(seat.id(), Mark.SEATED, true));
    }

    private Optional<Outcome> turned(Thing thing, Lock.Position position) {
        return become(turn.state().change(thing.id(), now -> now.turnedTo(position)));
    }

    private Optional<Outcome> moved(ThingId artifact, Place place) {
        turn.move(artifact, place);
        return none();
    }

    private Optional<Outcome> become(GameState state) {
        turn.update(state);
        return none();
    }

    private static Optional<Outcome> inapplicable(Thing thing) {
        return refuse(Reason.DOES_NOT_APPLY, thing.id());
    }
}
