/** The search for the value that gives a wanted chance, which sweeps and the games' tuners share. */
@NullMarked
package org.tabletoprules.core.tuning;

import org.jspecify.annotations.NullMarked;
