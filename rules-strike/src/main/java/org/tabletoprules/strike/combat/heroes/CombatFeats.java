package org.tabletoprules.strike.combat.heroes;

import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;

/** The Feats of Tactical Combat, for {@link HeroBuild#taking}. */
public final class CombatFeats {
    /** Filled by the constants, in their order. */
    private static final List<CombatFeat> LISTED = new ArrayList<>();

    public static final CombatFeat SLIPPERY = listed(GeneralFeats.slippery());
    public static final CombatFeat SPRINTER = listed(GeneralFeats.sprinter());
    public static final CombatFeat FAST_REACTIONS = listed(GeneralFeats.fastReactions());
    public static final CombatFeat RESILIENT = listed(GeneralFeats.resilient());
    public static final CombatFeat TOUGHNESS = listed(GeneralFeats.toughness());
    public static final CombatFeat NOTHING_FAZES_YOU = listed(GeneralFeats.nothingFazesYou());
    public static final CombatFeat LUCKY = listed(GeneralFeats.lucky());
    public static final CombatFeat RELIABLE = listed(GeneralFeats.reliable());
    public static final CombatFeat BREAD_AND_BUTTER = listed(GeneralFeats.breadAndButter());
    public static final CombatFeat LIKE_A_BULL = listed(GeneralFeats.likeABull());
    public static final CombatFeat MELEE_SHOOTER = listed(GeneralFeats.meleeShooter());

    public static final CombatFeat FLYER = listed(SpecialFeats.flyer());
    public static final CombatFeat HUGE = listed(SpecialFeats.huge());
    public static final CombatFeat WRESTLER = listed(SpecialFeats.wrestler());
    public static final CombatFeat LONG_REACH = listed(SpecialFeats.longReach());
    public static final CombatFeat CLEAVE = listed(SpecialFeats.cleave());
    public static final CombatFeat STEALTHY = listed(SpecialFeats.stealthy());
    public static final CombatFeat SUPERHUMAN = listed(SuperhumanFeat.feat());

    public static final CombatFeat MINOR_STRIKER = listed(MinorRoleFeats.striker());
    public static final CombatFeat MINOR_LEADER = listed(MinorRoleFeats.leader());
    public static final CombatFeat MINOR_DEFENDER = listed(MinorRoleFeats.defender());
    public static final CombatFeat MINOR_BLASTER = listed(MinorRoleFeats.blaster());
    public static final CombatFeat MINOR_CONTROLLER = listed(MinorRoleFeats.controller());
    public static final CombatFeat VERSATILE_MINOR = listed(MinorRoleFeats.versatile());

    public static final CombatFeat RELIABLE_SUMMONER = listed(SummonerFeats.reliable());
    public static final CombatFeat MULTI_ROLE_SHAPECHANGER = listed(ShapechangerFeats.multiRole());
    public static final CombatFeat BREAD_AND_BUTTER_FOR_SHAPECHANGERS = listed(ShapechangerFeats.breadAndButter());
    public static final CombatFeat FAST_ARCHER = listed(ClassFeats.fastArcher());
    public static final CombatFeat OPPORTUNISTIC_MARTIAL_ARTIST = listed(ClassFeats.opportunisticMartialArtist());

    public static final CombatFeat BEAM_BLASTER = listed(RoleFeats.beamBlaster());
    public static final CombatFeat BOOSTED_BLASTER = listed(RoleFeats.boostedBlaster());
    public static final CombatFeat DISTANT_DEFENDER = listed(RoleFeats.distantDefender());
    public static final CombatFeat SAVAGE_STRIKER = listed(RoleFeats.savageStriker());
    public static final CombatFeat CRAFTY_CONTROLLER = listed(RoleFeats.craftyController());
    public static final CombatFeat LIMBER_LEADER = listed(RoleFeats.limberLeader());

    public static final CombatFeat STEADY_HANDS = listed(CombatFeat.of(
            CombatFeat.Group.KIT, CombatFeature.named("Steady Hands").with(CombatStats.STEADY_HANDS.on())));
    public static final CombatFeat GANG = listed(SpecialFeats.gang());
    public static final CombatFeat SPELLBREAK = listed(SpellbreakerFeats.spellbreak());
    public static final CombatFeat COMBAT_RESIST = listed(SpellbreakerFeats.combatResist());
    public static final CombatFeat AREA_RESIST = listed(SpellbreakerFeats.areaResist());
    public static final CombatFeat COMBAT_IMMUNE = listed(SpellbreakerFeats.combatImmune());

    private static final Catalogue<CombatFeat> ALL = Catalogue.of("feat", LISTED, CombatFeat::id, CombatFeat::name);

    private CombatFeats() {}

    /** In the book's order, and then those that Kits suggest. */
    public static Catalogue<CombatFeat> all() {
        return ALL;
    }

    private static CombatFeat listed(CombatFeat feat) {
        LISTED.add(feat);
        return feat;
    }
}
