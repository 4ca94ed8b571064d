/**
 * Player characters of Strike!: creation, advancement, items and Kits.
 *
 * <p>{@link org.tabletoprules.strike.character.StrikeCreation} makes a {@link
 * org.tabletoprules.strike.character.StrikeCharacter}, which goes into every kind of scene and comes out changed. The book's
 * Backgrounds, Origins and Kits are in {@link org.tabletoprules.strike.kits}.
 */
@NullMarked
@OwnWithMethods
package org.tabletoprules.strike.character;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.OwnWithMethods;
