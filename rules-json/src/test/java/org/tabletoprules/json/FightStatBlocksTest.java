package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.BranchEffects.randomOne;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.TARGET;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.testing.SecretLaw;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.JoinedEdges;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Trap;
import org.tabletoprules.strike.combat.Who;

/** What players know of a monster's stat block, of traps and of a scenario. */
class FightStatBlocksTest {
    private static final Seat ASH = Seat.of("Ash");
    private static final Combatant OGRE = Combatant.of("Ogre", CombatRank.STANDARD, 60);
    private static final CombatPower CLUB = CombatPower.attack("Club", Targeting.melee(), 3);
    private static final CombatFeature HIDE = CombatFeature.named("Thick Skin").with(CombatStats.RESIST.on());

    private static CombatEncounter against(String map, Combatant monster) {
        return CombatEncounter.on(map)
                .withHero('A', Combatant.hero("Ash"))
                .withMonster('g', monster)
                .withInitiative("Ag");
    }

    private static Playthrough<Fight> fight(Combatant monster) {
        return Playthrough.of(against("A g", monster).start());
    }

    private static Creature seen(Playthrough<Fight> play) {
        return play.game().viewFor(ASH).creature("g");
    }

    private static String json(Object value) {
        return RulesDocument.of(value).toCompactJson();
    }

    private static SecretLaw<Fight> law(CombatEncounter one, CombatEncounter other, String reveal) {
        return SecretLaw.between(one.start(), other.start(), ASH)
                .shownAs(FightStatBlocksTest::json)
                .until(step ->
                        step.events().stream().anyMatch(event -> event.text().matches(reveal)))
                .asking(fight -> List.of(
                        fight.outlookOf("Ash")
                                .attack("ranged-basic-attack", "g")
                                .takesOut(),
                        fight.outlookOf("Ash").reachable(),
                        json(fight.viewFor(ASH).creature("g")),
                        fight.viewFor(ASH).toSvg()))
                .stoppingAfter(30);
    }

    @Test
    void playersCannotTellHitPointsLevelOrWhatIsUnused() {
        Combatant other = OGRE.withHitPoints(90)
                .withLevel(7)
                .withSupply("rocks", 3)
                .with(CLUB.requiring(Who.YOU.isBloodied()))
                .with(CombatFeature.named("Last Gasp").on(Cues.TAKEN_OUT.on(Who.YOU), damage(ENEMIES, 2)));
        assertThat(law(against("A . g\n. . .", OGRE), against("A . g\n. . .", other), ".*learns that.*")
                        .holdsFor(4))
                .isGreaterThan(40);
    }

    @Test
    void playersCannotTellOfHiddenTrapsLaterGroupsOrMissTriggers() {
        CombatEncounter plain = against("A . g # .\n. . . # .", OGRE);
        CombatEncounter rigged = against("A . g # ^\n. . . # 2", OGRE)
                .withTrap('^', Trap.hiddenPit(4))
                .withGroup(2, '2', OGRE)
                .withMissTrigger("Alarm", damage(TARGET, 1));
        assertThat(law(plain, rigged, ".*(learns that|misses Ogre).*").holdsFor(4))
                .isGreaterThan(30);
    }

    @Test
    void playersSeeTheDamageDealtAndWhetherItIsBloodied() {
        Playthrough<Fight> hurt = fight(OGRE).apply(CombatCommands.hurt("g", 29));
        assertThat(seen(hurt)).hasToString("g Ogre: b1 29 damage").matches(ogre -> !ogre.hasKnownHitPoints());
        Playthrough<Fight> bloodied = hurt.apply(CombatCommands.hurt("g", 1));
        assertThat(seen(bloodied)).hasToString("g Ogre: b1 30 damage, Bloodied");
        assertThat(bloodied.events().stream().filter(event -> event.isSeenBy(ASH)))
                .allSatisfy(Documents::survives)
                .map(GameEvent::text)
                .containsExactly(
                        "Ogre takes 29 damage (Game Master): 29 damage in all",
                        "Ogre takes 1 damage (Game Master): 30 damage in all, Bloodied");
        assertThat(hurt.narration()).isEqualTo("Ogre takes 29 damage (Game Master), leaving 31 HP");
        assertThat(hurt.toString()).containsOnlyOnce("29 damage");
    }

    @Test
    void aGoonsWoundDoesNotTellItsThreshold() {
        assertThat(Stream.of(5, 9)
                        .map(most -> fight(Combatant.of("Imp", CombatRank.GOON, most))
                                .apply(CombatCommands.hurt("g", 2))
                                .apply(CombatCommands.perform("g", "g", heal(Who.YOU, 2)))
                                .apply(CombatCommands.hurt("g", 3)))
                        .map(play -> json(play.snapshotFor(ASH, 0))
                                + json(play.game().viewFor(ASH)))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void assessAnswersAsManyQuestionsAsItsDieShows() {
        Playthrough<Fight> start = fight(OGRE.with(CLUB).with(HIDE));
        assertThat(seen(start).sheet().text()).doesNotContain("Club", "Thick Skin", "60");
        Playthrough<Fight> two = start.choose("assess")
                .roll(2)
                .choose("ask")
                .choose("hit-points")
                .choose("ask")
                .choose("powers");
        assertThat(two.narration()).contains("learns that Ogre has 60 of 60 HP");
        assertThat(seen(two).sheet().text()).contains("Club", "60 HP").doesNotContain("Thick Skin");
        assertThat(two.game().choices().get(0).offers("ask")).isFalse();
        Documents.survives(two.game());
        Documents.survives(two.game().viewFor(ASH));
        assertThat(seen(start.choose("assess").roll(1).choose("ask").choose("traits"))
                        .sheet()
                        .features())
                .containsExactly(HIDE);
    }

    @Test
    void whatIsUsedIsSeen() {
        Playthrough<Fight> start = fight(OGRE.with(CLUB).with(HIDE));
        assertThat(start.game()
                        .outlookOf("Ash")
                        .attack("melee-basic-attack", "g")
                        .damage()
                        .atLeast(4)
                        .doubleValue())
                .isPositive();
        Playthrough<Fight> hit =
                start.choose("melee-basic-attack").choose("ogre").roll(4);
        assertThat(seen(hit).sheet().features()).containsExactly(HIDE);
        assertThat(hit.game()
                        .outlookOf("Ash")
                        .attack("melee-basic-attack", "g")
                        .damage()
                        .atLeast(4)
                        .doubleValue())
                .isZero();
        assertThat(seen(hit).sheet().powers()).isEmpty();
        assertThat(seen(hit.choose("end-turn").choose("club").choose("ash"))
                        .sheet()
                        .powers())
                .containsExactly(CLUB);
    }

    @Test
    void aHouseRuleOpensTheStatBlocks() {
        Combatant ogre = OGRE.with(CLUB).with(HIDE);
        Fight open = against("A g", ogre)
                .withHouseRule(CombatVariants.OPEN_STAT_BLOCKS)
                .start();
        assertThat(open.viewFor(ASH).creature("g").sheet()).isEqualTo(ogre);
    }

    @Test
    void thePolicyAssessesWithASpareRoleAction() {
        Fight fight = against("A . g", OGRE.withHitPoints(9)).start();
        assertThat(Playthrough.seeded(fight, 1).playedBy(fight.defaultPolicy()).narration())
                .containsOnlyOnce("Ash uses Assess")
                .contains("learns that Ogre has 9 of 9 HP");
    }

    @Test
    void aSceneWithEverythingIsSaved() {
        CombatEncounter scene = against("A & ^ % g 2", OGRE)
                .withHeights("12 3 2 0 0 0")
                .withAlly('&', "Dog", 4, CLUB, "Ash")
                .withAlly(CombatPower.of("Patch Up", ActionKind.ROLE, heal(Who.YOU, 3)))
                .withTrap('^', Trap.hiddenPit(4))
                .withTrap(
                        '%',
                        Trap.named("Gun")
                                .eachRound(randomOne(ENEMIES, damage(TARGET, 1)))
                                .disarmedBy("Tools", 2)
                                .withCriticalHits())
                .withGroup(2, '2', OGRE)
                .withMissTrigger("Alarm", damage(TARGET, 1))
                .withEnvironment(Environments.HIGH_GROUND)
                .withEnvironment(Environments.LOW_GRAVITY)
                .withJoinedEdges(JoinedEdges.SIDES)
                .withJumpArea('2', "Red");
        Playthrough<Fight> play = Playthrough.seeded(scene.start(), 1);
        List.of(scene, scene.map(), scene.start(), play.game()).forEach(Documents::survives);
        assertThat(json(play.snapshotFor(ASH, 0)))
                .contains("Metres high", "Gun")
                .doesNotContain("Pit", "Alarm");
    }
}
