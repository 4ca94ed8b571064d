package org.tabletoprules.strike.combat;

import java.util.List;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Stat;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.Voice;

/** A change to one of the holder's stats. Its condition sees the attack, damage, roll or move at hand. */
@Value.Immutable
public abstract sealed class CombatModifier permits ImmutableCombatModifier {
    CombatModifier() {}

    public abstract CombatStat stat();

    public abstract Amount amount();

    @Value.Default
    public When condition() {
        return When.ALWAYS;
    }

    /** Only while this holds as well. */
    public final CombatModifier when(When test) {
        return ImmutableCombatModifier.builder()
                .from(this)
                .condition(condition().and(test))
                .build();
    }

    /** Its rules text, as part of a sentence. */
    public final String text() {
        OptionalInt fixed = Formula.of(amount()).fixed();
        String said = Stat.of(stat()).saying(fixed.isEmpty() ? "X" : amount().text());
        String rule = Grammar.narrowed(said, condition()).replace("cannot use an attack", "cannot attack");
        if (List.of(CombatStats.RESIST, CombatStats.VULNERABLE, CombatStats.IMMUNE, CombatStats.COVER)
                .contains(stat())) {
            rule = rule.replace(" in melee", " with melee attacks")
                    .replace(" at range", " with ranged attacks")
                    .replaceFirst(" (with|on|from) (?!a roll)", " against ");
        }
        if (rule.startsWith("attacks on you ")) {
            rule = rule.replace(" against ", " when made by ");
        }
        rule = Voice.calling(Voice.ACTOR, "the attacker")
                .and(Voice.SUBJECT, Voice.TARGET)
                .retell(rule);
        return fixed.isPresent() ? rule : rule + ", where X is " + amount().text();
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }
}
