/** What the Classes, Roles and Feats share. It is not API. */
@NullMarked
package org.tabletoprules.strike.combat.heroes.parts;

import org.jspecify.annotations.NullMarked;
