package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.words.ConditionEffects;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.EffectWord;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.NestedEffects;
import org.tabletoprules.strike.skill.words.Situation;

/** The game master's pick of a Cost, for the roller and then for each helper. */
final class CostSteps {
    private static final ImmutableSet<String> KINDS_OF_TASK =
            ImmutableSet.of(SkillTask.PHYSICAL, SkillTask.SOCIAL, SkillTask.MENTAL);

    private CostSteps() {}

    /** Who pays: a side's roller, or one of its allies, who may do so in the roller's place. */
    record Payer(int side, int helper, boolean isForRoller) {
        static Payer rollerOf(int side) {
            return new Payer(side, -1, true);
        }

        SkillHelper in(WorkingPlay play) {
            Side attempt = play.side(side);
            return helper < 0
                    ? new SkillHelper(attempt.roller(), attempt.task())
                    : attempt.allies(play.scene().partners()).get(helper);
        }

        void pay(WorkingPlay play, StrikeCost cost) {
            play.charge(in(play).person(), cost);
            if (isForRoller) {
                share(play, this, Optional.of(cost));
            }
        }

        Menu menu(WorkingPlay play) {
            return new Menu(
                            "cost",
                            play.referee(),
                            "What is the Cost for " + in(play).person().name() + "?")
                    .about(in(play).person().name());
        }

        void offer(Menu menu, WorkingPlay play, Collection<? extends StrikeCost> costs) {
            for (StrikeCost cost : costs) {
                menu.add(idOf(cost), cost.toString(), () -> pay(play, cost));
            }
        }

        void offerToName(Menu menu, WorkingPlay play, Liability.Kind kind) {
            boolean isFlaw = kind == Liability.Kind.FLAW;
            menu.add(
                    isFlaw ? "flaw" : "favor",
                    isFlaw ? "A Flaw" : "A Favor",
                    () -> play.then(new NameSubject(this, kind)));
        }
    }

    private static String idOf(StrikeCost cost) {
        return cost instanceof StrikeCondition condition ? condition.id() : Catalogue.idFor(cost.toString());
    }

    /** A roller who is spared a Cost is spared alone. */
    static void chargeOnlyHelpers(WorkingPlay play, int side) {
        share(play, Payer.rollerOf(side), Optional.empty());
    }

    private static void share(WorkingPlay play, Payer first, Optional<StrikeCost> paid) {
        Side attempt = play.side(first.side());
        for (int place = 0; place < attempt.helpers().size(); place++) {
            if (!isSpared(play, attempt, attempt.helpers().get(place))) {
                play.then(new ShareCost(new Payer(first.side(), place, false), first, paid));
            }
        }
    }

    static boolean isSpared(WorkingPlay play, Side attempt, SkillHelper ally) {
        SkillTask task = ally.task().involving(attempt.task().topics());
        return new Situation(play.now(ally.person()), task).has(EdgesInForce.NoCost.class);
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

    record PickCost(Payer payer, boolean mayBeTwist) implements Step.Ask {

        @Override
        public Menu menu(WorkingPlay play) {
            int side = payer.side();
            Side attempt = play.side(side);
            Menu menu = payer.menu(play);
            if (attempt.risks().isEmpty()) {
                payer.offer(menu, play, conditions(attempt.task(), true));
                payer.offerToName(menu, play, Liability.Kind.FLAW);
                payer.offerToName(menu, play, Liability.Kind.FAVOR);
            } else {
                payer.offer(menu, play, attempt.risks());
            }
            if (play.scene().skillDice() == SkillDice.ONE && payer.helper() < 0) {
                attempt.link()
                        .ifPresent(link -> menu.add("disadvantage", "Disadvantage on " + link, () -> {
                            play.spoil(link);
                            share(play, payer, Optional.empty());
                        }));
            }
            if (mayBeTwist) {
                menu.add("twist", "A Twist instead", () -> AfterRoll.addTwist(play, side));
            }
            return menu;
        }
    }

    /** A helper owes the same Favor. Any other Cost of theirs is no worse than the roller's. */
    record ShareCost(Payer payer, Payer first, Optional<StrikeCost> paid) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = payer.menu(play);
            StrikeCost cost = paid.orElse(null);
            if (cost instanceof Liability owed && owed.kind() != Liability.Kind.FLAW) {
                payer.offer(menu, play, List.of(owed));
                return menu;
            }
            Set<StrikeCondition> costs =
                    conditions(payer.in(play).task(), cost instanceof StrikeCondition taken && taken.isMajor());
            if (cost instanceof StrikeCondition same
                    && !same.remedy().equals(ConditionRemedy.SUCCESS)
                    && !same.remedy().equals(ConditionRemedy.LETTING_GO)) {
                costs.remove(same);
                menu.add(same.id(), same.toString(), () -> takeSame(play, same));
            }
            payer.offer(menu, play, costs);
            payer.offerToName(menu, play, Liability.Kind.FLAW);
            return menu;
        }

        /** It comes with any edge that waits to end it, as a Bad Omen's does. */
        private void takeSame(WorkingPlay play, StrikeCondition same) {
            payer.pay(play, same);
            play.set(new Standing.Builder()
                    .from(play.now(payer.in(play).person()))
                    .addAllEdgesAhead(Iterables.filter(
                            play.now(first.in(play).person()).edgesAhead(),
                            edge -> edge.effects().contains(SkillEffects.lose(same))))
                    .build());
        }
    }

    record NameSubject(Payer payer, Liability.Kind kind) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            boolean isFlaw = kind == Liability.Kind.FLAW;
            Set<String> subjects =
                    new LinkedHashSet<>(Sets.difference(payer.in(play).task().topics(), KINDS_OF_TASK));
            subjects.add(isFlaw ? "the result" : "a stranger");
            return new Menu("subject", play.referee(), isFlaw ? "What has the Flaw?" : "Who is owed the Favor?")
                    .about(payer.in(play).person().name())
                    .naming("a name", subjects, subject -> payer.pay(play, new Liability(kind, subject, "")));
        }
    }

    /** A Cost that an ally has taken on cannot become the roller's Twist, or spoil a Linked Roll. */
    record ShiftCost(int side, boolean mayBeTwist) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            return bearers(
                    play, side, "the Cost", payer -> play.then(new PickCost(payer, mayBeTwist && payer.helper() < 0)));
        }
    }

    /** Follows a move that has a Cost of its own, whose lines for that Cost fall on the bearer. */
    record ShiftOwnCost() implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            SkillMove move = play.side(0).move().orElseThrow();
            return bearers(play, 0, "the Cost", payer -> {
                EffectSteps.Aim own = EffectSteps.aimOf(play, 0, move);
                EffectSteps.Aim borne = own.at(payer.in(play).person()).borneBy(payer);
                move.effects().stream().flatMap(ShiftOwnCost::lines).forEach(line -> {
                    boolean isCost = BonusSteps.needs(line.guard(), Fact.OfTheRoll.COST);
                    play.then(new EffectSteps.Apply(isCost ? borne : own, line));
                });
                // A move whose Cost has effects for its helpers has said what they pay.
                if (move.effects().stream()
                        .filter(line -> EffectWord.within(line)
                                .anyMatch(effect -> BonusSteps.needs(effect.guard(), Fact.OfTheRoll.COST)))
                        .flatMap(EffectWord::within)
                        .noneMatch(effect -> effect.kind() instanceof NestedEffects.ForHelpers
                                || effect.kind() instanceof ConditionEffects.UsualCost)) {
                    play.then(new ShareOwnCost(payer, play.now(payer.in(play).person())));
                }
            });
        }

        /** Some moves have a Cost only on a Success. */
        static boolean isDue(WorkingPlay play, SkillMove move) {
            return move.effects().stream()
                    .flatMap(ShiftOwnCost::lines)
                    .anyMatch(line -> BonusSteps.needs(line.guard(), Fact.OfTheRoll.COST)
                            && line.guard().holdsFor(play.roller(0), play.facts(0)));
        }

        private static Stream<SkillEffect> lines(SkillEffect effect) {
            return effect.kind() instanceof NestedEffects.Group group
                            && group.text().isEmpty()
                            && effect.guard().equals(RollGuard.ALWAYS)
                    ? group.parts().stream().flatMap(ShiftOwnCost::lines)
                    : Stream.of(effect);
        }
    }

    /** The helpers' share of a move's own Cost, which is whatever the bearer has gained since {@code before}. */
    record ShareOwnCost(Payer payer, Standing before) implements Step.Act {
        @Override
        public void run(WorkingPlay play) {
            Multiset<StrikeCost> gained = Multisets.difference(costsOf(play.now(before)), costsOf(before));
            share(play, payer, gained.stream().findFirst());
        }

        private static Multiset<StrikeCost> costsOf(Standing person) {
            return ImmutableMultiset.copyOf(Iterables.concat(person.conditions(), person.liabilities()));
        }
    }

    static Menu bearers(WorkingPlay play, int side, String cost, Consumer<Payer> charge) {
        Menu menu = new Menu("bearer", play.seat(side), "Who bears " + cost + "?")
                .add("myself", "You do", () -> charge.accept(Payer.rollerOf(side)));
        List<SkillHelper> allies = play.side(side).allies(play.scene().partners());
        for (SkillEdge edge : new Edges(play, side).open(EdgesAfterDice.CostShift.class)) {
            for (int place = 0; place < allies.size(); place++) {
                if (isSpared(play, play.side(side), allies.get(place))) {
                    continue;
                }
                String ally = allies.get(place).person().name();
                Payer payer = new Payer(side, place, true);
                menu.add(Catalogue.idFor(ally), ally + ", through " + edge.name(), () -> {
                    new Edges(play, side).use(edge);
                    charge.accept(payer);
                });
            }
        }
        return menu;
    }
}
