package org.tabletoprules.strike.combat.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tabletoprules.core.report.Handout.Card;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.ContentParts;

/** The cards of a handout. */
public final class Cards {
    /** Something within other content, whose cards are wanted if the text of another names it. */
    private record Part(String name, List<Card> cards) {}

    private final Set<Object> seen = new HashSet<>();
    private final List<Part> parts = new ArrayList<>();

    private Cards() {}

    public static Card of(CombatPower power) {
        return new Card(power.name(), CardText.terms(power) + "\n" + String.join("\n", CardText.lines(power)));
    }

    public static Card of(CombatFeature feature) {
        return new Card(feature.name(), feature.text());
    }

    /** "level 2 Standard, 10 HP, speed 6". */
    public static String figures(Combatant sheet) {
        return "level " + sheet.level() + " " + sheet.rank() + ", "
                + (sheet.rank() == CombatRank.GOON ? "threshold " + (sheet.hitPoints() - 1) : sheet.hitPoints() + " HP")
                + ", speed " + sheet.speed() + (sheet.size() > 1 ? ", " + sheet.size() + "x" + sheet.size() : "");
    }

    /** The cards of the stances, granted powers and summoned creatures within some content that its own cards name. */
    public static List<Card> namedIn(List<Card> own, Object content) {
        Cards found = new Cards();
        found.collect(content);
        Set<Card> all = new LinkedHashSet<>(own);
        int known = 0;
        while (all.size() > known) {
            known = all.size();
            found.parts.stream().filter(part -> isWanted(part, all)).forEach(part -> all.addAll(part.cards));
        }
        own.forEach(all::remove);
        return List.copyOf(all);
    }

    private static boolean isWanted(Part part, Set<Card> cards) {
        return !cards.containsAll(part.cards)
                && cards.stream()
                        .noneMatch(card -> card.text().contains(part.name + " (At-Will")
                                || card.text().contains(part.name + " (Encounter"))
                && cards.stream().anyMatch(card -> card.text().contains(part.name.replaceFirst("^Greater ", "")));
    }

    private void collect(Object content) {
        if (content instanceof When || !seen.add(content)) {
            return;
        }
        if (content instanceof CombatFeature feature) {
            if (FeatureText.standsAlone(feature, Who.YOU)) {
                parts.add(new Part(feature.name(), List.of(of(feature))));
            }
            feature.powers().forEach(power -> parts.add(new Part(power.name(), List.of(of(power)))));
        } else if (content instanceof Combatant sheet) {
            parts.add(new Part(sheet.name(), List.of(of(sheet))));
        }
        ContentParts.of(content).forEach(this::collect);
    }

    private static Card of(Combatant sheet) {
        return new Card(
                sheet.name(),
                Grammar.sentence(figures(sheet)) + "\n"
                        + sheet.text().lines().skip(1).collect(joining("\n")));
    }
}
