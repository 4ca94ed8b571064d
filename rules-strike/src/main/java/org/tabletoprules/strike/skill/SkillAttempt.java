package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.engine.AttemptScene;
import org.tabletoprules.strike.skill.engine.Scene;
import org.tabletoprules.strike.skill.engine.Side;

/**
 * A Skill Roll or Linked Roll in full: Action Points before the dice, and the Fallback, Bonuses, learning and Costs after.
 *
 * <pre>
 * SkillAttempt.of(arles, SkillTask.of("Brawling").physical()).helpedBy(carlos, "Brawling").roll()
 * </pre>
 */
@Value.Immutable
public abstract sealed class SkillAttempt extends SkillScene permits ImmutableSkillAttempt {
    SkillAttempt() {}

    /** A task with life on the line is refused, unless the roller follows {@link StrikeHouseRule#LETHALITY}. */
    public static SkillAttempt of(Standing roller, SkillTask task) {
        return ImmutableSkillAttempt.builder().roller(roller).task(task).build();
    }

    /** For a task with no topic but this Skill. Give a {@link SkillTask} to say what else it involves. */
    public static SkillAttempt of(Standing roller, String skill) {
        return of(roller, SkillTask.of(skill));
    }

    /** A group roll that one success would carry: it is made by the first of those with the best chance. */
    public static SkillAttempt ofBest(List<Standing> group, SkillTask task) {
        return ofFirst(group, task, Comparator.reverseOrder());
    }

    /** A group roll that one slip would spoil: it is made by the first of those with the worst chance. */
    public static SkillAttempt ofWorst(List<Standing> group, SkillTask task) {
        return ofFirst(group, task, Comparator.naturalOrder());
    }

    private static SkillAttempt ofFirst(List<Standing> group, SkillTask task, Comparator<BigFraction> order) {
        return group.stream()
                .map(person -> of(person, task))
                .min(Comparator.comparing(attempt -> attempt.chance().fraction(), order))
                .orElseThrow(() -> new RulesException("a group roll needs someone in the group"));
    }

    public abstract Standing roller();

    public abstract SkillTask task();

    public abstract ImmutableList<SkillHelper> helpers();

    public abstract ImmutableList<SkillHelper> hinderers();

    /** The edges besides those on the roller's sheet. */
    public abstract ImmutableList<SkillEdge> edges();

    /** The roll that this one sets up; see {@link #linkedTo}. */
    public abstract Optional<RollLink> link();

    /** The outcomes that take the place of the usual Bonus and Cost. */
    public abstract Optional<SkillMove> move();

    /** Whoever a move is aimed at. They can also do what {@link #bystanders} can, but bear no Cost of a {@link SkillTask#HOSTILE} roll. */
    public abstract ImmutableList<Standing> others();

    /** Those who neither roll nor are aimed at: a seer, an ally who may bear a Cost, or a friend whose Favor hinders the roll. */
    public abstract ImmutableList<Standing> bystanders();

    /** The move's name and topics become topics of the task. */
    public final SkillAttempt following(SkillMove move) {
        return changed()
                .move(move)
                .task(task().involving(move.name()).involving(move.topics()))
                .build();
    }

    /** See {@link SkillMove#about}. */
    public final SkillAttempt about(String subject) {
        return following(move().orElseThrow(() -> new RulesException("only a roll that follows a move has a subject"))
                .about(subject));
    }

    /** With this person among the {@link #others}. */
    public final SkillAttempt withOther(Standing other) {
        return changed().addOthers(other).build();
    }

    /** With this person among the {@link #bystanders}. */
    public final SkillAttempt withBystander(Standing bystander) {
        return changed().addBystanders(bystander).build();
    }

    /** The Costs that the game master picks among. With none, any Condition, Flaw or Favor can be picked. */
    public abstract ImmutableList<StrikeCost> risks();

    /** Whether it is only a Success or a Twist, with no Bonus and no Cost. */
    @Value.Default
    public boolean isLowStakes() {
        return false;
    }

    /** With a helper, who shares in any Cost. */
    public final SkillAttempt helpedBy(Standing helper, SkillTask task) {
        return changed().addHelpers(new SkillHelper(helper, task)).build();
    }

    /** With a helper who uses this Skill, in a task with the same topics as the roller's. */
    public final SkillAttempt helpedBy(Standing helper, String skill) {
        return helpedBy(helper, SkillTask.of(skill).involving(task().topics()));
    }

    /** With someone whose higher die takes 1 off. */
    public final SkillAttempt hinderedBy(Standing hinderer, SkillTask task) {
        return changed().addHinderers(new SkillHelper(hinderer, task)).build();
    }

    /** With this edge as well. */
    public final SkillAttempt withEdge(SkillEdge edge) {
        return changed().addEdges(edge).build();
    }

    /** As a Linked Roll for this person's next roll that involves the topic. The person may be the roller. */
    public final SkillAttempt linkedTo(Standing person, String topic) {
        return changed().link(new RollLink(person, topic)).build();
    }

    /** With this among the {@link #risks}. If it is the only one, the game master is not asked. */
    public final SkillAttempt risking(StrikeCost cost) {
        return changed().addRisks(cost).build();
    }

    public final SkillAttempt withLowStakes() {
        return changed().isLowStakes(true).build();
    }

    private ImmutableSkillAttempt.Builder changed() {
        return ImmutableSkillAttempt.builder().from(this);
    }

    /** A Favor, and the Bad Reputation that it becomes, hinder the friends of whoever owes it. */
    private SkillTask taskAmongFriends() {
        SkillTask task = task();
        for (Standing friend : bystanders()) {
            for (Liability owed : friend.liabilities()) {
                task = owed.kind() != Liability.Kind.FLAW && owed.hinders(task)
                        ? task.withDisadvantage(owed.withNote("").toString())
                        : task;
            }
        }
        return task;
    }

    final Side side() {
        return new Side(
                roller(),
                taskAmongFriends(),
                helpers(),
                hinderers(),
                edges(),
                link(),
                move(),
                others(),
                bystanders(),
                risks());
    }

    @Override
    @Value.Lazy
    Scene rules() {
        return new AttemptScene(side(), isLowStakes());
    }

    @Value.Check
    void check() {
        if (move().isPresent() && !move().get().isRolled()) {
            throw new RulesException(move().get().name() + " is declared, not rolled");
        }
        if (helpers().size() > 1 && roller().follows(StrikeHouseRule.DANGEROUS_DELVES)) {
            throw new RulesException("a roll has one helper at most under " + StrikeHouseRule.DANGEROUS_DELVES);
        }
        if (task().isLifeOnTheLine() && !roller().follows(StrikeHouseRule.LETHALITY)) {
            throw new RulesException("life is only on the line under the house rule " + StrikeHouseRule.LETHALITY);
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(roller().name() + " rolls " + task()
                + move().map(move -> " for " + move.name()).orElse("")
                + (helpers().isEmpty() ? "" : ", helped by " + Wording.list(helpers()))
                + (hinderers().isEmpty() ? "" : ", hindered by " + Wording.list(hinderers()))
                + link().map(link -> ", linked to " + link).orElse(""));
    }
}
