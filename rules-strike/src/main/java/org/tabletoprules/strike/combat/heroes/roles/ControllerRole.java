package org.tabletoprules.strike.combat.heroes.roles;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Controller. */
public final class ControllerRole {
    private ControllerRole() {}

    public static List<PerkPick> at(int level) {
        CombatCue moved = MOVED.by(ENEMIES)
                .when(When.WILLING.and(not(ACTOR.is(UNSTOPPABLE)).wordedAs("")));
        CombatEffect fling =
                travel(Gait.SLIDE, ACTOR, Amount.speedOf(ACTOR), anywhere()).then(knockProne(ACTOR));
        CombatEffect back = putBack(ACTOR).wordedAs("it goes back to where its move began");
        CombatPower trigger = level < 6
                ? CombatPower.reaction("Freeze!", moved, back)
                : CombatPower.reaction("Slide!", moved, back.then(fling));
        return rolePicks(
                level,
                List.of(PerkPick.given(1, Perk.of(control(level)).with(sapStrength(level)))),
                trigger,
                role("Save or suck", ranged(10), save(TARGET, briefly(Statuses.STUNNED), briefly(Statuses.DISTRACTED))),
                role("Save or die", ranged(10), save(TARGET, takeOut(TARGET), briefly(Statuses.DAZED))),
                role(
                        "Stand still",
                        ranged(10),
                        briefly(CombatFeature.allOf(Statuses.IMMOBILIZED, Statuses.vulnerable(1)))),
                role(
                        "All tied up",
                        ranged(10),
                        untilItSaves(CombatFeature.allOf(Statuses.RESTRAINED, Statuses.vulnerable(2)))),
                role("Battlefield repositioning", burstAroundYou(5).among(ENEMIES), reposition(5)),
                role("Warzone repositioning", burstAroundYou(10), reposition(10)),
                role("Flash", ranged(10), save(TARGET, briefly(Statuses.BLINDED), briefly(Statuses.DISTRACTED))),
                role("Solarbeam", ranged(10), briefly(Statuses.BLINDED)));
    }

    private static CombatEffect reposition(int squares) {
        return travel(Gait.SLIDE, TARGET, Amount.of(squares), anyWayNear(squares, YOU));
    }

    private static CombatFeature control(int level) {
        CombatEffect pinned =
                untilItSaves(feature("Cannot stand", CANNOT_STAND.on())).onlyIf(TARGET.has(Statuses.PRONE));
        Alternative hamper = level < 4
                ? option("Slow", briefly(Statuses.SLOWED))
                : option("Prone", knockProne(TARGET).then(level < 8 ? NOTHING : pinned));
        return feature("Control Boost")
                .on(
                        HIT.by(YOU).when(BOOSTED),
                        oneOf(
                                hamper,
                                option("Slide", slide(TARGET, byRoleTier(level, 3, 6, 10))),
                                option("Neither", NOTHING)));
    }

    public static CombatPower sapStrength(int level) {
        return role(
                "Sap Strength",
                ranged(5).upTo(level < 8 ? 1 : 2),
                give(TARGET, Statuses.WEAKENED, level < 4 ? endOfItsNextTurn() : saveEnds()));
    }
}
