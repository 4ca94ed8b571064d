package org.tabletoprules.json.strike.combat;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatParts.PARTS;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.List;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.heroes.CombatFeat;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.monsters.MonsterDesign;
import org.tabletoprules.strike.combat.monsters.MonsterDesign.PricedPower;
import org.tabletoprules.strike.combat.monsters.MonsterKind;
import org.tabletoprules.strike.combat.monsters.MonsterTrait;

/** Stat blocks, and what heroes and monsters are built from. */
public final class CombatantForms {
    static final Form<Combatant, Combatant> FULL_COMBATANT = PARTS.and(
                    CombatPower.class, PowerForms.FULL_POWER.orId(StrikeContent.POWERS))
            .form(Combatant.class, "combat.combatant")
            .from("name", "rank", "hitPoints", CombatantForms::combatant)
            .with("level", "speed", "size", "powers?", "features?")
            .with(
                    list("initiative", INT, Combatant::initiative),
                    (sheet, counts) -> sheet.actingOn(Ints.toArray(counts)))
            .with("supplies?", "standing?")
            .text("summary", Combatant::summary, Combatant::describedAs)
            .with("figures")
            .showingAny("ref", TEXT, StrikeContent.MONSTERS::idOf);

    static final Shape<Combatant> COMBATANT = FULL_COMBATANT.showingNothing().orId(StrikeContent.MONSTERS);

    private static final Shape<Progression> PROGRESSION =
            ClassForms.PROGRESSION.showingNothing().orId(StrikeContent.PROGRESSIONS);

    public static final Form<HeroBuild, HeroBuild> HERO_BUILD = form(HeroBuild.class, "combat.hero-build")
            .from(
                    text("name", HeroBuild::name),
                    key("class", PROGRESSION, HeroBuild::heroClass),
                    key("role", PROGRESSION, HeroBuild::role),
                    HeroBuild::of)
            .with("level")
            .each("picks", TEXT, HeroBuild::picks, CombatantForms::withPick)
            .with("feats?", "takesFeatEarly?");

    static final Form<CombatFeat, CombatFeat> FEAT = form(CombatFeat.class, "combat.feat")
            .from("id", StrikeContent.FEATS::get)
            .showing("name")
            .showing("text", TEXT, CombatFeat::summary);

    static final Form<MonsterKind, MonsterKind> MONSTER_KIND =
            PARTS.form(MonsterKind.class, "combat.monster-kind").from("name", "levels?", MonsterKind::ofLevels);

    static final Form<MonsterTrait, MonsterTrait> TRAIT = PARTS.form(MonsterTrait.class, "combat.monster-trait")
            .from("feature", "points", MonsterTrait::of)
            .showingAny("ref", TEXT, StrikeContent.TRAITS_AND_ROLE_ACTIONS::idOf)
            .showing("text", TEXT, trait -> trait.feature().text());

    static final Form<MonsterDesign, MonsterDesign> MONSTER_DESIGN = PARTS.form(
                    MonsterDesign.class, "combat.monster-design")
            .from("name", "rank", MonsterDesign::named)
            .all(
                    "traits",
                    TRAIT.showingNothing().orId(StrikeContent.TRAITS_AND_ROLE_ACTIONS),
                    MonsterDesign::traits,
                    MonsterTrait[]::new,
                    MonsterDesign::with)
            .each(
                    "powers",
                    PARTS.record(PricedPower.class, "combat.priced-power"),
                    MonsterDesign::powers,
                    (design, priced) -> design.with(priced.power(), priced.tier()))
            .with("missTrigger?");

    private CombatantForms() {}

    private static Combatant combatant(String name, CombatRank rank, int hitPoints) {
        return Combatant.of("Combatant", rank, 1).withName(name).withHitPoints(hitPoints);
    }

    /** Format 1 named an Ammo, or the Feegle's own attack, for Bread and Butter. */
    private static HeroBuild withPick(HeroBuild build, String pick) {
        String current = pick.replaceFirst(
                "^(Bread and Butter: )(?:Feegle's )?(Crivens!|Grenade|Delayed Fuse|Bombing Run).*", "$1$2");
        return build.withPicks(Iterables.concat(build.picks(), List.of(current)));
    }
}
