/** The forms that every game shares: rolls, odds, choices, saves and snapshots. */
@NullMarked
package org.tabletoprules.json.core;

import org.jspecify.annotations.NullMarked;
