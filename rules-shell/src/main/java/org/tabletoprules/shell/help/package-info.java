/** What {@code help} prints and Tab shows, read from the library's classes and sources. Not exported. */
@NullMarked
package org.tabletoprules.shell.help;

import org.jspecify.annotations.NullMarked;
