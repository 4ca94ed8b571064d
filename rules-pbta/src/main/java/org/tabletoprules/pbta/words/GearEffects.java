package org.tabletoprules.pbta.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.engine.AskingEffect;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.LastingRules;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Topic;
import org.tabletoprules.pbta.rules.HarmRules;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;
import org.tabletoprules.pbta.text.Tags;

/** Effects on what a character carries. */
public final class GearEffects {
    private GearEffects() {}

    @Word(id = "gain", doc = "A character gains gear.")
    public record Gain(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("gear") PbtaGear gear) implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            run.sheetsOf(who, scope).forEach(sheet -> run.change(sheet.withGear(gear), scope, () -> "gains " + gear));
        }

        @Override
        public String toString() {
            return Roles.does(who, "gain") + " " + gear;
        }
    }

    @Word(id = "lose", doc = "A character loses gear.")
    public record Lose(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "gear", names = "item") String gear) implements Effect {
        public Lose {
            gear = MoveNames.id(gear);
        }

        @Override
        public void run(Run run, Scope scope) {
            run.sheetsOf(who, scope).stream()
                    .filter(sheet ->
                            sheet.gear().stream().anyMatch(item -> item.id().equals(gear)))
                    .forEach(sheet ->
                            run.change(sheet.withoutGear(gear), scope, () -> "loses " + MoveNames.words(gear)));
        }

        @Override
        public String toString() {
            return Roles.does(who, "lose") + " the " + MoveNames.words(gear);
        }
    }

    @Word(id = "pick-weapon", doc = "You pick one of your weapons, which is in hand for the effects.")
    public record PickWeapon(
            @Key(value = "tag", names = "item") Optional<String> tag,
            @Key("effects") ImmutableList<MoveEffect> effects) implements AskingEffect {
        public PickWeapon {
            tag = tag.map(Tags::id);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return Question.ofWeapon(
                    board.sheet(scope.self()),
                    gear -> tag.map(id -> gear.id().equals(id) || gear.tags().contains(id))
                            .orElse(true));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            run.next(effects, scope.wielding(run.sheet(scope.self()).gear(picks.get(0))));
        }

        @Override
        public String toString() {
            return "you pick one of your weapons"
                    + tag.map(id -> " (" + MoveNames.words(id) + ")").orElse("") + ", and " + Phrases.series(effects);
        }
    }

    @Word(id = "alter-weapon", doc = "Changes the weapon in hand for good.")
    public record AlterWeapon(
            @Key(value = "harm", orElse = "0") int harm,
            @Key(value = "armour", orElse = "0") int armour,
            @Key(value = "tags", names = "tag") ImmutableList<String> tags)
            implements Effect {
        public AlterWeapon {
            tags = MoveNames.ids(tags);
        }

        @Override
        public void run(Run run, Scope scope) {
            PbtaSheet sheet = run.sheet(scope.self());
            List<String> added = tags.stream()
                    .flatMap(tag -> run.board().filled(tag, scope).stream())
                    .toList();
            scope.weapon()
                    .flatMap(weapon -> sheet.gear().stream()
                            .filter(item -> item.id().equals(weapon.id()))
                            .findFirst())
                    .ifPresent(weapon -> {
                        PbtaGear altered = weapon.altered(harm, armour, added);
                        run.change(sheet.withGear(altered), scope, () -> "now has " + altered);
                    });
        }

        @Override
        public String toString() {
            Stream<String> gains = Stream.of(
                    harm == 0 ? "" : Wording.signed(harm) + " harm",
                    armour == 0 ? "" : Wording.signed(armour) + " armour",
                    tags.isEmpty() ? "" : "the tag " + MoveNames.words(String.join(", ", tags)));
            return "it gains "
                    + Phrases.joined(gains.filter(gain -> !gain.isEmpty()).toList(), "and");
        }
    }

    @Word(id = "remove-tag", doc = "Takes a tag off all of your gear.")
    public record RemoveTag(
            @Key(value = "tag", names = "item") String tag) implements Effect {
        public RemoveTag {
            tag = Tags.id(tag);
        }

        @Override
        public void run(Run run, Scope scope) {
            for (PbtaGear gear : run.sheet(scope.self()).gear()) {
                PbtaGear plain = gear.withoutTag(tag);
                if (gear.hasTag(tag)) {
                    run.change(run.sheet(scope.self()).withGear(plain), scope, () -> "now has " + plain);
                }
            }
        }

        @Override
        public String toString() {
            return "your gear loses the tag " + MoveNames.words(tag);
        }
    }

    @Word(id = "boost-weapon", doc = "Changes the weapon in hand until a moment.")
    public record BoostWeapon(
            @Key(value = "harm", orElse = "0") int harm,
            @Key(value = "tags", names = "tag") ImmutableList<String> tags,
            @Key("until") MoveMoment until)
            implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            scope.weapon()
                    .ifPresent(weapon -> LastingRules.give(
                            run, scope, scope.self(), new HarmRules.WeaponBoost(weapon.id(), harm, tags).until(until)));
        }

        @Override
        public String toString() {
            return Phrases.tagged("it deals " + Wording.signed(harm) + " harm", tags) + " until "
                    + Phrases.moment(until);
        }
    }

    @Word(id = "pick-gear-to-lose", doc = "You give up one item of your choice, other than those with a tag.")
    public record PickGearToLose(
            @Key(value = "keptTag", names = "tag") String keptTag) implements AskingEffect {
        public PickGearToLose {
            keptTag = Tags.id(keptTag);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            return Question.among(
                    Topic.LOSE_GEAR,
                    scope.self(),
                    "Gear to lose",
                    board.sheet(scope.self()).gear(),
                    gear -> ChoiceOption.of(gear.id(), gear.name()),
                    gear -> gear.tags().contains(keptTag) ? Optional.of("cannot be lost") : Optional.empty(),
                    1,
                    1);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            run.next(Lists.transform(picks, gear -> new Lose(MoveRole.SELF, gear)), scope);
        }

        @Override
        public String toString() {
            return "you lose an item of your choice";
        }
    }
}
