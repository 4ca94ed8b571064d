package org.tabletoprules.strike.skill.words;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a word reads, as formats for its arguments in their order. One that needs more overrides the methods of {@link Phrased}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Reads {
    String phrase() default "";

    String action() default "";
}
