package wordgames.dragon.dialogue.parser;

import wordgames.command.Tokens;

/**
 * The first sentence of a line, and what it comes to.
 *
 * @param words the sentence as typed, or as the game has put it
 * @param respelt whether a slip in it was corrected unasked
 * @param rest the line after it
 * @param context what it leaves open for the next
 */
public record Parsed(Intent intent, String words, boolean respelt, Tokens rest, DialogueState context) {}
