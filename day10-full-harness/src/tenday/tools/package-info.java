/** The five tools. Read each description as the model will: it is half of the tool. */
@NullMarked
package tenday.tools;

import org.jspecify.annotations.NullMarked;
