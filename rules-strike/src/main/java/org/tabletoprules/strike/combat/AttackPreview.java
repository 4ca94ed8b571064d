package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Tags;

/**
 * The exact odds of an attack on one target, from playing it out with its Effect and all that it triggers. The attacker
 * spends no Miss Tokens and takes the damage of a Glancing Hit. Any other choice goes as the default policy makes it.
 */
@Value.Immutable
public abstract sealed class AttackPreview permits ImmutableAttackPreview {
    AttackPreview() {}

    static AttackPreview of(Arena arena, PowerOrder order, Fighter user, Fighter target, @Nullable Square centre) {
        List<String> helps = new ArrayList<>();
        List<String> hinders = new ArrayList<>();
        Incident use = Targets.at(arena, order, user, target, centre);
        AttackDice.edge(arena, use.tagged(Tags.ATTACK), helps, hinders);
        Roll<AttackTrial> trial = AttackTrial.of(arena, order, user, target, centre);
        return ImmutableAttackPreview.builder()
                .advantages(helps)
                .disadvantages(hinders)
                .faces(trial.mapToInt(AttackTrial::face).odds())
                .opportunities(Lists.transform(Opportunities.forPower(arena, user, use), Fighter::name))
                .takesOut(trial.map(AttackTrial::isTargetTakenOut).odds().exactly(true))
                .damage(trial.mapToInt(AttackTrial::damage).odds())
                .build();
    }

    /** The reasons for Advantage, which count even when a Disadvantage cancels them. */
    public abstract ImmutableList<String> advantages();

    /** The reasons for Disadvantage, which count even when an Advantage cancels them. */
    public abstract ImmutableList<String> disadvantages();

    /** The final face: 3 is a Glancing Hit, 4 and 5 a Solid Hit, and 6 a Critical Hit. It is 0 if the attack is stopped before its roll. */
    public abstract IntOdds faces();

    /** All that the target takes until the power is resolved, after Resist. */
    public abstract IntOdds damage();

    /** That the target is Taken Out, by damage or outright. It rests on a guess unless {@link Creature#hasKnownHitPoints}. */
    public abstract Probability takesOut();

    /** The names of those to whom the attack grants an Opportunity. */
    public abstract ImmutableList<String> opportunities();

    /** Of any hit. */
    public final Probability chance() {
        return faces().atLeast(AttackDice.GLANCING);
    }

    @Override
    public final String toString() {
        return Wording.fitted(
                "hits " + chance() + ", mean damage " + damage().mean() + listed("Advantage from", advantages())
                        + listed("Disadvantage from", disadvantages()) + listed("Opportunity for", opportunities()));
    }

    private static String listed(String label, List<String> items) {
        return items.isEmpty() ? "" : "; " + label + " " + String.join(", ", items);
    }
}
