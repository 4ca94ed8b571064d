/** The forms of Strike! outside combat: Skill rolls, Team Conflicts and Chases. */
@NullMarked
package org.tabletoprules.json.strike.skill;

import org.jspecify.annotations.NullMarked;
