/**
 * Hunters, Inc. Start from a {@link org.tabletoprules.l5k.hunters.HuntCharacter}, who makes a
 * {@link org.tabletoprules.l5k.hunters.TraitRoll} or a {@link org.tabletoprules.l5k.hunters.HuntAttack}. A
 * {@link org.tabletoprules.l5k.hunters.HuntContest} and a {@link org.tabletoprules.l5k.hunters.HuntFight} are games made
 * of those rolls, and {@link org.tabletoprules.l5k.hunters.HuntRules} holds the house rules.
 */
@NullMarked
package org.tabletoprules.l5k.hunters;

import org.jspecify.annotations.NullMarked;
