/**
 * Strike!'s Tactical Combat. Set up a {@link CombatEncounter}, and play the {@link Fight} that it starts or simulate
 * it.
 *
 * <p>A {@link Combatant} is made of {@link CombatPower}s and {@link CombatFeature}s, and those of words: a {@link
 * CombatEffect} happens, {@link Who} selects creatures, {@link When} tests, an {@link Amount} counts, a {@link
 * CombatCue} names a moment and {@link Lasting} a duration. Each word plays and writes its rules text, and {@link CombatPolicy}
 * knows what it is worth.
 * The classes whose names end in {@code Effects} make the effects.
 */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.combat;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
