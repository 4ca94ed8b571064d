package org.tabletoprules.l5k.hunters;

import static org.tabletoprules.core.game.CommandParameter.ofNumber;
import static org.tabletoprules.core.game.CommandParameter.ofOptions;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplaySheet;

/** What the snapshots of a fight and of a contest share. Nothing in either is secret. */
final class HuntSheets {
    private static final int MOST_WOUNDS = 1_000;

    private HuntSheets() {}

    static DisplaySheet of(HuntCharacter character) {
        DisplayEntry wounds = DisplayEntry.named("Wounds")
                .withValue(character.wounds())
                .withMost(character.healed(character.wounds()).woundsUntilDown())
                .withNote(character.wounds() == 0 ? "" : character.woundLevel().toString());
        DisplayEntry willpower = DisplayEntry.named("Willpower")
                .withValue(character.willpowerLeft())
                .withMost(character.baseWillpower());
        HuntArmour armour = character.armour();
        return DisplaySheet.of(character.id(), character.name(), character.isVampire() ? "vampire" : "hunter")
                .withSide(character.isRunByGameMaster() ? DisplaySheet.OPPOSITION : DisplaySheet.PLAYERS)
                .withSeat(character.seat())
                .taggedIf(!character.canAct(), "out-of-play")
                .plusSection(
                        "Stats",
                        Stream.of(HuntTrait.values())
                                .map(trait ->
                                        DisplayEntry.named(trait.toString()).withValue(character.trait(trait))))
                .plusSection("Tracks", character.baseWillpower() > 0 ? Stream.of(wounds, willpower) : Stream.of(wounds))
                .plusSection(
                        "Skills",
                        character.skills().entrySet().stream()
                                .map(skill -> DisplayEntry.named(skill.getKey()).withValue(skill.getValue())))
                .plusSection(
                        "Gear",
                        Stream.concat(
                                character.weapons().stream()
                                        .map(weapon -> DisplayEntry.of(weapon.id(), weapon.name())
                                                .withNote(textOf(weapon))
                                                .withTags(List.of("weapon"))),
                                Stream.of(DisplayEntry.of(armour.id(), armour.name())
                                                .withValue(armour.rating()))
                                        .filter(entry -> armour.rating() > 0)));
    }

    static String textOf(HuntWeapon weapon) {
        return "damage " + weapon.damageRating() + ", " + weapon.skill();
    }

    static List<CommandOffer> commandsOn(List<HuntCharacter> characters) {
        CommandParameter who = anyOf(characters);
        CommandParameter wounds = ofNumber("Wounds", 1, MOST_WOUNDS);
        return List.of(
                CommandOffer.of(
                        "wound",
                        "Wound",
                        call -> new HuntCommands.Wound(call.text("character"), call.number("wounds")),
                        who,
                        wounds),
                CommandOffer.of(
                        "heal",
                        "Heal",
                        call -> new HuntCommands.Heal(call.text("character"), call.number("wounds")),
                        who,
                        wounds),
                CommandOffer.of("refill-willpower", "Refill Willpower", call -> new HuntCommands.RefillWillpower()));
    }

    static CommandParameter anyOf(List<HuntCharacter> characters) {
        return ofOptions("Character", Lists.transform(characters, each -> ChoiceOption.of(each.id(), each.name())));
    }
}
