package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.Catalogue;

/** The game master's pick of a Cost, for the roller and then for each helper. */
final class CostSteps {
    private static final ImmutableSet<String> KINDS_OF_TASK =
            ImmutableSet.of(SkillTask.PHYSICAL, SkillTask.SOCIAL, SkillTask.MENTAL);

    private CostSteps() {}

    /** Who pays: a side's roller, or one of its helpers. */
    record Payer(int side, int helper) {
        static Payer rollerOf(int side) {
            return new Payer(side, -1);
        }

        SkillHelper in(SkillTable table) {
            SkillAttempt attempt = table.attempt(side);
            return helper < 0
                    ? new SkillHelper(attempt.roller(), attempt.task())
                    : attempt.allies().get(helper);
        }

        void pay(SkillTable table, StrikeCost cost) {
            table.charge(in(table).person(), cost);
            if (helper < 0) {
                share(table, side, Optional.of(cost));
            }
        }

        SkillMenu menu(SkillTable table) {
            return new SkillMenu(
                            "cost",
                            table.referee(),
                            "What is the Cost for " + in(table).person().name() + "?")
                    .about(in(table).person().name());
        }

        void offer(SkillMenu menu, SkillTable table, Collection<? extends StrikeCost> costs) {
            for (StrikeCost cost : costs) {
                menu.add(idOf(cost), cost.toString(), () -> pay(table, cost));
            }
        }

        void offerToName(SkillMenu menu, SkillTable table, Liability.Kind kind) {
            boolean isFlaw = kind == Liability.Kind.FLAW;
            menu.add(
                    isFlaw ? "flaw" : "favor",
                    isFlaw ? "A Flaw" : "A Favor",
                    () -> table.then(new NameSubject(this, kind)));
        }
    }

    private static String idOf(StrikeCost cost) {
        return cost instanceof StrikeCondition condition ? condition.id() : Catalogue.idFor(cost.toString());
    }

    private static void share(SkillTable table, int side, Optional<StrikeCost> paid) {
        for (int helper = 0; helper < table.attempt(side).helpers().size(); helper++) {
            table.then(new ShareCost(new Payer(side, helper), paid));
        }
    }

    /** The usual one for the task first. */
    private static Set<StrikeCondition> conditions(SkillTask task, boolean withMajors) {
        StrikeCondition shaken = StrikeConditions.LOST_CONFIDENCE.about(task.skill());
        Set<StrikeCondition> conditions = new LinkedHashSet<>();
        conditions.add(task.involves(SkillTask.PHYSICAL) ? StrikeConditions.WINDED : shaken);
        for (StrikeCondition condition : StrikeConditions.all()) {
            if (condition.isMinor() || (withMajors && condition.isMajor())) {
                conditions.add(condition.equals(StrikeConditions.LOST_CONFIDENCE) ? shaken : condition);
            }
        }
        return conditions;
    }

    record PickCost(Payer payer, boolean mayBeTwist) implements SkillStep.Ask {
        PickCost(int side, boolean mayBeTwist) {
            this(Payer.rollerOf(side), mayBeTwist);
        }

        @Override
        public SkillMenu menu(SkillTable table) {
            int side = payer.side();
            SkillAttempt attempt = table.attempt(side);
            SkillMenu menu = payer.menu(table);
            if (attempt.risks().isEmpty()) {
                payer.offer(menu, table, conditions(attempt.task(), true));
                payer.offerToName(menu, table, Liability.Kind.FLAW);
                payer.offerToName(menu, table, Liability.Kind.FAVOR);
            } else {
                payer.offer(menu, table, attempt.risks());
            }
            if (table.scene().skillDice() == SkillDice.ONE) {
                attempt.link()
                        .ifPresent(link -> menu.add("disadvantage", "Disadvantage on " + link, () -> {
                            link.spoil(table);
                            share(table, side, Optional.empty());
                        }));
            }
            if (mayBeTwist) {
                menu.add(
                        "twist",
                        "A Twist instead",
                        () -> table.note("twist", attempt.roller().name() + " has a Twist"));
            }
            return menu;
        }
    }

    /** A helper owes the same Favor. Any other Cost of theirs is no worse than the roller's. */
    record ShareCost(Payer payer, Optional<StrikeCost> paid) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = payer.menu(table);
            StrikeCost cost = paid.orElse(null);
            if (cost instanceof Liability owed && owed.kind() != Liability.Kind.FLAW) {
                payer.offer(menu, table, List.of(owed));
                return menu;
            }
            Set<StrikeCondition> costs = new LinkedHashSet<>();
            if (cost instanceof StrikeCondition same && !same.remedy().equals(ConditionRemedy.SUCCESS)) {
                costs.add(same);
            }
            costs.addAll(conditions(payer.in(table).task(), cost instanceof StrikeCondition taken && taken.isMajor()));
            payer.offer(menu, table, costs);
            payer.offerToName(menu, table, Liability.Kind.FLAW);
            return menu;
        }
    }

    record NameSubject(Payer payer, Liability.Kind kind) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            boolean isFlaw = kind == Liability.Kind.FLAW;
            Set<String> subjects =
                    new LinkedHashSet<>(Sets.difference(payer.in(table).task().topics(), KINDS_OF_TASK));
            subjects.add(isFlaw ? "the result" : "a stranger");
            return new SkillMenu("subject", table.referee(), isFlaw ? "What has the Flaw?" : "Who is owed the Favor?")
                    .about(payer.in(table).person().name())
                    .naming("a name", subjects, subject -> payer.pay(table, new Liability(kind, subject, "")));
        }
    }
}
