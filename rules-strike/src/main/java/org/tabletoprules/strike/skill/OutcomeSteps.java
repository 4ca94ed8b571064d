package org.tabletoprules.strike.skill;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Catalogue;

/** From the score of a roll that has no opponent to its verdict. */
final class OutcomeSteps {
    private static final int OPENING = 5;
    private static final int TWO_DICE_OPENING = 11;

    /** As likely on two dice as a 1 is on one. */
    private static final int TWO_DICE_LETHAL = 4;

    private OutcomeSteps() {}

    /** Two, where the game master picks. */
    static List<SkillOutcome> possibleOutcomes(SkillTable table, int total) {
        if (table.scene().skillDice() == SkillDice.ONE) {
            return List.of(tier(table).table().outcomeOf(total));
        }
        return switch (TwoDiceOutcome.TABLE.outcomeOf(total)) {
            case TWIST -> List.of(SkillOutcome.TWIST);
            case TWIST_OR_SUCCESS_WITH_COST -> List.of(SkillOutcome.SUCCESS_WITH_COST, SkillOutcome.TWIST);
            case SUCCESS -> List.of(SkillOutcome.SUCCESS);
            case SUCCESS_WITH_BONUS -> List.of(SkillOutcome.SUCCESS_WITH_BONUS);
        };
    }

    private static SkillTier tier(SkillTable table) {
        OwnRoll own = new OwnRoll(table.equipped(0), table.facts(0));
        return own.tier().isUntrained() && own.has(EdgeKinds.SKILLED_TABLE) ? SkillTier.SKILLED : own.tier();
    }

    /** Applies Lethality to a side's dice, and says whether it struck. */
    static boolean falls(SkillTable table, int side) {
        Standing roller = table.roller(side);
        int result = roller.follows(StrikeHouseRule.LETHAL_ON_A_NATURAL_ONE)
                ? requireNonNull(table.ownDice().get(side)).natural()
                : requireNonNull(table.scores().get(side)).total();
        boolean isInjured = roller.has(StrikeConditions.INJURED);
        if (!table.attempt(side).task().isLifeOnTheLine()
                || !(isInjured || roller.has(StrikeConditions.SICK))
                || result > (table.scene().skillDice() == SkillDice.ONE ? 1 : TWO_DICE_LETHAL)) {
            return false;
        }
        Vitality fate = isInjured ? Vitality.DEAD : Vitality.INCAPACITATED;
        table.change(roller, "lethality", "is " + fate, person -> person.withVitality(fate));
        return true;
    }

    record ReadTable(int total) implements SkillStep.Act {
        @Override
        public void run(SkillTable table) {
            if (falls(table, 0)) {
                table.decide(table.roller(0).vitality().toString(), false);
                Aftermath.close(table, 0);
            } else {
                table.then(new PickOutcome(total));
            }
        }
    }

    record PickOutcome(int total) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("outcome", table.referee(), "What does the " + total + " come to?")
                    .about(table.roller(0).name());
            for (SkillOutcome outcome : possibleOutcomes(table, total)) {
                menu.add(
                        Catalogue.idFor(outcome.toString()),
                        outcome.toString(),
                        () -> table.then(new Improve(Verdict.of(outcome), total, true)));
            }
            return menu;
        }
    }

    /** Extra Bonuses, and the Opening. */
    record Improve(Verdict verdict, int total, boolean hasOpenings) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu =
                    new SkillMenu("improve", table.seat(0), "Add a Bonus to your " + verdict.title("Cost") + "?");
            SkillDice dice = table.scene().skillDice();
            boolean canImprove = verdict.bonuses() == 0 && !table.attempt(0).isLowStakes();
            List<SkillEdge> edges = table.edges(0, SkillEdge.EXTRA_BONUS).stream()
                    .filter(edge -> canImprove && (edge.face() == 1 || total >= edge.face() * dice.kept()))
                    .toList();
            Optional<SkillEdge> free = edges.stream().filter(SkillEdge::isFree).findFirst();
            if (free.isPresent()) {
                table.offer(menu, 0, free.get(), () -> goOn(table, verdict.plus(1, 0)));
                return menu;
            }
            menu.add("keep", "Leave it as it is", () -> goOn(table, verdict));
            edges.forEach(edge -> table.offer(menu, 0, edge, () -> goOn(table, verdict.plus(1, 0))));
            if (hasOpenings
                    && canImprove
                    && table.roller(0).follows(StrikeHouseRule.OPENINGS)
                    && tier(table) == SkillTier.SKILLED
                    && total == (dice == SkillDice.ONE ? OPENING : TWO_DICE_OPENING)) {
                menu.add("opening", "Take the Opening: a Bonus and a Cost", () -> goOn(table, verdict.plus(1, 1)));
            }
            return menu;
        }

        private static void goOn(SkillTable table, Verdict verdict) {
            if (verdict.isSuccess()) {
                table.then(new Settle(verdict));
                return;
            }
            if (table.roller(0).follows(StrikeHouseRule.NO_GAME_MASTER)) {
                table.then(new TwistSteps.RollKinds());
            }
            table.then(new Rescue(verdict));
        }
    }

    /** The Fallback, and edges like it. */
    record Rescue(Verdict verdict) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("rescue", table.seat(0), "Turn the Twist round?");
            menu.add("accept", "Take the Twist", () -> table.then(new Settle(verdict)));
            table.edges(0, SkillEdge.RESCUE)
                    .forEach(edge -> table.offer(menu, 0, edge, () -> table.then(new Settle(verdict.rescued()))));
            return menu;
        }
    }

    record Settle(Verdict verdict) implements SkillStep.Act {
        @Override
        public void run(SkillTable table) {
            if (table.isForeseen()) {
                table.then(new EdgeSteps.Confirm(verdict));
            } else {
                EdgeSteps.conclude(table, verdict);
            }
        }
    }
}
