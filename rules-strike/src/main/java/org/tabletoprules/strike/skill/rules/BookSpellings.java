package org.tabletoprules.strike.skill.rules;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.names.BookLists;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The names in the book's lists, which are never taken for slips. {@code SkillNamesTest} and {@code BookNamesTest} list any gaps. */
public final class BookSpellings {
    public static final ImmutableList<String> TOPICS =
            ImmutableList.of(SkillTask.PHYSICAL, SkillTask.SOCIAL, SkillTask.MENTAL);

    public static final ImmutableList<String> CONDITIONS =
            StrikeConditions.all().stream().map(StrikeCondition::name).collect(toImmutableList());

    public static final ImmutableList<String> TOKENS = ImmutableList.copyOf(
            Splitter.on(' ')
                    .split(
                            "Allegiance Broken Charity Corruption Identity Insight Learning Power Strength Supply Toughness downtime"));

    /** Those of Backgrounds, Origins, Kits and the Toolbox. */
    public static final ImmutableList<String> SKILLS = BookLists.read("skills.txt");

    /** Whatever else an Advance mentions, and any option or Trick that is one slip from a Skill. */
    private static final ImmutableList<String> OTHERS = BookLists.read("advances.txt");

    /** Kinds of token that the rules make out of other names, which may well be alike. */
    private static final Pattern MADE_UP = Pattern.compile(
            "(teamwork from|(dis)?trust of|outgrown|drew in|souvenir|step|lesson in|protection of|tinkered) .*|.* (skill check|trick check|aptitude)");

    private static final ImmutableSet<String> KEYS = Streams.stream(
                    Iterables.concat(TOPICS, CONDITIONS, TOKENS, SKILLS, OTHERS))
            .map(Names::key)
            .collect(toImmutableSet());

    private BookSpellings() {}

    public static boolean has(String name) {
        return KEYS.contains(Names.key(name))
                || MADE_UP.matcher(SheetNames.lower(name)).matches();
    }
}
