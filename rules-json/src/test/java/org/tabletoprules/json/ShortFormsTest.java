package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.json.pbta.PbtaWords;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.strike.combat.CombatWordShapes;
import org.tabletoprules.json.strike.combat.PowerForms;
import org.tabletoprules.json.strike.skill.ConflictContent;
import org.tabletoprules.json.strike.skill.EdgeForms;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.YamlText;
import org.tabletoprules.json.text.YamlWriter;
import org.tabletoprules.json.words.Words;
import org.tabletoprules.pbta.MoveAmounts;
import org.tabletoprules.pbta.MoveConditions;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.SheetEffects;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaEffects;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.BlastEffects;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CompanionEffects;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.PowerChanges;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEffects;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;

/** Each short form means what the Java call of that name means. */
class ShortFormsTest {
    private static final Shape<?> MOVE = PbtaWords.EFFECT;
    private static final Shape<?> POWER = CombatWordShapes.EFFECT;

    /** These are also what is written. */
    static Stream<Arguments> shortest() {
        return Stream.of(
                arguments(MOVE, "{mark: xp}", MoveEffects.mark(SELF, "XP", 1)),
                arguments(MOVE, "{mark: doom, who: group, amount: 2}", MoveEffects.mark(MoveRole.GROUP, "Doom", 2)),
                arguments(MOVE, "cancelHarm", MoveEffects.cancelHarm()),
                arguments(MOVE, "The door gives", MoveEffects.story("The door gives")),
                arguments(MOVE, "{story: Cancel harm}", MoveEffects.story("Cancel harm")),
                arguments(MOVE, "strike", MoveEffects.strike(SELF, MoveRole.TARGET)),
                arguments(MOVE, "{clear: stress}", MoveEffects.clear(SELF, "Stress")),
                arguments(MOVE, "{forward: -1, who: target}", MoveEffects.give(MoveRole.TARGET, MoveRules.forward(-1))),
                arguments(
                        MOVE,
                        "{ongoing: 1, until: end-of-scene, when: {making: hide}}",
                        MoveEffects.give(
                                SELF,
                                MoveRules.ongoing(1)
                                        .when(MoveConditions.making("Hide"))
                                        .until(MoveMoment.END_OF_SCENE))),
                arguments(
                        MOVE,
                        "{choose: {Hurt: {harm: 1}, Late: {mark: doom}}}",
                        MoveEffects.choose(
                                "Choose",
                                1,
                                MoveEffects.option("Hurt", MoveEffects.harm(SELF, 1)),
                                MoveEffects.option("Late", MoveEffects.mark(SELF, "Doom", 1)))),
                arguments(CombatWordShapes.AREA, "{square: 3}", AreaShape.square(3)),
                arguments(PbtaWords.AMOUNT, "theAmount", MoveAmounts.theAmount()),
                arguments(
                        POWER,
                        "[{pull: 3}, grab]",
                        TravelEffects.pull(TARGET, 3).then(FeatureEffects.grab(TARGET))),
                arguments(POWER, "{shift: 2}", TravelEffects.shift(YOU, 2)),
                arguments(POWER, "{knockProne: you}", FeatureEffects.knockProne(YOU)),
                arguments(
                        POWER,
                        "{give: Vulnerable 7, lasting: save ends}",
                        FeatureEffects.give(TARGET, Statuses.vulnerable(7), Lasting.saveEnds())),
                arguments(POWER, "{damage: 2, who: {within: 1}}", HealthEffects.damage(Who.ENEMIES.within(1), 2)),
                arguments(
                        CombatWordShapes.CUE,
                        "{hit: {by: you, when: melee}}",
                        Cues.HIT.by(YOU).when(When.MELEE)),
                arguments(EdgeForms.SKILL_EFFECT, "{tokens: Luck, change: 2}", SkillEffects.tokens("Luck", 2)),
                arguments(
                        EdgeForms.SKILL_EFFECT,
                        "[cureMinor, A rest]",
                        SkillEffects.all(SkillEffects.cureMinor(), SkillEffects.note("A rest"))),
                arguments(
                        EdgeForms.EDGE,
                        "{rescue: Lucky, actionPoints: -1}",
                        SkillEdges.rescue("Lucky").costingActionPoints(1)),
                arguments(
                        ConflictContent.EFFECT,
                        "{advance: 2, onOpponent: true}",
                        ConflictEffects.advance(2).onOpponent()),
                arguments(ConflictContent.EFFECT, "recovery", ConflictEffects.recovery()));
    }

    static Stream<Arguments> others() {
        MoveEffect forward = MoveEffects.give(SELF, MoveRules.forward(1));
        CombatEffect slowed = FeatureEffects.give(TARGET, Statuses.SLOWED, Lasting.endOfItsNextTurn());
        return Stream.of(
                arguments(MOVE, "{mark: {track: XP, amount: +2}}", MoveEffects.mark(SELF, "XP", 2)),
                arguments(MOVE, "{kind: forward, amount: 1}", forward),
                arguments(MOVE, "{give: {forward: 1}}", forward),
                arguments(MOVE, "{give: {who: self, rule: {kind: forward, amount: 1}}}", forward),
                arguments(
                        MOVE,
                        "{kind: choose, title: Cost, options: [{label: A}, B]}",
                        MoveEffects.choose("Cost", 1, MoveEffects.option("A"), MoveEffects.option("B"))),
                arguments(
                        MOVE,
                        "{hold: 2, options: {Guard: {forward: 1}, Wait: }}",
                        MoveEffects.hold(
                                SELF,
                                2,
                                MoveRules.offer(MoveEffects.option("Guard", forward), MoveEffects.option("Wait")))),
                arguments(
                        MOVE,
                        "{when: {isFull: XP}, effects: Level up}",
                        MoveEffects.when(MoveConditions.isFull(SELF, "XP"), MoveEffects.story("Level up"))),
                arguments(PbtaWords.RULE, "{kind: armour, amount: 2}", MoveRules.armour(2)),
                arguments(PbtaWords.AMOUNT, "size", MoveAmounts.stat("Size")),
                arguments(POWER, "{kind: push, who: target, squares: 2}", TravelEffects.push(TARGET, 2)),
                arguments(POWER, "knock prone", FeatureEffects.knockProne(TARGET)),
                arguments(POWER, "{knockProne: true}", FeatureEffects.knockProne(TARGET)),
                arguments(POWER, "{give: slowed, lasting: until the end of its next turn}", slowed),
                arguments(POWER, "{kind: give, status: Slowed, lasting: endOfItsNextTurn}", slowed),
                arguments(
                        POWER,
                        "{give: {ongoing: 2}, lasting: save ends or escape ends}",
                        FeatureEffects.give(
                                TARGET, Statuses.ongoing(2), Lasting.saveEnds().or(Lasting.escapeEnds()))),
                arguments(
                        POWER,
                        "{push: 1, onlyIf: {has: Prone}}",
                        TravelEffects.push(TARGET, 1).onlyIf(TARGET.has(Statuses.PRONE))),
                arguments(
                        POWER,
                        "{oneOf: {Hold: grab, Drop: knockProne}}",
                        ChooserEffects.oneOf(
                                ChooserEffects.option("Hold", FeatureEffects.grab(TARGET)),
                                ChooserEffects.option("Drop", FeatureEffects.knockProne(TARGET)))),
                arguments(
                        PowerForms.FEATURE,
                        "{name: Hide, modifiers: [{resist: 1, when: ranged}, elusive]}",
                        CombatFeature.named("Hide")
                                .with(CombatStats.RESIST.by(1).when(When.RANGED), CombatStats.ELUSIVE.on())),
                arguments(
                        EdgeForms.EDGE,
                        "{advantage: Keen, on: [tracking, hunting], oncePerSession: true}",
                        SkillEdges.advantage("Keen").on("tracking", "hunting").oncePerSession()),
                arguments(
                        ConflictContent.EFFECT,
                        "{earlyTokens: 2, on: win}",
                        ConflictEffects.earlyTokens(2).on(ConflictResult.WIN)));
    }

    @ParameterizedTest
    @MethodSource({"shortest", "others"})
    void itMeansWhatJavaMeansAndFitsTheSchema(Shape<Object> shape, String yaml, Object value) {
        assertThat(shape.read(node(yaml))).isEqualTo(value);
        assertThat(shape.read(Loading.nodeOf(shape.write(value)))).isEqualTo(value);
        assertThat(Documents.faultsOfPart(shape, yaml)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("shortest")
    void yamlIsWrittenInTheShortest(Shape<Object> shape, String yaml, Object value) {
        assertThat(YamlWriter.write(Map.of("it", shape.write(value, new Writing(true, new Extras())))))
                .isEqualTo("it: " + yaml + "\n");
    }

    @Test
    void theSchemaFindsAFaultInAShortForm() {
        assertThat(List.of("{psuh: 2}", "{push: 2, sqares: 1}", "{push: [2]}"))
                .allSatisfy(
                        yaml -> assertThat(Documents.faultsOfPart(POWER, yaml)).isNotEmpty());
    }

    @Test
    void everyMethodOfAVocabularyIsAWord() {
        Definitions definitions = new Definitions(Set.of());
        Family.ANY.schema(definitions);
        Stream<Method> methods = Stream.of(
                        MoveEffects.class,
                        SheetEffects.class,
                        MoveRules.class,
                        MoveRule.class,
                        MoveConditions.class,
                        MoveAmounts.class,
                        MoveOption.class,
                        SkillEffects.class,
                        SkillEffect.class,
                        SkillEdges.class,
                        SkillEdge.class,
                        ConflictEffects.class,
                        ConflictEffect.class,
                        ActionEffects.class,
                        AreaEffects.class,
                        BlastEffects.class,
                        BranchEffects.class,
                        ChooserEffects.class,
                        CompanionEffects.class,
                        CounterEffects.class,
                        FeatureEffects.class,
                        HealthEffects.class,
                        RewriteEffects.class,
                        SummonEffects.class,
                        TravelEffects.class,
                        CombatEffect.class,
                        PowerChanges.class,
                        Who.class,
                        When.class,
                        Amount.class,
                        Lasting.class,
                        Targeting.class,
                        AreaShape.class,
                        Course.class)
                .flatMap(holder -> Stream.of(holder.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && !method.getName().matches("of|with\\p{Lu}.*"))
                .filter(method -> method.getParameterCount() > 0
                        || Modifier.isStatic(method.getModifiers())
                        || (method.getReturnType() == When.class && method.getDeclaringClass() == Who.class));
        assertThat(methods.filter(method -> definitions.vocabularies().values().stream()
                                .map(shape -> (Words<?>) shape)
                                .flatMap(words -> words.shapes().wordsOf(method.getReturnType()).stream())
                                .anyMatch(words -> !knows(words, method.getName())))
                        .map(Method::getName))
                .as("methods that need a @Word")
                .isEmpty();
    }

    private static boolean knows(Words<?> words, String name) {
        return !words.called(name).isEmpty()
                || words.qualifier(name).isPresent()
                || words.stored().form().flatMap(form -> form.keyFor(name)).isPresent();
    }

    private static Node node(String yaml) {
        return YamlText.read(yaml, new Loading().startOf(""));
    }
}
