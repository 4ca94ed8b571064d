package org.tabletoprules.json.strike;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.primitives.Ints;
import java.util.List;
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
    private static final Shapes PARTS = KitForms.PARTS.and(ConflictForms.CONFLICT);

    private static final Form<Invasion, Invasion> INVASION =
            PARTS.form(Invasion.class, "strike.invasion").from("conflict", "invaders", "defenders", Invasion::of);

    private static final Form<InvasionBidding, InvasionBidding> BIDDING = form(
                    InvasionBidding.class, "strike.invasion-bidding")
            .from(
                    key("invasion", INVASION, InvasionBidding::invasion),
                    key("toGoFirst", BOOLEAN, InvasionBidding::isToGoFirst, true),
                    (invasion, first) -> first ? invasion.biddingToGoFirst() : invasion.biddingToGoSecond());

    private static final Form<?, ?> TREASURE = PARTS.form(DelveTreasure.class, "strike.delve-treasure")
            .from("item", "grade", "author", DelveTreasure::of)
            .flag("cursed", DelveTreasure::isCursed, DelveTreasure::cursed);

    private static final Form<?, ?> POOL = PARTS.form(ReplacementPool.class, "strike.replacement-pool")
            .from("experience", "skills?", ReplacementPool::of);

    private static final Form<?, ?> CAMPAIGN = PARTS.form(DelveCampaign.class, "strike.delve-campaign")
            .building(DelveCampaign.Builder::new, DelveCampaign.Builder::build)
            .needing("targetLevel")
            .setting("clock", "carriesClockOver", "assaultsWon", "downtimesDevastated", "kills", "bossBeaten");

    private static final Form<?, ?> DUNGEON = PARTS.form(DelveDungeon.class, "strike.delve-dungeon")
            .from("name", "fights?", (String name, List<Integer> fights) -> DelveDungeon.of(name, Ints.toArray(fights)))
            .with("dangerous", BOOLEAN, DelveDungeon::isDangerous, (it, is) -> is ? it.dangerous() : it)
            .with("unhealthy", BOOLEAN, DelveDungeon::isUnhealthy, (it, is) -> is ? it.unhealthy() : it)
            .with("deadly", BOOLEAN, DelveDungeon::isDeadly, (it, is) -> is ? it.deadly() : it)
            .with("exotic", BOOLEAN, DelveDungeon::isExotic, (it, is) -> is ? it.exotic() : it);

    private ToolboxForms() {}

    public static Family family() {
        return Family.of(INVASION, BIDDING, TREASURE, POOL, CAMPAIGN, DUNGEON)
                .and(EventForms.nestedIn(InvasionBidding.class, "strike", PARTS));
    }
}
