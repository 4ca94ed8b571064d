package org.tabletoprules.strike.chase;

import static org.tabletoprules.core.game.CommandParameter.ofFlag;
import static org.tabletoprules.core.game.CommandParameter.ofNumber;
import static org.tabletoprules.core.game.CommandParameter.ofOptions;
import static org.tabletoprules.core.game.CommandParameter.ofText;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.rules.StandingSheets;

/** A chase in one seat's snapshot, drawn from that seat's view. */
record ChasePresenter(Chase view, Seat seat) implements Presenter {
    private static final int LONGEST_OBSTACLE = 10;

    private static final ImmutableMap<String, String> ACTIONS = ImmutableMap.of(
            ChaseAction.FLEE.id(), "The Runners get a step further on a win, and a step closer on a loss",
            ChaseAction.DOUBLE_BACK.id(),
                    "The Runners get to Far on a win, and a step closer on a loss or on a tie at Close",
            ChaseAction.SET_UP.id(),
                    "The Runners have Advantage next round unless it is a tie, and get a step closer on a loss",
            ChaseAction.RISK.id(), "The Runners crash on 3 or less, and so do Chasers who dare follow",
            ChaseAction.HIDE.id(), "One Opposed Roll ends the chase");

    @Override
    public Display display() {
        return Display.of("chase", view.situation())
                .withSheets(Streams.concat(Stream.of(road()), sheets(true), sheets(false))
                        .toList())
                .withUnderWay(view.action().stream()
                        .map(action -> DisplayEntry.of(action.id(), action.toString())
                                .withText(ACTIONS.getOrDefault(action.id(), "")))
                        .toList());
    }

    private DisplaySheet road() {
        List<DisplayEntry> tracks = new ArrayList<>();
        tracks.add(DisplayEntry.named("Range")
                .withValue(List.of(ChaseRange.values()).indexOf(view.range()) + 1)
                .withMost(ChaseRange.values().length)
                .withSteps(
                        Stream.of(ChaseRange.values()).map(ChaseRange::toString).toList()));
        if (view.rules().dangerLevel().isPresent() || view.dangerLevel() > 0) {
            tracks.add(DisplayEntry.named("Danger Level").withValue(view.dangerLevel()));
        }
        view.rules()
                .fleesToSafety()
                .ifPresent(most -> tracks.add(
                        DisplayEntry.named("Flees").withValue(view.flees()).withMost(most)));
        if (view.state.lastRoundRead() > 1) {
            tracks.add(DisplayEntry.named("Round").withValue(view.countedRound()));
        }
        return DisplaySheet.of("the-chase", "The chase", "shared").plusSection("Tracks", tracks.stream());
    }

    private Stream<DisplaySheet> sheets(boolean isRunners) {
        Party party = view.state.party(isRunners);
        Seat owner = Chase.seatOf(isRunners);
        DisplaySheet whole = DisplaySheet.of(Names.id(owner.name()), owner.name(), "side")
                .withSeat(owner)
                .plusSection(
                        "Statuses",
                        Stream.of(DisplayEntry.named("Advantage").withNote("next roll"))
                                .filter(entry -> party.rollsWithAdvantage()))
                .plusSection(
                        "Picked",
                        party.picks().values().stream()
                                .map(pick -> DisplayEntry.of(pick, Wording.capitalised(pick.replace('-', ' '))))
                                .filter(entry -> seat.equals(owner)));
        Stream<DisplaySheet> riders = party.vehicles().stream()
                .flatMap(vehicle -> vehicle.riders().stream()
                        .map(rider -> StandingSheets.of(rider.standing(), owner)
                                .withText((rider.equals(vehicle.driver())
                                                ? "Driving"
                                                : "With " + vehicle.driver().name())
                                        + (rider.shoots() ? ", shooting" : ""))
                                .taggedIf(!view.ridersInChase().contains(rider.name()), "out-of-play")));
        return Stream.concat(Stream.of(whole), riders)
                .map(sheet -> sheet.withSide(isRunners ? DisplaySheet.PLAYERS : DisplaySheet.OPPOSITION));
    }

    @Override
    public Choice described(Choice choice) {
        return view.action()
                .map(action -> choice.withCause(new Choice.Cause(action.id(), action.toString())))
                .orElse(choice)
                .withOptionTexts(id -> ACTIONS.getOrDefault(id, ""));
    }

    @Override
    public List<CommandOffer> commands() {
        if (view.state.waits() != ChaseState.Wait.PICKS
                || !view.state.interludes().isEmpty()) {
            return List.of();
        }
        if (seat.isGameMaster()) {
            return ofTheGameMaster();
        }
        return seat.equals(Chase.RUNNERS) || seat.equals(Chase.CHASERS)
                ? ofASide(view.state.party(seat.equals(Chase.RUNNERS)))
                : List.of();
    }

    private List<CommandOffer> ofASide(Party party) {
        List<ChaseRider> riders = party.ridersIn(view.countedRound());
        return List.of(
                CommandOffer.of(
                                "shoot",
                                "Start shooting",
                                call -> call.find("skill").isPresent()
                                        ? new ChaseCommands.SetShooting(
                                                seat, call.text("rider"), SkillTask.of(call.text("skill")))
                                        : new ChaseCommands.SetShooting(
                                                seat,
                                                call.text("rider"),
                                                Optional.of(
                                                        call.isYes("skilled")
                                                                ? SkillRoll.skilled()
                                                                : SkillRoll.unskilled())),
                                riders("Rider", riders.stream()),
                                ofFlag("Skilled"),
                                ofText("Skill").optional())
                        .withText("Name a Skill to shoot by the rider's sheet"),
                CommandOffer.of(
                        "stop-shooting",
                        "Stop shooting",
                        call -> new ChaseCommands.SetShooting(seat, call.text("rider"), Optional.empty()),
                        riders("Rider", riders.stream().filter(ChaseRider::shoots))),
                CommandOffer.of(
                                "use-related-skill",
                                "Use a Related Skill",
                                call -> new ChaseCommands.UseRelatedSkill(
                                        seat, call.text("driver"), call.find("skill")),
                                riders(
                                        "Driver",
                                        riders.stream()
                                                .filter(party::drives)
                                                .filter(driver ->
                                                        driver.standing().actionPoints() > 0)),
                                ofText("Skill").optional())
                        .withText("An Action Point buys Advantage on the side's next roll"));
    }

    private List<CommandOffer> ofTheGameMaster() {
        List<ChaseRider> drivers = view.state.vehicles().stream()
                .map(ChaseVehicle::driver)
                .filter(driver -> view.ridersInChase().contains(driver.name()))
                .toList();
        return List.of(
                CommandOffer.of(
                        "give-advantage",
                        "Give a side Advantage",
                        call -> new ChaseCommands.GiveAdvantage(view.seat(call.text("side"))),
                        ofOptions(
                                "Side",
                                List.of(ChoiceOption.of(Chase.RUNNERS.name()), ChoiceOption.of(Chase.CHASERS.name())))),
                CommandOffer.of(
                        "obstruct",
                        "Put an obstacle in the way",
                        call -> new ChaseCommands.Obstruct(ChaseObstacle.of(call.text("name"))
                                .withRangeChange(call.number("range-change"))
                                .withDangerousRounds(call.number("dangerous-rounds"))
                                .withNarrowRounds(call.number("narrow-rounds"))),
                        ofText("Name"),
                        ofNumber("Range change", -2, 2).optional(),
                        ofNumber("Dangerous rounds", 0, LONGEST_OBSTACLE).optional(),
                        ofNumber("Narrow rounds", 0, LONGEST_OBSTACLE).optional()),
                CommandOffer.of(
                                "split",
                                "Split up",
                                call -> new ChaseCommands.Split(call.values("drivers")),
                                riders("Drivers", drivers.stream()).withMost(drivers.size()))
                        .withText("The chase goes on with only these vehicles"));
    }

    private static CommandParameter riders(String name, Stream<ChaseRider> riders) {
        return ofOptions(
                name, riders.map(rider -> ChoiceOption.of(rider.name())).toList());
    }
}
