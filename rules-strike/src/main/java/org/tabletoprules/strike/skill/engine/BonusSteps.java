package org.tabletoprules.strike.skill.engine;

import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.NextRolls;
import org.tabletoprules.strike.skill.rules.Verdict;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.EffectWord;
import org.tabletoprules.strike.skill.words.Fact;

/** The roller's pick of each Bonus, or of learning in its place. */
final class BonusSteps {
    private BonusSteps() {}

    /** Learning takes the place of a Bonus, and is free where there is none. */
    static void reward(WorkingPlay play, int side, int bonuses, boolean mayLearn) {
        if (mayLearn && bonuses == 0) {
            play.teach(play.roller(side), play.side(side).task());
        }
        for (int bonus = 0; bonus < bonuses; bonus++) {
            play.then(new PickBonus(side, mayLearn && bonus == 0));
        }
    }

    private static boolean mustLearn(WorkingPlay play, int side) {
        return !new Edges(play, side).open(EdgesInForce.SkilledTable.class).isEmpty();
    }

    record PickBonus(int side, boolean mayLearn) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("bonus", play.seat(side), "What is your Bonus?");
            Standing roller = play.roller(side);
            SkillTask task = play.side(side).task();
            if (mayLearn) {
                menu.add("learn", "Learn " + task.skill() + " instead", () -> play.teach(roller, task));
                if (mustLearn(play, side)) {
                    return menu;
                }
            }
            menu.add("story", "Something in the story", () -> play.note("bonus", roller.name() + " describes a Bonus"));
            menu.add("advantage", "Advantage on a later roll", () -> play.then(new PickLaterRoll(side)));
            new Edges(play, side)
                    .open(EdgesAfterDice.BonusTrade.class)
                    .forEach(edge -> new Edges(play, side).offer(menu, edge, () -> {}));
            return menu;
        }
    }

    record PickLaterRoll(int side) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            return new Menu("later-roll", play.seat(side), "Which roll has the Advantage?")
                    .naming(
                            "a Skill or other topic",
                            List.of(play.side(side).task().skill()),
                            topic -> play.change(
                                    play.roller(side),
                                    "bonus",
                                    "has Advantage on " + topic,
                                    roller -> NextRolls.withAdvantage(roller, topic)));
        }
    }

    /** Learning takes the place of the move's own Bonus. */
    record FollowMove(Verdict verdict, boolean mayLearn) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("bonus", play.seat(0), "What is your Bonus?");
            SkillMove move = play.side(0).move().orElseThrow();
            boolean hasOwnBonus = verdict.bonuses() > 0 && hasOwnBonus(move, verdict.isSuccess());
            if (hasOwnBonus && mayLearn) {
                SkillTask task = play.side(0).task();
                menu.add("learn", "Learn " + task.skill() + " instead", () -> {
                    play.teach(play.roller(0), task);
                    follow(play, false, verdict.bonuses() - 1, false);
                });
                if (mustLearn(play, 0)) {
                    return menu;
                }
            }
            return menu.add(
                    move.id(),
                    "That of " + move.name(),
                    () -> follow(
                            play, hasOwnBonus, verdict.bonuses() - (hasOwnBonus ? 1 : 0), mayLearn && !hasOwnBonus));
        }

        private void follow(WorkingPlay play, boolean withBonus, int usualBonuses, boolean learns) {
            if (withBonus) {
                play.know(0, Fact.OfTheRoll.BONUS);
            }
            if (verdict.costs() > 0) {
                play.know(0, Fact.OfTheRoll.COST);
            }
            SkillMove move = play.side(0).move().orElseThrow();
            if (verdict.costs() > 0 && CostSteps.ShiftOwnCost.isDue(play, move)) {
                play.then(new CostSteps.ShiftOwnCost());
            } else {
                EffectSteps.follow(play, 0, move);
            }
            reward(play, 0, usualBonuses, learns);
            for (int cost = reads(move, Fact.OfTheRoll.COST) ? 1 : 0; cost < verdict.costs(); cost++) {
                play.then(new CostSteps.ShiftCost(0, false));
            }
        }
    }

    /** What a move gives only for a Success with a Bonus is no Bonus for a Twist. */
    private static boolean hasOwnBonus(SkillMove move, boolean isSuccess) {
        return guards(move)
                .anyMatch(guard -> isSuccess
                        ? guard.facts().anyMatch(Fact.OfTheRoll.BONUS::equals)
                        : needs(guard, Fact.OfTheRoll.BONUS) && !needs(guard, Fact.OfTheRoll.SUCCESS));
    }

    static boolean needs(RollGuard guard, Fact fact) {
        return guard.needs().stream().anyMatch(anyOf -> anyOf.contains(fact));
    }

    static boolean reads(SkillMove move, Fact fact) {
        return guards(move).flatMap(RollGuard::facts).anyMatch(fact::equals);
    }

    private static Stream<RollGuard> guards(SkillMove move) {
        return move.effects().stream().flatMap(EffectWord::within).map(SkillEffect::guard);
    }
}
