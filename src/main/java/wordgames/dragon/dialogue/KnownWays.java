package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.mapping.Routes;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;

/** The routes of {@code go to}, which use only what the player has learned by walking. */
final class KnownWays {
    private KnownWays() {}

    /** A clear way if there is one, and otherwise one that leads up to whatever now blocks it. */
    static Optional<List<Exit>> to(RoomId goal, Scene scene) {
        GameState state = scene.state();
        Routes routes = scene.rules().routes();
        // The last step may be through an exit that was only seen, if that is how the player knows of the goal.
        Predicate<Exit> known = exit -> state.of(exit.to()).visited()
                ? state.is(exit.portal(), Mark.CROSSED)
                : exit.to().equals(goal) && !state.is(exit.portal(), Mark.HIDDEN);
        Predicate<Exit> clear = known.and(exit -> routes.isClear(state, exit));
        return routes.shortest(state.here(), goal::equals, clear)
                .or(() -> routes.shortest(state.here(), goal::equals, known));
    }

    /** Whether a journey ends with this step: it is barred, leads elsewhere, or brings harm or a dangerous monster. */
    static boolean meetsTrouble(Exit exit, Scene scene) {
        return !(scene.play(new Move.Go(exit.direction())) instanceof Outcome.Done done)
                || done.state().isOver()
                || !done.state().here().equals(exit.to())
                || done.events().stream().anyMatch(Event::harmsThePlayer)
                || !scene.at(done.state()).foes().isEmpty();
    }

    /** The turning of a key that the player carries, if the exit needs that and no harm comes of it. */
    static Optional<Move> unlocking(Exit exit, Scene scene) {
        return Optional.<Move>of(new Move.Handle(Move.Verb.UNLOCK, exit.portal()))
                .filter(unlock -> scene.state().is(exit.portal(), Mark.LOCKED)
                        && scene.play(unlock) instanceof Outcome.Done done
                        && done.events().stream().noneMatch(Event::harmsThePlayer));
    }
}
