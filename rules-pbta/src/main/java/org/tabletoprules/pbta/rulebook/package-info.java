/** A game and its sheets as the engine looks things up in them: stats, the moves that a sheet has, and the names in use. */
@NullMarked
package org.tabletoprules.pbta.rulebook;

import org.jspecify.annotations.NullMarked;
