package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.CharacterMaker;
import org.tabletoprules.core.game.CommandCall;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.l5k.hunters.HuntCharacter;
import org.tabletoprules.l5k.hunters.HuntRules;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveRoll;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaLevelUp;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.engine.SavedSteps;
import org.tabletoprules.pbta.engine.Throw;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.MotwExperience;
import org.tabletoprules.strike.character.SessionSeeds;
import org.tabletoprules.strike.character.SplitBuddies;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeCreation;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.chase.ChaseEnding;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.chase.ChaseVehicle;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatFeats;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.HeroLevelUp;
import org.tabletoprules.strike.combat.heroes.NewHero;
import org.tabletoprules.strike.combat.monsters.MonsterDesign;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.TieredEffect;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.ConflictTraits;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.kits.NewStrikeCharacter;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.kits.StrikeLevelUp;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTables;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.toolbox.DangerousDelves;
import org.tabletoprules.strike.toolbox.DelveCampaign;
import org.tabletoprules.strike.toolbox.DelveDungeon;
import org.tabletoprules.strike.toolbox.DelveMoves;
import org.tabletoprules.strike.toolbox.DelveTreasure;
import org.tabletoprules.strike.toolbox.ReplacementPool;

/** A small value of each kind of document, from which its fixture is written. */
final class SampleValues {
    private SampleValues() {}

    static Map<String, Object> byKind() {
        List<Object> values = new ArrayList<>(dice());
        values.addAll(strike());
        values.addAll(parts());
        SampleGames.all().forEach(sample -> values.addAll(fromPlay(sample)));
        RulesFormat.builtIns()
                .values()
                .forEach(builtIn -> values.add(builtIn.all().get(0)));
        Map<String, Object> byKind = new TreeMap<>();
        values.forEach(value -> byKind.putIfAbsent(RulesDocument.of(value).kind(), value));
        for (Form<?, ?> form : Family.formsOf(GameEvent.class).toList()) {
            byKind.computeIfAbsent(form.kind(), kind -> madeUp(form.type(), values));
        }
        for (Form<?, ?> form : Family.formsOf(GameCommand.class).toList()) {
            byKind.computeIfAbsent(form.kind(), kind -> madeUp(form.type(), values));
        }
        return byKind;
    }

    private static List<Object> dice() {
        return List.of(
                Dice.parse("4d6kh3+1[cool]"),
                Dice.parse("2d6!kh1+1[cool]").explain(Roller.typed(6, 2, 3)),
                Dice.parse("2d6").odds().atLeast(10),
                Dice.parse("d6!").odds().mean(),
                Dice.parse("d3-2").odds(),
                MoveRoll.of(1).outcomes(),
                OutcomeTable.startingWith("bad").from(4, "good").succeedingOn("good"),
                List.of(Dice.parse("d6"), PbtaSheet.named("Rat")),
                new SavedSteps.SeeThrough(
                        MoveCall.of("Ann", "Use Magic"),
                        ImmutableList.of("Heal"),
                        ImmutableList.of(new Throw(9, ImmutableList.of(4, 5)))),
                new SavedSteps.SetUp(true, ImmutableList.of(4, 5)),
                new SavedSteps.Unchecked(MoveCall.of("Ann", "Use Magic")),
                RulesDocument.parse("kind: pack\nversion: 1\nid: vermin\nitems: {kind: pbta.sheet, name: Rat}")
                        .value(),
                new Refusal("too-far", "That is too far"));
    }

    static List<Object> strike() {
        StrikeCharacter ada = SampleGames.character();
        Fight fight = SampleGames.encounter().start();
        return List.of(
                ada,
                ada.standing(),
                CharacterMaker.of(new NewHero("Ash", 2)),
                new NewHero("Ash", 2),
                new HeroLevelUp(HeroBuild.of("Ash", CombatClasses.ARCHER, CombatRoles.STRIKER), 2),
                NewStrikeCharacter.of("Luz"),
                new StrikeLevelUp(ada),
                ada.items().get(0),
                StrikeCreation.of("Luz")
                        .withBackground(StrikeBackgrounds.SPACE_MAGICIAN)
                        .withTrick("Barrel Roll", "Piloting")
                        .barring(List.of("Magic"))
                        .highPowered("Magic"),
                SplitBuddies.of(Standing.of("Cy"), Standing.of("Di")),
                SessionSeeds.of("The Guild", "Old Tom"),
                SampleGames.invasion(),
                SkillTables.STANDARD.withMargins(2, 4),
                DelveCampaign.ofTargetLevel(5),
                DelveDungeon.of("Barrow", 1, 2).deadly(),
                DelveTreasure.of(StrikeItem.of("Lamp"), DelveTreasure.Grade.ARTIFACT, "Ada"),
                ReplacementPool.empty()
                        .trainedBy(
                                SampleGames.character()
                                        .change(now -> now.withSkills("Climbing")
                                                .plusTokens(DelveMoves.DOWNTIME, 1)
                                                .plusTokens(DangerousDelves.EXPERIENCE, 3)),
                                "Climbing")
                        .pool(),
                SampleGames.encounter(),
                SampleGames.encounter().map(),
                SampleMonsters.SNIPER,
                MonsterDesign.named("Toad", CombatRank.STANDARD)
                        .with(MonsterTraits.all().toList().get(0))
                        .withAtWill("Spit", Targeting.ranged(5), TieredEffect.of(Statuses.SLOWED)),
                CombatRoles.DEFENDER,
                CombatClasses.ARCHER.at(1).stream()
                        .flatMap(pick -> pick.options().stream())
                        .flatMap(perk -> perk.powers().stream())
                        .filter(power -> power.id().equals("pin-down"))
                        .findFirst()
                        .orElseThrow(),
                HeroBuild.of("Cy", CombatClasses.ARCHER, CombatRoles.LEADER).taking(CombatFeats.LUCKY),
                Playthrough.seeded(fight, 1)
                        .playedBy(fight.defaultPolicy())
                        .game()
                        .aftermath()
                        .orElseThrow(),
                SkillRoll.heroic()
                        .withBonus(1)
                        .withBestOfThree()
                        .helpedWithTokenBy(SkillRoll.skilled())
                        .hinderedBy(SkillRoll.noSkill()));
    }

    private static List<Object> parts() {
        Standing ben = Standing.of("Ben").withSkills("Haggling").withWealth(2);
        SkillAttempt attempt = SkillAttempt.of(ben, "Haggling");
        SkillMove brood = SkillMove.ofTrigger("Brood", SkillEffects.nextRoll(SkillEdges.plusOne("Brooding")));
        HuntCharacter joe = HuntCharacter.hunter("Joe", 4, 3, 2).withSkill("Firearms", 3);
        return List.of(
                SampleGames.PICK_A_LOCK,
                NewPbtaCharacter.of(MonsterOfTheWeek.GAME, "Ann"),
                new PbtaLevelUp(MonsterOfTheWeek.GAME, MonsterOfTheWeek.GAME.character("Ann"), MotwExperience.LEVEL_UP),
                joe,
                joe.ladder(),
                HuntRules.standard(),
                attempt,
                SkillContest.between(attempt, SkillAttempt.of(Standing.of("Cy"), "Lying")),
                Purchase.of(ben, "a boat", 3),
                brood,
                DeclaredMove.of(ben, brood),
                SkillEdges.twistReroll("Brute").oncePerSession(),
                ConflictSide.ofScores(3, 3).plusTraits(ConflictTraits.ATTRITION),
                SecondaryGoal.of("Find the map", SkillTask.of("Climbing")).oneShot(),
                ConflictRules.standard().withRoundLimit(6),
                ChaseVehicle.of("Van", SkillRoll.skilled()),
                ChaseRules.standard().withUsualObstacles(),
                SampleGames.hunt().sheet("Ann"),
                SampleGames.encounter().start().creatures().get(0),
                Playthrough.of(attempt.start()),
                Playthrough.of(CombatEncounter.on("A # s")
                                .withHero('A', Combatant.hero("Ann"))
                                .withMonster('s', SampleMonsters.SNIPER.at(1))
                                .start())
                        .snapshotFor(Seat.of("Ann"), 0),
                SampleGames.encounter().start().outlookOf("Ada").attack("ranged-basic-attack", "Toad"),
                SampleGames.encounter().start().outlookOf("Ada").route("b1"),
                Square.parse("c4"),
                Preview.of("Reaches 1 square").withSquares(List.of("c4")),
                CommandCall.of(Seat.GAME_MASTER, "hurt")
                        .with("creature", "sniper")
                        .with("damage", 3),
                attempt.start().pendingRoll().orElseThrow());
    }

    private static <G extends Game<G>> List<Object> fromPlay(SampleGames.Sample<G> sample) {
        Playthrough<G> play = SampleGames.midway(sample);
        return ImmutableList.builder()
                .add(sample.start())
                .addAll(sample.commands())
                .addAll(play.events())
                .addAll(play.game().choices())
                .addAll(play.save().inputs())
                .add(new RolledFaces("attack", ImmutableList.of(3, 4)))
                .build();
    }

    /** An event or a command that the sample games did not come to, from the parts of those that they did. */
    private static Object madeUp(Type type, List<Object> seen) {
        if (type instanceof ParameterizedType generic) {
            Object item = madeUp(generic.getActualTypeArguments()[0], seen);
            return generic.getRawType() == Optional.class
                    ? Optional.of(item)
                    : generic.getRawType() == ImmutableSet.class ? ImmutableSet.of(item) : ImmutableList.of(item);
        }
        Class<?> wanted = com.google.common.primitives.Primitives.wrap((Class<?>) type);
        return Stream.concat(
                        Stream.of(
                                "Ann",
                                1,
                                true,
                                ChaseEnding.CAUGHT,
                                SkillOutcome.SUCCESS,
                                new PbtaEvents.Difference(
                                        "stat", "cool", ImmutableList.of("1"), ImmutableList.of("2"))),
                        seen.stream().flatMap(SampleValues::withParts))
                .filter(wanted::isInstance)
                .findFirst()
                .orElseGet(() -> wanted.isEnum() ? wanted.getEnumConstants()[0] : constructed(wanted, seen));
    }

    private static Stream<Object> withParts(Object value) {
        if (!(value instanceof Record) || !Modifier.isPublic(value.getClass().getModifiers())) {
            return Stream.of(value);
        }
        return Stream.concat(
                Stream.of(value),
                Stream.of(value.getClass().getRecordComponents()).map(part -> {
                    try {
                        return part.getAccessor().invoke(value);
                    } catch (ReflectiveOperationException failed) {
                        throw new LinkageError(part.toString(), failed);
                    }
                }));
    }

    private static Object constructed(Class<?> type, List<Object> seen) {
        assertThat(type).as("add a sample of %s to SampleValues", type).isRecord();
        List<RecordComponent> parts = List.of(type.getRecordComponents());
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(parts.stream()
                    .map(part -> madeUp(part.getGenericType(), seen))
                    .toArray());
        } catch (ReflectiveOperationException refused) {
            throw new IllegalStateException("add a sample of " + type + " to SampleValues", refused);
        }
    }
}
