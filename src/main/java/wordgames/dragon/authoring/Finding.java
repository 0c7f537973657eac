package wordgames.dragon.authoring;

/** One thing that an author should know about their world, in a sentence that names it by its id. */
record Finding(Severity severity, String sentence) {
    /** Only an error fails the check. */
    enum Severity {
        /** Part of the world can never come into play. */
        ERROR,
        /** A player can ruin their game, which the author may intend. */
        WARNING,
        ADVICE
    }

    static Finding error(String sentence) {
        return new Finding(Severity.ERROR, sentence);
    }

    static Finding warning(String sentence) {
        return new Finding(Severity.WARNING, sentence);
    }

    static Finding advice(String sentence) {
        return new Finding(Severity.ADVICE, sentence);
    }
}
