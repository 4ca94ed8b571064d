package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** Content and fights as maps and lists, and the refusal of bad data. */
class CombatDataTest {
    private static final Map<String, Object> TWO = Map.of("kind", "constant", "value", 2);

    private static Map<Object, Object> changed(Object data, String part, Object value) {
        Map<Object, Object> copy = new HashMap<>((Map<?, ?>) data);
        copy.put(part, value);
        return copy;
    }

    @Test
    void aWordIsItsKindAndItsArguments() {
        assertThat(CombatData.of(Amount.of(2))).isEqualTo(TWO);
        assertThat(CombatData.of(CombatCommands.setHitPoints("Ash", 3)))
                .isEqualTo(Map.of("kind", "set-hit-points", "creature", "Ash", "hitPoints", 3));
        assertThat(CombatData.kinds())
                .containsEntry("constant", ImmutableList.of("value"))
                .containsEntry("heal", ImmutableList.of("who", "amount"));
        assertThat(CombatData.rebuild(Lasting.class, Map.of("endsOnSave", true)))
                .isEqualTo(Lasting.saveEnds());
        GameCommand command = CombatCommands.setTerrain(Terrain.LOW_COVER, "a1");
        assertThat(CombatData.rebuild(GameCommand.class, CombatData.of(command)))
                .isEqualTo(command);
    }

    @Test
    void aFightComesBackAtEveryCheckpoint() {
        Combatant hero =
                HERO.withSupply("Arrows", 2).withStanding(Standing.of("Hero").withHouseRules(StrikeHouseRule.OPENINGS));
        CombatEncounter encounter =
                staged("A % g", hero, DUMMY).withZone('%', Hazards.OBSCURED).withGameMasterPoints(1);
        Scene midway = scene(encounter).given("g", Statuses.SLOWED).play("rally");
        for (Fight fight : List.of(
                encounter.withInitiative("").start(),
                midway.fight(),
                midway.withHp("g", 0).fight())) {
            Fight rebuilt = CombatData.rebuild(Fight.class, CombatData.of(fight));
            assertThat(rebuilt).isEqualTo(fight);
            assertThat(rebuilt.choices()).isEqualTo(fight.choices());
        }
        expectRefusal(() -> CombatData.of(midway.play("move").fight()), "half resolved");
    }

    @Test
    void badDataIsRefusedWithThePathToTheFault() {
        Object jab = CombatData.of(damage(TARGET, 2));
        ImmutableMap.<String, Object>of(
                        "at CombatEffect: expected Map, got jab", "jab",
                        "at CombatEffect.kind: expected String, got nothing", Map.of(),
                        "constant is not a kind of CombatEffect", TWO,
                        "at CombatEffect: it lacks who", Map.of("kind", "heal"),
                        "it has no part size, only who, amount, keywords", changed(jab, "size", 1),
                        "at CombatEffect.keywords[1]: expected String, got 7",
                                changed(jab, "keywords", List.of("fire", 7)),
                        "an amount must be from", changed(jab, "amount", changed(TWO, "value", 10_001)))
                .forEach((message, data) -> expectRefusal(() -> CombatData.rebuild(CombatEffect.class, data), message));
        expectRefusal(() -> CombatData.rebuild(CombatPower.class, Map.of("name", "Claw")), "at CombatPower: ");
        Object deep = Stream.iterate(CombatData.of(When.MELEE), test -> Map.of("kind", "not", "test", test))
                .skip(450)
                .findFirst()
                .orElseThrow();
        expectRefusal(() -> CombatData.rebuild(When.class, deep), "nested too deeply");
    }

    @Test
    void aSavedFightMayNotReferToCreaturesThatAreNotThere() {
        Map<?, ?> fight = (Map<?, ?>)
                CombatData.of(plain("A g").given("A", Statuses.SLOWED).fight());
        List<?> creatures = (List<?>) fight.get("creatures");
        Object held = ((List<?>) ((Map<?, ?>) creatures.get(0)).get("held")).get(0);
        BiFunction<String, Object, Object> withHero = (part, value) ->
                changed(fight, "creatures", List.of(changed(creatures.get(0), part, value), creatures.get(1)));
        ImmutableMap.<String, Object>of(
                        "the active creature must be from 0 to 1", changed(fight, "active", -1),
                        "the place in the order", changed(fight, "cursor", 3),
                        "a creature in the order", changed(fight, "order", List.of(Map.of("creature", 2, "count", 1))),
                        "the owner of a note",
                                changed(fight, "notes", List.of(CombatData.of(new Arena.Note("note", 2, 0, false)))),
                        "a master", withHero.apply("master", 2),
                        "is off the map", withHero.apply("square", CombatData.of(new Square(5, 5))),
                        "a giver", withHero.apply("held", List.of(changed(held, "giver", 2))),
                        "a noted creature", withHero.apply("held", List.of(changed(held, "noted", 2))))
                .forEach((message, data) -> expectRefusal(() -> CombatData.rebuild(Fight.class, data), message));
    }

    @Test
    void layoutsTakeValuesApartALevelAtATime() {
        Map<String, CombatLayout> amounts = Maps.uniqueIndex(CombatLayout.allOf(Amount.class), CombatLayout::kind);
        CombatLayout constant = amounts.get("constant");
        assertThat(amounts).containsKey("headcount").doesNotContainKey("heal");
        assertThat(constant).hasToString("constant[value]").matches(layout -> layout.type() == Amount.class);
        assertThat(constant.parts()).containsOnly(entry("value", int.class));
        assertThat(constant.partsWithDefaults()).isEmpty();
        assertThat(constant.partOf(Amount.of(2), "value")).isEqualTo(2);
        assertThat(constant.build(Map.of("value", 2))).isEqualTo(Amount.of(2));
        expectRefusal(() -> constant.partOf(Amount.of(2), "size"), "constant has no part size");
        CombatLayout trigger = Iterables.getOnlyElement(CombatLayout.allOf(CombatTrigger.class));
        assertThat(trigger.partsWithDefaults()).containsExactlyInAnyOrder("isOptional", "limit", "outlastsHolder");
        assertThat(trigger.build(Map.of("cue", Cues.HIT, "effect", NOTHING)))
                .isEqualTo(CombatTrigger.of(Cues.HIT, NOTHING));
        CombatLayout fight = Iterables.getOnlyElement(CombatLayout.allOf(Fight.class));
        assertThat(fight.kind()).isEqualTo("fight");
        assertThat(fight.partOf(plain("A g").fight(), "round")).isEqualTo(1);
        assertThat(Lists.transform(CombatLayout.allOf(GameCommand.class), CombatLayout::type))
                .contains(CombatCommands.endZones("a1").getClass());
    }
}
