/**
 * The words that are plain data: rules such as bonuses and armour, with their conditions and options. Each has its rules
 * text, and the engine looks it up where it applies.
 */
@NullMarked
package org.tabletoprules.pbta.rules;

import org.jspecify.annotations.NullMarked;
