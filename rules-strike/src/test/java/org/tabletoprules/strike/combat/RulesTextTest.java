package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BlastEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CompanionEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.Probe.NEVER;
import static org.tabletoprules.strike.combat.Probe.NOTHING;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import com.google.common.base.Joiner;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.testing.Golden;
import org.tabletoprules.strike.combat.engine.StandingRules;
import org.tabletoprules.strike.combat.engine.TeamTurns;
import org.tabletoprules.strike.combat.heroes.words.Beam;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.InRangeOfPower;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.MoveOn;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.OfferBeam;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.OfferBurst;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.WithdrawAreas;
import org.tabletoprules.strike.combat.heroes.words.BombardierWords.NearMine;
import org.tabletoprules.strike.combat.heroes.words.BombardierWords.ZoneCameMidAction;
import org.tabletoprules.strike.combat.heroes.words.BombingRun.MoveAndDrop;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.AttackCovers;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.EnterSeclusion;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.AgainstYourAllies;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SaveMovement;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.ShelteredBy;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SpendSavedMovement;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords.FlanksWithYou;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords.SaveAgainstSame;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.BoostedDamage;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.DrawPowers;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.AddMeleeEffect;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.DeflectOnto;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.InHalfPlane;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.SaveOnBareDie;
import org.tabletoprules.strike.combat.heroes.words.NecromancerWords.KeepToCourse;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.BackedAgainstObstacle;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.HasRoomToGrow;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.SpreadOverSpot;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.HandOverAttackBonuses;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.PlainFromSpot;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.TakeCredit;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.TurnPowerOnTarget;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.BehindWall;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.CentreOnSpot;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.Ripple;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.SlideStraight;
import org.tabletoprules.strike.combat.monsters.words.ThiefWords.CopyPower;
import org.tabletoprules.strike.combat.words.ActionWords;
import org.tabletoprules.strike.combat.words.AlterationWords.TagMelee;
import org.tabletoprules.strike.combat.words.AmountWords;
import org.tabletoprules.strike.combat.words.CoverWords;
import org.tabletoprules.strike.combat.words.CreatureWords;
import org.tabletoprules.strike.combat.words.DragWords;
import org.tabletoprules.strike.combat.words.FeatureWords.ShedStatuses;

/** Every word writes its own rules text, and its verbs agree with their subjects. */
class RulesTextTest {
    private static final CombatEffect JAB = damage(TARGET, 1);
    private static final CombatEffect MEND = heal(YOU, 2);
    private static final CombatFeature SHELL = CombatFeature.named("Shell").with(CombatStats.RESIST.by(2));
    private static final AreaShape BLOCK = AreaShape.square(3);
    private static final Amount SPEED = Amount.speedOf(YOU);
    private static final Combatant IMP = Combatant.of("Imp", CombatRank.STANDARD, 4);

    private static void reads(String file, Object... words) {
        Golden.assertMatches("combat/" + file, Joiner.on("\n").join(words));
    }

    @Test
    void selectors() {
        reads(
                "selectors",
                EARLIER_TARGET,
                SPOT,
                ENEMIES,
                ENEMIES.within(2),
                ALLIES.where(TARGET.isBloodied()),
                OTHERS.except(ALLIES),
                ALLIES.evenIfTakenOut(),
                YOU.and(MINIONS),
                ENEMIES.inArea(BLOCK),
                ENEMIES.nearest(),
                MINIONS.and(ENEMIES.within(1)).exists());
    }

    @Test
    void amounts() {
        reads(
                "amounts",
                Amount.NUMBER,
                Amount.lastMoveOf(TARGET),
                Amount.counterOf(YOU, "Miss Tokens"),
                Amount.statOf(YOU, CombatStats.EXTRA_DAMAGE),
                Amount.numberOf(ALLIES),
                SPEED.plus(1).dividedBy(2).cappedAt(3),
                Amount.DAMAGE_AFTER_DEFENSES,
                provided(When.MELEE, 3),
                worthOf(JAB),
                new Amount(new AmountWords.YourLevel()),
                damage(TARGET, SPEED, "Fire"),
                damage(TARGET, SPEED.times(2)));
    }

    @Test
    void conditions() {
        reads(
                "conditions",
                When.ALWAYS,
                When.MELEE.and(When.AT_WILL),
                When.MELEE.or(When.AREA),
                When.MELEE.negated(),
                YOU.isHurt().negated(),
                When.MELEE.or(When.AREA).negated(),
                TARGET.isAmong(YOU.and(ALLIES)).negated(),
                When.ALWAYS.negated(),
                When.faceIn(6, 6),
                When.faceIn(3, 5),
                When.WITH_ADVANTAGE,
                When.targetsInclude(ALLIES),
                SPEED.isAtLeast(4),
                SPEED.isAtMost(4),
                TARGET.isWithin(3, YOU),
                YOU.has("Bull Form"),
                TARGET.hasFrom(Statuses.MARKED, YOU),
                TARGET.is(CombatStats.NO_HEALING),
                TARGET.is(CombatRank.ELITE),
                YOU.flanks(TARGET),
                YOU.hasCoverFrom(ENEMIES),
                new InHalfPlane(TARGET, 1, 0, YOU).toWhen(),
                new InHalfPlane(TARGET, 0, 1, YOU).toWhen(),
                new InHalfPlane(TARGET, -1, -1, YOU).toWhen(),
                When.possible(JAB));
    }

    @Test
    void specialConditions() {
        reads(
                "special-conditions",
                When.ODD_ROUND,
                When.countIs(7),
                new BehindWall(TARGET).toWhen(),
                new AttackCovers(YOU).toWhen(),
                YOU.isInTheOpen(),
                new FlanksWithYou(ACTOR, TARGET).toWhen(),
                new PlainFromSpot(TARGET).toWhen(),
                YOU.knowsPower("Big Kaboom"),
                When.stepBeganWithin(2, SPOT),
                new BackedAgainstObstacle(TARGET).toWhen(),
                new HasRoomToGrow(TARGET, 1).toWhen(),
                When.actionIsUnderWay("Bull Rush"),
                new NearMine(TARGET, 2).toWhen(),
                new ZoneCameMidAction().toWhen(),
                When.ON_ITS_OWN,
                new InRangeOfPower(TARGET).toWhen(),
                new AgainstYourAllies(TARGET).toWhen(),
                new ShelteredBy(GIVER, ACTOR).toWhen(),
                new When(new CoverWords.BehindLowCover()),
                new When(new CoverWords.WithoutCover()),
                new When(new CoverWords.ForcedFromCover()),
                new When(new CreatureWords.HasSkills()));
    }

    @Test
    void healthAndCounters() {
        reads(
                "health-and-counters",
                revive(ALLIES, 3),
                buffer(YOU, 3),
                takeOut(TARGET),
                count(YOU, "Miss Tokens", -1),
                recharge(TARGET, "Class"),
                spendAny(YOU, "Ki", MEND),
                new BoostedDamage(2, 4).toEffect(),
                oncePerUse(JAB),
                refund());
    }

    @Test
    void statuses() {
        reads(
                "statuses",
                knockProne(TARGET),
                grab(TARGET),
                give(YOU, SHELL, Lasting.encounter()),
                give(YOU, CombatFeature.named("Badge"), Lasting.saveEnds()),
                give(YOU, CombatFeature.allOf(Statuses.SLOWED, Statuses.DAZED), Lasting.saveEnds()),
                give(YOU, CombatFeature.allOf(Statuses.SLOWED, SHELL), Lasting.saveEnds()),
                give(YOU, CombatFeature.named("Mud").including(Statuses.SLOWED), Lasting.saveEnds()),
                during(YOU, Statuses.PHASING, JAB),
                spread(ALLIES),
                endThis(),
                end(YOU, "Bull Form"),
                endFrom(TARGET, "Marked", YOU),
                extraSave(YOU),
                passOn(YOU),
                new SaveAgainstSame(ALLIES).toEffect(),
                new ShedStatuses(YOU).toEffect(),
                loseTrait("Thick Hide"));
    }

    @Test
    void actions() {
        reads(
                "actions",
                makeAttack(TARGET),
                act(YOU, ActionKind.MOVE, When.ALWAYS),
                attackOn(TARGET, When.BASIC, ENEMIES),
                gainActions(YOU, ActionKind.MOVE, 2),
                gainActions(TARGET, ActionKind.ROLE, -1),
                endTurn(YOU),
                extraTurn(TARGET),
                provoke(TARGET, ALLIES),
                announce("War Cry"),
                note("ask # questions"),
                CommonPowers.DELAY.effect(),
                endFight(),
                new CombatEffect(new TeamTurns.HandOver()),
                new ActionWords.MopUp().toEffect(),
                new StandingRules.GoNext().toEffect());
    }

    @Test
    void branches() {
        reads(
                "branches",
                NOTHING,
                JAB.then(MEND),
                JAB.onlyIf(When.MELEE),
                ifElse(When.MELEE, JAB, MEND),
                forEach(ENEMIES, JAB),
                doneBy(ALLIES, MEND),
                decidedBy(TARGET, JAB),
                noting(SPEED, JAB),
                atSquareOf(TARGET, JAB),
                saveOr(TARGET, JAB),
                save(YOU, NOTHING, MEND),
                save(YOU, JAB, MEND),
                new SaveOnBareDie(MEND).toEffect(),
                rollDie("luck", JAB),
                valued(10, JAB),
                favoured(10, JAB));
    }

    @Test
    void choices() {
        ChooserEffects.Alternative jab = option("Jab", When.MELEE, JAB);
        ChooserEffects.Alternative mend = option("Mend", MEND);
        reads(
                "choices",
                someOf(2, jab, mend),
                secretlyOneOf(jab, mend),
                someOf(SPEED, List.of(jab, mend)),
                randomOf(List.of(jab, mend)),
                may("Jab", JAB),
                chooseOne(ENEMIES, JAB),
                chooseUpTo(2, ENEMIES, JAB),
                chooseUpTo(SPEED, ENEMIES, JAB),
                askGameMaster("Fair?", JAB, NOTHING),
                askGameMaster("Fair?", JAB, MEND),
                new DrawPowers("major-spell", 2).toEffect());
    }

    @Test
    void movement() {
        reads(
                "movement",
                pull(TARGET, 2),
                pullAdjacent(TARGET),
                travel(Gait.SLIDE, TARGET, Amount.of(2), Course.awayFrom(YOU).asFarAsPossible()),
                travel(Gait.SLIDE, TARGET, Amount.of(2), Course.toward(SPOT)),
                slide(TARGET, 2),
                hurl(TARGET, 2),
                shift(YOU, 1),
                teleport(TARGET, 3),
                moveSpeed(YOU, Course.anyStraightLine()),
                gainMovement(YOU, Amount.of(2)),
                putBack(TARGET),
                swapPlaces(ALLIES),
                Course.anywhere(),
                Course.anyWayNear(2, ALLIES),
                Course.anyWayIntoCoverFrom(ENEMIES),
                Course.awayFrom(GIVER).asFarAsPossible(),
                Course.toward(TARGET).endingAdjacent(),
                new SlideStraight(TARGET, 1, 0, 3).toEffect(),
                new Ripple(ALLIES, 1, 0, JAB, ENEMIES, MEND).toEffect(),
                new CentreOnSpot().toEffect(),
                undoStep(),
                new SpreadOverSpot().toEffect(),
                new SaveMovement("kept").toEffect(),
                new SpendSavedMovement("kept").toEffect(),
                new KeepToCourse(Amount.of(2)).toEffect(),
                new MoveAndDrop(2, JAB).toEffect(),
                new CombatEffect(new DragWords.DragRoll(JAB)));
    }

    @Test
    void areas() {
        BlastEffects.Payload quiet = new BlastEffects.Payload(SHELL, NOTHING, Amount.of(0), 0);
        reads(
                "areas",
                zone(BLOCK, SPOT, ENEMIES, Statuses.SLOWED, Lasting.encounter()),
                terrain(BLOCK, YOU, Terrain.OPEN, Terrain.LOW_COVER),
                chooseSquare(5, YOU, JAB),
                blastOn(quiet, TARGET, BLOCK),
                blast(quiet, TARGET, List.of(), NEVER),
                blast(new BlastEffects.Payload(SHELL, JAB, Amount.of(0), 0), TARGET, List.of(), NEVER),
                plantMine(CombatFeature.named("Mine").withExpiry(JAB)),
                setOffAll("Time Bomb"),
                setOffArmed("Mine"),
                demolish(2),
                swath(2, 4, CombatPower.of("Gust", ActionKind.FREE, JAB)),
                swath(2, 4, CombatPower.attack("Breath", Targeting.melee(), 3).withEffect(JAB)),
                new CombatEffect(new Beam(CommonPowers.MELEE_BASIC_ATTACK, 6, 0)),
                new EnterSeclusion(TARGET).toEffect(),
                new CombatEffect(new DuelistWords.LeaveSeclusion()),
                AreaShape.ring(2).and(AreaShape.cone(3).turned()));
    }

    @Test
    void rewriting() {
        reads(
                "rewriting",
                cancel(),
                cancelAction(),
                reroll(),
                setFace(6),
                changeAmount(Amount.of(-2)),
                redirect(ALLIES),
                tagMoment("Dealt With"),
                applyEffectLine(ENEMIES),
                new DeflectOnto(TARGET, 4).toEffect());
    }

    @Test
    void summonsAndCompanions() {
        reads(
                "summons-and-companions",
                summon(IMP, SummonEffects.Timing.WITH_MASTER, NOTHING),
                summon(IMP, SummonEffects.Timing.AFTER_THIS_TURN, JAB),
                appear(IMP, YOU, SummonEffects.FirstTurn.AFTER_THIS_TURN, NOTHING),
                appear(IMP, YOU, SummonEffects.FirstTurn.AFTER_THIS_TURN, JAB),
                wall(IMP, 3, 5),
                raise(TARGET, IMP),
                raiseLikeYou(TARGET),
                enthrall(TARGET),
                transform(YOU, IMP),
                dismiss(YOU),
                banish(TARGET),
                bringBack(TARGET),
                commandToMove(MINIONS),
                lendTraits(TARGET, "Damage Boost", "Reach"),
                new HandOverAttackBonuses(YOU, MINIONS).toEffect(),
                new TakeCredit().toEffect(),
                new TurnPowerOnTarget("miss-trigger").toEffect(),
                new CopyPower(YOU).toEffect());
    }

    @Test
    void changesToPowers() {
        reads(
                "changes-to-powers",
                addingEffect("Basic", JAB),
                addingTag("Class", "Basic"),
                addingUses("Rally", 2),
                multiplyingRange("Class", 2),
                offeringArea("Class", BLOCK),
                offeringAction("Assess", ActionKind.MOVE),
                new OfferBurst("class", When.AT_WILL, MEND).toChange(),
                new OfferBeam("class", 6, 2).toChange(),
                new WithdrawAreas("class").toChange(),
                new AddMeleeEffect(JAB).toChange(),
                delegating("Team Attack", MINIONS),
                addingRange("At-Will", 5),
                standingIn("Flare", false),
                standingIn("Flare", true),
                new TagMelee("class", "basic").toChange(),
                withholding("At-Will"));
    }

    @Test
    void durationsCuesAndTargets() {
        reads(
                "durations-cues-and-targets",
                Lasting.thisTurn(),
                Lasting.startOfItsNextTurn(),
                Lasting.ofTurns(3, Lasting.Clock.END_OF_YOUR_TURN),
                Lasting.maintained().or(Lasting.saveEnds()).or(Lasting.escapeEnds()),
                Lasting.cueEnds(Cues.MOVED.by(YOU))
                        .or(Lasting.ofCondition(YOU.isHurt()))
                        .or(Lasting.actionEnds(ActionKind.MOVE)),
                Cues.HIT,
                Cues.HIT.by(ENEMIES).on(YOU).when(When.MELEE),
                Cues.BLOODIED.on(YOU),
                Cues.BLOODIED.by(YOU),
                CombatCue.named("War Cry").by(YOU),
                CombatCue.named("War Cry").by(OTHERS),
                Targeting.self(),
                Targeting.burstAroundYou(2),
                Targeting.inSight().among(ALLIES),
                Targeting.meleeOrRanged(5).upTo(2),
                Targeting.burstWithin(10, 2));
    }

    @Test
    void features() {
        CombatTrigger thorns = CombatTrigger.of(Cues.HIT.on(YOU), JAB);
        reads(
                "features",
                CombatStats.SPEED,
                CombatStats.SPEED.by(-2).when(YOU.isHurt()),
                thorns.optional().withLimit(CombatTrigger.Limit.ONCE_A_TURN),
                CombatFeature.named("Badge"),
                SHELL.including(Statuses.SLOWED)
                        .with(thorns)
                        .radiating(ALLIES, Statuses.GUARDED)
                        .changing(withholding("Charge"))
                        .granting(CombatPower.of("Mend", ActionKind.ROLE, MEND))
                        .withExpiry(MEND));
    }

    @Test
    void powersAndStatBlocks() {
        CombatPower claw = CombatPower.attack("Claw", Targeting.melee(), 3);
        reads(
                "powers-and-stat-blocks",
                claw.withUses(2)
                        .oncePerTurn()
                        .withActionPoints(1)
                        .carriedOutBy(MINIONS)
                        .withFigures(FigureSource.INFERRED)
                        .requiring(YOU.isHurt())
                        .withBefore(MEND)
                        .withAfter(JAB),
                CombatPower.missTrigger(JAB),
                IMP.with(claw).with(SHELL),
                IMP.withRank(CombatRank.GOON).withSize(2).withFigures(FigureSource.RESTORED),
                IMP.with(claw).with(SHELL).text());
    }

    @Test
    void partsOfWordsPrintToo() {
        reads(
                "parts-of-words-print-too",
                option("Jab", When.MELEE, JAB),
                new BlastEffects.Outline("Block", When.ALWAYS, BLOCK),
                new BlastEffects.Payload(SHELL, NOTHING, SPEED, 0),
                new CombatFeature.Aura(ALLIES, SHELL),
                new MoveOn().toEffect());
    }
}
