package org.tabletoprules.strike.skill;

import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.Tokens;

/** How a {@link Standing} prints: what is at stake now, then what is on the sheet. */
final class StandingText {
    private StandingText() {}

    static String of(Standing standing) {
        List<String> now = new ArrayList<>(List.of(Wording.counted(standing.actionPoints(), "Action Point")));
        if (standing.vitality() != Vitality.ACTIVE) {
            now.add(standing.vitality().toString());
        }
        now.addAll(counted(new HeldCosts(standing).inForce()));
        standing.suspendedConditions().elementSet().forEach(condition -> now.add("ignoring " + condition));
        if (new Recovery(standing).ignoresAll()) {
            now.add("ignoring all Conditions");
        }
        standing.edgesAhead().forEach(edge -> now.add(edge.name() + " on a roll to come"));
        standing.liabilities().forEach(liability -> now.add(liability.toString()));
        standing.advantagesAhead().forEach(topic -> now.add("Advantage on " + topic));
        standing.disadvantagesAhead().forEach(topic -> now.add("Disadvantage on " + topic));
        standing.emotionalPowers().forEach(power -> now.add(power.toString()));
        now.addAll(counted(standing.lastingWounds()));
        List<String> skills = new ArrayList<>();
        standing.skills()
                .forEach((skill, tier) -> skills.add(skill + (tier == SkillTier.SKILLED ? "" : " (" + tier + ")")));
        return Wording.fitted(standing.name() + ": " + Wording.list(now)
                + section("Wealth", standing.wealth() == 0 ? List.of() : List.of(standing.wealth()))
                + section(
                        "cash",
                        standing.cash().isEmpty()
                                ? List.of()
                                : List.of(standing.cash().asList()))
                + section("tokens", counted(Tokens.shown(standing)))
                + section("Skills", skills)
                + section("Tricks", standing.tricks())
                + section("Complications", standing.complications())
                + section("Fallback", standing.fallback().stream().toList()));
    }

    private static List<String> counted(Multiset<?> held) {
        return held.entrySet().stream()
                .map(entry -> entry.getElement() + (entry.getCount() > 1 ? " x" + entry.getCount() : ""))
                .toList();
    }

    private static String section(String title, Collection<?> items) {
        return items.isEmpty() ? "" : "; " + title + " " + Wording.list(items);
    }
}
