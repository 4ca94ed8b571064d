/** The forms of Strike!'s Tactical Combat. */
@NullMarked
package org.tabletoprules.json.strike.combat;

import org.jspecify.annotations.NullMarked;
