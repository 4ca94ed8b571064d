/**
 * The rolls of Strike!, and the {@link org.tabletoprules.strike.skill.Standing} that they read and change.
 *
 * <p>{@link org.tabletoprules.strike.skill.SkillRoll}, {@link org.tabletoprules.strike.skill.OpposedRoll} and {@link
 * org.tabletoprules.strike.skill.WealthRoll} are the dice and tables alone. {@link
 * org.tabletoprules.strike.skill.SkillAttempt}, {@link org.tabletoprules.strike.skill.SkillContest} and {@link
 * org.tabletoprules.strike.skill.Purchase} play them out with people and choices.
 */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.skill;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
