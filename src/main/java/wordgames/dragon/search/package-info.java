/**
 * Searches the states of a game by playing the real rules, and leaves out only what cannot bear on winning. It knows
 * nothing of words or of hints.
 */
@NullMarked
package wordgames.dragon.search;

import org.jspecify.annotations.NullMarked;
