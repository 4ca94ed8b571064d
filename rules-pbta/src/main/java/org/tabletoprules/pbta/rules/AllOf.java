package org.tabletoprules.pbta.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.text.Phrases;

/** Conditions that must all hold. It is plain data, so that a rule can be narrowed without the engine. */
@Word(id = "all", doc = "Every one of the conditions holds.")
public record AllOf(@Key("conditions") ImmutableList<MoveCondition> conditions) implements MoveCondition {

    public static final MoveCondition ALWAYS = new AllOf(ImmutableList.of());

    /** The new condition, and the old one too if there is one. */
    public static Optional<MoveCondition> both(Optional<MoveCondition> old, MoveCondition more) {
        return Optional.of(old.isEmpty() ? more : new AllOf(ImmutableList.of(old.get(), more)));
    }

    /** The conditions that it needs, however they are nested. */
    public static Stream<MoveCondition> partsOf(MoveCondition condition) {
        return condition instanceof AllOf all ? all.conditions.stream().flatMap(AllOf::partsOf) : Stream.of(condition);
    }

    @Override
    public String toString() {
        return conditions.isEmpty() ? "always" : Phrases.texts(conditions).collect(joining(" and "));
    }
}
