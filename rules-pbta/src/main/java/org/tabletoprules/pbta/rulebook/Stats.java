package org.tabletoprules.pbta.rulebook;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.PbtaSheet;

/** The stats of a game, in order, and their range. */
public record Stats(String game, Catalogue<String> names, int lowest, int highest) {
    public static Stats of(String game, List<String> names, int lowest, int highest) {
        return new Stats(game, Catalogue.of("stat", names, Names::id, stat -> stat), lowest, highest);
    }

    /** It refuses a stat that the game lacks. */
    public String id(String stat) {
        return Names.id(names.get(Names.id(stat)));
    }

    public PbtaSheet rated(PbtaSheet sheet, List<Integer> values) {
        Require.that(
                values.size() == names.size(),
                game + " has " + names.size() + " stats " + names.toList() + ", not " + values.size());
        PbtaSheet rated = sheet;
        for (int i = 0; i < values.size(); i++) {
            check(names.toList().get(i), values.get(i));
            rated = rated.withStat(names.toList().get(i), values.get(i));
        }
        return rated;
    }

    public void check(String stat, int value) {
        String name = names.get(Names.id(stat));
        Require.that(
                value >= lowest && value <= highest,
                name + " must be from " + Wording.signed(lowest) + " to " + Wording.signed(highest) + ", got "
                        + Wording.signed(value));
    }
}
