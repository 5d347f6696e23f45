/** Playing a scenario against an agent, and telling how it went. */
@NullMarked
package tenday.play;

import org.jspecify.annotations.NullMarked;
