package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.TriggerHabit;
import org.tabletoprules.core.testing.Golden;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatFeats;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.monsters.MonsterRoleActions;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.names.BookNames;
import org.tabletoprules.strike.combat.names.NamesInPlay;
import org.tabletoprules.strike.combat.testing.Scene;

class CombatNamesTest {
    private static final CombatPower TORCH =
            CombatPower.attack("Torch", Targeting.melee(), 2).tagged("fire");
    private static final CombatFeature TRAIT = CombatFeature.named("Knack");
    private static final CombatEffect HURT = HealthEffects.damage(TARGET, 1);

    private static Fight fightWith(CombatFeature feature) {
        return Scene.scene("A g", HERO.with(TORCH).withSupply("arrows", 3), DUMMY.with(feature))
                .fight();
    }

    private static void expectRefusal(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(RulesException.class).hasMessageContaining(words);
    }

    private static void expectRefused(CombatEffect effect, String meant) {
        expectRefusal(() -> fightWith(TRAIT.on(Cues.HIT, effect)), "did you mean " + meant + "?");
        expectRefusal(
                () -> fightWith(TRAIT).after(CombatCommands.perform("A", "g", effect)), "did you mean " + meant + "?");
    }

    @Test
    void aSlipInARuleOrACommandIsRefused() {
        expectRefused(HURT.onlyIf(When.tagIs("fier")), "fire");
        expectRefused(HURT.onlyIf(When.tagIs("mele")), "melee");
        expectRefused(HURT.onlyIf(TARGET.has(CombatFeature.named("Prnoe"))), "prone");
        expectRefused(HURT.onlyIf(Amount.counterOf(YOU, "arows").isAtLeast(1)), "arrows");
        expectRefused(FeatureEffects.end(YOU, "Dazd"), "dazed");
        expectRefused(FeatureEffects.give(TARGET, CombatFeature.named("Stuned"), Lasting.saveEnds()), "stunned");
        expectRefused(CounterEffects.count(YOU, "Strike", 1), "strikes");
        expectRefused(CounterEffects.recharge(YOU, "Troch"), "torch");
        expectRefused(HealthEffects.damage(TARGET, Amount.of(1), "unresistible"), "unresistable");
        expectRefusal(() -> fightWith(DamageTypes.resisting("Frie", 1)), "did you mean fire?");
        expectRefusal(
                () -> fightWith(TRAIT.changing(PowerChanges.addingUses("encouter", 1))), "did you mean encounter?");
    }

    @Test
    void aSlipInAQuestionIsRefused() {
        Fight fight = fightWith(TRAIT);
        expectRefusal(() -> fight.has("g", CombatFeature.named("Knak")), "did you mean knack?");
        expectRefusal(() -> fight.creature("g").has(CombatFeature.named("Porne")), "did you mean prone?");
        expectRefusal(() -> fight.creature("A").counter("Arrow"), "did you mean arrows?");
        assertThat(fight.creature("A").counter("Arrows")).isEqualTo(3);
        assertThat(fight.creature("A").counter("Bolts")).isZero();
    }

    @Test
    void endingsAndHabitsAreFromTheFightsOwn() {
        CombatEncounter brief = Scene.encounter("A g", HERO, DUMMY).withRoundLimit(1);
        expectRefusal(() -> brief.simulate(2).rateOf("won"), "won");
        assertThat(brief.simulate(2).rateOf(Fight.HEROES_WIN).value()).isZero();
        Playthrough<Fight> play = Playthrough.of(brief.start());
        expectRefusal(() -> play.withHabit(Seat.of("Hero"), "oportunity", TriggerHabit.ALWAYS), "opportunity");
        expectRefusal(() -> play.withHabit(Seat.of("Hero"), "counterattack", TriggerHabit.ALWAYS), "counterattack");
    }

    @Test
    void newNamesAreFreeAndANearOneCanBeDeclared() {
        assertThat(fightWith(DamageTypes.resisting("Cold", 1)).round()).isEqualTo(1);
        assertThat(fightWith(DamageTypes.resisting("Mire", 1).tagged("mire")).round())
                .isEqualTo(1);
    }

    @Test
    void nothingInTheBooksIsTakenForASlip() {
        List<Object> content = new ArrayList<>();
        for (Progression progression : Iterables.concat(CombatClasses.all(), CombatRoles.all())) {
            progression.levels().stream()
                    .flatMap(List::stream)
                    .flatMap(pick -> pick.options().stream())
                    .forEach(perk -> content.add(List.of(perk.powers(), perk.features())));
        }
        for (Progression heroClass : CombatClasses.all()) {
            for (Progression role : CombatRoles.all()) {
                HeroBuild build = HeroBuild.of("Hero", heroClass, role);
                CombatFeats.all().stream()
                        .filter(feat -> heroClass.equals(CombatClasses.SIMPLIFIED) || role.equals(CombatRoles.STRIKER))
                        .flatMap(feat -> Stream.of(
                                build.taking(feat), build.withLevel(10).taking(feat)))
                        .filter(taking -> taking.problems().isEmpty())
                        .forEach(taking -> content.add(taking.toCombatant()));
            }
        }
        SampleMonsters.all().forEach(kind -> content.addAll(kind.levels()));
        EveryPowerTest.monsters().forEach(content::add);
        Iterables.concat(MonsterTraits.all(), MonsterRoleActions.all()).forEach(trait -> content.add(trait.feature()));
        Iterables.addAll(content, Iterables.concat(MissTriggers.all(), Titans.companions(), CombatVariants.all()));
        content.addAll(List.of(CombatVariants.FINISH_OFF, CommonPowers.of(CombatRank.HERO)));
        Golden.assertMatches(
                Path.of("src/main/resources/org/tabletoprules/strike/names/combat.txt"),
                content.stream()
                        .flatMap(rules -> NamesInPlay.of(rules).doubtfulLabels().stream())
                        .filter(label -> !BookNames.COMMON.contains(label))
                        .distinct()
                        .sorted()
                        .collect(joining("\n")));
    }

    @Test
    void aTriggerThatCanNeverFireIsRefused() {
        expectRefusal(() -> fightWith(TRAIT.on(Cues.TURN_STARTS.on(YOU), HURT)), "turn-starts takes by, not on");
        expectRefusal(() -> fightWith(TRAIT.on(Cues.ROUND_STARTS.by(YOU), HURT)), "takes neither by nor on");
        CombatFeature crier = TRAIT.on(Cues.HIT, ActionEffects.announce("War Cry"));
        expectRefusal(() -> fightWith(crier.on(CombatCue.named("War Cyr"), HURT)), "did you mean war-cry?");
        expectRefusal(() -> fightWith(TRAIT.on(CombatCue.named("Dawn"), HURT)), "can never fire");
    }
}
