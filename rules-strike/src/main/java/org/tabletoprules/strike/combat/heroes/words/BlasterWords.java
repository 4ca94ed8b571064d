package org.tabletoprules.strike.combat.heroes.words;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.WorthHints;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Attack;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.TurnOrder;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;
import org.tabletoprules.strike.combat.words.BranchWords;
import org.tabletoprules.strike.combat.words.ChoiceWords.PickCreatures;
import org.tabletoprules.strike.combat.words.RewriteWords;

/** What only the Blaster Role and its Feats need: more ways for an attack to cover an area. */
public final class BlasterWords {
    private BlasterWords() {}

    /**
     * Offers a Burst 1, with an id such as {@code flare-burst}: around you for a melee power, or else centred in range.
     * One that can be either also has a melee burst. It needs a condition to hold, and begins with an effect.
     */
    @Word(id = "offer-burst", doc = "Offers attacks on one target as a Burst 1 too.")
    public record OfferBurst(
            @Key(value = "tag", names = "label") String tag,
            @Key("requirement") When requirement,
            @Key("first") CombatEffect first)
            implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            if (!Alteration.canSpread(power)) {
                return List.of(power);
            }
            Targeting single = power.targeting();
            Targeting around = Targeting.burstAroundYou(1);
            if (single.isMelee() && single.range() <= 1) {
                return List.of(power, burst(power, "burst", around));
            }
            CombatPower ranged = burst(power, "burst", Targeting.burstWithin(single.range(), 1));
            return single.isMelee()
                    ? List.of(power, ranged, burst(power, "melee burst", around))
                    : List.of(power, ranged);
        }

        private CombatPower burst(CombatPower power, String suffix, Targeting targeting) {
            return Alteration.covering(Alteration.variant(power, suffix), targeting)
                    .requiring(requirement)
                    .withBefore(first.then(power.before()));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " may be a Burst 1" + Grammar.clause(requirement) + ". first, " + first.text();
        }
    }

    /** Offers a beam that can be made a square thicker so many times, with an id such as {@code flare-beam}. */
    @Word(id = "offer-beam", doc = "Offers attacks on one target as a beam too.")
    public record OfferBeam(
            @Key(value = "tag", names = "label") String tag,
            @Key("length") int length,
            @Key("widenings") int widenings) implements Alteration {
        public OfferBeam {
            Require.within("the length of a beam", length, 1, 20);
            Require.within("the widenings of a beam", widenings, 0, 5);
        }

        @Override
        public List<CombatPower> apply(CombatPower power) {
            if (!Alteration.canSpread(power)) {
                return List.of(power);
            }
            CombatPower area = Alteration.covering(
                    Alteration.boostedArea(power, "beam").tagged(Beam.TAG), Targeting.burstAroundYou(length));
            CombatPower shot = power.isTagged("unprovoking") ? area : area.tagged(Tags.PROVOKING);
            CombatPower attack = power.targeting().isMelee() ? area : shot.tagged(Tags.RANGED);
            CombatEffect beam = new Beam(attack, length, widenings).toEffect();
            CombatPower aiming = CombatPower.of(area.name(), power.action(), beam)
                    .withId(area.id())
                    .tagged(Stream.of(Tags.BASIC, Tags.STAND_IN)
                            .filter(power::isTagged)
                            .toArray(String[]::new));
            return List.of(power, power.cue().map(aiming::triggeredBy).orElse(aiming));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " may be a beam " + length + " squares long"
                    + (widenings == 0 ? "" : " and up to " + (1 + widenings) + " wide");
        }
    }

    /** Takes back what {@code PowerChanges.offeringArea} offered. */
    @Word(id = "withdraw-areas", doc = "Takes back the areas that powers were offered.")
    public record WithdrawAreas(
            @Key(value = "tag", names = "label") String tag) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            boolean wasOffered = power.isTagged(Tags.BOOSTED_AREA)
                    && power.targeting().area().isPresent();
            return wasOffered ? List.of() : List.of(power);
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " loses the option of covering a square area";
        }
    }

    @Word(id = "in-range-of-power", doc = "Whether a creature is in reach or range of the power at hand.")
    public record InRangeOfPower(@Key("who") Who who) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Incident use = arena.live(scope);
            CombatPower power = use.power();
            if (power == null) {
                return false;
            }
            Fighter user = arena.get(use.actor());
            int range = Math.max(power.targeting().burst(), Targets.range(arena, user, power.targeting(), use));
            boolean isCaught = power.targeting().isArea() && use.targets().contains(creature.index);
            boolean isParted = power.targeting().isMelee()
                    && power.targeting().range() == 0
                    && Abilities.areParted(arena, user, creature);
            int distance = Math.min(
                    user.distanceTo(creature),
                    EffectLines.placeBefore(arena, user).distanceTo(creature.place));
            boolean isNear = distance <= range && !isParted;
            Who allowed = Selector.of(power.targeting().who()).narrowing(Who.EVERYONE);
            return (isCaught || isNear || EffectLines.hasForced(arena, creature.index))
                    && arena.includes(
                            allowed, PowerOrder.free(user.index, power).scope(user.index), creature)
                    && Sight.sees(arena, user, creature)
                    && AttackDice.coverTaken(arena, use.withTarget(creature.index)) != Sightline.BLOCKED
                    && (isLevelWithTarget(arena, use, creature)
                            ? isCaught
                                    || AreaTargets.isReached(
                                            arena, PowerOrder.free(user.index, power), user, creature, null)
                            : Targets.isOpenTo(arena, power, user, creature));
        }

        /** An attacker whom the Effect has taken into the air still reaches those on its target's level. */
        private static boolean isLevelWithTarget(Arena arena, Incident use, Fighter creature) {
            return use.tags().contains(Tags.ATTACK)
                    && use.target() != Scope.NOBODY
                    && Abilities.areLevel(arena, arena.get(use.target()), creature);
        }

        @Override
        public String quality() {
            return "in the power's range";
        }
    }

    /** In answer to an attack roll. The one that was rolled against has its damage joined already. */
    @Word(id = "as-one-blow", doc = "Runs an effect whose damage to the target is one blow of the attack at hand.")
    public record AsOneBlow(@Key("effect") CombatEffect effect) implements BranchWords.InOtherScopes {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return List.of(scope);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            Incident attack = arena.live(scope);
            if (!attack.tags().contains(Tags.ATTACK)
                    || attack.depth() < 0
                    || scope.target() == attack.target()
                    || scope.target() == Scope.NOBODY) {
                arena.then(effect, scope);
                return;
            }
            Incident blow =
                    arena.begin(attack.withTarget(scope.target()).withAmount(0).pooling(true));
            Scope inner = Scope.of(scope.self(), scope.target(), blow, scope.cause());
            arena.then(effect, inner);
            // The creature was not hit, and a face of 0 would pass for an attack with no roll.
            arena.then(new RewriteWords.SetFace(2).toEffect(), inner);
            arena.then(new Attack.Deal(scope.cause()));
            arena.then(new Frame.Close());
        }

        @Override
        public String text() {
            return effect.text();
        }
    }

    @Word(id = "pick-on-the-move", doc = "Asks for up to so many creatures. In melee you may move on between them.")
    public record PickOnTheMove(
            @Key("among") Who among,
            @Key("most") int most,
            @Key("effect") CombatEffect effect) implements AskingEffect {
        public PickOnTheMove {
            Require.within("the creatures to pick", most, 1, 99);
        }

        public PickCreatures standing() {
            return new PickCreatures(among, 0, most, effect);
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            return standing().ask(arena, scope);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            standing().answer(arena, scope, picks);
            if (!picks.isEmpty() && picks.size() < most) {
                When isNew = new Unpicked(ImmutableSet.copyOf(picks)).toWhen();
                CombatEffect rest = new PickOnTheMove(among.where(isNew), most - picks.size(), effect).toEffect();
                When isLeft = Who.ENEMIES.except(Who.SUBJECT).where(isNew).exists();
                arena.then(MoveOn.offer(rest.onlyIf(Who.YOU.isDown().negated())).onlyIf(When.MELEE.and(isLeft)), scope);
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return standing().isPossible(arena, scope);
        }

        @Override
        public String text() {
            return standing().text();
        }
    }

    @Word(id = "unpicked", doc = "Whether the target has none of these ids.")
    public record Unpicked(@Key("ids") ImmutableSet<String> ids) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return scope.target() != Scope.NOBODY
                    && !ids.contains(arena.get(scope.target()).id());
        }

        @Override
        public String text() {
            return "the target has not been picked";
        }
    }

    @Word(id = "move-on", doc = "Moves you with the squares that you have paid for.")
    public record MoveOn() implements Effect {
        /** The policy would not pick its square with the next target in mind. */
        public static CombatEffect offer(CombatEffect next) {
            CombatEffect move = new MoveOn().toEffect();
            return ChooserEffects.may("Move to another target", WorthHints.valued(-10, move.then(next)))
                    .onlyIf(When.possible(move));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (isPossible(arena, scope)) {
                arena.then(new Menu(scope.self()).movingOn(arena));
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return arena.active == TurnOrder.ownerOfTurn(arena, arena.get(scope.self()))
                    && new Menu(scope.self()).canMoveOn(arena);
        }

        @Override
        public String text() {
            return "move with the squares that you have left";
        }
    }
}
