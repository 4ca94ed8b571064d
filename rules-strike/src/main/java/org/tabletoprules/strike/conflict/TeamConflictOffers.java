package org.tabletoprules.strike.conflict;

import static java.util.Objects.requireNonNull;
import static org.tabletoprules.core.game.CommandParameter.ofNumber;
import static org.tabletoprules.core.game.CommandParameter.ofOptions;
import static org.tabletoprules.core.game.CommandParameter.ofText;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.CommandCall;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.conflict.engine.Bonuses;
import org.tabletoprules.strike.conflict.engine.Commands;
import org.tabletoprules.strike.conflict.engine.Place;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Roster;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.rules.RelatedSkills;

/** The {@link ConflictCommands} of one seat, as a front end offers them. */
final class TeamConflictOffers {
    private static final int LARGEST = 20;

    /** An amount means nothing to those that take none. */
    private static final ImmutableMap<ChoiceOption, IntFunction<ConflictEffect>> EFFECTS = ImmutableMap.of(
            ChoiceOption.of("Advance"),
            ConflictEffects::advance,
            ChoiceOption.of("Defense"),
            ConflictEffects::defense,
            ChoiceOption.of("Early tokens"),
            ConflictEffects::earlyTokens,
            ChoiceOption.of("Late tokens"),
            ConflictEffects::lateTokens,
            ChoiceOption.of("A Hit"),
            amount -> ConflictEffects.hit(),
            ChoiceOption.of("A Strike"),
            amount -> ConflictEffects.strike(),
            ChoiceOption.of("A recovery"),
            amount -> ConflictEffects.recovery(),
            ChoiceOption.of("The win"),
            amount -> ConflictEffects.victory());

    private static final CommandParameter EFFECT =
            ofOptions("Effect", EFFECTS.keySet().asList());
    private static final CommandParameter AMOUNT =
            ofNumber("Amount", -LARGEST, LARGEST).optional();

    private TeamConflictOffers() {}

    static List<CommandOffer> of(TeamConflict conflict, Seat seat) {
        List<Roster> sides = List.of(conflict.position.roster(0), conflict.position.roster(1));
        List<CommandOffer> offers = new ArrayList<>();
        if (sides.stream().anyMatch(side -> side.seat().equals(seat))) {
            offers.add(CommandOffer.of("concede", "Concede", call -> new ConflictCommands.Concede(seat)));
        }
        if (seat.isGameMaster()) {
            offers.addAll(ofTheGameMaster(sides));
        } else if (sides.stream().anyMatch(side -> side.memberSeats().contains(seat))) {
            offers.add(CommandOffer.of("withdraw", "Withdraw", call -> new ConflictCommands.Withdraw(seat.name())));
            offers.add(CommandOffer.of(
                    "use-skill",
                    "Turn to a Skill",
                    call -> new ConflictCommands.UseSkill(seat.name(), SkillTask.of(call.text("skill"))),
                    ofText("Skill")
                            .withOptions(conflict.standingOf(seat.name()).skills().keySet().stream()
                                    .map(ChoiceOption::of)
                                    .toList())));
            relatedSkill(conflict.position, seat.name()).ifPresent(offers::add);
        }
        return offers;
    }

    private static Optional<CommandOffer> relatedSkill(Position at, String name) {
        Place place = Commands.players(at).get(name);
        ConflictMember member = at.roster(place.side()).members().get(place.member());
        return Bonuses.forActionPoint(at, place, false)
                .map(open -> CommandOffer.of(
                                "use-related-skill",
                                "Use a Related Skill",
                                call -> new ConflictCommands.UseRelatedSkill(
                                        name, call.text("skill"), call.isYes("for-defense")),
                                ofOptions(
                                        "Skill",
                                        Lists.transform(
                                                new RelatedSkills(member.standing(), member.task()).names(),
                                                ChoiceOption::of)),
                                CommandParameter.ofFlag("For Defense"))
                        .withText("An Action Point buys +2 Advance or Defense"));
    }

    private static List<CommandOffer> ofTheGameMaster(List<Roster> sides) {
        CommandParameter side = ofOptions("Side", Lists.transform(sides, each -> ChoiceOption.of(each.name())));
        CommandParameter trait = ofOptions(
                "Trait",
                sides.stream()
                        .flatMap(each -> each.traits().stream())
                        .map(each -> ChoiceOption.of(each.id(), each.name()))
                        .distinct()
                        .toList());
        return List.of(
                CommandOffer.of(
                        "grant",
                        "Give a side an effect",
                        call -> new ConflictCommands.Grant(call.text("side"), effect(call)),
                        side,
                        EFFECT,
                        AMOUNT),
                CommandOffer.of(
                        "disable-trait",
                        "Disable a trait",
                        call -> new ConflictCommands.SetTrait(call.text("side"), call.text("trait"), false),
                        side,
                        trait),
                CommandOffer.of(
                        "restore-trait",
                        "Bring back a trait",
                        call -> new ConflictCommands.SetTrait(call.text("side"), call.text("trait"), true),
                        side,
                        trait),
                CommandOffer.of(
                                "open-goal",
                                "Open a secondary goal",
                                call -> new ConflictCommands.OpenGoal(
                                        call.text("side"),
                                        SecondaryGoal.of(call.text("name"), SkillTask.of(call.text("skill")))
                                                .withOnSuccess(effect(call))),
                                side,
                                ofText("Name"),
                                ofText("Skill"),
                                EFFECT,
                                AMOUNT)
                        .withText("The side gets the effect on a Success"));
    }

    private static ConflictEffect effect(CommandCall call) {
        ChoiceOption picked =
                Iterables.find(EFFECTS.keySet(), option -> option.id().equals(call.text("effect")));
        return requireNonNull(EFFECTS.get(picked)).apply(call.find("amount").isPresent() ? call.number("amount") : 1);
    }
}
