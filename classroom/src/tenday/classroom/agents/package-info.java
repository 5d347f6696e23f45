/** An agent as a program in any language: finding it, building it, and running it as a process. */
@NullMarked
package tenday.classroom.agents;

import org.jspecify.annotations.NullMarked;
