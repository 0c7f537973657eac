/**
 * The side that hides the words: a server, a list, an evil opponent or a second player, as the settings choose. It uses
 * the rules, the solver and the shared packages, and knows nothing of the interfaces.
 */
@NullMarked
package wordgames.hangman.opponent;

import org.jspecify.annotations.NullMarked;
