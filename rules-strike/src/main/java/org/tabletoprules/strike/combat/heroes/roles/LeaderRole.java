package org.tabletoprules.strike.combat.heroes.roles;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords.SaveAgainstSame;

/** The Leader. */
public final class LeaderRole {

    private LeaderRole() {}

    public static List<PerkPick> at(int level) {
        When mayDislike = faceIn(1, 5).or(SUBJECT.isAmong(YOU_AND_ALLIES));
        CombatCue rolled =
                ATTACK_ROLLED.by(ALLIES).when(not(SUBJECT.is(CombatRank.OBJECT)).wordedAs(""));
        CombatPower trigger = level < 6
                ? CombatPower.reaction("Try again!", rolled.when(mayDislike), reroll())
                : CombatPower.reaction("Try harder!", rolled.when(faceIn(1, 5)), setFace(6));
        CombatEffect order = during(TARGET, UNBOOSTED, makeAttack(TARGET));
        CombatCue failing = FAILING.by(YOU_AND_ALLIES);
        CombatFeature weak = feature("Weakness revealed", EXPOSED.on());
        return rolePicks(
                level,
                List.of(PerkPick.given(1, teamwork(level).with(healPower(level)))),
                trigger,
                role("Hit him!", chooseOne(ALLIES, order)),
                role("Hit him harder!", chooseUpTo(2, ALLIES, order)),
                role("Walk it off!", chooseOne(YOU_AND_ALLIES, saveAgainstAny(TARGET))),
                role("Walk it off harder!", chooseOne(YOU_AND_ALLIES, cure(TARGET))),
                role("Mass Heal", chooseSquare(10, YOU, heal(EVERYONE.inArea(AreaShape.square(3)), 2))),
                role("Fresh Start", chooseSquare(10, YOU, forEach(EVERYONE.inArea(AreaShape.square(5)), halfHeal()))),
                CombatPower.reaction("Keep walking!", failing, reroll()),
                CombatPower.reaction(
                        "You're Fine!",
                        failing,
                        setFace(6).then(new SaveAgainstSame(YOU_AND_ALLIES.except(ACTOR)).toEffect())),
                role("Reveal Weakness", inSight(), briefly(weak)).withFigures(FigureSource.INFERRED),
                role("Reveal Weak Point", inSight(), untilItSaves(weak.with(ATTACKERS_BETTER_DIE.on())))
                        .withFigures(FigureSource.INFERRED));
    }

    private static CombatEffect halfHeal() {
        return heal(TARGET, Amount.maxHitPointsOf(TARGET).dividedBy(2))
                .wordedAs("the target regains half its maximum HP");
    }

    /** Below level 4, a use gained while Tactics is unspent is kept for later. */
    private static Perk teamwork(int level) {
        CombatEffect move = act(TARGET, ActionKind.MOVE, When.ALWAYS);
        CombatPower tactics = role("Tactics", level < 8 ? chooseOne(ALLIES, move) : chooseUpTo(2, ALLIES, move))
                .encounter();
        CombatEffect regain = recharge(YOU, tactics.id());
        CombatCue good =
                POWER_RESOLVED.by(YOU).when(faceIn(level < 4 ? 5 : 3, 6).and(BOOSTED));
        CombatFeature boost = feature("Teamwork Boost");
        CombatCue used = POWER_RESOLVED
                .by(YOU)
                .when(tagIs(tactics.id()).and(your("spare tactics").isAtLeast(1)));
        return Perk.of(
                        level < 4
                                ? boost.on(
                                                good,
                                                ifElse(possible(regain), regain, count(YOU, "spare tactics", 1))
                                                        .wordedAs("you gain one more use of Tactics"))
                                        .on(
                                                used,
                                                count(YOU, "spare tactics", -1)
                                                        .then(regain)
                                                        .wordedAs(""))
                                : boost.on(good, regain))
                .with(tactics);
    }

    private static CombatPower healPower(int level) {
        CombatEffect inspired = give(
                TARGET, feature("Inspired", ADVANTAGE.on()).wordedAs("your next attack has Advantage"), ONE_ATTACK);
        // The Leader's enemies, since a Dominated ally's are its teammates.
        When isEnemy = not(TARGET.isAmong(GIVER.and(GIVERS_ALLIES))).wordedAs("the attacker is an enemy");
        CombatEffect extra = someOf(
                level < 8 ? 1 : 2,
                option("Stand", not(TARGET.is(CANNOT_STAND).or(TARGET.isDown())), end(TARGET, Statuses.PRONE)),
                option("Advantage", not(TARGET.isHurt()), inspired),
                option("Guard", briefly(feature("Watched over", ELUSIVE.when(isEnemy)))),
                option("Save", extraSave(TARGET)),
                option(
                        "Remove a Strike",
                        Amount.of(level)
                                .isAtLeast(8)
                                .and(Amount.counterOf(TARGET, STRIKES).isAtLeast(1)),
                        count(TARGET, STRIKES, -1)));
        CombatEffect effect = halfHeal()
                .then(decidedBy(TARGET, extra)
                        .wordedAs("it chooses " + (level < 8 ? "one" : "two")
                                + " of these: stand up; if now at full HP, have Advantage on its next attack; give"
                                + " enemies Disadvantage to attack it until the end of its next turn; roll a Saving Throw or an escape"
                                + (level < 8 ? "" : "; remove a Strike")));
        return role("Heal", ranged(5).among(YOU_AND_ALLIES), effect).withUses(level < 4 ? 1 : 2);
    }
}
