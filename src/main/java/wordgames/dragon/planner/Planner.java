package wordgames.dragon.planner;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Survey;

/** Plans the rest of a game. It keeps its last plan, so that a player who follows the hints is led steadily to a win. */
public final class Planner {
    private final Rules rules;
    private List<Hint> lastPlan = List.of();

    public Planner(Rules rules) {
        this.rules = rules;
    }

    /** The first hint of a winnable verdict's plan is the one for {@code state}. */
    public Verdict judge(GameState state) {
        int along =
                lastPlan.isEmpty() ? -1 : state.turn() - lastPlan.get(0).state().turn();
        if (along >= 0 && along < lastPlan.size() && lastPlan.get(along).state().equals(state)) {
            return new Verdict.Winnable(lastPlan.subList(along, lastPlan.size()));
        }
        Optional<Ruin> ruin = ruin(state);
        if (ruin.isPresent()) {
            return new Verdict.Ruined(ruin.get());
        }
        for (PlayStyle style : PlayStyle.values()) {
            Optional<List<Hint>> plan = new Search(rules, style).from(state);
            if (plan.isPresent()) {
                lastPlan = plan.get();
                return new Verdict.Winnable(lastPlan);
            }
        }
        return new Verdict.Unknown();
    }

    /** Why the game certainly cannot be won, if that is so. This plays nothing, and is cheap enough for every turn. */
    public Optional<Ruin> ruin(GameState state) {
        return state.isDead() ? Optional.of(new Ruin.NoWay()) : Survey.ruinOf(rules.world(), state);
    }
}
