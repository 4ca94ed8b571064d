/** What both the heroes and the monsters are written with. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.content;

import org.jspecify.annotations.NullMarked;
