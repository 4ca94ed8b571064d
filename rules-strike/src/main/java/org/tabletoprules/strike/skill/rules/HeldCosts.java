package org.tabletoprules.strike.skill.rules;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** The Conditions, Flaws and Favors that a person bears, taken together. */
public record HeldCosts(Standing bearer) {
    /** A kind of edge that is a Condition for as long as its guard holds. */
    public interface Imposing {}

    /** The sheet's own Conditions, and those that its edges impose and that are not ignored. */
    public Multiset<StrikeCondition> inForce() {
        List<SkillEdge> imposing = bearer.edges().stream()
                .filter(edge -> edge.kind() instanceof Imposing)
                .toList();
        if (imposing.isEmpty()) {
            return bearer.conditions();
        }
        // Their guards are read without them, so that none can rest on itself.
        Standing plain = new Standing.Builder()
                .from(bearer)
                .edges(Iterables.filter(bearer.edges(), edge -> !imposing.contains(edge)))
                .build();
        return Multisets.union(
                bearer.conditions(),
                imposing.stream()
                        .filter(edge -> edge.guard().holdsFor(plain, SkillTask.of(edge.name())))
                        .map(edge -> HeldConditions.imposedEmotion(edge.name()))
                        .filter(imposed -> !new Recovery(bearer).isSuspended(imposed))
                        .collect(toImmutableMultiset()));
    }

    public boolean include(StrikeCost cost) {
        return Streams.concat(inForce().stream(), bearer.liabilities().stream()).anyMatch(cost::standsFor);
    }

    public Standing plus(StrikeCost cost) {
        if (!(cost instanceof StrikeCondition condition)) {
            return new Standing.Builder()
                    .from(bearer)
                    .addLiabilities((Liability) cost)
                    .build();
        }
        return withConditions(
                bearer.follows(StrikeHouseRule.DANGEROUS_DELVES)
                        ? HeldConditions.gainingInDelves(conditions(), condition)
                        : HeldConditions.gaining(conditions(), condition));
    }

    /** With those that are ignored, which still pile up and still end. */
    public Multiset<StrikeCondition> conditions() {
        return Multisets.sum(bearer.conditions(), bearer.suspendedConditions());
    }

    /** With these as its {@link #conditions}. Any that was ignored still is. */
    Standing withConditions(Multiset<StrikeCondition> after) {
        return new Standing.Builder()
                .from(bearer)
                .conditions(Multisets.difference(after, bearer.suspendedConditions()))
                .suspendedConditions(Multisets.intersection(bearer.suspendedConditions(), after))
                .build();
    }

    public Standing minus(StrikeCost cost) {
        if (cost instanceof StrikeCondition condition) {
            return new Recovery(bearer).losing(condition::standsFor);
        }
        List<Liability> left = new ArrayList<>(bearer.liabilities());
        bearer.liabilities().stream().filter(cost::standsFor).findFirst().ifPresent(left::remove);
        return new Standing.Builder().from(bearer).liabilities(left).build();
    }

    public Standing defaultingOn(String party) {
        Require.that(include(Liability.favor(party)), bearer.name() + " owes no Favor to " + Wording.oneLine(party));
        return new HeldCosts(minus(Liability.favor(party))).plus(Liability.badReputation(party));
    }

    public ImmutableSet<String> troubles() {
        return Streams.concat(
                        bearer.complications().stream(),
                        bearer.liabilities().stream()
                                .filter(held -> held.kind() == Liability.Kind.FLAW)
                                .map(Liability::toString),
                        inForce().stream()
                                .filter(held -> held.isMinor() || held.isMajor())
                                .map(StrikeCondition::toString))
                .collect(toImmutableSet());
    }
}
