/** A Chat Completions server whose model is a person. */
@NullMarked
package tenday.classroom.model;

import org.jspecify.annotations.NullMarked;
