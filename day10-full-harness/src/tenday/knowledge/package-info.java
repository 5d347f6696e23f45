/** What the model is told about the project, and what it can look up. */
@NullMarked
package tenday.knowledge;

import org.jspecify.annotations.NullMarked;
