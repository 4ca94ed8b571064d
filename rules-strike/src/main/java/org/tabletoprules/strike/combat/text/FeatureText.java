package org.tabletoprules.strike.combat.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Tags;

/** How a feature is told inside the rules text of what gives it. */
public final class FeatureText {
    /** Rules longer than this are left to a card of their own. */
    private static final int LONGEST_ASIDE = 450;

    private FeatureText() {}

    /** That they gain a feature: "the target is Dazed", or "you gain Shell". */
    public static String gaining(Who who, CombatFeature feature) {
        return named(who, feature, "gain");
    }

    private static String named(Who who, CombatFeature feature, String verb) {
        boolean isOngoing = isCommon(feature) && feature.name().startsWith("Ongoing ");
        return Grammar.all(who, isAdjective(feature) ? "are" : isOngoing ? "take" : verb) + " "
                + feature.name().replace(" and Ongoing ", " with Ongoing ");
    }

    /** That you hold a feature as part of another. */
    public static String holding(CombatFeature feature) {
        return isCommon(feature) || feature.rules().isEmpty() ? named(Who.YOU, feature, "have") : feature.rules();
    }

    /** A feature's rules, to follow its name, unless the glossary or a card of its own has them. */
    public static String aside(CombatFeature feature, Who holder) {
        if (isCommon(feature) || standsAlone(feature, holder) || feature.rules().isEmpty()) {
            return "";
        }
        Voice voice = holder.equals(Who.YOU) ? Voice.calling(Voice.CHOSEN, Voice.TARGET) : Voice.ofGiver();
        return ": " + voice.retell(clauses(feature.rules()));
    }

    /** What holds for each creature in a zone or an aura. */
    public static String whileThere(CombatFeature feature) {
        return Voice.ofGiver().retell(clauses(holding(feature)));
    }

    /** As a further sentence. A zone's triggers fire once a round. */
    public static String inZone(Who affected, CombatFeature feature) {
        return (feature.triggers().isEmpty() ? ". for " : ". once a round for ") + affected.text() + " in the zone: "
                + whileThere(feature).replace(" or it ", " or ");
    }

    /** Whether it has a card of its own, as a stance or a form has. */
    static boolean standsAlone(CombatFeature feature, Who holder) {
        return !isCommon(feature)
                && ((feature.slot().isPresent() && holder.equals(Who.YOU))
                        || feature.rules().length() > LONGEST_ASIDE);
    }

    /** Several sentences as one, so that it is clear where they end. */
    public static String clauses(String sentences) {
        return sentences.replace(". ", "; ");
    }

    private static boolean isAdjective(CombatFeature feature) {
        return isCommon(feature)
                && feature.name().matches("(\\w+ed|Prone|Hidden|Invisible|Flying|Phasing|Vulnerable)\\b.*");
    }

    private static boolean isCommon(CombatFeature feature) {
        List<CombatFeature> parts = feature.parts();
        return feature.tags().contains(Tags.STATUS)
                || (!parts.isEmpty()
                        && parts.stream().allMatch(FeatureText::isCommon)
                        && feature.name()
                                .equals(parts.stream().map(CombatFeature::name).collect(joining(" and ")))
                        && feature.modifiers().isEmpty()
                        && feature.triggers().isEmpty());
    }
}
