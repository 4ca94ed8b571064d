package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.TravelEffects.push;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.testing.Golden;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatFeat;
import org.tabletoprules.strike.combat.heroes.CombatFeats;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.monsters.MonsterRoleActions;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.state.OwnWords;
import org.tabletoprules.strike.combat.testing.Scene;

/** Content reads as on a reference card. */
class CardsTest {
    private static final Pattern ENGINE_TALK = Pattern.compile(
            "[{}\\[\\]|#]|\\b(note|counter|tag|tagged|figures|subject to|that number|that amount|the one acting"
                    + "|the one affected|earlier target|can be done|does not happen|not true that|9{2,})\\b"
                    + "|\\b[a-z]+(?<!team|\\bco)-[a-z]+(?<!-nothing|-or|-attack)\\b|\\.\\.|(?<!on|of|to|beside|by|as|see|Grabbed|Could) (you (is|has|takes|makes)|it (are|have))\\b");

    private static final Pattern BLANK = Pattern.compile("\\{([a-z-]+)( \\d+)?}");

    private static final Inventory BUILT_IN = Inventory.of(builtIn());

    private static List<Object> builtIn() {
        List<Object> all =
                new ArrayList<>(List.of(CommonPowers.of(CombatRank.HERO), CommonPowers.of(CombatRank.STANDARD)));
        Stream.of(
                        Statuses.all(),
                        CombatVariants.all(),
                        CombatClasses.all(),
                        CombatRoles.all(),
                        MissTriggers.all(),
                        BackerMonsters.all(),
                        Titans.all(),
                        UnfairEnemies.all(5, 4))
                .forEach(catalogue -> all.add(catalogue.toList()));
        Stream.concat(MonsterTraits.all().stream(), MonsterRoleActions.all().stream())
                .forEach(trait -> all.add(trait.feature()));
        SampleMonsters.all().forEach(kind -> all.add(kind.levels()));
        all.add(List.of(
                Environments.HIGH_GROUND,
                Environments.HARD_FALLS,
                Environments.SEPTIC,
                Environments.LOW_LIGHT,
                Environments.climbableCliffs("Climbing")));
        all.add(Trap.hiddenPit(2).withCriticalHits().disarmedBy("Locks", 2).toCombatant());
        CombatFeats.all().forEach(feat -> all.add(takerOf(feat).offers()));
        return all;
    }

    private static HeroBuild takerOf(CombatFeat feat) {
        return CombatClasses.all().stream()
                .flatMap(own -> CombatRoles.all().stream().map(role -> HeroBuild.of("Ash", own, role)))
                .flatMap(build -> Stream.of(build, build.withLevel(3).taking(CombatFeats.COMBAT_RESIST)))
                .filter(build -> feat.whyNot(build).isEmpty())
                .findFirst()
                .orElseThrow()
                .taking(feat);
    }

    @Test
    void nineteenPowersInTwentyFitOnACard() {
        List<String> texts = BUILT_IN.all(CombatPower.class).stream()
                .map(CombatPower::text)
                .distinct()
                .toList();
        assertThat(texts).hasSizeGreaterThan(800);
        assertThat(texts.stream().filter(text -> text.length() > 700)).hasSizeLessThanOrEqualTo(texts.size() / 20);
    }

    @Test
    void noneShowsEngineTalk() {
        Stream<String> texts = Stream.of(
                        BUILT_IN.all(CombatPower.class).stream().map(CombatPower::text),
                        BUILT_IN.all(CombatFeature.class).stream()
                                .map(feature -> feature.name() + ": " + feature.text()),
                        CombatFeats.all().stream().map(CombatFeat::summary))
                .flatMap(each -> each);
        assertThat(texts.distinct().filter(text -> ENGINE_TALK.matcher(text).find() || text.endsWith(": ")))
                .isEmpty();
    }

    @Test
    void aStatusIsToldToItsHolderAndThePowerToItsGiver() {
        CombatFeature hex = CombatFeature.named("You Are Mine")
                .on(Cues.HIT.by(YOU).on(GIVER), damage(YOU, 2).then(heal(GIVER, 1)));
        assertThat(hex.text()).isEqualTo("When you hit the giver, you take 2 damage, then the giver regains 1 HP.");
        assertThat(give(TARGET, hex, Lasting.saveEnds()).text())
                .isEqualTo(
                        "the target gains You Are Mine (save ends): when it hits you, it takes 2 damage, then you regain 1 HP");
    }

    @Test
    void ownWordsTakeTheirNumbersFromTheRuleAndChangeNothingElse() {
        CombatEffect plain = damage(TARGET, 2).then(push(TARGET, 4)).then(damage(YOU, 1));
        CombatEffect worded = plain.wordedAs("trade {deal-damage 2} for {deal-damage} and {travel} squares {resist}");
        assertThat(worded).isEqualTo(plain);
        assertThat(worded.then(heal(YOU, 3)).text())
                .isEqualTo("trade 1 for 2 and 4 squares {resist}, then you regain 3 HP");
    }

    /** A blank counts through the whole rule, its conditions too, so check a new line of this file against the book. */
    @Test
    void blanksThatAreNumberedOrHaveSeveralFiguresTakeTheRightOne() {
        Stream<String> sentences = Stream.concat(
                BUILT_IN.all(CombatEffect.class).stream()
                        .filter(effect -> picksAFigure(effect.wording(), effect))
                        .map(CombatEffect::text),
                BUILT_IN.all(CombatFeature.class).stream()
                        .filter(feature -> picksAFigure(feature.wording(), feature))
                        .map(CombatFeature::text));
        Golden.assertMatches(
                "combat/filled-blanks", sentences.distinct().sorted().collect(joining("\n")));
    }

    private static boolean picksAFigure(Optional<String> wording, Object rule) {
        return BLANK.matcher(wording.orElse(""))
                .results()
                .anyMatch(blank ->
                        blank.group(2) != null || figures(blank.group(1), rule).size() > 1);
    }

    private static Set<String> figures(String word, Object rule) {
        return IntStream.range(1, 100)
                .mapToObj(place -> OwnWords.filled("{" + word + " " + place + "}", rule))
                .takeWhile(figure -> !figure.startsWith("{"))
                .collect(toSet());
    }

    @Test
    void aFigureInAConditionOrACueIsNotTakenForTheEffects() {
        assertThat(SampleMonsters.BRUTE.at(2).power("Living Missile (no roll)").text())
                .contains(
                        "up to 5 squares",
                        "the target takes 5 damage and that enemy takes 2. Otherwise the target takes 3.");
        CombatCue closeHit = Cues.HIT.by(Who.ENEMIES.within(1)).on(YOU);
        assertThat(MonsterTraits.chargeUp(closeHit, Cues.TAKEN_OUT.on(YOU))
                        .feature()
                        .text())
                .endsWith("each enemy within 5 squares takes 1 damage for each.");
    }

    @Test
    void aFurtherRuleDropsAFeaturesOwnWords() {
        CombatFeature shell =
                CombatFeature.named("Shell").with(CombatStats.RESIST.by(2)).wordedAs("blows lose {resist}");
        assertThat(shell.describedAs("Hard as horn").text()).isEqualTo("Hard as horn. Blows lose 2.");
        assertThat(shell.with(CombatStats.SPEED.by(-1)).text()).isEqualTo("You have Resist 2. You have -1 speed.");
    }

    @Test
    void aContainerNamesItsPartsAndEachHasACard() {
        Combatant hero = HeroBuild.of("Ash", CombatClasses.MARTIAL_ARTIST, CombatRoles.STRIKER)
                .toCombatant();
        assertThat(hero.power("Change Stance").text())
                .contains("Weeping Willow Style")
                .doesNotContain("Reach");
        assertThat(hero.handout().toMarkdown())
                .contains("### Change Stance", "### Weeping Willow Style", "### Flicker");
    }

    @Test
    void aMonstersHandoutHasItsSummaryAndWhatItBrings() {
        assertThat(BackerMonsters.ZOHAR_THE_RED.describedAs("He burns.").rulesText())
                .contains(
                        "He burns.",
                        "Level 4 Elite, 28 HP",
                        "\nFiery Burst\n",
                        "\nMob of Skeletons\n",
                        "Skeletal Strength")
                .doesNotContain("inferred");
    }

    @Test
    void aClassHandoutGoesByLevel() {
        assertThat(CombatClasses.ARCHER.rulesText())
                .containsSubsequence(
                        "Level 1: Class Feature (choose 1)",
                        "\nBlitz\n",
                        "Level 3: ",
                        "\nLeg Shot\n",
                        "Level 5: what changes",
                        "5x5 zone");
    }

    @Test
    void damageIsCreditedByNameAmongPowersThatShareTheirUses() {
        CombatPower jab = CombatPower.attack("Jab", Targeting.melee(), 2).encounter();
        CombatPower kick = CombatPower.attack("Mule's Kick", Targeting.melee(), 3)
                .encounter()
                .sharingUsesWith("jab");
        Scene scene =
                Scene.scene("H d", Scene.HERO.with(jab, kick), Scene.DUMMY).play("mules-kick dummy #4");
        assertThat(scene.playthrough().events(FightEvents.Damaged.class))
                .extracting(GameEvent::text)
                .containsExactly("Dummy takes 3 damage (Mule's Kick), leaving 17 HP");
    }
}
