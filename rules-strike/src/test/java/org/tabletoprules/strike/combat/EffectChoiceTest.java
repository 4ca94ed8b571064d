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
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.heroes.words.BombingRun.MoveAndDrop;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.BoostedDamage;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.combat.words.FeatureWords.ShedStatuses;

/** Which of two effects the default policy takes, when it is offered both. */
class EffectChoiceTest {
    private static final CombatEffect JAB = damage(TARGET, 2);
    private static final CombatEffect GOOD = worthOnly(3);
    private static final CombatEffect FAIR = worthOnly(2);
    private static final CombatEffect BAD = worthOnly(-4);
    private static final Combatant IMP = Combatant.of("Imp", CombatRank.STANDARD, 10);
    private static final Who OTHER_FOE = ENEMIES.except(TARGET);

    private final Scene line = plain("B A g h . .");

    /** Best first. Each is offered after the next, since the earlier of equals wins. */
    private static void ranks(Scene scene, CombatEffect... effects) {
        for (int index = 1; index < effects.length; index++) {
            CombatEffect choice = oneOf(option("Worse", effects[index]), option("Better", effects[index - 1]));
            assertThat(advice(doing(scene, choice))).as("%s", choice).isEqualTo("better");
        }
    }

    /** What A says to a reaction, when g's Basic Attack has come to a moment. */
    private static String reacts(CombatCue cue, CombatEffect effect, int face) {
        Combatant ready = HERO.with(CombatPower.interrupt("React", cue.on(YOU), effect));
        return advice(plain("A g h", ready).play("end-turn melee-basic-attack A #" + face));
    }

    @Test
    void itHurtsEnemiesAndBestOfAllFellsThem() {
        ranks(line, takeOut(TARGET), damage(ENEMIES, 2), JAB, damage(TARGET, 1), NOTHING, damage(ALLIES, 1));
        ranks(line, new BoostedDamage(3, 4).toEffect(), JAB);
        ranks(line.withHp("g", 10), JAB, damage(OTHER_FOE, 2));
        ranks(line.withHp("g", 2), JAB, damage(OTHER_FOE, 4));
        ranks(line.given("g", Statuses.resist(1)), damage(OTHER_FOE, 2), JAB);
    }

    @Test
    void itHealsTheFallenFirstAndTheScratchedLast() {
        ranks(line.withHp("B", -2).withHp("A", 4), heal(ALLIES, 4), heal(YOU, 4), JAB);
        ranks(line.withHp("B", -2), revive(ALLIES, 1), JAB);
        ranks(line.withHp("B", 8), JAB, heal(ALLIES, 4), NOTHING);
        ranks(
                line.withHp("B", 4).given("B", trait(CombatStats.NO_HEALING.on())),
                buffer(YOU, 3),
                buffer(YOU, 1),
                heal(ALLIES, 4));
    }

    @Test
    void itGivesTheWorstStatusForTheLongestToThoseWhoLackIt() {
        CombatEffect slow = give(TARGET, Statuses.SLOWED, Lasting.saveEnds());
        ranks(
                line,
                give(TARGET, Statuses.STUNNED, Lasting.saveEnds()),
                give(TARGET, Statuses.SLOWED, Lasting.encounter()),
                slow,
                give(TARGET, Statuses.SLOWED, Lasting.thisTurn()),
                NOTHING,
                give(ALLIES, Statuses.SLOWED, Lasting.thisTurn()));
        ranks(line.given("g", Statuses.SLOWED), give(OTHER_FOE, Statuses.SLOWED, Lasting.thisTurn()), slow);
        ranks(line.given("g", Statuses.PRONE), knockProne(OTHER_FOE), knockProne(TARGET));
        ranks(
                plain("A g h", HERO, DUMMY.withRank(CombatRank.CHAMPION)),
                give(OTHER_FOE, Statuses.SLOWED, Lasting.saveEnds()),
                slow);
        ranks(line, during(YOU, Statuses.resist(1), FAIR), FAIR, during(YOU, Statuses.vulnerable(1), FAIR));
    }

    @Test
    void itJudgesANewFeatureByItsParts() {
        CombatFeature bare = CombatFeature.named("Bare");
        for (CombatFeature good : List.of(
                bare.granting(CommonPowers.RALLY),
                bare.withExpiry(GOOD),
                bare.on(Cues.HIT, JAB),
                bare.radiating(ENEMIES.within(1), Statuses.SLOWED),
                bare.radiating(ALLIES.within(1), Statuses.resist(2)))) {
            ranks(
                    line,
                    give(YOU, good, Lasting.encounter()),
                    NOTHING,
                    give(YOU, bare.on(Cues.HIT, damage(YOU, 1)), Lasting.encounter()));
        }
        ranks(
                line,
                give(YOU, Statuses.resist(2), Lasting.encounter()),
                give(YOU, trait(CombatStats.RESIST.by(2).when(When.MELEE)), Lasting.encounter()));
    }

    @Test
    void itPrefersTheSurestRemedyForTheWorstStatus() {
        Scene ailing = doing(line.given("A", Statuses.resist(1)), give(YOU, Statuses.SLOWED, Lasting.saveEnds()))
                .given("A", Statuses.WEAKENED);
        ranks(
                ailing,
                passOn(YOU),
                cure(YOU),
                saveAgainstAny(YOU),
                extraSave(YOU),
                NOTHING,
                end(YOU, Statuses.resist(1)));
        ranks(ailing, new ShedStatuses(YOU).toEffect(), NOTHING);
        assertThat(advice(doing(ailing, cure(YOU)))).isEqualTo("weakened");
    }

    @Test
    void itLooksThroughBranchesAndDice() {
        ranks(
                line,
                GOOD.then(FAIR),
                GOOD,
                save(TARGET, GOOD, FAIR),
                FAIR,
                saveOr(TARGET, GOOD),
                NOTHING,
                ifElse(NEVER, GOOD, BAD),
                doneBy(ENEMIES, GOOD));
        ranks(
                line,
                forEach(ENEMIES, JAB),
                rollDie("luck", damage(TARGET, Amount.NUMBER)),
                noting(Amount.of(3), damage(TARGET, Amount.NUMBER)),
                JAB);
        ranks(
                line,
                askGameMaster("Fair?", GOOD, BAD),
                randomOf(List.of(option("A", GOOD), option("B", FAIR), option("C", NEVER, BAD))),
                FAIR);
        ranks(line, favoured(20, FAIR), GOOD, favouredIf(NEVER, 20, FAIR));
        ranks(line, advisedIf(When.ALWAYS, BAD), NOTHING, advisedIf(NEVER, GOOD));
    }

    @Test
    void itTakesTheBestPicksAndExpectsEnemiesToTakeTheWorst() {
        ChooserEffects.Alternative[] options = {option("Good", GOOD), option("Bad", BAD), option("Fair", FAIR)};
        ranks(line, someOf(2, options), oneOf(options), FAIR, may("Try", BAD), decidedBy(TARGET, oneOf(options)));
        assertThat(advice(doing(line, someOf(2, options)))).isEqualTo("good+fair");
        assertThat(advice(doing(line, decidedBy(TARGET, oneOf(options))))).isEqualTo("bad");
        assertThat(advice(doing(line, may("Try", GOOD)))).isEqualTo("yes");
        assertThat(advice(doing(line, may("Try", BAD)))).isEqualTo("no");
        assertThat(advice(doing(line, chooseNumber("How hard", Amount.of(3), damage(TARGET, Amount.NUMBER)))))
                .isEqualTo("3");
        assertThat(advice(doing(line, chooseUpTo(3, OTHERS, JAB)))).isEqualTo("dummy+dummy-2");
        assertThat(advice(doing(line, chooseUpTo(3, OTHERS, NOTHING)))).isEmpty();
        assertThat(advice(doing(line, askGameMaster("Fair?", BAD, GOOD)))).isEqualTo("yes");
    }

    @Test
    void itWantsActionsTokensAndCreaturesForItsOwnSide() {
        ranks(
                line,
                extraTurn(YOU),
                gainActions(YOU, ActionKind.ATTACK, 1),
                gainActions(YOU, ActionKind.MOVE, 1),
                NOTHING,
                endTurn(YOU));
        ranks(
                line,
                makeAttack(YOU),
                count(YOU, "ki", 1),
                NOTHING,
                count(YOU, CounterEffects.STRIKES, 1),
                makeAttack(TARGET));
        ranks(line, provoke(TARGET, EVERYONE), NOTHING, provoke(YOU, ENEMIES));
        ranks(
                line,
                enthrall(TARGET),
                transform(TARGET, IMP),
                appear(IMP, YOU, FirstTurn.AFTER_THIS_TURN, NOTHING),
                banish(TARGET),
                NOTHING,
                dismiss(ALLIES));
        ranks(line.withHp("g", 0), raise(TARGET, IMP), NOTHING);
        assertThat(advice(doing(plain(". . A . g"), chooseSquare(2, YOU, summon(IMP, Timing.WITH_MASTER, NOTHING)))))
                .isEqualTo("d1");
        assertThat(advice(doing(plain("A . . g . ."), wall(IMP, 2, 5)))).isEqualTo("c1");
    }

    @Test
    void itAnswersAnAttackWhenThatSparesIt() {
        assertThat(reacts(Cues.ATTACK_ROLLED, reroll(), 6)).isEqualTo("yes");
        assertThat(reacts(Cues.ATTACK_ROLLED, reroll(), 2)).isEqualTo("no");
        assertThat(reacts(Cues.WOULD_HIT, setFace(4), 6)).isEqualTo("yes");
        assertThat(reacts(Cues.WOULD_HIT, setFace(6), 4)).isEqualTo("no");
        assertThat(reacts(Cues.WOULD_HIT, cancel(), 4)).isEqualTo("yes");
        assertThat(reacts(Cues.WOULD_DAMAGE, changeAmount(Amount.of(-1)), 4)).isEqualTo("yes");
        assertThat(reacts(Cues.WOULD_DAMAGE, changeAmount(Amount.of(1)), 4)).isEqualTo("no");
        assertThat(reacts(Cues.WOULD_DAMAGE, redirect(TARGET), 4)).isEqualTo("yes");
    }

    @Test
    void itLaysZonesAndBombsOverEnemiesAndNotFriends() {
        CombatEffect mire = zone(AreaShape.square(3), SPOT, EVERYONE, Statuses.SLOWED, Lasting.encounter());
        assertThat(advice(doing(line, chooseSquare(3, YOU, mire)))).isEqualTo("d1");
        ranks(line, chooseSquare(2, YOU, mire), NOTHING, atSquareOf(ALLIES, mire));

        Payload smoke = new Payload(CombatFeature.named("Smoke"), NOTHING, Amount.of(0), -20);
        List<Outline> shapes = List.of(
                new Outline("Dot", When.ALWAYS, AreaShape.square(1)),
                new Outline("Block", When.ALWAYS, AreaShape.square(3)));
        Scene shaping = doing(line, blast(smoke, TARGET, shapes, When.ALWAYS));
        assertThat(advice(shaping)).isEqualTo("block");
        assertThat(advice(shaping.play("block"))).isEqualTo("d1");
        assertThat(advice(shaping.play("block d1"))).isEqualTo("none");
        ranks(line, blast(smoke, TARGET, shapes, NEVER), NOTHING, blastOn(smoke, ALLIES, AreaShape.square(3)));
    }

    @Test
    void itPutsMinesAndSweepsWhereTheyCatchMost() {
        CombatEffect mine = plantMine(CombatFeature.named("Mine").withExpiry(damage(ENEMIES.within(0, SPOT), 2)));
        Scene laying = doing(line.withHp("h", 2), chooseSquare(5, YOU, mine));
        assertThat(advice(laying)).isEqualTo("d1");
        ranks(laying.play("d1"), setOffAll("mine"), NOTHING);
        ranks(laying.play("f1"), NOTHING, setOffAll("mine"));
        assertThat(advice(doing(plain("A g"), new MoveAndDrop(1, damage(ENEMIES.within(0, SPOT), 2)).toEffect())))
                .isEqualTo("b1");
        assertThat(advice(doing(plain("i A g h"), swath(1, 2, CombatPower.of("Gust", ActionKind.FREE, JAB)))))
                .isEqualTo("c1-d1");
        assertThat(advice(doing(plain("A = . = g"), demolish(3)))).isEqualTo("d1");
    }
}
