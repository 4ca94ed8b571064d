package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BlastEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CompanionEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.PowerChanges.withholding;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.testing.Scene;

/** The powers, targets and squares that the default policy chooses. */
class TacticsTest {
    private static final CombatPower HEX = CombatPower.attack("Hex", Targeting.meleeOrRanged(5), 2);
    private static final Combatant BRAWLER = HERO.with(CombatPower.attack("Smash", Targeting.melee(), 4))
            .with(CombatFeature.named("Unarmed").changing(withholding("ranged-basic-attack")));
    private static final Combatant SNIPER = HERO.with(CombatPower.attack("Snipe", Targeting.ranged(4), 4));

    private static void chooses(Scene scene, String option) {
        assertThat(advice(scene)).as("%s", scene).isEqualTo(option);
    }

    private static Scene rooted(String map, CombatPower power) {
        return plain(map, HERO.with(power)).given("A", Statuses.IMMOBILIZED);
    }

    @Test
    void itAttacksWithThePowerThatGainsMost() {
        CombatPower burst = HEX.withTargeting(Targeting.burstAroundYou(1));
        chooses(rooted("A g", HEX.withEffect(worthOnly(1))), "hex");
        chooses(rooted("A g", HEX.withAfter(worthOnly(-1))), "melee-basic-attack");
        chooses(rooted("A g", HEX.withAfter(worthOnly(0.3)).encounter()), "hex");
        chooses(rooted("A g", HEX.withTargeting(Targeting.ranged(5)).withDamage(3)), "melee-basic-attack");
        chooses(rooted("h A g", burst), "hex");
        chooses(rooted("B A g", burst), "melee-basic-attack");
    }

    @Test
    void itAimsAtTheFlankedTheUncoveredAndTheMost() {
        chooses(rooted("g A h B", HEX).play("hex"), "dummy-2");
        chooses(rooted("g = . A . . h", HEX).play("hex"), "dummy-2");
        chooses(
                rooted(
                                "B A g/. h .",
                                HEX.withTargeting(
                                        Targeting.meleeOrRanged(5).among(OTHERS).upTo(3)))
                        .play("hex"),
                "dummy+dummy-2");
        chooses(
                rooted("A . . g . h .", HEX.withTargeting(Targeting.burstWithin(5, 1)))
                        .play("hex"),
                "e1");
    }

    @Test
    void itSpendsTokensAndPointsOnlyForMoreThanTheyCost() {
        Scene start = plain("A g", HERO.with(HEX.withEffect(worthOnly(1))));
        Scene saving = start.command(CombatCommands.count("A", "miss-tokens", 1));
        chooses(saving.play("hex g #2"), "1");
        chooses(saving.play("hex g #4"), "0");
        chooses(start.play("hex g #3"), "damage");
        chooses(plain("A g", HERO.with(HEX.withEffect(worthOnly(3)))).play("hex g #3"), "effect");
        chooses(start.play("ranged-basic-attack g"), "yes");
        CombatPower pray = CombatPower.reaction("Pray", Cues.TURN_ENDS.by(YOU), worthOnly(2));
        chooses(plain("A g", HERO.with(pray)).play("end-turn"), "yes");
        chooses(plain("A g", HERO.with(pray.withActionPoints(1))).play("end-turn"), "no");
    }

    @Test
    void oneWhoDecidesForAnEnemyWantsTheWorstForIt() {
        Scene start = plain("A g", HERO.with(HEX.withEffect(worthOnly(1))));
        chooses(doing(start, makeAttack(YOU)), "hex");
        Scene steered = doing(start, decidedBy(TARGET, makeAttack(YOU)));
        chooses(steered, "ranged-basic-attack");
        chooses(steered.play("hex g #3"), "effect");
    }

    @Test
    void aBrawlerClosesInAndFlanksAndShunsHazards() {
        chooses(plain("A . . . . g", BRAWLER).play("move"), "e1");
        chooses(plain("A . . . ./. . . g B", BRAWLER).play("move"), "c2");
        chooses(
                scene(staged("A . ^ g/. . . .", BRAWLER, DUMMY).withZone('^', Hazards.damaging("Fire", 2)))
                        .play("move"),
                "c2");
        chooses(
                scene(staged("A . . g/. . % .", BRAWLER, DUMMY).withZone('%', Statuses.resist(2)))
                        .play("move"),
                "c2");
    }

    @Test
    void aSniperComesJustIntoRangeAndShiftsOutOfReach() {
        chooses(plain("A . . . . . g", SNIPER).play("move"), "c1");
        chooses(plain(". A . . g", SNIPER).play("move"), "stay");
        chooses(plain(". A g", SNIPER), "shift");
    }

    @Test
    void withNoEnemyKnownItSearchesTheCornersInTurn() {
        Scene unseen =
                plain(". . . . ./. . A B ./. . . . ./. . . . g", HERO, DUMMY.with(trait(CombatStats.HIDDEN.on())));
        String round = " end-turn end-turn end-turn";
        chooses(unseen.play("move"), "e1");
        chooses(unseen.play(round + " move"), "a4");
        chooses(unseen.play(round.repeat(5) + " move"), "a1");
    }

    @Test
    void anEnemyIsPutAmongTheHealthyOutOfCoverAndIntoHarm() {
        chooses(doing(plain("A g . . . . B/. . . = . . ."), slide(TARGET, 5)), "g2");
        chooses(
                doing(
                        scene(staged("A g ^ .", HERO, DUMMY).withZone('^', Hazards.damaging("Fire", 2))),
                        slide(TARGET, 1)),
                "c1");
    }

    @Test
    void aTurnGoesFromMovingToPreparingToAttacking() {
        Combatant busy = HERO.with(
                CombatPower.of("Stride", ActionKind.MOVE, worthOnly(0.5)),
                CombatPower.of("Shout", ActionKind.FREE, worthOnly(0.5)),
                CombatPower.of("Pray", ActionKind.ROLE, worthOnly(0.5)),
                CombatPower.of("Strike", ActionKind.ATTACK, worthOnly(9)),
                CombatPower.of("Fidget", ActionKind.FREE, worthOnly(0.2)),
                CombatPower.of("Gamble", ActionKind.FREE, worthOnly(2.7)).withActionPoints(1));
        Scene start = plain("A g", busy);
        Scene scene = start;
        for (String next : List.of("stride", "shout", "pray", "strike", "end-turn")) {
            chooses(scene, next);
            scene = scene.play(next);
        }
        chooses(start.given("A", Statuses.DAZED).play("shout"), "strike");
        Scene underWay = plain("A . . . . g", BRAWLER).play("move b1");
        chooses(underWay.play("charge g #2"), "end-turn");
        chooses(doing(underWay, gainActions(YOU, ActionKind.ATTACK, -1)), "move-on");
    }

    @Test
    void aCureDoesNotOfferAStatusThatIsSecret() {
        Scene afflicted = plain("A g")
                .given("A", Statuses.SLOWED)
                .given("A", Statuses.WEAKENED)
                .givenBy("g", "A", CombatFeature.named("Curse").tagged("secret").with(CombatStats.DISADVANTAGE.on()));

        assertThat(doing(afflicted, cure(YOU)).options()).containsExactlyInAnyOrder("slowed", "weakened");
    }

    @Test
    void itAnswersOnlyTheChoiceThatIsOpen() {
        Scene start = plain("A . g");
        expectRefusal(
                () -> CombatPolicy.standard().choose(start.play("move").fight(), asked(start)),
                "turn:hero is not open");
    }
}
