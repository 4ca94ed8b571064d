package org.tabletoprules.strike.combat.heroes;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.IS_A_THIEF;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.shapechanger.Form;
import org.tabletoprules.strike.combat.heroes.shapechanger.Shapechanger;

/** The Shapechanger's two Feats. */
final class ShapechangerFeats {
    private static final String CLASS = "Shapechanger";
    private static final String MULTI_ROLE = "Multi-Role Shapechanger";
    private static final String IMPROVED = "improved-role-encounter";

    private ShapechangerFeats() {}

    static CombatFeat breadAndButter() {
        return CombatFeat.offering(
                        "Bread and Butter for Shapechangers",
                        CombatFeat.Group.CLASS,
                        "One At-Will attack of each Form can replace a granted Basic Attack.",
                        taker -> formsOf(taker).stream()
                                .map(ShapechangerFeats::standIn)
                                .toList())
                .onlyFor(CLASS);
    }

    private static PerkPick standIn(Form form) {
        return PerkPick.of(
                1,
                "Bread and Butter of the " + form.animal(),
                1,
                form.atWills().stream()
                        .sorted(Comparator.comparing(power -> !power.isRolled()))
                        .map(power -> Perk.of(
                                feature("Bread and Butter: " + power.name()).changing(standingIn(power.id(), false))))
                        .toArray(Perk[]::new));
    }

    /** The build's own Role is only the one that its first Form has, unless another is picked. */
    static CombatFeat multiRole() {
        return CombatFeat.offering(
                        MULTI_ROLE,
                        CombatFeat.Group.CLASS,
                        "Each Form has a Role of its own, and the normal Form has none. All your Roles share"
                                + " one Role's uses of Encounter Powers and of the Action Trigger.",
                        ShapechangerFeats::roles)
                .changingOffers((build, offers) -> offers.stream()
                        .filter(pick -> !build.role().at(build.level()).contains(pick))
                        .toList())
                .onlyFor(CLASS);
    }

    /** Whether it is a Multi-Role Shapechanger with a Form of this Role. */
    static boolean hasFormOf(HeroBuild build, String role) {
        return build.heroClass().name().equals(CLASS)
                && FeatTaker.hasFeat(build, MULTI_ROLE)
                && build.withFeats(List.of(MULTI_ROLE)).review().perks().stream()
                        .anyMatch(perk -> perk.name().endsWith(" " + role));
    }

    /** What adds to the Blaster's Boosts comes and goes with them. */
    static Perk asBlaster(FeatTaker taker, Perk perk) {
        if (!taker.has(CombatFeats.MULTI_ROLE_SHAPECHANGER)) {
            return perk;
        }
        if (!hasFormOf(taker.build(), "Blaster")) {
            return Perk.named(perk.name());
        }
        String boost = "Multitarget Boost";
        When isBlaster = YOU.has(boost).wordedAs("you are a Blaster");
        return ImmutablePerk.builder()
                .from(perk)
                .powers(Lists.transform(
                        perk.powers(),
                        power -> power.requiring(isBlaster.or(IS_A_THIEF).wordedAs(isBlaster::text))))
                .features(Lists.transform(
                        perk.features(),
                        part -> feature(part.name() + " as a Blaster")
                                .changing(part.powerChanges().toArray(PowerChange[]::new))
                                .on(GAINED.on(YOU).when(tagIs(boost)), give(YOU, part, ofCondition(isBlaster)))
                                .wordedAs(() -> "while " + isBlaster.text() + ": " + part.rules())))
                .build();
    }

    private static List<Form> formsOf(FeatTaker taker) {
        return Shapechanger.forms(taker.level()).stream()
                .filter(form -> taker.has(form.rules().name()))
                .toList();
    }

    private static List<PerkPick> roles(FeatTaker taker) {
        List<Form> forms = formsOf(taker);
        List<Progression> free = new ArrayList<>(CombatRoles.all().toList());
        free.sort(Comparator.comparing(
                role -> !role.name().equals(taker.build().role().name())));
        List<PerkPick> picks = new ArrayList<>();
        for (Form form : forms) {
            List<Progression> open = free.stream()
                    .filter(role -> isAsked(taker, pairing(form, role))
                            || forms.stream().noneMatch(other -> isAsked(taker, pairing(other, role))))
                    .toList();
            List<Progression> offered = open.isEmpty() ? List.copyOf(free) : open;
            Progression role = offered.stream()
                    .filter(each -> isAsked(taker, pairing(form, each)))
                    .findFirst()
                    .orElse(offered.get(0));
            free.remove(role);
            picks.add(PerkPick.of(
                    1,
                    "Role of the " + form.animal(),
                    1,
                    offered.stream()
                            .map(each -> Perk.named(pairing(form, each)))
                            .toArray(Perk[]::new)));
            for (PerkPick pick : role.at(taker.level())) {
                picks.add(PerkPick.of(
                        pick.level(),
                        role.name() + ": " + pick.label(),
                        pick.count(),
                        pick.options().stream()
                                .map(perk -> inForm(form, role, perk, taker))
                                .collect(toImmutableList())));
            }
        }
        return picks;
    }

    private static String pairing(Form form, Progression role) {
        return form.animal() + " " + role.name();
    }

    private static boolean isAsked(FeatTaker taker, String pick) {
        return taker.build().picks().stream().map(Catalogue::idFor).anyMatch(Catalogue.idFor(pick)::equals);
    }

    private static Perk inForm(Form form, Progression role, Perk perk, FeatTaker taker) {
        boolean isDistant = role.name().equals("Defender") && taker.has(CombatFeats.DISTANT_DEFENDER);
        List<CombatPower> powers = Lists.transform(
                perk.powers(), power -> isDistant ? RoleFeats.farther(power).orElse(power) : power);
        When isTaken = YOU.has(form.rules())
                .wordedAs(() -> "you are in the " + form.rules().name());
        When mayUse = isTaken.or(IS_A_THIEF).wordedAs(isTaken::text);
        return ImmutablePerk.builder()
                .from(perk)
                .powers(Lists.transform(
                        powers,
                        power -> limited(
                                limited(
                                        perk.replaced().isEmpty()
                                                ? power.requiring(mayUse)
                                                : limited(
                                                        power.requiring(mayUse).tagged(IMPROVED), IMPROVED, 1),
                                        "role-encounter",
                                        taker.level() < 6 ? 1 : 2),
                                "action-trigger",
                                taker.has(CombatFeats.FAST_REACTIONS) ? 2 : 1)))
                .features(Lists.transform(
                        perk.features(),
                        boost -> areasOf(boost, form, taker)
                                .on(
                                        GAINED.on(YOU).when(tagIs(Form.SLOT)),
                                        ifElse(isTaken, give(YOU, boost, ofCondition(isTaken)), end(YOU, boost)))
                                .wordedAs(() -> "while " + isTaken.text() + ": " + boost.rules())))
                .build();
    }

    /** A Transformation is aimed before the Form changes, but it has the areas of the Role that it brings. */
    private static CombatFeature areasOf(CombatFeature boost, Form form, FeatTaker taker) {
        CombatFeature feature = feature(boost.name() + " of the " + form.animal());
        if (boost.powerChanges().isEmpty()) {
            return feature;
        }
        When isOtherRole = formsOf(taker).stream()
                .map(each -> tagIs(each.transformation().id()))
                .reduce(not(YOU.has(form.rules())), When::or)
                .and(not(tagIs(form.transformation().id())));
        CombatFeature barred =
                feature.with(CombatStats.FORBIDDEN.when(tagIs("boosted-area").and(isOtherRole)));
        return isAsked(taker, "Beams Only")
                ? barred
                : barred.changing(boost.powerChanges().toArray(PowerChange[]::new));
    }

    /** All Roles together allow so many uses of powers with this tag. */
    private static CombatPower limited(CombatPower power, String tag, int uses) {
        String counter = tag + " uses";
        return power.isTagged(tag)
                ? power.requiring(your(counter)
                                .isAtMost(uses - 1)
                                .wordedAs(
                                        "you have used fewer than " + uses + " such powers of any Role in this fight"))
                        .withBefore(count(YOU, counter, 1).wordedAs("").then(power.before()))
                : power;
    }
}
