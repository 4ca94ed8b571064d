package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.Roll;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictPreparation;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.engine.BareRoll;
import org.tabletoprules.strike.skill.rules.NextRolls;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.Situation;

/** Preparatory actions. */
final class Preparing {
    private Preparing() {}

    static Step choose(Position at) {
        List<Step.Question> questions = new ArrayList<>();
        for (Place place : at.undecided()) {
            List<ConflictMember> players = at.roster(place.side()).side().members();
            if (!players.isEmpty() && (at.rules().hasTimeToPrepare() || isFresh(players.get(place.member())))) {
                questions.add(question(at, place.side(), place.member()));
            }
        }
        return questions.isEmpty() ? new Step.Go(at.onward()) : new Step.Ask(questions);
    }

    private static Step.Question question(Position at, int side, int member) {
        List<Step.Move> moves = new ArrayList<>();
        moves.add(new Step.Move(
                "no-preparation", "No preparation", events -> Acting.picking(at, side, member, Member.BLANK)));
        for (ConflictPreparation preparation : at.rules().preparations()) {
            int number = moves.size() - 1;
            moves.add(new Step.Move(
                    preparation.id(), preparation.name(), events -> Acting.picking(at, side, member, number)));
        }
        return new Step.Question(
                "prepare/" + side + "/" + member,
                side,
                member,
                at.roster(side).memberSeats().get(member),
                "How do you prepare?",
                moves,
                false);
    }

    /** Everyone who chose one preparation rolls, and the best die stands. */
    static Step roll(Position at) {
        int mover = at.mover();
        Side side = at.side(mover);
        int leader = side.firstMember(member -> member.pick() >= 0);
        if (leader < 0) {
            return new Step.Go(at.with(mover, side.withoutPicks()).onward());
        }
        int pick = side.member(leader).pick();
        Roll<Integer> best = die(at, side.roster().members().get(leader));
        for (int member = leader + 1; member < side.members().size(); member++) {
            if (side.member(member).pick() == pick) {
                best = best.combine(die(at, side.roster().members().get(member)), Math::max);
            }
        }
        ConflictPreparation preparation = at.rules().preparations().get(pick);
        Position rolled = afterTasks(at, pick)
                .changing(
                        mover,
                        team -> team.withEachMember(
                                member -> member.pick() == pick ? member.withPick(Member.NONE) : member));
        return new Step.Toss<>(
                "prepare/" + mover + "/" + preparation.id(),
                side.roster().memberSeats().get(leader),
                preparation.name(),
                best,
                (die, events) -> {
                    events.add(
                            ConflictEvents.Prepared.class,
                            () -> new ConflictEvents.Prepared(
                                    side.name(), preparation.id(), die, preparation.effectsOf(die)));
                    return Effects.grant(rolled, mover, preparation.effectsOf(die), preparation.id(), events);
                });
    }

    /** After a die that has no outcome. What was to follow one waits for the next Skill Roll. */
    private static Standing spentButForRewards(Standing person, SkillTask task) {
        Standing spent = NextRolls.spent(person, task);
        return new Standing.Builder()
                .from(spent)
                .addAllEdgesAhead(Iterables.filter(
                        person.edgesAhead(),
                        edge -> edge.kind() instanceof EdgesAfterDice.Reward
                                && !spent.edgesAhead().contains(edge)))
                .build();
    }

    /** A member's task brings its tokens and Costs, and what was set up for one roll of it has served. */
    private static Position afterTasks(Position before, int pick) {
        Position at = before;
        Side side = at.side(at.mover());
        for (int member = 0; member < side.members().size(); member++) {
            ConflictMember roller = side.roster().members().get(member);
            if (side.member(member).pick() == pick && roller.task().isPresent()) {
                SkillTask task = roller.task().get();
                Standing spent = spentButForRewards(BareRoll.afterDie(roller.standing(), task), task);
                at = spent.equals(roller.standing()) ? at : at.withStanding(at.mover(), member, spent);
            }
        }
        return at;
    }

    private static Roll<Integer> die(Position at, ConflictMember member) {
        SkillRoll helped = member.task()
                .map(task -> new Situation(member.standing(), task)
                        .changed(
                                member.roll(),
                                (word, dice) -> word.changeInScene(dice, member.standing(), SkillDice.ONE)))
                .orElseGet(member::roll);
        SkillRoll roll = member.isSkilled() ? helped : helped.withDisadvantage();
        return (isFresh(member) && at.rules().hasTimeToPrepare() ? roll.withAdvantage() : roll)
                .score()
                .map(SkillScore::total);
    }

    private static boolean isFresh(ConflictMember member) {
        return member.standing().has(StrikeConditions.FRESH);
    }
}
