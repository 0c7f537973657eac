package wordgames.dragon.dialogue.parser;

/** What a sentence is for, which decides how freely the parser may guess at it. */
enum Mood {
    ORDER,
    QUESTION,
    REMARK
}
