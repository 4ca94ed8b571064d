package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.TwistKind;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.Verdict;
import org.tabletoprules.strike.skill.words.EdgePrice;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;
import org.tabletoprules.strike.skill.words.Fact;

/** From the score of a roll that has no opponent to its verdict. */
final class OutcomeSteps {
    static final String ABANDONED = "abandoned";

    private static final int OPENING = 5;
    private static final int TWO_DICE_OPENING = 11;

    /** As likely on two dice as a 1 is on one. */
    private static final int TWO_DICE_LETHAL = 4;

    private OutcomeSteps() {}

    static List<SkillOutcome> possibleOutcomes(WorkingPlay play, int total) {
        return play.scene()
                .skillDice()
                .outcomes(play.roller(0).tables(), play.situation(0).tableTier(), total);
    }

    private static boolean isLethal(WorkingPlay play, int side) {
        Standing roller = play.roller(side);
        int result = roller.follows(StrikeHouseRule.LETHAL_ON_A_NATURAL_ONE)
                ? play.ownDice(side).natural()
                : play.score(side).orElseThrow().total();
        HeldCosts held = new HeldCosts(new Recovery(roller).withoutIgnored());
        return play.side(side).task().isLifeOnTheLine()
                && (held.include(StrikeConditions.INJURED) || held.include(StrikeConditions.SICK))
                && result <= (play.scene().skillDice() == SkillDice.ONE ? 1 : TWO_DICE_LETHAL);
    }

    /** Applies Lethality to a side's dice, and says whether it struck. */
    static boolean falls(WorkingPlay play, int side) {
        if (!isLethal(play, side)) {
            return false;
        }
        Standing roller = play.roller(side);
        Vitality fate =
                new HeldCosts(roller).include(StrikeConditions.INJURED) ? Vitality.DEAD : Vitality.INCAPACITATED;
        play.change(roller, "lethality", "is " + fate, person -> person.withVitality(fate));
        return true;
    }

    record ReadTable(int total) implements Step.Act {
        @Override
        public void run(WorkingPlay play) {
            if (!isLethal(play, 0)) {
                play.then(new PickOutcome(total));
            } else if (play.isForeseen()) {
                play.then(new ConfirmFall());
            } else {
                fall(play);
            }
        }
    }

    private static void fall(WorkingPlay play) {
        falls(play, 0);
        play.decide(play.roller(0).vitality().toString(), false);
        AfterRoll.close(play, 0);
    }

    record ConfirmFall() implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            return foreseen(play, 0, "lethal", () -> fall(play));
        }
    }

    record PickOutcome(int total) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("outcome", play.referee(), "What does the " + total + " come to?")
                    .about(play.roller(0).name());
            for (SkillOutcome outcome : possibleOutcomes(play, total)) {
                menu.add(
                        Catalogue.idFor(outcome.toString()),
                        outcome.toString(),
                        () -> play.then(
                                outcome.isSuccess()
                                                || play.scene()
                                                        .isTwist(
                                                                play,
                                                                play.ownDice(0).total())
                                        ? new Improve(Verdict.of(outcome), total)
                                        : new RerollTwist(Verdict.of(outcome), total)));
            }
            return menu;
        }
    }

    /** A Twist that the roller's own dice did not show: a hinderer made it, or the game master picked it. */
    record RerollTwist(Verdict verdict, int total) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("reroll", play.seat(0), "It is a Twist. Reroll it?")
                    .add("keep", "Keep it", () -> play.then(new Improve(verdict, total)));
            Edges edges = new Edges(play, 0);
            for (SkillEdge edge : edges.open(EdgesAfterDice.TwistReroll.class)) {
                Step reroll = new DiceSteps.Reroll(0, DiceSteps.roll(play, 0), play.ownDice(0), edge);
                edges.offer(menu, edge, () -> play.then(reroll));
            }
            return menu;
        }
    }

    /** Extra Bonuses, and the Opening. */
    record Improve(Verdict verdict, int total) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("improve", play.seat(0), "Add a Bonus to your " + verdict.title("Cost") + "?");
            SkillDice dice = play.scene().skillDice();
            boolean canImprove = verdict.bonuses() == 0 && !play.scene().isLowStakes();
            List<SkillEdge> edges = new Edges(play, 0)
                    .open(EdgesAfterDice.ExtraBonus.class).stream()
                            .filter(edge -> canImprove && ((EdgesAfterDice.ExtraBonus) edge.kind()).covers(total, dice))
                            .toList();
            Optional<SkillEdge> free =
                    edges.stream().filter(edge -> new EdgePrice(edge).isFree()).findFirst();
            if (free.isPresent()) {
                new Edges(play, 0).offer(menu, free.get(), () -> goOn(play, verdict.plus(1, 0)));
                return menu;
            }
            menu.add("keep", "Leave it as it is", () -> goOn(play, verdict));
            edges.forEach(edge -> new Edges(play, 0).offer(menu, edge, () -> goOn(play, verdict.plus(1, 0))));
            if (play.scene().hasOpenings()
                    && canImprove
                    && play.roller(0).follows(StrikeHouseRule.OPENINGS)
                    && play.situation(0).tableTier() == SkillTier.SKILLED
                    && total == (dice == SkillDice.ONE ? OPENING : TWO_DICE_OPENING)) {
                menu.add("opening", "Take the Opening: a Bonus and a Cost", () -> goOn(play, verdict.plus(1, 1)));
            }
            return menu;
        }

        private static void goOn(WorkingPlay play, Verdict verdict) {
            if (verdict.isSuccess()) {
                play.then(new Settle(verdict));
                return;
            }
            if (play.scene().leavesTwistsOpen() && play.roller(0).follows(StrikeHouseRule.NO_GAME_MASTER)) {
                play.then(new RollKinds());
            }
            play.then(new Rescue(verdict));
        }
    }

    /** The Fallback, and edges like it. */
    record Rescue(Verdict verdict) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("rescue", play.seat(0), "Turn the Twist round?");
            menu.add("accept", "Take the Twist", () -> play.then(new Settle(verdict)));
            new Edges(play, 0)
                    .open(EdgesAfterDice.Rescue.class)
                    .forEach(edge ->
                            new Edges(play, 0).offer(menu, edge, () -> play.then(new Settle(verdict.rescued()))));
            return menu;
        }
    }

    record Settle(Verdict verdict) implements Step.Act {
        @Override
        public void run(WorkingPlay play) {
            if (play.isForeseen()) {
                play.then(new Confirm(verdict));
            } else {
                conclude(play, verdict);
            }
        }
    }

    static void conclude(WorkingPlay play, Verdict reached) {
        Verdict verdict = play.situation(0).changed(reached, EdgeWord.InForce::change);
        play.know(0, verdict.isSuccess() ? Fact.OfTheRoll.SUCCESS : Fact.OfTheRoll.TWIST);
        AfterRoll.useRewards(play, 0);
        AfterRoll.settleTries(play, 0);
        play.scene().settle(play, verdict);
        if (verdict.costs() < reached.costs() && !play.scene().isLowStakes()) {
            CostSteps.chargeOnlyHelpers(play, 0);
        }
    }

    /** A roll that was foreseen can still be abandoned. */
    record Confirm(Verdict verdict) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Verdict due = play.situation(0).changed(verdict, EdgeWord.InForce::change);
            String title = (play.scene().isLowStakes() ? due.bare() : due).title("Cost");
            return foreseen(play, 0, title, () -> conclude(play, verdict));
        }
    }

    static Menu foreseen(WorkingPlay play, int side, String outcome, Runnable goThrough) {
        return new Menu(
                        "foreseen",
                        Seat.of(play.seer().orElseThrow()),
                        "It would be: " + outcome + ". Go through with it?")
                .add("go-through", "Go through with it", goThrough)
                .add("abandon", "Try something else", () -> abandon(play, side));
    }

    /** The Action Point for playing up a trouble pays for a Twist, so it goes when the Twist does. */
    private static void abandon(WorkingPlay play, int side) {
        int earned = play.usedBy(side)
                .filter(edge -> edge.kind() instanceof EdgesBeforeDice.Automatic)
                .mapToInt(edge -> Math.max(0, edge.actionPoints()))
                .sum();
        play.change(
                play.roller(side),
                ABANDONED,
                "gives back what the Twist would have earned",
                roller -> roller.withActionPoints(Math.max(0, roller.actionPoints() - earned)));
        play.decide(ABANDONED, false);
    }

    /** Finding a Twist at a table with no game master. */
    record RollKinds() implements Step.Throw {
        @Override
        public Awaited<?> dice(WorkingPlay play) {
            return new Awaited<>(
                    "twist",
                    WorkingPlay.NEIGHBOUR,
                    "The kinds of Twist",
                    TwistKind.twoDice(),
                    (kinds, next) -> next.then(new PickKind(kinds)));
        }
    }

    record PickKind(ImmutableSet<TwistKind> kinds) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("twist", WorkingPlay.NEIGHBOUR, "Which Twist is it? Put it to the roller if you can.")
                    .about(play.roller(0).name());
            for (TwistKind kind : kinds) {
                String id = Catalogue.idFor(kind.toString());
                menu.add(id, kind.toString(), () -> play.note(id, "the Twist is " + kind));
            }
            return menu;
        }
    }
}
