/**
 * The one reader and writer. A {@link org.tabletoprules.json.shape.Shape} says how a value stands in a document, and gives its
 * reading, its writing and its schema; a {@link org.tabletoprules.json.shape.Form} is the shape of an object. It knows no game.
 */
@NullMarked
package org.tabletoprules.json.shape;

import org.jspecify.annotations.NullMarked;
