package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.combat.engine.Commands;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;

/**
 * The game master's edits, for {@link Game#apply} at any point in a fight. Each sets off the triggers that it would in
 * play, and whatever was being asked is then asked afresh.
 */
public final class CombatCommands {
    /** The cause of what a command does. */
    public static final String CAUSE = Tags.GAME_MASTER;

    private CombatCommands() {}

    /** Runs any effect, as one creature's doing and with another, or the same, as its target. */
    public static GameCommand perform(String creature, String target, CombatEffect effect) {
        return new Commands.PerformEffect(creature, target, effect);
    }

    /** Ordinary damage, which Resist reduces. */
    public static GameCommand hurt(String creature, int damage) {
        return perform(creature, creature, HealthEffects.damage(Who.YOU, Require.within("damage", damage, 1, 10_000)));
    }

    /** Heals, hurts or revives, with no Resist or Buffer Points in the way. */
    public static GameCommand setHitPoints(String creature, int hitPoints) {
        return new Commands.SetHitPoints(creature, hitPoints);
    }

    /** Gives a status or other feature, as the creature's own doing. */
    public static GameCommand give(String creature, CombatFeature feature, Lasting lasting) {
        return perform(creature, creature, FeatureEffects.give(Who.YOU, feature, lasting));
    }

    /** Ends a feature that the creature was given. */
    public static GameCommand end(String creature, CombatFeature feature) {
        return perform(creature, creature, FeatureEffects.end(Who.YOU, feature));
    }

    /** Changes Strikes, Action Points or any other counter: see {@link CounterEffects}. */
    public static GameCommand count(String creature, String counter, int change) {
        return perform(creature, creature, CounterEffects.count(Who.YOU, counter, change));
    }

    /** The creature flees or surrenders. */
    public static GameCommand withdraw(String creature) {
        return perform(creature, creature, SummonEffects.dismiss(Who.YOU));
    }

    /** Puts a creature on a free square, with no Opportunities or zones on the way. */
    public static GameCommand place(String creature, String square) {
        return new Commands.PlaceCreature(creature, Square.parse(square));
    }

    /** Brings in a newcomer, who rolls Initiative. */
    public static GameCommand add(Combatant combatant, CombatSide side, String square) {
        return new Commands.AddCreature(combatant, side, Square.parse(square));
    }

    /** Brings in a group of a lair now: see {@link CombatEncounter#withGroup}. */
    public static GameCommand rouse(int group) {
        return new Commands.RouseGroup(group);
    }

    /** Changes the terrain of squares that are named as on the map, such as {@code c4}. */
    public static GameCommand setTerrain(Terrain terrain, String... squares) {
        return new Commands.SetTerrain(terrain, ImmutableSet.copyOf(Destination.parse(List.of(squares))));
    }

    /** A zone that affects everyone, for the rest of the fight. */
    public static GameCommand addZone(CombatFeature feature, String... squares) {
        return new Commands.AddZone(feature, ImmutableSet.copyOf(Destination.parse(List.of(squares))));
    }

    /** Ends every zone that covers a square. */
    public static GameCommand endZones(String square) {
        return new Commands.EndZones(Square.parse(square));
    }

    /** Between its actions, the active creature pays for and uses a power from no sheet: {@link CommonPowers#improvised}. */
    public static GameCommand use(String creature, CombatPower power) {
        return new Commands.UsePower(creature, power);
    }

    /** A Skill Roll in the fight, whose Cost is a Strike. An Action Point buys Advantage. */
    public static GameCommand rollSkill(String creature, String skill, boolean spendsActionPoint) {
        return new Commands.RollSkill(creature, Names.checked("a Skill's name", skill), spendsActionPoint);
    }

    /** The same for a task with topics, which Conditions, Tricks and edges read. */
    public static GameCommand rollSkill(String creature, SkillTask task) {
        return new Commands.RollTask(creature, task, Optional.empty(), ImmutableList.of());
    }

    /** The same following a card, which is aimed at the other creatures. A Strike takes the place of the card's own Cost too. */
    public static GameCommand rollSkill(String creature, SkillTask task, SkillMove card, String... others) {
        return new Commands.RollTask(creature, task, Optional.of(card), ImmutableList.copyOf(others));
    }

    /** Makes a move that has no roll, such as Brush It Off, aimed at the other creatures. It takes no action. */
    public static GameCommand declare(String creature, SkillMove move, String... others) {
        return new Commands.DeclareMove(creature, move, ImmutableList.copyOf(others));
    }
}
