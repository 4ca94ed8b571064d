package org.tabletoprules.strike.skill.engine;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTables;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.Margins;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.Fact;

/** From the two scores of an Opposed Roll to its end. */
final class ContestSteps {
    private ContestSteps() {}

    private static int total(WorkingPlay play, int side) {
        return play.score(side).orElseThrow().total();
    }

    /** For the side that foresaw the roll. */
    record Confirm(int side) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            OpposedOutcome outcome = Compare.outcome(play);
            return OutcomeSteps.foreseen(
                    play, side, (side == 0 ? outcome : outcome.reversed()).toString(), () -> play.then(new Compare()));
        }
    }

    record Compare() implements Step.Act {
        @Override
        public void run(WorkingPlay play) {
            List<Integer> learners =
                    Stream.of(0, 1).filter(side -> mayLearn(play, side)).toList();
            OpposedOutcome outcome = outcome(play);
            for (int side = 0; side < 2; side++) {
                OpposedOutcome own = side == 0 ? outcome : outcome.reversed();
                AfterRoll.useRewards(play, side, own);
                AfterRoll.close(play, side);
                OutcomeSteps.falls(play, side);
            }
            boolean hasOwnOutcomes = play.scene().hasOwnOutcomes()
                    || play.scene().sides().stream()
                            .flatMap(side -> side.move().stream())
                            .anyMatch(Compare::readsMargin);
            if (outcome != OpposedOutcome.TIE) {
                int loser = outcome.isWin() ? 1 : 0;
                decide(play, outcome);
                if (!hasOwnOutcomes
                        && isActive(play, loser)
                        && (outcome == OpposedOutcome.NARROW_WIN || outcome == OpposedOutcome.NARROW_LOSS)) {
                    play.then(new Console(loser));
                } else {
                    payStake(play, loser);
                }
            } else if (hasOwnOutcomes) {
                play.decide(outcome.toString(), false);
            } else {
                play.then(new Yield(0));
            }
            play.then(new Finish(learners));
        }

        private static OpposedOutcome outcome(WorkingPlay play) {
            return Margins.outcome(
                    play.scene().hasOwnOutcomes()
                            ? SkillTables.STANDARD.marginsAgainst(SkillTables.STANDARD)
                            : play.roller(0)
                                    .tables()
                                    .marginsAgainst(play.roller(1).tables()),
                    total(play, 0) - total(play, 1),
                    isFirst -> play.situation(isFirst ? 0 : 1).has(EdgesInForce.TotalWin.class));
        }

        private static boolean readsMargin(SkillMove move) {
            return Stream.of(OpposedOutcome.values())
                    .anyMatch(outcome -> BonusSteps.reads(move, Fact.OfTheRoll.margin(outcome)));
        }

        private static boolean mayLearn(WorkingPlay play, int side) {
            Standing roller = play.roller(side);
            boolean facesSkilled = !Learning.tier(
                            play.roller(1 - side), play.side(1 - side).task().skill())
                    .isUntrained();
            if (facesSkilled && roller.follows(StrikeHouseRule.OPPOSED_LEARNING_ON_ANY_SIX)) {
                return Learning.isPossible(roller, play.side(side).task())
                        && play.ownDice(side).showsSix()
                        && total(play, side) >= total(play, 1 - side);
            }
            return AfterRoll.mayLearn(play, side);
        }
    }

    /** Comes last, since a tie may yet be given away, and what is earned by then was earned Unskilled. */
    record Finish(List<Integer> learners) implements Step.Act {
        @Override
        public void run(WorkingPlay play) {
            for (int side : List.of(0, 1)) {
                AfterRoll.settleTries(play, side);
                BonusSteps.reward(play, side, 0, learners.contains(side) && isActive(play, side));
                play.side(side).move().ifPresent(move -> EffectSteps.follow(play, side, move));
            }
        }
    }

    private static boolean isActive(WorkingPlay play, int side) {
        return play.roller(side).vitality() == Vitality.ACTIVE;
    }

    private static void decide(WorkingPlay play, OpposedOutcome outcome) {
        play.decide(outcome.toString(), outcome.isWin());
        AfterRoll.succeed(play, outcome.isWin() ? 0 : 1);
    }

    private static void payStake(WorkingPlay play, int loser) {
        if (play.scene() instanceof ContestScene contest) {
            contest.stake().ifPresent(stake -> owe(play, loser, new PayStake(loser, stake)));
        }
    }

    private static void owe(WorkingPlay play, int side, Step payment) {
        if (play.situation(side).has(EdgesInForce.NoCost.class)) {
            play.note("no-cost", play.roller(side).name() + " pays no Cost");
            if (payment instanceof CostSteps.ShiftCost) {
                CostSteps.chargeOnlyHelpers(play, side);
            }
        } else {
            play.then(payment);
        }
    }

    record PayStake(int loser, StrikeCost stake) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            return CostSteps.bearers(
                    play,
                    loser,
                    "the Cost (" + stake + ")",
                    payer -> play.charge(payer.in(play).person(), stake));
        }
    }

    record Console(int loser) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            String winnerName = play.roller(1 - loser).name();
            String loserName = play.roller(loser).name();
            return new Menu("consolation", play.seat(loser), "You lost narrowly. What do you get?")
                    .add("insecure", winnerName + "'s hold is insecure", () -> {
                        payStake(play, loser);
                        play.note("insecure", winnerName + "'s hold is insecure");
                    })
                    .add("winner-pays", winnerName + " pays a Cost", () -> {
                        payStake(play, loser);
                        owe(play, 1 - loser, new CostSteps.ShiftCost(1 - loser, true));
                    })
                    .add(
                            "pay-less",
                            "You are spared the price of losing",
                            () -> play.note("pay-less", loserName + " is spared the price of losing"))
                    .add("bonus", "You get a Bonus", () -> {
                        payStake(play, loser);
                        BonusSteps.reward(play, loser, 1, false);
                    });
        }
    }

    /** The first side is asked first. */
    record Yield(int side) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("tie", play.seat(side), "It is a tie. Give way for an Action Point?");
            menu.add("hold", "Hold on", () -> {
                if (side == 0) {
                    play.then(new Yield(1));
                } else {
                    play.decide(OpposedOutcome.TIE.toString(), false);
                    play.then(new Stalemate(0));
                    play.then(new Stalemate(1));
                }
            });
            for (String trouble : isActive(play, side) ? play.roller(side).troubles() : Set.<String>of()) {
                menu.add("play-up-" + Catalogue.idFor(trouble), "Give way through " + trouble, () -> {
                    play.change(
                            play.roller(side),
                            "yield",
                            "gives way through " + trouble + " for an Action Point",
                            Standing::earnActionPoint);
                    OpposedOutcome win = play.situation(1 - side).has(EdgesInForce.TotalWin.class)
                            ? OpposedOutcome.TOTAL_WIN
                            : OpposedOutcome.NARROW_WIN;
                    AfterRoll.rewardLateWin(play, 1 - side, win);
                    decide(play, side == 0 ? win.reversed() : win);
                    payStake(play, side);
                });
            }
            return menu;
        }
    }

    record Stalemate(int side) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            String name = play.roller(side).name();
            return new Menu("stalemate", play.referee(), "What does the tie bring " + name + "?")
                    .about(name)
                    .add("nothing", "Nothing more", () -> {})
                    .add("twist", "A Twist", () -> AfterRoll.addTwist(play, side))
                    .add("cost", "A Cost", () -> owe(play, side, new CostSteps.ShiftCost(side, false)));
        }
    }
}
