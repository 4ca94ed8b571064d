package org.tabletoprules.l5k.hunters;

import static org.tabletoprules.core.game.CommandParameter.ofFlag;
import static org.tabletoprules.core.game.CommandParameter.ofNumber;
import static org.tabletoprules.core.game.CommandParameter.ofText;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.CommandCall;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Seat;

/** A fight in one seat's snapshot. */
record FightPresenter(HuntFight fight, Seat seat) implements Presenter {
    static final Choice.Cause WILLPOWER = new Choice.Cause("willpower", "Willpower");

    private static final int HIGHEST_TRAIT = 10;
    private static final ImmutableMap<String, String> MANEUVERS = ImmutableMap.of(
            HuntManeuver.NORMAL_ATTACK.id(), "Attacks, and is hit at 5 times Agility",
            HuntManeuver.FULL_DODGE.id(), "Does not attack; attackers drop their dice below Agility plus Dodge",
            HuntManeuver.FULL_ATTACK.id(), "Attacks with two more rolled dice, and is hit at 5");

    @Override
    public Display display() {
        return Display.of("hunt-fight", "Round " + fight.round())
                .withSheets(Lists.transform(fight.characters(), this::sheet))
                .withOrder(idsOf(fight.initiative().keySet()))
                .withActive(
                        fight.isOver() || fight.progress().step() == FightRound.Step.MANEUVER
                                ? Optional.empty()
                                : Optional.of(fight.actor().id()))
                .withUnderWay(Lists.transform(
                        fight.declared(),
                        action -> DisplayEntry.of(
                                        action.weapon().id(), action.weapon().name())
                                .withNote(action.toString())
                                .withSheets(idsOf(List.of(action.attacker(), action.target())))));
    }

    /** Of those who have not left. */
    private List<String> idsOf(Collection<String> names) {
        return names.stream()
                .flatMap(name -> fight.everyone().find(name).stream())
                .map(HuntCharacter::id)
                .toList();
    }

    private DisplaySheet sheet(HuntCharacter character) {
        return HuntSheets.of(character)
                .plusSection(
                        "This round",
                        Stream.concat(
                                Stream.ofNullable(fight.maneuvers().get(character.name()))
                                        .map(maneuver -> DisplayEntry.of(maneuver.id(), maneuver.toString())
                                                .withText(MANEUVERS.getOrDefault(maneuver.id(), ""))),
                                Stream.ofNullable(fight.initiative().get(character.name()))
                                        .map(DisplayEntry.named("Initiative")::withValue)));
    }

    @Override
    public Choice described(Choice choice) {
        HuntCharacter chooser = FightChoices.chooser(fight, choice);
        HuntManeuver maneuver = fight.maneuverOf(chooser);
        Choice attacking = choice.withCause(new Choice.Cause(maneuver.id(), maneuver.toString()));
        return switch (fight.progress().step()) {
            case MANEUVER -> choice.withOptionTexts(id -> MANEUVERS.getOrDefault(id, ""));
            case WEAPON ->
                attacking.withOptionTexts(id ->
                        HuntSheets.textOf(HuntGear.weaponsOf(chooser.weapons()).get(id)));
            case TARGET, RAISES -> attacking;
            case INITIATIVE, ATTACK, DAMAGE -> choice.withCause(WILLPOWER);
        };
    }

    /** Of the attack as it would be declared so far. */
    @Override
    public Preview preview(Choice choice, Answer answer) {
        Optional<HuntAttack> attack = switch (fight.progress().step()) {
            case TARGET ->
                fight.characters().stream()
                        .filter(target -> FightChoices.targetId(target).equals(answer.pick()))
                        .map(target -> fight.attack(fight.actor().name(), target.name()))
                        .findFirst();
            case WEAPON ->
                fight.currentAttack()
                        .map(draft -> draft.withWeapon(
                                HuntGear.weaponsOf(fight.actor().weapons()).get(answer.pick())));
            case RAISES -> fight.currentAttack().map(draft -> draft.withRaises(FightChoices.number(answer.pick())));
            case MANEUVER, INITIATIVE, ATTACK, DAMAGE -> Optional.empty();
        };
        return attack.map(FightPresenter::preview).orElse(Preview.of(""));
    }

    private static Preview preview(HuntAttack attack) {
        return Preview.ofChances(
                        List.of(new Preview.Chance("hit", "Hit", attack.toHit().chance())))
                .withEntries(List.of(DisplayEntry.named("Mean wounds")
                        .withNote(attack.expectedWounds().toString())))
                .withSheets(List.of(attack.target().id()));
    }

    @Override
    public List<CommandOffer> commands() {
        if (!seat.isGameMaster() || fight.isOver()) {
            return List.of();
        }
        List<CommandOffer> offers = new ArrayList<>(HuntSheets.commandsOn(fight.characters()));
        offers.add(CommandOffer.of(
                        "join",
                        "Add a character",
                        FightPresenter::joining,
                        ofText("Name"),
                        ofFlag("Vampire"),
                        ofNumber("Body", 1, HIGHEST_TRAIT),
                        ofNumber("Agility", 1, HIGHEST_TRAIT),
                        ofNumber("Mind", 1, HIGHEST_TRAIT))
                .withText("For a vampire, Body is its rank"));
        offers.add(CommandOffer.of(
                "leave",
                "Take a character out",
                call -> new HuntCommands.Leave(call.text("character")),
                HuntSheets.anyOf(fight.characters())));
        if (fight.progress().step() == FightRound.Step.MANEUVER) {
            offers.add(
                    CommandOffer.of("close-maneuvers", "Close the maneuvers", call -> new HuntCommands.CloseManeuvers())
                            .withText("Whoever has not chosen makes a Normal Attack"));
        }
        return offers;
    }

    private static GameCommand joining(CommandCall call) {
        String name = call.text("name");
        int body = call.number("body");
        int agility = call.number("agility");
        int mind = call.number("mind");
        return new HuntCommands.Join(
                call.isYes("vampire")
                        ? HuntCharacter.vampire(name, body, agility, mind)
                        : HuntCharacter.hunter(name, body, agility, mind));
    }
}
