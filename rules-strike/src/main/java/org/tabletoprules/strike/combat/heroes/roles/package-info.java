/** The five Roles. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.roles;

import org.jspecify.annotations.NullMarked;
