package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.vocabulary.GameCommand;

/** A command that names a file, with the name just as it was typed; the name is empty if none was. */
public record FileOrder(GameCommand command, String file) {}
