/**
 * What any package may use: seeded dice, and the sentences that tell a user of a failure or a bug. It uses nothing else.
 */
@NullMarked
package wordgames;

import org.jspecify.annotations.NullMarked;
