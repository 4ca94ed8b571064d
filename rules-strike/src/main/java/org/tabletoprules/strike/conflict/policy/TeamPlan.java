package org.tabletoprules.strike.conflict.policy;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictActions;
import org.tabletoprules.strike.conflict.engine.Acting;
import org.tabletoprules.strike.conflict.engine.HeldEffect;
import org.tabletoprules.strike.conflict.engine.Member;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Roster;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.words.ScoreWords;
import org.tabletoprules.strike.conflict.words.Timing;

/**
 * An action for each of the first side's members, and what they gain over passing.
 *
 * @param team the side, with the actions picked
 */
record TeamPlan(Side team, int advance, int defense, Extras extras) {
    private static final int MOST_EFFECTS = 2;
    private static final int MOST_ONCE_ONLY = 3;

    /** A larger one leaves the actions that a member has only once, since it could use them up in too many ways. */
    private static final int SMALL_TEAM = 5;

    /** What a plan does beside adding to the totals. The effects are those that wait for the dice, but for scouting. */
    record Extras(ImmutableList<HeldEffect> effects, int scouting, int onceOnly) {
        Extras plus(Extras other) {
            List<HeldEffect> both = new ArrayList<>(effects);
            both.addAll(other.effects);
            return new Extras(
                    ImmutableList.sortedCopyOf(Comparator.comparing(HeldEffect::cause), both),
                    Math.min(Side.MOST_SCOUTED, scouting + other.scouting),
                    onceOnly + other.onceOnly);
        }
    }

    /** The plans that keep the picks already made, but for those with lower totals than another that is otherwise alike. */
    static List<TeamPlan> all(Position at, boolean withOnceOnly) {
        int mostOnceOnly = withOnceOnly && at.first().members().size() <= SMALL_TEAM ? MOST_ONCE_ONLY : 0;
        Position passing = passing(at);
        Position idle = Acting.revealed(passing, EventSink.unread());
        List<TeamPlan> plans = List.of(new TeamPlan(at.first(), 0, 0, new Extras(ImmutableList.of(), 0, 0)));
        for (int member = 0; member < at.first().members().size(); member++) {
            Member actor = at.first().member(member);
            Map<Integer, TeamPlan> actions = new LinkedHashMap<>();
            Map<Extras, List<TeamPlan>> longer = new LinkedHashMap<>();
            for (TeamPlan plan : actor.isIn() ? plans : List.<TeamPlan>of()) {
                Position planned = at.withFirst(plan.team);
                for (int pick : actor.isUndecided() ? Acting.legal(planned, 0, member) : List.of(actor.pick())) {
                    int place = member;
                    TeamPlan action = actions.computeIfAbsent(
                            pick, any -> of(Acting.picking(passing, 0, place, pick), idle, pick));
                    Extras extras = plan.extras.plus(action.extras);
                    if (!actor.isUndecided()
                            || (isPlanned(at.roster(0).offers().get(pick), action)
                                    && (action.extras.effects.isEmpty() || extras.effects.size() <= MOST_EFFECTS)
                                    && action.extras.onceOnly * extras.onceOnly <= mostOnceOnly)) {
                        List<TeamPlan> alike = longer.computeIfAbsent(extras, any -> new ArrayList<>());
                        int advance = plan.advance + action.advance;
                        int defense = plan.defense + action.defense;
                        if (alike.stream().noneMatch(other -> other.advance >= advance && other.defense >= defense)) {
                            alike.removeIf(other -> other.advance <= advance && other.defense <= defense);
                            alike.add(new TeamPlan(
                                    Acting.picking(planned, 0, member, pick).first(), advance, defense, extras));
                        }
                    }
                }
            }
            plans = actor.isIn()
                    ? longer.values().stream().flatMap(List::stream).toList()
                    : plans;
        }
        return plans;
    }

    /** Secondary goals are the players' own affair, and actions that carry over would multiply the positions. */
    private static boolean isPlanned(Roster.Offer offer, TeamPlan action) {
        return offer.goal() < 0
                && action.extras.effects.stream()
                        .noneMatch(held -> held.word().meaning().timing() == Timing.NEXT_ROUND);
    }

    /** With every member of both sides passing. */
    static Position passing(Position at) {
        return at.changingBoth(side -> {
            int pass = side.roster().actions().indexOf(ConflictActions.PASS);
            return side.withEachMember(member -> member.isIn() ? member.withPick(pass) : member);
        });
    }

    /** What one action does, as the rules themselves show it. */
    private static TeamPlan of(Position picked, Position idle, int pick) {
        Position shown = Acting.revealed(picked, EventSink.unread());
        List<HeldEffect> effects = new ArrayList<>(shown.first().pending());
        idle.first().pending().forEach(effects::remove);
        int scouting = effects.stream()
                .filter(TeamPlan::scouts)
                .mapToInt(held -> held.effect().amount())
                .sum();
        effects.removeIf(TeamPlan::scouts);
        ConflictAction action = picked.first().roster().action(pick);
        return new TeamPlan(
                picked.first(),
                lead(shown.first(), shown.second()) - lead(idle.first(), idle.second()),
                lead(idle.second(), idle.first()) - lead(shown.second(), shown.first()),
                new Extras(ImmutableList.copyOf(effects), scouting, action.isOncePerMember() ? 1 : 0));
    }

    private static boolean scouts(HeldEffect held) {
        return wordOf(held.effect()) instanceof ScoreWords.Scouting
                && !held.effect().isOnOpponent()
                && held.effect().trigger().isEmpty();
    }

    private static int lead(Side attacker, Side defender) {
        return attacker.advance().bonus() - defender.defense().bonus();
    }
}
