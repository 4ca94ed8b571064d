package org.tabletoprules.strike.skill.words;

import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Sessions;
import org.tabletoprules.strike.skill.rules.Tokens;

/** What an edge costs and earns. */
public record EdgePrice(SkillEdge edge) {
    public boolean isFree() {
        return edge.actionPoints() >= 0
                && edge.tokens().values().stream().allMatch(change -> change >= 0)
                && edge.costs().isEmpty()
                && edge.effects().isEmpty()
                && !edge.isOncePerSession();
    }

    /** A reward is earned even if some of its effects cannot be taken. */
    public boolean canBePaidBy(Standing user, SkillTask task) {
        return (edge.kind() instanceof EdgesAfterDice.Reward
                        || new EffectTarget(user, task, List.of())
                                .whyNot(edge.effects())
                                .isEmpty())
                && edge.actionPoints() >= -user.actionPoints()
                && edge.tokens().entrySet().stream()
                        .allMatch(change -> change.getValue() >= -Tokens.count(user, change.getKey()))
                && !(edge.isOncePerSession() && Sessions.hasUsed(user, edge.name()));
    }

    public Standing paidBy(Standing user) {
        Standing paid = user.withActionPoints(IntMath.saturatedAdd(user.actionPoints(), edge.actionPoints()));
        for (Map.Entry<String, Integer> change : edge.tokens().entrySet()) {
            paid = Tokens.plus(paid, change.getKey(), change.getValue());
        }
        for (StrikeCost cost : edge.costs()) {
            paid = new HeldCosts(paid).plus(cost);
        }
        return edge.isOncePerSession() ? Sessions.using(paid, edge.name()) : paid;
    }

    /** The edge's name with what it does and its price, for an option or an event. */
    public String label() {
        List<String> parts = new ArrayList<>(
                edge.kind() instanceof EdgesAfterDice.Reward
                        ? List.of()
                        : List.of(edge.kind().phrase()));
        if (edge.actionPoints() != 0) {
            parts.add(CardText.price(edge.actionPoints(), "Action Point"));
        }
        edge.tokens()
                .forEach((kind, change) -> parts.add(CardText.price(change, Wording.capitalised(kind) + " Token")));
        edge.costs().forEach(cost -> parts.add(cost.toString()));
        if (edge.isOncePerSession()) {
            parts.add("once a session");
        }
        return Wording.fitted(CardText.noted(edge.name(), Wording.list(parts)));
    }
}
