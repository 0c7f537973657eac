package wordgames.dragon.rules;

import static wordgames.dragon.rules.Obstacles.none;
import static wordgames.dragon.rules.Obstacles.refuse;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.rules.Move.Verb;
import wordgames.dragon.rules.Outcome.Reason;
import wordgames.dragon.state.GameState;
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
    private final InsteadRules instead;

    PlayerMoves(Turn turn) {
        this.turn = turn;
        this.handling = new Handling(turn, this);
        this.instead = new InsteadRules(turn);
    }

    Optional<Outcome> make(Move move) {
        return inSight(move).or(() -> unlessCaught(move, false, () -> carryOut(move)));
    }

    private Optional<Outcome> unlessCaught(Move move, boolean implied, Supplier<Optional<Outcome>> attempt) {
        return instead.catching(move, implied).map(instead::follow).orElseGet(attempt);
    }

    private Optional<Outcome> carryOut(Move move) {
        if (move instanceof Move.Go go) {
            return go(go.direction());
        } else if (move instanceof Move.LookToward look) {
            return exit(look.direction()).isPresent() ? did(move) : refuse(Reason.NO_EXIT, null);
        } else if (move instanceof Move.Handle handle) {
            return handle(handle, false);
        } else if (move instanceof Move.Act act) {
            return perform(choose(act.verb(), act.subject(), act.tool(), act.said()));
        } else if (move instanceof Move.Ask ask) {
            return address(ask.monster(), Monster::topics, ask.subject(), null, "");
        } else if (move instanceof Move.Order order) {
            return address(order.monster(), Monster::orders, order.verb(), order.object(), order.said());
        }
        return switch ((Move.Simple) move) {
            case LOOK, INVENTORY, WAIT -> did(move);
            case UNWIELD -> unwield();
            case STAND -> stand();
        };
    }

    /** Takes an obvious step on the player's behalf, within the same turn. */
    Optional<Outcome> imply(Move.Handle step) {
        turn.report(new Event.Implied(step));
        // "With what?" would be taken as a question about the player's own command.
        return unlessCaught(step, true, () -> handle(step, true))
                .flatMap(obstacle -> obstacle instanceof Outcome.NeedsTool
                        ? refuse(Reason.LOCKED, step.subject())
                        : Optional.of(obstacle));
    }

    Optional<Outcome> takeFirst(ThingId artifact) {
        return first(Verb.TAKE, artifact, state -> state.isInHand(artifact), Reason.NOT_CARRIED);
    }

    Optional<Outcome> removeFirst(ThingId artifact) {
        return first(Verb.REMOVE, artifact, state -> !state.is(artifact, Mark.WORN), Reason.STILL_WORN);
    }

    /** A world may answer the step with something else, and then the move that needed it is refused. */
    private Optional<Outcome> first(Verb verb, ThingId artifact, Predicate<GameState> isDone, Reason failure) {
        if (isDone.test(turn.state())) {
            return none();
        }
        return imply(new Move.Handle(verb, artifact))
                .or(() -> isDone.test(turn.state()) ? none() : refuse(failure, artifact));
    }

    /** Opening may be a puzzle of the world's own, which can run without leaving the thing open. */
    Optional<Outcome> openFirst(ThingId thing) {
        return turn.state().is(thing, Mark.SHUT) ? imply(new Move.Handle(Verb.OPEN, thing)) : none();
    }

    private Optional<Outcome> did(Move move) {
        turn.report(new Event.Did(move, turn.state()));
        return none();
    }

    private Optional<Outcome> inSight(Move move) {
        return move.things()
                .filter(thing -> !turn.rules().sight().canSee(turn.state(), thing))
                .findFirst()
                .flatMap(unseen -> refuse(Reason.NOT_IN_SIGHT, unseen));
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
                    case CONDITIONS ->
                        refuse(Reason.NOT_NOW, portal.id(), turn.state().say(portal.otherwise()));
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

    private Optional<Outcome> stand() {
        if (turn.rules().mapping().seat(turn.state()).isEmpty()) {
            return refuse(Reason.NOT_SEATED, null);
        }
        turn.report(new Event.Did(Move.Simple.STAND, turn.state()));
        turn.update(turn.rules().mapping().stand(turn.state()));
        return none();
    }

    /** A world's action goes first. If it is not ready, the game's own meaning is tried before the player hears why. */
    private Optional<Outcome> handle(Move.Handle move, boolean implied) {
        ActionChoice choice = choose(move.verb().word(), move.subject(), move.tool(), "");
        ThingId tool = move.tool();
        if (tool != null && letsGo(move.verb(), move.subject(), tool)) {
            choice = choice.orElse(choose(Verb.DROP.word(), tool, null, ""));
        }
        if (isBlow(move)) {
            ThingId weapon = tool != null
                    ? tool
                    : turn.rules().artifacts().wielded(turn.state()).orElse(null);
            choice = choice.orElse(choose(Verb.ATTACK.word(), move.subject(), weapon, ""));
        }
        if (!(choice instanceof ActionChoice.Unready unready) || unready.isExplained()) {
            return perform(choice);
        }
        Move.Handle complete = handling.withObviousTool(move);
        Optional<Outcome> obstacle = handling.apply(complete, implied);
        return obstacle.isPresent() && unready.isRelevant() ? Optional.of(unready.outcome()) : obstacle;
    }

    /** Whether the game's own meaning of a move would take an artifact out of the player's hands, as dropping does. */
    private boolean letsGo(Verb verb, ThingId subject, ThingId tool) {
        boolean accepted = verb == Verb.GIVE
                && turn.world().thing(subject) instanceof Monster monster
                && monster.habits().baits().contains(tool);
        return (verb == Verb.PUT || verb == Verb.THROW || accepted)
                && turn.world().thing(tool) instanceof Artifact;
    }

    /** A weapon thrown at a monster is an attack too, and a world's "attack" action answers it. */
    private boolean isBlow(Move.Handle move) {
        boolean hurls = move.verb() == Verb.THROW
                && move.tool() != null
                && turn.world().thing(move.tool()) instanceof Artifact missile
                && missile.force() > 0;
        return move.verb() == Verb.ATTACK || (hurls && turn.world().thing(move.subject()) instanceof Monster);
    }

    private ActionChoice choose(String verb, @Nullable ThingId subject, @Nullable ThingId tool, String said) {
        return ActionChoice.among(
                turn.rules().artifacts().actionsFor(turn.state(), verb, subject), turn.state(), subject, tool, said);
    }

    /** Puts a topic or an order to a monster. One without words answers whatever the others leave unanswered. */
    private Optional<Outcome> address(
            ThingId hearer, Function<Monster, List<Action>> kind, String word, @Nullable ThingId object, String said) {
        GameState state = turn.state();
        List<Action> all = turn.world().thing(hearer) instanceof Monster monster
                ? kind.apply(monster).stream()
                        .filter(action -> state.includes(action.script()))
                        .toList()
                : List.of();
        List<Action> named =
                all.stream().filter(action -> action.words().contains(word)).toList();
        ActionChoice choice = ActionChoice.among(named, state, hearer, object, said);
        if (choice instanceof ActionChoice.Unready unready && !unready.hasAuthorsWords()) {
            List<Action> general =
                    all.stream().filter(action -> action.words().isEmpty()).toList();
            choice = ActionChoice.among(general, state, hearer, object, said);
        }
        return choice instanceof ActionChoice.Ready ready ? run(ready.action()) : perform(choice);
    }

    private Optional<Outcome> perform(ActionChoice choice) {
        if (choice instanceof ActionChoice.Unready unready) {
            return Optional.of(unready.outcome());
        }
        Action action = ((ActionChoice.Ready) choice).action();
        return (action.tool() == null ? none() : takeFirst(action.tool())).or(() -> run(action));
    }

    private Optional<Outcome> run(Action action) {
        if (turn.rolls(action.script())) {
            new Effects(turn).run(action.script());
        } else if (action.otherwise().isEmpty()) {
            turn.report(new Event.Fumbled());
        } else {
            turn.tell(action.otherwise());
        }
        return none();
    }
}
