/** Tools from Model Context Protocol servers. */
@NullMarked
package tenday.mcp;

import org.jspecify.annotations.NullMarked;
