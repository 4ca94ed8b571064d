/**
 * Strike!'s Team Conflict, as a game that can be played, forecast and solved.
 *
 * <p>Start with {@link org.tabletoprules.strike.conflict.TeamConflict} between two {@link
 * org.tabletoprules.strike.conflict.ConflictSide}s. Actions, preparations and traits are all data made of {@link
 * org.tabletoprules.strike.conflict.ConflictEffect}s; the book's are in {@code ConflictActions}, {@code
 * ConflictPreparations} and {@code ConflictTraits}.
 */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.conflict;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
