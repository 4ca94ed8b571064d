/** A fight as it is told and shown, with the secrets kept. */
@NullMarked
package org.tabletoprules.strike.combat.view;

import org.jspecify.annotations.NullMarked;
