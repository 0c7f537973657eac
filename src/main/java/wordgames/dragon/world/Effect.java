package wordgames.dragon.world;

/** One change that a script makes. */
public sealed interface Effect {
    /** Whatever reads effects does so through this, so that it cannot compile while it overlooks a kind. */
    interface Visitor<R> {
        R alter(Alter alter);

        R transform(Transform transform);

        R relocate(Relocate relocate);

        R decorate(Decorate decorate);

        R describe(Describe describe);

        R strength(Strength strength);

        R wound(Wound wound);

        R score(Score score);

        R setFlag(SetFlag setFlag);

        R setCount(SetCount setCount);

        R addCount(AddCount addCount);

        R win(Win win);

        R lose(Lose lose);
    }

    <R> R accept(Visitor<R> visitor);

    enum Change {
        OPEN,
        SHUT,
        LOCK,
        UNLOCK,
        REVEAL,
        HIDE,
        DESTROY,
        /** Spills a spent artifact and destroys it, and tells the player so. */
        DISCARD,
        SPILL,
        LIGHT,
        EXTINGUISH,
        /** Also gives it to the player. */
        WEAR,
        REMOVE,
        PACIFY,
        PROVOKE,
        /** Ends a fight without overcoming the monster. */
        CALM,
        /** Stops an announced blow, and costs the monster its turn. */
        FOIL,
        KILL
    }

    /** A change to one thing that needs no more detail than its name. */
    record Alter(Change change, ThingId thing) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.alter(this);
        }
    }

    record Transform(ThingId from, ThingId into) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.transform(this);
        }
    }

    record Relocate(ThingId thing, Place place) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.relocate(this);
        }
    }

    record Decorate(RoomId room, TextId text) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.decorate(this);
        }
    }

    record Describe(Place thingOrRoom, TextId text) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.describe(this);
        }
    }

    /** Heals or wounds the player. */
    record Strength(int change) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.strength(this);
        }
    }

    record Wound(ThingId monster, int damage) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.wound(this);
        }
    }

    record Score(String puzzle) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.score(this);
        }
    }

    record SetFlag(String name, boolean value) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.setFlag(this);
        }
    }

    record SetCount(Counter counter, int value) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.setCount(this);
        }
    }

    record AddCount(Counter counter, int amount) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.addCount(this);
        }
    }

    record Win(TextId text) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.win(this);
        }
    }

    record Lose(TextId text) implements Effect {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.lose(this);
        }
    }
}
