package org.tabletoprules.json.strike;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.EdgeForms.EDGE;
import static org.tabletoprules.json.strike.skill.EdgeForms.MOVE;
import static org.tabletoprules.json.strike.skill.StandingForms.TRICK;

import java.util.List;
import java.util.Map;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.combat.PowerForms;
import org.tabletoprules.json.strike.skill.EdgeForms;
import org.tabletoprules.strike.character.AdvanceQuestion;
import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeBackground;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.character.StrikeOrigin;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.kits.StrikeKits;
import org.tabletoprules.strike.kits.StrikeOrigins;

/** What a Strike! character is made from: Backgrounds, Origins, Kits, Advances and items. */
public final class KitForms {
    static final BuiltIn<StrikeBackground> BACKGROUNDS =
            BuiltIn.of("Background", StrikeBackgrounds::all, StrikeBackground::id);
    static final BuiltIn<StrikeOrigin> ORIGINS = BuiltIn.of("Origin", StrikeOrigins::all, StrikeOrigin::id);
    static final BuiltIn<StrikeKit> KITS = BuiltIn.of("Kit", StrikeKits::all, StrikeKit::id);
    static final BuiltIn<KitAdvance> ADVANCES = BuiltIn.of("Advance", StrikeKits::advances, KitAdvance::id);

    static final Shape<AdvancementPick> PICK = ofEnum("pick", AdvancementPick.class);
    static final Shape<StrikeBackground> BACKGROUND = background().orId(BACKGROUNDS);
    static final Shape<StrikeOrigin> ORIGIN = origin().orId(ORIGINS);

    private static final Shape<CombatFeature> FEATURE = Shape.later(() -> PowerForms.FEATURE);

    private static final Form<AdvanceQuestion, AdvanceQuestion> QUESTION =
            Shapes.of().record(AdvanceQuestion.class, "strike.advance-question");

    static final Shape<KitAdvance> ADVANCE = advance().orId(ADVANCES);

    static final Form<StrikeItem, StrikeItem> ITEM = form(StrikeItem.class, "strike.item")
            .from(text("name", StrikeItem::name), StrikeItem::of)
            .each("combatFeatures", FEATURE, StrikeItem::combatFeatures, StrikeItem::inCombat)
            .each("edges", EDGE, StrikeItem::edges, StrikeItem::withEdge)
            .each("flaws", TEXT, StrikeItem::flaws, StrikeItem::withFlaw)
            .with("breakable", BOOLEAN, StrikeItem::isBreakable, (item, breaks) -> breaks ? item.breakable() : item)
            .each("moves", MOVE, StrikeItem::moves, StrikeItem::withMove)
            .text("summary", StrikeItem::summary, StrikeItem::describedAs);

    private KitForms() {}

    public static Family family() {
        return Family.of(
                Map.of(
                        "strike.backgrounds",
                        BACKGROUNDS,
                        "strike.origins",
                        ORIGINS,
                        "strike.kits",
                        KITS,
                        "strike.advances",
                        ADVANCES),
                List.of(),
                ITEM,
                background(),
                origin(),
                kit(),
                advance());
    }

    private static Form<StrikeBackground, StrikeBackground> background() {
        return form(StrikeBackground.class, "strike.background")
                .from(
                        text("name", StrikeBackground::name),
                        list("skills", TEXT, StrikeBackground::skills),
                        key("trick", TRICK, StrikeBackground::trick),
                        (name, skills, trick) -> StrikeBackground.of(name, trick, skills.toArray(String[]::new)))
                .maybe("broadSkill", TEXT, StrikeBackground::broadSkill, StrikeBackground::withBroadSkill)
                .each("heroicSkills", TEXT, StrikeBackground::heroicSkills, StrikeBackground::withHeroicSkill)
                .showingAny("ref", TEXT, BACKGROUNDS::idOf);
    }

    private static Form<StrikeOrigin, StrikeOrigin> origin() {
        return form(StrikeOrigin.class, "strike.origin")
                .from(
                        text("name", StrikeOrigin::name),
                        list("skills", TEXT, StrikeOrigin::skills),
                        list("complications", TEXT, StrikeOrigin::complications),
                        (name, skills, complications) -> StrikeOrigin.of(name, skills.toArray(String[]::new))
                                .withComplications(complications.toArray(String[]::new)))
                .with("wealthy", BOOLEAN, StrikeOrigin::isWealthy, (origin, rich) -> rich ? origin.wealthy() : origin)
                .entries("restrictedSkills", BOOLEAN, StrikeOrigin::restrictedSkills, StrikeOrigin::restricting)
                .showingAny("ref", TEXT, ORIGINS::idOf);
    }

    private static Form<StrikeKit, StrikeKit.Builder> kit() {
        return form(StrikeKit.class, "strike.kit")
                .building(StrikeKit.Builder::new, StrikeKit.Builder::build)
                .with(text("name", StrikeKit::name), StrikeKit.Builder::name)
                .each("advances", ADVANCE, StrikeKit::advances, StrikeKit.Builder::addAdvances)
                .maybe("background", BACKGROUND, StrikeKit::background, StrikeKit.Builder::background)
                .maybe("base", ADVANCE, StrikeKit::base, StrikeKit.Builder::base)
                .showingAny("ref", TEXT, KITS::idOf);
    }

    private static Form<KitAdvance, KitAdvance.Builder> advance() {
        return form(KitAdvance.class, "strike.kit-advance")
                .building(KitAdvance.Builder::new, KitAdvance.Builder::build)
                .with(text("name", KitAdvance::name), KitAdvance.Builder::name)
                .with(text("kit", KitAdvance::kit), KitAdvance.Builder::kit)
                .with(text("summary", KitAdvance::summary), KitAdvance.Builder::summary)
                .with("open", BOOLEAN, KitAdvance::isOpen, KitAdvance.Builder::isOpen)
                .with("mostTimes", INT, KitAdvance::mostTimes, KitAdvance.Builder::mostTimes)
                .each("prerequisites", TEXT.set(), KitAdvance::prerequisites, KitAdvance.Builder::addPrerequisites)
                .each("outsiderSkills", TEXT, KitAdvance::outsiderSkills, KitAdvance.Builder::addOutsiderSkills)
                .each("opensKits", TEXT, KitAdvance::opensKits, KitAdvance.Builder::addOpensKits)
                .maybe("partnerKit", TEXT, KitAdvance::partnerKit, KitAdvance.Builder::partnerKit)
                .each("questions", QUESTION, KitAdvance::questions, KitAdvance.Builder::addQuestions)
                .each("answers", TEXT, KitAdvance::answers, KitAdvance.Builder::addAnswers)
                .each("edges", EDGE, KitAdvance::edges, KitAdvance.Builder::addEdges)
                .each("moves", MOVE, KitAdvance::moves, KitAdvance.Builder::addMoves)
                .each("combatFeatures", FEATURE, KitAdvance::combatFeatures, KitAdvance.Builder::addCombatFeatures)
                .each("onTaking", EdgeForms.SKILL_EFFECT, KitAdvance::onTaking, KitAdvance.Builder::addOnTaking)
                .each("grants", PICK, KitAdvance::grants, KitAdvance.Builder::addGrants)
                .each("offers", Shape.later(() -> KitForms.ADVANCE), KitAdvance::offers, KitAdvance.Builder::addOffers)
                .maybe("follower", TEXT, KitAdvance::follower, KitAdvance.Builder::follower)
                .each("followerEdges", EDGE, KitAdvance::followerEdges, KitAdvance.Builder::addFollowerEdges)
                .showingAny("ref", TEXT, ADVANCES::idOf);
    }
}
