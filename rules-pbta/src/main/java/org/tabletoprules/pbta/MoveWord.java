package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableMap;

/**
 * A piece of a move: an effect, rule, condition, amount or option. It is data, and {@link MoveVocabulary#word} rebuilds
 * an equal one from its {@link #kind} and {@link #arguments}. Only the library implements it.
 */
public sealed interface MoveWord permits MoveAmount, MoveCondition, MoveEffect, MoveOption, MoveRule {
    /** The stable id of this sort of word, such as {@code heal}. */
    default String kind() {
        return WordForm.kindOf(getClass());
    }

    /** Each is a String, Integer, Boolean or word, or a list of those. Absent optional ones are left out. */
    default ImmutableMap<String, Object> arguments() {
        return WordForm.of(this).argumentsOf(this);
    }

    /** Its rules text. */
    String text();
}
