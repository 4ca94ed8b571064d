package org.tabletoprules.strike.combat.heroes.bombardier;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.BombardierWords.ZoneCameMidAction;

/**
 * A kind of bomb.
 *
 * @param level the level of the pick that offers it, or 0 for At-Will Ammo
 * @param tenthsWorth roughly what it gains a creature in its zone, so Friendly Ammo is above 0
 */
record Ammo(int level, CombatFeature zone, CombatEffect onArrival, int tenthsWorth) {
    private static final String ON_TOUCH = "when you start a turn there or you come in, ";

    static final ImmutableList<Ammo> ALL = ImmutableList.of(
            touching(0, "Kaboom", -11, damage(YOU, 1)),
            touching(0, "Toxic Bomb", -16, saveOr(YOU, give(YOU, Statuses.ongoing(2), saveEnds()))),
            new Ammo(
                    0,
                    feature("Sonic Bomb", BORDER_COST.by(2)),
                    travel(Gait.SLIDE, TARGET, Amount.of(2), awayFrom(SPOT))
                            .wordedAs("push the target {travel} squares away from that square"),
                    -6),
            of(0, feature("Slime Bomb", EXIT_COST.by(2)), -6),
            of(0, hot(), -14),
            touching(1, "Sticky Bomb", -9, give(YOU, Statuses.SLOWED, saveEnds())),
            of(1, feature("Smoke Bomb").including(Hazards.TOTALLY_OBSCURED), -6),
            touching(
                    1,
                    "Energizing Bomb",
                    8,
                    ifElse(YOU.isActive(), gainActions(YOU, ActionKind.MOVE, 1), act(YOU, ActionKind.MOVE, When.ALWAYS))
                            .wordedAs("you gain a Move Action")),
            touching(3, "Concussive Bomb", -12, saveOr(YOU, give(YOU, Statuses.DAZED, saveEnds()))),
            touching(
                    3,
                    "Icky Sticky Bomb",
                    -13,
                    save(YOU, give(YOU, Statuses.IMMOBILIZED, saveEnds()), give(YOU, Statuses.SLOWED, saveEnds()))),
            touching(3, "Weakening Bomb", -14, give(YOU, Statuses.vulnerable(1), saveEnds())),
            of(
                    3,
                    feature("Healing Bomb")
                            .on(TURN_OPENS.by(YOU), buffer(YOU, 2))
                            .on(ENTERED.by(YOU), buffer(YOU, 2))
                            .wordedAs(ON_TOUCH + "you gain {give-buffer} Buffer Points"),
                    15),
            touching(7, "Big Kaboom", -33, damage(YOU, 3)),
            touching(
                    7,
                    "Flattening Bomb",
                    -18,
                    knockProne(YOU)
                            .then(cancel().onlyIf(When.WILLING.and(YOU.has(Statuses.PRONE))))
                            .onlyIf(not(YOU.has(Statuses.PRONE)))
                            .wordedAs("you fall Prone")),
            touching(7, "Flash Bomb", -20, give(YOU, feature("Dazzled", DISADVANTAGE.on()), saveEnds())),
            touching(7, "Invigorating Bomb", 25, act(YOU, ActionKind.ATTACK, When.BASIC)));

    private static Ammo of(int level, CombatFeature zone, int tenthsWorth) {
        return new Ammo(level, zone, NOTHING, tenthsWorth);
    }

    /** It acts on whoever starts a turn in its zone or enters it. */
    private static Ammo touching(int level, String name, int tenthsWorth, CombatEffect effect) {
        return of(
                level,
                feature(name)
                        .on(TURN_STARTS.by(YOU), effect)
                        .on(ENTERED.by(YOU), effect)
                        .wordedAs(() -> ON_TOUCH + effect.text()),
                tenthsWorth);
    }

    private static CombatFeature hot() {
        When isSpared = new ZoneCameMidAction().toWhen();
        // An attack waits for the rest of its action, which may yet leave.
        When isPart = ROLLED.and(When.actionIsUnderWay("unrolled"));
        When burns = not(isSpared.or(isPart)).and(IS_AN_ACTION);
        When gotFree = When.tagIs("stand").or(When.tagIs("escape")).and(not(When.possible(escape(YOU))));
        When isInside = YOU.hasFrom(feature("Hot Bomb"), GIVER);
        CombatEffect stepAside = travel(Gait.PLACE, YOU, Amount.of(1), anywhere());
        return feature("Hot Bomb")
                .on(POWER_RESOLVED.by(YOU).when(burns.and(not(gotFree))), damage(YOU, 3))
                .on(
                        POWER_RESOLVED.by(YOU).when(burns.and(gotFree)),
                        stepAside.then(damage(YOU, 3).onlyIf(isInside)).onlyIf(isInside))
                .on(REACTED.by(YOU).when(not(isSpared)), damage(YOU, 3))
                .on(TURN_ENDS.by(YOU), damage(YOU, 3))
                .wordedAs("when you end an action or a turn there, you take {deal-damage} damage");
    }

    String name() {
        return zone.name();
    }

    boolean isFriendly() {
        return tenthsWorth > 0;
    }

    /** What it adds to the damage line. */
    int bonus() {
        return level == 0 ? 0 : level < 7 ? 1 : 2;
    }
}
