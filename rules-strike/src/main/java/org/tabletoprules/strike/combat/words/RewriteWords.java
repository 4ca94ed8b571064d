package org.tabletoprules.strike.combat.words;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Attack;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.Departure;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.Placing;
import org.tabletoprules.strike.combat.engine.Saves;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.engine.Walk;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;

/** The effects that change the moment that their trigger answers. {@code RewriteEffects} makes them. */
public final class RewriteWords {
    private RewriteWords() {}

    @Word(id = "cancel", doc = "Cancels the moment at hand, or the action that it is part of.")
    public record Cancel(@Key("wholeAction") boolean isWholeAction) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            if (depth(scope) < 0 || !isPossible(arena, scope)) {
                return;
            }
            Incident moment = arena.open.get(depth(scope));
            arena.rewrite(moment.cancelled(true));
            if (!isWholeAction && isPartOfAnAction(arena, moment)) {
                arena.rewrite(arena.open.get(moment.depth() - 1).tagged(Tags.LOST));
            }
            Incident move = arena.live(scope);
            if (isWholeAction && move.power() == null && move.isTagged(Tags.WILLING) && move.amount() == 0) {
                // A move that is lost before its first step takes its take-off with it.
                Departure.undo(arena, move);
            }
            if (isWholeAction && givesSquares(moment.power())) {
                Fighter mover = arena.edit(moment.actor());
                mover.budget = mover.budget.withMovement(0);
            }
            for (int depth = depth(scope);
                    isWholeAction && depth >= 0 && arena.open.get(depth).actor() == moment.actor();
                    depth--) {
                arena.rewrite(arena.open.get(depth).tagged(Tags.LOST));
            }
        }

        /** Whether it is the use of an attack that a power of the same creature leads to, which is lost with it. */
        private static boolean isPartOfAnAction(Arena arena, Incident use) {
            Incident outer = use.depth() > 0 ? arena.open.get(use.depth() - 1) : Incident.NONE;
            CombatPower whole = outer.power();
            return whole != null
                    && !whole.isRolled()
                    && PowerKeys.of(whole).leadsToAttack
                    && outer.actor() == use.actor()
                    && use.power() != null
                    && !whole.equals(use.power());
        }

        private static boolean givesSquares(@Nullable CombatPower power) {
            return power != null
                    && power.action() != ActionKind.ATTACK
                    && Effect.partsOf(power.effect()).anyMatch(TravelWords.GainMovement.class::isInstance);
        }

        private int depth(Scope scope) {
            return scope.incident().depth() - (isWholeAction ? 1 : 0);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Incident moment = depth(scope) < 0 ? Incident.NONE : arena.open.get(depth(scope));
            // An Opportunity that another's action brought about costs its victim nothing.
            if (isWholeAction
                    && scope.incident().isTagged(Tags.OPPORTUNITY)
                    && moment.actor() != scope.incident().target()) {
                return false;
            }
            return !moment.tags().contains(Tags.WILLING)
                    || scope.source() == Scope.NOBODY
                    || scope.source() == moment.actor()
                    || !arena.is(arena.get(moment.actor()), CombatStats.UNSTOPPABLE);
        }

        @Override
        public String text() {
            return isWholeAction ? "the move or action that led to it is lost" : CardText.CANCELLED;
        }

        @Override
        public boolean cancels() {
            return true;
        }
    }

    @Word(id = "reroll", doc = "Rerolls the die at hand.")
    public record Reroll() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Incident roll = arena.live(scope);
            if (roll.depth() >= 0
                    && (roll.isTagged(Tags.SKILL) || roll.isTagged(Tags.INITIATIVE) || roll.isTagged(Tags.DRAW))) {
                // An OpenRoll has dice of its own, and throws them again when they are cancelled.
                arena.rewrite(roll.cancelled(true));
            } else if (roll.depth() >= 0 && roll.face() > 0 && roll.power() != null) {
                arena.then(new Attack.Die(roll.depth()));
                Triggers.fire(arena, Cues.ATTACK_REROLLED);
            } else if (roll.depth() >= 0 && roll.face() > 0) {
                arena.then(new Saves.Die(roll.depth(), "reroll"));
                Triggers.fire(arena, Cues.DIE_REROLLED);
            }
        }

        @Override
        public String text() {
            return "the die is rerolled";
        }
    }

    @Word(id = "set-face", doc = "Makes the die at hand count as a face.")
    public record SetFace(@Key("face") int face) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.rewrite(arena.live(scope).withFace(face));
        }

        @Override
        public String text() {
            return "the roll counts as " + face;
        }
    }

    @Word(id = "change-amount", doc = "Changes the damage at hand.")
    public record ChangeAmount(@Key("change") Amount change) implements Effect {
        public Incident changed(Arena arena, Scope scope) {
            Incident moment = arena.live(scope);
            return moment.withAmount(Math.max(0, moment.amount() + arena.valueOf(change, scope)));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            arena.rewrite(changed(arena, scope));
        }

        @Override
        public String text() {
            return Formula.of(change)
                    .loss()
                    .map(less -> "the damage is reduced by " + less.text())
                    .orElse("the damage is increased by " + change.text());
        }
    }

    @Word(id = "redirect", doc = "Makes the hit or blow at hand land on another.")
    public record Redirect(@Key("who") Who who) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter other) {
            arena.rewrite(arena.live(scope).withTarget(other.index));
        }

        @Override
        public String text() {
            return Grammar.doing(who, "are", "is") + " hit instead";
        }
    }

    @Word(id = "tag-moment", doc = "Gives the moment at hand a tag.")
    public record TagMoment(
            @Key(value = "tag", names = "keyword") String tag) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.rewrite(arena.live(scope).tagged(tag));
        }

        @Override
        public String text() {
            return "it counts as " + TagNames.noun(tag);
        }
    }

    @Word(id = "apply-effect-line", doc = "Runs the Effect line of the attack at hand on creatures.")
    public record ApplyEffectLine(@Key("who") Who who) implements CreatureEffect {
        public static CombatEffect line(Arena arena, Scope scope) {
            CombatPower power = arena.live(scope).power();
            return power == null || !power.isRolled() ? CombatEffect.NOTHING : power.effect();
        }

        public static Scope inner(Scope scope, Fighter target) {
            return Scope.of(
                    scope.self(),
                    target.index,
                    scope.incident(),
                    requireNonNull(scope.incident().power()).usesId());
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter target) {
            return !line(arena, scope).isNothing();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return arena.all(who, scope).stream()
                    .anyMatch(target -> canAffect(arena, scope, target)
                            && arena.isPossible(line(arena, scope), inner(scope, target)));
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter target) {
            EffectLines.apply(arena, line(arena, scope), inner(scope, target));
        }

        @Override
        public String text() {
            return "apply the attack's Effect to " + who.text();
        }
    }

    @Word(id = "undo-step", doc = "Takes back the step at hand, and ends the move.")
    public record UndoStep() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Incident move = arena.live(scope);
            Square left = move.square();
            if (left != null && move.actor() != Scope.NOBODY) {
                int length = arena.map
                        .edges()
                        .distance(left, arena.get(move.actor()).place.corner());
                arena.rewrite(move.withAmount(Math.max(0, move.amount() - length))
                        .tagged(Tags.UNDONE)
                        .cancelled(true));
                Placing.placeNear(arena, move.actor(), Walk.lastWithRoom(arena, arena.get(move.actor()), left));
            }
        }

        @Override
        public String text() {
            return "the move ends before that step";
        }
    }
}
