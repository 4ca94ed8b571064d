/** The Martial Artist. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.martialartist;

import org.jspecify.annotations.NullMarked;
