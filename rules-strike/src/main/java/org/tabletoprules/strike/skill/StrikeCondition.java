package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * A Condition: one of the book's in {@link StrikeConditions}, or your own.
 *
 * <pre>
 * StrikeCondition.minor("Seasick").limitedTo("physical").withRemedy(ConditionRemedy.LONG_REST)
 * StrikeConditions.LOST_CONFIDENCE.about("Climbing")
 * </pre>
 */
@Value.Immutable
public abstract sealed class StrikeCondition implements StrikeCost permits ImmutableStrikeCondition {
    /** What a Condition does. */
    public enum Severity {
        /** A benefit, lost on gaining any other Condition. */
        POSITIVE,
        /** Disadvantage on the tasks that it hinders. */
        MINOR,
        /** 1 off the dice of the tasks that it hinders. */
        MAJOR,
        /** 1 off Wealth. */
        FINANCIAL
    }

    StrikeCondition() {}

    /** A Minor or Major one hinders every task, until it is {@link #limitedTo} some. A blank name is refused. */
    public static StrikeCondition of(String name, Severity severity) {
        return ImmutableStrikeCondition.builder()
                .name(Names.checked("a Condition's name", name))
                .severity(severity)
                .build();
    }

    /** Disadvantage on every Skill Roll, until it is {@link #limitedTo} some. */
    public static StrikeCondition minor(String name) {
        return of(name, Severity.MINOR);
    }

    /** 1 off every die, until it is {@link #limitedTo} some rolls. */
    public static StrikeCondition major(String name) {
        return of(name, Severity.MAJOR);
    }

    public abstract String name();

    /** Stable, and made from the name: {@code lost-confidence}. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    public abstract Severity severity();

    /** The topics of the tasks that it hinders, in lower case. With none, it hinders every task. */
    public abstract ImmutableSet<String> topics();

    /** Which wound, or which ability. Conditions that differ only in this are recovered from one by one. */
    public abstract Optional<String> detail();

    @Value.Default
    public ConditionRemedy remedy() {
        return ConditionRemedy.STORY;
    }

    /** What it turns into when it is gained a third time. */
    public abstract Optional<StrikeCondition> worsensTo();

    public abstract StrikeCondition withRemedy(ConditionRemedy remedy);

    /** The same mechanics by another name: {@code ANGRY.renamed("Mortified")}. */
    public final StrikeCondition renamed(String name) {
        return changed().name(Names.checked("a Condition's name", name)).build();
    }

    /** Hindering only tasks with one of these topics; see {@link SkillTask}. */
    public final StrikeCondition limitedTo(String topic, String... others) {
        return changed().topics(SheetNames.lower("a topic", topic, others)).build();
    }

    /** With a {@link #detail}. For a Condition that a Success ends, this is also the ability that it hinders. */
    public final StrikeCondition about(String detail) {
        return changed().detail(Names.checked("a Condition's detail", detail)).build();
    }

    /** See {@link #worsensTo}. */
    public final StrikeCondition worseningTo(StrikeCondition worse) {
        return changed().worsensTo(worse).build();
    }

    public final boolean isMinor() {
        return severity() == Severity.MINOR;
    }

    public final boolean isMajor() {
        return severity() == Severity.MAJOR;
    }

    @Override
    public final boolean hinders(SkillTask task) {
        if (remedy().equals(ConditionRemedy.SUCCESS) && detail().isPresent()) {
            return task.involves(detail().get());
        }
        if (severity() == Severity.FINANCIAL) {
            return Names.same(task.skill(), SkillTask.WEALTH.skill());
        }
        return (isMinor() || isMajor())
                && (topics().isEmpty() || topics().stream().anyMatch(task::involves));
    }

    @Override
    public final boolean standsFor(StrikeCost cost) {
        return cost instanceof StrikeCondition held
                && Names.same(name(), held.name())
                && (detail().isEmpty()
                        || Names.same(detail().get(), held.detail().orElse("")));
    }

    private ImmutableStrikeCondition.Builder changed() {
        return ImmutableStrikeCondition.builder().from(this);
    }

    @Override
    public final String toString() {
        return name() + detail().map(detail -> " (" + detail + ")").orElse("");
    }
}
