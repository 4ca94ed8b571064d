package org.tabletoprules.strike.skill;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;

/** The moments of the edges in {@link SkillEdges}, and the end of a roll that follows a {@link SkillMove}. */
final class EdgeSteps {
    private EdgeSteps() {}

    record Flip(int side, SkillEdge edge) implements SkillStep.Throw {
        @Override
        public PendingRoll<SkillPlay> dice(SkillTable table) {
            return table.awaiting(
                    "coin",
                    table.seat(side),
                    "The coin for " + edge.name() + " (2 is heads)",
                    Dice.of(1, 2),
                    (face, next) -> {
                        if (face == 2) {
                            next.use(side, SkillEdges.advantage(edge.name()));
                        }
                    });
        }
    }

    record Foresee(String seer) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("foresight", Seat.of(seer), "Foresee this roll?")
                    .add("wait", "Not this one", () -> {});
            Standing person = seer.equals(table.roller(0).name()) ? table.equipped(0) : table.named(seer);
            if (!table.isForeseen()) {
                new OwnRoll(person, table.facts(0))
                        .edges(EdgeKinds.FORESIGHT)
                        .filter(edge -> edge.isOpenTo(person, table.facts(0)))
                        .forEach(edge -> menu.add(edge.id(), edge.toString(), () -> table.useBy(seer, 0, edge)));
            }
            return menu;
        }
    }

    record Confirm(Verdict verdict) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            return new SkillMenu(
                            "foreseen",
                            table.seat(0),
                            "It would be: " + verdict.title("Cost") + ". Go through with it?")
                    .add("go-through", "Go through with it", () -> conclude(table, verdict))
                    .add("abandon", "Try something else", () -> table.decide("abandoned", false));
        }
    }

    static void conclude(SkillTable table, Verdict reached) {
        Verdict verdict = table.edges(0, EdgeKinds.NO_COST).isEmpty() ? reached : reached.plus(0, -reached.costs());
        table.know(0, verdict.isSuccess() ? RollFacts.SUCCESS : RollFacts.TWIST);
        reward(table, 0, verdict.isSuccess());
        table.scene().settle(table, verdict);
    }

    /** Before anything is learned or recovered from, which would change the facts. */
    static void reward(SkillTable table, int side, boolean isSuccess) {
        if (new OwnRoll(table.equipped(side), table.facts(side)).has(EdgeKinds.ONE_TRY)) {
            Standing tried = new OwnRoll(table.equipped(side), table.facts(side)).afterTry(isSuccess);
            table.set(table.roller(side).changed().tokens(tried.tokens()).build());
        }
        table.edges(side, EdgeKinds.REWARD).forEach(edge -> table.use(side, edge));
        boolean isUnskilled = RollFacts.holds(RollFacts.UNSKILLED, table.roller(side), table.facts(side));
        for (SkillHelper helper : table.attempt(side).helpers()) {
            Standing person = table.now(helper.person());
            SkillTask help = table.facts(side)
                    .sharedBy(helper.task().skill())
                    .involving(isUnskilled ? RollFacts.HELPING_THE_UNSKILLED : RollFacts.HELPING, RollFacts.HELPING);
            new OwnRoll(person, help)
                    .edges(EdgeKinds.REWARD)
                    .filter(edge ->
                            edge.guard().words().anyMatch(RollFacts.HELPING::equals) && edge.isOpenTo(person, help))
                    .forEach(edge -> table.useBy(person.name(), side, edge));
        }
    }

    record ShiftCost() implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("bearer", table.seat(0), "Who bears the Cost?")
                    .add("myself", "You do", () -> table.then(new CostSteps.PickCost(0, false)));
            List<SkillHelper> allies = table.attempt(0).allies();
            for (SkillEdge edge : table.edges(0, EdgeKinds.COST_SHIFT)) {
                for (int place = 0; place < allies.size(); place++) {
                    String ally = allies.get(place).person().name();
                    CostSteps.Payer payer = new CostSteps.Payer(0, place);
                    menu.add(Catalogue.idFor(ally), ally + ", through " + edge.name(), () -> {
                        table.use(0, edge);
                        table.then(new CostSteps.PickCost(payer, false));
                    });
                }
            }
            return menu;
        }
    }

    /** Learning takes the place of the move's own Bonus. */
    record Follow(SkillMove move, Verdict verdict, boolean mayLearn) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("bonus", table.seat(0), "What is your Bonus?");
            boolean hasOwnBonus = verdict.bonuses() > 0 && move.reads(RollFacts.BONUS);
            if (hasOwnBonus && mayLearn) {
                SkillTask task = table.attempt(0).task();
                menu.add("learn", "Learn " + task.skill() + " instead", () -> {
                    table.teach(table.roller(0), task);
                    follow(table, false, verdict.bonuses() - 1, false);
                });
            }
            return menu.add(
                    move.id(),
                    "That of " + move.name(),
                    () -> follow(
                            table, hasOwnBonus, verdict.bonuses() - (hasOwnBonus ? 1 : 0), mayLearn && !hasOwnBonus));
        }

        private void follow(SkillTable table, boolean withBonus, int usualBonuses, boolean learns) {
            if (withBonus) {
                table.know(0, RollFacts.BONUS);
            }
            if (verdict.costs() > 0) {
                table.know(0, RollFacts.COST);
            }
            EdgeSteps.follow(table, 0, move);
            Aftermath.reward(table, 0, usualBonuses, learns);
            for (int cost = move.reads(RollFacts.COST) ? 1 : 0; cost < verdict.costs(); cost++) {
                table.then(new ShiftCost());
            }
        }
    }

    static void follow(SkillTable table, int side, SkillMove move) {
        String name = table.roller(side).name();
        new EffectSteps.Aim(move.id(), side, name, name, table.facts(side)).then(table, move.effects());
    }
}
