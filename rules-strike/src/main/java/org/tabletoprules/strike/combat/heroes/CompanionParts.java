package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.announce;
import static org.tabletoprules.strike.combat.BranchEffects.inOrder;
import static org.tabletoprules.strike.combat.CombatStats.CONTROLLED;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.CombatStats.NO_ACTIONS;
import static org.tabletoprules.strike.combat.CombatStats.ONE_ACTION;
import static org.tabletoprules.strike.combat.CompanionEffects.lendTraits;
import static org.tabletoprules.strike.combat.CounterEffects.STRIKES;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.TAKEN_OUT;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.MINIONS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;

import java.util.Collections;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Grammar;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.HandOverAttackBonuses;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.TakeCredit;

/** What summoned creatures and Buddies have in common. */
final class CompanionParts {
    /** The moment that a companion joins the fight. Its master is the actor. */
    static final CombatCue JOINS = CombatCue.named("call a companion");

    /** Costs the master a Strike. */
    static final CombatTrigger MOURNED = CombatTrigger.of(
                    TAKEN_OUT.on(YOU), count(YOU, STRIKES, 1).wordedAs("your master gains a Strike"))
            .evenWhenTakenOut();

    private static final CombatFeature HAS_ACTED = CombatFeature.named("Has acted")
            .with(FORBIDDEN.on())
            .wordedAs("you have taken the one action that you get this turn, and can take no other");
    private static final When ORDERED = When.tagIs("class").and(When.tagIs("rolled"));

    /** The master's Role works through its companions' attacks. */
    static final CombatFeature ACTING_THROUGH = CombatFeature.named("Acting through companions")
            .on(POWER_DECLARED.by(MINIONS).when(ORDERED), new HandOverAttackBonuses(YOU, ACTOR).toEffect())
            .on(
                    POWER_RESOLVED.by(MINIONS).when(ORDERED),
                    new HandOverAttackBonuses(ACTOR, YOU).toEffect().then(new TakeCredit().toEffect()))
            .wordedAs("your companions' attacks count as yours for your Role Boosts and Role Actions");

    /** With a new companion as the target. */
    static final CombatEffect WELCOME = lendTraits(
                    TARGET,
                    "Damage Boost",
                    "Control Boost",
                    "Multitarget Boost",
                    "Winded",
                    "Exhausted",
                    "Major Conditions")
            .then(announce("call a companion"))
            .wordedAs("");

    private CompanionParts() {}

    /** The trait that marks a companion of this kind. A Dazed one still has only one action a turn. */
    static CombatFeature companion(String name) {
        return CombatFeature.named(name)
                .on(
                        POWER_RESOLVED.by(YOU).when(YOU.is(ONE_ACTION)),
                        give(YOU, HAS_ACTED, thisTurn()).wordedAs(""));
    }

    /** Your companions with a trait of this name or tag. */
    static Who minions(String kind) {
        return MINIONS.where(TARGET.has(kind))
                .wordedAs(() -> (kind.startsWith("The ") ? "" : "your ") + Grammar.title(Names.id(kind)));
    }

    /** Those who can take an Attack Action for you. */
    static Who able(Who companions) {
        return companions
                .where(TARGET.is(NO_ACTIONS)
                        .or(TARGET.is(CONTROLLED))
                        .or(TARGET.has(HAS_ACTED))
                        .negated())
                .wordedAs(() -> companions.text());
    }

    /** A copy of the master's power for the companion's sheet, by which the default policy places it. It is never offered. */
    static CombatPower forReference(CombatPower power) {
        return power.describedAs("Used only through your master's power, with your master's action")
                .tagged(CommonPowers.SITUATIONAL);
    }

    /** Shifts any distance to a square beside another creature. */
    static CombatEffect rejoin(Who who, Who other) {
        return travel(
                        Gait.SHIFT,
                        who,
                        Amount.of(99),
                        Course.anyWayNear(1, other).endingAdjacent())
                .onlyIf(who.isWithin(1, other).negated())
                .wordedAs(() -> Grammar.all(who, "shift") + " any distance to a square beside " + Grammar.one(other));
    }

    static CombatEffect briefly(CombatFeature status) {
        return give(TARGET, status, endOfItsNextTurn());
    }

    static CombatEffect repeated(int times, CombatEffect effect) {
        return inOrder(Collections.nCopies(times, effect).toArray(CombatEffect[]::new));
    }
}
