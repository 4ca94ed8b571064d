package org.tabletoprules.strike.combat.heroes;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Wording;

/** A Class or a Role: what it gives and offers to a hero of each level, with its numbers as they are at that level. */
@Value.Immutable
public abstract sealed class Progression implements HasExtras<Progression> permits ImmutableProgression {
    static final int TOP_LEVEL = 10;

    Progression() {}

    /** The function gives every pick as it is for a hero of a level. Those from higher levels are dropped. */
    public static Progression of(String name, IntFunction<List<PerkPick>> picksAt) {
        return ofLevels(name, lazily(name, picksAt).levels());
    }

    /** For the book's, each level of which is built when it is first asked for. Building all takes a second. */
    static Progression lazily(String name, IntFunction<List<PerkPick>> picksAt) {
        List<Supplier<ImmutableList<PerkPick>>> levels = IntStream.rangeClosed(1, TOP_LEVEL)
                .<Supplier<ImmutableList<PerkPick>>>mapToObj(level ->
                        Suppliers.memoize(() -> picksAt.apply(level).stream()
                                .filter(pick -> pick.level() <= level)
                                .collect(toImmutableList())))
                .toList();
        return ImmutableProgression.builder()
                .name(name)
                .picks(new Levels(Lists.transform(levels, Supplier::get)))
                .build();
    }

    /** See {@link #levels}. */
    public static Progression ofLevels(String name, List<ImmutableList<PerkPick>> levels) {
        return ImmutableProgression.builder()
                .name(name)
                .picks(new Levels(ImmutableList.copyOf(levels)))
                .build();
    }

    /** Keeps the generated class from copying the list, which would build it. */
    record Levels(List<ImmutableList<PerkPick>> each) {}

    abstract Levels picks();

    public abstract String name();

    /** What {@link #at} gives for each level, from 1 up. */
    public final ImmutableList<ImmutableList<PerkPick>> levels() {
        return ImmutableList.copyOf(picks().each());
    }

    /** Its author's own words on it, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    abstract Progression withSummary(String summary);

    /** With this {@link #summary}. */
    public final Progression describedAs(String summary) {
        return withSummary(Wording.oneLine(summary));
    }

    public final String id() {
        return Catalogue.idFor(name());
    }

    /** All that a hero of this level is given or offered, the picks of earlier levels included. */
    public final ImmutableList<PerkPick> at(int level) {
        List<ImmutableList<PerkPick>> levels = picks().each();
        if (level < 1 || level > levels.size()) {
            throw new RulesException("a level is from 1 to " + levels.size() + ", got " + level);
        }
        return levels.get(level - 1);
    }

    /** Each pick at the level that brings it, and then the cards whose text a level changes. */
    public final Handout handout() {
        Handout handout = Handout.titled(name())
                .plus("Summary", summary().isEmpty() ? List.of() : List.of(new Handout.Card("", summary())));
        Set<Handout.Card> told = new HashSet<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int level = 1; level <= levels().size(); level++) {
            List<Handout.Card> changed = new ArrayList<>();
            for (PerkPick pick : at(level)) {
                Integer before = counts.put(pick.label(), pick.count());
                List<Handout.Card> cards = cardsOf(pick);
                if (before == null) {
                    told.addAll(cards);
                    handout = handout.plus(
                            "Level " + level + ": " + pick.label()
                                    + (pick.count() < pick.options().size() ? " (choose " + pick.count() + ")" : ""),
                            cards);
                } else {
                    if (before != pick.count()) {
                        changed.add(new Handout.Card(pick.label(), "You have " + pick.count() + " of these."));
                    }
                    cards.stream().filter(told::add).forEach(changed::add);
                }
            }
            handout = handout.plus("Level " + level + ": what changes", changed);
        }
        return handout;
    }

    private static List<Handout.Card> cardsOf(PerkPick pick) {
        return pick.options().stream()
                .flatMap(perk -> perk.cards(pick.count() < pick.options().size()).stream())
                .distinct()
                .toList();
    }

    /** The {@link #handout} as text. */
    public final String rulesText() {
        return handout().toText();
    }

    @Override
    public final String toString() {
        return name();
    }
}
