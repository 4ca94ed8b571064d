package org.tabletoprules.strike.skill;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** The Conditions, Flaws and Favors that a person bears, taken together. */
record Burdens(Standing bearer) {
    boolean include(StrikeCost cost) {
        return cost instanceof StrikeCondition condition
                ? bearer.conditions().stream().anyMatch(condition::standsFor)
                : bearer.liabilities().stream().anyMatch(((Liability) cost)::standsFor);
    }

    Standing plus(StrikeCost cost) {
        if (!(cost instanceof StrikeCondition condition)) {
            return bearer.changed().addLiabilities((Liability) cost).build();
        }
        return bearer.changed()
                .conditions(
                        bearer.follows(StrikeHouseRule.DANGEROUS_DELVES)
                                ? HeldConditions.gainingInDelves(bearer.conditions(), condition)
                                : HeldConditions.gaining(bearer.conditions(), condition))
                .build();
    }

    Standing minus(StrikeCost cost) {
        if (cost instanceof StrikeCondition condition) {
            return new Recovery(bearer).losing(condition::standsFor);
        }
        List<Liability> left = new ArrayList<>(bearer.liabilities());
        bearer.liabilities().stream()
                .filter(((Liability) cost)::standsFor)
                .findFirst()
                .ifPresent(left::remove);
        return bearer.changed().liabilities(left).build();
    }

    Standing defaultingOn(String party) {
        if (!include(Liability.favor(party))) {
            throw new RulesException(bearer.name() + " owes no Favor to " + Wording.oneLine(party));
        }
        return minus(Liability.favor(party)).gain(Liability.badReputation(party));
    }

    ImmutableSet<String> troubles() {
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
