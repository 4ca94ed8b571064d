package org.tabletoprules.strike.combat.state;

import java.util.List;
import java.util.Optional;
import org.tabletoprules.strike.combat.When;

/** What a {@link When} tests. */
public interface Condition extends Phrased {
    boolean holds(Arena arena, Scope scope);

    /** Its text for when it fails. */
    default String denial() {
        return negated(text());
    }

    /** Its text to follow a verb, if it has one that needs no "if": "in melee". */
    default Optional<String> manner() {
        return Optional.empty();
    }

    /** The kind of thing that it asks the moment to be about, if that is all it does: "a Basic Attack". */
    default Optional<String> kind() {
        return Optional.empty();
    }

    /** The tests that must all hold, if it is made of such. */
    default List<When> conjuncts() {
        return List.of();
    }

    static Condition of(When wrapped) {
        return ((CombatWord<Condition, When>) wrapped).word;
    }

    default When toWhen() {
        return CombatWord.wrapLike(When.ALWAYS, this);
    }

    static String negated(String statement) {
        String denied = statement
                .replaceFirst("^(.*?) (is|are|can|has|have) ", "$1 $2 not ")
                .replaceFirst(" has not ", " does not have ")
                .replaceFirst(" have not ", " do not have ")
                .replaceFirst(" can not ", " cannot ")
                .replaceFirst("^there is not an? ", "there is no ")
                .replace(" not not ", " ")
                .replace(" not unable ", " able ")
                .replace(" not at 0 HP or Taken Out", " still up");
        return statement.isEmpty() || !denied.equals(statement) ? denied : "it is not true that " + statement;
    }
}
