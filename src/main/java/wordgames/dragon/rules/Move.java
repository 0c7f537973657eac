package wordgames.dragon.rules;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.ThingId;

/** Something that the player does in the world, with every name already resolved to a thing in sight. */
public sealed interface Move {
    /** The names by which an "instead" rule can catch it. */
    List<String> names();

    /** Its subject and then its tool, as far as it has them. All must be in sight. */
    default Stream<ThingId> things() {
        return Stream.empty();
    }

    /** Whether the player would do no more than look at something. */
    default boolean onlyLooks() {
        return this == Simple.LOOK
                || this instanceof LookToward
                || (this instanceof Handle handle && handle.verb() == Verb.EXAMINE);
    }

    /** Whether several such moves fit in one turn, as those of "take all" do. Each blow and each mouthful takes its own. */
    default boolean isQuick() {
        return this == Simple.UNWIELD
                || (this instanceof Handle handle
                        && handle.verb() != Verb.ATTACK
                        && handle.verb() != Verb.THROW
                        && handle.verb() != Verb.EAT);
    }

    record Go(Direction direction) implements Move {
        @Override
        public List<String> names() {
            return List.of("go", direction.word());
        }
    }

    record LookToward(Direction direction) implements Move {
        @Override
        public List<String> names() {
            return Simple.LOOK.names();
        }
    }

    /** The moves that need no object. */
    enum Simple implements Move {
        LOOK,
        INVENTORY,
        WAIT,
        UNWIELD,
        /** Get off or out of a seat. */
        STAND;

        @Override
        public List<String> names() {
            return List.of(name().toLowerCase(Locale.ROOT));
        }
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

        @Override
        public List<String> names() {
            return List.of(verb.word());
        }

        @Override
        public Stream<ThingId> things() {
            return Stream.concat(Stream.of(subject), Stream.ofNullable(tool));
        }
    }

    /**
     * A verb as the world spells it, used on a thing or, without one, on the room.
     *
     * @param said the words that the player added, as typed; or empty
     */
    record Act(
            String verb,
            @Nullable ThingId subject,
            @Nullable ThingId tool,
            String said) implements Move {
        public Act(String verb, @Nullable ThingId subject, @Nullable ThingId tool) {
            this(verb, subject, tool, "");
        }

        @Override
        public List<String> names() {
            return List.of(verb);
        }

        @Override
        public Stream<ThingId> things() {
            return Stream.concat(Stream.ofNullable(subject), Stream.ofNullable(tool));
        }
    }

    /** Talk to a monster about one of its topics' subjects, as the world spells it, or about anything else. */
    record Ask(ThingId monster, String subject) implements Move {
        @Override
        public List<String> names() {
            return List.of("ask");
        }

        @Override
        public Stream<ThingId> things() {
            return Stream.of(monster);
        }
    }

    /**
     * Tell a monster to do something: one of its orders' verbs, as the world spells it, or anything else.
     *
     * @param object what it is to act on, which need not be in sight
     * @param said the words that the player added, as typed; or empty
     */
    record Order(ThingId monster, String verb, @Nullable ThingId object, String said) implements Move {
        @Override
        public List<String> names() {
            return List.of("order");
        }

        @Override
        public Stream<ThingId> things() {
            return Stream.of(monster);
        }
    }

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
        ATTACK,
        WEAR,
        /** Take clothing off. */
        REMOVE,
        /** Sit on or get into a seat. */
        ENTER;

        /** How a world spells the verb in order to put an action of its own first. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
