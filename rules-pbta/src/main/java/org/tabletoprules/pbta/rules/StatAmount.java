package org.tabletoprules.pbta.rules;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Roles;

/** A stat as an amount. It is plain data, since a roll must know which stat it uses. */
@Word(id = "stat", doc = "A character's stat, with any passing change.")
public record StatAmount(
        @Key(value = "who", orElse = "self") MoveRole who,
        @Key(value = "stat", names = "stat") String stat) implements MoveAmount {
    public StatAmount {
        stat = MoveNames.id(stat);
    }

    @Override
    public String toString() {
        return who.equals(MoveRole.SELF) ? MoveNames.title(stat) : Roles.owning(who, MoveNames.title(stat));
    }
}
