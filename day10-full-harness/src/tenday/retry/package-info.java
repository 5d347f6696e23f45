/** What to do when the provider fails: understand it, wait and try again, or give up. */
@NullMarked
package tenday.retry;

import org.jspecify.annotations.NullMarked;
