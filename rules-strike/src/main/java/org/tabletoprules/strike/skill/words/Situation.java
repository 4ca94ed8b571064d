package org.tabletoprules.strike.skill.words;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.HeldConditions;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.Tokens;

/** What a person's sheet makes of a task: the tier, the edges that are always in force, and what hinders it. */
public record Situation(Standing person, SkillTask task) {
    private static final int LONGEST_SKILL = 150;

    /** Those with such a word whose guards hold. One that was set up twice counts once. */
    public Stream<SkillEdge> edges(Class<? extends EdgeWord> word) {
        return Stream.concat(
                        person.edges().stream(), person.edgesAhead().stream().distinct())
                .filter(edge -> word.isInstance(edge.kind()) && edge.guard().holdsFor(person, task));
    }

    public boolean has(Class<? extends EdgeWord> word) {
        return edges(word).findAny().isPresent();
    }

    /** The value as each edge in force changes it in turn. */
    public <T> T changed(T value, BiFunction<EdgeWord.InForce, T, T> change) {
        T changed = value;
        for (SkillEdge edge : edges(EdgeWord.InForce.class).toList()) {
            changed = change.apply((EdgeWord.InForce) edge.kind(), changed);
        }
        return changed;
    }

    public SkillTier tier() {
        SkillTier tier = Learning.tier(person, task.skill());
        return tier.isUntrained() && has(EdgesInForce.Skilled.class) ? SkillTier.SKILLED : tier;
    }

    /** The tier whose table is read. */
    public SkillTier tableTier() {
        return tier().isUntrained() && has(EdgesInForce.SkilledTable.class) ? SkillTier.SKILLED : tier();
    }

    public SkillRoll roll() {
        whyNot().ifPresent(reason -> {
            throw new RulesException(person.name() + " " + reason);
        });

        SkillRoll roll = changed(
                SkillRoll.of(tier()).withTables(person.tables()).withMajorConditions(majors()),
                EdgeWord.InForce::change);
        for (SkillEdge edge : edges(EdgeWord.BetterDice.class).toList()) {
            roll = new EdgePrice(edge).isFree() ? ((EdgeWord.BetterDice) edge.kind()).change(roll) : roll;
        }
        if (!task.advantages().isEmpty() || Iterables.any(person.advantagesAhead(), task::involves)) {
            roll = roll.withAdvantage();
        }
        return sourcesOfDisadvantage() > 0 ? roll.withDisadvantage() : roll;
    }

    /** How many Major Conditions count against the dice. */
    public int majors() {
        return HeldConditions.majors(person, condition -> condition.hinders(task) && !ignores(condition));
    }

    /** What keeps the person from trying the task, as it follows their name. */
    public Optional<String> whyNot() {
        String cannot = "cannot try " + task.skill();
        if (person.vitality() != Vitality.ACTIVE) {
            return Optional.of("is " + person.vitality() + " and cannot roll");
        }
        if (!task.hasTools()) {
            return Optional.of(cannot + " without tools");
        }
        if (isRestricted() && (!has(EdgesInForce.OneTry.class) || Tokens.count(person, tried("closed")) > 0)) {
            return Optional.of(cannot + " Unskilled");
        }
        return edges(EdgesInForce.Bar.class).findFirst().map(bar -> cannot + " because of " + bar.name());
    }

    private boolean isRestricted() {
        return task.needsSkill()
                && tier().isUntrained()
                && !has(EdgesInForce.Access.class)
                && Tokens.count(person, tried("opened")) == 0;
    }

    private String tried(String result) {
        return result + " " + Ascii.truncate(task.skill(), LONGEST_SKILL, "");
    }

    /** The token by which the one try at a Restricted Skill settles it for good, if this is that try. */
    public Optional<String> markOfTry(boolean isSuccess) {
        return has(EdgesInForce.OneTry.class) && isRestricted()
                ? Optional.of(tried(isSuccess ? "opened" : "closed"))
                : Optional.empty();
    }

    /** An opponent's task without the edges that both have from one source. One that this person ignores is not shared. */
    public SkillTask opposing(SkillTask opponents) {
        SkillTask ignored = SkillTask.of(task.skill());
        for (String source : task.disadvantages()) {
            ignored = ignores(source) ? ignored.withDisadvantage(source) : ignored;
        }
        return opponents.opposedTo(task.opposedTo(ignored));
    }

    public long sourcesOfDisadvantage() {
        return task.disadvantages().stream().filter(source -> !ignores(source)).count()
                + person.disadvantagesAhead().stream().filter(task::involves).count()
                + hindrances().size()
                + edges(EdgesInForce.Disadvantage.class).count();
    }

    public ImmutableList<StrikeCost> hindrances() {
        List<Liability> owed = new ArrayList<>(person.liabilities());
        // Of several Flaws in one thing, only one is ignored.
        person.liabilities().stream()
                .map(held -> Liability.flaw(held.subject()))
                .distinct()
                .filter(flaw -> ignores(flaw.toString()))
                .forEach(flaw ->
                        owed.stream().filter(flaw::standsFor).findFirst().ifPresent(owed::remove));
        return Stream.<StrikeCost>concat(
                        person.minorConditions().stream().filter(condition -> !ignores(condition)), owed.stream())
                .filter(cost -> cost.hinders(task))
                .collect(toImmutableList());
    }

    /** How many {@link #hindrances} there are, with the edges on the sheet that hinder as they do. */
    public int lastingHindrances() {
        return hindrances().size()
                + (int) edges(EdgesInForce.Disadvantage.class)
                        .filter(person.edges()::contains)
                        .count();
    }

    public boolean isHinderedByCondition() {
        return new HeldCosts(person)
                .inForce().stream().anyMatch(condition -> condition.hinders(task) && !ignores(condition));
    }

    public boolean ignores(StrikeCondition condition) {
        return new Recovery(person).isSuspended(condition)
                || ignores(condition.name())
                || (condition.isMajor() && ignores(SkillEdges.MAJOR_CONDITIONS))
                || (HeldConditions.isEmotional(condition)
                        && (ignores(SkillEdges.EMOTIONAL_CONDITIONS)
                                || (condition.isMinor() && ignores(SkillEdges.MINOR_EMOTIONAL_CONDITIONS))));
    }

    private boolean ignores(String what) {
        return edges(EdgesInForce.Ignoring.class)
                .anyMatch(edge -> Names.find(((EdgesInForce.Ignoring) edge.kind()).hindrances(), what)
                        .isPresent());
    }
}
