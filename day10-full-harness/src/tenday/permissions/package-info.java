/** Who may do what: modes, rules, and the gate that applies them. */
@NullMarked
package tenday.permissions;

import org.jspecify.annotations.NullMarked;
