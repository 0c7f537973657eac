package wordgames.jotto;

/** Letters held to be in the secret, and letters held to be out of it. No letter is both. */
public record Marks(Letters in, Letters out) {
    public static final Marks NONE = new Marks(Letters.NONE, Letters.NONE);

    public Marks markIn(Letters letters) {
        return new Marks(in.with(letters), out.without(letters));
    }

    public Marks markOut(Letters letters) {
        return new Marks(in.without(letters), out.with(letters));
    }

    public Marks clear(Letters letters) {
        return new Marks(in.without(letters), out.without(letters));
    }

    /** Both sets of marks, the other prevailing where they disagree. */
    Marks overruledBy(Marks other) {
        return markIn(other.in).markOut(other.out);
    }

    /** Those of these marks that the other marks the opposite way. */
    Marks contradictedBy(Marks other) {
        return new Marks(in.sharedWith(other.out), out.sharedWith(other.in));
    }
}
