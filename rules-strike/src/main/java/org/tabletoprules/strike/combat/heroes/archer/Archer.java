package org.tabletoprules.strike.combat.heroes.archer;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.content.Shorthand.perGiver;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.AttackCovers;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SpendSavedMovement;

/** The Archer. Its Trick Arrows are in {@link TrickArrows}. */
public final class Archer {
    private static final CombatFeature AIMING = feature("Aiming")
            .with(
                    ADVANTAGE.when(When.RANGED.and(AT_NOTED)),
                    RANGE.by(99)
                            .when(When.ATTACK
                                    .or(tagIs("lightning-blitz"))
                                    .and(AT_NOTED)
                                    .and(not(When.AREA).or(new AttackCovers(NOTED).toWhen()))))
            .withStacking(CombatFeature.Stacking.NEVER)
            .wordedAs("your next ranged attack, if it is against the chosen creature, has Advantage and any range");
    private static final CombatEffect AIM = give(
                    YOU, AIMING, cueEnds(POWER_RESOLVED.by(YOU).when(When.RANGED.and(COUNTS_AS_ATTACK))))
            .wordedAs("your next ranged attack, if it is against the target, has Advantage and any range");

    private static final String AIMS = "aims";

    private Archer() {}

    public static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        int penalty = level < 9 ? 3 : 5;
        Perk atWills = Perk.named("At-Will Powers")
                .with(
                        CommonPowers.RANGED_BASIC_ATTACK
                                .withTargeting(ranged(10))
                                .withDamage(damage),
                        unrolled("Aim", ActionKind.ATTACK, inSight(), AIM).tagged(AIMS),
                        flare(damage),
                        pinDown(level, penalty),
                        areaDenial(level, penalty));
        return List.of(
                PerkPick.given(1, atWills),
                classFeature(sniper(level), blitzer(level), sentinel(level)),
                encounterPower(1, TrickArrows.plain(), Perk.of(aimed("Bullseye", attack -> attack))),
                encounterPower(
                        3,
                        Perk.of(legShot()),
                        Perk.of(surprisingShot()),
                        Perk.of(splitTheirArrow()),
                        TrickArrows.second()),
                encounterPower(7, TrickArrows.superior(), Perk.of(youCantHide())));
    }

    private static CombatPower flare(int damage) {
        CombatFeature lit = feature("Flare")
                .on(WOULD_GAIN.on(YOU).when(tagIs(Statuses.HIDDEN.id())), cancel())
                .with(FORBIDDEN.when(tagIs("hide")))
                .radiating(EVERYONE.within(1), feature("Lit by a Flare", LIT.on()));
        CombatEffect effect = end(TARGET, Statuses.HIDDEN)
                .then(give(TARGET, lit, actionEnds(ActionKind.ATTACK)))
                .wordedAs("the target stops being Hidden. until it spends an Attack Action to end this, it cannot hide,"
                        + " and darkness hides neither it nor those beside it");
        return attack("Flare", ranged(10), damage, effect);
    }

    private static CombatPower pinDown(int level, int penalty) {
        When tooFar =
                When.WILLING.and(YOU.isActive()).and(Amount.squaresMovedBy(YOU).isAtLeast(level < 5 ? 3 : 1));
        CombatFeature pinned = perGiver("Pinned Down")
                .on(ENTERED.by(YOU).when(tooFar), endThis().then(damage(YOU, penalty)))
                .wordedAs("once only, you take {deal-damage} damage if you willingly move {at-least} or more"
                        + " squares in your next turn");
        CombatEffect effect = inOrder(
                        giveForNextTurn(TARGET, pinned),
                        end(TARGET, "prepared"),
                        endFrom(EVERYONE, Statuses.MARKED.id(), TARGET))
                .wordedAs("the target takes {deal-damage} damage if it willingly moves {at-least} or more squares"
                        + " in its next turn, once only. it loses any prepared action, and its Marks end");
        return attack("Pin Down", ranged(10), atWillDamage(level), effect);
    }

    private static CombatPower areaDenial(int level, int penalty) {
        // An attack that is one part of an action waits for the rest, which may yet leave the zone.
        When isWhole = not(ROLLED.and(When.actionIsUnderWay("unrolled"))).wordedAs("");
        CombatFeature denied = feature("Area Denial")
                .on(POWER_RESOLVED.by(YOU).when(IS_AN_ACTION.and(isWhole)), damage(YOU, penalty))
                .on(REACTED.by(YOU), damage(YOU, penalty))
                .on(TURN_ENDS.by(YOU), damage(YOU, penalty))
                .describedAs(IN_ZONE_ONCE);
        return attack(
                "Area Denial",
                ranged(10),
                atWillDamage(level),
                zone(AreaShape.square(level < 5 ? 3 : 5), TARGET, ENEMIES, denied, endOfYourNextTurn()));
    }

    private static Perk sniper(int level) {
        When still = Amount.squaresMovedBy(YOU).isAtMost(0).wordedAs("you have not moved this turn");
        CombatFeature sniper =
                feature("Sniper").changing(multiplyingRange("attack", 2)).with(HIT_BONUS.when(still));
        CombatFeature sharp = feature("Sharpshooting", HIT_BONUS.by(3).when(still))
                .wordedAs("if your next attack this turn hits, it counts as a 6, as long as you have not moved");
        CombatEffect sharpshooting = give(YOU, sharp, thisTurn().or(ONE_ATTACK))
                .wordedAs("if your next attack this turn hits, it counts as a 6, as long as you do not move");
        CombatPower sharpshoot = unrolled("Sharpshooting", ActionKind.MOVE, self(), sharpshooting)
                .requiring(still);
        CombatFeature steady = level < 5 ? sniper : sniper.with(EXTRA_DAMAGE.when(still));
        return Perk.of(level < 9 ? steady : steady.granting(sharpshoot));
    }

    private static Perk blitzer(int level) {
        CombatFeature hasty = feature("Hasty")
                .including(UNBOOSTED)
                .wordedAs("this attack gets no Role Boosts and no Blitzer bonuses");
        When close =
                When.RANGED.and(TARGET.isWithin(3, YOU)).and(not(YOU.has(hasty)).wordedAs(""));
        CombatPower blitz = unrolled(
                        "Blitz",
                        ActionKind.ATTACK,
                        self(),
                        onTheRun(act(YOU, ActionKind.ATTACK, RANGED_BASIC), ENEMIES))
                .tagged("moving-basic-attack");
        // Blitz names no target, so it cannot be an attack on the one aimed at.
        CombatPower aimedBlitz = unrolled(
                        "Aimed Blitz",
                        ActionKind.ATTACK,
                        inSight(),
                        onTheRun(attackOn(YOU, RANGED_BASIC, TARGET), TARGET))
                .requiring(When.actionIsUnderWay(AIMS).wordedAs("it is the attack of Bullseye or You Can't Hide"))
                .tagged("part-of-another");
        CombatFeature blitzer = feature("Blitzer", HIT_BONUS.when(close)).granting(blitz, aimedBlitz);
        CombatEffect lightningBlitz = during(YOU, hasty, attackOn(YOU, RANGED_BASIC, TARGET))
                .wordedAs("you make a Ranged Basic Attack against the target, with no Role Boosts or Blitzer bonuses");
        CombatPower lightning = unrolled("Lightning Blitz", ActionKind.MOVE, ranged(3), lightningBlitz);
        CombatFeature bloody = level < 5 ? blitzer : blitzer.with(EXTRA_DAMAGE.when(close));
        return Perk.of(level < 9 ? bloody : bloody.granting(lightning));
    }

    private static CombatEffect onTheRun(CombatEffect shoot, Who victims) {
        CombatEffect inTurn = gainMovement(YOU, Amount.speedOf(YOU)).then(shoot);
        // Outside your turn there is no menu to move on from, so a counter keeps the squares.
        String squares = "blitz";
        CombatEffect run = new SpendSavedMovement(squares).toEffect();
        CombatEffect outOfTurn = inOrder(
                count(YOU, squares, Amount.speedOf(YOU)),
                run,
                attackOn(YOU, RANGED_BASIC, victims),
                run,
                clear(YOU, squares));
        return ifElse(YOU.isActive().or(not(possible(inTurn))), inTurn, outOfTurn)
                .wordedAs("you may move up to your speed and make a Ranged Basic Attack, before or after any part"
                        + " of that move");
    }

    private static Perk sentinel(int level) {
        When steps = When.WILLING.and(not(When.SHIFTING)).and(not(YOU.is(NO_OPPORTUNITIES)));
        CombatEffect guard = watching(
                level, ENTERED.by(ENEMIES.within(1, NOTED).except(NOTED)).when(steps));
        CombatEffect watch = oneOf(
                        option("A character", chooseOne(EVERYONE, guard)),
                        option("An object", chooseOne(EVERYONE.where(TARGET.is(CombatRank.OBJECT)), guard)),
                        option(
                                "A patch of ground",
                                chooseSquare(
                                        10,
                                        YOU,
                                        watching(
                                                level,
                                                ENTERED.by(ENEMIES.within(1, SPOT))
                                                        .when(steps)))))
                .wordedAs(
                        "choose a creature, an object, or a square within {pick-square} squares of you. until your next"
                                + " turn, " + (level < 5 ? "the first" : "each")
                                + " enemy that willingly moves into a square within {nearby} square of it, other than by shifting,"
                                + " takes {deal-damage} damage" + (level < 5 ? "" : ", once")
                                + ". it deals none while you cannot take Opportunities");
        CombatFeature sentinel = feature("Sentinel")
                .granting(unrolled("Sentinel", ActionKind.FREE, self(), watch).oncePerTurn());
        CombatEffect snap = during(YOU, UNBOOSTED, attackOn(YOU, RANGED_BASIC, ACTOR));
        When isTime = When.WILLING.and(possible(snap));
        // One who stands beside you takes its step first, or the shot would grant it an Opportunity.
        CombatFeature ready = feature("Prepared")
                .on(
                        LEAVING.by(ENEMIES.except(ENEMIES.within(1))).when(isTime),
                        endThis().then(snap))
                .on(ENTERED.by(ENEMIES).when(isTime), endThis().then(snap))
                .withStacking(CombatFeature.Stacking.ALWAYS)
                .wordedAs("before your next turn, when an enemy that you can shoot first moves willingly, you make"
                        + " a Ranged Basic Attack against it, with no Role Boosts");
        CombatEffect snapshotEffect = give(YOU, ready, startOfYourNextTurn())
                .wordedAs("before your next turn, when an enemy that you can shoot first moves willingly, you make"
                        + " a Ranged Basic Attack against it, with no Role Boosts");
        CombatPower snapshot = unrolled("Snapshot", ActionKind.MOVE, self(), snapshotEffect);
        return Perk.of(level < 9 ? sentinel : sentinel.granting(snapshot));
    }

    private static CombatEffect watching(int level, CombatCue cue) {
        CombatFeature shot = perGiver("Shot by a Sentinel")
                .wordedAs("the giver's Sentinel cannot hurt you again before the giver's next turn");
        CombatFeature watch = level < 5
                ? feature("On Watch").on(cue, endThis().then(damage(ACTOR, 2)))
                : feature("On Watch")
                        .on(
                                cue.when(not(ACTOR.hasFrom(shot, YOU))),
                                give(ACTOR, shot, startOfYourNextTurn()).then(damage(ACTOR, 3)));
        return give(
                YOU,
                watch.wordedAs((level < 5 ? "the first" : "each")
                        + " enemy that willingly moves into the area you watch before your next turn, other than by"
                        + " shifting, takes {deal-damage} damage" + (level < 5 ? "" : ", once")),
                startOfYourNextTurn());
    }

    private static CombatPower aimed(String name, UnaryOperator<CombatEffect> manner) {
        CombatEffect attack =
                manner.apply(attackOn(YOU, not(tagIs(AIMS)), TARGET).wordedAs("you make an attack against the target"));
        CombatEffect effect = AIM.then(attack)
                .onlyIf(possible(during(YOU, AIMING, manner.apply(attackOn(YOU, ROLLED, TARGET)))))
                .wordedAs(() -> "Aim at the target, for Advantage and any range, then " + attack.text());
        return unrolled(name, ActionKind.ATTACK, inSight(), effect).encounter().tagged(AIMS);
    }

    private static CombatPower youCantHide() {
        return aimed("You Can't Hide", attack -> during(YOU, feature("Unerring", IGNORES_COVER.on()), attack));
    }

    private static CombatPower legShot() {
        return encounterAttack("Leg Shot", ranged(10), 3, knockProne(TARGET).then(untilItSaves(Statuses.ongoing(2))));
    }

    private static CombatPower surprisingShot() {
        return encounterAttack("Surprising Shot", ranged(10), 3, provoke(TARGET, EVERYONE.within(1, TARGET)));
    }

    private static CombatPower splitTheirArrow() {
        CombatFeature parried = feature("Arrow split").wordedAs("your shot has hit, so the attack on you misses");
        CombatFeature splitting = feature("Splitting")
                .on(HIT.by(YOU).on(NOTED), give(YOU, parried, thisTurn()))
                .wordedAs("if this shot hits, the attack on you misses");
        CombatEffect shoot = during(YOU, splitting, attackOn(YOU, RANGED_BASIC, TARGET))
                .then(end(YOU, parried).then(cancel()).onlyIf(YOU.has(parried)))
                .wordedAs("you make a Ranged Basic Attack against the attacker. if it hits, the attack on you"
                        + " misses");
        return CombatPower.interrupt("Split Their Arrow", WOULD_HIT.by(ENEMIES).on(YOU), shoot)
                .encounter()
                .tagged("class");
    }
}
