package wordgames.dragon.dialogue.parser;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Outcome.Reason;

/** Tries a move on the real rules, to learn what the player would be told. */
record DryRun(Scene scene) {
    private static final Set<Reason> BARRIERS = EnumSet.of(Reason.NOT_NOW, Reason.LOCKED, Reason.GUARDED);

    Intent of(Move move) {
        Play play = Play.of(move);
        return scene.play(move) instanceof Outcome.Refused refused ? refusal(move, refused) : play;
    }

    Response refusal(Move move, Outcome.Refused refused) {
        Sort sort = BARRIERS.contains(refused.reason())
                ? Sort.BARRED
                : refused.reason() == Reason.ALREADY_SO ? Sort.NEEDLESS : Sort.REFUSED;
        return new Response(
                new Refusals(scene).tell(move, refused), sort, sort == Sort.BARRED ? refused.thing() : null);
    }

    /** The move, or the author's own reason against it; nothing if the world has no word to say on it. */
    Optional<Intent> ifAnswered(Move move) {
        Outcome outcome = scene.play(move);
        if (outcome instanceof Outcome.Refused refused) {
            return refused.text().isEmpty() ? Optional.empty() : Optional.of(refusal(move, refused));
        }
        return outcome instanceof Outcome.Done ? Optional.of(Play.of(move)) : Optional.empty();
    }

    boolean haveOneEnd(Move one, Move other) {
        return scene.play(one) instanceof Outcome.Done first
                && scene.play(other) instanceof Outcome.Done second
                && first.state().equals(second.state());
    }
}
