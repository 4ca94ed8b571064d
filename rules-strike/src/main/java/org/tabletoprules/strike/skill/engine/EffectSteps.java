package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.rules.BookSpellings;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.words.Blanks;
import org.tabletoprules.strike.skill.words.CardText;
import org.tabletoprules.strike.skill.words.ConditionEffects;
import org.tabletoprules.strike.skill.words.EffectTarget;
import org.tabletoprules.strike.skill.words.EffectWord;
import org.tabletoprules.strike.skill.words.NestedEffects;
import org.tabletoprules.strike.skill.words.RollEffects;
import org.tabletoprules.strike.skill.words.Situation;
import org.tabletoprules.strike.skill.words.Slips;

/** Carries out {@link SkillEffect}s in a scene, stopping for their choices and dice. */
final class EffectSteps {
    private EffectSteps() {}

    static void follow(WorkingPlay play, int side, SkillMove move) {
        aimOf(play, side, move).then(play, move.effects());
    }

    static Aim aimOf(WorkingPlay play, int side, SkillMove move) {
        return new Aim(move.name(), side, play.roller(side).name(), play.facts(side));
    }

    /**
     * Whose effects these are and who they fall on.
     *
     * @param source the name of the move or edge
     * @param facts the task, with what the roll came to among its topics
     * @param bearer who pays, if these are the lines of a Cost
     */
    record Aim(
            String source, int side, String mover, String target, SkillTask facts, Optional<CostSteps.Payer> bearer) {
        Aim(String source, int side, String mover, SkillTask facts) {
            this(source, side, mover, mover, facts, Optional.empty());
        }

        String cause() {
            return Catalogue.idFor(source);
        }

        Aim at(Standing person) {
            return new Aim(source, side, mover, person.name(), facts, bearer);
        }

        Aim borneBy(CostSteps.Payer payer) {
            return new Aim(source, side, mover, target, facts, Optional.of(payer));
        }

        void then(WorkingPlay play, List<SkillEffect> effects) {
            effects.forEach(effect -> play.then(new Apply(this, effect)));
        }

        boolean canTake(WorkingPlay play, SkillEffect effect) {
            return new EffectTarget(play.named(target), facts, play.others(side)).canTake(effect);
        }
    }

    record Apply(Aim aim, SkillEffect effect) implements Step.Act {
        @Override
        public void run(WorkingPlay play) {
            // What cannot be paid for has been refused before the start, so that a scene never sticks halfway.
            if (!aim.canTake(play, effect)) {
                return;
            }
            EffectWord word = EffectWord.of(effect);
            Standing target = play.named(aim.target());
            if (word instanceof EffectWord.Tally tally) {
                play.set(tally.applyTo(target));
            } else if (word instanceof EffectWord.OnSheet change) {
                play.change(target, aim.cause(), CardText.thirdPerson(change.action()), change::applyTo);
            } else if (word instanceof EffectWord.Relief relief) {
                play.then(new Relieve(aim, relief));
            } else if (word instanceof EffectWord.Picking picking) {
                play.then(new Pick(aim, picking, ImmutableSet.of()));
            } else if (word instanceof EffectWord.Aimed aimed) {
                passOn(play, aimed);
            } else if (word instanceof NestedEffects.Group group) {
                group.text().ifPresent(text -> play.note(aim.cause(), text));
                aim.then(play, group.parts());
            } else if (word instanceof NestedEffects.Die die) {
                play.then(new RollRow(aim, die));
            } else if (word instanceof ConditionEffects.Gain gain) {
                play.charge(target, gain.cost());
            } else if (word instanceof ConditionEffects.GainMinor) {
                play.then(new PickMinor(aim));
            } else if (word instanceof ConditionEffects.UsualCost) {
                play.then(new CostSteps.PickCost(aim.bearer().orElse(CostSteps.Payer.rollerOf(aim.side())), false));
            } else if (word instanceof RollEffects.UsualBonus) {
                BonusSteps.reward(play, aim.side(), 1, false);
            } else {
                throw new IllegalStateException("no step carries out " + word);
            }
        }

        private void passOn(WorkingPlay play, EffectWord.Aimed word) {
            Side side = play.side(aim.side());
            List<SkillEffect> parts = word.parts();
            switch (word.audience()) {
                case MOVER -> aim.at(play.named(aim.mover())).then(play, parts);
                case HELPERS ->
                    side.helpers().stream()
                            .filter(helper -> aim.bearer().isEmpty() || !CostSteps.isSpared(play, side, helper))
                            .forEach(helper -> aim.at(helper.person()).then(play, parts));
                case OTHERS ->
                    play.others(aim.side()).forEach(other -> aim.at(other).then(play, parts));
                case OTHER_OR_MOVER ->
                    aim.at(side.others().stream().findFirst().orElse(play.named(aim.mover())))
                            .then(play, parts);
                case LINKED ->
                    side.link()
                            .ifPresent(link -> aim.at(link.person())
                                    .then(play, Blanks.of("link", link.topic()).fill(parts)));
            }
        }
    }

    record Pick(Aim aim, EffectWord.Picking word, ImmutableSet<Integer> taken) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Menu menu = new Menu(
                            "pick",
                            word.isByGameMaster() ? play.referee() : Seat.of(aim.mover()),
                            "Pick one"
                                    + (word.count() == 1
                                            ? ""
                                            : " (" + (taken.size() + 1) + " of " + word.count() + ")"))
                    .about(aim.mover());
            for (int place = 0; place < word.parts().size(); place++) {
                SkillEffect option = word.parts().get(place);
                if (taken.contains(place) || !aim.canTake(play, option)) {
                    continue;
                }
                ImmutableSet<Integer> next = Sets.union(taken, Set.of(place)).immutableCopy();
                String label = option.kind() instanceof NestedEffects.Group group
                                && group.text().isPresent()
                        ? group.text().get()
                        : option.kind().phrase();
                menu.add(Catalogue.idFor(label), labelOf(option, label), () -> {
                    play.then(new Apply(aim, option));
                    if (next.size() < word.count()) {
                        play.then(new Pick(aim, word, next));
                    }
                });
            }
            return menu;
        }
    }

    /** An option that is neither a line of text nor a Cost reads as on a card. */
    private static String labelOf(SkillEffect option, String own) {
        boolean isNamed = option.kind() instanceof ConditionEffects.Gain
                || (option.kind() instanceof NestedEffects.Group group
                        && group.text().isPresent());
        String text = new SkillEffect(option.kind(), RollGuard.ALWAYS).text();
        return isNamed || text.isEmpty() ? own : Wording.fitted(Wording.capitalised(text));
    }

    record RollRow(Aim aim, NestedEffects.Die die) implements Step.Throw {
        @Override
        public Awaited<?> dice(WorkingPlay play) {
            int majors = new Situation(play.named(aim.mover()), aim.facts()).majors();
            return new Awaited<>(
                    "table",
                    Seat.of(aim.mover()),
                    "The die for " + aim.source() + (majors == 0 ? "" : ", less " + majors + " for Major Conditions"),
                    die.dice(),
                    (face, next) -> next.then(new Apply(aim, die.parts().get(Math.max(1, face - majors) - 1))));
        }
    }

    record PickMinor(Aim aim) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            List<String> names = Stream.concat(Stream.of(StrikeConditions.WINDED), StrikeConditions.all().stream())
                    .filter(StrikeCondition::isMinor)
                    .map(StrikeCondition::name)
                    .distinct()
                    .toList();
            return new Menu("pick", Seat.of(aim.mover()), "Which Minor Condition does " + aim.target() + " take?")
                    .naming("a Minor Condition", names, name -> give(play, name));
        }

        private void give(WorkingPlay play, String name) {
            Standing target = play.named(aim.target());
            StrikeCondition condition = StrikeConditions.all()
                    .find(new Slips(target).among("Condition", name, BookSpellings.CONDITIONS))
                    .orElseGet(() -> StrikeCondition.minor(name));
            Require.that(condition.isMinor(), condition + " is not a Minor Condition");
            if (condition.equals(StrikeConditions.LOST_CONFIDENCE)) {
                play.then(new NameAbility(aim));
            } else {
                play.charge(target, condition);
            }
        }
    }

    record NameAbility(Aim aim) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Standing target = play.named(aim.target());
            return new Menu("subject", Seat.of(aim.mover()), "What has " + aim.target() + " Lost Confidence in?")
                    .naming(
                            "a Skill or other topic",
                            Sets.union(target.skills().keySet(), ImmutableSet.copyOf(BookSpellings.TOPICS)),
                            ability -> play.charge(
                                    target, StrikeConditions.LOST_CONFIDENCE.about(new Slips(target).topic(ability))));
        }
    }

    record Relieve(Aim aim, EffectWord.Relief word) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            Standing person = play.named(aim.target());
            Menu menu = new Menu("condition", Seat.of(aim.mover()), "Which of " + person.name() + "'s Conditions?");
            Recovery recovery = new Recovery(person);
            for (StrikeCondition held : word.among(person)) {
                String what = (word.isForOneScene() ? "ignores " : "is rid of ") + held;
                Standing relieved = word.isForOneScene() ? recovery.suspending(held::equals) : recovery.curing(held);
                menu.add(held.id(), held.toString(), () -> play.change(person, aim.cause(), what, now -> relieved));
            }
            return menu;
        }
    }
}
