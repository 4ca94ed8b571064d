package org.tabletoprules.pbta.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.pbta.MoveBonus;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.rules.ReactionRules;

/** The one path of every roll: offers before the dice, the dice, offers after them, and then the settled result. */
@Value.Immutable
public abstract class RollFrame implements OfferWindow.Subject, WithRollFrame {
    enum Stage {
        PREPARING,
        ROLLING,
        ROLLED
    }

    static RollFrame of(Scope scope) {
        return ImmutableRollFrame.builder()
                .scope(scope)
                .stage(Stage.PREPARING)
                .window(OfferWindow.OPEN)
                .base(0)
                .build();
    }

    @Override
    public abstract Scope scope();

    @Override
    public abstract OfferWindow window();

    abstract Stage stage();

    /** Before the dice, only those added by effects; afterwards, all. */
    public abstract ImmutableList<MoveBonus> bonuses();

    /** The total without the bonuses. */
    public abstract int base();

    /** A total that replaces dice and bonuses. */
    abstract OptionalInt fixed();

    public final int total() {
        return fixed().orElse(Ints.saturatedCast((long) base() + Bonuses.sum(bonuses())));
    }

    @Override
    public final Topic topic() {
        return stage() == Stage.ROLLED ? Topic.AFTER_ROLL : Topic.BEFORE_ROLL;
    }

    @Override
    public final Scope standing(Board board) {
        return stage() == Stage.ROLLED
                ? scope().withAmount(total())
                        .withTier(Optional.of(new RollPlan(board, this).tiers().outcomeOf(total())))
                : scope();
    }

    @Override
    public final String foe(Board board) {
        return board.move(scope().move()).usesWeapon() && !scope().targets().isEmpty()
                ? scope().targets().get(0)
                : scope().foe();
    }

    @Override
    public final String prompt(Board board) {
        String move = board.rulebook().nameOf(scope().move());
        return scope().self() + (stage() == Stage.ROLLED ? " has " + total() + " on " : " is about to roll ") + move;
    }

    @Override
    public final List<Question> questions(Board board) {
        boolean isDecided = stage() == Stage.ROLLING || (stage() == Stage.PREPARING && fixed().isPresent());
        return isDecided ? List.of() : window().questions(this, board);
    }

    @Override
    public final boolean needsDice(Board board) {
        return stage() == Stage.ROLLING
                && new RollPlan(board, this).fixedTotal().isEmpty();
    }

    @Override
    public final void proceed(Run run) {
        RollPlan plan = new RollPlan(run.board(), this);
        switch (stage()) {
            case PREPARING -> run.push(withStage(Stage.ROLLING).withWindow(OfferWindow.OPEN));
            case ROLLING -> {
                plan.fixing().ifPresent(used -> LastingRules.spend(run, used));
                withFixed(plan.fixedTotal().orElseThrow()).show(run);
            }
            case ROLLED -> settle(run, plan);
        }
    }

    public final void rolled(Run run, int total) {
        RollPlan plan = new RollPlan(run.board(), this);
        List<MoveBonus> all = plan.bonuses();
        plan.usedByDice().forEach(used -> LastingRules.spend(run, used));
        withBonuses(all)
                .withBase(total - Bonuses.sum(all))
                .withScope(scope().withStat(plan.stat()))
                .show(run);
    }

    private void show(Run run) {
        RollFrame shown = withStage(Stage.ROLLED);
        run.push(shown);
        run.push(new MomentFrame(MoveMoment.YOU_ROLLED, shown.standing(run.board())));
    }

    private void settle(Run run, RollPlan plan) {
        MoveTier tier = plan.tiers().outcomeOf(total());
        plan.shiftsUsedAt(total()).forEach(used -> LastingRules.spend(run, used));
        run.tell()
                .moveSettled(
                        scope(), total(), tier, fixed().isPresent() ? ImmutableList.of() : Bonuses.counting(bonuses()));
        conclude(run, scope().withAmount(total()), tier);
    }

    /** Sets off a result's effects, and then the reactions to it. */
    public static void conclude(Run run, Scope start, MoveTier tier) {
        Scope scope = start.withTier(Optional.of(tier));
        for (String target : run.namesOf(MoveRole.TARGET, scope)) {
            run.push(new MomentFrame(MoveMoment.YOU_WERE_THE_TARGET, scope.seenBy(target)));
        }
        run.push(new MomentFrame(MoveMoment.YOU_MADE_A_MOVE, scope));
        Optional<ActiveRule<ReactionRules.Instead>> other =
                run.board().rules(ReactionRules.Instead.class, scope).stream().findFirst();
        other.ifPresent(used -> LastingRules.spend(run, used));
        run.next(
                other.map(active -> active.rule().effects())
                        .orElseGet(() -> run.board().move(scope.move()).effectsOn(tier)),
                scope);
    }
}
