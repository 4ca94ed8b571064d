package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.DAZED;
import static org.tabletoprules.strike.combat.Statuses.DISTRACTED;
import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.Statuses.FLYING;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.Statuses.IMMOBILIZED;
import static org.tabletoprules.strike.combat.Statuses.INCAPACITATED;
import static org.tabletoprules.strike.combat.Statuses.INVISIBLE;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.RESTRAINED;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.Statuses.WEAKENED;
import static org.tabletoprules.strike.combat.Statuses.ongoing;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.ARCHER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPolicy;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Trap;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

class SummonerTest {
    private static final String NEXT_TURN = " end-turn end-turn ";

    private static Scene with(String map, int level, String... picks) {
        return scene(map, withClass(SUMMONER, level, picks), DUMMY);
    }

    private static Scene fey(String map, String name) {
        return with(map, 1, "Fey Creatures", "Summon " + name);
    }

    private static Scene daemon(String map, String sin) {
        return with(map, 3, "Daemons", "Summon Daemon of " + sin);
    }

    private static Scene greater(String map, String name) {
        return with(map, 7, "Daemons", "Summon Daemon of Sloth", "Summon Daemon of Pride", "Summon " + name)
                .command(CombatCommands.count("A", "spent-summon-daemon-of-sloth", 1))
                .command(CombatCommands.count("A", "spent-summon-daemon-of-pride", 1));
    }

    @Test
    void oneOfEachKindIsSummonedAndItsLossIsAStrike() {
        Scene fire = with("A . . g .", 1).play("summon-fire-elemental c1 #3 damage");
        assertThat(fire.play(NEXT_TURN).options())
                .contains("flare")
                .doesNotContain("summon-water-elemental", "fire-elementals-arrival");
        fire.play("command-summons shift b1").expectMap("A f . g .");
        fire.withHp("f", 0).expectCount("A", "strikes", 1);
    }

    @Test
    void rallyHealsOrResummons() {
        Scene hurt = with("A . . g .", 1)
                .play("summon-fire-elemental c1 #3 damage end-turn end-turn")
                .withHp("f", 1)
                .withHp("A", 6);
        hurt.play("rally heal-a-summons").expectHp("f", 5).expectHp("A", 10);
        hurt.play("rally resummon resummon e1 #4")
                .expectMap("A . . g f")
                .expectHp("f", 1)
                .expectHp("g", 11);
    }

    @Test
    void roleBoostsWorkThroughSummons() {
        scene("A . . g", hero(SUMMONER, STRIKER, 2, "Wind up strike"), DUMMY)
                .play("wind-up-strike summon-fire-elemental c1 #3 damage")
                .expectHp("g", 12);
        scene("A . . g .", hero(SUMMONER, DEFENDER, 1, "Summon Water Elemental"), DUMMY)
                .withHp("A", 7)
                .play("summon-water-elemental c1 #3 damage")
                .expectHp("A", 8)
                .play("end-turn move e1 yes")
                .expectHp("g", 14);
    }

    @Test
    void spirits() {
        with("A . . g .", 1, "Punisher")
                .play("punisher g #4 c1 end-turn move e1 yes")
                .expectHp("g", 16);
        with("A . . g\n. . . .", 1, "Trooper")
                .play("trooper g #4 c1 end-turn shift d2")
                .expectHp("g", 15);
        assertThat(with("A . . g .", 1, "Shadow")
                        .play("shadow g #4 c1 end-turn move")
                        .options())
                .containsExactly("e1", "stay");
        Scene shaded = scene("A B . g .", withClass(SUMMONER, 1, "Shadow"), HERO, DUMMY)
                .play("shadow g #4 c1");
        shaded.play("end-turn move c1 end-turn melee-basic-attack B #6,2").expectHp("B", 10);
        shaded.play("move c1 end-turn end-turn melee-basic-attack A #6").expectHp("A", 6);
        Combatant scout = withClass(SUMMONER, 1, "Scout");
        scene("A B . g . . .", scout, HERO, DUMMY)
                .play("scout g #4 c1 end-turn move c1 g1")
                .expectMap("A . * g . . B");
        CombatFeature fog = CombatFeature.named("Fog").with(CombatStats.OBSCURED.on());
        Scene scouted =
                scene("A . . g .", scout, DUMMY).play("scout g #4 c1").command(CombatCommands.addZone(fog, "a1"));
        scouted.play(NEXT_TURN + "ranged-basic-attack g #4" + NEXT_TURN + "ranged-basic-attack g #4,4")
                .expectHp("g", 14);
    }

    @Test
    void fireAndWater() {
        with("A . . g\n. . . h", 1)
                .play("summon-fire-elemental c1 g #4")
                .expectHp("g", 15)
                .expectHp("h", 18)
                .play("end-turn melee-basic-attack f #4")
                .expectHp("g", 14)
                .play("end-turn end-turn")
                .expectHp("g", 13)
                .play("flare g #4")
                .expect("g", ongoing(1));
        with("A . . g .", 1).play("summon-water-elemental c1 #4 #3").expect("g", INCAPACITATED);
        Scene misty = with("A . . g .", 1).play("summon-water-elemental c1 #4 #4 end-turn");
        misty.play("melee-basic-attack w #6,2 b1").expectMap("A w * g .");
        misty.play("end-turn drowning g #4 #3").expect("g", DAZED);
    }

    @Test
    void airAndEarth() {
        Scene blown = with("A . . g . . .", 1, "Summon Air Elemental")
                .play("summon-air-elemental c1 #4 g1")
                .expectMap("A . a . . . g");
        assertThat(blown.play("end-turn").options()).doesNotContain("ranged-basic-attack");
        assertThat(blown.fight().outlookOf("g").route("d1").cost()).isEqualTo(5);
        with("A # . g\n# . . #\n# # h #", 1, "Summon Air Elemental")
                .play("summon-air-elemental c1 g #3 damage end-turn end-turn end-turn whirlwind g #4 c2")
                .expectMap("A # a g\n# . h #\n# # . #");
        Scene earth = with("A . . g .", 1, "Summon Earth Elemental");
        earth.play("summon-earth-elemental c1 #4")
                .expect("g", PRONE)
                .play(NEXT_TURN + "quake g #4,4")
                .expect("g", SLOWED);
        earth.play("summon-earth-elemental c1 #3 damage end-turn melee-basic-attack e #4")
                .expectHp("e", 4)
                .play("shift e1 #3")
                .expect("g", PRONE)
                .expectMap("A . e g .");
    }

    @Test
    void nymphWispAndRedCap() {
        Scene smitten = fey("A . . . g .", "Nymph")
                .play("summon-nymph b1 #4 end-turn g")
                .expect("g", MARKED);
        assertThat(smitten.play("move").options()).containsExactly("d1", "c1", "stay");
        smitten.play("end-turn innocent-charm g #4 end-turn - ranged-basic-attack n #2")
                .expectHp("g", 12);
        Scene astray = fey("A . . . g .", "Wisp")
                .play("summon-wisp b1 #4 end-turn g c1")
                .expectMap("A w g . . .");
        assertThat(astray.play("ranged-basic-attack").options()).containsExactly("wisp");
        astray.play("melee-basic-attack w #4 f1 end-turn #4 trick g #4 end-turn g e1")
                .expectMap("A . . . g w")
                .expectHp("g", 13);
        Scene cap = fey("A . . g\n. . . h", "Red Cap")
                .play("summon-red-cap c1 g #4 end-turn g end-turn end-turn")
                .expectHp("g", 16)
                .withHp("g", 2)
                .play("marked-for-death g #4")
                .expectHp("h", 17);
        assertThat(cap.fight().creature("r").bufferPoints()).isEqualTo(2);
        cap.play("end-turn h").expectHp("h", 15);
    }

    @Test
    void feegles() {
        Scene swarm = fey("A . . . . . . . . . .\n. . . g . . . . . . .\n. . . . . . . . . . .", "Feegles")
                .play("summon-feegles c1 c2 c3 d1 a2 a3 b1 b2 b3 k3");
        swarm.play("feegle #4 feegle-2 h2").expectHp("g", 17);
        assertThat(swarm.play("feegle #3 damage end-turn").options())
                .as("Feegle Mischief may pick friend or foe")
                .contains("hero", "dummy");
        Scene tripped = swarm.play("feegle #3 damage end-turn g");
        assertThat(tripped.options()).doesNotContain("shift");
        assertThat(tripped.play("move").options()).contains("f2").doesNotContain("g2");
        Scene second = tripped.play("end-turn crivens feegle-3 #4").expectHp("g", 13);
        for (int number = 2; number <= 10; number++) {
            second = second.withHp("Feegle " + number, 0).expectCount("A", "strikes", 0);
        }
        second.withHp("Feegle", 0)
                .expectCount("A", "strikes", 1)
                .play("rally feegle+feegle-2+feegle-3+feegle-4+feegle-5")
                .expectHp("Feegle 5", 1);
    }

    @Test
    void angels() {
        String struck = "end-turn melee-basic-attack A #6 yes";
        Scene guarded = with(". A g\n. # #", 3, "Summon Angel of Protection")
                .play(struck + " a1")
                .expectHp("A", 10)
                .play("end-turn");
        guarded.play("end-turn melee-basic-attack A #6").expectHp("A", 8).expectHp("a", 4);
        guarded.withHp("a", 1)
                .play("end-turn melee-basic-attack A #6")
                .expectHp("A", 8)
                .expectTakenOut("a");
        guarded.play("protective-smite g #4 end-turn melee-basic-attack A #6,2").expectHp("A", 10);
        with(". A g", 3, "Summon Angel of Vengeance")
                .play(struck + " a1")
                .expectHp("g", 15)
                .play("end-turn vengeful-smite g #4 end-turn melee-basic-attack A #4")
                .expectHp("g", 9);
        Scene healed = with(". A g", 3, "Summon Angel of Healing")
                .play(struck + " a1")
                .expectHp("A", 8)
                .play("end-turn healing-smite g #4")
                .expectHp("A", 10);
        assertThat(healed.fight().creature("A").bufferPoints()).isEqualTo(2);
        with(". . . A g", 3).play(struck + " c1 end-turn move a1 no").expectMap("A a . . g");
    }

    @Test
    void daemons() {
        Scene wrath = daemon("A . g . h", "Wrath")
                .play("ranged-basic-attack g #4 yes d1")
                .expectHp("g", 14);
        wrath.play(
                        "end-turn end-turn end-turn wrathful-claw g #4 end-turn end-turn end-turn ranged-basic-attack g #2,4")
                .expectHp("g", 8);
        wrath.withHp("g", 0).play("h").command(CombatCommands.hurt("h", 1)).expectHp("h", 18);
        wrath.play("rally -").command(CombatCommands.hurt("g", 1)).expectHp("g", 12);
        wrath.play("rally h")
                .command(CombatCommands.hurt("h", 1))
                .expectHp("h", 18)
                .command(CombatCommands.hurt("g", 1))
                .expectHp("g", 13);
        Scene sloth = daemon("A . g . . . .", "Sloth")
                .play("end-turn move e1 yes b1")
                .expectMap("A d g . . . .")
                .expect("g", IMMOBILIZED)
                .play("end-turn #4");
        assertThat(sloth.play("end-turn").options()).doesNotContain("shift");
        assertThat(sloth.play("end-turn move").options()).containsExactly("d1", "e1", "f1", "stay");
        sloth.play("end-turn move f1").expectMap("A . . . d g .");
        sloth.play("slothful-stupor g #4").expect("g", SLOWED);
        daemon("A g .", "Pride")
                .play("end-turn melee-basic-attack A yes c1 yes #6,2")
                .expectHp("g", 18)
                .expectHp("A", 10)
                .play("end-turn prideful-arrogance g #4,4")
                .expect("g", DISTRACTED)
                .play("end-turn melee-basic-attack A yes #2")
                .expectHp("g", 14);
    }

    @Test
    void theMotherSpawnsBratsThatAreNobodysAllies() {
        Scene brood = greater("A . . . . .\n. . . . . g\n. . . . . .\n. . . . . .", "The Mother")
                .play("summon-the-mother b2 d2 b1 c1 a2 a3");
        Scene after = brood.play("end-turn a4 b4 e2 #3 e1 #2" + " stay".repeat(5))
                .expectHp("g", 18)
                .expectTakenOut("Brat 2")
                .expectCount("A", "strikes", 0);
        assertThat(after.play("end-turn spawn c4 d4 d3").fight().creatures())
                .filteredOn(each -> each.name().startsWith("Brat"))
                .hasSize(10);
        after.command(CombatCommands.perform("A", "A", HealthEffects.damage(Who.ALLIES, 1)))
                .expectHp("Brat", 1)
                .expectHp("The Mother", 9);
    }

    @Test
    void theVoice() {
        Scene voice = greater("A . . g h .", "The Voice");
        voice.play("summon-the-voice g #4 #3").expect("g", DOMINATED);
        voice.play("summon-the-voice g #4 #4")
                .expect("g", DAZED)
                .play("end-turn g melee-basic-attack #4")
                .expectHp("h", 18);
        Combatant sly = DUMMY.with(
                CombatPower.missTrigger(HealthEffects.damage(Who.TARGET, 5)),
                CombatPower.of("Jab", ActionKind.ROLE, Targeting.melee(), HealthEffects.damage(Who.TARGET, 1)));
        Scene confused = scene(
                        "A . . g h .",
                        withClass(SUMMONER, 7, "Summon The Voice").without("interrupt"),
                        sly,
                        DUMMY)
                .play(
                        "summon-the-voice g #3 damage end-turn h melee-basic-attack #4 end-turn end-turn confusion g #4 end-turn h melee-basic-attack #4 jab h")
                .expectHp("h", 19);
        assertThat(confused.options()).doesNotContain("jab");
        confused.play("end-turn #1 move f1 yes")
                .expectHp("h", 17)
                .play("end-turn confusion g #2 h")
                .expectHp("h", 12)
                .expectHp("A", 10);
    }

    @Test
    void confusionTurnsAPackmastersStoogeOnItsAlly() {
        Combatant summoner = withClass(SUMMONER, 7, "Summon The Voice");
        CombatEffect confusion = summoner.powers().stream()
                .filter(power -> power.id().equals("confusion"))
                .findFirst()
                .orElseThrow()
                .effect();
        scene("A . . g . h i", HERO, SampleMonsters.PACKMASTER.at(2), DUMMY.withRank(CombatRank.STOOGE), DUMMY)
                .command(CombatCommands.perform("A", "g", confusion))
                .play("ranged-basic-attack g #2 i melee-basic-attack #4")
                .expectTurn("A")
                .expectHp("i", 18);
    }

    @Test
    void stranglerAndContagion() {
        greater("A . . g\n. . . h", "The Strangler")
                .play("summon-the-strangler b1 g #4")
                .expect("g", RESTRAINED)
                .play("end-turn h")
                .expect("h", GRABBED)
                .play("end-turn end-turn constrict g #4")
                .expectHp("g", 10)
                .play("end-turn - escape #6,3")
                .expect("g", GRABBED);
        Scene plague = greater("A . . g h", "Contagion")
                .play("summon-contagion c1 g #4 #3")
                .expect("g", WEAKENED)
                .play("end-turn")
                .expectHp("g", 14)
                .play("end-turn #3")
                .expect("h", WEAKENED)
                .expectHp("h", 20);
        plague.play("end-turn #1 worsening-plague g #4 end-turn")
                .expectHp("g", 8)
                .play("end-turn")
                .expectHp("h", 17);
        greater("A . . g", "Contagion")
                .play("summon-contagion c1 #3 damage end-turn g")
                .expectHp("g", 14);
    }

    @Test
    void aDefendersSummonsHitHarderOnOpportunitiesButStopNobody() {
        scene("A . . . . g\n. . . . . .", hero(SUMMONER, DEFENDER, 4), DUMMY)
                .play("summon-water-elemental c2 end-turn move e1+d1+c1")
                .play("yes")
                .expectMap("A * g * . .\n. * w * . .")
                .expectHp("g", 17);
    }

    @Test
    void aStunnedMotherBearsNothing() {
        Scene five = greater("A . . . . g\n. . . . . .\n. . . . . .\n. . . . . .", "The Mother")
                .play("summon-the-mother b2 b1 c1 d1 a2 a3")
                .given("The Mother", Statuses.STUNNED);
        five.play("end-turn" + " stay".repeat(5)).expectTurn("g");
    }

    @Test
    void aHugeWaterElementalHasMistOnEverySide() {
        Scene huge = with(". . . . . .\n. . . . . .\n. . . . . .\n. . . A . g", 1, "Huge", "Huge for Elementals or Fey")
                .play("summon-water-elemental b2");
        huge.play("end-turn ranged-basic-attack A #6,2").expectHp("A", 10);
    }

    @Test
    void aStunnedWispCannotReact() {
        fey("A . . g .", "Wisp")
                .play("summon-wisp c1 yes #2")
                .given("Wisp", Statuses.STUNNED)
                .play("end-turn melee-basic-attack w #4")
                .expectTurn("g");
    }

    @Test
    void prideHindersEveryRollOfTheAttack() {
        Combatant sweeper = DUMMY.with(
                CombatPower.attack("Sweep", Targeting.burstAroundYou(1).among(Who.ENEMIES), 2));
        scene("A g B\n. . .", withClass(SUMMONER, 3, "Daemons", "Summon Daemon of Pride"), HERO, sweeper)
                .play("end-turn end-turn sweep yes b2 no no #6,2 #6,2")
                .expectHp("A", 10)
                .expectHp("B", 10);
    }

    @Test
    void resummonGoesToANewSquare() {
        Scene placing = with("A . . g .", 1).play("summon-water-elemental c1 #3 damage" + NEXT_TURN + "rally resummon");
        assertThat(placing.options()).containsExactly("b1", "e1");
        placing.play("e1 #3 damage").expectMap("A . . g w").expectHp("g", 14);
    }

    @Test
    void anyCreatureMayBePickedAsTheTurnEnds() {
        fey("A . . g", "Nymph").play("summon-nymph b1 #2 end-turn A").expect("A", MARKED);
        fey("A . . g", "Red Cap").play("summon-red-cap b1 end-turn A").expectHp("A", 9);
        greater("A . . . g", "The Strangler")
                .play("summon-the-strangler b1 end-turn A")
                .expect("A", GRABBED);
        greater("A . . . g", "Contagion").play("summon-contagion b1 end-turn A").expect("A", WEAKENED);
    }

    @Test
    void aStepThatClosesInOnThePunisherGrantsNoOpportunity() {
        Scene watched = with("A . . . g . .", 1, "Punisher", "Long Reach").play("punisher g #4 d1 end-turn shift f1");
        watched.play("move e1").expectTurn("g");
        watched.play("move g1 yes").expectHp("g", 16);
    }

    @Test
    void thePunisherAnswersTakingOffAndPride() {
        with("A . . g .", 1, "Punisher")
                .play("punisher g #4 c1 end-turn")
                .given("g", Statuses.FLYING)
                .play("yes")
                .expectHp("g", 16);
        scene(
                        "A . . g B\n. . . . .",
                        withClass(SUMMONER, 3, "Punisher", "Daemons", "Summon Daemon of Pride"),
                        HERO,
                        DUMMY)
                .play("punisher g #4 c1" + NEXT_TURN + "melee-basic-attack B yes d2 yes no #2,2")
                .expectHp("g", 16);
    }

    @Test
    void thePunisherTakesWhatAPowerGrantsToThoseAdjacent() {
        scene("A . . g . . B", withClass(SUMMONER, 1, "Punisher"), withClass(ARCHER, 3, "Surprising Shot"), DUMMY)
                .play("punisher g #4 c1 end-turn surprising-shot g #4 yes")
                .expectHp("g", 20 - 2 - 3 - 2);
    }

    @Test
    void thePunisherAnswersAMarkDefiedBeyondItsSummonersRange() {
        scene(". . . . . . A . . . . g B .", hero(SUMMONER, DEFENDER, 1, "Punisher"), HERO, DUMMY)
                .play("punisher g #4 k1 mark g move a1" + NEXT_TURN + "melee-basic-attack B yes #2")
                .expectHp("g", 20 - 2 - 3);
    }

    @Test
    void aRoutePastThePunisherWarnsOfOneOpportunity() {
        Scene far = with("A . . . . . . . . g . .", 1, "Punisher").play("punisher g #4 i1 end-turn");
        assertThat(far.fight().outlookOf("g").route("k1").opportunities()).containsExactly("Hero");

        Scene both = with("A g . .\n. . . .", 1, "Punisher").play("punisher g no #4 a2 end-turn");
        assertThat(both.fight().outlookOf("g").route("c1").opportunities()).containsExactly("Hero");
        assertThat(both.fight().outlookOf("g").route("c1").entersHazard()).isFalse();
        both.play("move c1 yes").expectHp("g", 16).expectMap("A . g .\n* . . .");
    }

    @Test
    void theConfusedTakeEveryOpportunityThatAnAllyGrants() {
        String voice = " end-turn g melee-basic-attack #2 ";
        Scene confused = scene(
                        "A . . g h . . B",
                        withClass(SUMMONER, 7, "Summon The Voice").without("interrupt"),
                        withClass(ARCHER, 3, "Surprising Shot"),
                        DUMMY,
                        DUMMY)
                .play("summon-the-voice g #3 damage" + voice + "end-turn" + NEXT_TURN + "confusion g #4" + voice);

        confused.play("surprising-shot h #4 yes").expectHp("h", 20 - 3 - 2);
        confused.given("h", FLYING).play("yes").expectHp("h", 18);
    }

    @Test
    void anAttackThatHurtsTwiceIsAnsweredOnce() {
        Combatant splasher = DUMMY.with(CombatPower.of(
                "Splash",
                ActionKind.ATTACK,
                Targeting.melee(),
                HealthEffects.damage(Who.TARGET, 3).then(HealthEffects.damage(Who.ENEMIES.within(1), 1))));
        String called = "end-turn melee-basic-attack A #4 yes a1" + NEXT_TURN;

        scene(". A g", withClass(SUMMONER, 3, "Summon Angel of Protection"), splasher)
                .play(called + "splash A")
                .expectHp("A", 10 - (3 + 1 - 2))
                .expectHp("a", 4);

        Scene avenged = scene(". A g", withClass(SUMMONER, 3, "Summon Angel of Vengeance"), splasher)
                .play(called)
                .expectHp("g", 15);
        avenged.play("splash A").expectHp("A", 4).expectHp("g", 13);
        avenged.given("A", Statuses.resist(3)).play("splash A").expectHp("A", 7).expectHp("g", 13);

        scene("A . . g", withClass(SUMMONER, 1), splasher)
                .play("summon-fire-elemental c1 #3 damage end-turn splash f")
                .expectHp("f", 1)
                .expectHp("g", 20 - 3 - 1);
    }

    @Test
    void theTrooperStabsOnceThoughItsSummonerIsDown() {
        Scene guarded = with("A . . g .\n. . . . .", 1, "Trooper")
                .play("trooper g #4 c1 end-turn")
                .withHp("A", 0);
        guarded.play("shift d2").expectHp("g", 15);
        guarded.play("move d2+e2").expectHp("g", 15);
        guarded.play("move d2+c2+b2").expectHp("g", 15);
        guarded.play("move e1").expectHp("g", 18);
    }

    @Test
    void theConfusedLetAnAllyCloseIn() {
        Combatant tall = DUMMY.with(CombatFeature.named("Tall").with(CombatStats.REACH.on()));
        String voice = " end-turn g melee-basic-attack #2 ";
        Scene confused = scene("A . . g . h .", withClass(SUMMONER, 7, "Summon The Voice"), tall, DUMMY)
                .play("summon-the-voice g #3 damage" + voice + NEXT_TURN + "confusion g #4" + voice + "end-turn #1");
        confused.play("move e1").expectTurn("h");
        confused.play("move g1 yes").expectHp("h", 18);
    }

    @Test
    void eachSwarmOfFeeglesIsItsOwnStrike() {
        Combatant summoner = withClass(SUMMONER, 1, "Fey Creatures", "Summon Feegles");
        String empty = " .".repeat(10);
        Scene swarms = scene(
                        "A" + empty + " .\nB" + empty + " .\n." + empty + " .\n." + empty + " g",
                        summoner,
                        summoner,
                        DUMMY)
                .play(
                        "summon-feegles b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 end-turn - summon-feegles b2 c2 d2 e2 f2 g2 h2 i2 j2 k2")
                .withHp("Feegle", 0);
        for (int number = 2; number <= 10; number++) {
            swarms = swarms.withHp("Feegle " + number, 0);
        }
        swarms.expectCount("A", "strikes", 1).expectCount("B", "strikes", 0);
    }

    @Test
    void oneEscapeEndsTheStranglersHold() {
        with("A . . . g", 7, "Summon The Strangler", "Reliable Summoner")
                .play("summon-the-strangler d1 #2 end-turn g end-turn the-stranglers-arrival g #4 0 end-turn")
                .expect("g", RESTRAINED)
                .play("escape #4")
                .expectNo("g", GRABBED)
                .expectNo("g", RESTRAINED);
    }

    @Test
    void eachRallyAllowsOneResummon() {
        with("A . . g .", 1, "Resilient")
                .command(CombatCommands.count("A", "action-points", 1))
                .play("summon-water-elemental c1 #3 damage" + NEXT_TURN + "rally resummon e1 #3 damage" + NEXT_TURN
                        + "rally resummon c1 #3 damage")
                .expectHp("g", 11);
    }

    @Test
    void eachPunisherOfABurstTakesOpportunities() {
        scene("A . . . . . . .\n. . . . g . h .", hero(SUMMONER, BLASTER, 1, "Punisher"), DUMMY)
                .play("punisher-3x3 f2 #4 d2 #4 h2" + NEXT_TURN + "move g1 yes")
                .expectHp("h", 16);
    }

    @Test
    void theFireElementalsSplashStaysOnTheGround() {
        with("A . . g\n. . . h", 1)
                .given("h", FLYING)
                .play("summon-fire-elemental c1 g #4")
                .expectHp("h", 20);
    }

    @Test
    void aCharmOrASmiteHurtsOnceTheAttackIsMade() {
        fey("A . . g . h", "Nymph")
                .play("summon-nymph b1 g #3 damage end-turn -" + NEXT_TURN + "innocent-charm g #4 end-turn -")
                .withHp("g", 3)
                .play("ranged-basic-attack n #4")
                .expectHp("n", 3)
                .expectTakenOut("g");
        Scene warned = with(". A g h", 3, "Summon Angel of Vengeance")
                .play("end-turn melee-basic-attack A #4 yes a1" + NEXT_TURN + "vengeful-smite g #4 end-turn")
                .withHp("g", 2);
        assertThat(warned.playthrough()
                        .choose("melee-basic-attack")
                        .choose("hero")
                        .game()
                        .creature("g")
                        .hitPoints())
                .isEqualTo(2);
        warned.play("melee-basic-attack A #2").expectTakenOut("g");
    }

    @Test
    void aBlastersFeegleReachesAsFarAsItsBurst() {
        scene(
                        "A . . . . . . .\n. . . . . . . g\n. . . . . . . .",
                        hero(SUMMONER, BLASTER, 1, "Fey Creatures", "Summon Feegles"),
                        DUMMY)
                .play("summon-feegles b1 b2 b3 c1 c2 c3 d1 d2 d3 f2 g2 #3 damage")
                .expectHp("g", 17)
                .play("end-turn -  end-turn")
                .expectOffered("crivens");
    }

    @Test
    void aChargeThatTheVoiceCompelsGrantsOpportunities() {
        greater("A g . . h", "The Voice")
                .play("summon-the-voice h #3 damage end-turn g charge yes #4")
                .expectHp("g", 18)
                .expectHp("h", 14);
    }

    @Test
    void oneWhomTheVoiceCompelsFlanksWithItsOwnSide() {
        String compel = "summon-the-voice h #3 damage end-turn g melee-basic-attack ";
        greater(". . A\n. . h\n. . g", "The Voice").play(compel + "#4").expectHp("h", 14);
        greater("A . . .\n. g h i", "The Voice").play(compel + "h #1,4").expectHp("h", 14);
    }

    @Test
    void oneWhomTheVoiceCompelsChargesOnlyThroughItsOwnSide() {
        String compel = "summon-the-voice h #3 damage end-turn g ";
        greater("g A . h", "The Voice").play(compel + "no #4").expectMap("g A . h");
        greater("A . g i . h", "The Voice").play(compel + "charge h #4").expectMap("A . . i g h");
    }

    @Test
    void theVoiceOfADominatedSummonerCompelsAHero() {
        scene("A B C . g", withClass(SUMMONER, 7, "Summon The Voice").without("interrupt"), HERO, HERO, DUMMY)
                .play("summon-the-voice g #3 damage")
                .givenBy("g", "A", DOMINATED)
                .play("B melee-basic-attack #4")
                .expectHp("C", 8);
    }

    @Test
    void aConfusedRoleActionIsTheOneActionOfTheDazed() {
        Combatant jabber = DUMMY.with(
                CombatPower.of("Jab", ActionKind.ROLE, Targeting.melee(), HealthEffects.damage(Who.TARGET, 1)));
        String voice = " end-turn h melee-basic-attack #2 ";
        Scene dazed = scene(
                        "A . . g h .",
                        withClass(SUMMONER, 7, "Summon The Voice").without("interrupt"),
                        jabber,
                        DUMMY)
                .play("summon-the-voice g #3 damage" + voice + NEXT_TURN + "confusion g #4")
                .given("g", DAZED)
                .play(voice);
        dazed.play("jab h #1").expectHp("h", 19).expectTurn("h");
        dazed.play("pass").expectTurn("g").expectOffered("move");
    }

    @Test
    void theConfusedAidOnlyTheirOwnAllies() {
        Combatant healer = DUMMY.with(CombatPower.of(
                "Mend", ActionKind.ROLE, Targeting.ranged(5).among(Who.ALLIES), HealthEffects.heal(Who.TARGET, 1)));
        String voice = " end-turn h melee-basic-attack #2 ";
        Scene confused = scene(
                        "A . . g h .",
                        withClass(SUMMONER, 7, "Summon The Voice").without("interrupt"),
                        healer,
                        DUMMY)
                .play("summon-the-voice g #3 damage" + voice + NEXT_TURN + "confusion g #4" + voice + "mend");
        assertThat(confused.options()).containsExactly("dummy-2");
    }

    @Test
    void confusionReachesAnEnemyOutOfSight() {
        Scene walled = greater("A . g # h", "The Voice");
        assertThat(walled.play("summon-the-voice").options()).containsExactly("dummy");
        walled.play("summon-the-voice g #3 damage end-turn" + NEXT_TURN)
                .given("h", INVISIBLE)
                .play("confusion h #4")
                .expectHp("h", 17);
    }

    @Test
    void aConfusedMissTriggerKeepsItsConditions() {
        Combatant fencer = DUMMY.with(
                CombatPower.missTrigger(HealthEffects.damage(Who.TARGET, 2)).requiring(When.MELEE));
        Scene confused = scene("A g", withClass(SUMMONER, 7, "Summon The Voice").without("interrupt"), fencer)
                .play("summon-the-voice g #3 damage" + NEXT_TURN + "confusion g #4 end-turn end-turn #1");
        confused.play("melee-basic-attack g #2 A").expectHp("A", 8);
        confused.play("confusion g #2").expectTurn("A");
    }

    @Test
    void strikingBackMaySummon() {
        scene("A g .\n. . h", hero(SUMMONER, STRIKER, 1), DUMMY)
                .play("end-turn melee-basic-attack A #4 yes summon-water-elemental c1 #3,3 damage")
                .expectHp("g", 16)
                .expectTurn("g");
    }

    @Test
    void aFreeRallyBetweenTurnsKeepsItsResummon() {
        scene(CombatEncounter.on("A . . g . h")
                        .withHero('A', withClass(CombatClasses.SUMMONER, 1, "Summon Fire Elemental"))
                        .withGroup(1, 'g', DUMMY.withHitPoints(1))
                        .withGroup(2, 'h', DUMMY)
                        .withInitiative("hAg"))
                .play("summon-fire-elemental c1 #4 end-turn end-turn")
                .expectOffered("resummon")
                .play("end-turn end-turn")
                .expectNotOffered("resummon");
    }

    @Test
    void confusionTurnsBothMissTriggersOfAParasitesHost() {
        Combatant host = BackerMonsters.withBrainParasite(
                DUMMY.with(CombatPower.missTrigger(HealthEffects.damage(Who.TARGET, 1))));
        CombatEffect confusion = withClass(CombatClasses.SUMMONER, 7, "Summon The Voice").powers().stream()
                .filter(power -> power.id().equals("confusion"))
                .findFirst()
                .orElseThrow()
                .effect();
        scene("A . g h", HERO, host, DUMMY)
                .command(CombatCommands.perform("A", "g", confusion))
                .play("ranged-basic-attack g #2 h")
                .expectHp("h", 19)
                .expect("h", Statuses.HARRIED);
    }

    @Test
    void aSecondContagionLeavesALastingInfection() {
        Combatant summoner = withClass(CombatClasses.SUMMONER, 7, "Summon Contagion");
        // No save is rolled as its turn ends.
        scene("A . g .\nB . . .", summoner, summoner, DUMMY)
                .play("summon-contagion b1 #4 #1 end-turn - summon-contagion b2 #4 #6 end-turn - end-turn")
                .expectTurn("A")
                .expectHp("g", 20 - 4 - 4 - 2);
    }

    @Test
    void aSummonsPicksOnlyOnThoseItCanTarget() {
        CombatFeature mist = CombatFeature.named("Mist").with(CombatStats.UNTARGETABLE.on());
        fey("A . . . g", "Red Cap")
                .given("g", mist)
                .play("summon-red-cap b1 end-turn")
                .expectNotOffered("dummy");
        greater("A . # g", "The Strangler")
                .play("summon-the-strangler b1 end-turn")
                .expectNotOffered("dummy");
    }

    @Test
    void theEarthElementalStopsOnlyThoseWhoFall() {
        scene(
                        "A . . g . .",
                        withClass(SUMMONER, 1, "Summon Earth Elemental"),
                        DUMMY.with(MonsterTraits.BELLY_CRAWL.feature()))
                .play("summon-earth-elemental c1 #3 damage end-turn move f1 #1 no")
                .expectMap("A . e . . g");
    }

    @Test
    void aBratThatFallsOnTheWayDoesNotBite() {
        greater("A . . . . .\n. . . . g .\n. . . . . .\n. . . . . .", "The Mother")
                .play("summon-the-mother b2 d2 b1 c1 a2 a3 end-turn a4 b4 d3 yes")
                .expectTakenOut("Brat")
                .expectHp("g", 20);
    }

    @Test
    void slothStopsAMoveBeforeItBegins() {
        daemon("A g . .\n. . . .", "Sloth").play("end-turn move d1 yes a2").expectTurn("g");
        Combatant blinker = DUMMY.with(CombatPower.of("Blink", ActionKind.MOVE, TravelEffects.teleport(Who.YOU, 4)));
        scene("A . g . .", withClass(SUMMONER, 3, "Daemons", "Summon Daemon of Sloth"), blinker)
                .play("end-turn blink e1 yes b1")
                .expectMap("A d g . .");
    }

    @Test
    void noDaemonIsCalledOnTheHidden() {
        daemon("A # g .", "Sloth").given("g", HIDDEN).play("end-turn move d1").expectTurn("g");
        daemon("A # g .", "Wrath")
                .given("g", HIDDEN)
                .command(CombatCommands.hurt("g", 1))
                .expectTurn("A");
    }

    @Test
    void theAngelsLastResistComesAfterWeakened() {
        with(". A g", 3, "Summon Angel of Protection")
                .play("end-turn melee-basic-attack A #6 yes a1 end-turn")
                .withHp("a", 1)
                .given("g", WEAKENED)
                .play("end-turn melee-basic-attack A #6")
                .expectTakenOut("a")
                .expectHp("A", 10);
    }

    @Test
    void damageThatWeakenedHalvesToNothingCostsTheAngelNothing() {
        Combatant feeble = DUMMY.with(CombatPower.attack("Poke", Targeting.melee(), 1));
        scene(". A g", withClass(SUMMONER, 3, "Summon Angel of Protection"), feeble)
                .play("end-turn poke A #4 yes a1 end-turn")
                .given("g", WEAKENED)
                .play("end-turn poke A #4")
                .expectHp("a", 5);
    }

    @Test
    void anAngelTakesCommandsButThePolicyKeepsItByItsFocus() {
        Scene guarded = with(". A g . . . . . . h\n. . . . . . . . . .", 3, "Summon Angel of Protection")
                .play("end-turn melee-basic-attack A #6 yes a1" + NEXT_TURN)
                .withHp("g", 0)
                .play("command-summons");
        assertThat(guarded.play("shift b2").fight().creature("a").square()).contains(Square.parse("b2"));
        assertThat(Playthrough.seeded(guarded.fight(), 1)
                        .playedBy(CombatPolicy.standard())
                        .narration())
                .doesNotContain("Angel of Protection moves");
    }

    @Test
    void aRoleBonusOutlivesASummonsThatFallsAsItAttacks() {
        scene("A . . g", hero(SUMMONER, STRIKER, 2, "Fey Creatures", "Summon Nymph", "Momentary Weakness"), DUMMY)
                .play("summon-nymph c1 no #3 damage end-turn - end-turn")
                .withHp("n", 1)
                .play("momentary-weakness g innocent-charm g yes")
                .expectTakenOut("n")
                .play(NEXT_TURN + "ranged-basic-attack g #2,4")
                .expectHp("g", 20 - 4 - 3);
    }

    @Test
    void theAngelOfProtectionStopsAllOfTheAttackThatCallsIt() {
        Combatant quaker = DUMMY.with(CombatPower.attack(
                        "Quake", Targeting.burstAroundYou(1).among(Who.ENEMIES), 2)
                .withEffect(
                        HealthEffects.damage(Who.ENEMIES.within(1, Who.TARGET).except(Who.TARGET), 3)));
        scene(". A g\n. B .", withClass(SUMMONER, 3, "Summon Angel of Protection"), HERO, quaker)
                .play(NEXT_TURN + "quake #4 no yes a1 #4")
                .expectHp("A", 10)
                .expectHp("B", 5)
                .expectHp("a", 5 - 3)
                .command(CombatCommands.use(
                        "g", CombatPower.attack("Jab", Targeting.melee(), 3).withAction(ActionKind.FREE)))
                .play("A #4")
                .expectHp("A", 10 - (3 - 2));
    }

    @Test
    void damageThatIsWhollyResistedCallsNoAngelOrDaemon() {
        with(". A g", 3, "Summon Angel of Vengeance")
                .given("A", Statuses.resist(2))
                .play("end-turn melee-basic-attack A #4")
                .expectTurn("g");
        Scene tough = daemon("A . g .", "Wrath").given("g", Statuses.resist(2));
        tough.play("ranged-basic-attack g #4").expectTurn("A");
        tough.play("ranged-basic-attack g #6 yes d1").expectHp("g", 20 - (4 + 3 + 1 - 2));
    }

    @Test
    void theAngelOfVengeanceIgnoresTraps() {
        Trap gun = Trap.named("Gun")
                .eachRound(HealthEffects.damage(Who.ENEMIES.within(2), 3))
                .withHitPoints(4);
        Scene vault = scene(CombatEncounter.on(". A g t")
                .withHero('A', withClass(SUMMONER, 3, "Summon Angel of Vengeance"))
                .withMonster('g', DUMMY)
                .withTrap('t', gun)
                .withInitiative("Ag"));
        vault.play(NEXT_TURN).expectTurn("A").expectHp("A", 7);
        vault.play("end-turn melee-basic-attack A #4 yes a1 end-turn")
                .expectHp("A", 5)
                .expectHp("Gun", 4);
    }

    @Test
    void theWispsAllyIsUnseenByItsTarget() {
        Combatant summoner = withClass(SUMMONER, 1, "Fey Creatures", "Summon Wisp");
        String astray = "summon-wisp e1 #4 end-turn - ";
        scene("A g . . .", summoner, DUMMY.with(MonsterTraits.MINDLESS.feature()))
                .play(astray + "ranged-basic-attack w yes #4 stay")
                .expectHp("w", 3);
        scene("A g . . .", summoner, DUMMY)
                .play(
                        astray
                                + "prepare attack an-enemy-attacks melee-basic-attack end-turn #1 melee-basic-attack g yes A #4 #2")
                .expectHp("A", 8);
    }

    @Test
    void feeglesMakeMischiefOnlyForTheirOwnSummoner() {
        Combatant summoner = withClass(SUMMONER, 1, "Fey Creatures", "Summon Feegles");
        scene("A . . . . . . . . . g\nB . . . . . . . . . .", summoner, summoner, DUMMY)
                .play("summon-feegles b1 c1 d1 e1 f1 g1 h1 i1 b2 c2 end-turn - end-turn")
                .expectTurn("g");
    }

    @Test
    void slothShortensTheMoveOfOneWhoCannotBeHeldStill() {
        // Immobilized leaves a Brute speed 2, which the Daemon halves.
        scene(
                        "A . g g . . . . . .\n. . g g . . . . . .",
                        withClass(SUMMONER, 3, "Daemons", "Summon Daemon of Sloth"),
                        SampleMonsters.BRUTE.at(3))
                .play("end-turn move d1+e1+f1+g1+h1 yes b1 c1")
                .expectMap("A . d g g . . . . .\n. . . g g . . . . .");
    }

    @Test
    void pridesOpportunityCanStopAnAttackThatNamesNoTarget() {
        Combatant blaster =
                DUMMY.with(CombatPower.of("Blast", ActionKind.ATTACK, HealthEffects.damage(Who.ENEMIES.within(1), 3)));
        scene("A g . h", withClass(SUMMONER, 3, "Daemons", "Summon Daemon of Pride"), blaster)
                .withHp("g", 2)
                .play("end-turn blast yes c1 yes -")
                .expectHp("A", 10);
    }

    @Test
    void crivensCanReplaceABasicAttackOnAGivenEnemy() {
        with(
                        "A . . . . . . . . . g\n. . . . . . . . . . .",
                        1,
                        "Fey Creatures",
                        "Summon Feegles",
                        "Bread and Butter",
                        "Bread and Butter: Crivens!")
                .play("summon-feegles b1 c1 d1 e1 f1 g1 h1 i1 j1 c2 #3 damage")
                .command(CombatCommands.perform("A", "g", ActionEffects.attackOn(Who.YOU, When.BASIC, Who.TARGET)))
                .play("#4")
                .expectHp("g", 20 - 3 - 2);
    }

    @Test
    void aSummonsWithWrestlerHoldsTheGrabItself() {
        with("A . . . g . .", 1, "Wrestler", "Wrestler for Elementals or Fey")
                .play("summon-fire-elemental d1 #3 damage end-turn move g1 yes yes")
                .expect("g", GRABBED)
                .withHp("f", 0)
                .expectNo("g", GRABBED);
    }

    @Test
    void theScoutDoesNotSeeThroughABlastersWall() {
        scene(
                        "A . g . . . . h\n. . . . . . . .\n. . . . . . . .\n. . . . . . . .",
                        hero(CombatClasses.SUMMONER, CombatRoles.BLASTER, 2, "Scout", "That wasn't there before"),
                        DUMMY)
                .play("that-wasnt-there-before f1 f2 f3 f4 e4 d4 c4 b4")
                .given("h", Statuses.HIDDEN)
                .play("scout g #4 d1")
                .expect("h", Statuses.HIDDEN);
    }

    @Test
    void whomTheScoutSeesItsSummonerSees() {
        String map = "A . . g .\n# # . . .\n. # . . .\n. # h . .";
        scene(map, hero(SUMMONER, STRIKER, 1, "Scout", "Draw a Bead"), DUMMY)
                .play("scout g #4 c2 draw-a-bead")
                .expectOffered("dummy", "dummy-2");
        Scene lurking = with(map, 1, "Scout").play("end-turn" + NEXT_TURN);
        lurking.play(NEXT_TURN).expectOffered("hide");
        lurking.play("scout g #4 c2" + NEXT_TURN).expectNotOffered("hide");
    }

    @Test
    void noEnemyIsSummonedOntoTheShadow() {
        Combatant summoner = withClass(SUMMONER, 1, "Shadow");
        scene("A . . g .", summoner, SampleMonsters.PACKMASTER.at(1))
                .play("shadow g #4 c1 end-turn")
                .expectOffered("b1", "e1")
                .expectNotOffered("c1");
        scene("A . . g .", summoner, DUMMY)
                .play("shadow g #4 c1")
                .command(CombatCommands.perform(
                        "g",
                        "g",
                        SummonEffects.appear(
                                DUMMY,
                                Who.YOU,
                                SummonEffects.FirstTurn.ON_THIS_COUNT_NEXT_ROUND,
                                CombatEffect.NOTHING)))
                .expectMap("A . * g d");
    }

    @Test
    void anAttackIsLostIfPridesOpportunityPutsItOutOfReach() {
        Combatant shover = HERO.with(CombatFeature.named("Shove")
                .on(Cues.OPPORTUNITY_TAKEN.by(Who.YOU), TravelEffects.slide(Who.TARGET, 2)));
        Scene slid = scene(
                        "A B g . .\n. . . . .",
                        withClass(SUMMONER, 3, "Daemons", "Summon Daemon of Pride"),
                        shover,
                        DUMMY)
                .play("end-turn end-turn melee-basic-attack B yes c2 yes");
        slid.play("e1 e2").expectHp("B", 10).expectTurn("g");
        slid.play("stay #4,4").expectHp("B", 8);
    }

    @Test
    void noEnemyReturnsToTheMapOnTheShadow() {
        CombatFeature away = CombatFeature.named("Away").withExpiry(SummonEffects.bringBack(Who.YOU));
        scene("A . . g h .", withClass(SUMMONER, 1, "Shadow"), DUMMY, DUMMY)
                .command(CombatCommands.give("g", away, Lasting.thisTurn()))
                .command(CombatCommands.perform("g", "g", SummonEffects.banish(Who.YOU)))
                .play("shadow h #4 d1 end-turn")
                .expectMap("A . g * h .");
    }

    @Test
    void noEnemyIsDraggedOntoTheShadow() {
        Scene dragged = scene("A . g B . . .\n. . . . . . .", withClass(SUMMONER, 1, "Shadow"), HERO, DUMMY)
                .play("shadow g #4 d2 end-turn shift d2")
                .command(CombatCommands.perform(
                        "B", "g", FeatureEffects.give(Who.TARGET, Statuses.GRABBED, Lasting.escapeEnds())))
                .play("drag #6,1 e2");
        assertThat(dragged.expect("g", Statuses.GRABBED).fight().drawMap()).startsWith("A . . g");
    }

    @Test
    void aPanickedSummonerMayRallyForAHurtSummons() {
        Scene hurt = fey("A . . . g .", "Nymph")
                .play("summon-nymph b1 #4 end-turn g")
                .withHp("n", 1)
                .givenBy("g", "A", Statuses.PANICKED);
        Scene rallied = hurt.play("end-turn rally heal-a-summons #6");
        rallied.expectHp("n", Math.min(1 + 5, hurt.fight().creature("n").maxHitPoints()));
    }

    @Test
    void aRevivedWaterElementalHasItsMistAgain() {
        Combatant warlord = withClass(CombatClasses.WARLORD, 3, "Never Surrender");
        scene("A B . . g", withClass(SUMMONER, 1, "Summon Water Elemental"), warlord, DUMMY)
                .play("summon-water-elemental d1 #3 damage end-turn")
                .withHp("w", 0)
                .play("never-surrender end-turn melee-basic-attack w #6,4")
                .expectHp("w", 3);
    }

    @Test
    void theStranglersBurstGrabsBeyondItsReach() {
        Scene held = scene("A . . . g h", hero(SUMMONER, BLASTER, 7, "Summon The Strangler"), DUMMY)
                .play("summon-the-strangler c1 the-stranglers-arrival-3x3 e1 #4 #4")
                .expect("h", RESTRAINED)
                .play("end-turn - end-turn");
        held.play("escape #4").expectNo("h", RESTRAINED);
        held.play("end-turn constrict-3x3 e1 #4 #4").expectHp("h", 10);
    }

    @Test
    void damageThatADomeTakesCostsTheAngelNothing() {
        Combatant mage = withClass(CombatClasses.MAGICIAN, 7, "Star", "The Dome of Many Colors");
        scene("A . B . . g\n. . . . . .", withClass(SUMMONER, 3, "Summon Angel of Protection"), mage, DUMMY)
                .play("end-turn end-turn ranged-basic-attack B #4 yes b2")
                .play("end-turn end-turn the-dome-of-many-colors g #4 end-turn ranged-basic-attack B #6")
                .expectHp("B", 10)
                .expectHp("a", 5);
    }

    @Test
    void theTrooperStabsOneWhoIsDraggedAroundIt() {
        scene("A . . . .\n. B g . .\n. . . . .", withClass(CombatClasses.SUMMONER, 1, "Trooper"), Scene.HERO, DUMMY)
                .play("trooper g #4 c3 end-turn")
                .givenBy("B", "g", GRABBED)
                .play("drag #6,1 a3")
                .expectHp("g", 20 - 2 - 3);
    }

    @Test
    void oneCarrierCallsForOneSaveThoughThereAreTwoContagions() {
        Combatant summoner = withClass(CombatClasses.SUMMONER, 7, "Summon Contagion");
        scene("A B . . . . .\n. . . . . g h\n. . . . . . .", summoner, summoner, DUMMY)
                .play("summon-contagion e2 g #4 #1 end-turn summon-contagion a3 end-turn end-turn #5")
                .expectTurn("h")
                .expectNo("h", WEAKENED);
    }
}
