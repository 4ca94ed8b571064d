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
        OBJECTS_TOO,
        THE_FALLEN_TOO,
        ALL_ON_MAP;

        public boolean admits(Fighter creature) {
            return switch (this) {
                case THOSE_IN_THE_FIGHT -> creature.isInFight() && !creature.isObject();
                case OBJECTS_TOO -> creature.isInFight() && !Traps.isHidden(creature) && !creature.isBodiless();
                case THE_FALLEN_TOO -> creature.isOnMap() && !creature.isObject();
                case ALL_ON_MAP -> creature.isOnMap();
            };
        }

        public Among withObjects() {
            return this == THOSE_IN_THE_FIGHT ? OBJECTS_TOO : this;
        }
    }

    /** Whether it is of the kind selected, in the fight or not. */
    boolean includes(Arena arena, Scope scope, Fighter creature);

    default List<Fighter> all(Arena arena, Scope scope) {
        return all(arena, scope, among());
    }

    private List<Fighter> all(Arena arena, Scope scope, Among among) {
        List<Fighter> found = new ArrayList<>();
        for (Fighter creature : arena.creatures) {
            if (among.admits(creature) && includes(arena, scope, creature)) {
                found.add(creature);
            }
        }
        return found;
    }

    /** For attacks and damage, which reach objects and traps too. */
    default List<Fighter> allWithObjects(Arena arena, Scope scope) {
        return among() == Among.THOSE_IN_THE_FIGHT ? all(arena, scope, Among.OBJECTS_TOO) : all(arena, scope);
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

    /** Those others who pass the tests that this one puts. */
    default Who narrowing(Who others) {
        return others;
    }

    static Selector of(Who wrapped) {
        return ((CombatWord<Selector, Who>) wrapped).word;
    }

    default Who toWho() {
        return CombatWord.wrapLike(Who.YOU, this);
    }
}
