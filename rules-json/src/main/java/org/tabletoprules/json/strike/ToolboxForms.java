package org.tabletoprules.json.strike;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.util.Map;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.skill.ConflictForms;
import org.tabletoprules.strike.toolbox.DelveCampaign;
import org.tabletoprules.strike.toolbox.DelveDungeon;
import org.tabletoprules.strike.toolbox.DelveTreasure;
import org.tabletoprules.strike.toolbox.Invasion;
import org.tabletoprules.strike.toolbox.InvasionBidding;
import org.tabletoprules.strike.toolbox.ReplacementPool;

/** What the settings of Strike!'s Toolbox keep between sessions. */
public final class ToolboxForms {
    private static final Form<Invasion, Invasion> INVASION = form(Invasion.class, "strike.invasion")
            .from(
                    key("conflict", ConflictForms.CONFLICT, Invasion::conflict),
                    text("invaders", Invasion::invaders),
                    text("defenders", Invasion::defenders),
                    Invasion::of);

    private static final Form<InvasionBidding, InvasionBidding> BIDDING = form(
                    InvasionBidding.class, "strike.invasion-bidding")
            .from(
                    key("invasion", INVASION, InvasionBidding::invasion),
                    key("toGoFirst", BOOLEAN, InvasionBidding::isToGoFirst, true),
                    (invasion, first) -> first ? invasion.biddingToGoFirst() : invasion.biddingToGoSecond());

    private static final Form<DelveTreasure, DelveTreasure> TREASURE = form(
                    DelveTreasure.class, "strike.delve-treasure")
            .from(
                    key("item", KitForms.ITEM, DelveTreasure::item),
                    key("grade", ofEnum("grade", DelveTreasure.Grade.class), DelveTreasure::grade),
                    text("author", DelveTreasure::author),
                    DelveTreasure::of)
            .flag("cursed", DelveTreasure::isCursed, DelveTreasure::cursed);

    private static final Form<ReplacementPool, ReplacementPool> POOL = form(
                    ReplacementPool.class, "strike.replacement-pool")
            .from(
                    number("experience", ReplacementPool::experience),
                    key("skills", TEXT.set(), ReplacementPool::skills, ImmutableSet.of()),
                    ReplacementPool::of);

    private static final Form<DelveCampaign, DelveCampaign.Builder> CAMPAIGN = form(
                    DelveCampaign.class, "strike.delve-campaign")
            .building(DelveCampaign.Builder::new, DelveCampaign.Builder::build)
            .with(number("targetLevel", DelveCampaign::targetLevel), DelveCampaign.Builder::targetLevel)
            .with("clock", INT, DelveCampaign::clock, DelveCampaign.Builder::clock)
            .with("carriesClockOver", BOOLEAN, DelveCampaign::carriesClockOver, DelveCampaign.Builder::carriesClockOver)
            .with("assaultsWon", INT, DelveCampaign::assaultsWon, DelveCampaign.Builder::assaultsWon)
            .with(
                    "downtimesDevastated",
                    INT,
                    DelveCampaign::downtimesDevastated,
                    DelveCampaign.Builder::downtimesDevastated)
            .with("kills", INT, DelveCampaign::kills, DelveCampaign.Builder::kills)
            .with("bossBeaten", BOOLEAN, DelveCampaign::isBossBeaten, DelveCampaign.Builder::isBossBeaten);

    private static final Form<DelveDungeon, DelveDungeon> DUNGEON = form(DelveDungeon.class, "strike.delve-dungeon")
            .from(
                    text("name", DelveDungeon::name),
                    list("fights", INT, DelveDungeon::fights),
                    (name, fights) -> DelveDungeon.of(name, Ints.toArray(fights)))
            .with("dangerous", BOOLEAN, DelveDungeon::isDangerous, (it, is) -> is ? it.dangerous() : it)
            .with("unhealthy", BOOLEAN, DelveDungeon::isUnhealthy, (it, is) -> is ? it.unhealthy() : it)
            .with("deadly", BOOLEAN, DelveDungeon::isDeadly, (it, is) -> is ? it.deadly() : it)
            .with("exotic", BOOLEAN, DelveDungeon::isExotic, (it, is) -> is ? it.exotic() : it);

    private ToolboxForms() {}

    public static Family family() {
        return Family.of(
                Map.of(),
                EventForms.nestedIn(InvasionBidding.class, "strike", Shapes.of()),
                INVASION,
                BIDDING,
                TREASURE,
                POOL,
                CAMPAIGN,
                DUNGEON);
    }
}
