package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.*;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;

/** How long things last when turns are delayed, shared or added, and when one attack interrupts another. */
class DurationsTest {
    private static final CombatPower COUNTER =
            CombatPower.missTrigger(ActionEffects.attackOn(YOU, When.tagIs("melee-basic-attack"), TARGET));
    private static final Combatant PHASE_3 = Titans.companions().toList().get(6);

    private static Scene doing(Scene scene, String who, String target, CombatEffect effect) {
        return scene.command(CombatCommands.perform(who, target, effect));
    }

    private static Scene striker(String power) {
        return scene(
                "A g",
                withRole(STRIKER, 2, power).withStanding(Standing.of("Hero").withActionPoints(1)),
                DUMMY.with(COUNTER));
    }

    @Test
    void aStrikeBackDoesNotGetTheWindUpOfTheAttackThatMissed() {
        striker("Wind up strike")
                .play("wind-up-strike melee-basic-attack g #1 yes #4 yes melee-basic-attack #4")
                .expectHp("g", 17);
    }

    @Test
    void aStrikeBackKeepsTheBoostsThatLightningStrikesLacks() {
        striker("Lightning strikes")
                .play("lightning-strikes melee-basic-attack g #1 yes #4 yes melee-basic-attack #4")
                .expectHp("g", 17);
    }

    @Test
    void aDelayEndsHelpForAnAllyButNotHarmToAnEnemy() {
        Scene start = scene("A B . g", HERO, HERO, DUMMY);
        doing(
                        start,
                        "A",
                        "g",
                        give(ALLIES, Statuses.resist(2), Lasting.endOfYourNextTurn())
                                .then(give(TARGET, Statuses.MARKED, Lasting.endOfYourNextTurn())))
                .play("end-turn end-turn end-turn")
                .expect("B", Statuses.resist(2))
                .play("delay")
                .expectNo("B", Statuses.resist(2))
                .expect("g", Statuses.MARKED);
    }

    @Test
    void aDelayEndsASpiritWhole() {
        Scene next =
                scene("A . . g", withClass(SUMMONER, 1, "Punisher"), DUMMY).play("punisher g #4 c1 end-turn end-turn");
        assertThat(next.fight().zones()).hasSize(1);
        assertThat(next.play("delay").fight().zones()).isEmpty();
    }

    @Test
    void lustThatLandsDuringADelayMovesItsVictimInTheDelayedTurn() {
        scene("A . . . . g", withClass(MAGICIAN, 1, "Star", "The Cant of Inexplicable Lust"), DUMMY)
                .play("end-turn delay the-cant-of-inexplicable-lust g #4 end-turn yes")
                .expectMap("A g . . . .");
    }

    @Test
    void oneWhoIsDominatedWhileDelayingIsGivenACommand() {
        scene(encounter("A g", HERO, SampleMonsters.DRAINER.at(2)).withHouseRule(CombatVariants.DOMINATED_BY_COMMAND))
                .play("delay co-opt A #4 #1 end-turn yes pass")
                .expectOffered("halt");
    }

    @Test
    void whatActedBeforeADelayDoesNotActAgain() {
        CombatFeature sore = CombatFeature.named("Sore").on(Cues.TURN_STARTS.by(YOU), HealthEffects.damage(YOU, 1));
        scene("A g", HERO, DUMMY)
                .givenBy("A", "g", sore)
                .play("end-turn delay end-turn yes")
                .expectTurn("g")
                .expectHp("g", 19);
    }

    @Test
    void aDelayedTurnIsTheNextForACompanionAndForAGiver() {
        Scene waiting = scene("A . . g", withClass(BUDDIES, 1), DUMMY).play("b1 delay");
        waiting = doing(waiting, "g", "buddy", give(TARGET, Statuses.SLOWED, Lasting.endOfItsNextTurn()));
        doing(waiting, "A", "g", give(TARGET, Statuses.WEAKENED, Lasting.endOfYourNextTurn()))
                .play("end-turn yes")
                .expect("buddy", Statuses.SLOWED)
                .expect("g", Statuses.WEAKENED)
                .play("end-turn")
                .expectNo("buddy", Statuses.SLOWED)
                .expectNo("g", Statuses.WEAKENED);
    }

    @Test
    void aSecondFrightDuringADelayBringsNoSecondPanicRoll() {
        scene("A . . g", HERO, DUMMY)
                .givenBy("g", "A", Statuses.PANICKED)
                .play("end-turn end-turn #5 delay")
                .givenBy("g", "A", Statuses.FRENZIED)
                .play("end-turn yes")
                .expectTurn("A")
                .expectOffered("charge");
    }

    @Test
    void aDelayDoesNotCalmAPanickedBuddy() {
        scene("A . . g h", withClass(BUDDIES, 1), DUMMY)
                .play("b1")
                .givenBy("g", "buddy", Statuses.PANICKED)
                .play("move-buddy move c1 end-turn end-turn end-turn #5 delay end-turn yes")
                .expectTurn("A")
                .expectNotOffered("boosted-buddy");
    }

    @Test
    void aBuddyFrightenedDuringADelayPanicsInTheDelayedTurn() {
        scene("A . . g h", withClass(BUDDIES, 1), DUMMY)
                .play("b1 delay")
                .givenBy("g", "buddy", Statuses.PANICKED)
                .play("end-turn yes #5")
                .expectNotOffered("boosted-buddy");
    }

    @Test
    void aZoneMadeDuringADelayActsInTheDelayedTurnAndEndsWithIt() {
        Scene delayed = scene("A . . g", HERO, DUMMY).play("delay");
        delayed = doing(delayed, "g", "A", MissTriggers.AREA_ATTACK.effect())
                .play("end-turn yes")
                .expectHp("A", 9);
        assertThat(delayed.play("end-turn").fight().zones()).isEmpty();
    }

    @Test
    void aHealingBombThrownDuringADelayActsInTheDelayedTurn() {
        Scene resumed = scene("A . . B . . g", HERO, withClass(BOMBARDIER, 3, "Healing Bomb", "Slow Burn"), DUMMY)
                .play("delay grenade-healing-bomb A square-3 a1 end-turn yes");
        assertThat(resumed.fight().creature("A").bufferPoints()).isEqualTo(2);
    }

    @Test
    void swarmbotsWaitForAMakerWhoDelays() {
        scene(bigField(PHASE_3))
                .play("#1 end-turn end-turn delay")
                .expectTurn("A")
                .play("end-turn yes")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("swarmbot-2")
                .play("end-turn")
                .expectTurn("swarmbot");
    }

    @Test
    void theSpiritOfDiscoIsNotAmongThoseWhoMayActNext() {
        scene(encounter("A . . g . h . i", HERO, DUMMY, DUMMY, BackerMonsters.SPIRIT_OF_DISCO)
                        .withHouseRule(CombatVariants.TEAM_INITIATIVE))
                .play("end-turn A the-disco-point g #6")
                .expectOffered("dummy")
                .expectNotOffered("spirit-of-disco");
    }

    @Test
    void aDelayedTurnOfCombinotronKeepsItsWeapon() {
        Scene start = scene(bigField(PHASE_3)).play("#6");
        start.play("delay end-turn yes").expectTurn("g").expectOffered("sword-arm", "shield-arm");
    }

    @Test
    void aDelayCallsNoMoreSwarmbots() {
        Scene delayed = scene(bigField(PHASE_3)).play("#3 end-turn end-turn");
        int creatures = delayed.fight().creatures().size();
        delayed = delayed.play("delay end-turn yes").expectTurn("g");
        assertThat(delayed.fight().creatures()).hasSize(creatures);
    }

    private static CombatEncounter bigField(Combatant monster) {
        return CombatEncounter.on("g . . . . A .\n" + ". . . . . . .\n".repeat(6))
                .withHero('A', HERO)
                .withMonster('g', monster);
    }

    @Test
    void aFallenTeamMatesTurnEndsWithTheTeams() {
        Combatant slowing = DUMMY.with(CombatFeature.named("Chill")
                .on(Cues.TURN_STARTS.by(ENEMIES), give(ACTOR, Statuses.SLOWED, Lasting.thisTurn())));
        scene(encounter("A B . g", HERO, HERO, slowing).withHouseRule(CombatVariants.TEAM_INITIATIVE))
                .command(CombatCommands.hurt("B", 20))
                .play("end-turn end-turn")
                .expectTurn("A")
                .expect("A", Statuses.SLOWED)
                .play("end-turn")
                .expectNo("A", Statuses.SLOWED);
    }

    @Test
    void anAuraActsOnceInARoundWithAnExtraTurn() {
        Scene start = scene("A g", HERO, DUMMY.with(MonsterTraits.DAMAGING_AURA.feature()))
                .expectHp("A", 8);
        doing(start, "A", "g", ActionEffects.extraTurn(YOU))
                .expectHp("A", 8)
                .play("end-turn end-turn end-turn")
                .expectHp("A", 6);
    }

    @Test
    void aMissTriggersZoneLastsThroughTheNextTurnOfACompanion() {
        Scene next = scene("A . g", withClass(BUDDIES, 1), DUMMY.with(MissTriggers.AREA_ATTACK))
                .play("b1 boosted-buddy g #2 yes end-turn end-turn");
        assertThat(next.fight().zones()).hasSize(1);
        assertThat(next.play("end-turn").fight().zones()).isEmpty();
    }

    @Test
    void aPieceOfCombinotronCannotFlee() {
        String open = ". ".repeat(34);
        Scene split = scene(CombatEncounter.on("g " + open + "A\n" + (open + ". .\n").repeat(13))
                        .withHero('A', HERO)
                        .withMonster('g', Titans.COMBINOTRON))
                .play("#1")
                .command(CombatCommands.hurt("g", 32))
                .play("a1 #6 e1 #1 a5 #1 e5 #1 a9 #1" + " #1".repeat(6) + " end-turn");
        while (!split.fight().active().orElseThrow().name().equals("Sword Arm")) {
            split = split.play("end-turn");
        }
        split.expectNotOffered("flee");
    }
}
