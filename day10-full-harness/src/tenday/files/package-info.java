/** Reading and replacing files without surprises. */
@NullMarked
package tenday.files;

import org.jspecify.annotations.NullMarked;
