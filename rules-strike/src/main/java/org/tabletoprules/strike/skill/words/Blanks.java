package org.tabletoprules.strike.skill.words;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.rules.SheetNames;

/** What fills the blanks, such as <code>{subject}</code>, that content leaves in its words. */
public record Blanks(Map<String, ? extends Collection<String>> values) {
    private static final Pattern BLANK = Pattern.compile("\\{([^{}]+)}");

    public static Blanks of(String key, String value) {
        return new Blanks(Map.of(key, List.of(value)));
    }

    /** The keys of the blanks in a text. */
    public static Stream<String> in(String text) {
        return BLANK.matcher(text).results().map(blank -> blank.group(1));
    }

    public SkillEdge fill(SkillEdge edge) {
        return new SkillEdge.Builder()
                .from(edge)
                .name(text(edge.name()))
                .kind((EdgeWord) word(edge.kind()))
                .costs(Lists.transform(edge.costs(), this::cost))
                .effects(fill(edge.effects()))
                .guard(guard(edge.guard()))
                .build();
    }

    public SkillMove fill(SkillMove move) {
        return new SkillMove.Builder().from(move).effects(fill(move.effects())).build();
    }

    public ImmutableList<SkillEffect> fill(List<SkillEffect> effects) {
        return effects.stream().map(this::effect).collect(toImmutableList());
    }

    private SkillEffect effect(SkillEffect effect) {
        return new SkillEffect((EffectWord) word(effect.kind()), guard(effect.guard()));
    }

    private Object word(Object word) {
        WordType type = WordType.of(word.getClass());
        Map<String, Object> before = type.argumentsOf(word);
        Map<String, Object> after = ImmutableMap.copyOf(Maps.transformValues(before, this::argument));
        return after.equals(before) ? word : type.build(after, (wanted, given) -> given);
    }

    private Object argument(Object value) {
        if (value instanceof List<?> items) {
            return items.stream()
                    .flatMap(item -> item instanceof String name ? names(name) : Stream.of(argument(item)))
                    .toList();
        }
        if (value instanceof SkillEffect effect) {
            return effect(effect);
        }
        if (value instanceof SkillEdge edge) {
            return fill(edge);
        }
        return value instanceof StrikeCost cost ? cost(cost) : value instanceof String text ? text(text) : value;
    }

    private RollGuard guard(RollGuard guard) {
        return new RollGuard(guard.needs().stream().map(this::facts).collect(toImmutableList()), facts(guard.bars()));
    }

    private ImmutableSet<RollFact> facts(Set<RollFact> facts) {
        return facts.stream()
                .flatMap(fact -> BLANK.matcher(fact.toString()).find()
                        ? names(fact.toString()).map(Fact::parse)
                        : Stream.of(fact))
                .collect(toImmutableSet());
    }

    private StrikeCost cost(StrikeCost cost) {
        if (cost instanceof Liability owed) {
            return new Liability(owed.kind(), text(owed.subject()), text(owed.note()));
        }
        StrikeCondition condition = (StrikeCondition) cost;
        String[] topics = condition.topics().stream().flatMap(this::names).toArray(String[]::new);
        StrikeCondition limited = topics.length == 0 ? condition : condition.limitedTo(topics[0], topics);
        return condition.detail().map(this::text).map(limited::about).orElse(limited);
    }

    /** A name with a blank in it stands for one name for each of its values. */
    private Stream<String> names(String name) {
        Matcher blank = BLANK.matcher(name);
        Collection<String> found = blank.find() ? values.get(blank.group(1)) : null;
        return (found == null ? Stream.of(name) : found.stream().map(value -> name.replace(blank.group(), value)))
                .map(this::text)
                .map(SheetNames::lower);
    }

    private String text(String text) {
        return BLANK.matcher(text).replaceAll(blank -> {
            Collection<String> found = values.get(blank.group(1));
            return Matcher.quoteReplacement(found == null ? blank.group() : String.join(" or ", found));
        });
    }
}
