package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.names.NamesInPlay;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Refusals;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;

/** Checks and carries out the {@code CombatCommands}. */
public final class Commands {
    private Commands() {}

    public static void carryOut(Arena arena, Edit edit) {
        NamesInPlay.of(edit).checkAmong(NamesInPlay.in(arena));
        edit.carryOut(arena);
    }

    private static Fighter onMap(Arena arena, String name) {
        Fighter creature = arena.find(name);
        if (!creature.isOnMap()) {
            throw Refusals.of(CombatRefusals.NOT_NOW, creature.name() + " is not on the map");
        }
        return creature;
    }

    private static ImmutableSet<Square> onMap(Arena arena, ImmutableSet<Square> squares) {
        if (squares.isEmpty()) {
            throw Refusals.of(Refusal.WRONG_COUNT, "name at least one square");
        }
        squares.forEach(arena.map::checked);
        return squares;
    }

    private static ImmutableList<Integer> indexesOf(Arena arena, List<String> names) {
        return ImmutableList.copyOf(Lists.transform(names, name -> onMap(arena, name).index));
    }

    private static void checkRoom(Arena arena, Fighter creature, Square square) {
        if (!Space.fits(arena, creature, arena.map.place(arena.map.checked(square), creature.size()))) {
            throw Refusals.of(CombatRefusals.OCCUPIED, "there is no room for " + creature.name() + " at " + square);
        }
    }

    private static void setHitPoints(Arena arena, Fighter creature, int hitPoints) {
        Require.within("the HP of " + creature.name(), hitPoints, creature.isHero() ? -5 : 0, creature.maxHitPoints());
        if (hitPoints < creature.hitPoints) {
            arena.then(Harm.blow(
                    Scope.NOBODY,
                    creature.index,
                    creature.hitPoints - hitPoints,
                    ImmutableSet.of(Tags.UNRESISTABLE),
                    Tags.GAME_MASTER));
        } else if (hitPoints > 0) {
            Harm.raiseTo(arena, Scope.NOBODY, creature.index, hitPoints, Tags.GAME_MASTER);
        } else {
            arena.edit(creature.index).hitPoints = hitPoints;
        }
    }

    private static void endZones(Arena arena, Square square) {
        List<Zone> kept = new ArrayList<>();
        for (Zone zone : arena.zones) {
            if (zone.squares().contains(square)) {
                arena.tell(
                        FightEvents.ZoneEnded.class,
                        () -> new FightEvents.ZoneEnded(zone.held().feature().name(), Tags.GAME_MASTER));
            } else {
                kept.add(zone);
            }
        }
        if (kept.size() == arena.zones.size()) {
            throw Refusals.of(CombatRefusals.NOT_NOW, "no zone covers " + square);
        }
        arena.setZones(kept);
    }

    private static void use(Arena arena, Fighter creature, CombatPower power) {
        if (!arena.pending().equals(new Menu(creature.index))) {
            throw Refusals.of(CombatRefusals.NOT_YOUR_TURN, creature.name() + " is not choosing an action");
        }
        PowerOrder order = PowerOrder.paid(creature.index, asUsedBy(creature, power));
        Refusal refusal = Usability.whyNot(arena, order);
        if (refusal != null) {
            throw Refusals.of(refusal.code(), creature.name() + " cannot use " + power.name() + ": " + refusal);
        }
        arena.then(new TargetChoice(order));
    }

    /** A stance or a trait changes an improvised attack as it does any other. */
    private static CombatPower asUsedBy(Fighter creature, CombatPower power) {
        List<HeldFeature> held = new ArrayList<>(creature.profile.held);
        held.add(HeldFeature.innate(CombatFeature.named("Improvising").granting(power)));
        return creature.profile.withHeld(held).repertoire.byId.getOrDefault(power.id(), power);
    }

    private static void rollSkill(Arena arena, Fighter creature, RollSkill command) {
        if (command.spendsActionPoint()) {
            if (creature.actionPoints() == 0) {
                throw Refusals.of(CombatRefusals.NO_ACTION_POINT, creature.name() + " has no Action Point");
            }
            CounterChanges.add(arena, creature.index, Counter.ACTION_POINTS, -1, Tags.GAME_MASTER);
        }
        SkillTask task = SkillTask.of(command.skill());
        roll(
                arena,
                creature,
                command.spendsActionPoint() ? task.withAdvantage("an Action Point") : task,
                Optional.empty(),
                List.of());
    }

    private static void roll(
            Arena arena, Fighter roller, SkillTask task, Optional<SkillMove> move, List<String> others) {
        Require.that(!task.isLifeOnTheLine(), "in a fight, Lethality goes by Strikes and not by a task");
        move.ifPresent(card -> Require.that(card.isRolled(), card.name() + " is declared, not rolled"));
        arena.then(new UnopposedRoll(
                move.map(card -> task.involving(card.name()).involving(card.topics()))
                        .orElse(task),
                move,
                indexesOf(arena, others),
                CombatEffect.NOTHING,
                CombatEffect.NOTHING,
                Scope.of(roller.index, roller.index, Incident.NONE, Tags.GAME_MASTER)));
    }

    /** A command of this game. */
    public sealed interface Edit extends GameCommand {
        void carryOut(Arena arena);
    }

    @Word(id = "perform-effect", doc = "Runs an effect as one creature's doing.")
    public record PerformEffect(
            @Key("creature") String creature,
            @Key("target") String target,
            @Key("effect") CombatEffect effect) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            Scope scope =
                    Scope.of(onMap(arena, creature).index, onMap(arena, target).index, Incident.NONE, Tags.GAME_MASTER);
            if (!arena.isPossible(effect, scope)) {
                throw Refusals.of(CombatRefusals.NOT_NOW, "this would do nothing: " + effect);
            }
            arena.then(effect, scope);
        }

        @Override
        public String toString() {
            return Wording.fitted(creature + (target.equals(creature) ? "" : " on " + target) + ": " + effect);
        }
    }

    @Word(id = "set-hit-points", doc = "Sets a creature's Hit Points.")
    public record SetHitPoints(
            @Key("creature") String creature,
            @Key("hitPoints") int hitPoints) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            setHitPoints(arena, onMap(arena, creature), hitPoints);
        }

        @Override
        public String toString() {
            return Wording.fitted("set " + creature + " to " + hitPoints + " HP");
        }
    }

    @Word(id = "place-creature", doc = "Puts a creature on a free square.")
    public record PlaceCreature(
            @Key("creature") String creature, @Key("square") Square square) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            Fighter subject = onMap(arena, creature);
            checkRoom(arena, subject, square);
            Placing.placeDespiteZones(arena, subject.index, square);
        }

        @Override
        public String toString() {
            return Wording.fitted("place " + creature + " on " + square);
        }
    }

    @Word(id = "add-creature", doc = "Brings in a newcomer.")
    public record AddCreature(
            @Key("combatant") Combatant combatant,
            @Key("side") CombatSide side,
            @Key("square") Square square) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            Fighter subject = Roster.add(arena, combatant, side, Roster.symbolFor(combatant), square);
            checkRoom(arena, subject, square);
            Roster.enter(arena, subject.index, Tags.GAME_MASTER);
            arena.then(new Initiative(false));
        }

        @Override
        public String toString() {
            return Wording.fitted("add " + combatant.name() + " to the " + Wording.words(side) + " on " + square);
        }
    }

    @Word(id = "rouse-group", doc = "Brings in a group of a lair that is still waiting.")
    public record RouseGroup(@Key("group") int group) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            if (!Lairs.waiting(arena).contains(group)) {
                throw Refusals.of(CombatRefusals.NOT_NOW, "no group " + group + " is waiting");
            }
            Lairs.meet(arena, group);
        }

        @Override
        public String toString() {
            return "rouse group " + group;
        }
    }

    @Word(id = "set-terrain", doc = "Changes the terrain of squares.")
    public record SetTerrain(
            @Key("terrain") Terrain terrain, @Key("squares") ImmutableSet<Square> squares) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            MapChanges.changeTerrain(arena, onMap(arena, squares), terrain, Tags.GAME_MASTER);
            IntStream.range(0, arena.creatures.size()).forEach(index -> Placing.settle(arena, index));
        }

        @Override
        public String toString() {
            return Wording.fitted("set " + squares + " to " + Wording.words(terrain));
        }
    }

    @Word(id = "add-zone", doc = "Adds a zone that affects everyone.")
    public record AddZone(
            @Key("feature") CombatFeature feature,
            @Key("squares") ImmutableSet<Square> squares) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            MapChanges.addZone(
                    arena,
                    new Zone(onMap(arena, squares), HeldFeature.unowned(feature, Lasting.encounter()), Who.EVERYONE));
        }

        @Override
        public String toString() {
            return Wording.fitted("add a zone of " + feature.name() + " on " + squares);
        }
    }

    @Word(id = "end-zones", doc = "Ends the zones on a square.")
    public record EndZones(@Key("square") Square square) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            endZones(arena, square);
        }

        @Override
        public String toString() {
            return Wording.fitted("end the zones on " + square);
        }
    }

    @Word(id = "use-power", doc = "Has the active creature use a power that is on no sheet.")
    public record UsePower(
            @Key("creature") String creature, @Key("power") CombatPower power) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            use(arena, onMap(arena, creature), power);
        }

        @Override
        public String toString() {
            return Wording.fitted(creature + " uses " + power.name());
        }
    }

    @Word(id = "roll-skill", doc = "Has a creature make a Skill Roll.")
    public record RollSkill(
            @Key("creature") String creature,
            @Key("skill") String skill,
            @Key("spendsActionPoint") boolean spendsActionPoint)
            implements Edit {
        @Override
        public void carryOut(Arena arena) {
            rollSkill(arena, onMap(arena, creature), this);
        }

        @Override
        public String toString() {
            return Wording.fitted(creature + " rolls " + skill + (spendsActionPoint ? " with an Action Point" : ""));
        }
    }

    @Word(id = "roll-task", doc = "Has a creature make a Skill Roll for a task, which may follow a card.")
    public record RollTask(
            @Key("creature") String creature,
            @Key("task") SkillTask task,
            @Key("move") Optional<SkillMove> move,
            @Key("others") ImmutableList<String> others)
            implements Edit {
        @Override
        public void carryOut(Arena arena) {
            roll(arena, onMap(arena, creature), task, move, others);
        }

        @Override
        public String toString() {
            return Wording.fitted(creature + " rolls " + task
                    + move.map(card -> " for " + card.name()).orElse("")
                    + (others.isEmpty() ? "" : " at " + Wording.list(others)));
        }
    }

    @Word(id = "declare-move", doc = "Has a creature make a move that has no roll.")
    public record DeclareMove(
            @Key("creature") String creature,
            @Key("move") SkillMove move,
            @Key("others") ImmutableList<String> others) implements Edit {
        @Override
        public void carryOut(Arena arena) {
            int mover = onMap(arena, creature).index;
            arena.then(new Declaration(
                    move, indexesOf(arena, others), Scope.of(mover, mover, Incident.NONE, Tags.GAME_MASTER)));
        }

        @Override
        public String toString() {
            return Wording.fitted(
                    creature + " declares " + move.name() + (others.isEmpty() ? "" : " at " + Wording.list(others)));
        }
    }
}
