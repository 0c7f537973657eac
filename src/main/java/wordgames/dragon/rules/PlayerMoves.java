package wordgames.dragon.rules;

import static wordgames.dragon.rules.Obstacles.none;
import static wordgames.dragon.rules.Obstacles.refuse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.rules.Move.Verb;
import wordgames.dragon.rules.Outcome.Reason;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.ThingId;

/**
 * Carries out the player's move, choosing between the world's actions and the game's own verbs. Every attempt gives back
 * what stopped it, or nothing if it succeeded.
 */
final class PlayerMoves {
    private final Turn turn;
    private final Handling handling;

    PlayerMoves(Turn turn) {
        this.turn = turn;
        this.handling = new Handling(turn, this);
    }

    Optional<Outcome> make(Move move) {
        if (move instanceof Move.Go go) {
            return go(go.direction());
        } else if (move instanceof Move.LookToward look) {
            return exit(look.direction()).isPresent() ? did(move) : refuse(Reason.NO_EXIT, null);
        } else if (move instanceof Move.Handle handle) {
            return inSight(handle.subject(), handle.tool()).or(() -> handle(handle, false));
        } else if (move instanceof Move.Act act) {
            return inSight(act.subject(), act.tool()).or(() -> perform(choose(act.verb(), act.subject(), act.tool())));
        } else if (move instanceof Move.Ask ask) {
            return inSight(ask.monster(), null).or(() -> ask(ask));
        }
        return move == Move.Simple.UNWIELD ? unwield() : did(move);
    }

    /** Takes an obvious step on the player's behalf, within the same turn. */
    Optional<Outcome> imply(Move.Handle step) {
        turn.report(new Event.Implied(step));
        // "With what?" would be taken as a question about the player's own command.
        return handle(step, true)
                .flatMap(obstacle -> obstacle instanceof Outcome.NeedsTool
                        ? refuse(Reason.LOCKED, step.subject())
                        : Optional.of(obstacle));
    }

    Optional<Outcome> takeFirst(ThingId artifact) {
        return turn.state().isInHand(artifact) ? none() : imply(new Move.Handle(Verb.TAKE, artifact));
    }

    /** Opening may be a puzzle of the world's own, which can run without leaving the thing open. */
    Optional<Outcome> openFirst(ThingId thing) {
        return turn.state().is(thing, Mark.SHUT) ? imply(new Move.Handle(Verb.OPEN, thing)) : none();
    }

    private Optional<Outcome> did(Move move) {
        turn.report(new Event.Did(move, turn.state()));
        return none();
    }

    private Optional<Outcome> inSight(@Nullable ThingId subject, @Nullable ThingId tool) {
        List<ThingId> seen = turn.rules().sight().inSight(turn.state());
        if (subject != null && !seen.contains(subject)) {
            return refuse(Reason.NOT_IN_SIGHT, subject);
        }
        return tool != null && !seen.contains(tool) ? refuse(Reason.NOT_IN_SIGHT, tool) : none();
    }

    private Optional<Exit> exit(Direction direction) {
        return turn.rules().mapping().exit(turn.state(), turn.state().here(), direction);
    }

    private Optional<Outcome> go(Direction direction) {
        Exit exit = exit(direction).orElse(null);
        if (exit == null) {
            return refuse(Reason.NO_EXIT, null);
        }
        Portal portal = turn.world().portal(exit.portal());
        Optional<Outcome> obstacle = turn.rules()
                .routes()
                .barrier(turn.state(), exit)
                .flatMap(barrier -> switch (barrier) {
                    case HIDDEN -> refuse(Reason.NO_EXIT, null);
                    case GUARDED -> refuse(Reason.GUARDED, portal.guard());
                    case LOCKED -> refuse(Reason.LOCKED, portal.id());
                    case CONDITIONS -> refuse(Reason.NOT_NOW, portal.id(), portal.otherwise());
                })
                .or(() -> openFirst(portal.id()));
        if (obstacle.isEmpty()
                && !turn.state().is(portal.id(), Mark.SHUT)
                && !turn.state().isOver()) {
            turn.update(turn.state().mark(portal.id(), Mark.CROSSED, true));
            turn.enter(exit.to());
        }
        return obstacle;
    }

    private Optional<Outcome> unwield() {
        if (turn.rules().artifacts().wielded(turn.state()).isEmpty()) {
            return refuse(Reason.NOT_WIELDING, null);
        }
        turn.update(turn.rules().artifacts().unwield(turn.state()));
        return did(Move.Simple.UNWIELD);
    }

    /** A world's action goes first. If it is not ready, the game's own meaning is tried before the player hears why. */
    private Optional<Outcome> handle(Move.Handle move, boolean implied) {
        ActionChoice choice = choose(move.verb().word(), move.subject(), move.tool());
        if (!(choice instanceof ActionChoice.Ready) && isBlow(move)) {
            ThingId weapon = move.tool() != null
                    ? move.tool()
                    : turn.rules().artifacts().wielded(turn.state()).orElse(null);
            ActionChoice armed = choose(Verb.ATTACK.word(), move.subject(), weapon);
            choice = armed instanceof ActionChoice.Unready unready && !unready.isExplained() ? choice : armed;
        }
        if (!(choice instanceof ActionChoice.Unready unready) || unready.isExplained()) {
            return perform(choice);
        }
        Move.Handle complete = handling.withObviousTool(move);
        Optional<Outcome> obstacle = handling.apply(complete, implied);
        return obstacle.isPresent() && unready.isRelevant() ? Optional.of(unready.outcome()) : obstacle;
    }

    /** A weapon thrown at a monster is an attack too, and a world's "attack" action answers it. */
    private boolean isBlow(Move.Handle move) {
        boolean hurls = move.verb() == Verb.THROW
                && move.tool() != null
                && turn.world().thing(move.tool()) instanceof Artifact missile
                && missile.force() > 0;
        return move.verb() == Verb.ATTACK || (hurls && turn.world().thing(move.subject()) instanceof Monster);
    }

    private ActionChoice choose(String verb, @Nullable ThingId subject, @Nullable ThingId tool) {
        return ActionChoice.among(
                turn.rules().artifacts().actionsFor(turn.state(), verb, subject), turn.state(), subject, tool);
    }

    private Optional<Outcome> ask(Move.Ask ask) {
        List<Action> topics =
                turn.world().thing(ask.monster()) instanceof Monster monster ? monster.topics() : List.of();
        ActionChoice choice = ActionChoice.among(
                topics.stream()
                        .filter(topic -> topic.words().contains(ask.subject()))
                        .toList(),
                turn.state(),
                ask.monster(),
                null);
        if (choice instanceof ActionChoice.Unready unready && !unready.hasAuthorsWords()) {
            choice = ActionChoice.among(
                    topics.stream().filter(topic -> topic.words().isEmpty()).toList(),
                    turn.state(),
                    ask.monster(),
                    null);
        }
        return perform(choice);
    }

    private Optional<Outcome> perform(ActionChoice choice) {
        if (choice instanceof ActionChoice.Unready unready) {
            return Optional.of(unready.outcome());
        }
        Action action = ((ActionChoice.Ready) choice).action();
        Optional<Outcome> obstacle = action.tool() == null ? none() : takeFirst(action.tool());
        if (obstacle.isEmpty()) {
            new Effects(turn).run(action.script());
        }
        return obstacle;
    }
}
