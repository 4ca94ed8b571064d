package org.tabletoprules.pbta.rulebook;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The names that a game defines or uses, and the mistakes among them. */
public final class Glossary {
    private final ImmutableSetMultimap<String, Mention> byOwner;
    private final ImmutableSetMultimap<NameSort, String> defined;
    private final ImmutableSetMultimap<NameSort, String> names;
    private final ImmutableSet<String> sharedTracks;

    /** @param byOwner the names in each move and playbook, by its id */
    public Glossary(
            ImmutableSetMultimap<String, Mention> byOwner,
            List<Mention> definitions,
            ImmutableSet<String> sharedTracks) {
        this.byOwner = byOwner;
        this.defined = bySort(Stream.concat(
                definitions.stream(),
                byOwner.values().stream().filter(used -> used.sort().isDefinition())));
        this.names = bySort(Stream.concat(
                definitions.stream(),
                byOwner.values().stream().filter(used -> !used.sort().isClosed())));
        this.sharedTracks = sharedTracks;
    }

    public static ImmutableSetMultimap<NameSort, String> bySort(Stream<Mention> mentions) {
        return mentions.collect(ImmutableSetMultimap.toImmutableSetMultimap(Mention::sort, Mention::name));
    }

    public ImmutableSetMultimap<NameSort, String> names() {
        return names;
    }

    public boolean isSharedTrack(String id) {
        return sharedTracks.contains(id);
    }

    public Stream<Mention> mentionsBy(Collection<String> owners) {
        return owners.stream().flatMap(owner -> byOwner.get(owner).stream());
    }

    /** These moves and playbooks, with every move that they can force or teach. */
    public Set<String> reachedFrom(Collection<String> owners) {
        Set<String> reached = new LinkedHashSet<>(owners);
        for (List<String> fresh = List.copyOf(reached); !fresh.isEmpty(); ) {
            fresh = mentionsBy(fresh)
                    .filter(used -> used.use().equals("make") || used.use().equals("learn"))
                    .map(Mention::name)
                    .filter(reached::add)
                    .toList();
        }
        return reached;
    }

    /** A line on each misspelt or unknown name, by the move or playbook that has it. */
    public ImmutableSetMultimap<String, String> faults() {
        ImmutableListMultimap<NameSort, Mention> uses = Multimaps.index(byOwner.values(), Mention::sort);
        Map<NameSort, Map<String, String>> bySort =
                Maps.toMap(uses.keySet(), sort -> sort.isDefinition() ? Map.of() : faultsOf(sort, uses));
        ImmutableSetMultimap.Builder<String, String> faults = ImmutableSetMultimap.builder();
        byOwner.forEach((owner, used) -> Optional.ofNullable(
                        bySort.getOrDefault(used.sort(), Map.of()).get(used.name()))
                .ifPresent(fault -> faults.put(owner, fault)));
        return faults.build();
    }

    /**
     * Of two invented names that are a slip apart, the less used is the mistake. One that is both given and looked for
     * is taken as meant, unless it is a slip for a name that the game defines.
     */
    private Map<String, String> faultsOf(NameSort sort, ImmutableListMultimap<NameSort, Mention> all) {
        boolean isInvented = !sort.isClosed() && sort.among().contains(sort);
        Set<String> declared = defined.get(NameSort.DECLARED);
        Set<String> certain = Sets.difference(sort.among(isInvented ? defined : names), declared)
                .immutableCopy();
        ImmutableListMultimap<String, Mention> uses = Multimaps.index(
                isInvented ? Iterables.concat(Lists.transform(sort.among(), all::get)) : all.get(sort), Mention::name);
        Set<String> meant = ImmutableSet.copyOf(Sets.filter(
                uses.keySet(),
                name -> uses.get(name).stream().map(Mention::use).distinct().count() > 1));
        Set<String> likelier = new LinkedHashSet<>(certain);
        Map<String, String> faults = new HashMap<>();
        Sets.difference(uses.keySet(), declared).stream()
                .sorted(Comparator.comparing((String name) -> !meant.contains(name))
                        .thenComparing(name -> -uses.get(name).size()))
                .forEach(name -> sort.faultOf(name, isInvented && !meant.contains(name) ? likelier : certain)
                        .ifPresentOrElse(fault -> faults.put(name, fault), () -> likelier.add(name)));
        return faults;
    }
}
