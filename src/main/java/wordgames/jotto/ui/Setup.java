package wordgames.jotto.ui;

import wordgames.chance.Dice;
import wordgames.storage.GameRecorder;

/**
 * What the command line settles for games in which the player guesses.
 *
 * @param coached whether each finished game is reviewed
 */
public record Setup(Secrets secrets, Dice dice, GameRecorder recorder, boolean coached) {}
