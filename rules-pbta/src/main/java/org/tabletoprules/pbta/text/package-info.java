/** The ids of names, and the phrases that rules text is made of. It knows no table. */
@NullMarked
package org.tabletoprules.pbta.text;

import org.jspecify.annotations.NullMarked;
