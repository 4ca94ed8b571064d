package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.Roll;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.rules.RollText;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.ThrownDice;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.Fact;

/** A side's dice and rerolls, up to its score. */
final class DiceSteps {
    private DiceSteps() {}

    /** The side's roll with every edge that bears on it. */
    static SkillRoll roll(WorkingPlay play, int side) {
        SkillRoll roll = play.situation(side)
                .changed(
                        play.scene().dice(play, side),
                        (word, dice) -> word.changeInScene(
                                dice, play.roller(side), play.scene().skillDice()));
        return new Edges(play, side).changedByUsed(roll, EdgeWord.Offered::change);
    }

    static List<Fact.OfTheRoll> factsOf(SkillRoll roll) {
        List<Fact.OfTheRoll> facts = Lists.newArrayList(Fact.OfTheRoll.ROLLED);
        if (roll.hasAdvantage()) {
            facts.add(Fact.OfTheRoll.ADVANTAGE);
        }
        if (roll.hasDisadvantage()) {
            facts.add(Fact.OfTheRoll.DISADVANTAGE);
        }
        return facts;
    }

    static void noteFacts(WorkingPlay play, int side, SkillRoll roll) {
        factsOf(roll).forEach(fact -> play.know(side, fact));
        if (play.situation(side).isHinderedByCondition()) {
            play.know(side, Fact.OfTheRoll.HINDERED);
        }
    }

    private static String reason(WorkingPlay play, int side, SkillRoll roll) {
        return play.roller(side).name() + "'s " + play.side(side).task().skill() + RollText.circumstances(roll);
    }

    /** Everyone's dice at once, unless a reroll could come between the roller's and the helpers'. */
    record RollDice(int side) implements Step.Throw {
        @Override
        public Awaited<?> dice(WorkingPlay play) {
            if (!new Edges(play, side).open(EdgeWord.Reroll.class).isEmpty()) {
                return own(play);
            }
            SkillRoll roll = roll(play, side);
            SkillDice dice = play.scene().skillDice();
            Roll<ThrownDice> all = dice.withOthers(roll, dice.own(roll));
            return new Awaited<>("dice", play.seat(side), reason(play, side, roll), all, (thrown, next) -> {
                noteFacts(next, side, roll);
                next.count(side, thrown);
            });
        }

        Awaited<OwnDice> own(WorkingPlay play) {
            SkillRoll roll = roll(play, side);
            Roll<OwnDice> dice = play.scene().skillDice().own(roll);
            return new Awaited<>("dice", play.seat(side), reason(play, side, roll), dice, (own, next) -> {
                noteFacts(next, side, roll);
                next.then(new OfferReroll(side, roll, own));
            });
        }
    }

    record OfferReroll(int side, SkillRoll roll, OwnDice own) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("reroll", play.seat(side), "You rolled " + own.total() + ". Reroll it?");
            menu.add("keep", "Keep it", () -> {
                if (SkillDice.isAlone(roll)) {
                    play.count(side, new ThrownDice(own, own.score()));
                } else {
                    play.then(new RollOthers(side, roll, own));
                }
            });
            for (SkillEdge edge : new Edges(play, side).open(EdgeWord.Reroll.class)) {
                if (((EdgeWord.Reroll) edge.kind())
                        .covers(
                                own.total(),
                                play.scene().skillDice(),
                                play.scene().isTwist(play, own.total()))) {
                    new Edges(play, side).offer(menu, edge, () -> play.then(new Reroll(side, roll, own, edge)));
                }
            }
            return menu;
        }
    }

    record Reroll(int side, SkillRoll roll, OwnDice first, SkillEdge edge) implements Step.Throw {
        @Override
        public Awaited<?> dice(WorkingPlay play) {
            return new Awaited<>(
                    "reroll",
                    play.seat(side),
                    "Reroll for " + edge.name(),
                    play.scene().skillDice().own(roll),
                    this::keep);
        }

        private void keep(OwnDice second, WorkingPlay play) {
            boolean isBetter = second.total() > first.total();
            for (EmotionalPower power : play.roller(side).emotionalPowers()) {
                if (isBetter && edge.equals(SheetEdges.reroll(power))) {
                    play.change(
                            play.roller(side),
                            edge.id(),
                            "marks a check for " + power.name(),
                            roller -> roller.withEmotionalPower(power.plusCheck()));
                }
            }
            boolean keepsSecond = ((EdgeWord.Reroll) edge.kind()).keepsSecond(first.total(), second.total());
            play.then(new OfferReroll(side, roll, keepsSecond ? second : first));
        }
    }

    record RollOthers(int side, SkillRoll roll, OwnDice own) implements Step.Throw {
        @Override
        public Awaited<?> dice(WorkingPlay play) {
            return new Awaited<>(
                    "others",
                    play.seat(side),
                    "The other dice for " + reason(play, side, roll),
                    play.scene().skillDice().withOthers(roll, Roll.constant(own)),
                    (thrown, next) -> next.count(side, thrown));
        }
    }
}
