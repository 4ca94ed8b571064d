/**
 * The game master's tables in Strike!: {@link org.tabletoprules.strike.gm.NpcDisposition}, {@link
 * org.tabletoprules.strike.gm.PacingRoll} and {@link org.tabletoprules.strike.gm.CustomRoll}.
 */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.gm;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
