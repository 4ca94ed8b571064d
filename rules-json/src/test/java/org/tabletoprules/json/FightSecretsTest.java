package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.GameStep;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.testing.SecretLaw;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Outlook;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;

class FightSecretsTest {
    private static final Seat ASH = Seat.of("Ash");
    private static final Combatant ARCHER =
            HeroBuild.of("Ash", CombatClasses.ARCHER, CombatRoles.STRIKER).toCombatant();
    private static final Combatant BRAWLER =
            Combatant.of("Brawler", CombatRank.STANDARD, 50).actingOn(1);
    private static final Combatant ASSASSIN = SampleMonsters.SNIPER
            .at(2)
            .renamed("Assassin")
            .with(Statuses.HIDDEN)
            .actingOn(2);

    private static CombatEncounter on(String map) {
        return CombatEncounter.on(map).withHero('A', ARCHER).withMonster('b', BRAWLER);
    }

    private static Fight ambush() {
        return on("A . # s\n. . # .\nb . . r")
                .withMonster('s', ASSASSIN)
                .withReinforcement(5, 'r', SampleMonsters.HORROR.at(2))
                .withInitiative("Abs")
                .start();
    }

    private static String json(Object value) {
        return RulesDocument.of(value).toCompactJson();
    }

    private static List<GameEvent> seen(GameStep<Fight> step) {
        return step.events().stream().filter(event -> event.isSeenBy(ASH)).toList();
    }

    private static SecretLaw<Fight> law(CombatEncounter one, CombatEncounter other) {
        return SecretLaw.between(one.start(), other.start(), ASH)
                .shownAs(FightSecretsTest::json)
                .until(step -> step.events().stream().anyMatch(FightEvents.Revealed.class::isInstance))
                .trying(view -> view.choicesFor(ASH).stream()
                        .flatMap(choice -> List.of("Assasin", "e1", "f3", "a1 b1 c1 d1 e1").stream()
                                .<GameInput>map(choice::answer))
                        .toList())
                .asking(fight -> {
                    Outlook outlook = fight.outlookOf("Ash");
                    return List.of(
                            outlook, outlook.reachable(), outlook.targets("pin-down"), outlook.attack("pin-down", "b"));
                })
                .stoppingAfter(40);
    }

    @Test
    void playersCannotTellWhetherReinforcementsAreComing() {
        CombatEncounter alone = on("A . = . . .\n. . . # . .\nb . . . . .");
        CombatEncounter backed = CombatEncounter.on("A . = . r .\n. . . # . .\nb . . . . r")
                .withReinforcement(3, 'r', BRAWLER.withHitPoints(7))
                .withHero('A', ARCHER)
                .withMonster('b', BRAWLER);
        assertThat(law(alone, backed).holdsFor(3)).isGreaterThan(30);
    }

    @Test
    void playersCannotTellWhereAHiddenMonsterIsOrWhat() {
        CombatEncounter one = on("A . . # s .\n. . . # . .\nb . . # . .").withMonster('s', ASSASSIN);
        CombatEncounter other = on("A . . # . .\n. . . # . .\nb . . # . t")
                .withMonster('t', ASSASSIN.withHitPoints(3).withLevel(9));
        assertThat(law(one, other).holdsFor(4)).isGreaterThan(30);
    }

    @Test
    void aViewIsThatOfAFightWithoutTheSecrets() {
        Fight plain =
                Playthrough.seeded(on("A . # .\n. . # .\nb . . .").start(), 1).game();
        Fight ambush = Playthrough.seeded(
                        on("A . # s\n. . # .\nb . . r")
                                .withMonster('s', ASSASSIN)
                                .withReinforcement(5, 'r', BRAWLER)
                                .start(),
                        1)
                .game();
        assertThat(json(ambush.viewFor(ASH))).isEqualTo(json(plain.viewFor(ASH)));
        assertThat(ambush.viewFor(ASH).map().toText()).isEqualTo(". . # .\n. . # .\n. . . .");
    }

    @Test
    void whatBefallsAHiddenMonsterIsForTheGameMaster() {
        Fight hurt = ambush().after(CombatCommands.hurt("Assassin", 2));
        for (GameInput input : List.of(
                CombatCommands.hurt("Assassin", 1),
                CombatCommands.setHitPoints("Assassin", ASSASSIN.hitPoints()),
                CombatCommands.count("Assassin", "charges", 1),
                CombatCommands.give("Assassin", Statuses.SLOWED, Lasting.saveEnds()),
                CombatCommands.perform("Assassin", "Ash", ActionEffects.note("waits")),
                CombatCommands.withdraw("Assassin"))) {
            GameStep<Fight> step = hurt.apply(input);
            assertThat(step.events()).as("%s", input).isNotEmpty().allSatisfy(Documents::survives);
            assertThat(seen(step)).as("%s", input).isEmpty();
            assertThat(step.game().viewFor(ASH).toText()).doesNotContain("Assassin");
        }
    }

    @Test
    void playersLearnNothingOfADartThatSucceeds() {
        Playthrough<Fight> start =
                Playthrough.of(on("s . . . . . .\n# # . . . # #\n. . . . . . .\n. . . b . . .\n. . . A . . .")
                        .withMonster('s', ASSASSIN)
                        .withInitiative("sAb")
                        .start());
        Playthrough<Fight> asked = start.choose("move").choose("g1");
        Playthrough<Fight> rolling = asked.choose("yes");
        Playthrough<Fight> across = rolling.roll(5);
        for (Playthrough<Fight> play : List.of(asked, rolling, across)) {
            Fight view = play.game().viewFor(ASH);
            assertThat(view.toText() + view.choices() + view.pendingRoll())
                    .doesNotContain("Assassin", "Stealth", "dart");
            assertThat(RulesDocument.parse(json(play))
                            .resume(Fight.class)
                            .playthrough()
                            .game())
                    .hasToString(play.game().toString());
        }
        assertThat(across.game().has("Assassin", Statuses.HIDDEN)).isTrue();
        assertThat(across.events().stream().filter(event -> event.isSeenBy(ASH)))
                .isEqualTo(start.events().stream()
                        .filter(event -> event.isSeenBy(ASH))
                        .toList());
        assertThat(rolling.roll(2).events()).anyMatch(FightEvents.Revealed.class::isInstance);
    }

    @Test
    void playersFeelABlowWithoutLearningWhoseItIs() {
        GameStep<Fight> step =
                ambush().apply(CombatCommands.perform("Assassin", "Ash", HealthEffects.damage(Who.TARGET, 2)));
        assertThat(seen(step)).containsExactly(new FightEvents.Damaged("", "Ash", 2, 8, "", ""));
    }

    @Test
    void anAreaThatCatchesAHiddenMonsterDoesNotNameIt() {
        CombatPower sweep = CombatPower.attack("Sweep", Targeting.burstAroundYou(2), 1)
                .withEffect(TravelEffects.push(Who.TARGET, 1));
        Fight start = CombatEncounter.on(". b . . .\n. A = s .\n. . . . .")
                .withHero('A', ARCHER.with(sweep))
                .withMonster('b', BRAWLER)
                .withMonster('s', ASSASSIN.with(Statuses.INVISIBLE))
                .withInitiative("Abs")
                .start();
        for (int seed = 0; seed < 12; seed++) {
            Playthrough<Fight> play = Playthrough.seeded(start, seed).choose("sweep");
            while (!play.game().choices().get(0).topic().equals("turn")) {
                assertThat(play.game().viewFor(ASH).choices().toString()).doesNotContainIgnoringCase("assassin");
                play = play.choose(play.game().choices().get(0).options().get(0).id());
            }
            assertThat(play.narration()).contains("Assassin");
            assertThat(json(play.eventsFor(ASH, 0))).doesNotContainIgnoringCase("assassin");
        }
    }

    @Test
    void aRevealHasAllThatDrawsTheCreature() {
        GameStep<Fight> found =
                ambush().after(CombatCommands.hurt("Assassin", 2)).apply(CombatCommands.place("Assassin", "b1"));

        GameStep<Fight> shot = Playthrough.of(found.game())
                .choose("end-turn")
                .choose("end-turn")
                .choose("ranged-basic-attack")
                .game()
                .apply(new Answer(Seat.GAME_MASTER, "target:assassin", ImmutableList.of("ash")));
        assertThat(ImmutableList.<GameEvent>builder()
                        .addAll(seen(found))
                        .addAll(seen(shot))
                        .build())
                .first()
                .isEqualTo(new FightEvents.Revealed(
                        "Assassin", "s", CombatRank.STANDARD, Square.parse("b1"), 1, 0, 0, 0, ImmutableList.of()))
                .satisfies(Documents::survives);
    }

    @Test
    void playersAreToldWhenAMonsterHides() {
        Fight fight = on("A . # b").withInitiative("Ab").start();
        assertThat(seen(fight.apply(CombatCommands.give("b", Statuses.HIDDEN, Lasting.encounter()))))
                .startsWith(new FightEvents.Vanished("Brawler"));
    }

    @Test
    void anOutlookTreatsAHiddenMonsterAsOneThatIsNotThere() {
        Outlook outlook = ambush().outlookOf("Ash");
        assertThatThrownBy(() -> outlook.attack("pin-down", "Assasin"))
                .message()
                .doesNotContain("Assassin");
        assertThatThrownBy(() -> outlook.attack("pin-down", "Assassin")).hasMessageContaining("no creature");
    }

    @Test
    void aSimulationCountsSecretDamageOnce() {
        CombatFeature curse = CombatFeature.named("Curse").on(Cues.FIGHT_ENDS, HealthEffects.damage(Who.ENEMIES, 3));
        Fight fight = on("A . # s\nb . # .")
                .withMonster('s', ASSASSIN.with(curse))
                .withRoundLimit(1)
                .start();
        var result = fight.simulation(Policy.<Fight>firstOption().preferring("end-turn"))
                .run(2);
        assertThat(result.estimates("damage").keySet()).containsExactly("Assassin, curse");
        assertThat(result.estimates("damage").get("Assassin, curse").value()).isEqualTo(3);
    }
}
