/** Plays a scene as an agenda of steps. {@link org.tabletoprules.strike.skill.engine.ScenePlay} is the way in, a
 * {@link org.tabletoprules.strike.skill.engine.Scene} holds what differs between the kinds of roll, and each class of
 * steps is one stretch of a roll. It is not public API. */
@NullMarked
package org.tabletoprules.strike.skill.engine;

import org.jspecify.annotations.NullMarked;
