/** The Summoner. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.summoner;

import org.jspecify.annotations.NullMarked;
