/** The interactive prompt: reading lines, slash commands, and showing a run. */
@NullMarked
package tenday.repl;

import org.jspecify.annotations.NullMarked;
