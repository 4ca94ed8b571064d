package org.tabletoprules.strike.combat.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.List;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.Features;
import org.tabletoprules.strike.combat.engine.Harm;
import org.tabletoprules.strike.combat.engine.TriggerOffers;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;

/** The effects that change Hit Points. {@code HealthEffects} makes them. */
public final class HealthWords {
    private HealthWords() {}

    @Word(id = "deal-damage", doc = "Deals damage, with any keywords.")
    public record DealDamage(
            @Key("who") Who who,
            @Key("amount") Amount amount,
            @Key(value = "keywords", names = "keyword") ImmutableSet<String> keywords)
            implements HarmfulEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter victim) {
            return victim.isInFight() && !isBeyondReach(arena, scope, victim);
        }

        @Override
        public int fixedDamage() {
            return Formula.of(amount).fixed().orElse(0);
        }

        @Override
        public boolean breaksObjects() {
            return !who.equals(Who.YOU);
        }

        /** What cannot be targeted is safe from a power's splash as well. */
        private static boolean isBeyondReach(Arena arena, Scope scope, Fighter victim) {
            Incident moment = arena.live(scope);
            return moment.power() != null
                    && moment.actor() == scope.self()
                    && victim.index != scope.self()
                    && victim.index != moment.target()
                    && arena.is(victim, CombatStats.UNTARGETABLE, moment.withTarget(victim.index))
                    && !TriggerOffers.answersAFall(arena, scope);
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter victim) {
            Incident moment = arena.live(scope);
            if (moment.isPooling()
                    && moment.target() == victim.index
                    && moment.actor() == scope.self()
                    && !keywords.contains(Tags.UNRESISTABLE)) {
                Incident pooled = moment.withAmount(moment.amount() + size(arena, scope));
                for (String keyword : keywords) {
                    pooled = pooled.tagged(keyword);
                }
                arena.rewrite(pooled);
            } else {
                Incident blow = blow(arena, scope, victim);
                if (isBaseDamage(arena, scope, victim)) {
                    arena.rewrite(moment.tagged(struck(victim)));
                }
                arena.then(new Harm.Blow(blow, scope.cause()));
            }
        }

        private static String struck(Fighter victim) {
            return "struck-" + victim.index;
        }

        /** The first damage that an attack with no roll deals to a creature stands for a damage line. */
        private boolean isBaseDamage(Arena arena, Scope scope, Fighter victim) {
            CombatPower attack = EffectLines.attackOf(scope);
            return attack != null
                    && !attack.isRolled()
                    && scope.incident().actor() == scope.self()
                    && victim.index != scope.self()
                    && !keywords.contains(Tags.UNRESISTABLE)
                    && !arena.live(scope).tags().contains(struck(victim));
        }

        private int size(Arena arena, Scope scope) {
            return Math.max(0, arena.valueOf(amount, scope) + EffectLines.extraDamage(arena, scope));
        }

        /** It is attack damage if the attacker deals it in the course of an Attack Action, to another or in its own area. */
        public Incident blow(Arena arena, Scope scope, Fighter victim) {
            Incident moment = arena.live(scope);
            int size = size(arena, scope);
            CombatPower power = moment.power();
            if (power == null
                    || moment.actor() != scope.source()
                    || moment.actor() != scope.self()
                    || keywords.contains(Tags.UNRESISTABLE)) {
                HeldFeature held = scope.held();
                ImmutableSet<String> tags = held == null
                        ? keywords
                        : Sets.union(keywords, EffectLines.keywordsOf(arena, held))
                                .immutableCopy();
                Incident blow = Incident.of(scope.source(), victim.index, tags).withAmount(size);
                return blow.isTagged(Tags.ATTACKING) && victim.index != scope.self()
                        ? blow.tagged(Tags.LATER_BLAST)
                        : blow;
            }
            Incident blow = Incident.ofPower(scope.self(), victim.index, moment.targets(), power, keywords, null)
                    .withAmount(size);
            if (!isBaseDamage(arena, scope, victim)) {
                boolean isCaught = moment.tags().contains(Tags.AREA) && moment.target() == victim.index;
                if (!moment.isTagged(Tags.ATTACK) || (victim.index == scope.self() && !isCaught)) {
                    return blow;
                }
                return (moment.isTagged(Tags.RANGED) ? blow.tagged(Tags.RANGED) : blow).tagged(Tags.ATTACK);
            }
            for (String tag : List.of(Tags.ATTACK, Tags.MELEE, Tags.RANGED, Tags.AREA)) {
                blow = moment.isTagged(tag) ? blow.tagged(tag) : blow;
            }
            return blow.withAmount(AttackDice.unrolledDamage(arena, blow, size));
        }

        @Override
        public String text() {
            return keywords.contains(Tags.UNRESISTABLE)
                    ? Grammar.all(who, "lose") + " " + Grammar.quantity(amount, "HP")
                    : Grammar.all(who, "take") + " "
                            + Grammar.quantity(
                                    amount,
                                    keywords.stream()
                                                    .map(word -> word.replace('-', ' ') + " ")
                                                    .collect(joining()) + "damage");
        }
    }

    @Word(id = "heal", doc = "Restores Hit Points.")
    public record Heal(@Key("who") Who who, @Key("amount") Amount amount) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter patient) {
            Harm.heal(arena, scope.source(), patient.index, arena.valueOf(amount, scope), scope.cause());
        }

        @Override
        public String text() {
            return amount.equals(Amount.maxHitPointsOf(who))
                    ? Grammar.all(who, "regain") + " all HP"
                    : Grammar.all(who, "regain") + " " + Grammar.quantity(amount, "HP");
        }

        @Override
        public boolean helps(Arena arena, Scope scope, Fighter creature) {
            return creature.hitPoints < creature.maxHitPoints();
        }

        @Override
        public boolean restores() {
            return true;
        }
    }

    @Word(id = "revive", doc = "Stands up those at 0 HP or Taken Out.")
    public record Revive(
            @Key("who") Who who, @Key("hitPoints") int hitPoints) implements HelpfulEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter patient) {
            return patient.isOnMap()
                    && patient.isDown()
                    && patient.profile.held.stream()
                            .noneMatch(held -> held.feature().tags().contains(Tags.PAST_REVIVING));
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter patient) {
            if (hitPoints > 1 && patient.sheet.rank() == CombatRank.GOON) {
                // It is given Hit Points to count down, in place of its two hits.
                arena.edit(patient.index).sheet = patient.sheet.withRank(CombatRank.STANDARD);
            }
            Harm.raiseTo(arena, scope.source(), patient.index, hitPoints, scope.cause());
            Features.removeIf(arena, patient.index, held -> held.feature().id().equals(Statuses.PRONE.id()));
        }

        @Override
        public String text() {
            return Grammar.all(who, "get") + " up from 0 HP or Taken Out with " + hitPoints + " HP";
        }
    }

    @Word(id = "give-buffer", doc = "Gives Buffer Points, of which only the highest amount is kept.")
    public record GiveBuffer(
            @Key("who") Who who, @Key("points") Amount points) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter creature) {
            int amount = arena.valueOf(points, scope);
            if (amount > creature.buffer) {
                arena.edit(creature.index).buffer = amount;
                arena.tell(
                        FightEvents.CounterChanged.class,
                        () -> new FightEvents.CounterChanged(
                                creature.name(), "buffer-points", amount - creature.buffer, amount, scope.cause()));
            }
        }

        @Override
        public String text() {
            return Grammar.all(who, "gain") + " " + Grammar.quantity(points, "Buffer Points");
        }

        @Override
        public boolean helps(Arena arena, Scope scope, Fighter creature) {
            return arena.valueOf(points, scope) > creature.buffer;
        }

        @Override
        public boolean restores() {
            return true;
        }
    }

    @Word(id = "take-out", doc = "Takes creatures Out, whatever their Hit Points.")
    public record TakeOut(@Key("who") Who who) implements HarmfulEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter victim) {
            return victim.isInFight();
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter victim) {
            Incident moment = arena.live(scope);
            HeldFeature held = scope.held();
            Incident fall = Incident.of(
                    scope.source(),
                    victim.index,
                    held == null ? ImmutableSet.of() : ImmutableSet.copyOf(EffectLines.keywordsOf(arena, held)));
            for (String tag : List.of(Tags.ATTACK, Tags.AREA)) {
                fall = moment.actor() == scope.source() && moment.isTagged(tag) ? fall.tagged(tag) : fall;
            }
            Harm.takeOutright(arena, fall.withFace(moment.power() == null ? 0 : moment.face()), scope.cause());
        }

        @Override
        public String text() {
            return Grammar.all(who, "are") + " Taken Out";
        }
    }
}
