package org.tabletoprules.strike.skill.words;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Set;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Parameter;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;

/** The names that some edges, effects and Costs go by or ask about, by sort. */
public final class Mentions {
    /** As {@link Key#names} has them, in upper case. */
    public enum Sort {
        TOPIC,
        /** One that someone in the scene has. */
        SKILL,
        TOKEN,
        /** A source of Disadvantage, or a Condition. */
        HINDRANCE,
        TRAIT,
        /** What a guard asks its holder to have. */
        HELD,
        /** The edge whose use a guard waits for. */
        USED,
        EDGE,
        /** A Condition, Flaw or Favor that is held or given. */
        COST
    }

    private final SetMultimap<Sort, String> names = LinkedHashMultimap.create();

    public Set<String> of(Sort sort) {
        return names.get(sort);
    }

    /** All that the sheet's own edges, Costs, Tricks and the like mention. */
    public Mentions plus(Standing person) {
        Iterables.concat(person.edges(), person.edgesAhead()).forEach(this::plus);
        Iterables.<StrikeCost>concat(person.conditions(), person.liabilities()).forEach(this::plus);
        person.tricks().forEach(trick -> names.putAll(Sort.TOPIC, List.of(trick.skill(), trick.name())));
        person.emotionalPowers().forEach(power -> names.putAll(Sort.TOPIC, power.topics()));
        names.putAll(
                Sort.TOPIC,
                Iterables.concat(
                        person.advantagesAhead(),
                        person.disadvantagesAhead(),
                        person.aptitudes().keySet()));
        return this;
    }

    public Mentions plusSkillsOf(Iterable<Standing> people) {
        people.forEach(person -> names.putAll(Sort.SKILL, person.skills().keySet()));
        return this;
    }

    public Mentions plus(SkillEdge edge) {
        names.put(Sort.EDGE, edge.name());
        names.putAll(Sort.TOKEN, edge.tokens().keySet());
        edge.costs().forEach(this::plus);
        note(edge.kind(), edge.guard());
        return plus(edge.effects());
    }

    public Mentions plus(List<SkillEffect> effects) {
        effects.stream().flatMap(EffectWord::within).forEach(effect -> note(effect.kind(), effect.guard()));
        return this;
    }

    public Mentions plus(StrikeCost cost) {
        if (cost instanceof StrikeCondition condition) {
            names.putAll(Sort.COST, List.of(condition.name(), condition.toString()));
            names.putAll(Sort.TOPIC, condition.topics());
            condition
                    .detail()
                    .filter(ability -> condition.remedy().equals(ConditionRemedy.SUCCESS))
                    .ifPresent(ability -> names.put(Sort.TOPIC, ability));
        } else if (cost instanceof Liability owed) {
            names.putAll(Sort.COST, List.of(owed.withNote("").toString(), owed.toString()));
            names.put(Sort.TOPIC, owed.subject());
        }
        return this;
    }

    private void note(Object word, RollGuard guard) {
        for (Parameter parameter : WordType.of(word.getClass()).parameters()) {
            if (!parameter.names().isEmpty()) {
                Sort sort = Sort.valueOf(Ascii.toUpperCase(parameter.names()));
                WordType.namesIn(word, parameter.names()).forEach(name -> names.put(sort, name));
            }
        }
        if (word instanceof RollEffects.NextRoll next) {
            plus(next.edge());
        } else if (word instanceof ConditionEffects.Gain gain) {
            plus(gain.cost());
        }
        guard.facts().forEach(this::note);
    }

    private void note(RollFact fact) {
        if (fact instanceof Fact.Topic topic) {
            names.put(Sort.TOPIC, topic.name());
        } else if (fact instanceof Fact.HelpingWith helping) {
            names.put(Sort.TOPIC, helping.skill());
        } else if (fact instanceof Fact.Rolling rolling) {
            names.put(Sort.TOPIC, rolling.skill());
        } else if (fact instanceof Fact.Having having) {
            names.put(Sort.HELD, having.what());
        } else if (fact instanceof Fact.AtLeast tokens) {
            names.put(Sort.TOKEN, tokens.kind());
        } else if (fact instanceof Fact.Despite despite) {
            names.put(Sort.HINDRANCE, despite.source());
        } else if (fact instanceof Fact.Using using) {
            names.put(Sort.USED, using.edge());
        }
    }
}
