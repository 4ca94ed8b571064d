package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.testing.RoundTrip;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** Content and fights taken apart and built again, and the refusal of bad parts. */
class CombatLayoutTest {
    private static CombatLayout layoutOf(Object value) {
        return CombatLayout.allOf(DataShapes.typeOf(value)).stream()
                .filter(layout ->
                        !(value instanceof CombatWord word) || word.kind().equals(layout.kind()))
                .findFirst()
                .orElseThrow();
    }

    private static Object changed(Object value, String part, Object other) {
        CombatLayout layout = layoutOf(value);
        Map<String, Object> parts =
                new HashMap<>(Maps.toMap(layout.parts().keySet(), name -> layout.partOf(value, name)));
        parts.values().removeIf(Optional.empty()::equals);
        parts.put(part, other);
        return layout.build(parts);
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
            Fight rebuilt = (Fight) RoundTrip.of(fight);
            assertThat(rebuilt).isEqualTo(fight);
            assertThat(rebuilt.choices()).isEqualTo(fight.choices());
        }
        expectRefusal(() -> RoundTrip.of(midway.play("move").fight()), "half resolved");
    }

    @Test
    void aMissingUnknownOrMistypedPartIsNamed() {
        CombatEffect jab = damage(TARGET, 2);
        expectRefusal(() -> layoutOf(jab).build(Map.of()), "at deal-damage: it lacks who");
        expectRefusal(() -> changed(jab, "size", 1), "it has no part size, only who, amount, keywords");
        expectRefusal(
                () -> changed(jab, "keywords", List.of("fire", 7)),
                "at deal-damage.keywords[1]: expected String, got 7");
        expectRefusal(() -> changed(Amount.of(2), "value", 10_001), "an amount must be from");
        expectRefusal(() -> layoutOf(CommonPowers.MOVE).build(Map.of("name", "Claw")), "at combat-power: ");
        expectRefusal(() -> CombatLayout.allOf(String.class), "String has no layout");
        expectRefusal(() -> CombatLayout.allOf(Terrain.class), "Terrain has no layout");
    }

    @Test
    void aSavedFightMayNotReferToCreaturesThatAreNotThere() {
        Fight fight = plain("A g").given("A", Statuses.SLOWED).fight();
        Creature.CreatureState hero = fight.creature("A").state();
        Held held = hero.held().get(0);
        BiFunction<String, Object, Object> withHero = (part, value) -> changed(
                fight,
                "creatures",
                List.of(changed(hero, part, value), fight.creature("g").state()));
        expectRefusal(() -> changed(fight, "active", -1), "the active creature must be from 0 to 1");
        expectRefusal(() -> changed(fight, "cursor", 3), "the place in the order");
        expectRefusal(() -> changed(fight, "order", List.of(new Arena.Slot(2, 1))), "a creature in the order");
        expectRefusal(
                () -> changed(fight, "notes", List.of(new Arena.Note("note", 2, 0, false))), "the owner of a note");
        expectRefusal(() -> withHero.apply("master", 2), "a master");
        expectRefusal(() -> withHero.apply("square", new Square(5, 5)), "is off the map");
        expectRefusal(() -> withHero.apply("held", List.of(changed(held, "giver", 2))), "a giver");
        expectRefusal(() -> withHero.apply("held", List.of(changed(held, "noted", 2))), "a noted creature");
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
