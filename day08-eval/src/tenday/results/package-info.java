/** The results of an eval: stored, added up, compared and shown. */
@NullMarked
package tenday.results;

import org.jspecify.annotations.NullMarked;
