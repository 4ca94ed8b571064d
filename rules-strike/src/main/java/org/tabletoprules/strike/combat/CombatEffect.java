package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.CombatWord;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.words.SequenceWords;

/**
 * Something that a power or trigger does. See {@link HealthEffects}, {@link FeatureEffects}, {@link TravelEffects},
 * {@link ActionEffects}, {@link BranchEffects}, {@link ChooserEffects}, {@link CounterEffects}, {@link AreaEffects},
 * {@link BlastEffects}, {@link SummonEffects},
 * {@link CompanionEffects} and {@link RewriteEffects}.
 */
public final class CombatEffect extends CombatWord<Effect, CombatEffect> {
    public static final CombatEffect NOTHING = new CombatEffect(new SequenceWords.InOrder(ImmutableList.of()));

    CombatEffect(Effect word) {
        super(word, CombatEffect::new);
    }

    @Word(doc = "Another effect follows it.")
    public CombatEffect then(@Key("next") CombatEffect next) {
        return inOrder(this, next);
    }

    @Word(doc = "It happens only if this holds.")
    public CombatEffect onlyIf(@Key("condition") When condition) {
        return new CombatEffect(new SequenceWords.IfElse(condition, this, NOTHING));
    }

    public boolean isNothing() {
        return equals(NOTHING);
    }

    static CombatEffect inOrder(CombatEffect... effects) {
        ImmutableList<CombatEffect> steps = Stream.of(effects)
                .flatMap(effect -> Effect.of(effect) instanceof SequenceWords.InOrder inner
                        ? inner.steps().stream()
                        : Stream.of(effect))
                .collect(toImmutableList());
        CombatEffect joined = steps.size() == 1 ? steps.get(0) : new CombatEffect(new SequenceWords.InOrder(steps));
        // A sequence is taken apart above, which would lose any words of its own.
        return Stream.of(effects)
                        .anyMatch(effect -> effect.isWorded() && Effect.of(effect) instanceof SequenceWords.InOrder)
                ? joined.wordedAs(() -> Grammar.sequence(Stream.of(effects)
                        .filter(effect -> !effect.isNothing() || effect.isWorded())
                        .map(CombatEffect::text)
                        .toList()))
                : joined;
    }
}
