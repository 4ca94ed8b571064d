package org.tabletoprules.strike.combat.names;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.ContentParts;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Tags;

/** The names that some rules bring into play and those that they ask about, to catch a misspelt one before it is ignored. */
public final class NamesInPlay {
    private static final String DECLARE_LABEL = "tag any feature in the fight with it";
    private static final String DECLARE_COUNTER = "give a combatant a supply of it, which may be 0";

    /** The same few sheets start thousands of fights. */
    private static final LoadingCache<Object, NamesInPlay> BY_RULE =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(rule -> new NamesInPlay().withPartsOf(rule)));

    private final Set<String> labels = new LinkedHashSet<>();
    private final Set<String> declared = new LinkedHashSet<>();
    /** Names that do nothing unless a rule asks about them. */
    private final Set<String> keywords = new LinkedHashSet<>();

    private final Set<String> labelsRead = new LinkedHashSet<>();
    private final Set<String> supplies = new LinkedHashSet<>();
    private final Set<String> countersChanged = new LinkedHashSet<>();
    private final Set<String> countersRead = new LinkedHashSet<>();
    private final Set<String> momentsAnnounced = new LinkedHashSet<>();
    private final Set<String> momentsAwaited = new LinkedHashSet<>();
    private final Set<String> offers = new LinkedHashSet<>();
    private final Set<String> causes = new LinkedHashSet<>();
    private final Set<String> faults = new LinkedHashSet<>();

    private NamesInPlay() {}

    public static NamesInPlay of(Object rules) {
        NamesInPlay names = new NamesInPlay();
        names.add(rules);
        return names;
    }

    public static NamesInPlay in(Arena arena) {
        NamesInPlay names = new NamesInPlay();
        for (Fighter creature : arena.creatures) {
            names.add(creature.sheet);
            names.add(creature.profile.powers);
            creature.profile.held.forEach(held -> names.add(held.feature()));
            names.supplies.addAll(creature.counters.toMap().keySet());
        }
        arena.zones.forEach(zone -> names.add(zone.held().feature()));
        return names;
    }

    /** For asking about an id or tag among those that something has. */
    public static void checkLabel(String label, Collection<String> own) {
        if (!BookNames.has(label)) {
            Names.refuseSlip(
                    "power, feature or tag",
                    label,
                    Sets.union(ImmutableSet.copyOf(own), BookNames.COMMON),
                    DECLARE_LABEL);
        }
    }

    public static void checkCounter(String counter, Collection<String> own) {
        Names.refuseSlip("counter", counter, Sets.union(ImmutableSet.copyOf(own), Counter.ALL), DECLARE_COUNTER);
    }

    public void checkLabel(String label) {
        checkLabel(label, Sets.union(labels, keywords));
    }

    /** What a seat may be offered. The game master may be asked for a ruling on behalf of any power or feature. */
    public ImmutableSet<String> triggers() {
        return Streams.concat(
                        Stream.of(Tags.OPPORTUNITY, "resume", "heal-later", "roll-to-safety"),
                        offers.stream(),
                        Stream.concat(causes.stream(), Stream.of(Tags.GAME_MASTER))
                                .map(cause -> "ruling-" + cause))
                .collect(toImmutableSet());
    }

    /** The ids and tags that these rules ask about but do not bring, and their keywords that look like slips. */
    public Set<String> doubtfulLabels() {
        return Sets.union(
                Sets.difference(labelsRead, Sets.union(labels, keywords)),
                Sets.filter(
                        keywords,
                        keyword -> Names.slipFor(keyword, BookNames.COMMON).isPresent()));
    }

    /** Checks these rules, which are joining those that are in play. */
    public void checkAmong(NamesInPlay others) {
        others.addAll(this);
        for (String fault : faults) {
            throw new RulesException(fault);
        }
        for (String label : doubtfulLabels()) {
            if (!keywords.contains(label)) {
                others.checkLabel(label);
            } else if (!others.labelsRead.contains(label) && !others.declared.contains(label)) {
                checkLabel(label, Set.of());
            }
        }
        Set<String> counters = Sets.union(others.supplies, others.countersChanged);
        countersRead.forEach(counter -> checkCounter(counter, counters));
        countersChanged.forEach(counter -> checkCounter(counter, Sets.union(others.supplies, others.countersRead)));
        for (String moment : Sets.difference(momentsAwaited, Sets.union(others.momentsAnnounced, others.labels))) {
            throw new RulesException("nothing in this fight sets off " + Wording.quoted(moment)
                    + Names.slipFor(moment, Sets.union(others.momentsAnnounced, Moments.ALL))
                            .map(meant -> " (did you mean " + meant + "?)")
                            .orElse("")
                    + ", so a trigger on it can never fire; announce it in an effect, or " + DECLARE_LABEL);
        }
    }

    private void addAll(NamesInPlay other) {
        labels.addAll(other.labels);
        declared.addAll(other.declared);
        keywords.addAll(other.keywords);
        labelsRead.addAll(other.labelsRead);
        supplies.addAll(other.supplies);
        countersChanged.addAll(other.countersChanged);
        countersRead.addAll(other.countersRead);
        momentsAnnounced.addAll(other.momentsAnnounced);
        momentsAwaited.addAll(other.momentsAwaited);
        offers.addAll(other.offers);
        causes.addAll(other.causes);
        faults.addAll(other.faults);
    }

    private void add(Object part) {
        if (part instanceof CombatPower || part instanceof CombatFeature || part instanceof Combatant) {
            addAll(BY_RULE.getUnchecked(part));
        } else {
            withPartsOf(part);
        }
    }

    private NamesInPlay withPartsOf(Object value) {
        if (value instanceof CombatPower power) {
            labels.addAll(PowerKeys.of(power).labels);
            keywords.addAll(power.tags());
            supplies.add(PowerKeys.of(power).spent.id());
            causes.add(power.usesId());
            power.cue().ifPresent(cue -> offers.add(power.id()));
        } else if (value instanceof CombatFeature feature) {
            labels.addAll(FeatureRules.of(feature).labels);
            declared.addAll(feature.tags());
            causes.add(feature.id());
            if (Stream.of(FeatureRules.of(feature).triggers).anyMatch(CombatTrigger::isOptional)) {
                offers.add(feature.id());
            }
            if (ContentParts.isBare(feature) && feature.tags().isEmpty()) {
                keywords.add(feature.id());
            }
        } else if (value instanceof Combatant sheet) {
            supplies.addAll(sheet.supplies().keySet());
        } else if (value instanceof CombatCue cue) {
            Moments.whyNeverComes(cue).ifPresent(faults::add);
            if (!Moments.ALL.contains(cue.moment())) {
                momentsAwaited.add(cue.moment());
            }
        } else if (WordType.isWord(value.getClass())) {
            WordType.namesIn(value, "label").forEach(labelsRead::add);
            WordType.namesIn(value, "keyword").forEach(keywords::add);
            WordType.namesIn(value, "counter read").forEach(countersRead::add);
            WordType.namesIn(value, "counter").forEach(countersChanged::add);
            WordType.namesIn(value, "offer").map(Names::id).forEach(offers::add);
            WordType.namesIn(value, "moment").forEach(momentsAnnounced::add);
        }
        ContentParts.of(value).forEach(this::add);
        return this;
    }
}
