package org.tabletoprules.strike.combat.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;

/** How a {@link Who} selects creatures. */
public interface Selector extends Phrased {
    /** Whom it looks at. */
    enum Among {
        THOSE_IN_THE_FIGHT,
        THE_FALLEN_TOO,
        ALL_ON_MAP;

        public boolean admits(Fighter creature) {
            return this == THOSE_IN_THE_FIGHT
                    ? creature.isInFight() && !Traps.isHidden(creature) && !creature.isBodiless()
                    : creature.isOnMap() && (this == ALL_ON_MAP || !creature.isObject());
        }
    }

    /** Whether it is of the kind selected, in the fight or not. */
    boolean includes(Arena arena, Scope scope, Fighter creature);

    default List<Fighter> all(Arena arena, Scope scope) {
        List<Fighter> found = new ArrayList<>();
        Among among = among();
        for (Fighter creature : arena.creatures) {
            if (among.admits(creature) && includes(arena, scope, creature)) {
                found.add(creature);
            }
        }
        return found;
    }

    default Among among() {
        return Among.THOSE_IN_THE_FIGHT;
    }

    /** Its text for any one of them. */
    default String one() {
        return text();
    }

    /** Whether its text takes a plural verb. */
    default boolean isPlural() {
        return false;
    }

    default @Nullable Fighter first(Arena arena, Scope scope) {
        Among among = among();
        for (Fighter creature : arena.creatures) {
            if (among.admits(creature) && includes(arena, scope, creature)) {
                return creature;
            }
        }
        return null;
    }

    default @Nullable Footprint place(Arena arena, Scope scope) {
        Fighter creature = first(arena, scope);
        return creature == null || !creature.isOnMap() ? null : creature.place;
    }

    static Selector of(Who wrapped) {
        return ((CombatWord<Selector, Who>) wrapped).word;
    }

    default Who toWho() {
        return CombatWord.wrapLike(Who.YOU, this);
    }
}
