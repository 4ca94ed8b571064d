package org.tabletoprules.json.strike;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.EdgeForms.EDGE;
import static org.tabletoprules.json.strike.skill.EdgeForms.MOVE;

import java.util.List;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.combat.CombatParts;
import org.tabletoprules.json.strike.combat.PowerForms;
import org.tabletoprules.strike.character.AdvanceQuestion;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeBackground;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.character.StrikeOrigin;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.kits.StrikeKits;
import org.tabletoprules.strike.kits.StrikeOrigins;
import org.tabletoprules.strike.skill.SkillTrick;

/** What a Strike! character is made from: Backgrounds, Origins, Kits, Advances and items. */
public final class KitForms {
    static final Shapes PARTS = Shapes.later(KitForms::parts);

    private static final BuiltIn<StrikeBackground> BACKGROUNDS =
            BuiltIn.of("Background", StrikeBackgrounds::all, StrikeBackground::id);
    private static final BuiltIn<StrikeOrigin> ORIGINS = BuiltIn.of("Origin", StrikeOrigins::all, StrikeOrigin::id);
    private static final BuiltIn<StrikeKit> KITS = BuiltIn.of("Kit", StrikeKits::all, StrikeKit::id);
    private static final BuiltIn<KitAdvance> ADVANCES = BuiltIn.of("Advance", StrikeKits::advances, KitAdvance::id);

    private static final Form<StrikeItem, StrikeItem> ITEM = form(StrikeItem.class, "strike.item")
            .from("name", StrikeItem::of)
            .each("combatFeatures", PowerForms.FEATURE, StrikeItem::combatFeatures, StrikeItem::inCombat)
            .each("edges", EDGE, StrikeItem::edges, StrikeItem::withEdge)
            .each("flaws", TEXT, StrikeItem::flaws, StrikeItem::withFlaw)
            .with("breakable", BOOLEAN, StrikeItem::isBreakable, (item, breaks) -> breaks ? item.breakable() : item)
            .each("moves", MOVE, StrikeItem::moves, StrikeItem::withMove)
            .text("summary", StrikeItem::summary, StrikeItem::describedAs);

    private static final Form<StrikeBackground, StrikeBackground> BACKGROUND = PARTS.form(
                    StrikeBackground.class, "strike.background")
            .from("name", "skills?", "trick", KitForms::background)
            .with("broadSkill?")
            .each("heroicSkills", TEXT, StrikeBackground::heroicSkills, StrikeBackground::withHeroicSkill)
            .showingAny("ref", TEXT, BACKGROUNDS::idOf);

    private static final Form<StrikeOrigin, StrikeOrigin> ORIGIN = form(StrikeOrigin.class, "strike.origin")
            .from("name", "skills?", (String name, List<String> skills) -> StrikeOrigin.of(name, array(skills)))
            .with("complications?")
            .with("wealthy", BOOLEAN, StrikeOrigin::isWealthy, (origin, rich) -> rich ? origin.wealthy() : origin)
            .entries("restrictedSkills", BOOLEAN, StrikeOrigin::restrictedSkills, StrikeOrigin::restricting)
            .showingAny("ref", TEXT, ORIGINS::idOf);

    private static final Form<StrikeKit, ?> KIT = PARTS.form(StrikeKit.class, "strike.kit")
            .building(StrikeKit.Builder::new, StrikeKit.Builder::build)
            .needing("name")
            .setting("advances?", "background?", "base?")
            .showingAny("ref", TEXT, KITS::idOf);

    private static final Form<KitAdvance, ?> ADVANCE = PARTS.form(KitAdvance.class, "strike.kit-advance")
            .building(KitAdvance.Builder::new, KitAdvance.Builder::build)
            .needing("name", "kit", "summary")
            .setting("open", "mostTimes", "prerequisites?", "outsiderSkills?", "opensKits?", "partnerKit?")
            .setting("questions?", "answers?", "edges?", "moves?", "combatFeatures?", "onTaking?", "grants?")
            .setting("offers?", "follower?", "followerEdges?")
            .showingAny("ref", TEXT, ADVANCES::idOf);

    private KitForms() {}

    private static Shapes parts() {
        return CombatParts.PARTS
                .and(ITEM)
                .andRecord(AdvanceQuestion.class, "strike.advance-question")
                .and(StrikeBackground.class, BACKGROUND.orId(BACKGROUNDS))
                .and(StrikeOrigin.class, ORIGIN.orId(ORIGINS))
                .and(KitAdvance.class, ADVANCE.orId(ADVANCES));
    }

    public static Family family() {
        return Family.of(ITEM, BACKGROUND, ORIGIN, KIT, ADVANCE)
                .withCatalogue("strike.backgrounds", BACKGROUNDS)
                .withCatalogue("strike.origins", ORIGINS)
                .withCatalogue("strike.kits", KITS)
                .withCatalogue("strike.advances", ADVANCES);
    }

    private static StrikeBackground background(String name, List<String> skills, SkillTrick trick) {
        return StrikeBackground.of(name, trick, array(skills));
    }

    private static String[] array(List<String> names) {
        return names.toArray(String[]::new);
    }
}
