package org.tabletoprules.strike.skill.rules;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** The Conditions, Flaws and Favors that a person bears, taken together. */
public record HeldCosts(Standing bearer) {
    public boolean include(StrikeCost cost) {
        return Streams.concat(bearer.conditions().stream(), bearer.liabilities().stream())
                .anyMatch(cost::standsFor);
    }

    public Standing plus(StrikeCost cost) {
        if (!(cost instanceof StrikeCondition condition)) {
            return new Standing.Builder()
                    .from(bearer)
                    .addLiabilities((Liability) cost)
                    .build();
        }
        // Those that are ignored still pile up.
        Multiset<StrikeCondition> before = Multisets.sum(bearer.conditions(), bearer.suspendedConditions());
        Multiset<StrikeCondition> after = bearer.follows(StrikeHouseRule.DANGEROUS_DELVES)
                ? HeldConditions.gainingInDelves(before, condition)
                : HeldConditions.gaining(before, condition);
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
                        bearer.conditions().stream()
                                .filter(held -> held.isMinor() || held.isMajor())
                                .map(StrikeCondition::toString))
                .collect(toImmutableSet());
    }
}
