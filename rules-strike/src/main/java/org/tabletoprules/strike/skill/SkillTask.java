package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * What a roll is for: a Skill, and the facts of the fiction that the rules read.
 *
 * <p>A task has topics: its Skill, and whatever else it involves. A Condition, Flaw or Favor hinders the tasks that
 * share a topic with it: {@code SkillTask.of("Climbing").physical().involving("rope")} is hindered by being Winded, by
 * Lost Confidence in Climbing and by a Flaw in the rope.
 */
@Value.Immutable
public abstract sealed class SkillTask permits ImmutableSkillTask {
    public static final String PHYSICAL = "physical";
    public static final String SOCIAL = "social";
    public static final String MENTAL = "mental";

    /** The topic of a roll that is aimed against others, who will not bear its Cost as an ally might. */
    public static final String HOSTILE = "hostile";

    /** The source of Disadvantage that {@link #withMakeshiftTools} gives. */
    public static final String MAKESHIFT_TOOLS = "makeshift tools";

    /** What a purchase rolls. */
    public static final SkillTask WEALTH = of("Wealth").withoutLearning();

    /** Sources of Disadvantage that are each person's own, though the cards give everyone's one name. */
    private static final ImmutableSet<String> PERSONAL = ImmutableSet.of("weakness", "abstaining", "drive", "morals");

    SkillTask() {}

    /** A task with no topic but this Skill. A blank name is refused. */
    public static SkillTask of(String skill) {
        return ImmutableSkillTask.builder()
                .skill(Names.checked("a Skill", skill))
                .build();
    }

    public abstract String skill();

    /** The topics besides the Skill, in lower case. */
    public abstract ImmutableSet<String> topics();

    /** The sources of Advantage that the situation gives, in lower case. */
    public abstract ImmutableSet<String> advantages();

    /** The sources of Disadvantage that the situation gives, in lower case. */
    public abstract ImmutableSet<String> disadvantages();

    /** False for a Restricted Skill that no roll teaches. */
    @Value.Default
    public boolean teaches() {
        return true;
    }

    /** True for a Restricted Skill that cannot be rolled Unskilled. */
    @Value.Default
    public boolean needsSkill() {
        return false;
    }

    /** False if the task needs tools and there are none, so that it cannot be tried. */
    @Value.Default
    public boolean hasTools() {
        return true;
    }

    /** Whether the game master has given the warning of {@link StrikeHouseRule#LETHALITY}. */
    @Value.Default
    public boolean isLifeOnTheLine() {
        return false;
    }

    /** It takes physical activity: the topic "physical". */
    public final SkillTask physical() {
        return involving(PHYSICAL);
    }

    /** It is a social situation: the topic "social". */
    public final SkillTask social() {
        return involving(SOCIAL);
    }

    /** It takes concentration: the topic "mental". */
    public final SkillTask mental() {
        return involving(MENTAL);
    }

    /** With more topics: an item, a piece of information, a person asked for help, an ability. */
    public final SkillTask involving(String topic, String... others) {
        return changed()
                .addAllTopics(SheetNames.lower("a topic", topic, others))
                .build();
    }

    /** The source matters in an Opposed Roll, where an edge that both sides have from one source is dropped. */
    public final SkillTask withAdvantage(String source) {
        return changed().addAllAdvantages(SheetNames.lower("a source", source)).build();
    }

    /** See {@link #withAdvantage}. */
    public final SkillTask withDisadvantage(String source) {
        return changed()
                .addAllDisadvantages(SheetNames.lower("a source", source))
                .build();
    }

    /** A Disadvantage. */
    public final SkillTask withMakeshiftTools() {
        return withDisadvantage(MAKESHIFT_TOOLS);
    }

    /** It needs tools and there are none, so an attempt at it is refused. */
    public final SkillTask withoutTools() {
        return changed().hasTools(false).build();
    }

    /** See {@link #teaches}. */
    public final SkillTask withoutLearning() {
        return changed().teaches(false).build();
    }

    /** See {@link #needsSkill}. */
    public final SkillTask onlyIfSkilled() {
        return changed().needsSkill(true).build();
    }

    /**
     * With the game master's warning. An attempt is refused unless the roller follows
     * {@link StrikeHouseRule#LETHALITY}.
     */
    public final SkillTask withLifeOnTheLine() {
        return changed().isLifeOnTheLine(true).build();
    }

    /**
     * A generalist's task against a specialist: it is rolled, and may be learned, as the more specific Skill. Edges
     * for rolling the general Skill still apply.
     */
    public final SkillTask againstSpecialistIn(String specificSkill) {
        return involving(skill(), RollFacts.rolling(skill()).toString())
                .changed()
                .skill(Names.checked("a Skill", specificSkill))
                .build();
    }

    /** As it is rolled in opposition to that task: without the edges that both have from one source. */
    public final SkillTask opposedTo(SkillTask other) {
        return changed()
                .advantages(Sets.difference(advantages(), other.advantages()))
                .disadvantages(Sets.difference(disadvantages(), Sets.difference(other.disadvantages(), PERSONAL)))
                .build();
    }

    /** With all of these as topics. */
    public final SkillTask involving(Collection<String> topics) {
        return topics.isEmpty()
                ? this
                : changed()
                        .addAllTopics(Iterables.transform(topics, SheetNames::lower))
                        .build();
    }

    /** Whether this is the Skill or one of the topics. */
    public final boolean involves(String topic) {
        return Names.find(topics(), topic).isPresent() || Names.same(skill(), topic);
    }

    private ImmutableSkillTask.Builder changed() {
        return ImmutableSkillTask.builder().from(this);
    }

    @Override
    public final String toString() {
        List<String> facts = new ArrayList<>(topics());
        advantages().forEach(source -> facts.add("Advantage from " + source));
        disadvantages().forEach(source -> facts.add("Disadvantage from " + source));
        return Wording.fitted(skill() + (facts.isEmpty() ? "" : " (" + Wording.list(facts) + ")"));
    }
}
