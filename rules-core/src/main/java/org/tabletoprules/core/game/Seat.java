package org.tabletoprules.core.game;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** Someone who decides: a player, a side or the game master. A player called "GM" is still only a player. */
public record Seat(String name, boolean isGameMaster) {
    public static final Seat GAME_MASTER = new Seat("GM", true);

    public Seat {
        name = Wording.oneLine(name);
        if (name.isEmpty()) {
            throw new RulesException("a seat needs a name");
        }
    }

    /** The seat of a player or a side. */
    public static Seat of(String name) {
        return new Seat(name, false);
    }

    /** The one of these that has this name, as people type it, or "game master". An unknown one is refused, with near misses. */
    public static Seat named(String name, List<Seat> among) {
        Catalogue<Seat> seats =
                Catalogue.of("seat", among, each -> each.name + (each.isGameMaster ? "*" : ""), Seat::name);
        return seats.find(name)
                .or(() -> among.stream()
                        .filter(each -> each.isGameMaster && Names.same(name, "game master"))
                        .findFirst())
                .orElseGet(() -> seats.get(name));
    }

    @Override
    public String toString() {
        return name;
    }
}
