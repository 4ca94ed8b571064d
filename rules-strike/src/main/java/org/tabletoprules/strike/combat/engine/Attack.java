package org.tabletoprules.strike.combat.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Prompts;

/** One attack roll, from its declaration to its damage. All the damage that it does to its target is one blow. */
public final class Attack {
    public static final ChoiceOption DAMAGE = ChoiceOption.of("damage", "Damage");
    static final ChoiceOption EFFECT = ChoiceOption.of("effect", "Effect");

    private Attack() {}

    private static Scope scope(PowerUse.Begin use, Incident attack) {
        return use.scope(attack, attack.target());
    }

    private static boolean isAble(Arena arena, PowerUse.Begin use) {
        return arena.get(use.user()).isUp() || use.order().power().action() == ActionKind.NO_ACTION;
    }

    record Declare(PowerUse.Begin use, int target, boolean isFirst) implements Frame {
        @Override
        public void run(Arena arena) {
            Fighter attacker = arena.get(use.user());
            if (!arena.get(target).isInFight()
                    || !isAble(arena, use)
                    || Seclusion.parts(arena, attacker, arena.get(target))
                    || arena.top().isCancelled()
                    || arena.top().isTagged(Tags.LOST)) {
                return;
            }
            ImmutableSet<String> manner = Targets.at(arena, use.order(), attacker, arena.get(target), use.centre())
                    .tags();
            Incident attack = use.order()
                    .incident(use.user(), target, use.targets(), use.centre(), manner)
                    .asAttack();
            arena.begin(isFirst ? attack : attack.tagged(Tags.LATER_ROLL));
            Triggers.fire(arena, Cues.ATTACK_DECLARED);
            arena.then(new PrepareRoll(use));
            arena.then(new Frame.Close());
        }
    }

    /** An attack with no roll is declared and ends like any other, but it neither hits nor misses. */
    record Unrolled(PowerUse.Begin use, int target) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.begin(arena.top().withTarget(target).withFace(0).withAmount(0).tagged(Tags.ATTACK));
            Triggers.fire(arena, Cues.ATTACK_DECLARED);
            arena.then(new TakeEffect(use));
            Triggers.fire(arena, Cues.ATTACK_ENDED);
            arena.then(new Frame.Close());
        }
    }

    record TakeEffect(PowerUse.Begin use) implements Frame {
        @Override
        public void run(Arena arena) {
            if (!arena.top().isCancelled()) {
                arena.then(use.order().power().effect(), scope(use, arena.top()));
            }
        }
    }

    /** An attack with no roll that names no targets. Its effect runs once for all. */
    static void unaimed(Arena arena, Scope scope) {
        Incident use = scope.incident();
        List<Integer> victims = use.targets().stream()
                .filter(victim -> !Targets.isSpared(arena, use, victim))
                .toList();
        List<Incident> attacks = Lists.transform(
                victims.isEmpty() ? List.of(Scope.NOBODY) : victims,
                victim -> use.withTarget(victim).tagged(Tags.ATTACK));
        attacks.forEach(attack -> Triggers.announce(arena, Cues.ATTACK_DECLARED, attack));
        arena.then(new IfStillAble(scope));
        attacks.forEach(attack -> Triggers.announce(arena, Cues.ATTACK_ENDED, attack));
    }

    /** An answer to an attack that names no targets may have stopped its maker. */
    record IfStillAble(Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            CombatPower power = requireNonNull(scope.incident().power());
            if (power.action() == ActionKind.NO_ACTION || Abilities.canAct(arena, arena.get(scope.self()))) {
                arena.then(power.effect(), scope);
            }
        }
    }

    record PrepareRoll(PowerUse.Begin use) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident attack = arena.top();
            if (attack.isCancelled() || !arena.get(attack.target()).isInFight()) {
                return;
            }
            int fixed = attack.face() > 0 ? attack.face() : AttackDice.fixedFace(arena, attack);
            arena.rewrite(
                    attack.withEdge(AttackDice.edge(arena, attack, null, null)).withFace(fixed));
            if (fixed == 0) {
                Standings.spendOn(arena, attack);
                arena.then(new Die(attack.depth()));
            }
            Triggers.fire(arena, Cues.ATTACK_ROLLED);
            arena.then(new Tokens(use));
        }
    }

    public record Die(int depth) implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            Incident attack = arena.open.get(depth);
            String reason =
                    requireNonNull(attack.power()).name() + " on " + Secrets.nameOf(arena, arena.get(attack.target()));
            Roll<Integer> roll = AttackDice.rollsTwoDice(arena, attack)
                    ? AttackDice.totals(arena, attack)
                    : AttackDice.roll(arena, attack);
            return new RollRequest("attack", arena.get(attack.actor()), reason, roll);
        }

        @Override
        public void rolled(Arena arena, int result) {
            Incident attack = arena.open.get(depth);
            if (AttackDice.rollsTwoDice(arena, attack)) {
                Incident marked = result == 10 ? attack.tagged(Tags.TWO_DICE_TEN) : attack.untagged(Tags.TWO_DICE_TEN);
                arena.rewrite(marked.withFace(AttackDice.faceOfTotal(arena, attack, result)));
            } else {
                arena.rewrite(attack.withFace(result));
            }
        }
    }

    public record Tokens(PowerUse.Begin use) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Fighter keeper = Counter.keeper(arena, arena.get(use.user()), Counter.MISS_TOKENS);
            int face = arena.top().face();
            int most = Math.min(keeper.missTokens(), AttackDice.CRITICAL - Math.max(2, face));
            if (most <= 0) {
                answer(arena, List.of("0"));
                return null;
            }
            List<ChoiceOption> options = new ArrayList<>();
            for (int tokens = 0; tokens <= most; tokens++) {
                options.add(ChoiceOption.of(String.valueOf(tokens), Wording.counted(tokens, "token")));
            }
            return Seats.spending(arena, "miss-tokens", keeper, "spend Miss Tokens on the " + face + "?", options);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            Incident attack = arena.top();
            int tokens = Integer.parseInt(picks.get(0));
            String cause = use.order().power().usesId();
            CounterChanges.add(arena, use.user(), Counter.MISS_TOKENS, -tokens, cause);
            if (attack.face() == 1
                    && !attack.isTagged(Tags.LATER_ROLL)
                    && !arena.is(arena.get(use.user()), CombatStats.NO_STRIKE_ON_ONE, attack)) {
                CounterChanges.add(arena, use.user(), Counter.STRIKES, 1, cause);
            }
            int rolled = AttackDice.withTokens(attack.face(), tokens);
            int face = AttackDice.finalFace(arena, attack, rolled);
            boolean isFumble = attack.face() == 1 && !attack.isTagged(Tags.LATER_ROLL);
            arena.rewrite((isFumble ? attack.tagged(Tags.FUMBLE) : attack).withFace(face));
            if (face >= AttackDice.GLANCING) {
                Triggers.fire(arena, Cues.WOULD_HIT);
                arena.then(new IfRedirected(attack.target()));
                Triggers.fire(arena, Cues.ABOUT_TO_HIT);
            } else if (rolled >= AttackDice.GLANCING) {
                // A hit that must miss keeps its roll, as one that an Interrupt turns aside does.
                arena.rewrite(arena.top().withFace(rolled).cancelled(true));
            }
            arena.then(new Outcome(use));
        }
    }

    /** One who is hit instead can answer the hit in its turn, once. */
    record IfRedirected(int target) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.top().target() != target) {
                arena.then(new Triggers.Fire(Cues.WOULD_HIT, Triggers.Among.TARGET_WATCHERS));
            }
        }
    }

    /** On a Glancing Hit the attacker picks, unless there is no Effect to pick. */
    public record Outcome(PowerUse.Begin use) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            if (!isAble(arena, use)) {
                // An Interrupt has felled the attacker.
                arena.rewrite(arena.top().cancelled(true));
            }
            Incident attack = arena.top();
            CombatEffect effect = use.order().power().effect();
            if (attack.isCancelled() || attack.face() != AttackDice.GLANCING || effect.isNothing()) {
                land(arena, true, true);
                return null;
            }
            String reason = "a Glancing Hit on " + Secrets.nameOf(arena, arena.get(attack.target())) + ": "
                    + AttackDice.damageLine(arena, attack) + " damage, or " + "the Effect? "
                    + Prompts.sentence(arena, effect, effect::text);
            return Seats.choice(arena, "glancing", scope(use, attack).chooser(arena), reason, List.of(DAMAGE, EFFECT));
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            land(arena, picks.contains(DAMAGE.id()), picks.contains(EFFECT.id()));
        }

        private void land(Arena arena, boolean withLine, boolean withEffect) {
            Incident rolled = arena.top();
            int face = rolled.isCancelled() ? Math.min(2, rolled.face()) : rolled.face();
            boolean isHit = face >= AttackDice.GLANCING;
            Incident attack = rolled.cancelled(false).withFace(face).pooling(true);
            arena.rewrite(attack.withAmount(isHit ? AttackDice.damage(arena, attack, withLine) : 0));
            Incident whole = arena.open.get(attack.depth() - 1);
            whole = attack.tags().contains(Tags.FUMBLE) ? whole.tagged(Tags.FUMBLE) : whole;
            arena.rewrite(whole.withFace(Math.max(whole.face(), face)).withAmount(whole.amount() + (isHit ? 1 : 0)));
            CombatPower power = use.order().power();
            if (!isHit && rolled.face() >= 5) {
                arena.rewrite(arena.open
                        .get(whole.depth())
                        .tagged(rolled.face() == 5 ? Tags.AVERTED_FIVE : Tags.AVERTED_SIX));
            }
            arena.tell(
                    FightEvents.AttackMade.class,
                    () -> new FightEvents.AttackMade(
                            arena.get(attack.actor()).name(),
                            arena.get(attack.target()).name(),
                            face,
                            attack.edge(),
                            power.usesId()));
            if (isHit) {
                CombatEffect effect = withEffect ? power.effect() : CombatEffect.NOTHING;
                new HitOrder(effect, scope(use, attack), use.order().payer()).queue(arena);
            } else {
                arena.then(new Triggers.Fire(Cues.MISS, Triggers.Among.FRIENDS));
            }
            arena.then(new Deal(power.usesId()));
            if (!isHit) {
                // A Miss Trigger is a Reaction, so it waits for what the miss still does.
                arena.then(new Triggers.Fire(Cues.MISS, Triggers.Among.ENEMIES));
            }
            Triggers.fire(arena, Cues.ATTACK_ENDED);
        }
    }

    public record Deal(String cause) implements Frame {
        @Override
        public void run(Arena arena) {
            Incident attack = arena.top().pooling(false).cancelled(false);
            arena.rewrite(attack);
            // A Reaction answers the attack, which has given its maker away.
            Features.reveal(arena, arena.get(attack.actor()));
            arena.then(new Harm.Blow(attack, cause));
        }
    }
}
