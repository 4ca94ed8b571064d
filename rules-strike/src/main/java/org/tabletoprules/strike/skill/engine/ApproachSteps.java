package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.Lists;
import java.util.stream.IntStream;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.ThrownDice;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.rules.Verdict;
import org.tabletoprules.strike.skill.words.EdgePrice;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;
import org.tabletoprules.strike.skill.words.EffectTarget;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/** The choices before a side's dice. */
final class ApproachSteps {
    private ApproachSteps() {}

    /** The first steps of any scene with a Skill Roll. */
    static void begin(WorkingPlay play) {
        Scene scene = play.scene();
        scene.checkCanGoOn(play);
        for (Side side : scene.sides()) {
            SkillTask task = side.task().involving(Lists.transform(scene.facts(), Fact::toString));
            side.move()
                    .ifPresent(move -> Scene.checkCanMake(move, new EffectTarget(side.roller(), task, side.others())));
        }
        scene.people().forEach(person -> play.then(new Foresee(person.name())));
        play.then(new Prepare(0));
    }

    /** Takes the edges that cost nothing, then asks about the others. */
    record Prepare(int side) implements Step.Act {
        @Override
        public void run(WorkingPlay play) {
            new Edges(play, side)
                    .open(EdgeWord.BetterDice.class).stream()
                            .filter(edge -> new EdgePrice(edge).isFree())
                            .forEach(edge -> new Edges(play, side).use(edge));
            new Edges(play, side).open(EdgesBeforeDice.Coin.class).forEach(edge -> play.then(new Flip(side, edge)));
            play.then(new Declare(side));
        }
    }

    record Flip(int side, SkillEdge edge) implements Step.Throw {
        @Override
        public Awaited<?> dice(WorkingPlay play) {
            return new Awaited<>(
                    "coin",
                    play.seat(side),
                    "The coin for " + edge.name() + " (2 is heads)",
                    Dice.of(1, 2),
                    (face, next) -> {
                        if (face == 2) {
                            new Edges(next, side).use(SkillEdges.advantage(edge.name()));
                        }
                    });
        }
    }

    record Declare(int side) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu(
                    "approach",
                    play.seat(side),
                    "How do you go about " + play.side(side).task().skill() + "?");
            SkillRoll roll = DiceSteps.roll(play, side);
            Edges edges = new Edges(play, side);
            for (SkillEdge edge : edges.open(EdgesBeforeDice.Automatic.class)) {
                if (isCompulsory(edge) && !play.scene().isOpposed()) {
                    edges.offer(menu, edge, () -> take(play, edge, roll));
                    return menu;
                }
            }
            menu.add("roll", "Roll the dice", () -> goAhead(play, side));
            play.scene().offerOtherWays(menu, play);
            long hindrances = play.scene().sourcesOfDisadvantage(play, side);
            for (SkillEdge edge : edges.open(EdgeWord.Offered.class)) {
                EdgeWord.Offered word = (EdgeWord.Offered) edge.kind();
                if (word.worksIn(play.scene().isOpposed()) && word.helps(roll, hindrances)) {
                    edges.offer(menu, edge, () -> take(play, edge, roll));
                }
            }
            return menu;
        }

        /** Nobody would choose a Twist that brings nothing. */
        private static boolean isCompulsory(SkillEdge edge) {
            return !((EdgesBeforeDice.Automatic) edge.kind()).outcome().isSuccess()
                    && new EdgePrice(edge).isFree()
                    && edge.actionPoints() == 0
                    && edge.tokens().isEmpty();
        }

        private void take(WorkingPlay play, SkillEdge edge, SkillRoll roll) {
            if (edge.kind() instanceof EdgeWord.BetterDice) {
                goAhead(play, side);
            } else if (edge.kind() instanceof EdgesBeforeDice.Automatic automatic) {
                letGoOfPower(play, edge);
                play.then(new OutcomeSteps.Settle(Verdict.of(automatic.outcome())));
            } else if (edge.kind() instanceof EdgesBeforeDice.Six) {
                int best = SkillDice.SIDES * play.scene().skillDice().kept();
                OwnDice own = new OwnDice(best, best, roll.tier().isUntrained(), true);
                DiceSteps.noteFacts(play, side, roll);
                play.count(side, new ThrownDice(own, own.score()));
            } else {
                play.then(this);
            }
        }

        private void letGoOfPower(WorkingPlay play, SkillEdge edge) {
            for (EmotionalPower power : play.roller(side).emotionalPowers()) {
                if (edge.equals(SheetEdges.lastAct(power))) {
                    play.change(
                            play.roller(side),
                            edge.id(),
                            "loses " + power.name() + " for good",
                            roller -> roller.withoutEmotionalPower(power.name()));
                }
            }
        }
    }

    /** Both sides of an Opposed Roll spend what they will before either rolls. */
    private static void goAhead(WorkingPlay play, int side) {
        if (play.scene().isBorrowed()) {
            return;
        }
        String roller = play.roller(side).name();
        for (SkillHelper helper : play.side(side).helpers()) {
            String name = helper.person().name();
            play.then(new SpendTeamwork(name, roller, name));
            play.then(new SpendTeamwork(roller, name, name));
        }
        int sides = play.scene().sides().size();
        if (side + 1 < sides) {
            play.then(new Prepare(side + 1));
        } else {
            IntStream.range(0, sides).forEach(each -> play.then(new DiceSteps.RollDice(each)));
        }
    }

    record SpendTeamwork(String holder, String giver, String helper) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu("teamwork", Seat.of(holder), "Spend the Teamwork Token from " + giver + "?");
            String token = StrikeTokens.teamworkFrom(giver);
            if (Tokens.count(play.named(holder), token) > 0
                    && !play.helpersWithTokens().contains(helper)) {
                menu.add("keep", "Keep it", () -> {}).add("spend", "Spend it, so that the help adds 2", () -> {
                    play.change(
                            play.named(holder),
                            "teamwork",
                            "spends a Teamwork Token",
                            person -> Tokens.plus(person, token, -1));
                    play.helpersWithTokens().add(helper);
                });
            }
            return menu;
        }
    }

    /** Seeing the outcome before anyone commits to the roll. */
    record Foresee(String seer) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu =
                    new Menu("foresight", Seat.of(seer), "Foresee this roll?").add("wait", "Not this one", () -> {});
            int side = play.scene().sideOf(seer);
            Standing person =
                    seer.equals(play.roller(side).name()) ? play.situation(side).person() : play.named(seer);
            if (!play.isForeseen() && person.vitality() == Vitality.ACTIVE) {
                new Situation(person, play.facts(side))
                        .edges(EdgesBeforeDice.Foresight.class)
                        .filter(edge -> new EdgePrice(edge).canBePaidBy(person, play.facts(side)))
                        .forEach(edge -> menu.add(
                                edge.id(),
                                new EdgePrice(edge).label(),
                                () -> new Edges(play, side).useBy(seer, edge, () -> {})));
            }
            return menu;
        }
    }
}
