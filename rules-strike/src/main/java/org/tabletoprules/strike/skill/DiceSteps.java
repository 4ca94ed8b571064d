package org.tabletoprules.strike.skill;

import java.util.stream.IntStream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;

/** From the choices before a side's dice to its score. */
final class DiceSteps {
    private DiceSteps() {}

    /** Takes the edges that cost nothing, then asks about the others. */
    record Prepare(int side) implements SkillStep.Act {
        @Override
        public void run(SkillTable table) {
            table.edges(side, SkillEdge.ADVANTAGE, SkillEdge.BEST_OF_THREE).stream()
                    .filter(SkillEdge::isFree)
                    .forEach(edge -> table.use(side, edge));
            table.edges(side, EdgeKinds.COIN).forEach(edge -> table.then(new EdgeSteps.Flip(side, edge)));
            table.then(new Declare(side));
        }
    }

    record Declare(int side) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu(
                    "approach",
                    table.seat(side),
                    "How do you go about " + table.attempt(side).task().skill() + "?");
            table.scene().offerWaysAhead(menu, table, side);
            SkillRoll roll = roll(table, side);
            for (SkillEdge edge : table.edges(side, SkillEdge.ADVANTAGE, SkillEdge.BEST_OF_THREE)) {
                if (edge.is(SkillEdge.ADVANTAGE) ? !roll.hasAdvantage() : !roll.isBestOfThree()) {
                    table.offer(menu, side, edge, () -> goAhead(table, side));
                }
            }
            if (table.scene().sides().size() == 1) {
                table.edges(side, SkillEdge.AUTOMATIC)
                        .forEach(edge -> table.offer(menu, side, edge, () -> skipDice(table, edge)));
                table.edges(side, EdgeKinds.SIX)
                        .forEach(edge -> table.offer(menu, side, edge, () -> takeSix(table, roll)));
            } else {
                table.edges(side, EdgeKinds.DARE)
                        .forEach(edge -> table.offer(menu, side, edge, () -> table.then(this)));
            }
            if (roll.hasDisadvantage() && new OwnRoll(table.equipped(side), table.facts(side)).disadvantages() <= 1) {
                table.edges(side, EdgeKinds.CANCEL)
                        .forEach(edge -> table.offer(menu, side, edge, () -> table.then(this)));
            }
            return menu;
        }

        private static void takeSix(SkillTable table, SkillRoll roll) {
            int best = SkillDice.SIDES * table.scene().skillDice().kept();
            OwnDice own = new OwnDice(best, best, roll.tier().isUntrained(), true);
            new ThrownDice(own, own.score()).count(table, 0);
        }

        private static void skipDice(SkillTable table, SkillEdge edge) {
            for (EmotionalPower power : table.roller(0).emotionalPowers()) {
                if (edge.equals(SheetEdges.lastAct(power))) {
                    table.change(
                            table.roller(0),
                            edge.id(),
                            "loses " + power.name() + " for good",
                            roller -> roller.withoutEmotionalPower(power.name()));
                }
            }
            table.then(new OutcomeSteps.Settle(Verdict.of(edge.outcome().orElseThrow())));
        }
    }

    /** Both sides of an Opposed Roll spend what they will before either rolls. */
    static void goAhead(SkillTable table, int side) {
        String roller = table.roller(side).name();
        for (SkillHelper helper : table.attempt(side).helpers()) {
            String name = helper.person().name();
            table.then(new SpendTeamwork(name, roller, name));
            table.then(new SpendTeamwork(roller, name, name));
        }
        int sides = table.scene().sides().size();
        if (side + 1 < sides) {
            table.then(new Prepare(side + 1));
        } else {
            IntStream.range(0, sides).forEach(each -> table.then(new RollDice(each)));
        }
    }

    record SpendTeamwork(String holder, String giver, String helper) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("teamwork", Seat.of(holder), "Spend the Teamwork Token from " + giver + "?");
            String token = StrikeTokens.teamworkFrom(giver);
            if (table.named(holder).tokensOf(token) > 0
                    && !table.helpersWithTokens().contains(helper)) {
                menu.add("keep", "Keep it", () -> {}).add("spend", "Spend it, so that the help adds 2", () -> {
                    table.change(
                            table.named(holder),
                            "teamwork",
                            "spends a Teamwork Token",
                            person -> person.spendTokens(token, 1));
                    table.helpersWithTokens().add(helper);
                });
            }
            return menu;
        }
    }

    private static SkillRoll roll(SkillTable table, int side) {
        SkillRoll roll = table.scene().dice(table, side);
        OwnRoll own = new OwnRoll(table.equipped(side), table.facts(side));
        for (SkillEdge edge : own.edges(EdgeKinds.HELP_DIE).toList()) {
            roll = roll.helpedBy(
                    SkillRoll.of(own.person().tierIn(edge.subjects().asList().get(0))));
        }
        if (table.scene().skillDice() == SkillDice.TWO
                && roll.tier().isUntrained()
                && own.has(EdgeKinds.SKILLED_TABLE)) {
            roll = roll.withBonus(
                    roll.bonus() + SkillDice.TWO.bonus(SkillTier.SKILLED) - SkillDice.TWO.bonus(roll.tier()));
        }
        if (table.usedBy(side).anyMatch(edge -> edge.is(EdgeKinds.CANCEL))) {
            roll = ImmutableSkillRoll.builder()
                    .from(roll)
                    .hasDisadvantage(false)
                    .build();
        }
        if (table.usedBy(side).anyMatch(edge -> edge.is(SkillEdge.BEST_OF_THREE))) {
            return roll.withBestOfThree();
        }
        return table.usedBy(side).anyMatch(edge -> edge.is(SkillEdge.ADVANTAGE)) ? roll.withAdvantage() : roll;
    }

    private static void noteFacts(SkillTable table, int side, SkillRoll roll) {
        table.know(side, RollFacts.ROLLED);
        if (roll.hasAdvantage()) {
            table.know(side, RollFacts.ADVANTAGE);
        }
        if (roll.hasDisadvantage()) {
            table.know(side, RollFacts.DISADVANTAGE);
        }
        if (new OwnRoll(table.equipped(side), table.facts(side)).isHinderedByCondition()) {
            table.know(side, RollFacts.HINDERED);
        }
    }

    private static String reason(SkillTable table, int side, SkillRoll roll) {
        return table.roller(side).name() + "'s " + table.attempt(side).task().skill() + roll.circumstances();
    }

    /** Everyone's dice at once, unless a reroll could come between the roller's and the helpers'. */
    record RollDice(int side) implements SkillStep.Throw {
        @Override
        public PendingRoll<SkillPlay> dice(SkillTable table) {
            SkillRoll roll = roll(table, side);
            SkillDice dice = table.scene().skillDice();
            if (!table.edges(side, SkillEdge.TWIST_REROLL, SkillEdge.LOW_REROLL).isEmpty()) {
                return table.awaiting(
                        "dice", table.seat(side), reason(table, side, roll), dice.own(roll), (own, next) -> {
                            noteFacts(next, side, roll);
                            next.then(new OfferReroll(side, roll, own));
                        });
            }
            Roll<ThrownDice> all = dice.withOthers(roll, dice.own(roll));
            return table.awaiting("dice", table.seat(side), reason(table, side, roll), all, (thrown, next) -> {
                noteFacts(next, side, roll);
                thrown.count(next, side);
            });
        }
    }

    record OfferReroll(int side, SkillRoll roll, OwnDice own) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("reroll", table.seat(side), "You rolled " + own.total() + ". Reroll it?");
            menu.add("keep", "Keep it", () -> {
                if (roll.isAlone()) {
                    new ThrownDice(own, own.score()).count(table, side);
                } else {
                    table.then(new RollOthers(side, roll, own));
                }
            });
            for (SkillEdge edge : table.edges(side, SkillEdge.TWIST_REROLL, SkillEdge.LOW_REROLL)) {
                if (edge.is(SkillEdge.LOW_REROLL)
                        ? own.total() <= edge.face() * table.scene().skillDice().kept()
                                && (edge.lowestFace() == 1
                                        || own.total()
                                                >= edge.lowestFace()
                                                        * table.scene()
                                                                .skillDice()
                                                                .kept())
                        : table.scene().isTwist(table, own.total())) {
                    table.offer(menu, side, edge, () -> table.then(new Reroll(side, roll, own, edge)));
                }
            }
            return menu;
        }
    }

    record Reroll(int side, SkillRoll roll, OwnDice first, SkillEdge edge) implements SkillStep.Throw {
        @Override
        public PendingRoll<SkillPlay> dice(SkillTable table) {
            return table.awaiting(
                    "reroll",
                    table.seat(side),
                    "Reroll for " + edge.name(),
                    table.scene().skillDice().own(roll),
                    this::keep);
        }

        private void keep(OwnDice second, SkillTable table) {
            boolean isBetter = second.total() > first.total();
            for (EmotionalPower power : table.roller(side).emotionalPowers()) {
                if (isBetter && edge.equals(SheetEdges.reroll(power))) {
                    table.change(
                            table.roller(side),
                            edge.id(),
                            "marks a check for " + power.name(),
                            roller -> roller.withEmotionalPower(power.plusCheck()));
                }
            }
            table.then(new OfferReroll(side, roll, isBetter || edge.is(SkillEdge.TWIST_REROLL) ? second : first));
        }
    }

    record RollOthers(int side, SkillRoll roll, OwnDice own) implements SkillStep.Throw {
        @Override
        public PendingRoll<SkillPlay> dice(SkillTable table) {
            return table.awaiting(
                    "others",
                    table.seat(side),
                    "The other dice for " + reason(table, side, roll),
                    table.scene().skillDice().withOthers(roll, Roll.constant(own)),
                    (thrown, next) -> thrown.count(next, side));
        }
    }
}
