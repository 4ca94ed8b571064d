package org.tabletoprules.strike.combat.stored;

import java.lang.reflect.AccessibleObject;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Reflective;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.engine.Checkpoint;
import org.tabletoprules.strike.combat.state.Arena;

/** Opens a {@link Fight} to rules-json, without making its state part of the API. */
public final class Checkpoints {
    private Checkpoints() {}

    public static Checkpoint of(Fight fight) {
        Require.that(fight.isCheckpoint(), "something in this fight is half resolved; save its Playthrough instead");
        return Checkpoint.of(arenaOf(fight));
    }

    public static Fight restore(Checkpoint checkpoint) {
        Arena arena = checkpoint.restored();
        return Reflective.call(
                () -> opened(Fight.class.getDeclaredConstructor(Arena.class)).newInstance(arena));
    }

    static Arena arenaOf(Fight fight) {
        return (Arena) Reflective.call(
                () -> opened(Fight.class.getDeclaredField("arena")).get(fight));
    }

    private static <M extends AccessibleObject> M opened(M member) {
        member.setAccessible(true);
        return member;
    }
}
