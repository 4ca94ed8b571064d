package org.tabletoprules.strike.character;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.rules.BookSpellings;

/**
 * Where a character comes from. Its lists are menus: a character takes two Skills, one of which may be a point of Wealth,
 * and one Complication, and may go off the menu.
 */
@Value.Immutable
public abstract sealed class StrikeOrigin permits ImmutableStrikeOrigin {
    StrikeOrigin() {}

    /** With these Skills, and no Complication yet. */
    public static StrikeOrigin of(String name, String... skills) {
        return ImmutableStrikeOrigin.builder()
                .name(Names.checked("an Origin's name", name))
                .build()
                .withSkills(skills);
    }

    /** As it is printed. */
    public abstract String name();

    /** Stable, and made from the name: {@code dark-elf}. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    /** The menu, or the picks once {@link #withSkills} has narrowed it. */
    public abstract ImmutableList<String> skills();

    /** The menu, or the pick once {@link #withComplications} has narrowed it. */
    public abstract ImmutableList<String> complications();

    /** Whether a point of Wealth takes the place of a Skill. */
    @Value.Default
    public boolean isWealthy() {
        return false;
    }

    /** The Restricted Skills that only this Origin may take, each with whether it may also roll them Unskilled. */
    public abstract ImmutableMap<String, Boolean> restrictedSkills();

    /** These in place of the menu, and not as well as it, since picking from the menu narrows it. */
    public final StrikeOrigin withSkills(String... skills) {
        return changed().skills(spelled("a Skill", skills(), skills)).build();
    }

    /** These in place of the menu, and not as well as it, since picking from the menu narrows it. */
    public final StrikeOrigin withComplications(String... complications) {
        return changed()
                .complications(spelled("a Complication", complications(), complications))
                .build();
    }

    private static List<String> spelled(String what, List<String> menu, String[] picks) {
        Stream.of(picks)
                .filter(pick -> !BookSpellings.has(pick))
                .forEach(pick -> Names.refuseSlip("pick on the menu", pick, menu, "list it in an Origin of your own"));
        return Stream.of(picks)
                .map(pick -> Names.find(menu, pick).orElse(Names.checked(what, pick)))
                .toList();
    }

    /** See {@link #isWealthy}. */
    public final StrikeOrigin wealthy() {
        return changed().isWealthy(true).build();
    }

    /** With this among its {@link #restrictedSkills}. */
    public final StrikeOrigin restricting(String skill, boolean mayRollUnskilled) {
        Map<String, Boolean> restricted = new LinkedHashMap<>(restrictedSkills());
        restricted.put(Names.checked("a Skill", skill), mayRollUnskilled);
        return changed().restrictedSkills(restricted).build();
    }

    final Stream<SkillEdge> edges() {
        return restrictedSkills().entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(skill -> SkillEdges.access(name()).on(RollFacts.rolling(skill.getKey())));
    }

    private ImmutableStrikeOrigin.Builder changed() {
        return ImmutableStrikeOrigin.builder().from(this);
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": " + Wording.list(skills()) + (isWealthy() ? ", +1 Wealth" : "")
                + "; Complications " + (complications().isEmpty() ? "any" : Wording.list(complications())));
    }
}
