package wordgames.dragon.rules;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.ThingId;

/** Something that the player does in the world, with every name already resolved to a thing in sight. */
public sealed interface Move {
    /** Its subject and then its tool, as far as it has them. */
    default Stream<ThingId> things() {
        if (this instanceof Handle handle) {
            return Stream.concat(Stream.of(handle.subject()), Stream.ofNullable(handle.tool()));
        } else if (this instanceof Act act) {
            return Stream.concat(Stream.ofNullable(act.subject()), Stream.ofNullable(act.tool()));
        }
        return this instanceof Ask ask ? Stream.of(ask.monster()) : Stream.empty();
    }

    /** Whether the player would do no more than look at something. */
    default boolean onlyLooks() {
        return this == Simple.LOOK
                || this instanceof LookToward
                || (this instanceof Handle handle && handle.verb() == Verb.EXAMINE);
    }

    record Go(Direction direction) implements Move {}

    record LookToward(Direction direction) implements Move {}

    /** The moves that need no object. */
    enum Simple implements Move {
        LOOK,
        INVENTORY,
        WAIT,
        UNWIELD
    }

    /**
     * One of the game's own verbs, used on a thing.
     *
     * @param tool the artifact that the player uses: the key or the weapon, or what is put in, given to or thrown at the
     *     subject
     */
    record Handle(Verb verb, ThingId subject, @Nullable ThingId tool) implements Move {
        public Handle(Verb verb, ThingId subject) {
            this(verb, subject, null);
        }
    }

    /** A verb as the world spells it, used on a thing or, without one, on the room. */
    record Act(
            String verb,
            @Nullable ThingId subject,
            @Nullable ThingId tool) implements Move {}

    /** Talk to a monster about one of its topics' subjects, as the world spells it, or about anything else. */
    record Ask(ThingId monster, String subject) implements Move {}

    enum Verb {
        EXAMINE,
        TAKE,
        DROP,
        PUT,
        GIVE,
        THROW,
        WIELD,
        EAT,
        OPEN,
        CLOSE,
        LOCK,
        UNLOCK,
        LIGHT,
        EXTINGUISH,
        ATTACK;

        /** How a world spells the verb in order to put an action of its own first. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
