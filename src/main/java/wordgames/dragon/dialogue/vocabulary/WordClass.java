package wordgames.dragon.dialogue.vocabulary;

/** The kinds of small word. Each names an entry of {@code small-words.txt}, which says what it is for. */
public enum WordClass {
    OPENER,
    FILLER,
    ARTICLE,
    PREPOSITION,
    PARTICLE,
    PRONOUN,
    ALL,
    EXCEPT,
    ORDINAL,
    ADJECTIVE,
    THE_GAME,
    PLACE,
    WAY,
    ERRAND,
    QUESTION,
    STATEMENT,
    LINKING_VERB,
    OUTDOORS,
    INDOORS,
    FETCHING,
    NEGATION,
    CONJUNCTION,
    WEAK_VERB,
    NOUN
}
