package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.granting;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;

/** The book's sample Role Actions, priced as traits for a {@link MonsterDesign}. */
public final class MonsterRoleActions {
    public static final MonsterTrait SHIFTY = granting(role("Shifty", shift(YOU, 1)), 1);
    public static final MonsterTrait TACTICS =
            granting(role("Tactics", chooseOne(ALLIES, act(TARGET, ActionKind.MOVE, When.ALWAYS))), 2);
    public static final MonsterTrait BLESS = granting(
            role(
                    "Bless",
                    chooseOne(
                            ALLIES,
                            give(
                                    TARGET,
                                    feature("Blessed", ADVANTAGE.on()),
                                    cueEnds(POWER_RESOLVED.by(YOU).when(COUNTS_AS_ATTACK))))),
            3);
    public static final MonsterTrait CURSE =
            granting(aimed("Curse", 10, untilItSaves(Statuses.vulnerable(1))).withId("role-curse"), 1);
    public static final MonsterTrait ENTANGLE = granting(aimed("Entangle", 10, briefly(Statuses.SLOWED)), 1);
    public static final MonsterTrait PULL = granting(
            aimed(
                    "Pull",
                    6,
                    travel(Gait.SLIDE, TARGET, Amount.of(5), Course.toward(YOU).endingAdjacent())
                            .wordedAs("pull the target up to {travel} squares, to end adjacent to you")),
            1);
    public static final MonsterTrait MARK = granting(aimed("Mark", 10, briefly(Statuses.MARKED)), 1);
    public static final MonsterTrait SOUND_THE_ATTACK = granting(
            role(
                            "Sound the Attack",
                            chooseUpTo(99, ALLIES, makeAttack(TARGET))
                                    .wordedAs("each ally may make an attack, in the order that you pick"))
                    .encounter(),
            2);
    public static final MonsterTrait MASS_CURSE = granting(
            role("Mass Curse", give(ENEMIES.within(10), Statuses.vulnerable(1), saveEnds()))
                    .encounter(),
            1);

    private MonsterRoleActions() {}

    /** Once a fight, each ally regains this many HP. */
    public static MonsterTrait inspiration(int hitPoints) {
        Require.within("the HP of Inspiration", hitPoints, 1, 100);
        return granting(role("Inspiration", heal(ALLIES, hitPoints)).encounter(), hitPoints);
    }

    /** Inspiration is for 1 HP. */
    public static Catalogue<MonsterTrait> all() {
        return Catalogue.of(
                "Role Action",
                List.of(
                        SHIFTY,
                        TACTICS,
                        BLESS,
                        CURSE,
                        ENTANGLE,
                        PULL,
                        MARK,
                        inspiration(1),
                        SOUND_THE_ATTACK,
                        MASS_CURSE),
                MonsterTrait::id,
                MonsterTrait::name);
    }

    private static CombatPower role(String name, CombatEffect effect) {
        return CombatPower.of(name, ActionKind.ROLE, effect);
    }

    private static CombatPower aimed(String name, int range, CombatEffect effect) {
        return CombatPower.of(name, ActionKind.ROLE, ranged(range), effect);
    }
}
