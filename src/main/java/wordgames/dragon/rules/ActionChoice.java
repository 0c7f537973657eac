package wordgames.dragon.rules;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.rules.Outcome.Reason;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.ThingId;

/** Which of a verb's actions happens, or why none does. */
sealed interface ActionChoice {
    record Ready(Action action) implements ActionChoice {}

    record Unready(Outcome outcome) implements ActionChoice {
        /** Whether the world has any action for the verb. */
        boolean isRelevant() {
            return !(outcome instanceof Outcome.Refused refused && refused.reason() == Reason.DOES_NOT_APPLY);
        }

        boolean hasAuthorsWords() {
            return outcome instanceof Outcome.Refused refused && !refused.text().isEmpty();
        }

        /** Whether the author has said why not, which overrules the game's own meaning of the verb. */
        boolean isExplained() {
            return outcome instanceof Outcome.Refused refused
                    && refused.reason() == Reason.NOT_NOW
                    && hasAuthorsWords();
        }
    }

    /** This if it is ready; failing that the other, if it has anything to say. */
    default ActionChoice orElse(ActionChoice other) {
        return this instanceof Ready || (other instanceof Unready unready && !unready.isExplained()) ? this : other;
    }

    /** The first action that fits; failing that, the nearest miss. */
    static ActionChoice among(
            List<Action> all, GameState state, @Nullable ThingId subject, @Nullable ThingId tool, String said) {
        List<Action> actions = all.stream()
                .filter(action -> SaidWords.fit(action, said, state))
                .toList();
        if (actions.isEmpty() && !all.isEmpty()) {
            return refused(said.isEmpty() ? Reason.NEEDS_WORDS : Reason.WRONG_WORDS, subject, "");
        }
        List<Action> rightTool = actions.stream()
                .filter(action -> Objects.equals(action.tool(), tool))
                .toList();

        boolean needsNone = actions.stream()
                .allMatch(action -> action.tool() == null || state.story().isSpent(action));
        // Naming a tool does not spoil an action that needs none.
        List<Action> fitting = rightTool.isEmpty()
                ? actions.stream().filter(action -> action.tool() == null).toList()
                : rightTool;
        List<Action> live = fitting.stream()
                .filter(action -> !state.story().isSpent(action))
                .toList();
        for (Action action : live) {
            if (state.holds(action.script().conditions())) {
                return new Ready(action);
            }
        }
        String otherwise = firstText(live, state, Action::otherwise);
        if (!live.isEmpty() && (needsNone || tool != null || !otherwise.isEmpty())) {
            return refused(Reason.NOT_NOW, subject, otherwise);
        } else if (!needsNone && (tool == null || rightTool.isEmpty())) {
            return tool == null ? new Unready(new Outcome.NeedsTool()) : refused(Reason.WRONG_TOOL, tool, "");
        }
        return actions.isEmpty()
                ? refused(Reason.DOES_NOT_APPLY, subject, "")
                : refused(
                        Reason.ALREADY_SO,
                        subject,
                        firstText(fitting.isEmpty() ? actions : fitting, state, Action::again));
    }

    private static String firstText(List<Action> actions, GameState state, Function<Action, Text> text) {
        return actions.stream()
                .map(text)
                .map(state::say)
                .filter(words -> !words.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static ActionChoice refused(Reason reason, @Nullable ThingId thing, String text) {
        return new Unready(new Outcome.Refused(reason, thing, text));
    }
}
