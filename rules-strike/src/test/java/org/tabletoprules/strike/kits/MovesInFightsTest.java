package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tabletoprules.strike.Scripts.play;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;
import static org.tabletoprules.strike.kits.EveryAdvanceTest.holder;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeTokens;

/** The Advances' moves that have no roll, declared in a fight. */
class MovesInFightsTest {
    private static final Standing BO = Standing.of("Bo").gain(INJURED).gain(WINDED);
    private static final String SHOOT = "ranged-basic-attack rat";

    private static Playthrough<Fight> fight(StrikeCharacter ann) {
        return Playthrough.of(CombatEncounter.on("A . . r\nB . . .")
                .withHero('A', ann.toCombatant())
                .withHero('B', Combatant.hero("Bo").withStanding(BO))
                .withMonster('r', Combatant.of("Rat", CombatRank.STANDARD, 12))
                .withInitiative("ABr")
                .start());
    }

    private static GameCommand move(StrikeCharacter ann, String name, String... others) {
        return CombatCommands.declare("Ann", ann.move(name).move(), others);
    }

    private static Playthrough<Fight> declaring(StrikeCharacter ann, String name, String... others) {
        return fight(ann).apply(move(ann, name, others));
    }

    private static int damage(Playthrough<Fight> play, String script) {
        return play(play, script).game().creature("Rat").damageTaken();
    }

    private static Standing after(StrikeCharacter ann, Playthrough<Fight> play) {
        return ann.after(play.apply(CombatCommands.hurt("Rat", 12)).game()).standing();
    }

    @Test
    void toughnessCuresInTimeForTheNextAttack() {
        StrikeCharacter ann = holding(suffering(holder("Rub Some Salt On It"), INJURED), "Toughness", 3);
        Playthrough<Fight> cured = declaring(ann, "Rub Some Salt On It");

        assertThat(damage(fight(ann), SHOOT + " 3")).isZero();
        assertThat(damage(cured, SHOOT + " 3")).isEqualTo(2);
        assertThat(after(ann, cured).conditions()).isEmpty();
        assertThat(after(ann, cured).tokensOf("Toughness")).isZero();
    }

    @Test
    void advantageThatWaitsOnACreatureServesOneAttackOnIt() {
        StrikeCharacter ann = holder("Hold It Right There");
        SkillMove hold = ann.move("Hold It Right There").move().about("Rat");
        Playthrough<Fight> held = play(fight(ann).apply(CombatCommands.declare("Ann", hold)), "the-villain-presses-on");

        assertThat(damage(held, SHOOT + " 2,4")).isEqualTo(2);
        assertThat(after(ann, held).advantagesAhead()).containsExactly("rat");
        assertThat(after(ann, play(held, SHOOT + " 2,4")).advantagesAhead()).isEmpty();
    }

    @Test
    void anAttackUsesUpOnlyWhatWaitsOnItsTarget() {
        StrikeCharacter ann =
                holder("Bluster").change(now -> now.withDisadvantageOn("Rat").withAdvantageOn("the Duke"));
        Playthrough<Fight> shot = play(fight(ann), SHOOT + " 5,2");

        assertThat(shot.game().creature("Rat").damageTaken()).isZero();
        assertThat(after(ann, shot).disadvantagesAhead()).isEmpty();
        assertThat(after(ann, shot).advantagesAhead()).containsExactly("the duke");
    }

    @Test
    void brushItOffServesAnAttackThatIsBeingAimedAndEndsWithTheFight() {
        StrikeCharacter ann = suffering(holder("Brush It Off"), EXHAUSTED);
        Playthrough<Fight> aiming = fight(ann).choose("ranged-basic-attack");
        Playthrough<Fight> brushed = aiming.apply(move(ann, "Brush It Off"));

        assertThat(damage(aiming, "rat 4,2")).isZero();
        assertThat(damage(brushed, "rat 4")).isEqualTo(2);
        assertThat(brushed.game().creature("Ann").actionPoints()).isZero();
        assertThat(brushed.narration()).contains("declares Brush It Off");
        Standing home = after(ann, play(brushed, "rat 4"));
        assertThat(home.conditions()).containsExactly(EXHAUSTED);
        assertThat(home.tokensOf(StrikeTokens.COMBAT_CHECKS)).isZero();
    }

    @Test
    void anActionPointThatIsEarnedBuysARallyAndOneThatIsSpentBuysNoMove() {
        StrikeCharacter ann = holder("Bluster").change(now -> now.withActionPoints(0));
        Playthrough<Fight> rallied =
                declaring(ann, "Bluster").apply(CombatCommands.hurt("Ann", 4)).choose("rally");
        StrikeCharacter brute = suffering(holder("Brush It Off"), WINDED);
        Playthrough<Fight> spent =
                fight(brute).apply(CombatCommands.hurt("Ann", 4)).choose("rally");

        assertThat(rallied.game().creature("Ann").damageTaken()).isZero();
        refused(() -> spent.apply(move(brute, "Brush It Off")), "Action Point");
    }

    @Test
    void getMadGivesAdvantageToARollUnderWay() {
        StrikeCharacter ann = holder("fire-master-get-mad").change(now -> now.withSkills("Fire Control"));
        Playthrough<Fight> rolled = fight(ann)
                .apply(CombatCommands.rollSkill("Ann", "Fire Control", false))
                .apply(move(ann, "Get Mad"));

        assertThat(play(rolled, "roll 1,4").narration()).contains("2d6kh1");
        assertThat(after(ann, play(rolled, "roll 1,4")).conditions()).containsExactly(StrikeConditions.ANGRY);
    }

    @Test
    void aCureTakesTheAllysPenaltyAway() {
        Playthrough<Fight> healed = play(declaring(holder("Panacea"), "Panacea", "Bo"), "major end-turn");

        assertThat(damage(healed, SHOOT + " 3,3")).isEqualTo(2);
    }

    @Test
    void aMoveThatCannotBeMadeIsRefused() {
        StrikeCharacter ann = holder("Panacea");
        SkillMove bluster = holder("Bluster").move("Bluster").move();

        refused(() -> declaring(ann, "Panacea"), "someone to be aimed at");
        refused(() -> declaring(ann, "Panacea", "Cyril"), "Cyril");
        refused(() -> fight(ann).apply(CombatCommands.declare("Rat", bluster)), "Rat needs a standing");
        refused(
                () -> fight(ann)
                        .apply(CombatCommands.declare(
                                "Ann", BruteKit.BREAK_STUFF.moves().get(0))),
                "is a roll");
    }

    @Test
    void everyMovePlaysAsItDoesOutsideAFight() {
        for (KitAdvance advance : StrikeKits.advances()) {
            for (SkillMove card : advance.moves()) {
                if (!card.isRolled()) {
                    StrikeCharacter plain = holder(advance.id());
                    List<Boolean> made = Stream.of(plain, equipped(plain), holding(equipped(plain), "Power", 0))
                            .map(ann -> isMadeAlike(ann, card.name()))
                            .toList();
                    assertThat(made).as(card.name()).contains(true);
                }
            }
        }
    }

    /** With whatever some move has to spend or end. */
    private static StrikeCharacter equipped(StrikeCharacter plain) {
        StrikeCharacter ann =
                suffering(suffering(plain, INJURED), WINDED).change(now -> now.gain(StrikeConditions.SHORT));
        for (String kind : "Power Supply Omen Broken Charity Toughness Identity Clue Allegiance".split(" ", -1)) {
            ann = holding(ann, kind, 3);
        }
        for (String party : List.of("the dead", "the informant", "Luck")) {
            ann = suffering(ann, Liability.favor(party));
        }
        return ann;
    }

    /** False if both refuse it. */
    private static boolean isMadeAlike(StrikeCharacter ann, String name) {
        SkillMove card = ann.move(name).move();
        SkillMove move = card.needsSubject() ? card.about("Luck") : card;
        DeclaredMove outside = DeclaredMove.of(ann.standing(), move).withOther(BO);
        GameCommand inside = CombatCommands.declare("Ann", move, "Bo");
        Throwable refusal = catchThrowable(outside::start);
        if (refusal != null) {
            refused(() -> fight(ann).apply(inside), String.valueOf(refusal.getMessage()));
            return false;
        }
        endAlike(Playthrough.of(outside.start()), fight(ann).apply(inside));
        return true;
    }

    private static void endAlike(Playthrough<SkillPlay> outside, Playthrough<Fight> inside) {
        if (outside.game().isOver()) {
            assertThat(inside.game().choices().get(0).id()).isEqualTo("turn:ann");
            for (Standing person : outside.game().standings()) {
                assertThat(inside.game().creature(person.name()).sheet().standing())
                        .contains(person);
                assertThat(inside.game().creature(person.name()).actionPoints()).isEqualTo(person.actionPoints());
            }
            return;
        }
        Stream<String> inputs = outside.game().pendingRoll().isPresent()
                ? Stream.of("1", "2", "3", "4", "5", "6")
                : outside.game().choices().get(0).options().stream().map(ChoiceOption::id);
        inputs.forEach(input -> endAlike(play(outside, input), play(inside, input)));
    }

    @Test
    void unstoppableIsOverForTheHeroWhomTheFightHandsOn() {
        StrikeCharacter ann = suffering(holder("Unstoppable"), INJURED);
        Fight won = declaring(ann, "Unstoppable")
                .apply(CombatCommands.hurt("Rat", 12))
                .game();

        assertThat(won.aftermath().orElseThrow().standingOf("Ann"))
                .isEqualTo(ann.standing().withActionPoints(0));
    }
}
