package wordgames.storage;

import java.nio.file.Path;
import java.time.Instant;

/**
 * A game as its file has it.
 *
 * @param id what the player calls it on the command line
 * @param left when it was last played
 */
public record KeptGame(String id, Path file, GameHeader header, Instant left, Progress progress) {}
