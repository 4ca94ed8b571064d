package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.act;
import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.BranchEffects.ifElse;
import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.CombatStats.BORDER_COST;
import static org.tabletoprules.strike.combat.CombatStats.DISADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.EXIT_COST;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.TURN_ENDS;
import static org.tabletoprules.strike.combat.Cues.TURN_OPENS;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.buffer;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.Who.SPOT;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;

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
                    CombatFeature.named("Sonic Bomb").with(BORDER_COST.by(2)),
                    travel(Gait.SLIDE, TARGET, Amount.of(2), Course.awayFrom(SPOT))
                            .wordedAs("push the target {travel} squares away from that square"),
                    -6),
            of(0, CombatFeature.named("Slime Bomb").with(EXIT_COST.by(2)), -6),
            of(0, hot(), -14),
            touching(1, "Sticky Bomb", -9, give(YOU, Statuses.SLOWED, saveEnds())),
            of(1, CombatFeature.named("Smoke Bomb").including(Hazards.TOTALLY_OBSCURED), -6),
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
                    CombatFeature.named("Healing Bomb")
                            .on(TURN_OPENS.by(YOU), buffer(YOU, 2))
                            .on(ENTERED.by(YOU), buffer(YOU, 2))
                            .wordedAs(ON_TOUCH + "you gain {give-buffer} Buffer Points"),
                    15),
            touching(7, "Big Kaboom", -33, damage(YOU, 3)),
            touching(
                    7,
                    "Flattening Bomb",
                    -18,
                    knockProne(YOU).then(cancel().onlyIf(When.WILLING)).wordedAs("you fall Prone")),
            touching(
                    7,
                    "Flash Bomb",
                    -20,
                    give(YOU, CombatFeature.named("Dazzled").with(DISADVANTAGE.on()), saveEnds())),
            touching(7, "Invigorating Bomb", 25, act(YOU, ActionKind.ATTACK, When.BASIC)));

    private static Ammo of(int level, CombatFeature zone, int tenthsWorth) {
        return new Ammo(level, zone, CombatEffect.NOTHING, tenthsWorth);
    }

    /** It acts on whoever starts a turn in its zone or enters it. */
    private static Ammo touching(int level, String name, int tenthsWorth, CombatEffect effect) {
        return of(
                level,
                CombatFeature.named(name)
                        .on(TURN_STARTS.by(YOU), effect)
                        .on(ENTERED.by(YOU), effect)
                        .wordedAs(() -> ON_TOUCH + effect.text()),
                tenthsWorth);
    }

    /** A throw cannot be burnt by its own zone, so it is judged as it begins. A Bombing Run moves, so it is judged as it ends. */
    private static CombatFeature hot() {
        String name = "Hot Bomb";
        When isThrow = When.tagIs(name).and(When.tagIs(Bombardier.RUN).negated());
        When isMisfire = When.tagIs(name).and(When.faceIn(1, 1));
        return CombatFeature.named(name)
                .on(POWER_DECLARED.by(YOU).when(isThrow), damage(YOU, 3))
                .on(
                        POWER_RESOLVED
                                .by(YOU)
                                .when(isThrow.or(isMisfire).negated().and(Parts.IS_AN_ACTION)),
                        damage(YOU, 3))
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
