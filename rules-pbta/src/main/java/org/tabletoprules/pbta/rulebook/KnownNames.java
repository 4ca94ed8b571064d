package org.tabletoprules.pbta.rulebook;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.text.MoveNames;

/**
 * What a sheet knows of the game and the table that it came from, so that reading a misspelt name is refused.
 *
 * @param people the names of those at the table; a name that ends in one is a pair's, such as "ties on bo"
 */
public record KnownNames(
        ImmutableSetMultimap<NameSort, String> names,
        List<String> people,
        List<String> sharedTracks,
        Optional<Rulebook> rulebook) {
    public static final KnownNames NONE =
            new KnownNames(ImmutableSetMultimap.of(), List.of(), List.of(), Optional.empty());

    /** Of a move or playbook. */
    public String nameOf(String id) {
        return rulebook.map(rules -> rules.nameOf(id)).orElseGet(() -> MoveNames.named(id));
    }

    /** The id of the name, unless it is a slip for one of the game's or of the sheet's own. */
    public String checked(NameSort sort, String name, Set<String> own) {
        String id = Names.id(name);
        if (own.contains(id)) {
            return id;
        }
        Require.that(
                sort != NameSort.TRACK || !sharedTracks.contains(id),
                Wording.quoted(name) + " is a shared track: read it from the table's shared()");
        if (!names.containsEntry(sort, id)
                && people.stream().noneMatch(person -> id.endsWith("-" + Names.id(person)))) {
            sort.refuseMistake(id, Sets.union(own, sort.among(names)));
        }
        return id;
    }
}
