package org.tabletoprules.strike.toolbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.refused;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.character.Cast;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.kits.SeerKit;
import org.tabletoprules.strike.skill.LastingWound;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.Vitality;

class DelveAssaultTest {
    private static final StrikeCharacter ANN = DangerousDelves.join(Cast.hero());
    private static final Combatant BO =
            HeroBuild.of("Bo", CombatClasses.ARCHER, CombatRoles.LEADER).toCombatant();
    private static final CombatEncounter SECTION = CombatEncounter.on("A B . g")
            .withInitiative("ABg")
            .withHero('A', ANN.toCombatant())
            .withHero('B', BO)
            .withMonster('g', Combatant.of("Raider", CombatRank.STANDARD, 8));
    private static final DelveCampaign DUE =
            new DelveCampaign.Builder().targetLevel(10).clock(10).build();

    private static Fight won(Fight fight, GameCommand... commands) {
        Fight edited = fight;
        for (GameCommand command : commands) {
            edited = edited.after(command);
        }
        return edited.after(CombatCommands.withdraw("Raider"));
    }

    @Test
    void strikesAndHitPointsCarryOverWithAFreeRallyAndNoCondition() {
        Fight first = won(
                SECTION.start(),
                CombatCommands.setHitPoints("Ann", 3),
                CombatCommands.count("Ann", CounterEffects.STRIKES, 3));
        Creature ann = DelveAssault.nextSection(first, SECTION).creature("Ann");

        assertThat(ann.hitPoints()).isEqualTo(7);
        // Being Bloodied brought the fourth.
        assertThat(ann.strikes()).isEqualTo(4);
        assertThat(ann.actionPoints()).isEqualTo(1);
        assertThat(ann.sheet().standing().orElseThrow().conditions()).isEmpty();
    }

    @Test
    void theTakenOutRallyFromZero() {
        Fight first = won(SECTION.start(), CombatCommands.perform("Ann", "Ann", HealthEffects.takeOut(Who.YOU)));
        Creature ann = DelveAssault.nextSection(first, SECTION).creature("Ann");

        assertThat(ann.hitPoints()).isEqualTo(4);
        assertThat(ann.strikes()).isEqualTo(first.creature("Ann").strikes());
    }

    @Test
    void aMagiciansFreeRallyGivesTheReserveSpell() {
        String motes = "radiant-motes-of-the-overworld";
        CombatEncounter section = CombatEncounter.on("A . g")
                .withInitiative("Ag")
                .withHero(
                        'A',
                        HeroBuild.of("Ioun", CombatClasses.MAGICIAN, CombatRoles.STRIKER)
                                .toCombatant())
                .withMonster('g', Combatant.of("Raider", CombatRank.STANDARD, 8));
        Fight first = won(section.start(), CombatCommands.count("Ioun", "spent-" + motes, 1));

        assertThat(DelveAssault.nextSection(first, section).outlookOf("Ioun").usablePowers())
                .extracting(power -> power.id())
                .contains("reserve-" + motes)
                .doesNotContain(motes);
    }

    @Test
    void spentPowersStaySpentButForALeadersHeal() {
        Fight first = won(
                SECTION.start(),
                CombatCommands.count("Bo", "spent-heal", 1),
                CombatCommands.count("Bo", "spent-rally", 1));

        assertThat(DelveAssault.nextSection(first, SECTION).creature("Bo").counters())
                .containsKey("spent-rally")
                .doesNotContainKey("spent-heal");
    }

    @Test
    void aLaterSectionCanBeSavedAndPlayedOut() {
        Fight second = DelveAssault.nextSection(won(SECTION.start(), CombatCommands.setHitPoints("Ann", 3)), SECTION);

        assertThat(Playthrough.of(second).save().resume().playthrough().game()).isEqualTo(second);
        assertThat(second.playedBy(second.defaultPolicy())
                        .roll(Roller.seeded(1))
                        .isOver())
                .isTrue();
    }

    @Test
    void onlySevenStrikesKillADefenderWhoIsTakenOut() {
        StrikeCharacter hurt = Cast.suffering(ANN, StrikeConditions.INJURED);
        GameCommand fall = CombatCommands.perform("Ann", "Ann", HealthEffects.takeOut(Who.YOU));
        IntFunction<Standing> after = strikes -> {
            Fight fallen = SECTION.start().after(fall);
            int more = strikes - fallen.creature("Ann").strikes();
            return DUE.defenderAfter(hurt, won(fallen, CombatCommands.count("Ann", CounterEffects.STRIKES, more)))
                    .baseStanding();
        };

        assertThat(after.apply(6).vitality()).isEqualTo(Vitality.ACTIVE);
        assertThat(after.apply(6).conditions()).isEmpty();
        assertThat(after.apply(7).vitality()).isEqualTo(Vitality.DEAD);
    }

    @Test
    void aSectionThatIsNotWonHasNoNext() {
        refused(() -> DelveAssault.nextSection(SECTION.start(), SECTION), "that the heroes won");
    }

    private static CombatEncounter raid(Combatant hero) {
        return CombatEncounter.on("A . g")
                .withHero('A', hero)
                .withMonster('g', Combatant.of("Raider", CombatRank.STANDARD, 8).actingOn(1));
    }

    @Test
    void aFrailHeroGetsOneStrikeForTheWholeAssault() {
        CombatEncounter section = raid(ANN.withStanding(new Standing.Builder()
                        .from(ANN.baseStanding())
                        .addLastingWounds(LastingWound.FRAIL)
                        .build())
                .toCombatant());
        Fight first = won(Playthrough.of(section.start()).roll(6).game());
        Fight second =
                Playthrough.of(DelveAssault.nextSection(first, section)).roll(6).game();

        assertThat(second.creature("Ann").strikes()).isOne();
    }

    @Test
    void dangerSenseComesOnlyBeforeTheFirstSection() {
        CombatEncounter section = raid(Cast.hero(SeerKit.DANGER_SENSE).toCombatant());
        Fight first = won(Playthrough.of(section.start()).choose("no").roll(6).game());

        assertThat(DelveAssault.nextSection(first, section).choices()).isEmpty();
    }
}
