package org.tabletoprules.strike.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.draft;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.character.Cast.refused;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.gm.NpcDisposition;
import org.tabletoprules.strike.kits.AirMasterKit;
import org.tabletoprules.strike.kits.BruteKit;
import org.tabletoprules.strike.kits.ElementalAdvances;
import org.tabletoprules.strike.kits.FaceKit;
import org.tabletoprules.strike.kits.FireMasterKit;
import org.tabletoprules.strike.kits.FlameKit;
import org.tabletoprules.strike.kits.SpyKit;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.kits.StrikeKits;
import org.tabletoprules.strike.kits.StrikeOrigins;
import org.tabletoprules.strike.kits.WaterMasterKit;
import org.tabletoprules.strike.kits.WhoKit;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;

class AdvancementTest {
    @Test
    void levelsFollowTheChart() {
        StrikeCreation kitted = draft("Ann").withKit(BruteKit.KIT, BruteKit.NO_HUNGER);
        StrikeCharacter byLevel =
                kitted.withScheme(AdvancementScheme.LEVEL_BASED).finish();
        assertThat(byLevel.levelUp().owed())
                .containsExactlyInAnyOrder(AdvancementPick.REPUTATION, AdvancementPick.TRICK, AdvancementPick.FALLBACK);
        assertThat(counts(byLevel.advancement().toLevel(10))).containsExactly(1, 3, 2, 4, 0, 5, 0);
        assertThat(counts(kitted.finish().advancement().toLevel(10))).containsExactly(1, 0, 0, 4, 0, 5, 0);
        assertThat(counts(draft("Ann")
                        .withScheme(AdvancementScheme.NATURAL)
                        .finish()
                        .advancement()
                        .toLevel(10)))
                .containsExactly(1, 0, 0, 0, 0, 0, 0);
        assertThat(counts(kitted.withScheme(AdvancementScheme.LEVEL_BASED)
                        .advancingSlowly()
                        .finish()
                        .advancement()
                        .toLevel(19)))
                .containsExactly(1, 3, 2, 4, 0, 5, 0);
        assertThat(IntStream.rangeClosed(2, 5)
                        .mapToObj(level -> LevelGains.at(level).inCombat().toString()))
                .containsExactly(
                        "[Role Encounter Power]",
                        "[Class Encounter Power, Feat]",
                        "[Role Boost upgrade]",
                        "[Class Feature upgrade, Feat]");
        refused(() -> byLevel.advancement().toLevel(11), "from 1 to 10");
        refused(() -> byLevel.advancement().pickFallback("Grit"), "not owed");
    }

    private static List<Integer> counts(StrikeCharacter character) {
        return Stream.of(AdvancementPick.values()).map(character.owed()::count).toList();
    }

    @Test
    void tenPaidUsesMakeATrickSecondNature() {
        StrikeCharacter ann = draft("Ann").finish().change(now -> now.withActionPoints(10));
        for (int use = 0; use < 10; use++) {
            assertThat(ann.owed()).isEmpty();
            ann = ann.after(played(ann.attempt("Riding"), "trick-vault story"));
        }
        assertThat(played(ann.attempt("Riding"), "trick-vault story").standing().actionPoints())
                .isZero();
        ann = ann.advancement().pickTrick(SkillTrick.of("Feast", "Cooking"));
        assertThat(ann.baseStanding().tricks())
                .contains(new SkillTrick("Vault", "Riding", true))
                .hasSize(3);
        assertThat(ann.owed()).isEmpty();
    }

    @Test
    void sixChecksOnASkillGiveATrickFromIt() {
        StrikeCharacter ann = draft("Ann").finish().change(now -> now.withActionPoints(3));
        for (int pair = 0; pair < 3; pair++) {
            ann = ann.after(played(ann.attempt("Riding"), "related-cooking 4,4"));
            ann = ann.after(played(ann.attempt("Cooking"), "roll 6 check"));
        }
        StrikeCharacter checked = ann;
        assertThat(checked.owed()).containsExactly(AdvancementPick.TRICK);
        refused(() -> checked.advancement().pickTrick(SkillTrick.of("Charge", "Riding")), "not owed");
        assertThat(checked.advancement()
                        .pickTrick(SkillTrick.of("Feast", "Cooking"))
                        .owed())
                .isEmpty();
        assertThat(options(hero().attempt("Cooking"), "roll 6")).doesNotContain("check");
    }

    @Test
    void tenCombatChecksGiveAComplication() {
        StrikeCharacter ann = holding(draft("Ann").finish(), StrikeTokens.COMBAT_CHECKS, 11)
                .advancement()
                .pickComplication("Scarred");
        assertThat(ann.baseStanding().complications()).hasSize(3);
        assertThat(ann.baseStanding().tokensOf(StrikeTokens.COMBAT_CHECKS)).isEqualTo(1);
    }

    @Test
    void oneAdvanceIsPoachedAtMost() {
        StrikeCharacter ann = draft("Ann")
                .withKit(BruteKit.KIT, SpyKit.CHARMING)
                .finish()
                .advancement()
                .toLevel(7);
        refused(() -> ann.advancement().pickAdvance(SpyKit.CHARMED), "already poached Charming");
        refused(() -> ann.advancement().pickAdvance(SpyKit.CHARMING), "already has");
        StrikeCharacter spy = ann.advancement()
                .pickAdvance(WhoKit.FORGOTTEN)
                .advancement()
                .pickAdvance(SpyKit.BASE)
                .advancement()
                .pickAdvance(SpyKit.CHARMED);
        assertThat(spy.advances()).hasSize(5);
        refused(() -> spy.advancement().pickAdvance(SpyKit.ALWAYS_ON), "not owed");
    }

    @Test
    void elementalKitsGateByTheirSkills() {
        StrikeCreation water = draft("Ann")
                .withOrigin(StrikeOrigins.WATER_INITIATE)
                .withTrick("Dive", "Swimming")
                .withKit(WaterMasterKit.KIT, WaterMasterKit.WEATHER_CONTROL);
        StrikeCharacter ann = water.finish();
        assertThat(ann.backgrounds()).containsExactly(StrikeBackgrounds.WATER_MASTER);
        assertThat(ann.advancement()
                        .whyNot(AirMasterKit.FAR_LISTENING)
                        .orElseThrow()
                        .text())
                .contains("needs the Skill Air Control");
        assertThat(StrikeKits.canPerform(WaterMasterKit.WEATHER_CONTROL, ann)).isFalse();
        assertThat(StrikeKits.canPerform(WaterMasterKit.WEATHER_CONTROL, ann, hero(AirMasterKit.WEATHER_CONTROL)))
                .isTrue();
        StrikeCharacter alone = ann.advancement().bestow(AirMasterKit.WEATHER_CONTROL);
        assertThat(StrikeKits.canPerform(WaterMasterKit.WEATHER_CONTROL, alone)).isTrue();
        assertThat(alone.advancement().whyNot(FireMasterKit.HEAT_SENSE)).isPresent();
        assertThat(alone.advancement()
                        .bestow(ElementalAdvances.MULTI_ELEMENT_MASTER)
                        .advancement()
                        .whyNot(FireMasterKit.HEAT_SENSE))
                .isEmpty();
    }

    @Test
    void famousGivesANewReputationAndNotAWiderOne() {
        StrikeCharacter known =
                hero().advancement().toLevel(2).advancement().pickReputation(StrikeReputation.famous("Boston"));
        Advancement famous = known.advancement().bestow(FaceKit.FAMOUS).advancement();
        refused(() -> famous.widenReputation("Boston", "New England"), "owed a new Reputation");
        assertThat(famous.pickReputation(StrikeReputation.famous("Salem")).reputations())
                .hasSize(2);
    }

    @Test
    void reputationsImproveOneDisposition() {
        StrikeCharacter johnny = hero(FaceKit.FAMOUS)
                .advancement()
                .toLevel(4)
                .advancement()
                .pickReputation(StrikeReputation.famous("New Boston"))
                .advancement()
                .pickReputation(StrikeReputation.feared("new boston"))
                .advancement()
                .widenReputation("New Boston", "New England");
        assertThat(Stream.of(NpcDisposition.values()).map(base -> johnny.dispositionOf("Al", base, "New Boston")))
                .containsExactly(
                        NpcDisposition.HATEFUL,
                        NpcDisposition.NEUTRAL,
                        NpcDisposition.ALIGNED,
                        NpcDisposition.ALIGNED,
                        NpcDisposition.ADORING);
        assertThat(johnny.dispositionOf("Al", NpcDisposition.NEUTRAL, "New England"))
                .isEqualTo(NpcDisposition.ALIGNED);
        assertThat(johnny.dispositionOf("Al", NpcDisposition.NEUTRAL, "Ohio")).isEqualTo(NpcDisposition.NEUTRAL);
        assertThat(johnny.change(now -> now.withHouseRules(StrikeHouseRule.REPUTATIONS_CHAIN))
                        .dispositionOf("Al", NpcDisposition.OPPOSED, "New Boston"))
                .isEqualTo(NpcDisposition.ALIGNED);
    }

    @Test
    void swapsKeepTheSheetLegal() {
        StrikeCharacter ann = hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF, BruteKit.UNSTOPPABLE);
        assertThat(ann.advancement()
                        .swapComplication("proud", "Vain")
                        .baseStanding()
                        .complications())
                .containsExactly("Cold Blooded", "Vain");
        assertThat(ann.advancement()
                        .swapTrick("vault", SkillTrick.of("Feast", "Cooking"))
                        .baseStanding()
                        .tricks())
                .extracting(SkillTrick::name)
                .contains("Feast")
                .hasSize(2);
        refused(() -> ann.advancement().swapAdvance(BruteKit.BRUSH_IT_OFF, BruteKit.NO_HUNGER), "needs Brush It Off");
        refused(() -> ann.advancement().swapAdvance(BruteKit.BASE, FaceKit.FAMOUS), "more than one");
    }

    @Test
    void simplerLearningByLevel() {
        StrikeCharacter ann =
                draft("Ann").withHouseRules(StrikeHouseRule.LEARNING_BY_LEVEL).finish();
        StrikeCharacter older = ann.after(played(ann.attempt("Chess"), "roll 6 story"))
                .startSession()
                .levelUp();
        refused(() -> older.baseStanding().learnPractised("Chess"), "each level");
        refused(() -> older.advancement().pickSkill("Go"), "has not rolled Go");
        assertThat(older.advancement().pickSkill("chess").baseStanding().tierIn("Chess"))
                .isEqualTo(SkillTier.SKILLED);
    }

    @Test
    void aSessionResets() {
        StrikeCharacter used = hero(FlameKit.DYSFUNCTIONAL)
                .change(now -> now.withActionPoints(4))
                .declare("Dysfunctional");
        refused(() -> used.declare("Dysfunctional"), "this session");
        assertThat(used.startSession().declare("Dysfunctional").baseStanding().actionPoints())
                .isEqualTo(4);
    }
}
