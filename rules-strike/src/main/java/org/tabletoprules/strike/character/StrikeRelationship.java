package org.tabletoprules.strike.character;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** A recurring person or faction, whom a character can spend an Action Point to bring in. */
public record StrikeRelationship(String name, Kind kind) {
    /** A character starts with one of each. */
    public enum Kind {
        ALLY,
        ENEMY,
        IN_BETWEEN
    }

    public StrikeRelationship {
        name = Names.checked("a Relationship's name", name);
        requireNonNull(kind);
    }

    /** A person or faction on the character's side. */
    public static StrikeRelationship ally(String name) {
        return new StrikeRelationship(name, Kind.ALLY);
    }

    /** A person or faction against the character. */
    public static StrikeRelationship enemy(String name) {
        return new StrikeRelationship(name, Kind.ENEMY);
    }

    /** A person or faction who could go either way. */
    public static StrikeRelationship inBetween(String name) {
        return new StrikeRelationship(name, Kind.IN_BETWEEN);
    }

    static SkillMove call(Standing caller, List<StrikeRelationship> known) {
        Require.that(!known.isEmpty(), caller.name() + " has no Relationship to call on");
        List<SkillEffect> arrivals = new ArrayList<>(Lists.transform(known, one -> SkillEffects.note(one.name)));
        SkillEffect player = SkillEffects.pick(1, arrivals.toArray(SkillEffect[]::new));
        arrivals.add(SkillEffects.note("Someone new"));
        SkillEffect gm = SkillEffects.gmPick(arrivals.toArray(SkillEffect[]::new));
        SkillEffect who = caller.follows(StrikeHouseRule.PLAYER_PICKS_RELATIONSHIP)
                ? player
                : caller.follows(StrikeHouseRule.GM_PICKS_RELATIONSHIP)
                        ? gm
                        : SkillEffects.die(gm, gm, gm, player, player, player);
        return SkillMove.ofTrigger("Relationship", SkillEffects.actionPoints(-1), who);
    }

    @Override
    public String toString() {
        return name + " (" + Wording.words(kind) + ")";
    }
}
