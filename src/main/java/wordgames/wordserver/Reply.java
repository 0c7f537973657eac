package wordgames.wordserver;

import wordgames.words.ListedWord;

/** What came of asking a server for a word. */
public sealed interface Reply {
    /** A word, with whatever the server said about it. */
    record Word(ListedWord word) implements Reply {}

    /** No connection was made: the name is unknown, the port is shut or the host did not answer in time. */
    record NobodyThere() implements Reply {}

    /** Something took the connection, but hung up without a word or had not finished one by the deadline. */
    record Silent() implements Reply {}

    /** Something else was sent. The text is its beginning, and may hold control characters. */
    record NotAWord(String text) implements Reply {}
}
