package wordgames.dragon.rules;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.ThingId;

/** Short ways to say how an attempt went: with nothing in the way, or with the outcome that stopped it. */
final class Obstacles {
    private Obstacles() {}

    static Optional<Outcome> none() {
        return Optional.empty();
    }

    static Optional<Outcome> needsTool() {
        return Optional.of(new Outcome.NeedsTool());
    }

    static Optional<Outcome> refuse(Outcome.Reason reason, @Nullable ThingId thing) {
        return refuse(reason, thing, "");
    }

    static Optional<Outcome> refuse(Outcome.Reason reason, @Nullable ThingId thing, String authorsWords) {
        return Optional.of(new Outcome.Refused(reason, thing, authorsWords));
    }
}
