package org.tabletoprules.l5k.hunters;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;

/** Levels with their penalties, and then Down, Out and Dead. Each is entered when the one before is full. */
@Value.Immutable
public abstract sealed class WoundLadder permits ImmutableWoundLadder {
    private static final int MOST_LEVELS = 100;

    WoundLadder() {}

    /** -0 to -4, each twice Body wide. */
    public static WoundLadder standard() {
        return ofPenalties(0, 1, 2, 3, 4);
    }

    /** A standing level for each number of dice lost, written as 2 or -2. Each is twice Body wide. */
    public static WoundLadder ofPenalties(int... penalties) {
        return ImmutableWoundLadder.of(
                Arrays.stream(penalties).map(Math::abs).boxed().toList(), 2);
    }

    /** The rolled dice lost at each standing level. */
    @Value.Parameter
    public abstract ImmutableList<Integer> penalties();

    /** A level holds this many wounds for each point of Body. */
    @Value.Parameter
    public abstract int woundsPerBody();

    /** With these {@link #woundsPerBody}, from 1 to 100. */
    public abstract WoundLadder withWoundsPerBody(int wounds);

    final WoundLevel levelAt(int wounds, int body) {
        int width = woundsPerBody() * body;
        int standing = penalties().size();
        int index = Math.min(wounds / width, standing + 2);
        HuntHealth health = index < standing
                ? HuntHealth.STANDING
                : index == standing ? HuntHealth.DOWN : index == standing + 1 ? HuntHealth.OUT : HuntHealth.DEAD;
        return new WoundLevel(index, wounds - index * width, penalties().get(Math.min(index, standing - 1)), health);
    }

    final int woundsToGoDown(int body) {
        return penalties().size() * woundsPerBody() * body;
    }

    @Value.Check
    void check() {
        Require.within("the number of standing levels", penalties().size(), 1, MOST_LEVELS);
        Require.within("the wounds for each point of Body", woundsPerBody(), 1, MOST_LEVELS);
        penalties().forEach(penalty -> Require.within("a wound penalty", penalty, 0, MOST_LEVELS));
    }

    @Override
    public final String toString() {
        return penalties().stream().map(penalty -> "-" + penalty).collect(joining(", ")) + ", Down, Out, Dead, each "
                + woundsPerBody() + " x Body wide";
    }
}
