package org.tabletoprules.strike.skill;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;

/** From the two scores of an Opposed Roll to its end. */
final class ContestSteps {
    private ContestSteps() {}

    private static int total(SkillTable table, int side) {
        return requireNonNull(table.scores().get(side)).total();
    }

    record Compare() implements SkillStep.Act {
        @Override
        public void run(SkillTable table) {
            List<Integer> learners =
                    Stream.of(0, 1).filter(side -> mayLearn(table, side)).toList();
            OpposedOutcome outcome = outcome(table);
            for (int side = 0; side < 2; side++) {
                OpposedOutcome own = side == 0 ? outcome : reversed(outcome);
                table.know(side, RollFacts.margin(own));
                if (own.isWin()) {
                    table.know(side, RollFacts.SUCCESS);
                }
                EdgeSteps.reward(table, side, own.isWin());
                Aftermath.close(table, side);
                if (!OutcomeSteps.falls(table, side)) {
                    Aftermath.reward(table, side, 0, learners.contains(side));
                }
            }
            if (table.scene().sides().stream().anyMatch(side -> side.move().isPresent())) {
                followMoves(table, outcome);
                return;
            }
            if (outcome == OpposedOutcome.TIE) {
                table.then(new Yield(0));
                return;
            }
            int loser = outcome.isWin() ? 1 : 0;
            decide(table, outcome);
            if (isActive(table, loser)
                    && (outcome == OpposedOutcome.NARROW_WIN || outcome == OpposedOutcome.NARROW_LOSS)) {
                table.then(new Console(loser));
            } else {
                payStake(table, loser);
            }
        }

        private static OpposedOutcome outcome(SkillTable table) {
            OpposedOutcome outcome = OpposedRoll.MARGINS.outcomeOf(total(table, 0) - total(table, 1));
            if (outcome == OpposedOutcome.TIE
                    || table.edges(outcome.isWin() ? 0 : 1, EdgeKinds.TOTAL_WIN).isEmpty()) {
                return outcome;
            }
            return outcome.isWin() ? OpposedOutcome.TOTAL_WIN : OpposedOutcome.TOTAL_LOSS;
        }

        private static OpposedOutcome reversed(OpposedOutcome outcome) {
            List<OpposedOutcome> all = List.of(OpposedOutcome.values());
            return Lists.reverse(all).get(all.indexOf(outcome));
        }

        /** A move's own outcomes take the place of the loser's pick. */
        private static void followMoves(SkillTable table, OpposedOutcome outcome) {
            if (outcome == OpposedOutcome.TIE) {
                table.decide(outcome.toString(), false);
            } else {
                decide(table, outcome);
                payStake(table, outcome.isWin() ? 1 : 0);
            }
            Stream.of(0, 1)
                    .forEach(side -> table.attempt(side).move().ifPresent(move -> EdgeSteps.follow(table, side, move)));
        }

        private static boolean mayLearn(SkillTable table, int side) {
            Standing roller = table.roller(side);
            boolean facesSkilled = !table.roller(1 - side)
                    .tierIn(table.attempt(1 - side).task().skill())
                    .isUntrained();
            if (facesSkilled && roller.follows(StrikeHouseRule.OPPOSED_LEARNING_ON_ANY_SIX)) {
                return Learning.isPossible(roller, table.attempt(side).task())
                        && requireNonNull(table.ownDice().get(side)).showsSix()
                        && total(table, side) >= total(table, 1 - side);
            }
            return Aftermath.mayLearn(table, side);
        }
    }

    private static boolean isActive(SkillTable table, int side) {
        return table.roller(side).vitality() == Vitality.ACTIVE;
    }

    private static void decide(SkillTable table, OpposedOutcome outcome) {
        table.decide(outcome.toString(), outcome.isWin());
        Aftermath.succeed(table, outcome.isWin() ? 0 : 1);
    }

    private static void payStake(SkillTable table, int loser) {
        ((SkillContest) table.scene()).stake().ifPresent(stake -> table.charge(table.roller(loser), stake));
    }

    record Console(int loser) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            String winnerName = table.roller(1 - loser).name();
            String loserName = table.roller(loser).name();
            return new SkillMenu("consolation", table.seat(loser), "You lost narrowly. What do you get?")
                    .add("insecure", winnerName + "'s hold is insecure", () -> {
                        payStake(table, loser);
                        table.note("insecure", winnerName + "'s hold is insecure");
                    })
                    .add("winner-pays", winnerName + " pays a Cost", () -> {
                        payStake(table, loser);
                        table.then(new CostSteps.PickCost(1 - loser, true));
                    })
                    .add(
                            "pay-less",
                            "You are spared the price of losing",
                            () -> table.note("pay-less", loserName + " is spared the price of losing"))
                    .add("bonus", "You get a Bonus", () -> {
                        payStake(table, loser);
                        Aftermath.reward(table, loser, 1, false);
                    });
        }
    }

    /** The first side is asked first. */
    record Yield(int side) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("tie", table.seat(side), "It is a tie. Give way for an Action Point?");
            menu.add("hold", "Hold on", () -> {
                if (side == 0) {
                    table.then(new Yield(1));
                } else {
                    table.decide(OpposedOutcome.TIE.toString(), false);
                    table.then(new Stalemate(0));
                    table.then(new Stalemate(1));
                }
            });
            for (String trouble : isActive(table, side) ? table.roller(side).troubles() : Set.<String>of()) {
                menu.add("play-up-" + Catalogue.idFor(trouble), "Give way through " + trouble, () -> {
                    table.change(
                            table.roller(side),
                            "yield",
                            "gives way through " + trouble + " for an Action Point",
                            Standing::earnActionPoint);
                    decide(table, side == 0 ? OpposedOutcome.NARROW_LOSS : OpposedOutcome.NARROW_WIN);
                    payStake(table, side);
                });
            }
            return menu;
        }
    }

    record Stalemate(int side) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            String name = table.roller(side).name();
            return new SkillMenu("stalemate", table.referee(), "What does the tie bring " + name + "?")
                    .about(name)
                    .add("nothing", "Nothing more", () -> {})
                    .add("twist", "A Twist", () -> table.note("twist", name + " has a Twist"))
                    .add("cost", "A Cost", () -> table.then(new CostSteps.PickCost(side, false)));
        }
    }
}
