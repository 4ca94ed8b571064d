package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tabletoprules.core.game.ChoiceOption;

/** Effects on what a character carries. */
final class GearSteps {
    private GearSteps() {}

    /** The most harmful comes first, so that it is the default. */
    static Question whichWeapon(PbtaSheet sheet, Predicate<PbtaGear> filter) {
        List<ChoiceOption> weapons = sheet.gear().stream()
                .filter(gear -> gear.isWeapon() && filter.test(gear))
                .sorted(Comparator.comparingInt(gear -> -gear.harm().orElse(0)))
                .map(gear -> ChoiceOption.of(gear.id(), gear.toString()))
                .toList();
        return Question.of(Topic.WEAPON, sheet.name(), "Weapon", weapons, 1, 1);
    }

    record Gain(MoveRole who, PbtaGear gear) implements Step {
        @Override
        public void run(Run run, Scope scope) {
            who.sheets(run.board(), scope)
                    .forEach(sheet -> run.change(sheet.withGear(gear), scope, () -> "gains " + gear));
        }

        @Override
        public String text() {
            return who.does("gain") + " " + gear;
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record Lose(MoveRole who, String gear) implements Step {
        Lose {
            gear = Names.key(gear);
        }

        @Override
        public void run(Run run, Scope scope) {
            who.sheets(run.board(), scope)
                    .forEach(sheet -> run.change(sheet.withoutGear(gear), scope, () -> "loses " + Phrases.words(gear)));
        }

        @Override
        public String text() {
            return who.does("lose") + " " + Phrases.words(gear);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record PickWeapon(Optional<String> tag, ImmutableList<MoveEffect> effects) implements AskingStep {
        PickWeapon {
            tag = tag.map(PbtaGear::tagFor);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return whichWeapon(
                    board.sheet(scope.self()),
                    gear -> tag.map(id -> gear.id().equals(id) || gear.tags().contains(id))
                            .orElse(true));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            run.next(effects, scope.wielding(run.sheet(scope.self()).gear(picks.get(0))));
        }

        @Override
        public String text() {
            return "with your " + tag.map(Phrases::words).orElse("choice of weapon") + ", " + Phrases.clause(effects);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record AlterWeapon(int harm, int armour, ImmutableList<String> tags) implements Step {
        AlterWeapon {
            tags = Names.keys(tags);
        }

        @Override
        public void run(Run run, Scope scope) {
            PbtaSheet sheet = run.sheet(scope.self());
            List<String> added = tags.stream()
                    .flatMap(tag -> run.board().filled(tag, scope).stream())
                    .toList();
            scope.weapon().flatMap(weapon -> sheet.findGear(weapon.id())).ifPresent(weapon -> {
                PbtaGear altered = weapon.altered(harm, armour, added);
                run.change(sheet.withGear(altered), scope, () -> "now has " + altered);
            });
        }

        @Override
        public String text() {
            return ("the weapon gains" + (harm == 0 ? "" : " " + Phrases.signed(harm) + " harm")
                            + (armour == 0 ? "" : " " + Phrases.signed(armour) + " armour") + " "
                            + String.join(" ", tags))
                    .strip();
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record BoostWeapon(int harm, ImmutableList<String> tags, MoveMoment until) implements Step {
        @Override
        public void run(Run run, Scope scope) {
            scope.weapon()
                    .ifPresent(weapon -> LastingSteps.give(
                            run, scope, scope.self(), new HarmRules.WeaponBoost(weapon.id(), harm, tags).until(until)));
        }

        @Override
        public String text() {
            return new HarmRules.WeaponBoost("the weapon", harm, tags)
                    .until(until)
                    .text();
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
