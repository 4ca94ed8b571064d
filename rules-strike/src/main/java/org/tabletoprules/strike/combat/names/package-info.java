/** The check for misspelt names in content. */
@NullMarked
package org.tabletoprules.strike.combat.names;

import org.jspecify.annotations.NullMarked;
