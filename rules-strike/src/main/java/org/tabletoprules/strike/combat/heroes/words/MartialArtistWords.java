package org.tabletoprules.strike.combat.heroes.words;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Attack;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.engine.Saves;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;

/** What only the Martial Artist's styles and powers need. */
public final class MartialArtistWords {
    private static final int PASS = 4;

    private MartialArtistWords() {}

    /** Adds to the Effect line of every melee attack, and of every burst or area that is not ranged. */
    @Word(id = "add-melee-effect", doc = "Adds to the Effect line of melee attacks.")
    public record AddMeleeEffect(@Key("effect") CombatEffect effect) implements Alteration {
        @Override
        public String tag() {
            return Tags.ATTACK;
        }

        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(
                    Effect.of(power.effect()) instanceof Beam beam
                            ? power.withEffect(
                                    new Beam(addedTo(beam.attack()), beam.length(), beam.widenings()).toEffect())
                            : addedTo(power));
        }

        private CombatPower addedTo(CombatPower power) {
            Targeting targeting = power.targeting();
            if (!power.isRolled() || power.isTagged(Tags.RANGED) || (!targeting.isMelee() && targeting.burst() == 0)) {
                return power;
            }
            CombatEffect added = targeting.range() == 0 ? effect : effect.onlyIf(When.RANGED.negated());
            return power.withEffect(power.effect().then(added));
        }

        @Override
        public String text() {
            return "your melee attacks add this Effect: " + effect.text();
        }
    }

    /** In answer to an attack: it also hits these, as though it had rolled a face from 4 to 6. */
    @Word(id = "deflect-onto", doc = "Makes the attack at hand hit others too.")
    public record DeflectOnto(
            @Key("who") Who who, @Key("face") int face) implements CreatureEffect {
        public DeflectOnto {
            Require.within("the face of a deflected attack", face, 4, 6);
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter victim) {
            CombatPower power = arena.live(scope).power();
            return power != null && power.isRolled() && victim.isInFight();
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter victim) {
            Incident attack = arena.live(scope).withTarget(victim.index);
            // Guarded still lowers the face, but nothing makes this hit a miss.
            int counted = AttackDice.finalFace(arena, attack, face);
            arena.then(new Deflected(attack.withFace(counted < AttackDice.GLANCING ? face : counted)
                    .withAmount(0)
                    .pooling(false)
                    .cancelled(false)));
        }

        @Override
        public String text() {
            return "the attack hits " + who.text() + " as though it were a " + face;
        }
    }

    record Deflected(Incident attack) implements Frame {
        @Override
        public void run(Arena arena) {
            // A hit is tallied on the incident beneath it, which must not be the attack that missed.
            arena.begin(attack);
            arena.begin(attack);
            PowerOrder order = PowerOrder.free(attack.actor(), requireNonNull(attack.power()));
            arena.then(new Attack.Outcome(
                    new PowerUse.Begin(order, attack.actor(), ImmutableList.of(attack.target()), attack.square())));
            arena.then(new Frame.Close());
            arena.then(new Frame.Close());
        }
    }

    @Word(id = "save-on-bare-die", doc = "Has you make a Saving Throw that nothing alters.")
    public record SaveOnBareDie(@Key("ifPassed") CombatEffect ifPassed) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(new Die(ifPassed, scope));
        }

        @Override
        public String text() {
            return "you make a Saving Throw that nothing can alter: on a success, " + ifPassed.text();
        }
    }

    record Die(CombatEffect ifPassed, Scope scope) implements Frame.DiceRoll {
        private String against() {
            return Grammar.title(scope.cause());
        }

        @Override
        public RollRequest dice(Arena arena) {
            return new RollRequest("die", arena.get(scope.self()), "save against " + against(), AttackDice.D6);
        }

        @Override
        public void rolled(Arena arena, int face) {
            arena.tell(
                    FightEvents.SaveMade.class,
                    () -> new FightEvents.SaveMade(
                            arena.get(scope.self()).name(), against(), face >= PASS, scope.cause()));
            if (face >= PASS) {
                arena.then(ifPassed, scope);
            }
            Triggers.announce(
                    arena,
                    face >= PASS ? Cues.SAVED : Cues.SAVE_FAILED,
                    Incident.of(scope.self(), Scope.NOBODY, Saves.SAVE).withFace(face));
        }
    }

    @Word(id = "in-half-plane", doc = "Whether a creature lies in a direction from another.")
    public record InHalfPlane(
            @Key("who") Who who,
            @Key("columns") int columns,
            @Key("rows") int rows,
            @Key("from") Who from) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Footprint origin = arena.placeOf(from, scope);
            return origin != null && along(origin.seen(creature.place)) > along(origin);
        }

        /** Twice how far its middle lies in the direction. */
        private int along(Footprint place) {
            return (2 * place.column() + place.size()) * columns + (2 * place.row() + place.size()) * rows;
        }

        @Override
        public String quality() {
            return (rows < 0 ? "north" : rows > 0 ? "south" : "") + (columns < 0 ? "west" : columns > 0 ? "east" : "")
                    + " of " + Grammar.one(from);
        }
    }
}
