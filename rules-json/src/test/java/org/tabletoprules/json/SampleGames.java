package org.tabletoprules.json;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.tabletoprules.pbta.MoveRole.SELF;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.CharacterMaker;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.l5k.hunters.BodySoak;
import org.tabletoprules.l5k.hunters.HuntArmour;
import org.tabletoprules.l5k.hunters.HuntCharacter;
import org.tabletoprules.l5k.hunters.HuntCommands;
import org.tabletoprules.l5k.hunters.HuntContest;
import org.tabletoprules.l5k.hunters.HuntFight;
import org.tabletoprules.l5k.hunters.HuntGear;
import org.tabletoprules.l5k.hunters.HuntRules;
import org.tabletoprules.l5k.hunters.HuntTrait;
import org.tabletoprules.l5k.hunters.HuntWeapon;
import org.tabletoprules.l5k.hunters.WoundLadder;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveDice;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.bitemarks.BiteMarks;
import org.tabletoprules.pbta.bitemarks.BiteMarksSkins;
import org.tabletoprules.pbta.hushedvalley.HushedValley;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.MotwThreats;
import org.tabletoprules.pbta.motw.TheChosen;
import org.tabletoprules.pbta.motw.TheSpooky;
import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeCreation;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.character.StrikeOrigin;
import org.tabletoprules.strike.character.StrikeRelationship;
import org.tabletoprules.strike.character.StrikeReputation;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseCommands;
import org.tabletoprules.strike.chase.ChaseObstacle;
import org.tabletoprules.strike.chase.ChaseRider;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.conflict.ConflictCommands;
import org.tabletoprules.strike.conflict.ConflictEffects;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.ConflictTraits;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.kits.StrikeKits;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillCommands;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.toolbox.Invasion;
import org.tabletoprules.strike.toolbox.InvasionBidding;

/** One start of each game, with custom content and house rules, and commands to give in it. */
final class SampleGames {
    record Sample<G extends Game<G>>(String name, Class<G> type, G start, List<GameCommand> commands) {
        @Override
        public String toString() {
            return name;
        }
    }

    static final PbtaMove PICK_A_LOCK = PbtaMove.named("Pick a Lock")
            .rolling("Cool")
            .onStrongHit(MoveEffects.story("It opens"))
            .onMiss(MoveEffects.harm(SELF, 1));

    private static final Standing ADA = Standing.of("Ada")
            .withSkills("Climbing", "Driving")
            .withHouseRules(StrikeHouseRule.TEAMWORK_TOKENS)
            .withComplication("Proud")
            .withTrick(SkillTrick.of("Sure grip", "Climbing"))
            .withTokens("Insight", 3)
            .withAptitude("physical", 2)
            .withEmotionalPower(EmotionalPower.of("Fury", "physical"))
            .withAdvantageOn("social")
            .withWealth(2)
            .purse()
            .plusCash(2, 2)
            .gain(StrikeConditions.WINDED)
            .gain(StrikeCondition.minor("Dizzy").limitedTo("heights", "boats").worseningTo(StrikeConditions.SICK))
            .gain(Liability.favor("the Guild").withNote("a big one"));
    private static final Standing BEN =
            Standing.of("Ben").withSkills("Haggling").withFallback("Run").withWealth(2);

    private SampleGames() {}

    static PbtaTable hunt() {
        return MotwThreats.WEREWOLF.addTo(MonsterOfTheWeek.GAME
                .plusBasicMoves(PICK_A_LOCK)
                .table(
                        MonsterOfTheWeek.create(TheChosen.PLAYBOOK, "Ann")
                                .withDefaults()
                                .sheet(),
                        MonsterOfTheWeek.create(TheSpooky.PLAYBOOK, "Zoë")
                                .withDefaults()
                                .sheet()));
    }

    static List<Sample<?>> all() {
        return ImmutableList.<Sample<?>>builder()
                .addAll(tables())
                .addAll(hunters())
                .addAll(scenes())
                .add(new Sample<>(
                        "new-hunter",
                        CharacterMaker.class,
                        CharacterMaker.of(NewPbtaCharacter.of(MonsterOfTheWeek.GAME, "Ann")),
                        List.of(TableEdits.END_SCENE)))
                .add(new Sample<>(
                        "sealed-bids",
                        InvasionBidding.class,
                        invasion().biddingToGoSecond(),
                        List.of(TableEdits.END_SCENE)))
                .add(conflict(), chase(), fight())
                .build();
    }

    static Invasion invasion() {
        return Invasion.between(
                ConflictSide.ofScores(2, 2).renamed("Empire"),
                ConflictSide.ofSkilled(2).renamed("Isles"));
    }

    /** Some way in, and if the game allows it with something half resolved. */
    static <G extends Game<G>> Playthrough<G> midway(Sample<G> sample) {
        Roller chance = Roller.seeded(5);
        Playthrough<G> play = Playthrough.seeded(sample.start(), 5);
        while (!play.game().isOver()
                && play.step() < 60
                && (play.step() < 20 || play.game().isCheckpoint())) {
            play = play.apply(SavedGamesTest.anyInput(play, sample, chance));
        }
        return play;
    }

    private static List<Sample<?>> tables() {
        List<GameCommand> edits = List.of(
                TableEdits.END_SCENE,
                TableEdits.apply("Ann", MoveEffects.heal(SELF, 1)),
                TableEdits.cancel(1),
                TableEdits.remove("Rat"),
                TableEdits.put(PbtaSheet.named("Rat").withGear("Teeth (1-harm hand)")),
                MoveCall.of("Ann", "Kick Some Ass")
                        .at("Werewolf")
                        .using("Lamp (1-harm hand)")
                        .given("ambush")
                        .sentBy(Seat.GAME_MASTER));
        PbtaGame cards = PbtaGame.named("Cards", "Cool")
                .withDice(MoveDice.ofCards(List.of(1, 2, 3, 4, 5, 6, 6), 2))
                .withTiers(6, 9)
                .withTrack(PbtaTrack.of("Harm", 40))
                .plusBasicMoves(PICK_A_LOCK);
        return List.of(
                new Sample<>("monster-of-the-week", PbtaTable.class, hunt(), edits),
                new Sample<>(
                        "hushed-valley",
                        PbtaTable.class,
                        HushedValley.GAME.table(
                                HushedValley.create("Ann").withDefaults().sheet(),
                                HushedValley.monster("Thing", 6, "Claws (2-harm)")),
                        edits),
                new Sample<>(
                        "bite-marks",
                        PbtaTable.class,
                        BiteMarks.GAME.table(
                                BiteMarks.create(BiteMarksSkins.ALPHA, "Ann", 2, 1, 0, -1)
                                        .withDefaults()
                                        .sheet(),
                                BiteMarks.create(BiteMarksSkins.CUB, "Bo", -1, 2, 1, 0)
                                        .withDefaults()
                                        .sheet()),
                        edits),
                new Sample<>(
                        "pbta-cards",
                        PbtaTable.class,
                        cards.table(cards.character("Ann", 1)),
                        List.of(new TableEdits.ChangeGame(cards.withTiers(7, 10)))));
    }

    private static List<Sample<?>> hunters() {
        HuntCharacter joe = HuntCharacter.hunter("Joe", 4, 3, 2)
                .withSkill("Firearms", 3)
                .withWillpower(2)
                .armedWith(HuntGear.SHOTGUN, HuntWeapon.handToHand("Crowbar", 2, "Melee"))
                .withArmour(HuntArmour.of("Leathers", 1));
        HuntCharacter count = HuntCharacter.vampire("Count", 5, 3, 2)
                .withActionsPerTurn(2)
                .withLadder(WoundLadder.ofPenalties(0, 1, 2));
        List<GameCommand> commands = List.of(
                new HuntCommands.Wound("Joe", 1),
                new HuntCommands.Heal("Joe", 1),
                new HuntCommands.Edit(joe),
                new HuntCommands.RefillWillpower(),
                new HuntCommands.Join(joe.renamed("Jo Anne")),
                new HuntCommands.Leave("Jo Anne"),
                new HuntCommands.CloseManeuvers());
        return List.of(
                new Sample<>(
                        "hunt-fight",
                        HuntFight.class,
                        HuntFight.of(joe, count).withRules(HuntRules.standard().withSoak(BodySoak.EVERYONE)),
                        commands),
                new Sample<>(
                        "hunt-contest",
                        HuntContest.class,
                        HuntContest.between(
                                joe.rolling(HuntTrait.AGILITY, "Firearms").withRaises(1),
                                count.rolling(HuntTrait.BODY)),
                        commands));
    }

    private static List<Sample<?>> scenes() {
        SkillAttempt climb = SkillAttempt.of(
                        ADA, SkillTask.of("Climbing").physical().withMakeshiftTools())
                .withEdge(SkillEdges.twistReroll("Brute")
                        .costing(StrikeConditions.ANGRY)
                        .costingTokens("Insight", 1)
                        .oncePerSession());
        List<GameCommand> edit = List.of(new SkillCommands.Edit(ADA.earnActionPoint()));
        return List.of(
                new Sample<>(
                        "strike-attempt",
                        SkillPlay.class,
                        climb.helpedBy(BEN, "Haggling")
                                .linkedTo(BEN, "Haggling")
                                .risking(Liability.flaw("rope"))
                                .start(),
                        edit),
                new Sample<>(
                        "strike-contest",
                        SkillPlay.class,
                        SkillContest.between(climb, SkillAttempt.of(BEN, "Running"))
                                .forStake(StrikeConditions.ANGRY)
                                .start(),
                        edit),
                new Sample<>(
                        "strike-purchase",
                        SkillPlay.class,
                        Purchase.of(ADA, "a boat", 3)
                                .from("Old Tom")
                                .withBarter()
                                .helpedBy(BEN)
                                .start(),
                        edit));
    }

    private static Sample<?> conflict() {
        ConflictTrait storm = ConflictTrait.of(
                        "Storm", ConflictEffects.advance(2).inRounds(2, 3))
                .irremovable();
        SecondaryGoal map = SecondaryGoal.of("Find the map", SkillTask.of("Climbing"))
                .withOnSuccess(ConflictEffects.disabling("Attrition").onOpponent())
                .oneShot();
        return new Sample<>(
                "team-conflict",
                TeamConflict.class,
                TeamConflict.between(
                        ConflictSide.ofMembers(
                                        ConflictMember.of(ADA), ConflictMember.of(BEN), ConflictMember.unskilled("Cy"))
                                .plusGoal(map),
                        ConflictSide.ofScores(3, 3).plusTraits(ConflictTraits.ATTRITION, storm),
                        ConflictRules.standard().withTimeToPrepare().withRoundLimit(6)),
                List.of(
                        new ConflictCommands.Withdraw("Cy"),
                        new ConflictCommands.UseRelatedSkill("Ben", "Haggling", true),
                        new ConflictCommands.UseSkill("Ben", SkillTask.of("Haggling")),
                        new ConflictCommands.Declare(
                                "Ben", SkillMove.ofTrigger("Boast", SkillEffects.tokens("Fame", 1))),
                        new ConflictCommands.Grant("Opposition", ConflictEffects.defense(1)),
                        new ConflictCommands.SetTrait("Opposition", "Attrition", false),
                        new ConflictCommands.OpenGoal("Players", map),
                        new ConflictCommands.Concede(Seat.of("Nobody"))));
    }

    static StrikeCharacter character() {
        StrikeKit kit = StrikeKits.standard().get(0);
        return StrikeCreation.of("Ada")
                .withBackground(StrikeBackgrounds.all().toList().get(0))
                .withOrigin(StrikeOrigin.of("Marsh folk", "Swimming", "Fishing").withComplications("Muddy"))
                .withSkill("Juggling")
                .withTrick("Five at once", "Juggling")
                .withComplication("Proud")
                .withMotivation("Fame")
                .withKit(kit, kit.advances().get(0))
                .finish()
                .withStanding(ADA)
                .withItem(StrikeItem.of("Lucky rope")
                        .givingAdvantageOn("Climbing")
                        .inCombat(Statuses.resist(1))
                        .breakable())
                .withRelationship(StrikeRelationship.ally("Ben"))
                .advancement()
                .grant(AdvancementPick.REPUTATION)
                .advancement()
                .pickReputation(StrikeReputation.famous("the docks"))
                .withCombatSheet(HeroBuild.of("Ada", CombatClasses.ARCHER, CombatRoles.DEFENDER)
                        .withLevel(4)
                        .toCombatant());
    }

    static CombatEncounter encounter() {
        CombatPower spit = CombatPower.attack("Spit", Targeting.ranged(5), 2)
                .withEffect(FeatureEffects.give(Who.TARGET, Statuses.ongoing(1), Lasting.saveEnds()));
        return CombatEncounter.on("A . ~ s\nB = . t\n. # z .")
                .withHero('A', character().toCombatant())
                .withHero(
                        'B',
                        HeroBuild.of("Bram", CombatClasses.NECROMANCER, CombatRoles.BLASTER)
                                .withLevel(2)
                                .toCombatant())
                .withMonster('s', SampleMonsters.SNIPER.at(2))
                .withMonster('t', Combatant.of("Toad", CombatRank.STANDARD, 12).with(spit))
                .withZone('z', Hazards.damaging("Embers", 1));
    }

    static boolean offersAnInterrupt(Fight fight) {
        Set<String> triggers = fight.choices().stream()
                .flatMap(choice -> choice.trigger().stream())
                .collect(toImmutableSet());
        return fight.creatures().stream()
                .flatMap(creature -> creature.powers().stream())
                .anyMatch(power -> power.action() == ActionKind.INTERRUPT && triggers.contains(power.id()));
    }

    static Playthrough<Fight> atAnInterrupt() {
        Fight start = CombatEncounter.on("A . s\nB . b")
                .withHero(
                        'A',
                        HeroBuild.of("Ash", CombatClasses.ARCHER, CombatRoles.STRIKER)
                                .withLevel(4)
                                .toCombatant())
                .withHero(
                        'B',
                        HeroBuild.of("Bram", CombatClasses.SIMPLIFIED, CombatRoles.DEFENDER)
                                .withLevel(4)
                                .toCombatant())
                .withMonster('s', SampleMonsters.SNIPER.at(4))
                .withMonster('b', SampleMonsters.BRAWLER.at(4))
                .start();
        return Playthrough.seeded(start, 7).playedBy(start.defaultPolicy(), SampleGames::offersAnInterrupt);
    }

    private static Sample<?> fight() {
        return new Sample<>(
                "fight",
                Fight.class,
                encounter().start(),
                List.of(
                        CombatCommands.hurt("Toad", 1),
                        CombatCommands.setHitPoints("Bram", 8),
                        CombatCommands.place("Toad", "D3"),
                        CombatCommands.give("Ada", Statuses.SLOWED, Lasting.endOfItsNextTurn()),
                        CombatCommands.setTerrain(Terrain.DIFFICULT, "B1"),
                        CombatCommands.addZone(Hazards.OBSCURED, "A3"),
                        CombatCommands.endZones("A3"),
                        CombatCommands.rollSkill("Ada", "Climbing", false),
                        CombatCommands.rollSkill("Ada", SkillTask.of("Climbing").physical()),
                        CombatCommands.declare("Ada", SkillMove.ofTrigger("Boast", SkillEffects.actionPoints(1))),
                        CombatCommands.add(SampleMonsters.BRAWLER.stooge(1), CombatSide.MONSTERS, "A3"),
                        CombatCommands.use("Bram", CommonPowers.RALLY)));
    }

    private static Sample<?> chase() {
        return new Sample<>(
                "chase",
                Chase.class,
                Chase.between(
                        List.of(ChaseVehicle.of(
                                        ChaseRider.of(ADA, SkillTask.of("Driving")),
                                        ChaseRider.of(
                                                "Cy", SkillRoll.unskilled().withAdvantage()))
                                .superior()),
                        List.of(
                                ChaseVehicle.of("Cop", SkillRoll.skilled().helpedBy(SkillRoll.unskilled())),
                                ChaseVehicle.of("Van", SkillRoll.skilled()).withFirstRound(2)),
                        ChaseRules.standard()
                                .withUsualObstacles()
                                .withDangerLevel(1)
                                .withHomeFree()),
                List.of(
                        new ChaseCommands.GiveAdvantage(Chase.RUNNERS),
                        new ChaseCommands.Obstruct(
                                ChaseObstacle.of("Parade").withRangeChange(-1).withDangerousRounds(1)),
                        new ChaseCommands.SetShooting(Chase.RUNNERS, "Cy", Optional.of(SkillRoll.skilled())),
                        new ChaseCommands.UseRelatedSkill(Chase.RUNNERS, "Ada"),
                        new ChaseCommands.Declare(
                                Chase.RUNNERS, "Ada", SkillMove.ofTrigger("Boast", SkillEffects.tokens("Fame", 1))),
                        ChaseCommands.Split.keeping("Ada")));
    }
}
