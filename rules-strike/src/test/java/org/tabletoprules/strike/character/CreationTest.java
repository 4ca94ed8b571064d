package org.tabletoprules.strike.character;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.draft;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.options;
import static org.tabletoprules.strike.character.Cast.partly;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;
import static org.tabletoprules.strike.skill.SkillEffects.lose;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.kits.BruteKit;
import org.tabletoprules.strike.kits.ElementalAdvances;
import org.tabletoprules.strike.kits.FaceKit;
import org.tabletoprules.strike.kits.FlameKit;
import org.tabletoprules.strike.kits.GeneralAdvances;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.kits.StrikeKits;
import org.tabletoprules.strike.kits.StrikeOrigins;
import org.tabletoprules.strike.kits.WaterMasterKit;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;

class CreationTest {
    @Test
    void theCatalogueHasWhatTheBookHas() {
        assertThat(StrikeBackgrounds.all().size())
                .as("54, less the six of The Company")
                .isEqualTo(48);
        assertThat(StrikeBackgrounds.all().stream()
                        .limit(39)
                        .collect(groupingBy(StrikeBackground::wealth, Collectors.counting())))
                .isEqualTo(Map.of(0, 11L, 1, 24L, 2, 4L));
        assertThat(StrikeOrigins.all().size()).isEqualTo(27);
        assertThat(sizes(StrikeKits.standard())).containsExactly(10, 13, 15, 12, 10, 13, 11, 11, 12, 13, 12, 14, 12);
        assertThat(sizes(StrikeKits.miniKits())).containsExactly(4, 3, 3, 3, 3, 3, 3, 4, 4);
        assertThat(sizes(StrikeKits.elemental())).containsExactly(16, 18, 18, 22);
        assertThat(sizes(List.of(GeneralAdvances.KIT, ElementalAdvances.KIT))).containsExactly(6, 4);
        assertThat(StrikeBackgrounds.named(" ship’s  COOK")).isEqualTo(StrikeBackgrounds.SHIPS_COOK);
        refused(() -> StrikeKits.advances().get("Specialist"), "scholar-specialist");
        refused(() -> StrikeKits.named("Gunslnger"), "did you mean Gunslinger");
    }

    private static List<Integer> sizes(List<StrikeKit> kits) {
        return Lists.transform(kits, kit -> kit.advances().size());
    }

    @Test
    void everyBackgroundGivesNineSkillsOrWealth() {
        for (StrikeBackground background : StrikeBackgrounds.all()) {
            Standing made = draft("Ann")
                    .withBackground(background)
                    .withOrigin(StrikeOrigins.CORE_WORLDER)
                    .withSkill("Yodelling")
                    .withTrick("Echo", "yodelling")
                    .finish()
                    .baseStanding();
            assertThat(made.skills().size() + made.wealth()).isEqualTo(9);
            assertThat(made.tricks()).hasSize(2);
            assertThat(made.complications()).containsExactly("Spoiled", "Proud");
            assertThat(background.skills()).contains(background.trick().skill());
        }
    }

    @Test
    void theWalkthroughsBackgrounds() {
        SkillTrick icons = SkillTrick.of("Know an icon", "Iconography");
        assertThat(StrikeBackground.of(
                                "Goldsmith",
                                icons,
                                "Guild Member",
                                "Goldsmithing",
                                "Appraisal",
                                "Haggling",
                                "Iconography")
                        .wealth())
                .isEqualTo(1);
        assertThat(StrikeBackground.of(
                                "World-scout",
                                icons,
                                "Heuristic Scanning",
                                "Scouting Network",
                                "Biochemistry",
                                "Geology",
                                "Disguise",
                                "Cartography")
                        .wealth())
                .isZero();
        refused(() -> StrikeBackground.of("Idler", icons, "A", "B", "C"), "from 4 to 6");
        refused(() -> StrikeBackgrounds.NOBLE_KNIGHT.withBroadSkill("Riding"), "one broad Skill");
    }

    @Test
    void creationNamesWhatIsWrong() {
        assertThat(StrikeCreation.of("Ann").problems())
                .extracting(Refusal::code)
                .containsExactly("background", "origin", "skill", "trick", "complication", "motivation");
        assertThat(draft("Ann").withSkill("riding").problems())
                .containsExactly(new Refusal(Refusal.ILLEGAL, "riding is picked twice"));
        refused(() -> draft("Ann").withOrigin(StrikeOrigins.DWARF).finish(), "pick 2 Skills");
        refused(() -> draft("Ann").withTrick("Dive", "Swimming").finish(), "needs the Skill Swimming");
        refused(
                () -> draft("Ann")
                        .withBackground(StrikeBackgrounds.BANKER)
                        .withOrigin(StrikeOrigins.CORE_WORLDER)
                        .withWealthForSkill()
                        .finish(),
                "Wealth is 3 at most");
        refused(
                () -> draft("Ann")
                        .withSkill("Cantrips")
                        .barring(StrikeOrigins.restrictedSkills())
                        .finish(),
                "Cantrips is not open");
        refused(() -> draft("Ann").withKit(BruteKit.KIT, BruteKit.UNSTOPPABLE).finish(), "needs Brush It Off");
        refused(() -> draft("Ann").withKit(FlameKit.KIT, FlameKit.WITHDRAWAL).finish(), "asks for weakness");
        refused(() -> draft("Ann").withoutKit(FaceKit.FAMOUS, BruteKit.NO_HUNGER), "General");
    }

    @Test
    void anOriginOpensItsRestrictedSkill() {
        SkillTask swap = SkillTask.of("Bodyswap").onlyIfSkilled();
        StrikeOrigin origin =
                StrikeOrigins.BODYSWAPPER.withSkills("Seduction", "Deception").withComplications("reviled");
        assertThat(draft("Ann").withOrigin(origin).finish().standing().rollFor(swap))
                .isEqualTo(SkillRoll.unskilled());
        refused(() -> hero().standing().rollFor(swap), "Unskilled");
    }

    @Test
    void startingTiers() {
        Standing low = draft("Ann").lowPowered("tactics").finish().baseStanding();
        assertThat(Stream.of("Tactics", "Magic", "Riding", "Chess").map(low::tierIn))
                .containsExactly(SkillTier.SKILLED, SkillTier.SKILLED, SkillTier.UNSKILLED, SkillTier.NO_SKILL);
        Standing high = draft("Ann").highPowered("Tactics").finish().baseStanding();
        assertThat(Stream.of("Tactics", "Magic", "Riding").map(high::tierIn))
                .containsExactly(SkillTier.HEROIC, SkillTier.HEROIC, SkillTier.SKILLED);
    }

    @Test
    void lateJoinersAndBuddies() {
        StrikeCharacter old = hero().change(now -> now.withSkills("A", "B", "C"));
        Standing late = draft("Bo")
                .withSecondBackground(StrikeBackgrounds.RANGER, List.of(old))
                .finish()
                .baseStanding();
        assertThat(late.skills()).hasSize(14);
        assertThat(late.tricks()).hasSize(2);
        assertThat(draft("Bo")
                        .withBackground(StrikeBackgrounds.WATER_MASTER)
                        .withSecondBackground(StrikeBackgrounds.RANGER, List.of(old))
                        .withKit(WaterMasterKit.KIT, WaterMasterKit.SNOW_CONTROL)
                        .backgrounds())
                .containsExactly(StrikeBackgrounds.WATER_MASTER, StrikeBackgrounds.RANGER);
        refused(() -> draft("Bo").withSecondBackground(StrikeBackgrounds.RANGER, List.of(hero())), "more than ten");
        StrikeOrigin origin = StrikeOrigins.BORN_AT_SEA.withSkills("Sailing");
        SplitBuddies pair = SplitBuddies.of(
                SplitBuddies.buddy("Cy", StrikeBackgrounds.THIEF, origin, "Stealth", "Climbing", "Underworld Contacts"),
                SplitBuddies.buddy("Di", StrikeBackgrounds.BANKER, origin, "Finance", "Accounting"));
        assertThat(pair.first().wealth()).isEqualTo(1);
        assertThat(pair.withStanding(pair.second().earnActionPoint()).first().actionPoints())
                .isEqualTo(2);
    }

    @Test
    void itemsHelpAndHinder() {
        SkillTask sneak = SkillTask.of("Stealth");
        StrikeCharacter hero = hero().withItem(StrikeItem.of("cloak")
                .givingAdvantageOn("Stealth")
                .ignoring("darkness")
                .grantingSkill("Binding")
                .barring("Swimming")
                .withFlaw("snags")
                .grantingTrick(SkillTrick.of("Knock", "Locks")));
        assertThat(hero.standing().rollFor(sneak.withDisadvantage("darkness")))
                .isEqualTo(SkillRoll.unskilled().withAdvantage());
        assertThat(hero.standing().rollFor(SkillTask.of("Binding").involving("cloak")))
                .isEqualTo(SkillRoll.skilled().withDisadvantage());
        assertThat(played(hero.attempt("Locks"), "trick-knock story").standing().actionPoints())
                .isZero();
        refused(() -> hero.attempt("Swimming").start(), "because of cloak");
        refused(() -> hero.withItem(StrikeItem.of("CLOAK")), "twice");
        assertThat(hero.withoutItem("Cloak")).isEqualTo(hero());
    }

    @Test
    void anItemBreaksOnAOne() {
        StrikeCharacter hero = suffering(hero(), INJURED)
                .withItem(StrikeItem.of("wand")
                        .whenUsed(lose(INJURED))
                        .givingAdvantageOn("Magic")
                        .breakable());
        assertThat(played(hero.move("wand"), "2").standing().has(INJURED)).isFalse();
        StrikeCharacter broken = hero.after(played(hero.attempt("Magic"), "wand 5,2 1"));
        assertThat(options(broken.attempt("Magic"), "")).doesNotContain("wand");
        refused(() -> broken.move("wand").start(), "wand is broken");
    }

    @Test
    void aRelationshipArrives() {
        StrikeCreation chuck = draft("Chuck").withRelationships("Mo", "Nala", "The Duke");
        DeclaredMove call = chuck.finish().callOnRelationship();
        assertThat(partly(call, "3").game().choices().get(0).seat()).isEqualTo(Seat.GAME_MASTER);
        assertThat(options(call, "3")).contains("someone-new");
        assertThat(partly(call, "4").game().choices().get(0).seat()).isEqualTo(Seat.of("Chuck"));
        SkillPlay arrived = played(call, "4 nala");
        assertThat(arrived.notes()).containsExactly("Nala");
        refused(() -> chuck.finish().after(arrived).callOnRelationship().start(), "needs 1 Action Point");
        assertThat(options(
                        chuck.withHouseRules(StrikeHouseRule.PLAYER_PICKS_RELATIONSHIP)
                                .finish()
                                .callOnRelationship(),
                        ""))
                .hasSize(3);
        assertThat(options(
                        chuck.withHouseRules(StrikeHouseRule.GM_PICKS_RELATIONSHIP)
                                .finish()
                                .callOnRelationship(),
                        ""))
                .hasSize(4);
        assertThat(SessionSeeds.of("Guild", "Crown")
                        .plus(chuck.finish(), "mo", "nala")
                        .draw()
                        .odds()
                        .probabilityOf(drawn -> drawn.contains(SessionSeeds.BLANK))
                        .fraction())
                .isEqualTo(BigFraction.of(3, 5));
    }

    @Test
    void onlyAFinishedSceneOfTheirOwnIsTakenIn() {
        refused(() -> hero().after(hero().attempt("Riding").start()), "not over");
        refused(() -> draft("Bo").finish().after(hero().attempt("Riding").roll()), "no part");
        StrikeCharacter buyer = hero().after(played(hero().buy("saddle", 1), "roll 5"));
        assertThat(buyer.items()).containsExactly(StrikeItem.of("saddle"));
    }
}
