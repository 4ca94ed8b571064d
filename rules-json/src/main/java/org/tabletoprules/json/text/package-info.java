/** JSON and YAML text, to nodes that know their place and from plain maps and lists. It knows no kind of document. */
@NullMarked
package org.tabletoprules.json.text;

import org.jspecify.annotations.NullMarked;
