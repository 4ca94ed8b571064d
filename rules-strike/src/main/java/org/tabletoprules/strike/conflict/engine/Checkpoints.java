package org.tabletoprules.strike.conflict.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictProgress;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

/** Between the start of a round and its {@link ConflictProgress}. */
public final class Checkpoints {
    /** Beyond any play, and small enough that no sum overflows. */
    private static final int LARGEST_COUNT = 100_000_000;

    private Checkpoints() {}

    public static ConflictProgress progressOf(Position at, Position start) {
        return new ConflictProgress(at.round(), progressOf(at, start, 0), progressOf(at, start, 1));
    }

    private static ConflictProgress.OfSide progressOf(Position at, Position start, int number) {
        Side side = at.side(number);
        Roster first = start.roster(number);
        List<SecondaryGoal> goals = side.roster().side().secondaryGoals();
        ImmutableMap.Builder<String, Integer> hitsLeft = ImmutableMap.builder();
        for (int trait = number == 0 ? 0 : at.rules().environment().size();
                trait < side.hitsLeft().size();
                trait++) {
            ConflictTrait whole = first.traits().get(trait);
            if (side.hitsLeft().get(trait) < whole.hitsToDisable()) {
                hitsLeft.put(whole.id(), side.hitsLeft().get(trait));
            }
        }
        ImmutableList.Builder<ConflictProgress.OfMember> members = ImmutableList.builder();
        for (int place = 0; place < side.members().size(); place++) {
            Member member = side.member(place);
            Optional<SkillTask> task = side.roster().members().get(place).task();
            Standing standing = side.roster().standingOf(place);
            members.add(new ConflictProgress.OfMember(
                    first.nameOf(place),
                    member.actionPoints(),
                    task.equals(first.members().get(place).task()) ? Optional.empty() : task,
                    standing.equals(first.standingOf(place)) ? Optional.empty() : Optional.of(standing),
                    member.minors(),
                    member.majors(),
                    marked(member.spentActions(), side.roster().actionIds()),
                    member.concessions(),
                    member.isIn() ? OptionalInt.empty() : OptionalInt.of(member.withdrewAt()),
                    ImmutableList.copyOf(
                            Lists.transform(Learning.practice(at, number, place), EndNotes.Practice::task))));
        }
        return new ConflictProgress.OfSide(
                side.strikes(),
                side.lastingStrikes(),
                hitsLeft.buildOrThrow(),
                side.boons().stream()
                        .map(boon -> new ConflictProgress.Boon(boon.effect(), boon.cause()))
                        .collect(toImmutableList()),
                side.advance().bonus(),
                side.defense().bonus(),
                side.count(Counter.ADVANCE_GROWTH),
                side.count(Counter.DEFENSE_GROWTH),
                side.count(Counter.SCOUTING),
                side.count(Counter.LATER_SCOUTING),
                side.count(Counter.EARLY_TOKENS),
                side.count(Counter.LATE_TOKENS),
                side.count(Counter.HITS_IGNORED),
                side.count(Counter.REFUSALS),
                ImmutableList.copyOf(goals.subList(first.side().secondaryGoals().size(), goals.size())),
                marked(side.closedGoals(), goalIds(side)),
                members.build());
    }

    /** Refuses what play could not go on from. */
    public static Position restored(Position start, ConflictProgress progress) {
        Position at = start.at(Stage.OPEN_ROUND)
                .withRound(Require.within(
                        "the round",
                        progress.round(),
                        1,
                        start.rules().roundLimit().orElse(LARGEST_COUNT)));
        return restored(restored(at, 0, progress.players()), 1, progress.opposition());
    }

    private static Position restored(Position position, int number, ConflictProgress.OfSide progress) {
        Position at = position;
        for (SecondaryGoal goal : progress.openedGoals()) {
            at = Commands.opening(at, number, goal);
        }
        for (Map.Entry<String, Integer> left : progress.hitsLeft().entrySet()) {
            Roster roster = at.roster(number);
            int trait = roster.traitNumber(left.getKey());
            int hits = Require.within(
                    "the Hits left to a trait",
                    left.getValue(),
                    0,
                    roster.traits().get(trait).hitsToDisable());
            at = at.withHitsLeft(number, trait, hits, EventSink.unread());
        }
        for (ConflictProgress.OfMember member : progress.members()) {
            at = restored(at, number, member);
        }
        Effects.checkTargets(at, number, progress.boons().stream().map(ConflictProgress.Boon::effect));
        Side side = at.side(number);
        return at.with(
                number,
                side.withStrikes(count(progress.strikes()))
                        .withLastingStrikes(
                                Require.within("the lasting Strikes", progress.lastingStrikes(), 0, progress.strikes()))
                        .withBoons(
                                Lists.transform(progress.boons(), boon -> new HeldEffect(boon.effect(), boon.cause())))
                        .plusScores(bonus(progress.advanceBonus()), bonus(progress.defenseBonus()))
                        .with(Counter.ADVANCE_GROWTH, bonus(progress.advanceGrowth()))
                        .with(Counter.DEFENSE_GROWTH, bonus(progress.defenseGrowth()))
                        .with(Counter.SCOUTING, scouted(progress.scouting()))
                        .with(Counter.LATER_SCOUTING, scouted(progress.laterScouting()))
                        .with(Counter.EARLY_TOKENS, count(progress.earlyTokens()))
                        .with(Counter.LATE_TOKENS, count(progress.lateTokens()))
                        .with(Counter.HITS_IGNORED, count(progress.hitsIgnored()))
                        .with(Counter.REFUSALS, count(progress.refusals()))
                        .withClosedGoals((int) marks("secondary goal", progress.closedGoals(), goalIds(side))));
    }

    private static Position restored(Position position, int number, ConflictProgress.OfMember progress) {
        Side side = position.side(number);
        int place =
                side.roster().members().indexOf(side.roster().memberCatalogue().get(progress.name()));
        Require.that(
                side.roster().side().isPlayers()
                        || (progress.task().isEmpty()
                                && progress.practice().isEmpty()
                                && progress.standing().isEmpty()),
                "only players have tasks and standings");
        Position at = position;
        if (progress.standing().isPresent()) {
            Standing standing = progress.standing().get();
            Require.that(
                    standing.name().equals(side.roster().nameOf(place)),
                    "the standing of " + progress.name() + " has another name");
            at = at.withStanding(number, place, standing);
        }
        if (progress.task().isPresent()) {
            at = at.changingSheet(
                    number, place, member -> member.withTask(progress.task().get()));
        }
        for (SkillTask task : progress.practice()) {
            at = Learning.practising(at, number, place, task);
        }
        int withdrewAt =
                progress.withdrewAt().isPresent() ? count(progress.withdrewAt().getAsInt()) : Member.NONE;
        return at.changing(
                number,
                place,
                member -> member.withActionPoints(
                                Require.within("Action Points", progress.actionPoints(), 0, Integer.MAX_VALUE))
                        .withMinors(count(progress.minorConditions()))
                        .withMajors(count(progress.majorConditions()))
                        .withSpentActions(marks(
                                "action", progress.spentActions(), side.roster().actionIds()))
                        .withConcessions(count(progress.concessions()))
                        .withWithdrewAt(withdrewAt));
    }

    private static int count(int stored) {
        return Require.within("each count of a side or a member", stored, 0, LARGEST_COUNT);
    }

    private static int scouted(int stored) {
        return Require.within("the dice scouted", stored, 0, Side.MOST_SCOUTED);
    }

    private static int bonus(int stored) {
        return Require.within("each bonus of a side", stored, -LARGEST_COUNT, LARGEST_COUNT);
    }

    private static List<String> goalIds(Side side) {
        return Lists.transform(side.roster().side().secondaryGoals(), SecondaryGoal::id);
    }

    private static ImmutableList<String> marked(long bits, List<String> ids) {
        return BitSet.valueOf(new long[] {bits}).stream().mapToObj(ids::get).collect(toImmutableList());
    }

    private static long marks(String what, List<String> marked, List<String> ids) {
        return marked.stream()
                .mapToLong(id -> 1L
                        << ids.indexOf(Catalogue.of(what, ids, known -> known, known -> known)
                                .get(id)))
                .reduce(0, (one, other) -> one | other);
    }
}
