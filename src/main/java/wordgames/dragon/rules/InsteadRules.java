package wordgames.dragon.rules;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.ThingId;

/** Finds the rule, if any, that happens in place of a move. */
record InsteadRules(Turn turn) {

    /** A step taken on the player's behalf is caught only by a rule that names it: they did not ask for it. */
    Optional<InsteadRule> catching(Move move, boolean implied) {
        GameState state = turn.state();
        List<String> names = move.names();
        for (InsteadRule rule : turn.world().plot().insteadRules()) {
            if (rule.catches(names)
                    && !(implied && rule.of().isEmpty())
                    && (rule.subject() == null || subjectOf(move).equals(Optional.of(rule.subject())))
                    && !state.story().isSpent(rule.script())
                    && state.holds(rule.script().conditions())
                    && turn.rolls(rule.script())) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    private Optional<ThingId> subjectOf(Move move) {
        return move instanceof Move.Go go
                ? turn.rules()
                        .mapping()
                        .exit(turn.state(), turn.state().here(), go.direction())
                        .map(Exit::portal)
                : move.things().findFirst();
    }

    Optional<Outcome> follow(InsteadRule rule) {
        if (rule.onlyRefuses()) {
            return Obstacles.refuse(
                    Outcome.Reason.NOT_NOW,
                    rule.subject(),
                    turn.state().say(rule.script().message()));
        }
        new Effects(turn).run(rule.script());
        return Obstacles.none();
    }
}
