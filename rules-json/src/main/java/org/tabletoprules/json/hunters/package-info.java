/** The forms of Hunters, Inc. */
@NullMarked
package org.tabletoprules.json.hunters;

import org.jspecify.annotations.NullMarked;
