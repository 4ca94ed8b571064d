/** The library in a Jupyter notebook. Only the JJava kernel loads it. Not exported. */
@NullMarked
package org.tabletoprules.shell.notebook;

import org.jspecify.annotations.NullMarked;
