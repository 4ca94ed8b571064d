package org.tabletoprules.strike.character;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.gm.NpcDisposition;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.rules.Trust;
import org.tabletoprules.strike.skill.words.Slips;

/**
 * How a character is known, and to whom.
 *
 * @param communities the first, and then each that it has widened to
 */
public record StrikeReputation(Kind kind, ImmutableList<String> communities) {
    /** Each improves one disposition by a step. */
    public enum Kind {
        FEARED(NpcDisposition.OPPOSED),
        FAMOUS(NpcDisposition.NEUTRAL),
        ADMIRED(NpcDisposition.ALIGNED);

        private final NpcDisposition improves;

        Kind(NpcDisposition improves) {
            this.improves = improves;
        }
    }

    public StrikeReputation {
        requireNonNull(kind);
        communities = communities.stream()
                .map(name -> Names.checked("a community", name))
                .collect(toImmutableList());
        Require.within("the number of communities", communities.size(), 1, Integer.MAX_VALUE);
        Repeats.refuse("a Reputation", communities);
    }

    /** Neutral people of this community are a step better disposed. A blank name is refused. */
    public static StrikeReputation famous(String community) {
        return new StrikeReputation(Kind.FAMOUS, ImmutableList.of(community));
    }

    /** Aligned people of this community are a step better disposed. A blank name is refused. */
    public static StrikeReputation admired(String community) {
        return new StrikeReputation(Kind.ADMIRED, ImmutableList.of(community));
    }

    /** Opposed people of this community are a step better disposed. A blank name is refused. */
    public static StrikeReputation feared(String community) {
        return new StrikeReputation(Kind.FEARED, ImmutableList.of(community));
    }

    boolean reaches(String community) {
        return Names.find(communities, community).isPresent();
    }

    static NpcDisposition disposition(
            StrikeCharacter known, String person, NpcDisposition base, List<String> communities) {
        Standing standing = known.baseStanding();
        List<String> reached = known.reputations().stream()
                .flatMap(held -> held.communities.stream())
                .toList();
        communities.forEach(community -> new Slips(standing).among("community", community, reached));
        NpcDisposition seen = base;
        for (Kind kind : Kind.values()) {
            boolean applies = known.reputations().stream()
                    .anyMatch(held -> held.kind == kind && communities.stream().anyMatch(held::reaches));
            if (applies && kind.improves == (standing.follows(StrikeHouseRule.REPUTATIONS_CHAIN) ? seen : base)) {
                seen = seen.improved();
            }
        }
        for (int steps : new Trust(standing, person).runs()) {
            for (int step = 0; step < Math.abs(steps); step++) {
                seen = steps > 0 ? seen.improved() : seen.worsened();
            }
        }
        return seen;
    }

    @Override
    public String toString() {
        return Wording.fitted(CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, kind.name()) + " in "
                + String.join(" and ", communities));
    }
}
