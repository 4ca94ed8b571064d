package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;

/** Carries out {@link SkillEffect}s in a scene, stopping for their choices and dice. */
final class EffectSteps {
    private EffectSteps() {}

    /**
     * Whose effects these are and who they fall on.
     *
     * @param cause the id of the move or edge
     * @param facts the task, with what the roll came to among its topics
     */
    record Aim(String cause, int side, String mover, String target, SkillTask facts) {
        Aim at(Standing person) {
            return new Aim(cause, side, mover, person.name(), facts);
        }

        void then(SkillTable table, List<SkillEffect> effects) {
            effects.forEach(effect -> table.then(new Apply(this, effect)));
        }
    }

    record Apply(Aim aim, SkillEffect effect) implements SkillStep.Act {
        @Override
        public void run(SkillTable table) {
            Standing person = table.named(aim.target());
            // What cannot be paid for has been refused before the start, so that a scene never sticks halfway.
            if (!EffectRules.isOpen(effect, person, aim.facts(), table.others(aim.side()))) {
                return;
            }
            switch (effect.kind()) {
                case EffectKinds.GROUP -> {
                    if (!effect.text().isEmpty()) {
                        table.note(aim.cause(), effect.text());
                    }
                    aim.then(table, effect.parts());
                }
                case EffectKinds.PICK, EffectKinds.GM_PICK -> table.then(new Pick(aim, effect, ImmutableSet.of()));
                case EffectKinds.DIE -> table.then(new Die(aim, effect));
                case EffectKinds.FOR_OTHERS ->
                    table.others(aim.side()).forEach(other -> aim.at(other).then(table, effect.parts()));
                case EffectKinds.FOR_HELPERS ->
                    table.attempt(aim.side())
                            .helpers()
                            .forEach(helper -> aim.at(helper.person()).then(table, effect.parts()));
                case EffectKinds.FOR_SELF -> aim.at(table.named(aim.mover())).then(table, effect.parts());
                case EffectKinds.FOR_LINKED ->
                    table.attempt(aim.side())
                            .link()
                            .ifPresent(link -> aim.at(link.person())
                                    .then(
                                            table,
                                            effect.filled(Blanks.of("link", link.topic()))
                                                    .parts()));
                case EffectKinds.GAIN -> table.charge(person, effect.cost().orElseThrow());
                case EffectKinds.USUAL_COST -> table.then(new CostSteps.PickCost(aim.side(), false));
                case EffectKinds.USUAL_BONUS -> Aftermath.reward(table, aim.side(), 1, false);
                case EffectKinds.CURE_MINOR,
                        EffectKinds.CURE_MAJOR,
                        EffectKinds.CURE_EMOTION,
                        EffectKinds.SUSPEND_ONE -> table.then(new Relieve(aim, effect));
                default ->
                    table.change(
                            person,
                            aim.cause(),
                            "gets: " + EffectKinds.describe(effect),
                            now -> EffectRules.apply(effect, now));
            }
        }
    }

    record Pick(Aim aim, SkillEffect effect, ImmutableSet<Integer> taken) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu(
                            "pick",
                            effect.is(EffectKinds.GM_PICK) ? table.referee() : Seat.of(aim.mover()),
                            "Pick one"
                                    + (effect.number() == 1
                                            ? ""
                                            : " (" + (taken.size() + 1) + " of " + effect.number() + ")"))
                    .about(aim.mover());
            for (int place = 0; place < effect.parts().size(); place++) {
                SkillEffect option = effect.parts().get(place);
                if (taken.contains(place)
                        || !EffectRules.isOpen(
                                option, table.named(aim.target()), aim.facts(), table.others(aim.side()))) {
                    continue;
                }
                ImmutableSet<Integer> next = Sets.union(taken, Set.of(place)).immutableCopy();
                String label = option.is(EffectKinds.GROUP) && !option.text().isEmpty()
                        ? option.text()
                        : EffectKinds.describe(option);
                menu.add(Catalogue.idFor(label), label, () -> {
                    table.then(new Apply(aim, option));
                    if (next.size() < effect.number()) {
                        table.then(new Pick(aim, effect, next));
                    }
                });
            }
            return menu;
        }
    }

    record Die(Aim aim, SkillEffect effect) implements SkillStep.Throw {
        @Override
        public PendingRoll<SkillPlay> dice(SkillTable table) {
            return table.awaiting(
                    "table",
                    Seat.of(aim.mover()),
                    "The die for " + aim.cause(),
                    effect.number() == 0
                            ? Dice.of(1, SkillDice.SIDES)
                            : effect.number() < 0
                                    ? Dice.of(2, SkillDice.SIDES).keepLowest(1)
                                    : Dice.of(2, SkillDice.SIDES).keepHighest(1),
                    (face, next) -> next.then(new Apply(aim, effect.parts().get(face - 1))));
        }
    }

    record Relieve(Aim aim, SkillEffect effect) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            Standing person = table.named(aim.target());
            SkillMenu menu =
                    new SkillMenu("condition", Seat.of(aim.mover()), "Which of " + person.name() + "'s Conditions?");
            boolean suspends = effect.is(EffectKinds.SUSPEND_ONE);
            for (StrikeCondition held : EffectRules.conditionsFor(effect, person)) {
                menu.add(
                        held.id(),
                        held.toString(),
                        () -> table.change(
                                person,
                                aim.cause(),
                                (suspends ? "ignores " : "is rid of ") + held,
                                now -> suspends
                                        ? new Recovery(now).suspending(held::equals)
                                        : new Recovery(now).losing(held::equals)));
            }
            return menu;
        }
    }
}
