/** Strike!'s Chase, as a game that can be played and solved. Start with {@link org.tabletoprules.strike.chase.Chase}. */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.chase;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
