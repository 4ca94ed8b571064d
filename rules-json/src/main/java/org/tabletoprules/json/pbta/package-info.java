/** The forms of the games that are Powered by the Apocalypse. */
@NullMarked
package org.tabletoprules.json.pbta;

import org.jspecify.annotations.NullMarked;
