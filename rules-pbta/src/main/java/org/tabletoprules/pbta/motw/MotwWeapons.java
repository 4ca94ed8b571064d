package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaGear;

/** Weapons that no playbook lists, and what tags mean. */
public final class MotwWeapons {
    public static final ImmutableList<String> RANGES = ImmutableList.of("intimate", "hand", "close", "far");

    /** Every hunter has this. */
    public static final PbtaGear UNARMED = custom("Unarmed (0-harm hand intimate)");

    /** The book's tags besides harm, range and material. Any other tag is allowed too. */
    public static final ImmutableMap<String, String> TAGS = ImmutableMap.<String, String>builder()
            .put("area", "its harm can be split among several targets")
            .put("balanced", "easy to keep hold of")
            .put("barrier", "hurts what crosses it, and is armour against attacks that do")
            .put("fire", "sets things alight")
            .put("forceful", "pushes its target about")
            .put("heavy", "hard to wield")
            .put("holy", "a weakness of some monsters")
            .put("ignore-armour", "passes armour, and magic armour too if it is magic")
            .put("innocuous", "raises no suspicion")
            .put("life-drain", "heals its wielder by the harm that it does")
            .put("loud", "draws attention")
            .put("magic", "hurts some things that nothing else does")
            .put("many", "you carry plenty")
            .put("messy", "gory")
            .put("quick", "tends to strike first")
            .put("reload", "may run empty")
            .put("restraining", "entangles its target")
            .put("slow", "tends to strike last")
            .put("small", "easy to hide")
            .put("unreliable", "fails without care")
            .put("useful", "is also a tool")
            .put("valuable", "worth money")
            .put("volatile", "dangerous to its user")
            .buildOrThrow();

    private MotwWeapons() {}

    /** As {@link PbtaGear#parse}, but it must have a harm rating and a range. */
    public static PbtaGear custom(String notation) {
        return checked(PbtaGear.parse(notation));
    }

    static MoveCondition isArmed(MoveRole who) {
        return any(RANGES.stream().map(range -> carries(who, range)).toArray(MoveCondition[]::new));
    }

    static PbtaGear checked(PbtaGear weapon) {
        Require.that(weapon.isWeapon(), weapon.name() + " needs a harm rating, as in \"Drill (2-harm hand)\"");
        Require.that(
                RANGES.stream().anyMatch(weapon::hasTag),
                weapon.name() + " needs a range: " + String.join(", ", RANGES));
        return weapon;
    }

    /** An object to hand: 0 harm if it is little more than a fist, 1 if sharp or heavy, and 2 if very heavy. */
    public static PbtaGear improvised(String name, int harm, boolean canBeThrown) {
        Require.that(harm >= 0 && harm <= 2, "an improvised weapon does 0 to 2 harm, not " + harm);
        return custom(
                name + " (" + harm + "-harm hand" + (harm == 2 ? " heavy" : "") + (canBeThrown ? " close)" : ")"));
    }
}
