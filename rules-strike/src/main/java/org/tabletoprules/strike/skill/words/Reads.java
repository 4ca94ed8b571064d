package org.tabletoprules.strike.skill.words;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a word reads when that never varies. One whose arguments show in its text overrides the methods instead. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@interface Reads {
    /** In the label of an option, and in an event. */
    String phrase();

    /** On a card, as it follows "you". */
    String action() default "";
}
