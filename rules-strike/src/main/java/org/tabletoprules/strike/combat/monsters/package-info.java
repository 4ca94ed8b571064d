/** Monsters for Tactical Combat: {@link SampleMonsters}, and {@link MonsterRanks} to make them weaker or stronger. */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.combat.monsters;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
