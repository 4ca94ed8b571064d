package org.tabletoprules.l5k.hunters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.l5k.hunters.Party.ANN;
import static org.tabletoprules.l5k.hunters.Party.BRUTE;
import static org.tabletoprules.l5k.hunters.Party.COUNT;
import static org.tabletoprules.l5k.hunters.Party.JOE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.game.Estimate;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.testing.GameLaws;

class HuntFightPlayTest {
    private static final HuntFight BRAWL = HuntFight.of(
            JOE.withWillpower(2).armedWith(HuntGear.SHOTGUN, HuntGear.PUNCH),
            ANN.withWillpower(1).withArmour(HuntGear.KEVLAR_VEST),
            COUNT.withActionsPerTurn(2),
            BRUTE.armedWith(HuntGear.SWORD, HuntGear.KICK));
    private static final List<GameCommand> COMMANDS = List.of(
            new HuntCommands.Wound("Joe", 25),
            new HuntCommands.Wound("Count", 50),
            new HuntCommands.Heal("Joe", 30),
            new HuntCommands.Edit(ANN.armedWith(HuntGear.SMG)),
            new HuntCommands.RefillWillpower(),
            new HuntCommands.Leave("Brute"),
            new HuntCommands.Leave("Ann"),
            new HuntCommands.Join(BRUTE),
            new HuntCommands.Join(ANN.renamed("Brute")),
            new HuntCommands.CloseManeuvers());

    private static void assertCheckpointRebuilds(HuntFight fight) {
        if (fight.isCheckpoint()) {
            assertThat(HuntFight.ofCheckpoint(fight.characters(), fight.rules(), fight.round()))
                    .isEqualTo(fight);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fightsKeepTheLawsOfGames(boolean houseRuled) {
        HuntRules rules = HuntRules.standard()
                .withRoundLimit(5)
                .withLowestDeclaresFirst(houseRuled)
                .withSoak(houseRuled ? BodySoak.EVERYONE : BodySoak.VAMPIRES);
        GameLaws<HuntFight> laws =
                GameLaws.of(BRAWL.withRules(rules)).always(HuntFightPlayTest::assertCheckpointRebuilds);
        laws.holdFor(2);
        laws.commanding(fight -> COMMANDS).holdFor(8);
    }

    @Test
    void theSensiblePolicyCopesWithAnyEdit() {
        GameLaws.of(BRAWL)
                .playedBy(BRAWL.defaultPolicy())
                .commanding(fight -> COMMANDS)
                .holdFor(4);
    }

    @Test
    void theSensiblePolicyBeatsThePlainOne() {
        HuntFight fight = HuntFight.of(
                JOE.withWillpower(2),
                ANN.withWillpower(2),
                COUNT.withTrait(HuntTrait.AGILITY, 3).withActionsPerTurn(4));
        Policy<HuntFight> plain = HuntPolicies.plain();
        Estimate even = winRate(fight, plain);
        assertThat(winRate(fight, HuntPolicies.sensible().withSeat(Seat.GAME_MASTER, plain))
                        .low())
                .isGreaterThan(even.high());
        assertThat(winRate(fight, plain.withSeat(Seat.GAME_MASTER, HuntPolicies.sensible()))
                        .high())
                .isLessThan(even.low());
    }

    @Test
    void theSensiblePolicySpreadsActionsThatWouldBeWasted() {
        HuntFight fight = HuntFight.of(JOE, ANN.wounded(29), BRUTE.withActionsPerTurn(2));
        Playthrough<HuntFight> play =
                Playthrough.seeded(fight, 1).playedBy(HuntPolicies.sensible(), game -> game.round() > 1);
        assertThat(play.events(HuntEvents.AttackDeclared.class))
                .map(HuntEvents.AttackDeclared::action)
                .filteredOn(action -> action.attacker().equals("Brute"))
                .map(HuntAction::target)
                .containsExactly("Ann", "Joe");
    }

    @Test
    void aSimulationAgreesWithAFightWorkedOutOnPaper() {
        // One die each, and any hit is the end. Each hits TN 5 with chance 0.6.
        HuntFight fight = HuntFight.of(
                HuntCharacter.hunter("Hal", 1, 1, 1)
                        .armedWith(HuntGear.PISTOL)
                        .withSkill("Firearms", 1)
                        .withLadder(WoundLadder.ofPenalties(1).withWoundsPerBody(1)),
                HuntCharacter.vampire("Vic", 1, 1, 1)
                        .withLadder(WoundLadder.ofPenalties(0).withWoundsPerBody(1)));
        // Hal's penalty leaves no initiative dice, so Vic is always first.
        double expected = 0.4 * 0.6 / (1 - 0.4 * 0.4);
        assertThat(Simulation.of(fight, HuntPolicies.plain())
                        .run(1_200)
                        .rateOf(HuntFight.HUNTERS_WIN)
                        .value())
                .isCloseTo(expected, within(0.035));
    }

    private static Estimate winRate(HuntFight fight, Policy<HuntFight> policy) {
        return Simulation.of(fight, policy).run(250).rateOf(HuntFight.HUNTERS_WIN);
    }
}
