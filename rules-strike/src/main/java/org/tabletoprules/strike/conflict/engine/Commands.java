package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictCommands;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.RelatedSkills;

/** Checks and carries out {@link ConflictCommands}. */
public final class Commands {
    private Commands() {}

    public static Position obey(Position at, GameCommand command, EventSink events) {
        Require.that(at.result().isEmpty(), "the conflict is already decided");
        if (command instanceof ConflictCommands.Concede concede) {
            Require.that(
                    at.stage() == Stage.CONCEDE || at.stage() == Stage.ACT,
                    "a side concedes at the start of a round, after scouting");
            List<Seat> seats = List.of(at.roster(0).seat(), at.roster(1).seat());
            Require.that(
                    seats.contains(concede.seat()),
                    "only a whole side concedes, from the seat " + seats.get(0) + " or " + seats.get(1));
            return RoundStart.conceding(at, seats.indexOf(concede.seat()), events);
        }
        if (command instanceof ConflictCommands.Withdraw withdraw) {
            return withdrawing(at, placeOf(at, withdraw.member()), events);
        }
        if (command instanceof ConflictCommands.UseSkill use) {
            return using(at, placeOf(at, use.member()), use.task());
        }
        if (command instanceof ConflictCommands.UseRelatedSkill use) {
            return usingRelated(at, placeOf(at, use.member()), use, events);
        }
        if (command instanceof ConflictCommands.Declare declare) {
            return Goals.declaring(at, placeOf(at, declare.member()), declare.move(), events);
        }
        if (command instanceof ConflictCommands.Grant grant) {
            return granting(at, sideNamed(at, grant.side()), grant.effect(), events);
        }
        if (command instanceof ConflictCommands.SetTrait set) {
            int side = sideNamed(at, set.side());
            int trait = at.roster(side).traitNumber(set.trait());
            return at.withHitsLeft(
                    side,
                    trait,
                    set.isActive() ? at.roster(side).traits().get(trait).hitsToDisable() : 0,
                    events);
        }
        if (command instanceof ConflictCommands.OpenGoal open) {
            int side = sideNamed(at, open.side());
            Mistakes.refuseIn(at, side, open.goal());
            events.add(
                    ConflictEvents.GoalOpened.class,
                    () -> new ConflictEvents.GoalOpened(at.side(side).name(), open.goal()));
            return opening(at, side, open.goal());
        }
        throw new RulesException("a Team Conflict takes only ConflictCommands");
    }

    static Position opening(Position at, int side, SecondaryGoal goal) {
        Roster roster =
                at.roster(side).withSide(at.roster(side).side().plusGoal(goal)).checked();
        Position opened = at.changing(side, team -> team.withRoster(roster));
        Effects.checkTargets(opened, side, Effects.openTo(opened, side));
        return opened;
    }

    private static int sideNamed(Position at, String name) {
        return Catalogue.of(
                        "side",
                        List.of(0, 1),
                        side -> Catalogue.idFor(at.side(side).name()),
                        side -> at.side(side).name())
                .get(name);
    }

    public static Catalogue<Place> players(Position at) {
        return Catalogue.of(
                "member",
                Iterables.filter(
                        at.places(), place -> at.roster(place.side()).side().isPlayers()),
                place -> at.roster(place.side()).memberIds().get(place.member()),
                place -> at.roster(place.side()).nameOf(place.member()));
    }

    private static Place placeOf(Position at, String name) {
        Place place = players(at).get(name);
        Require.that(at.member(place).isIn(), name + " has withdrawn");
        return place;
    }

    private static Position withdrawing(Position at, Place place, EventSink events) {
        Goals.checkNoneIsUnderWay(at);
        Side side = at.side(place.side());
        events.add(
                ConflictEvents.Withdrew.class,
                () -> new ConflictEvents.Withdrew(side.roster().nameOf(place.member()), side.strikes()));
        return at.changing(
                place.side(),
                place.member(),
                member -> member.withWithdrewAt(side.strikes()).withPick(Member.NONE));
    }

    private static Position using(Position at, Place place, SkillTask task) {
        Mistakes.refuseIn(at, at.roster(place.side()).members().get(place.member()), task);
        Require.that(
                at.member(place).pick() == Member.NONE,
                "the Skill is named before the action or preparation is chosen");
        return at.changingSheet(place.side(), place.member(), member -> member.withTask(task));
    }

    private static Position usingRelated(
            Position at, Place place, ConflictCommands.UseRelatedSkill use, EventSink events) {
        ConflictMember member = at.roster(place.side()).members().get(place.member());
        Step.Move move = Bonuses.forActionPoint(at, place, use.isForDefense())
                .orElseThrow(() ->
                        new RulesException(member.name() + " is not offered a bonus for an Action Point just now"));
        Standing checked = new RelatedSkills(member.standing(), member.task()).afterUsing(use.skill());
        return move.next().apply(events).withStanding(place.side(), place.member(), checked);
    }

    private static Position granting(Position at, int side, ConflictEffect effect, EventSink events) {
        Effects.checkTargets(at, side, Stream.of(effect));
        Mistakes.refuseInGrant(at, side, effect);
        events.add(
                ConflictEvents.EffectApplied.class,
                () -> new ConflictEvents.EffectApplied(at.side(side).name(), "game-master", effect));
        return Effects.grant(at, side, List.of(effect), "game-master", events);
    }
}
