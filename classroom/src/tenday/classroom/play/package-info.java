/** Plays a scenario against any agent, and tells what the model's side saw. */
@NullMarked
package tenday.classroom.play;

import org.jspecify.annotations.NullMarked;
