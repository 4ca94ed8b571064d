package org.tabletoprules.strike.combat.names;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Streams;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.names.BookLists;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The ids and tags that are rightly spelt, whether or not anything in a fight has them. */
public final class BookNames {
    /** Those of the glossary and the engine. A name that is one slip from these is a mistake. */
    public static final ImmutableSet<String> COMMON = Streams.concat(
                    Tags.ALL.stream(),
                    Stream.of(Gait.values()).flatMap(gait -> Tags.of(gait).stream()),
                    Stream.of(ActionKind.values()).map(action -> Names.id(action.name())),
                    StrikeConditions.all().stream().map(StrikeCondition::id),
                    Statuses.all().stream().flatMap(status -> FeatureRules.of(status).labels.stream()))
            .collect(toImmutableSet());

    /** Those that some Class, Role, Feat or monster mentions without bringing them. {@code CombatNamesTest} writes the list. */
    private static final ImmutableSet<String> MENTIONED = ImmutableSet.copyOf(BookLists.read("combat.txt"));

    private BookNames() {}

    static boolean has(String label) {
        return COMMON.contains(label) || MENTIONED.contains(label);
    }
}
