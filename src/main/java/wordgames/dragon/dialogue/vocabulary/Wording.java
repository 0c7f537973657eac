package wordgames.dragon.dialogue.vocabulary;

/** One way to say a verb: the words before its object and those after it, as in "set ... on fire". */
public record Wording(Verb verb, Words before, Words after) {

    /** The wording with nothing in between. */
    public Words phrase() {
        return before.plus(after);
    }
}
