package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.NextRolls;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.EdgePrice;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/** What follows any roll: rewards, recovery, learning, and what helpers get. */
final class AfterRoll {
    private AfterRoll() {}

    /** Confidence comes back only with a Success despite its Disadvantage. */
    static void succeed(WorkingPlay play, int side) {
        if (!play.facts(side).involves(Fact.OfTheRoll.DISADVANTAGE.toString())) {
            return;
        }
        play.change(
                play.roller(side),
                "recovery",
                "regains confidence",
                roller -> new Recovery(roller).afterSuccessAt(play.side(side).task()));
    }

    static boolean mayLearn(WorkingPlay play, int side) {
        SkillScore score = play.score(side).orElse(null);
        return score != null
                && Learning.isOffered(
                        play.roller(side), play.side(side).task(), play.scene().skillDice(), score);
    }

    /** Uses up the edges that were set up for the roll, and lets helpers learn and earn their tokens. */
    static void close(WorkingPlay play, int side) {
        Side attempt = play.side(side);
        play.score(side).ifPresent(score -> learnFromHelpingDice(play, side, score));
        play.set(NextRolls.after(withoutDeniedHelp(play.roller(side), play.facts(side)), play.facts(side)));
        SkillScore score = play.score(side).orElse(null);
        if (score == null) {
            return;
        }
        Iterables.concat(attempt.helpers(), attempt.hinderers())
                .forEach(other -> play.set(NextRolls.after(play.now(other.person()), other.task())));
        for (int place = 0; place < attempt.helpers().size(); place++) {
            SkillHelper helper = attempt.helpers().get(place);
            if (score.helpersWhoMayLearn().contains(place)
                    && !helper.person().follows(StrikeHouseRule.HELPERS_NEVER_LEARN)) {
                play.teach(helper.person(), helper.task());
            }
            String giver = attempt.roller().name();
            if (attempt.roller().follows(StrikeHouseRule.TEAMWORK_TOKENS)
                    && !play.helpersWithTokens().contains(helper.person().name())) {
                play.change(
                        helper.person(),
                        "teamwork",
                        "gets a Teamwork Token from " + giver,
                        person -> Tokens.set(person, StrikeTokens.teamworkFrom(giver), 1));
            }
        }
    }

    /** The roller's own helping dice come after the helpers'. A Skill may be Restricted, so only one that an edge opens is taught. */
    private static void learnFromHelpingDice(WorkingPlay play, int side, SkillScore score) {
        if (score.helpersWhoMayLearn().isEmpty() || play.roller(side).follows(StrikeHouseRule.HELPERS_NEVER_LEARN)) {
            return;
        }
        int place = play.side(side).helpers().size();
        for (SkillEdge edge :
                play.situation(side).edges(EdgesInForce.HelpDie.class).toList()) {
            SkillTask help = ((EdgesInForce.HelpDie) edge.kind()).task();
            if (score.helpersWhoMayLearn().contains(place++)
                    && new Situation(play.roller(side), help).has(EdgesInForce.Access.class)) {
                play.teach(play.roller(side), help);
            }
        }
    }

    /** A helping die is for one roll, so being barred from it there does not save it for another. */
    private static Standing withoutDeniedHelp(Standing roller, SkillTask task) {
        return roller.edgesAhead().isEmpty()
                ? roller
                : new Standing.Builder()
                        .from(roller)
                        .edgesAhead(Iterables.filter(
                                roller.edgesAhead(),
                                edge -> !(edge.kind() instanceof EdgesInForce.HelpDie
                                        && new RollGuard(edge.guard().needs(), ImmutableSet.of())
                                                .holdsFor(roller, task))))
                        .build();
    }

    static void useRewards(WorkingPlay play, int side, OpposedOutcome outcome) {
        play.know(side, Fact.OfTheRoll.margin(outcome));
        if (outcome.isWin()) {
            play.know(side, Fact.OfTheRoll.SUCCESS);
        }
        useRewards(play, side);
    }

    /** For a tie that the opponent gives away. A reward that the tie has earned already is not earned again. */
    static void rewardLateWin(WorkingPlay play, int side, OpposedOutcome win) {
        play.know(side, Fact.OfTheRoll.margin(win));
        play.know(side, Fact.OfTheRoll.SUCCESS);
        Edges edges = new Edges(play, side);
        edges.open(EdgesAfterDice.Reward.class).forEach(edges::use);
    }

    /** A Twist that the game master adds to an Opposed Roll. It earns its rewards, and is not a card's Twist. */
    static void addTwist(WorkingPlay play, int side) {
        play.note("twist", play.roller(side).name() + " has a Twist");
        Standing roller = play.situation(side).person();
        SkillTask twisted = play.facts(side).involving(Fact.OfTheRoll.TWIST.toString());
        new Situation(roller, twisted)
                .edges(EdgesAfterDice.Reward.class)
                .filter(edge -> BonusSteps.needs(edge.guard(), Fact.OfTheRoll.TWIST)
                        && new EdgePrice(edge).canBePaidBy(roller, twisted))
                .forEach(new Edges(play, side)::use);
    }

    /** Before anything is learned or recovered from, which would change the facts. */
    static void useRewards(WorkingPlay play, int side) {
        Edges edges = new Edges(play, side);
        edges.open(EdgesAfterDice.Reward.class).forEach(edges::use);
        // A borrowed roll may be a fixed one, of which the sheet knows nothing.
        boolean isUnskilled = play.scene().isBorrowed()
                ? play.scene().dice(play, side).tier().isUntrained()
                : Fact.OfTheSheet.UNSKILLED.holds(play.situation(side).person(), play.facts(side));
        Fact helping = isUnskilled ? Fact.OfTheRoll.HELPING_THE_UNSKILLED : Fact.OfTheRoll.HELPING;
        for (SkillHelper helper : play.side(side).helpers()) {
            Standing person = play.now(helper.person());
            SkillTask help = SkillTask.of(helper.task().skill())
                    .involving(play.facts(side).topics())
                    .involving(
                            helping.toString(),
                            Fact.OfTheRoll.HELPING.toString(),
                            new Fact.HelpingWith(play.side(side).task().skill()).toString());
            new Situation(person, help)
                    .edges(EdgesAfterDice.Reward.class)
                    .filter(edge -> edge.guard().facts().anyMatch(AfterRoll::isAboutHelping)
                            && new EdgePrice(edge).canBePaidBy(person, help))
                    .forEach(edge -> edges.useBy(person.name(), edge, () -> {}));
        }
        if (play.score(side).isPresent()) {
            play.side(side).helpers().forEach(helper -> rewardOwnDie(edges, helper));
            play.side(side).hinderers().forEach(hinderer -> rewardOwnDie(edges, hinderer));
        }
    }

    /** Opens or closes each Restricted Skill that somebody had one try at. */
    static void settleTries(WorkingPlay play, int side) {
        boolean isSuccess = play.facts(side).involves(Fact.OfTheRoll.SUCCESS.toString());
        settleTry(play, play.situation(side), isSuccess);
        if (play.score(side).isPresent()) {
            for (SkillHelper helper : play.side(side).helpers()) {
                settleTry(play, new Situation(play.now(helper.person()), helper.task()), isSuccess);
            }
            for (SkillHelper hinderer : play.side(side).hinderers()) {
                settleTry(play, new Situation(play.now(hinderer.person()), hinderer.task()), !isSuccess);
            }
        }
    }

    /** A chase is one try, which a lost round does not end. */
    private static void settleTry(WorkingPlay play, Situation tried, boolean isSuccess) {
        tried.markOfTry(isSuccess)
                .filter(mark -> isSuccess || !play.scene().isBorrowed())
                .ifPresent(mark -> play.set(Tokens.set(play.now(tried.person()), mark, 1)));
    }

    private static void rewardOwnDie(Edges edges, SkillHelper other) {
        Standing helper = edges.play().now(other.person());
        rewardsOfDie(helper, other.task()).forEach(edge -> edges.useBy(helper.name(), edge, () -> {}));
    }

    /** A die with no outcome of its own brings what its task would bring a roller, short of what takes a result. */
    static Stream<SkillEdge> rewardsOfDie(Standing person, SkillTask tried) {
        SkillTask task = tried.involving(Fact.OfTheRoll.ROLLED.toString());
        SkillTask rolled = new Situation(person, task).sourcesOfDisadvantage() > 0
                ? task.involving(Fact.OfTheRoll.DISADVANTAGE.toString())
                : task;
        Set<String> earned = new HashSet<>();
        return new Situation(person, rolled)
                .edges(EdgesAfterDice.Reward.class)
                .filter(edge -> (edge.guard().facts().anyMatch(AfterRoll::isAboutTheTask)
                                || person.edgesAhead().contains(edge))
                        && edge.guard().facts().noneMatch(AfterRoll::isAboutHelping)
                        && edge.guard().bars().stream().noneMatch(Fact.OfTheRoll.class::isInstance)
                        && new EdgePrice(edge).canBePaidBy(person, rolled)
                        && earned.add(edge.name()));
    }

    private static boolean isAboutTheTask(RollFact fact) {
        return fact instanceof Fact.Topic || fact instanceof Fact.Rolling || fact instanceof Fact.Despite;
    }

    private static boolean isAboutHelping(RollFact fact) {
        return fact == Fact.OfTheRoll.HELPING
                || fact == Fact.OfTheRoll.HELPING_THE_UNSKILLED
                || fact instanceof Fact.HelpingWith;
    }
}
