/**
 * The mechanics of the Toolbox of Strike!: {@link org.tabletoprules.strike.toolbox.MagicPaths}, {@link
 * org.tabletoprules.strike.toolbox.TheCompany}, Invasion! and {@link org.tabletoprules.strike.toolbox.DangerousDelves}.
 */
@NullMarked
@ValueStyle
package org.tabletoprules.strike.toolbox;

import org.jspecify.annotations.NullMarked;
import org.tabletoprules.strike.style.ValueStyle;
