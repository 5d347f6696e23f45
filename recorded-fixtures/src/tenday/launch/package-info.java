/** What the Agent.java of days 1 to 9 does. */
@NullMarked
package tenday.launch;

import org.jspecify.annotations.NullMarked;
