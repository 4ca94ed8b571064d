package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/**
 * An Opposed Roll in full: Action Points, the loser's pick, yielding a tie, and learning. Its ending is the {@link
 * OpposedOutcome} of the first side.
 *
 * <pre>
 * SkillContest.between(SkillAttempt.of(naz, "Chess"), SkillAttempt.of(lila, "Chess")).roll()
 * </pre>
 */
@Value.Immutable
public abstract sealed class SkillContest extends SkillScene permits ImmutableSkillContest {
    SkillContest() {}

    public static SkillContest between(SkillAttempt first, SkillAttempt second) {
        return ImmutableSkillContest.builder().first(first).second(second).build();
    }

    public abstract SkillAttempt first();

    public abstract SkillAttempt second();

    /** What the loser pays, unless they pick to pay less. */
    public abstract Optional<StrikeCost> stake();

    /** With this {@link #stake}. */
    public final SkillContest forStake(StrikeCost stake) {
        return ImmutableSkillContest.builder().from(this).stake(stake).build();
    }

    @Override
    public final ImmutableList<Standing> people() {
        return ImmutableList.copyOf(Iterables.concat(first().people(), second().people()));
    }

    @Override
    final ImmutableList<SkillAttempt> sides() {
        return ImmutableList.of(first(), second());
    }

    @Override
    final SkillRoll dice(SkillTable table, int side) {
        SkillTask other = table.attempt(1 - side).task();
        SkillRoll own = table.equipped(side)
                .rollFor(table.facts(side).opposedTo(other))
                .facing(SkillRoll.of(new OwnRoll(table.equipped(1 - side), other).tier()));
        if (table.usedBy(1 - side).anyMatch(edge -> edge.is(EdgeKinds.DARE))) {
            own = own.withAdvantage();
        }
        return table.attempt(side)
                .withOthers(
                        table,
                        own,
                        helper -> table.now(helper.person())
                                .rollFor(table.attempt(side).helping(helper)));
    }

    @Override
    final List<String> facts() {
        return List.of(RollFacts.OPPOSED);
    }

    @Override
    final void read(SkillTable table, int side, SkillScore score) {
        if (side == 1) {
            table.then(new ContestSteps.Compare());
        }
    }

    @Value.Check
    void check() {
        if (first().link().isPresent() || second().link().isPresent()) {
            throw new RulesException("a Linked Roll is never an Opposed Roll");
        }
        if (first().isLowStakes() || second().isLowStakes()) {
            throw new RulesException("low stakes are for a roll with no opponent");
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(first() + "; opposed: " + second()
                + stake().map(stake -> "; at stake: " + stake).orElse(""));
    }
}
