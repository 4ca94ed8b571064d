package org.tabletoprules.pbta.rulebook;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.text.MoveNames;

/** What a name is the name of. A word says so of each parameter, in {@link org.tabletoprules.core.words.Key#names}. */
public enum NameSort {
    // A designer may invent these by using them.
    TRACK,
    STATE,
    FACT,
    TAG,
    TRAIT,
    TALLY,
    GROUP,
    MOMENT,

    // These must be among the game's.
    MOVE,
    STAT,
    PLAYBOOK,
    LIST,

    // These refer to a name of another sort.
    ITEM,
    BAN,
    LIFTED,
    VALUE,
    BLANK,

    // These are only ever defined.
    OPTION,
    TITLE,
    WRITTEN,
    GEAR,
    ROLE,
    SCRIPT,
    DECLARED;

    boolean isClosed() {
        return this == MOVE || this == STAT || this == PLAYBOOK || this == LIST;
    }

    public boolean isDefinition() {
        return compareTo(OPTION) >= 0;
    }

    /** The sorts in which such a name is looked for. */
    public List<NameSort> among() {
        return switch (this) {
            case STATE, FACT -> List.of(STATE, FACT, PLAYBOOK, DECLARED);
            case TAG -> List.of(TAG, ITEM, DECLARED);
            case ITEM -> List.of(TAG, GEAR, DECLARED);
            case TALLY -> List.of(TALLY, STAT, DECLARED);
            case LIST -> List.of(TITLE, DECLARED);
            case BAN -> List.of(MOVE, OPTION, DECLARED);
            case LIFTED -> List.of(STATE, BAN, GROUP, MOVE, PLAYBOOK, DECLARED);
            case VALUE -> List.of(WRITTEN, DECLARED);
            case BLANK -> List.of(TRAIT, ROLE, DECLARED);
            default -> List.of(this, DECLARED);
        };
    }

    /** Those of the names that one of this sort may mean. */
    public ImmutableSet<String> among(ImmutableSetMultimap<NameSort, String> names) {
        return among().stream().flatMap(sort -> names.get(sort).stream()).collect(toImmutableSet());
    }

    /** Why the id is a mistake among these known ones, if it is. */
    Optional<String> faultOf(String id, Collection<String> known) {
        if (known.contains(id) || id.startsWith("{")) {
            return Optional.empty();
        }
        // A game has hundreds of names, and one slip cannot change both ends of a long one.
        int last = id.length() - 1;
        List<String> near = known.stream()
                .filter(name -> last < 2
                        || name.regionMatches(0, id, 0, 1)
                        || name.regionMatches(name.length() - 1, id, last, 1))
                .toList();
        Optional<String> slip = Names.find(near, id).or(() -> Names.slipFor(id, near));
        if (slip.isEmpty() && (!isClosed() || id.contains("{"))) {
            return Optional.empty();
        }
        String meant = slip.or(() -> Names.nearest(id, List.copyOf(known), name -> name, 1).stream()
                        .findFirst())
                .map(name -> "; did you mean " + Wording.brief(MoveNames.words(name)) + "?")
                .orElse(".");
        return Optional.of("there is no " + noun() + " called " + Wording.quoted(MoveNames.words(id)) + meant
                + " If it is meant, list it in the game's declaring(..), or under names in its file");
    }

    public void refuseMistake(String id, Collection<String> known) {
        faultOf(id, known).ifPresent(fault -> {
            throw new RulesException(fault);
        });
    }

    private String noun() {
        return switch (this) {
            case ITEM -> "gear or tag";
            case BAN -> "move or option";
            case LIFTED -> "state, ban or move";
            case BLANK -> "role or trait";
            default -> Wording.words(this);
        };
    }
}
