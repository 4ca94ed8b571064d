/** The forms of whole Strike! characters, their Kits and the Toolbox, which stand on those of Skills and combat. */
@NullMarked
package org.tabletoprules.json.strike;

import org.jspecify.annotations.NullMarked;
