package wordgames.dragon.dialogue.parser;

/** Something read from the start of some words, and how many tokens it took. */
record Read<T>(T value, int length) {}
