package org.tabletoprules.strike.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.draft;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.Scripts;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatFeats;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.kits.BruteKit;
import org.tabletoprules.strike.kits.DoctorKit;
import org.tabletoprules.strike.kits.FireMasterKit;
import org.tabletoprules.strike.kits.GeneralAdvances;
import org.tabletoprules.strike.kits.ScholarKit;
import org.tabletoprules.strike.kits.SeerKit;
import org.tabletoprules.strike.kits.SorcererKit;
import org.tabletoprules.strike.kits.WaterMasterKit;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.toolbox.DangerousDelves;

class FightsTest {
    private static Playthrough<Fight> fight(StrikeCharacter hero, Combatant friend) {
        return Playthrough.of(CombatEncounter.on("A . . . r\nB . . . .")
                .withHero('A', hero.toCombatant())
                .withHero('B', friend)
                .withMonster('r', Combatant.of("Rat", CombatRank.STOOGE, 1))
                .withInitiative("ABr")
                .start());
    }

    private static Playthrough<Fight> fight(StrikeCharacter hero) {
        return fight(hero, Combatant.hero("Bo"));
    }

    private static Fight won(Playthrough<Fight> play) {
        return play.apply(CombatCommands.hurt("Rat", 5))
                .playedBy(Policy.firstOption())
                .game();
    }

    @Test
    void aFightsStrikesPointsAndSuppliesComeHome() {
        StrikeCharacter ann =
                draft("Ann").finish().withCombatSheet(Combatant.hero("Archer").withSupply("arrows", 3));
        Playthrough<Fight> play = fight(ann)
                .apply(CombatCommands.hurt("Ann", 2))
                .choose("rally")
                .apply(CombatCommands.count("Ann", "arrows", -1))
                .apply(CombatCommands.count("Ann", CounterEffects.STRIKES, 2));
        StrikeCharacter after = ann.after(won(play));
        assertThat(after.baseStanding().conditions()).containsExactly(WINDED);
        assertThat(List.of(
                        after.baseStanding().actionPoints(),
                        after.baseStanding().tokensOf(StrikeTokens.COMBAT_CHECKS)))
                .containsExactly(0, 1);
        assertThat(after.toCombatant().supplies()).containsEntry("arrows", 2);
        refused(() -> ann.after(play.game()), "not over");
    }

    /** Ann rerolls a Twist in round 1, and then attacks. */
    private static Playthrough<Fight> attackAfterPushing(StrikeCharacter brute) {
        Playthrough<Fight> play = fight(brute.change(now -> now.withActionPoints(0)))
                .apply(CombatCommands.rollSkill("Ann", SkillTask.of("Magic").physical()));
        return Scripts.play(play, "roll 2 push 4 ranged-basic-attack rat");
    }

    @Test
    void aConditionThatIsIgnoredHindersNoAttackThoughItIsGainedInTheFight() {
        StrikeCharacter brute = hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF, BruteKit.UNSTOPPABLE);
        StrikeCharacter winded = brute.change(now -> now.gain(WINDED));

        assertThat(attackAfterPushing(brute).roll(1, 4).narration()).contains("2d6kl1");
        for (StrikeCharacter ignoring : List.of(
                winded.declare("Brush It Off"),
                winded.change(now -> now.gain(WINDED)).declare("Unstoppable"))) {
            assertThat(attackAfterPushing(ignoring).roll(4).narration()).doesNotContain("2d6kl1");
        }
    }

    @Test
    void anUnstoppableBruteLosesNothingToANewMajorCondition() {
        StrikeCharacter ann = hero(BruteKit.BASE, BruteKit.BRUSH_IT_OFF, BruteKit.UNSTOPPABLE)
                .declare("Unstoppable")
                .change(now -> now.gain(INJURED));

        assertThat(ann.standing().majorConditions()).isZero();
        assertThat(ann.after(won(fight(ann))).standing().majorConditions()).isEqualTo(1);
    }

    @Test
    void aBruteMayRerollAClimb() {
        Playthrough<Fight> play = Playthrough.of(CombatEncounter.on("A . . r")
                .withHeights("0 9 9 9")
                .withEnvironment(Environments.climbableCliffs("Magic"))
                .withHero('A', hero(BruteKit.BASE).toCombatant())
                .withMonster('r', Combatant.of("Rat", CombatRank.STOOGE, 1))
                .withInitiative("Ar")
                .start());

        assertThat(Scripts.play(play, "climb-cliff roll 2 push 4")
                        .game()
                        .choices()
                        .get(0)
                        .offers("b1"))
                .isTrue();
    }

    @Test
    void firstAidSparesAnAllyAStrike() {
        GameCommand wounds = CombatCommands.count("Bo", CounterEffects.STRIKES, 5);
        CombatAftermath alone = won(fight(hero()).apply(wounds)).aftermath().orElseThrow();
        CombatAftermath treated =
                treating(wounds).choose("bo").game().aftermath().orElseThrow();
        assertThat(List.of(alone.conditions().get("Bo"), treated.conditions().get("Bo")))
                .containsExactly(INJURED, EXHAUSTED);
        assertThat(treated.concession()).isEqualTo(alone.concession());
    }

    private static Playthrough<Fight> treating(GameCommand wounds) {
        return fight(hero(DoctorKit.FIRST_AID)).apply(wounds).apply(CombatCommands.hurt("Rat", 5));
    }

    @Test
    void firstAidMayBeDeclinedAndADoctorWhoWasTakenOutGivesIt() {
        GameCommand wounds = CombatCommands.count("Bo", CounterEffects.STRIKES, 5);
        Playthrough<Fight> fallen = fight(hero(DoctorKit.FIRST_AID))
                .apply(wounds)
                .apply(CombatCommands.hurt("Ann", 50))
                .apply(CombatCommands.hurt("Rat", 5));

        assertThat(treating(wounds).choose().game().aftermath().orElseThrow().conditions())
                .containsEntry("Bo", INJURED);
        assertThat(fallen.choose("bo").game().aftermath().orElseThrow().conditions())
                .containsEntry("Bo", EXHAUSTED);
    }

    @Test
    void firstAidIsGivenByADoctorWhoEndsTheFightDominated() {
        Playthrough<Fight> over = fight(hero(DoctorKit.FIRST_AID))
                .apply(CombatCommands.count("Bo", CounterEffects.STRIKES, 5))
                .apply(CombatCommands.perform(
                        "Rat", "Ann", FeatureEffects.give(Who.TARGET, Statuses.DOMINATED, Lasting.encounter())))
                .apply(CombatCommands.hurt("Rat", 5));

        assertThat(over.choose("bo").game().aftermath().orElseThrow().conditions())
                .containsEntry("Bo", EXHAUSTED);
    }

    @Test
    void firstAidIsGivenAfterEveryoneHasFled() {
        Fight over = fight(hero(DoctorKit.FIRST_AID))
                .apply(CombatCommands.count("Bo", CounterEffects.STRIKES, 5))
                .apply(CombatCommands.withdraw("Bo"))
                .apply(CombatCommands.withdraw("Ann"))
                .choose("bo")
                .game();

        assertThat(over.aftermath().orElseThrow().conditions()).containsEntry("Bo", EXHAUSTED);
        assertThat(over.creature("Bo").presence()).isEqualTo(Presence.GONE);
    }

    @Test
    void aFreeAssessGivesAnIncisiveWarlordASupportToken() {
        StrikeCharacter ann = hero(GeneralAdvances.FAVORED_ENEMY.choosing("rats"))
                .withBuild(HeroBuild.of("Ann", CombatClasses.WARLORD, CombatRoles.LEADER)
                        .picking("Incisive"));

        assertThat(fight(ann).game().choices().get(0).offers("assess-move-action"))
                .isTrue();
        assertThat(fight(ann).game().choices().get(0).offers("assess-studied-foe-move-action"))
                .isFalse();
        assertThat(fight(ann)
                        .choose("assess-studied-foe")
                        .roll(4)
                        .game()
                        .creature("Ann")
                        .counters())
                .containsEntry("support-tokens", 1);
    }

    @Test
    void aStudiedFoeIsAssessedForFreeOnce() {
        Playthrough<Fight> fight = fight(hero(ScholarKit.BESTIARY, GeneralAdvances.FAVORED_ENEMY.choosing("rats")));
        for (String assess : List.of("assess-studied-foe", "assess-monster")) {
            fight = fight.choose(assess).roll(4);
            assertThat(fight.game().creature("Ann").actionsLeft(ActionKind.ROLE))
                    .isEqualTo(1);
            assertThat(fight.game().choices().get(0).offers(assess)).isFalse();
        }
    }

    @Test
    void dangerSenseActsBeforeTheFirstRound() {
        Fight start = fight(hero(SeerKit.DANGER_SENSE))
                .choose("yes")
                .choose("move-action")
                .game();
        assertThat(start.round()).isZero();
        assertThat(start.choices().get(0).options())
                .extracting(ChoiceOption::id)
                .containsExactly("move", "shift", "pass");
    }

    @Test
    void dangerSenseAsksAtOnceAfterAnIncisiveWarlordsAssess() {
        Combatant warlord = Scene.withClass(CombatClasses.WARLORD, 1, "Incisive")
                .with(SeerKit.DANGER_SENSE.combatFeatures().get(0));

        Scene asked = Scene.scene("A . . r", warlord, Scene.DUMMY).play("yes move-action assess-move-action #2");

        assertThat(asked.fight().round()).isZero();
        asked.expectOffered("ask");
    }

    @Test
    void dangerSenseDoesNotPayForSharpshootingInTheFirstTurn() {
        Combatant sniper = Scene.withClass(CombatClasses.ARCHER, 9, "Sniper")
                .with(SeerKit.DANGER_SENSE.combatFeatures().get(0));

        Scene.scene("A . . r", sniper, Scene.DUMMY)
                .play("yes move-action sharpshooting ranged-basic-attack r #3")
                .expectHp("r", 20 - 3 - 1);
    }

    @Test
    void dangerSenseCanAssessAndAskAtOnce() {
        Playthrough<Fight> asked = Scripts.play(
                fight(hero(SeerKit.DANGER_SENSE)), "yes role-action assess 3 ask hidden-enemies ask leader");

        assertThat(asked.game().round()).isZero();
        assertThat(asked.narration()).contains("there are no hidden enemies");
        assertThat(asked.choose("pass").game().round()).isOne();
    }

    @Test
    void aPatronLendsForARollInAFight() {
        StrikeCharacter ann =
                hero(SorcererKit.BASE.choosing("Magic", "Riding", "Tactics"), SorcererKit.SORCEROUS_PATRON);
        Playthrough<Fight> play = fight(ann);
        for (String way : List.of("power", "power", "sorcerous-patron", "sorcerous-patron", "sorcerous-patron")) {
            play = Scripts.play(play.apply(CombatCommands.rollSkill("Ann", "Magic", false)), way + " 1,4");
        }

        assertThat(ann.after(won(play)).standing().tokensOf("Power debt")).isEqualTo(3);
    }

    @Test
    void aRollInAFightEarnsWhatItsAdvancesGive() {
        StrikeCharacter fiery = Cast.suffering(
                hero(FireMasterKit.BASE, FireMasterKit.EMOTIONAL_CONTROL).change(now -> now.withSkills("Fire Control")),
                StrikeConditions.AFRAID);
        StrikeCharacter reader = hero(WaterMasterKit.BASE, WaterMasterKit.RIDE_THE_CURRENT)
                .change(now -> now.withSkills("Trend Reading"));
        Playthrough<Fight> calm = Scripts.play(
                fight(fiery).apply(CombatCommands.rollSkill("Ann", "Fire Control", false)), "roll 6 calm-down story");
        Playthrough<Fight> read =
                Scripts.play(fight(reader).apply(CombatCommands.rollSkill("Ann", "Trend Reading", false)), "roll 5");

        assertThat(fiery.after(won(calm)).standing().conditions()).isEmpty();
        assertThat(reader.after(won(read))
                        .standing()
                        .rollFor(SkillTask.of("Riding").involving("the trend"))
                        .hasAdvantage())
                .isTrue();
    }

    @Test
    void aTwistInAFightFulfilsABadOmen() {
        StrikeCharacter ann = hero(SeerKit.OMENS);
        Playthrough<SkillPlay> omen =
                Cast.partly(ann.attempt("Omens", SkillTask.of("Magic")).about("Riding"), "roll 1");
        Standing fearful = omen.game().standing();

        assertThat(omen.narration()).contains("Ann has Omen fulfilled on a roll to come");
        Playthrough<Fight> riding = fight(ann.withStanding(fearful))
                .apply(CombatCommands.rollSkill("Ann", "Riding", false))
                .choose("roll");
        assertThat(ann.after(won(riding.roll(5, 5))).standing().conditions()).hasSize(1);
        assertThat(ann.after(won(riding.roll(2, 2))).standing().conditions()).isEmpty();
    }

    @Test
    void dangerSenseActsOnceBeforeInitiative() {
        Fight start = CombatEncounter.on("A . . r")
                .withHero('A', hero(SeerKit.DANGER_SENSE).toCombatant())
                .withMonster('r', Combatant.of("Rat", CombatRank.STANDARD, 5))
                .start();
        assertThat(start.pendingRoll()).isEmpty();

        Playthrough<Fight> rolling =
                Playthrough.of(start).choose("no").save().resume().playthrough();

        assertThat(rolling.game().pendingRoll()).isPresent();
        assertThat(rolling.roll(6).game().choices()).noneMatch(choice -> choice.offers("yes"));
    }

    @Test
    void anItemFightsUntilItBreaks() {
        StrikeItem mail = StrikeItem.of("mail").inCombat(CombatFeature.named("Mail"));
        assertThat(hero().withItem(mail).toCombatant().features()).hasSize(1);
        assertThat(holding(hero().withItem(mail), mail.brokenToken(), 1)
                        .toCombatant()
                        .features())
                .isEmpty();
    }

    private static final HeroBuild ARCHER = HeroBuild.of("Ann", CombatClasses.ARCHER, CombatRoles.STRIKER);

    private static void fightsAs(StrikeCharacter character, HeroBuild build) {
        Combatant sheet = character.toCombatant();
        assertThat(sheet.level()).isEqualTo(build.level());
        assertThat(sheet.powers())
                .containsExactlyInAnyOrderElementsOf(build.toCombatant().powers());
        assertThat(sheet.features())
                .containsExactlyInAnyOrderElementsOf(build.toCombatant().features());
    }

    @Test
    void aCharacterFightsAtTheirOwnLevel() {
        HeroBuild lucky = ARCHER.taking(CombatFeats.LUCKY);

        fightsAs(hero().withBuild(lucky).advancement().toLevel(3), lucky.withLevel(3));
        fightsAs(hero().advancement().toLevel(3).withBuild(lucky), lucky.withLevel(3));
        fightsAs(hero().withCombatSheet(lucky.toCombatant()).levelUp().levelUp(), lucky.withLevel(3));
        fightsAs(hero().advancement().toLevel(3).withCombatSheet(lucky.toCombatant()), lucky.withLevel(3));
        fightsAs(
                draft("Ann")
                        .advancingSlowly()
                        .finish()
                        .withBuild(lucky)
                        .advancement()
                        .toLevel(6),
                lucky.withLevel(3));
        assertThat(hero().levelUp().toCombatant().level()).isEqualTo(2);
    }

    @Test
    void slowerAdvancementGivesFeatsAtEvenLevels() {
        StrikeCharacter ann = draft("Ann").advancingSlowly().finish().withBuild(ARCHER);

        assertThat(List.of(3, 4, 5, 6, 7, 8, 16, 19))
                .map(level -> ann.advancement()
                        .toLevel(level)
                        .heroBuild()
                        .orElseThrow()
                        .featsLeft())
                .containsExactly(1, 2, 2, 2, 2, 3, 5, 5);
        HeroBuild two = ARCHER.taking(CombatFeats.LUCKY, CombatFeats.all().get("Steady Hands"));
        assertThat(ann.advancement().toLevel(4).withBuild(two).toCombatant().level())
                .isEqualTo(2);
        refused(() -> ann.advancement().toLevel(3).withBuild(two), "allows 1");
    }

    @Test
    void spentSuppliesStaySpentOverALevel() {
        Combatant full = ARCHER.toCombatant();
        String arrow = full.supplies().keySet().iterator().next();

        assertThat(hero().withCombatSheet(full.withSupply(arrow, 0).withSupply("rope", 2))
                        .levelUp()
                        .toCombatant()
                        .supplies())
                .containsEntry(arrow, 0)
                .containsEntry("rope", 2)
                .containsKeys(full.supplies().keySet().toArray(String[]::new));
    }

    @Test
    void aSheetMadeByHandIsRefusedOnceItLags() {
        StrikeCharacter ann = hero().withCombatSheet(ARCHER.toCombatant().with(CombatFeature.named("Wings")));

        assertThat(ann.toCombatant().level()).isEqualTo(1);
        refused(() -> ann.levelUp().toCombatant(), "fights at level 2");
    }

    @Test
    void theBuildBehindASheetIsFoundForEveryClass() {
        int seed = 0;
        for (Progression heroClass : CombatClasses.all()) {
            Progression role =
                    CombatRoles.all().toList().get(seed % CombatRoles.all().size());
            HeroBuild build = HeroBuild.of("Ann", heroClass, role)
                    .withLevel(1 + seed % 3)
                    .completedAtRandom()
                    .roll(Roller.seeded(seed++));

            fightsAs(hero().withCombatSheet(build.toCombatant()).advancement().toLevel(4), build.withLevel(4));
        }
    }

    @Test
    void aSecondInjuredKillsOneWhoIsTakenOutInDangerousDelves() {
        StrikeCharacter hurt = hero().change(now -> now.gain(INJURED));
        GameCommand wounds = CombatCommands.count("Ann", CounterEffects.STRIKES, 5);
        GameCommand fall = CombatCommands.perform("Ann", "Ann", HealthEffects.takeOut(Who.YOU));
        StrikeCharacter delver = DangerousDelves.join(hurt);

        assertThat(Stream.of(hurt, delver, DangerousDelves.join(hero()))
                        .map(ann -> ann.after(won(fight(ann).apply(wounds).apply(fall)))
                                .baseStanding()
                                .vitality()))
                .containsExactly(Vitality.ACTIVE, Vitality.DEAD, Vitality.ACTIVE);
        assertThat(delver.after(won(fight(delver).apply(wounds))).baseStanding().vitality())
                .isEqualTo(Vitality.ACTIVE);
    }
}
