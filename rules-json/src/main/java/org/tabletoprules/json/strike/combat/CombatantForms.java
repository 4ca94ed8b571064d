package org.tabletoprules.json.strike.combat;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.RANK;
import static org.tabletoprules.json.strike.combat.PowerForms.FEATURE;
import static org.tabletoprules.json.strike.combat.PowerForms.POWER;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.Optional;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.skill.StandingForms;
import org.tabletoprules.strike.combat.CombatPower;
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
    public static final Shape<Combatant> COMBATANT = combatant(false).orId(StrikeContent.MONSTERS);

    private static final Shape<Progression> PROGRESSION =
            ClassForms.progression(false).orId(StrikeContent.PROGRESSIONS);

    public static final Form<HeroBuild, HeroBuild> HERO_BUILD = form(HeroBuild.class, "combat.hero-build")
            .from(
                    text("name", HeroBuild::name),
                    key("class", PROGRESSION, HeroBuild::heroClass),
                    key("role", PROGRESSION, HeroBuild::role),
                    HeroBuild::of)
            .with("level", INT, HeroBuild::level, HeroBuild::withLevel)
            .with(list("picks", TEXT, HeroBuild::picks), HeroBuild::withPicks)
            .with(list("feats", TEXT, HeroBuild::feats), HeroBuild::withFeats);

    static final Form<CombatFeat, CombatFeat> FEAT = form(CombatFeat.class, "combat.feat")
            .from(text("id", CombatFeat::id), StrikeContent.FEATS::get)
            .showing("name", TEXT, CombatFeat::name)
            .showing("text", TEXT, CombatFeat::summary);

    static final Form<MonsterKind, MonsterKind> MONSTER_KIND = form(MonsterKind.class, "combat.monster-kind")
            .from(
                    text("name", MonsterKind::name),
                    list("levels", COMBATANT, MonsterKind::levels),
                    MonsterKind::ofLevels);

    private static final Shape<PricedPower> PRICED_POWER =
            Shapes.of().and(CombatPower.class, POWER).record(PricedPower.class, "combat.priced-power");

    static final Form<MonsterDesign, MonsterDesign> MONSTER_DESIGN = form(MonsterDesign.class, "combat.monster-design")
            .from(text("name", MonsterDesign::name), key("rank", RANK, MonsterDesign::rank), MonsterDesign::named)
            .all(
                    "traits",
                    trait(false).orId(StrikeContent.TRAITS_AND_ROLE_ACTIONS),
                    MonsterDesign::traits,
                    MonsterTrait[]::new,
                    MonsterDesign::with)
            .each(
                    "powers",
                    PRICED_POWER,
                    MonsterDesign::powers,
                    (design, priced) -> design.with(priced.power(), priced.tier()))
            .maybe("missTrigger", POWER, MonsterDesign::missTrigger, MonsterDesign::withMissTrigger);

    private CombatantForms() {}

    /** If it {@code shows}, it gives its id among the built-in content. */
    static Form<Combatant, Combatant> combatant(boolean shows) {
        return form(Combatant.class, "combat.combatant")
                .from(
                        text("name", Combatant::name),
                        key("rank", RANK, Combatant::rank),
                        number("hitPoints", Combatant::hitPoints),
                        (name, rank, hitPoints) -> Combatant.of("Combatant", rank, 1)
                                .withName(name)
                                .withHitPoints(hitPoints))
                .with("level", INT, Combatant::level, Combatant::withLevel)
                .with("speed", INT, Combatant::speed, Combatant::withSpeed)
                .with("size", INT, Combatant::size, Combatant::withSize)
                .with(
                        list("powers", PowerForms.power(true).orId(StrikeContent.POWERS), Combatant::powers),
                        Combatant::withPowers)
                .with(list("features", FEATURE, Combatant::features), Combatant::withFeatures)
                .with(
                        list("initiative", INT, Combatant::initiative),
                        (sheet, counts) -> sheet.actingOn(Ints.toArray(counts)))
                .with(key("supplies", INT.byName(), Combatant::supplies, ImmutableMap.of()), Combatant::withSupplies)
                .maybe("standing", StandingForms.STANDING, Combatant::standing, Combatant::withStanding)
                .text("summary", Combatant::summary, Combatant::describedAs)
                .with("figures", PowerForms.FIGURES, Combatant::figures, Combatant::withFigures)
                .showingAny("ref", TEXT, sheet -> shows ? StrikeContent.MONSTERS.idOf(sheet) : Optional.empty());
    }

    static Form<MonsterTrait, MonsterTrait> trait(boolean shows) {
        return form(MonsterTrait.class, "combat.monster-trait")
                .from(
                        key("feature", FEATURE, MonsterTrait::feature),
                        number("points", MonsterTrait::points),
                        MonsterTrait::of)
                .showingAny(
                        "ref",
                        TEXT,
                        trait -> shows ? StrikeContent.TRAITS_AND_ROLE_ACTIONS.idOf(trait) : Optional.empty())
                .showingAny(
                        "text",
                        TEXT,
                        trait -> shows ? Optional.of(trait.feature().text()) : Optional.empty());
    }
}
