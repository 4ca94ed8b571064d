package org.tabletoprules.strike.character;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.rules.SheetNames;

/** What a character did before: four to six Skills, a point of Wealth for each one short of six, and a Trick. */
@Value.Immutable
public abstract sealed class StrikeBackground permits ImmutableStrikeBackground {
    private static final int BUDGET = 6;
    private static final int FEWEST_SKILLS = 4;

    StrikeBackground() {}

    /** Refused unless there are four to six different Skills. */
    public static StrikeBackground of(String name, SkillTrick trick, String... skills) {
        return ImmutableStrikeBackground.builder()
                .name(Wording.oneLine(name))
                .trick(trick)
                .skills(Stream.of(skills)
                        .map(skill -> Names.checked("a Skill", skill))
                        .toList())
                .build();
    }

    /** As it is printed. */
    public abstract String name();

    /** Stable, and made from the name: {@code noble-knight}. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    /** Those that a character starts with. */
    public abstract ImmutableList<String> skills();

    /** The one that a character starts with. */
    public abstract SkillTrick trick();

    /** The one Skill that may be more general than is usually allowed. */
    public abstract Optional<String> broadSkill();

    /** The Skills that start Heroic. */
    public abstract ImmutableSet<String> heroicSkills();

    /** A point for each Skill short of six. */
    public final int wealth() {
        return BUDGET - skills().size();
    }

    /** Refused if there already is one. */
    public final StrikeBackground withBroadSkill(String skill) {
        if (broadSkill().isPresent()) {
            throw new RulesException(
                    name() + " already has its one broad Skill, " + broadSkill().get());
        }
        return ImmutableStrikeBackground.builder()
                .from(this)
                .broadSkill(listed(skill))
                .build();
    }

    /** With this among its {@link #heroicSkills}. Refused unless it is one of its Skills. */
    public final StrikeBackground withHeroicSkill(String skill) {
        return ImmutableStrikeBackground.builder()
                .from(this)
                .addHeroicSkills(listed(skill))
                .build();
    }

    final String listed(String skill) {
        return SheetNames.lookUp("Skill of " + name(), skills(), skill);
    }

    @Value.Check
    void check() {
        Names.checked("a Background's name", name());
        Require.within("the number of Skills in a Background", skills().size(), FEWEST_SKILLS, BUDGET);
        Repeats.refuse(name(), skills());
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": " + Wording.list(skills()) + "; Wealth " + wealth() + "; Trick " + trick());
    }
}
