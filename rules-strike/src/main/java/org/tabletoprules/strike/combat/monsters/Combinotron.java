package org.tabletoprules.strike.combat.monsters;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.countIs;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects.FirstTurn;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.CountReached;

/** The three phases of Combinotron. In the second it waits off the map for its pieces to fall. */
final class Combinotron {
    private static final int LEVEL = 5;
    private static final String PIECE = "piece-of-combinotron";

    /** What Sensor Bots report to. */
    private static final CombatFeature LINKED =
            feature("Linked").wordedAs("you have Advantage against those whom Sensor Bots are tracking");

    private static final CombatStat PIECES_LEFT = CombatStat.of("pieces-left", "you have pieces still in the fight", 0);

    /** Held once for each piece, since no group selects one that is off the map or in a room apart. */
    private static final CombatFeature SCATTERED = marker(
                    "Scattered", "You are off the map in five pieces, and combine when the last of them is Taken Out")
            .with(PIECES_LEFT.when(NOTED.has(PIECE)
                    .and(not(NOTED.isAmong(ENEMIES)))
                    .and(possible(banish(NOTED)).or(possible(bringBack(NOTED))))))
            // If all have surrendered, nothing is left to combine.
            .with(BYSTANDER.when(
                    not(YOU.is(PIECES_LEFT)).and(none(MINIONS.evenIfTakenOut().where(TARGET.has(PIECE))))))
            .withStacking(CombatFeature.Stacking.BY_GIVER)
            .wordedAs("");

    private static final CombatPower SHIELD_ARM = CombatPower.of(
                    "Shield Arm",
                    ActionKind.FREE,
                    chooseOne(
                            ENEMIES,
                            give(
                                            YOU,
                                            feature("Shield raised")
                                                    .with(RESIST.by(3).when(When.ATTACKING.and(AT_NOTED)))
                                                    .inSlot("shield-arm")
                                                    .wordedAs(
                                                            "you have Resist {resist} against attacks by the enemy that you chose for Shield Arm"),
                                            encounter())
                                    .wordedAs(
                                            "you have Resist {resist} against the target's attacks, until you use this again")))
            .oncePerTurn();

    static final Combatant SWARMBOT = swarmbot();

    private Combinotron() {}

    private static Combatant swarmbot() {
        String attached = "swarmbots";
        CombatFeature entangled =
                feature("Entangled").withId("entangled-by-swarmbots").including(Statuses.RESTRAINED);
        CombatEffect pin = clear(TARGET, attached).then(give(TARGET, entangled, actionEnds(ActionKind.ATTACK)));
        CombatEffect attach = count(TARGET, attached, 1)
                .then(pin.onlyIf(Amount.counterOf(TARGET, attached).isAtLeast(4)));
        CombatEffect entangle = attach.onlyIf(not(TARGET.has(entangled)))
                .then(takeOut(YOU).onlyIf(not(TARGET.is(IGNORES_EFFECTS))))
                .wordedAs("you cling to the target and are Taken Out. once {at-least} Swarmbots cling to it, it is"
                        + " Restrained until it spends an Attack Action to shake them off");
        return sheet("Swarmbot", CombatRank.STOOGE, LEVEL, 1).with(restored("Entangle", melee(), 2, entangle));
    }

    private static CombatEffect swarmbots(int count, Who near, FirstTurn first) {
        return repeated(count, appear(SWARMBOT, near, first, NOTHING))
                .wordedAs(() -> Wording.counted(count, "Swarmbot") + " " + (count == 1 ? "appears" : "appear")
                        + " beside " + near.text() + ", to act " + Wording.words(first));
    }

    private static CombatPower swarmbotsOnAMiss(int count) {
        return missTrigger(swarmbots(count, YOU, FirstTurn.AFTER_YOUR_NEXT_TURN));
    }

    private static Combatant form(String name, int size, int reach) {
        return TitanRules.titan(name, LEVEL, size)
                .withFigures(FigureSource.INFERRED)
                .with(LINKED, reach(reach), ENORMOUS)
                .with(CombatPower.of("Tear Down", ActionKind.FREE, demolish(reach))
                        .oncePerTurn()
                        .requiring(countIs(5)));
    }

    static Combatant swarm() {
        Who linked = EVERYONE.where(TARGET.has(LINKED));
        CombatFeature tracked = feature("Tracked", EXPOSED.when(ACTOR.has(LINKED)))
                .withStacking(CombatFeature.Stacking.NEVER)
                .wordedAs("every part of Combinotron has Advantage against you until one of them hits you");
        // They attach once the attack is over, so that its own hit does not shake them off.
        CombatFeature attaching = marker("Attaching", "Sensor bots attach to you as this attack ends")
                .on(
                        ATTACK_ENDED.on(YOU),
                        endThis().then(give(YOU, tracked, cueEnds(HIT.by(linked).on(YOU)))))
                .wordedAs("");
        CombatEffect sensorBots = give(TARGET, attaching, thisTurn())
                .wordedAs("every part of Combinotron has Advantage against the target until one of them hits it");
        CombatEffect deploy = swarmbots(4, TARGET, FirstTurn.AFTER_YOUR_NEXT_TURN);
        Combatant swarm = form("Combinotron", 7, 3)
                .with(MonsterTraits.MOB.feature(), MonsterTraits.RECHARGE.feature())
                .with(
                        inferred("Sensor Bots", melee(), 3, sensorBots),
                        inferred("Deploy Swarmbots", melee(), 3, deploy),
                        inferred("Blinding Swarm", melee(), 4, briefly(Statuses.BLINDED))
                                .encounter(),
                        swarmbotsOnAMiss(4));
        CombatEffect split = end(YOU, "status").then(shedStatuses(YOU));
        CombatEffect note = give(YOU, SCATTERED, encounter());
        for (Combatant piece : pieces()) {
            split = split.then(chooseSquare(9, SPOT, appear(piece, SPOT, FirstTurn.ON_ITS_OWN_INITIATIVE, note)));
        }
        return TitanRules.passing(
                swarm,
                atSquareOf(YOU, split.then(banish(YOU)).then(swarmbots(6, SPOT, FirstTurn.ON_ITS_OWN_INITIATIVE)))
                        .wordedAs(() ->
                                "you break into six Swarmbots and five Goons, each placed within {pick-square} squares: "
                                        + pieces().stream().map(Combatant::name).collect(joining(", "))));
    }

    static List<Combatant> pieces() {
        Combatant defender = SampleMonsters.DEFENDER.at(2);
        CombatEffect evade = give(YOU, Statuses.FLYING, encounter())
                .onlyIf(not(YOU.isBloodied().or(YOU.has(Statuses.FLYING)).or(YOU.is(IMMOBILE))))
                .then(MOVE_FREELY)
                .wordedAs("you start Flying unless Bloodied or Immobilized, and move up to your speed");
        Who goons =
                YOU_AND_ALLIES.evenIfTakenOut().where(TARGET.is(CombatRank.GOON).and(TARGET.isHurt()));
        CombatEffect mend = chooseOne(
                        goons,
                        ifElse(TARGET.isTakenOut(), revive(TARGET, 1), heal(TARGET, Amount.maxHitPointsOf(TARGET))))
                .wordedAs("one hurt Goon on your side regains all its HP, or gets up with {revive} if Taken Out");
        CombatEffect blowUp = damage(ENEMIES.within(5), 4);
        CombatEffect command = swarmbots(2, YOU, FirstTurn.AFTER_THIS_TURN);
        When isApart = not(MASTER.has(SCATTERED));
        When isDue = isApart.and(not(TitanRules.IN_TEAMS)).and(new CountReached(3).toWhen());
        return List.of(
                piece("Sword Arm")
                        .with(reach(2))
                        .with(
                                inferred("Striking Strike", melee(), 2, damage(TARGET, 2)),
                                inferred("Knockdown", melee(), 2, knockProne(TARGET))),
                piece("Shield Arm").with(SHIELD_ARM, defender.power("interposition"), defender.power("watcher")),
                withBasicRange(piece("Cannon Leg")
                        .with(MonsterTraits.FLYER.feature())
                        .with(
                                inferred("Shoot", ranged(10), 2, damage(TARGET, 3)),
                                inferred("Evade", ranged(10), 2, evade))),
                piece("Flamespiral Leg")
                        .with(feature("Self-Destruct").with(asYouFall(blowUp)))
                        .with(
                                inferred("Flamespiral", burstAroundYou(2), 1, BLEED),
                                inferred("Flame Shot", ranged(5), 2, BLEED)),
                piece("Command Module")
                        .with(feature("Command Swarmbots")
                                .on(COUNT_COMES.by(MASTER).when(countIs(3).and(MASTER.has(SCATTERED))), command)
                                .on(COUNT_COMES.when(isDue), command)
                                .on(ROUND_ENDS.when(isDue), command)
                                .on(TURN_OPENS.by(YOU).when(isApart.and(TitanRules.IN_TEAMS)), command)
                                .wordedAs(() -> "on Initiative count 3, " + command.text()))
                        .with(
                                inferred("Inspiring Attack", meleeOrRanged(5), 2, mend),
                                SampleMonsters.LEADER.at(2).power("command")));
    }

    private static Combatant piece(String name) {
        When isLast = MASTER.has(SCATTERED).and(not(MASTER.is(PIECES_LEFT))).and(none(ALLIES.where(TARGET.has(PIECE))));
        CombatEffect combine = end(MASTER, SCATTERED)
                .then(transform(MASTER, combined()))
                .then(bringBack(MASTER))
                .then(atSquareOf(YOU, putBack(MASTER)))
                .then(TitanRules.FREE_RALLY);
        return goon(name, LEVEL)
                .withSize(3)
                .with(swarmbotsOnAMiss(1))
                .with(
                        LINKED,
                        // One that left the fight could never combine.
                        feature(
                                        "Piece of Combinotron",
                                        DRIVEN_OFF.by(-ANY).when(MASTER.has(SCATTERED)),
                                        CombatStats.FORBIDDEN.when(
                                                When.tagIs("flee").and(MASTER.has(SCATTERED))))
                                .with(
                                        evenIfOut(TAKEN_OUT.on(YOU).when(isLast), combine),
                                        evenIfOut(ROUND_ENDS.when(isLast), combine))
                                .wordedAs(
                                        "when the last of the five pieces is Taken Out, they combine there into Combinotron,"
                                                + " Phase 3, and each hero gets a free Rally"));
    }

    static Combatant combined() {
        CombatCue isHit = ATTACK_ENDED.by(ENEMIES).on(YOU).when(IS_A_HIT);
        return withBasicRange(TitanRules.asForm(form("Combinotron, Phase 3", 5, 2))
                .with(feature("Command Swarmbots")
                        .with(onceARound(
                                COUNT_COMES.by(YOU).when(countIs(3).and(not(YOU.isDown()))),
                                swarmbots(2, YOU, FirstTurn.AFTER_THIS_TURN)))
                        .wordedAs("on Initiative count 3, 2 Swarmbots appear beside you, to act after this turn"))
                .with(
                        SHIELD_ARM.requiring(countIs(7)),
                        inferred("Sword Arm", melee(), 3, knockProne(TARGET)).requiring(countIs(7)),
                        inferred("Cannon Leg", ranged(10), 3, damage(TARGET, 3)).requiring(countIs(5)),
                        inferred("Flamespiral Leg", burstAroundYou(2), 2, BLEED).requiring(countIs(3)),
                        CombatPower.reaction(
                                        "Rocket Punch",
                                        isHit,
                                        damage(TARGET, 3).then(hurl(TARGET, 5)).then(knockProne(TARGET)))
                                .encounter(),
                        swarmbotsOnAMiss(2)));
    }
}
