package org.tabletoprules.strike.combat.state;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.Gait;

/** The tags that the engine sets on moments, or reads on powers and features. */
public final class Tags {
    public static final String ATTACK = "attack";
    public static final String MELEE = "melee";
    public static final String RANGED = "ranged";
    public static final String AREA = "area";
    public static final String LATER_ROLL = "later-roll";
    public static final String FUMBLE = "fumble";
    public static final String TWO_DICE_TEN = "two-dice-ten";
    public static final String AVERTED_FIVE = "averted-five";
    public static final String AVERTED_SIX = "averted-six";
    public static final String BASIC = "basic";
    public static final String AT_WILL = "at-will";
    public static final String ENCOUNTER = "encounter";
    public static final String MISS_TRIGGER = "miss-trigger";
    public static final String OPPORTUNITY = "opportunity";
    public static final String ONGOING = "ongoing";
    public static final String UNRESISTABLE = "unresistable";
    public static final String SAVE = "save";
    public static final String SKILL = "skill";
    public static final String INITIATIVE = "initiative";
    public static final String DRAW = "draw";
    public static final String ESCAPE = "escape";
    public static final String PANIC = "panic";
    public static final String COMEBACK = "comeback";
    public static final String WILLING = "willing";
    public static final String FORCED = "forced";
    public static final String SHIFT = "shift";
    static final String SECRET = "secret";
    public static final String PROVOKING = "provoking";
    static final String DAMAGE_DEALT = "damage-dealt";
    public static final String ATTACKING = "attacking";
    public static final String NO_ATTACK = "no-attack";
    public static final String BOOSTED_AREA = "boosted-area";
    public static final String OUTRIGHT = "outright";
    public static final String BUFFERED = "buffered";
    public static final String LATER_BLOW = "later-blow";

    /** Damage that reaches another creature from what an attack left on one. */
    public static final String LATER_BLAST = "later-blast";

    public static final ImmutableSet<String> ALL = ImmutableSet.of(
            ATTACK,
            MELEE,
            RANGED,
            AREA,
            LATER_ROLL,
            FUMBLE,
            TWO_DICE_TEN,
            AVERTED_FIVE,
            AVERTED_SIX,
            BASIC,
            AT_WILL,
            ENCOUNTER,
            MISS_TRIGGER,
            OPPORTUNITY,
            ONGOING,
            UNRESISTABLE,
            SAVE,
            SKILL,
            INITIATIVE,
            DRAW,
            ESCAPE,
            PANIC,
            COMEBACK,
            WILLING,
            FORCED,
            SHIFT,
            SECRET,
            PROVOKING,
            DAMAGE_DEALT,
            ATTACKING,
            NO_ATTACK,
            BOOSTED_AREA,
            OUTRIGHT,
            BUFFERED,
            LATER_BLOW,
            LATER_BLAST);
    /** On a move whose last step was taken back. */
    public static final String UNDONE = "undone";

    /** On each open part of an action that its user has lost. */
    public static final String LOST = "lost-action";

    /** On a feature whose holder no power can raise. */
    public static final String PAST_REVIVING = "past-reviving";

    /** On a feature that is cover to hunker behind. */
    public static final String SHELTER = "shelter";

    /** On a zone that is entered by each step within it too. */
    public static final String EACH_SQUARE = "each-square";

    public static final String STAND_IN = "stand-in";
    public static final String STATUS = "status";

    /** A trait that is a way of moving, which a raised creature keeps. */
    public static final String MOVEMENT = "movement";

    public static final String MINOR_CONDITION = "minor-condition";
    public static final String MAJOR_CONDITION = "major-condition";
    public static final String IN_PLACE_OF_INJURED = "in-place-of-injured";

    /** The cause of what a command does. */
    public static final String GAME_MASTER = "game-master";

    public static final ImmutableSet<String> IN_MELEE = ImmutableSet.of(MELEE);
    public static final ImmutableSet<String> AT_RANGE = ImmutableSet.of(RANGED);
    public static final ImmutableSet<String> OVER_AREA = ImmutableSet.of(AREA);
    public static final ImmutableSet<String> OVER_FAR_AREA = ImmutableSet.of(AREA, RANGED);
    static final ImmutableList<ImmutableSet<String>> MANNERS =
            ImmutableList.of(IN_MELEE, AT_RANGE, OVER_AREA, OVER_FAR_AREA);

    private static final ImmutableMap<Gait, ImmutableSet<String>> OF_GAITS =
            Maps.toMap(List.of(Gait.values()), Tags::listFor);

    private Tags() {}

    public static ImmutableSet<String> of(Gait gait) {
        return requireNonNull(OF_GAITS.get(gait));
    }

    private static ImmutableSet<String> listFor(Gait gait) {
        String name = Wording.words(gait);
        return switch (gait) {
            case TELEPORT -> ImmutableSet.of(name, WILLING, SHIFT);
            case PLACE -> ImmutableSet.of(name, FORCED, Wording.words(Gait.TELEPORT));
            default -> ImmutableSet.of(name, gait.isForced() ? FORCED : WILLING);
        };
    }
}
