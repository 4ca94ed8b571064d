package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.Crew.ANN;
import static org.tabletoprules.pbta.Crew.BO;
import static org.tabletoprules.pbta.Crew.GUARD;
import static org.tabletoprules.pbta.Crew.JOB;
import static org.tabletoprules.pbta.Crew.aimedAt;
import static org.tabletoprules.pbta.Crew.asked;
import static org.tabletoprules.pbta.Crew.byAnn;
import static org.tabletoprules.pbta.Crew.having;
import static org.tabletoprules.pbta.Crew.told;
import static org.tabletoprules.pbta.MoveAmounts.theAmount;
import static org.tabletoprules.pbta.MoveConditions.atLeast;
import static org.tabletoprules.pbta.MoveConditions.tagged;
import static org.tabletoprules.pbta.MoveEffects.adjustHarm;
import static org.tabletoprules.pbta.MoveEffects.cancelHarm;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.harmOn;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveEffects.healOn;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveEffects.option;
import static org.tabletoprules.pbta.MoveEffects.redirectHarm;
import static org.tabletoprules.pbta.MoveEffects.scaleHarm;
import static org.tabletoprules.pbta.MoveEffects.strike;
import static org.tabletoprules.pbta.MoveMoment.ANOTHER_FACES_HARM;
import static org.tabletoprules.pbta.MoveMoment.END_OF_FIGHT;
import static org.tabletoprules.pbta.MoveMoment.YOU_DEALT_HARM;
import static org.tabletoprules.pbta.MoveMoment.YOU_DEAL_HARM;
import static org.tabletoprules.pbta.MoveMoment.YOU_FACE_HARM;
import static org.tabletoprules.pbta.MoveMoment.YOU_WERE_HARMED;
import static org.tabletoprules.pbta.MoveMoment.YOU_WERE_HEALED;
import static org.tabletoprules.pbta.MoveRole.FOE;
import static org.tabletoprules.pbta.MoveRole.PLAYERS;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRole.TARGET;
import static org.tabletoprules.pbta.MoveRules.armour;
import static org.tabletoprules.pbta.MoveRules.extraArmour;
import static org.tabletoprules.pbta.MoveRules.forbid;
import static org.tabletoprules.pbta.MoveRules.harmDealt;
import static org.tabletoprules.pbta.MoveRules.harmDealtTimes;
import static org.tabletoprules.pbta.MoveRules.harmSuffered;
import static org.tabletoprules.pbta.MoveRules.harmSufferedTimes;
import static org.tabletoprules.pbta.MoveRules.healingReceived;
import static org.tabletoprules.pbta.MoveRules.offer;
import static org.tabletoprules.pbta.MoveRules.on;
import static org.tabletoprules.pbta.SheetEffects.boostWeapon;
import static org.tabletoprules.pbta.SheetEffects.pickWeapon;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;

/** The way of harm from its dealer, through armour, to a track. */
class HarmFlowTest {
    private static final GameCommand CLUB_ANN = TableEdits.apply("Guard", aimedAt("Ann", strike(SELF, TARGET)));

    private static int marked(PbtaTable table, MoveEffect harm) {
        return table.play(byAnn(harm)).table().sheet("Ann").marks("Harm");
    }

    @Test
    void theBestArmourCountsAndExtraArmourStopsAtItsCap() {
        PbtaSheet clad = ANN.withGear("Vest (1-armour)").withGear("Staff (1-harm 4-armour)");
        assertThat(told(having(clad), byAnn(harm(SELF, 5))))
                .containsExactly("Ann suffers 4 harm (5 dealt, 1-armour)", "Ann: Harm 4 (+4)");
        assertThat(marked(having(clad, armour(2)), harm(SELF, 5))).isEqualTo(3);
        assertThat(marked(having(clad, extraArmour(2)), harm(SELF, 5))).isEqualTo(2);
        assertThat(marked(having(clad, extraArmour(2, 2)), harm(SELF, 5))).isEqualTo(3);
        assertThat(marked(having(clad, armour(3), extraArmour(1, 2)), harm(SELF, 5)))
                .isEqualTo(2);
        assertThat(told(having(clad), byAnn(harmOn(SELF, "Mind", 2))))
                .containsExactly("Ann suffers 2 harm", "Ann: Mind 2 (+2)");
    }

    @Test
    void onlyMagicArmourStopsHarmThatIgnoresArmourAndNotIfThatIsMagicToo() {
        PbtaTable warded = having(ANN.withGear("Plate (3-armour)"), armour(1, "magic"), armour(2), extraArmour(1));
        assertThat(marked(warded, harm(SELF, 5, "ignore-armour"))).isEqualTo(4);
        assertThat(marked(warded, harm(SELF, 5, "ignore-armour", "magic"))).isEqualTo(5);
    }

    @Test
    void harmIsAddedToBeforeItIsScaledAndRoundsDown() {
        assertThat(told(having(ANN, harmSufferedTimes(3), harmSuffered(-1)), byAnn(harm(SELF, 3))))
                .startsWith("Ann suffers 6 harm (3 dealt)");
        assertThat(marked(
                        having(ANN, on(YOU_FACE_HARM, scaleHarm(3, 2), adjustHarm(2), scaleHarm(1, 2))), harm(SELF, 7)))
                .isEqualTo(9 * 3 / 4);
        assertThat(told(having(GUARD, harmDealtTimes(2), harmDealt(1)), CLUB_ANN))
                .startsWith("Ann suffers 6 harm from Guard");
        assertThat(told(having(GUARD, on(YOU_DEAL_HARM, adjustHarm(1))), CLUB_ANN))
                .startsWith("Ann suffers 3 harm from Guard");
        assertThat(told(having(ANN, on(YOU_FACE_HARM, cancelHarm())), CLUB_ANN)).isEmpty();
    }

    @Test
    void countedRulesAreSpentByTheHarmThatTheyChange() {
        PbtaTable table = having(
                        ANN,
                        armour(1).once(),
                        harmSuffered(1).once(),
                        extraArmour(1).once())
                .with(GUARD.withRule(harmDealt(2).once()));
        assertThat(table.play(CLUB_ANN).table())
                .isEqualTo(JOB.with(ANN.withTrack(PbtaTrack.ofCounter("Harm").plus(2 + 2 - 2 + 1))));
    }

    @Test
    void harmHasAFoeOnlyIfAnotherCharacterDealsIt() {
        PbtaTable table = having(ANN, on(YOU_DEALT_HARM, mark(TARGET, "Fear", theAmount())), harmDealt(1))
                .with(BO.withRule(on(YOU_WERE_HARMED, mark(TARGET, "Guilt", 1))));
        assertThat(told(table, byAnn(harm(PLAYERS, 1))))
                .containsExactly(
                        "Ann suffers 1 harm",
                        "Ann: Harm 1 (+1)",
                        "Bo suffers 2 harm from Ann",
                        "Bo: Harm 2 (+2)",
                        "Ann: Guilt 1 (+1)",
                        "Bo: Fear 2 (+2)");
        assertThat(told(table, TableEdits.apply(aimedAt("Bo", harm(TARGET, 1)))))
                .containsExactly("Bo suffers 1 harm", "Bo: Harm 1 (+1)");
    }

    @Test
    void aWeaponsHarmIsSplitPointByPointAmongItsVictims() {
        GameCommand sweep = TableEdits.apply("Guard", strike(SELF, PLAYERS));
        assertThat(asked(JOB.after(sweep))).containsExactly("GM, Who takes each point of harm (Guard), 2-2: ann bo");
        assertThat(told(JOB, sweep, "Bo", "Bo")).containsExactly("Bo suffers 2 harm from Guard", "Bo: Harm 2 (+2)");
        assertThat(told(JOB, sweep)).contains("Ann suffers 1 harm from Guard", "Bo suffers 1 harm from Guard");
        assertThat(told(having(GUARD, harmDealtTimes(0)), sweep))
                .containsExactly("Ann suffers 0 harm from Guard", "Bo suffers 0 harm from Guard");
    }

    @Test
    void anAttackerWithNoWeaponInHandPicksOneAndTheWorstComesFirst() {
        PbtaTable table =
                JOB.with(GUARD.withGear("Gun (3-harm)").withGear("Keys")).with(ANN.withGear("Pin (1-harm)"));
        GameCommand exchange = byAnn(aimedAt("Guard", pickWeapon(strike(TARGET, SELF))));
        assertThat(asked(table.after(exchange))).containsExactly("GM, Weapon (Guard), 1-1: gun club");
        assertThat(told(table, exchange)).startsWith("Ann suffers 3 harm from Guard");
        assertThat(told(table, byAnn(strike(SELF, TARGET), strike(FOE, SELF), pickWeapon(strike(SELF, TARGET)))))
                .isEmpty();
    }

    @Test
    void aBoostHoldsForItsOwnWeaponUntilItsMoment() {
        PbtaTable table = having(ANN, harmSuffered(10).when(tagged("fire")))
                .with(GUARD.withGear("Pin (1-harm)"))
                .after(TableEdits.apply("Guard", pickWeapon("club", boostWeapon(END_OF_FIGHT, 1, "fire"))));
        assertThat(told(table, CLUB_ANN)).startsWith("Ann suffers 13 harm from Guard (3 dealt)");
        assertThat(told(table, CLUB_ANN, "Pin")).startsWith("Ann suffers 1 harm from Guard");
        assertThat(told(table.after(TableEdits.END_FIGHT), CLUB_ANN)).startsWith("Ann suffers 2 harm from Guard");
    }

    @Test
    void theDealerAndThenTheTableMayStepIn() {
        PbtaTable table = having(
                        GUARD,
                        offer(option("Heave", adjustHarm(2)).at(YOU_DEAL_HARM).when(atLeast(theAmount(), 2))))
                .with(ANN.withRule(armour(1)))
                .with(BO.withRule(armour(2))
                        .withRule(offer(option("Shield", redirectHarm(SELF)).at(ANOTHER_FACES_HARM))));
        Playthrough<PbtaTable> swing = Playthrough.of(table).apply(CLUB_ANN);
        assertThat(asked(swing.game())).containsExactly("GM, Guard deals 2 harm to Ann (Guard), 1-1: accept heave");
        assertThat(asked(swing.chooseFor("GM", "heave").game()))
                .containsExactly("Bo, Ann faces 3 harm, 1-1: accept shield", "Ann, Ann faces 3 harm, 1-1: accept");
        assertThat(told(table, CLUB_ANN, "Heave", "Shield"))
                .contains("Bo suffers 2 harm from Guard (4 dealt, 2-armour)");
    }

    @Test
    void aChangeOfHarmLeavesTheHarmOfOtherMovesAlone() {
        PbtaTable facing = having(ANN, offer(option("Duck").at(YOU_FACE_HARM))).after(CLUB_ANN);
        assertThat(facing.after(TableEdits.apply("Bo", cancelHarm()))).isEqualTo(facing);
    }

    @Test
    void healingGoesNoFurtherThanTheHarmAndCanBeHelpedOrBarred() {
        PbtaSheet hurt = ANN.withTrack(PbtaTrack.of("Harm", 7).plus(4))
                .withRule(on(YOU_WERE_HEALED, mark(SELF, "Relief", theAmount())));
        assertThat(told(having(hurt), byAnn(heal(SELF, 9))))
                .containsExactly("Ann: Harm 0/7 (-4)", "Ann: Relief 4 (+4)");
        assertThat(marked(having(hurt, healingReceived(1)), heal(SELF, 2))).isEqualTo(1);
        assertThat(marked(having(hurt, healingReceived(1)), heal(SELF, 0))).isEqualTo(4);
        assertThat(marked(having(hurt, forbid("healing Harm")), heal(SELF, 2))).isEqualTo(4);
        assertThat(marked(having(hurt), healOn(SELF, "Mind", 2))).isEqualTo(4);
    }
}
