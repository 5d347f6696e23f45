/** Works out what a shell command would do, without running it. What it cannot work out, it says. */
@NullMarked
package tenday.commands;

import org.jspecify.annotations.NullMarked;
