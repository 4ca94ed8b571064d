package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.AreaEffects.swath;
import static org.tabletoprules.strike.combat.ChooserEffects.oneOf;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.Who.MINIONS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.OfferBeam;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.OfferBurst;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.WithdrawAreas;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.AddMeleeEffect;
import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.combat.words.AlterationWords.TagMelee;

/** Declaring powers, combatants and encounters, and what is refused. */
class ContentBuildingTest {
    private static final CombatPower CLAW = CombatPower.attack("Claw", Targeting.melee(), 3);
    private static final CombatPower BOLT =
            CombatPower.attack("Bolt", Targeting.ranged(4), 2).encounter();
    private static final CombatEffect JAB = damage(TARGET, 1);

    private static void expectChange(PowerChange change, CombatPower power, CombatPower... results) {
        assertThat(applied(change, power)).containsExactly(results);
    }

    private static CombatPower variant(CombatPower power, String id, String name) {
        return power.sharingUsesWith(power.id()).withId(id).withName(name);
    }

    @Test
    void nonsenseIsRefusedByName() {
        ImmutableMap.<String, ThrowingCallable>builder()
                .put("a power's name cannot be blank", () -> CombatPower.of(" ", ActionKind.FREE, NOTHING))
                .put("the power \"Claw\" needs an id", () -> CLAW.withId(" "))
                .put("Claw has a damage line, so it needs a target", () -> CLAW.withTargeting(Targeting.self()))
                .put("the uses of Claw", () -> CLAW.withUses(-1))
                .put("the Hit Points of Dummy", () -> DUMMY.withHitPoints(0))
                .put("need different labels", () -> oneOf(option("Jab", JAB), option("jab", NOTHING)))
                .put("only one kind of turn", () -> Lasting.thisTurn().or(Lasting.endOfItsNextTurn()))
                .put("the width of a swath", () -> swath(3, 2, CLAW))
                .put(
                        "the symbol # draws terrain",
                        () -> CombatEncounter.on("A #").withMonster('#', DUMMY))
                .put(
                        "has x, but no creature does",
                        () -> encounter("A g", HERO, DUMMY)
                                .withInitiative("A, x")
                                .start())
                .put(
                        "no room for Dummy at b1",
                        () -> encounter("A g", HERO, DUMMY.withSize(2)).start())
                .buildOrThrow()
                .forEach((message, call) -> expectRefusal(call, message));
    }

    @Test
    void removingWhatACombatantLacksIsRefusedUnlessAnyWillDo() {
        Combatant beast = DUMMY.with(CLAW, BOLT).with(Statuses.GUARDED);
        expectRefusal(() -> beast.without("Clew"), "called \"clew\"; did you mean claw?");
        expectRefusal(() -> beast.withoutAny("Clew"), "did you mean claw?");
        assertThat(beast.withoutAny("Bite")).isEqualTo(beast);
        assertThat(beast.without(" CLAW ").without("Guarded")).isEqualTo(DUMMY.with(BOLT));
    }

    @Test
    void aCombatantsPartsAreReplacedAndRemovedById() {
        CombatFeature hide = CombatFeature.named("Hide").tagged("Beast");
        Combatant beast = DUMMY.with(CLAW.tagged("Beast"), BOLT).with(hide, Statuses.GUARDED);
        assertThat(beast.with(BOLT.withDamage(9)).powers())
                .map(power -> power.damage().getAsInt())
                .containsExactly(3, 9);
        assertThat(beast.with(hide.tagged("Thick")).features()).containsExactly(hide.tagged("Thick"), Statuses.GUARDED);
        assertThat(beast.without("Beast")).isEqualTo(DUMMY.with(BOLT).with(Statuses.GUARDED));
        assertThat(beast.withEachPower(power -> power.withUses(2)).powers())
                .map(CombatPower::uses)
                .containsExactly(2, 2);
        assertThat(beast.renamed("Bear").actingOn(5, 2))
                .matches(bear -> bear.name().equals("Bear") && bear.initiative().equals(List.of(5, 2)));
        assertThat(CommonPowers.of(CombatRank.OBJECT)).isEmpty();
        assertThat(CommonPowers.of(CombatRank.GOON))
                .contains(CommonPowers.EXTRA_ACTION)
                .doesNotContain(CommonPowers.RALLY);
        assertThat(CommonPowers.improvised("Chair", Targeting.melee(), NOTHING, true)
                        .damage())
                .hasValue(2);
        assertThat(Statuses.all().get("dazed")).isEqualTo(Statuses.DAZED);
    }

    @Test
    void wordsCompareByValue() {
        assertThat(JAB)
                .isEqualTo(damage(TARGET, 1))
                .hasSameHashCodeAs(damage(TARGET, 1))
                .isNotEqualTo(damage(TARGET, 2))
                .doesNotHaveSameHashCodeAs(damage(TARGET, 2));
        assertThat(JAB.then(NOTHING)).isEqualTo(JAB);
    }

    @Test
    void durationsCombineInEitherOrder() {
        Lasting all = Lasting.saveEnds()
                .or(Lasting.escapeEnds())
                .or(Lasting.maintained())
                .or(Lasting.ofCondition(When.MELEE))
                .or(Lasting.actionEnds(ActionKind.MOVE))
                .or(Lasting.cueEnds(Cues.HIT));
        assertThat(Lasting.endOfYourNextTurn().or(all))
                .isEqualTo(all.or(Lasting.endOfYourNextTurn()))
                .matches(both -> both.turns() == 1 && both.clock() == Lasting.Clock.END_OF_YOUR_TURN);
    }

    @Test
    void changesApplyOnlyToThePowersThatTheyFit() {
        CombatPower sweep = CLAW.withTargeting(Targeting.burstAroundYou(1));
        expectChange(addingEffect("Claw", JAB), CLAW, CLAW.withEffect(JAB));
        expectChange(addingEffect("Claw", JAB), BOLT, BOLT);
        expectChange(addingTag("Rolled", "Fire"), CLAW, CLAW.tagged("fire"));
        expectChange(addingUses("Attack", 2), BOLT, BOLT.withUses(3));
        expectChange(addingUses("Attack", 2), CLAW, CLAW);
        expectChange(multiplyingRange("Bolt", 3), BOLT, BOLT.withTargeting(Targeting.ranged(12)));
        expectChange(
                offeringAction("Claw", ActionKind.ROLE),
                CLAW,
                CLAW,
                variant(CLAW, "claw-role-action", "Claw (Role Action)").withAction(ActionKind.ROLE));
        expectChange(addingRange("Attack", 5), CLAW, CLAW.withTargeting(Targeting.meleeOrRanged(5)));
        expectChange(addingRange("Attack", 5), BOLT, BOLT);
        expectChange(new TagMelee("attack", "basic").toChange(), CLAW, CLAW.tagged("basic"));
        expectChange(new TagMelee("attack", "basic").toChange(), BOLT, BOLT);
        expectChange(
                standingIn("Claw", true),
                CLAW,
                CLAW,
                variant(CLAW, "claw-as-basic", "Claw (as Basic)")
                        .tagged("stand-in")
                        .oncePerTurn());
        expectChange(delegating("Claw", MINIONS), CLAW, CLAW.carriedOutBy(MINIONS));
        expectChange(new AddMeleeEffect(JAB).toChange(), sweep, sweep.withEffect(JAB));
        expectChange(new AddMeleeEffect(JAB).toChange(), BOLT, BOLT);
        CombatPower either = CLAW.withTargeting(Targeting.meleeOrRanged(5));
        expectChange(new AddMeleeEffect(JAB).toChange(), either, either.withEffect(JAB.onlyIf(When.RANGED.negated())));
    }

    @Test
    void singleAttacksCanBeOfferedOverAreas() {
        CombatPower sweep = CLAW.withTargeting(Targeting.burstAroundYou(1));
        CombatPower wide = variant(BOLT, "bolt-3x3", "Bolt (3x3)")
                .withTargeting(Targeting.burstWithin(4, 1))
                .tagged("boosted-area")
                .requiring(Who.YOU.is(CombatStats.NO_ROLE_BOOSTS).negated());
        PowerChange area = offeringArea("Attack", AreaShape.square(3));
        PowerChange burst = new OfferBurst("attack", When.BASIC, JAB).toChange();
        PowerChange beam = new OfferBeam("attack", 3, 1).toChange();
        expectChange(area, BOLT, BOLT, wide);
        expectChange(new WithdrawAreas("attack").toChange(), wide);
        CombatPower bomb = CombatPower.attack("Bomb", wide.targeting(), 2);
        expectChange(new WithdrawAreas("attack").toChange(), bomb, bomb);
        expectChange(
                burst,
                CLAW,
                CLAW,
                variant(sweep, "claw-burst", "Claw (burst)")
                        .requiring(When.BASIC)
                        .withBefore(JAB));
        assertThat(applied(burst, BOLT).get(1).targeting()).isEqualTo(wide.targeting());
        for (PowerChange change : List.of(area, burst, beam)) {
            expectChange(change, sweep, sweep);
            expectChange(change, CommonPowers.CHARGE, CommonPowers.CHARGE);
        }
    }

    @Test
    void monstersAreBudgetedInStandardMonsters() {
        assertThat(Stream.of(CombatRank.values()).map(rank -> rank.worthAt(1).doubleValue()))
                .containsExactly(0.0, 0.25, 0.5, 1.0, 1.0, 2.0, 4.0, 4.0);
        assertThat(Stream.of(3, 4, 6, 7)
                        .map(level -> CombatRank.STOOGE.worthAt(level).getDenominatorAsInt()))
                .containsExactly(4, 5, 5, 6);
        CombatEncounter small = staged("A A g g g h", HERO, DUMMY.withRank(CombatRank.GOON));
        assertThat(small.monsterWorth()).isEqualTo(BigFraction.of(5, 2));
        assertThat(small.budget()).isEqualTo(2);
        assertThat(staged("A B g", DUMMY, HERO).budget()).isEqualTo(1);
        assertThat(staged("A g g/. g g", HERO, DUMMY.withSize(2)).placements()).hasSize(2);
    }

    @Test
    void aFifthHeroStrengthensEncounterPowersAndASixthAllAttacks() {
        Map.of(4, List.of(0, 3, 2), 5, List.of(1, 3, 3), 6, List.of(2, 4, 3), 7, List.of(2, 4, 3))
                .forEach((heroes, pointsAndDamage) -> {
                    CombatEncounter encounter = staged(
                                    "B".repeat(heroes - 1) + "A g", HERO.with(BOLT), DUMMY.with(CLAW, BOLT))
                            .scaledToParty();
                    Scene scene = scene(encounter);
                    Probe monster = probe(scene, "g", "A");
                    assertThat(encounter.budget()).isEqualTo(4);
                    assertThat(encounter.gameMasterPoints()).isEqualTo(pointsAndDamage.get(0));
                    monster.supposing(monster.use("g", "A", CLAW))
                            .expectAmount(Amount.DAMAGE_LINE, pointsAndDamage.get(1));
                    monster.supposing(monster.use("g", "A", BOLT))
                            .expectAmount(Amount.DAMAGE_LINE, pointsAndDamage.get(2));
                    monster.supposing(monster.use("A", "g", BOLT)).expectAmount(Amount.DAMAGE_LINE, 2);
                });
    }

    private static List<CombatPower> applied(PowerChange change, CombatPower power) {
        Alteration word = Alteration.of(change);
        return power.isTagged(word.tag()) ? word.apply(power) : List.of(power);
    }
}
