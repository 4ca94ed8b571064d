package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.ActionEffects.note;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.SummonEffects.dismiss;
import static org.tabletoprules.strike.combat.TravelEffects.teleport;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.SimulationResult;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.SaveOnBareDie;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** What a fight tells and shows: events, questions, its text and what it leaves behind. */
class FightRecordTest {
    private static final Seat PLAYER = Seat.of("Hero");

    private static String rollAsked(Scene scene, String... picks) {
        Playthrough<Fight> play = scene.playthrough();
        for (String pick : picks) {
            play = play.choose(pick);
        }
        PendingRoll<Fight> roll = play.game().pendingRoll().orElseThrow();
        return roll.id() + " " + roll.reason() + (roll.isSecret() ? " (secret)" : "");
    }

    @Test
    void everyEventReadsAsALine() {
        Square a1 = Square.parse("a1");
        ImmutableSet<Square> two = ImmutableSet.of(a1, Square.parse("b1"));
        ImmutableMap.<GameEvent, String>builder()
                .put(new FightEvents.InitiativeSet("Ash", 4, false), "Ash acts on 4")
                .put(new FightEvents.RoundStarted(2), "Round 2")
                .put(new FightEvents.TurnStarted("Ash", false), "Ash's turn")
                .put(new FightEvents.PowerUsed("Ash", "rally", "Rally", ImmutableList.of(), false), "Ash uses Rally")
                .put(
                        new FightEvents.PowerUsed("Ash", "hex", "Hex", ImmutableList.of("Imp", "Orc"), false),
                        "Ash uses Hex on Imp, Orc")
                .put(new FightEvents.AttackMade("Ash", "Imp", 2, -1, "hex"), "Ash misses Imp with a 2 (Disadvantage)")
                .put(new FightEvents.AttackMade("Ash", "Imp", 3, 0, "hex"), "Ash grazes Imp with a 3")
                .put(new FightEvents.AttackMade("Ash", "Imp", 5, 1, "hex"), "Ash hits Imp with a 5 (Advantage)")
                .put(new FightEvents.AttackMade("Ash", "Imp", 6, 0, "hex"), "Ash critically hits Imp with a 6")
                .put(
                        new FightEvents.Damaged("Ash", "Imp", 3, 1, "leg-shot", "Leg Shot"),
                        "Imp takes 3 damage (Leg Shot), leaving 1 HP")
                .put(new FightEvents.Healed("", "Ash", 2, 9, "", ""), "Ash regains 2 HP, making 9")
                .put(new FightEvents.TakenOut("Imp", "Ash", "hex"), "Imp is Taken Out")
                .put(
                        new FightEvents.Moved(
                                "Ash", Gait.SHIFT, ImmutableList.of(a1, new Square(1, 0), new Square(2, 1)), "", false),
                        "Ash shifts from a1 to c2")
                .put(new FightEvents.OpportunityTaken("Imp", "Ash"), "Imp takes an Opportunity on Ash")
                .put(new FightEvents.StatusGained("Ash", "Prone", Lasting.encounter(), "", false), "Ash gains Prone")
                .put(
                        new FightEvents.StatusGained("Ash", "Dazed", Lasting.saveEnds(), "", false),
                        "Ash gains Dazed (save ends)")
                .put(new FightEvents.StatusEnded("Ash", "Dazed", "", false), "Dazed ends on Ash")
                .put(new FightEvents.SaveMade("Ash", "Dazed", true, ""), "Ash saves against Dazed")
                .put(new FightEvents.SaveMade("Ash", "Dazed", false, ""), "Ash fails to save against Dazed")
                .put(new FightEvents.CounterChanged("Ash", "miss-tokens", 1, 2, ""), "Ash: Miss Tokens +1, now 2")
                .put(new FightEvents.CounterChanged("Ash", "ki", -1, 0, ""), "Ash: Ki -1, now 0")
                .put(new FightEvents.ZoneMade("Fire", two, ""), "Fire covers 2 squares")
                .put(new FightEvents.ZoneEnded("Fire", ""), "The zone of Fire ends")
                .put(
                        new FightEvents.TerrainChanged(two, Terrain.LOW_COVER, ""),
                        "The ground is now low cover on 2 squares")
                .put(
                        new FightEvents.Joined("Imp", a1, "imps-call", "Imp's Call", false),
                        "Imp enters the fight at a1 (Imp's Call)")
                .put(new FightEvents.Left("Imp", "flee"), "Imp leaves the fight (Flee)")
                .put(new FightEvents.Noted("Ash", "draws Hex", ""), "Ash: draws Hex")
                .put(new FightEvents.UseRestored("Ash", "hex", "Hex", false, ""), "Ash: regains Hex")
                .put(new FightEvents.Transformed("Ash", "Imp", ""), "Ash: becomes Imp")
                .put(new FightEvents.SkillRolled("Ash", "Climbing", SkillOutcome.SUCCESS, ""), "Ash: Climbing, Success")
                .buildOrThrow()
                .forEach((event, line) -> assertThat(event).hasToString(line).matches(each -> each.isSeenBy(PLAYER)));
        GameEvent secret = new FightEvents.TurnStarted("Imp", true);
        assertThat(List.of(secret.isSeenBy(PLAYER), secret.isSeenBy(Seat.GAME_MASTER)))
                .containsExactly(false, true);
    }

    @Test
    void aFightIsToldFromFirstStepToLast() {
        Scene played = plain(". A g", HERO, DUMMY.withHitPoints(3))
                .play(
                        "move a1 yes rally ranged-basic-attack g #1 end-turn shift b1 end-turn melee-basic-attack g #5 1");
        assertThat(played.playthrough().events())
                .map(GameEvent::text)
                .containsSubsequence(
                        "Hero uses Move",
                        "Dummy takes an Opportunity on Hero",
                        "Hero takes 2 damage (Opportunity), leaving 8 HP",
                        "Hero moves from b1 to a1",
                        "Hero uses Rally",
                        "Hero: Action Points -1, now 0",
                        "Hero regains 2 HP (Rally), making 10",
                        "Hero uses Ranged Basic Attack on Dummy",
                        "Hero: Strikes +1, now 1",
                        "Hero misses Dummy with a 1",
                        "Hero: Miss Tokens +1, now 1",
                        "Dummy's turn",
                        "Dummy shifts from c1 to b1",
                        "Round 2",
                        "Hero's turn",
                        "Hero: Miss Tokens -1, now 0",
                        "Hero critically hits Dummy with a 6",
                        "Dummy takes 4 damage (Melee Basic Attack), leaving -1 HP",
                        "Dummy is Taken Out");
        assertThat(told(played, FightEvents.FightEnded.class))
                .containsExactly("Heroes win in round 2, with 1 Strike: Minor Concession; Hero: 1 Strike");
        assertThat(played.playthrough().events(FightEvents.TakenOut.class))
                .containsExactly(new FightEvents.TakenOut("Dummy", "Hero", "melee-basic-attack"));
        assertThat(played.fight().toText()).startsWith("Heroes win.\n").endsWith("g Dummy: Taken Out");
        assertThat(played.fight().active()).isEmpty();
    }

    @Test
    void changesOfStatusGroundAndCastAreTold() {
        Scene played = plain("A . g h")
                .command(CombatCommands.give("A", Statuses.SLOWED, Lasting.saveEnds()))
                .command(CombatCommands.addZone(Hazards.OBSCURED, "b1"))
                .command(CombatCommands.endZones("b1"))
                .command(CombatCommands.setTerrain(Terrain.DIFFICULT, "b1"))
                .command(CombatCommands.withdraw("h"))
                .command(CombatCommands.place("g", "d1"))
                .command(CombatCommands.add(DUMMY.renamed("Imp"), CombatSide.MONSTERS, "c1"))
                .play("#2")
                .command(CombatCommands.perform(
                        "A",
                        "A",
                        buffer(YOU, 1)
                                .then(buffer(YOU, 3))
                                .then(buffer(YOU, 3))
                                .then(noting(Amount.of(2), note("ask # questions")))))
                .play("end-turn #4");
        assertThat(played.playthrough().events())
                .map(GameEvent::text)
                .filteredOn(line -> !line.contains("d6"))
                .containsExactly(
                        "Hero gains Slowed (save ends)",
                        "Obscured covers 1 square",
                        "The zone of Obscured ends",
                        "The ground is now difficult on 1 square",
                        "Dummy 2 leaves the fight (Game Master)",
                        "Dummy is placed from c1 to d1",
                        "Imp enters the fight at c1 (Game Master)",
                        "Imp acts on 2",
                        "Hero: Buffer Points +1, now 1",
                        "Hero: Buffer Points +2, now 3",
                        "Hero: ask 2 questions",
                        "Hero saves against Slowed",
                        "Slowed ends on Hero",
                        "Dummy's turn");
    }

    @Test
    void aFightPrintsItsMapAndEveryCreature() {
        CombatEncounter encounter = staged("A % g h/. ~ . +", HERO, DUMMY.withRank(CombatRank.ELITE))
                .withMonster('+', Combatant.of("Crate", CombatRank.OBJECT, 1))
                .withZone('%', Hazards.OBSCURED);
        Scene scene = doing(
                        scene(encounter),
                        buffer(YOU, 2)
                                .then(count(YOU, "strikes", 1))
                                .then(count(YOU, "miss-tokens", 2))
                                .then(knockProne(TARGET)))
                .withHp("g", 15);
        assertThat(scene.fight()).hasToString("""
                Round 1, Hero's turn
                   a b c d
                 1 A * g h
                 2 . ~ . +
                A Hero: a1 10/10 HP, 2 Buffer, 1 Strike, 2 Miss Tokens
                g Dummy: c1 15/20 HP, Elite, Prone
                h Dummy 2: d1 20/20 HP""");
        assertThat(scene.fight().creature("g")).hasToString("g Dummy: c1 15/20 HP, Elite, Prone");
        assertThat(scene.fight().creature("g").statuses())
                .map(Object::toString)
                .containsExactly("Prone (for the encounter)");
        assertThat(encounter.withInitiative("").start().toText()).startsWith("Initiative\n");
        assertThat(encounter).hasToString("A % g h\n. ~ . +\nA Hero\ng Dummy\nh Dummy\n+ Crate");
        assertThat(scene.fight().zones())
                .containsExactly(CombatEncounter.Scenery.of(Hazards.OBSCURED, ImmutableSet.of(Square.parse("b1"))));
        assertThat(scene.fight().seats()).containsExactly(PLAYER, Seat.GAME_MASTER);
    }

    @Test
    void aCreatureShowsWhatItHasLeft() {
        Scene start = plain("A . . g h");
        Creature hero = doing(
                        start.play("move b1"),
                        gainActions(YOU, ActionKind.ROLE, 1).then(buffer(YOU, 2)))
                .fight()
                .creature("A");
        assertThat(Stream.of(ActionKind.ATTACK, ActionKind.MOVE, ActionKind.ROLE, ActionKind.FREE)
                        .map(hero::actionsLeft))
                .containsExactly(1, 0, 2, 0);
        assertThat(List.of(hero.movementLeft(), hero.bufferPoints(), hero.actionPoints()))
                .containsExactly(5, 2, 1);
        assertThat(hero.side()).isEqualTo(CombatSide.HEROES);
        assertThat(start.command(CombatCommands.withdraw("h"))
                        .fight()
                        .creature("h")
                        .square())
                .isEmpty();
        assertThat(start.withHp("h", 0).fight().order()).map(Creature::symbol).containsExactly('A', 'g');
    }

    @Test
    void fightsCompareByPosition() {
        Scene start = plain("A . . g");
        Fight hurt = start.withHp("g", 15).fight();
        Fight same = start.withHp("g", 18).withHp("g", 15).fight();
        assertThat(hurt)
                .isEqualTo(same)
                .hasSameHashCodeAs(same)
                .isNotEqualTo(start.fight())
                .doesNotHaveSameHashCodeAs(start.fight());
        assertThat(hurt.creature("g")).isNotEqualTo(start.fight().creature("g"));
        assertThat(start.play("move").fight().isCheckpoint()).isFalse();
    }

    @Test
    void rollsSayWhoRollsAndWhy() {
        Scene start = plain("A . . = g");
        assertThat(rollAsked(start, "ranged-basic-attack", "dummy"))
                .isEqualTo("attack:hero Hero: Ranged Basic Attack on Dummy");
        assertThat(rollAsked(start, "assess")).isEqualTo("die:hero Hero: assess roll");
        assertThat(rollAsked(doing(start, new SaveOnBareDie(NOTHING).toEffect())))
                .isEqualTo("die:hero Hero: save against Game Master");
        Scene hidden = start.given("g", Statuses.HIDDEN).play("end-turn");
        assertThat(rollAsked(doing(hidden, saveOr(TARGET, NOTHING))))
                .isEqualTo("die:dummy Dummy: save against Game Master (secret)");
        assertThat(rollAsked(hidden, "ranged-basic-attack", "hero")).doesNotContain("secret");
    }

    @Test
    void aPlayerSeesNeitherSecretsNorTheQuestionsOfTheHidden() {
        CombatFeature plot = CombatFeature.named("Plot").tagged("secret");
        Scene plotted = plain("A B = g").given("g", plot).given("A", plot).given("g", Statuses.SLOWED);
        Fight seen = plotted.fight().viewFor(PLAYER);
        assertThat(List.of(seen.has("A", plot), seen.has("g", plot), seen.has("g", Statuses.SLOWED)))
                .containsExactly(true, false, true);
        assertThat(seen.choices()).isEqualTo(plotted.fight().choices());
        assertThat(plotted.fight().viewFor(Seat.of("Hero 2")).has("A", plot)).isFalse();
        assertThat(plotted.playthrough().events(FightEvents.StatusGained.class))
                .map(FightEvents.StatusGained::isSecret)
                .containsExactly(true, true, false);
        Scene hidden = plain("A . = g").given("g", Statuses.HIDDEN);
        Fight waiting = hidden.play("end-turn").fight().viewFor(PLAYER);
        assertThat(waiting.active()).isEmpty();
        assertThat(waiting.toText()).startsWith("Round 1\n").doesNotContain("Dummy", "Unknown");
        expectRefusal(() -> waiting.creature("Unknown 2"), "Unknown 2");
        assertThat(hidden.fight().viewFor(Seat.GAME_MASTER)).isEqualTo(hidden.fight());
        assertThat(hidden.playthrough().choose("assess").game().viewFor(PLAYER).pendingRoll())
                .isPresent();
        assertThat(doing(hidden, saveOr(TARGET, NOTHING))
                        .fight()
                        .viewFor(PLAYER)
                        .pendingRoll())
                .isEmpty();
        Playthrough<Fight> shooting =
                hidden.play("end-turn ranged-basic-attack").playthrough().choose("hero");
        assertThat(shooting.game().viewFor(PLAYER).creatures()).hasSize(2);
        assertThat(shooting.events(FightEvents.PowerUsed.class))
                .map(FightEvents.PowerUsed::isSecret)
                .containsExactly(false);
    }

    @Test
    void theAftermathLeavesOutExcusedStrikesAndCarriesSupplies() {
        CombatEffect ordeal = count(YOU, "strikes", 5)
                .then(count(YOU, CounterEffects.EXCUSED_STRIKES, 3))
                .then(count(YOU, CounterEffects.EXCUSED_TEAM_STRIKES, 4))
                .then(count(YOU, "arrows", -1))
                .then(give(YOU, Afflictions.ofMinor("Muddy"), Lasting.encounter()))
                .then(give(YOU, Afflictions.ofMajor("Haunted"), Lasting.encounter()))
                .then(dismiss(TARGET));
        CombatAftermath after = doing(plain("A B g", HERO.withSupply("Arrows", 3)), ordeal)
                .fight()
                .aftermath()
                .orElseThrow();
        assertThat(after)
                .hasToString(
                        "Heroes win in round 1, with 1 Strike: total victory.\nHero: 5 Strikes, Winded, Muddy, Haunted\nHero 2: 0 Strikes");
        assertThat(after.hero("Hero").supplies()).containsOnly(entry("arrows", 2));
        assertThat(after.standingOf("Hero"))
                .isEqualTo(Standing.of("Hero")
                        .gain(StrikeConditions.WINDED)
                        .gain(StrikeCondition.minor("Muddy"))
                        .gain(StrikeCondition.major("Haunted")));
        assertThat(plain("A g")
                        .withHp("A", -5)
                        .fight()
                        .aftermath()
                        .orElseThrow()
                        .concession())
                .isEmpty();
        assertThat(plain("A g").fight().aftermath()).isEmpty();
    }

    @Test
    void someMonstersTurnAnInjuryIntoSomethingElse() {
        Map.of(
                        trait(CombatStats.CURSES.on()),
                        StrikeConditions.CURSED,
                        trait(CombatStats.SICKENS.on()),
                        StrikeConditions.SICK,
                        trait().on(
                                        Cues.FIGHT_STARTS,
                                        give(ENEMIES, Afflictions.inPlaceOfInjury("Bitten"), Lasting.encounter())),
                        StrikeCondition.major("Bitten"))
                .forEach((trait, condition) -> {
                    Scene over = doing(
                            plain("A B g", HERO, DUMMY.with(trait)),
                            count(YOU, "strikes", 5)
                                    .then(count(ALLIES, "strikes", 2))
                                    .then(dismiss(TARGET)));
                    assertThat(over.fight().aftermath().orElseThrow().conditions())
                            .containsOnly(entry("Hero", condition), entry("Hero 2", StrikeConditions.WINDED));
                });
    }

    @Test
    void aSimulationMeasuresRoundsStrikesDamageAndUses() {
        CombatPower smite = CombatPower.of("Smite", ActionKind.ATTACK, Targeting.inSight(), damage(TARGET, 10));
        Combatant pacifist = DUMMY.with(trait(CombatStats.NO_ACTIONS.on()));
        CombatEncounter sure = staged(
                "A . g",
                HERO.with(smite)
                        .withSpeed(0)
                        .with(trait(CombatStats.NO_SHIFTING.on(), CombatStats.ONGOING_DAMAGE.by(3))),
                pacifist);
        SimulationResult result = sure.withInitiative("gA").simulate(2);
        assertThat(result.estimate("rounds").value()).isEqualTo(2);
        assertThat(result.estimate("Strikes").value()).isEqualTo(1);
        assertThat(result.estimates("damage")).containsOnlyKeys("Hero, smite", "trait");
        assertThat(result.estimates("uses").get("Hero, smite").value()).isEqualTo(2);
        assertThat(result.estimates("outcome")).containsOnlyKeys("Minor Concession");
        assertThat(sure.withRoundLimit(1).simulate(1).estimates("outcome")).containsOnlyKeys("undecided");
        assertThat(staged("A g", HERO, DUMMY.with(smite.withEffect(takeOut(TARGET))))
                        .withInitiative("gA")
                        .simulate(1)
                        .estimates("outcome"))
                .containsOnlyKeys("defeat");
    }

    @Test
    void commandsAndThePartsOfAnEncounterPrintWhatTheyAre() {
        CombatEncounter encounter = CombatEncounter.on("A % g")
                .withHero('A', HERO)
                .withReinforcement(2, 'g', DUMMY)
                .withZone('%', Hazards.OBSCURED);
        assertThat(encounter.placements())
                .map(Object::toString)
                .containsExactly("A Hero on a1", "g Dummy on c1 from round 2");
        assertThat(encounter.scenery()).map(Object::toString).containsExactly("Obscured on [b1]");
        ImmutableMap.<GameCommand, String>builder()
                .put(CombatCommands.hurt("Ash", 2), "Ash: you take 2 damage")
                .put(CombatCommands.perform("Ash", "Imp", takeOut(TARGET)), "Ash on Imp: the target is Taken Out")
                .put(CombatCommands.setHitPoints("Ash", 2), "set Ash to 2 HP")
                .put(CombatCommands.place("Ash", "B2"), "place Ash on b2")
                .put(CombatCommands.add(DUMMY, CombatSide.MONSTERS, "b2"), "add Dummy to the monsters on b2")
                .put(CombatCommands.setTerrain(Terrain.LOW_COVER, "a1, b2"), "set [a1, b2] to low cover")
                .put(CombatCommands.addZone(Hazards.OBSCURED, "a1"), "add a zone of Obscured on [a1]")
                .put(CombatCommands.endZones("a1"), "end the zones on a1")
                .put(CombatCommands.use("Ash", CommonPowers.RALLY), "Ash uses Rally")
                .put(CombatCommands.rollSkill("Ash", "Leaping", false), "Ash rolls Leaping")
                .put(CombatCommands.rollSkill("Ash", "Leaping", true), "Ash rolls Leaping with an Action Point")
                .buildOrThrow()
                .forEach((command, text) -> assertThat(command).hasToString(text));
    }

    @Test
    void aMoveIsToldByTheSquaresThatItPassed() {
        Scene moved =
                doing(plain("A . . . g").play("move c1"), teleport(YOU, 2)).play("a1");
        assertThat(moved.playthrough().events(FightEvents.Moved.class))
                .map(move -> move.path().toString())
                .containsExactly("[a1, b1, c1]", "[c1, a1]");
        assertThat(told(
                        plain("A . . g", HERO.with(trait().on(Cues.LEAVING, cancel())))
                                .play("move b1"),
                        FightEvents.Moved.class))
                .isEmpty();
    }

    @Test
    void onlyCountersAboveZeroAreShown() {
        Scene spent = plain(
                        "A g",
                        HERO.withSupply("Arrows", 0)
                                .with(trait().on(
                                                Cues.COUNTED.when(When.tagIs("action-points")),
                                                count(YOU, "change", Amount.EVENT_AMOUNT.plus(5)))))
                .play("rally melee-basic-attack g #4");
        assertThat(spent.fight().creature("A").counters()).containsOnly(entry("spent-rally", 1), entry("change", 4));
    }

    @Test
    void questionsSayWhomTheyAreAboutAndWhetherTheyAreSecret() {
        Scene start = plain("A g");
        ChooserEffects.Alternative[] hands = {option("Left", NOTHING), option("Right", NOTHING)};
        assertThat(asked(doing(start, secretlyOneOf(hands))).isSecret()).isTrue();
        assertThat(asked(doing(start, oneOf(hands))).isSecret()).isFalse();
        Choice ruling = asked(doing(start, askGameMaster("Fair?", NOTHING, NOTHING)));
        assertThat(ruling.reason()).isEqualTo("Fair? (Dummy)");
        assertThat(ruling.subject()).contains("Dummy");
    }
}
