/**
 * What a run without arguments shows: the syntax summary and a menu. Its entries are command lines, so it uses the
 * renderer and the store but knows no game.
 */
@NullMarked
package wordgames.launcher;

import org.jspecify.annotations.NullMarked;
