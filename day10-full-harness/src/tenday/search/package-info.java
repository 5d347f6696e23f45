/** Which files a search looks at, and with which patterns. */
@NullMarked
package tenday.search;

import org.jspecify.annotations.NullMarked;
