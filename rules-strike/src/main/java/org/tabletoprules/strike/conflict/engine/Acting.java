package org.tabletoprules.strike.conflict.engine;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.base.Suppliers;
import com.google.common.collect.ForwardingList;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictActions;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.RuleChange;
import org.tabletoprules.strike.conflict.words.ScoreWords;
import org.tabletoprules.strike.skill.SkillTask;

/** Choosing a round's actions, and adding them up. */
public final class Acting {
    private static final int MOST_ON_ONE_ACTION = 2;

    private Acting() {}

    /** An intelligent opposition commits first; two teams of players choose at the same time. */
    static Step choose(Position at, EventSink events) {
        if (at.first().firstMember(Member::isUndecided) < 0 && at.second().firstMember(Member::isUndecided) < 0) {
            return new Step.Go(revealed(at, events));
        }
        // Worked out only when read, since the solver passes through many positions without choosing this way.
        Supplier<List<Step.Question>> questions = Suppliers.memoize(() -> questions(at));
        return new Step.Ask(new ForwardingList<>() {
            @Override
            protected List<Step.Question> delegate() {
                return questions.get();
            }
        });
    }

    private static List<Step.Question> questions(Position at) {
        List<Step.Question> questions = new ArrayList<>();
        boolean waitsForOpposition = !at.isPlayerAgainstPlayer() && at.second().firstMember(Member::isUndecided) >= 0;
        for (Place place : at.undecided()) {
            if (place.side() == 1 || !waitsForOpposition) {
                questions.add(question(at, place.side(), place.member()));
            }
        }
        Stream.of(0, 1).forEach(side -> RoundStart.openOfferToConcede(at, side).ifPresent(questions::add));
        return questions;
    }

    /** A secret is kept by a whole side, whose members must know each other's actions. */
    private static Step.Question question(Position at, int side, int member) {
        Roster roster = at.roster(side);
        boolean isSecret = Secrets.choosesInSecret(at, side);
        List<Step.Move> moves = legal(at, side, member).stream()
                .map(pick -> new Step.Move(
                        roster.action(pick).id(),
                        roster.action(pick).name(),
                        events -> picking(at, side, member, pick)))
                .toList();
        return new Step.Question(
                at.id("action", side) + "/" + member,
                side,
                member,
                isSecret ? roster.seat() : roster.memberSeats().get(member),
                "What does " + roster.nameOf(member) + " do?",
                moves,
                isSecret);
    }

    /** The numbers of the actions that a member may take, given those that teammates have chosen. */
    public static List<Integer> legal(Position at, int side, int member) {
        Side team = at.side(side);
        Member actor = team.member(member);
        boolean mayAdvance = !at.has(side, RuleChange.NoAdvancing.class);
        List<Integer> legal = new ArrayList<>();
        for (int pick = 0; pick < team.roster().offers().size(); pick++) {
            Roster.Offer offer = team.roster().offers().get(pick);
            ConflictAction action = offer.action();
            boolean isAble = action.isBasic()
                    || (actor.isSkilled() && (mayAdvance || action.type() == ConflictAction.Type.DEFENSIVE));
            if (isAble
                    && isOpen(team, actor, offer)
                    && (offer.goal() < 0 || Goals.canTry(team.roster(), member, offer.goal()))
                    && hasRoom(at, team, offer)
                    && (actor.spentActions() >> pick & 1) == 0
                    && actor.actionPoints() >= action.actionPointCost()) {
                legal.add(pick);
            }
        }
        return legal;
    }

    private static boolean isOpen(Side team, Member actor, Roster.Offer offer) {
        if (offer.trait() >= 0) {
            return team.isActive(offer.trait()) && isFor(team.roster().holders().get(offer.trait()), actor);
        }
        return offer.goal() < 0 || (team.closedGoals() >> offer.goal() & 1) == 0;
    }

    private static boolean isFor(int holder, Member member) {
        return holder == Member.NONE || holder == member.holderNumber();
    }

    private static boolean hasRoom(Position at, Side team, Roster.Offer offer) {
        int taken = 0;
        for (Member other : team.members()) {
            if (other.pick() >= 0) {
                Roster.Offer chosen = team.roster().offers().get(other.pick());
                if ((offer.goal() >= 0 && offer.goal() == chosen.goal())
                        || (at.isPlayerAgainstPlayer() && scouts(offer) && scouts(chosen))) {
                    return false;
                }
                taken += chosen.action().countsAs().equals(offer.action().countsAs()) ? 1 : 0;
            }
        }
        return offer.action().isBasic() || taken < MOST_ON_ONE_ACTION;
    }

    private static boolean scouts(Roster.Offer offer) {
        return offer.action().effects().stream().anyMatch(effect -> wordOf(effect) instanceof ScoreWords.Scouting);
    }

    public static Position picking(Position at, int side, int member, int pick) {
        return at.changing(side, member, actor -> actor.withPick(pick));
    }

    /** Shows the actions, and adds up what they, the scores and the traits bring to the round. */
    public static Position revealed(Position position, EventSink events) {
        Position at = position;
        for (int side = 0; side < 2; side++) {
            for (int member = 0; member < at.side(side).members().size(); member++) {
                at = at.side(side).member(member).isIn() ? played(at, side, member, events) : at;
            }
            at = withStandingEffects(at, side).changing(side, Acting::summed);
        }
        return at.onward();
    }

    private static Position played(Position position, int side, int member, EventSink events) {
        Side team = position.side(side);
        Member actor = team.member(member);
        Require.that(actor.pick() != Member.BLANK, "the round depends on an action that this view hides");
        Roster.Offer offer = team.roster().offers().get(actor.pick());
        ConflictAction action = offer.action();
        events.add(
                ConflictEvents.ActionTaken.class,
                () -> new ConflictEvents.ActionTaken(team.name(), team.roster().nameOf(member), action));
        boolean acts = !action.equals(ConflictActions.PASS);
        int odd = acts ? actor.majors() % 2 : 0;
        int oddAdvance = action.type() == ConflictAction.Type.ADVANCING ? odd : 0;
        Member paid = actor.paying(action.actionPointCost())
                .withSpentActions(actor.spentActions() | (action.isOncePerMember() ? 1L << actor.pick() : 0));
        Position at = position.with(
                side,
                team.changing(member, before -> paid)
                        .plusScores(-actor.majors() / 2 - oddAdvance, -actor.majors() / 2 - (odd - oddAdvance)));
        for (ConflictEffect effect : action.effects()) {
            at = effect.worksIn(at.round()) ? take(at, side, member, effect, action.id()) : at;
        }
        for (HeldEffect held : team.effectsIn(at.round())) {
            if (acts && held.effect().actionType().equals(Optional.of(action.type())) && isFor(held.holder(), actor)) {
                at = take(at, side, member, held.effect(), held.cause());
            }
        }
        Optional<SkillTask> task = team.roster().members().get(member).task();
        return acts && offer.goal() < 0 && !actor.isSkilled() && task.isPresent()
                ? Learning.practising(at, side, member, task.get())
                : at;
    }

    private static Position withStandingEffects(Position position, int side) {
        Position at = position;
        for (HeldEffect held : position.side(side).effectsIn(position.round())) {
            if (held.effect().actionType().isEmpty() && !RoundResults.isParting(held.effect())) {
                at = take(at, side, Member.NONE, held.effect(), held.cause());
            }
        }
        return at;
    }

    private static Position take(Position at, int side, int member, ConflictEffect effect, String cause) {
        return wordOf(effect).meaning().timing().isAfterDice()
                ? at.changing(side, team -> team.plusPending(new HeldEffect(effect, cause)))
                : Effects.apply(at, side, member, effect, 0, EventSink.unread());
    }

    /** Adds the scores, and forgets who did what, so that plans with equal effect merge. */
    private static Side summed(Side team) {
        ConflictSide side = team.roster().side();
        int cost = side.isIntelligent() ? 1 : 0;
        return team.plusScores(
                        side.advance() - cost + team.count(Counter.ADVANCE_GROWTH),
                        side.defense() - cost + team.count(Counter.DEFENSE_GROWTH))
                .with(Counter.PRESSED_ON, 0)
                .withPending(ImmutableList.sortedCopyOf(Comparator.comparing(HeldEffect::cause), team.pending()))
                .withEachMember(member -> member.pick() >= 0
                                && team.roster().offers().get(member.pick()).goal() >= 0
                        ? member
                        : member.withPick(Member.NONE));
    }
}
