/** Stages that check any agent from outside. Their texts and hints are in recorded-fixtures/stages. */
@NullMarked
package tenday.classroom.stages;

import org.jspecify.annotations.NullMarked;
