package org.tabletoprules.strike.conflict;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.conflict.engine.Roster;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.skill.rules.StandingSheets;

/** A conflict in one seat's snapshot, drawn from that seat's view. */
record TeamConflictPresenter(TeamConflict view, Seat seat) implements Presenter {
    @Override
    public Display display() {
        return Display.of("conflict", "Round " + view.round())
                .withText(view.outcome().map(Object::toString).orElse(""))
                .withSheets(Stream.concat(
                                sheets(view.position.roster(0), view.playersStatus(), DisplaySheet.PLAYERS),
                                sheets(view.position.roster(1), view.oppositionStatus(), DisplaySheet.OPPOSITION))
                        .toList());
    }

    private Stream<DisplaySheet> sheets(Roster roster, ConflictStatus status, String side) {
        DisplaySheet whole = DisplaySheet.of(Names.id(status.name()), status.name(), "side")
                .withSeat(roster.seat())
                .plusSection(
                        "Stats",
                        Stream.of(
                                score("Advance", roster.side().advance() + status.advanceBonus(), status.advanceDie()),
                                score("Defense", roster.side().defense() + status.defenseBonus(), status.defenseDie())))
                .plusSection(
                        "Tracks",
                        Stream.of(
                                DisplayEntry.named("Strikes")
                                        .withValue(status.strikes())
                                        .withNote(
                                                status.lastingStrikes() == 0
                                                        ? ""
                                                        : status.lastingStrikes() + " lasting"),
                                DisplayEntry.named("Early tokens").withValue(status.earlyTokens()),
                                DisplayEntry.named("Late tokens").withValue(status.lateTokens())))
                .plusSection("Statuses", status.effects().stream().map(effect -> DisplayEntry.named(effect.toString())))
                .plusSection(
                        "Traits",
                        Stream.concat(
                                status.activeTraits().stream().map(TeamConflictPresenter::trait),
                                status.disabledTraits().stream()
                                        .map(trait -> trait(trait)
                                                .withNote("disabled")
                                                .withTags(List.of("disabled")))))
                .plusSection(
                        "Goals",
                        roster.side().secondaryGoals().stream()
                                .map(goal ->
                                        DisplayEntry.of(goal.id(), goal.name()).withText(goal.toString())));
        Stream<DisplaySheet> members = roster.side().members().stream()
                .map(member ->
                        acting(StandingSheets.of(view.standingOf(member.name()), Seat.of(member.name())), status));
        return Stream.concat(Stream.of(acting(whole, status)), members).map(sheet -> sheet.withSide(side));
    }

    private static DisplaySheet acting(DisplaySheet sheet, ConflictStatus status) {
        int owed = Collections.frequency(status.personalConcessions(), sheet.name());
        return sheet.taggedIf(status.withdrawn().contains(sheet.name()), "out-of-play")
                .plusSection(
                        "This round",
                        Stream.ofNullable(status.chosenActions().get(sheet.name()))
                                .map(action -> DisplayEntry.of(action.id(), action.name())
                                        .withText(action.text())))
                .plusSection(
                        "Owes",
                        Stream.of(DisplayEntry.named("Personal Concessions").withValue(owed))
                                .limit(owed));
    }

    private static DisplayEntry score(String name, int bonus, OptionalInt die) {
        return DisplayEntry.named(name)
                .withValue(bonus)
                .withNote(die.isPresent() ? "die " + die.getAsInt() : "")
                .withTags(List.of("signed"));
    }

    private static DisplayEntry trait(ConflictTrait trait) {
        return DisplayEntry.of(trait.id(), trait.name()).withText(trait.text());
    }

    @Override
    public List<CommandOffer> commands() {
        return view.position.result().isPresent() ? List.of() : TeamConflictOffers.of(view, seat);
    }

    @Override
    public Choice described(Choice choice) {
        Map<String, String> texts = new HashMap<>();
        view.rules().preparations().forEach(preparation -> texts.put(preparation.id(), preparation.text()));
        for (Side side : List.of(view.position.first(), view.position.second())) {
            side.roster().actions().forEach(action -> texts.put(action.id(), action.text()));
            for (ConflictTrait trait : side.roster().traits()) {
                texts.put("disable/" + trait.id(), trait.text());
                texts.put("regain/" + trait.id(), trait.text());
            }
        }
        return choice.withOptionTexts(id -> texts.getOrDefault(id, ""));
    }

    /** The odds of the round, for the last action that it lacks. There are none while another is secret. */
    @Override
    public Preview preview(Choice choice, Answer answer) {
        Optional<ConflictAction> action = view.position.roster(0).actions().stream()
                .filter(offered -> offered.id().equals(answer.pick()))
                .findFirst();
        boolean isOpen =
                !view.opposition().isIntelligent() && !view.opposition().isPlayers();
        if (!isOpen
                || !choice.topic().equals("action")
                || view.choices().stream().filter(open -> !open.isOptional()).count() > 1
                || action.isEmpty()) {
            return Preview.of("");
        }
        List<Preview.Chance> chances = view.roundOdds(action.get()).toMap().entrySet().stream()
                .map(result -> new Preview.Chance(
                        Names.id(result.getKey().name()), result.getKey().toString(), result.getValue()))
                .toList();
        return Preview.ofChances(chances);
    }
}
