/** Rules text: how the phrases of words become sentences and cards. */
@NullMarked
package org.tabletoprules.strike.combat.text;

import org.jspecify.annotations.NullMarked;
