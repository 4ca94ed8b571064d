package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.act;
import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.ActionEffects.provoke;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.BranchEffects.decidedBy;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.ifElse;
import static org.tabletoprules.strike.combat.BranchEffects.inOrder;
import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.ChooserEffects.askGameMaster;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.may;
import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.ATTACK_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.DAMAGE_LINE;
import static org.tabletoprules.strike.combat.CombatStats.DOES_NOT_PROVOKE;
import static org.tabletoprules.strike.combat.CombatStats.DRAGS_GRABBER;
import static org.tabletoprules.strike.combat.CombatStats.IGNORES_TERRAIN;
import static org.tabletoprules.strike.combat.CombatStats.IMMUNE;
import static org.tabletoprules.strike.combat.CombatStats.NO_ACTIONS;
import static org.tabletoprules.strike.combat.CombatStats.NO_OPPORTUNITIES;
import static org.tabletoprules.strike.combat.CombatStats.OPPORTUNITY_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.PASSES_ENEMIES;
import static org.tabletoprules.strike.combat.CombatStats.PASSES_SAVES;
import static org.tabletoprules.strike.combat.CombatStats.PASSES_WALLS;
import static org.tabletoprules.strike.combat.CombatStats.RANGE;
import static org.tabletoprules.strike.combat.CombatStats.REACH;
import static org.tabletoprules.strike.combat.CombatStats.RESIST;
import static org.tabletoprules.strike.combat.CombatStats.RISES_AGAIN;
import static org.tabletoprules.strike.combat.CombatStats.SHARES_SQUARES;
import static org.tabletoprules.strike.combat.CombatStats.TAKES_DOUBLE;
import static org.tabletoprules.strike.combat.CombatStats.UNTARGETABLE;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.ATTACK_DECLARED;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ROLLED;
import static org.tabletoprules.strike.combat.Cues.BLOODIED;
import static org.tabletoprules.strike.combat.Cues.COUNT_COMES;
import static org.tabletoprules.strike.combat.Cues.DIE_ROLLED;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.FIGHT_STARTS;
import static org.tabletoprules.strike.combat.Cues.LEAVING;
import static org.tabletoprules.strike.combat.Cues.LOST;
import static org.tabletoprules.strike.combat.Cues.MOVED;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.TURN_OPENS;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.Cues.WOULD_DROP;
import static org.tabletoprules.strike.combat.Cues.WOULD_GAIN;
import static org.tabletoprules.strike.combat.Cues.WOULD_TAKE_OPPORTUNITY;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.FeatureEffects.endFrom;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.giveForNextTurn;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.HealthEffects.revive;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.endOfYourNextTurn;
import static org.tabletoprules.strike.combat.Lasting.ofCondition;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.RewriteEffects.setFace;
import static org.tabletoprules.strike.combat.SummonEffects.summon;
import static org.tabletoprules.strike.combat.TravelEffects.moveSpeed;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.NOTED;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.monsters.StatBlock.named;

import java.util.Collections;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.WorthHints;
import org.tabletoprules.strike.combat.engine.Voice;

/** The priced traits and Miss Triggers that take more than a line to say. */
final class TraitRules {
    static final Combatant STOOGE =
            MonsterRanks.stooge(Combatant.of("Stooge", CombatRank.STANDARD, 1).withFigures(FigureSource.INFERRED));

    /** Held for the rest of a turn in which a Stealthy monster came out of hiding. */
    static final CombatFeature WAS_HIDDEN = named("Was Hidden")
            .wordedAs("")
            .describedAs("You were Hidden earlier in this turn, which counts for Sneak Attack");

    /** A Skill Roll to hide, under either name. */
    static final When HIDING = When.tagIs("hide").or(When.tagIs("stealth"));

    private static final int ANY_DISTANCE = 100;

    private TraitRules() {}

    static CombatCue gaining(String first, String... others) {
        return WOULD_GAIN.on(YOU).when(Stream.of(others).map(When::tagIs).reduce(When.tagIs(first), When::or));
    }

    static CombatEffect calling(Combatant stooge, int count) {
        CombatEffect call =
                chooseSquare(2, YOU, summon(stooge, SummonEffects.Timing.AFTER_NEXT_TURN, CombatEffect.NOTHING));
        return inOrder(Collections.nCopies(count, call).toArray(CombatEffect[]::new));
    }

    /** Before each Move Action, whoever holds the monster may let go rather than be dragged. */
    static CombatFeature draggingGrabbers(CombatFeature trait) {
        CombatEffect letGo = forEach(
                        ENEMIES.where(YOU.hasFrom(Statuses.GRABBED, TARGET)),
                        decidedBy(TARGET, may("Let go", endFrom(YOU, "grabbed", TARGET))))
                .wordedAs("anyone who has you Grabbed may let go first");
        return trait.with(DRAGS_GRABBER.on()).on(POWER_DECLARED.by(YOU).when(When.tagIs("move")), letGo);
    }

    static CombatFeature mob() {
        return named("Mob", SHARES_SQUARES.on(), PASSES_ENEMIES.on(), TAKES_DOUBLE.when(When.AREA))
                .tagged("mob")
                .on(TURN_STARTS.by(ENEMIES.within(0)), attackOn(YOU, When.AT_WILL.and(When.tagIs("rolled")), ACTOR))
                .on(
                        WOULD_GAIN.by(ENEMIES).on(YOU).when(When.tagIs("status")),
                        askGameMaster("Can this affect a whole mob?", CombatEffect.NOTHING, cancel()))
                .wordedAs("you can share squares and move through enemies. area attacks deal their base damage to"
                        + " you twice. you make an At-Will attack on any enemy that starts its turn in your space,"
                        + " and you ignore statuses that the GM rules cannot affect a whole mob");
    }

    static CombatPower timeShift() {
        CombatFeature debt = named("Borrowed time")
                .on(TURN_STARTS.by(YOU), gainActions(YOU, ActionKind.ATTACK, -1))
                .withExpiry(askGameMaster(
                                "Could it have made the shifted attack this turn?",
                                CombatEffect.NOTHING,
                                damage(YOU, 5))
                        .wordedAs(""))
                .wordedAs("you have spent the Attack Action of your next turn on Time Shift. as that turn"
                        + " ends, you take {deal-damage} damage if the GM rules that you could not have"
                        + " made the attack in it");
        CombatFeature anywhere = named("Out of time", RANGE.by(ANY_DISTANCE), REACH.by(ANY_DISTANCE))
                .wordedAs("")
                .describedAs("Your Time Shift attack reaches any distance");
        CombatEffect attack = during(YOU, anywhere, act(YOU, ActionKind.ATTACK, When.tagIs("rolled")));
        return CombatPower.of(
                        "Time Shift",
                        ActionKind.FREE,
                        give(YOU, debt, endOfItsNextTurn())
                                .then(attack)
                                .wordedAs(
                                        "you make an attack now at any range, and give up the Attack Action of your next turn."
                                                + " if the GM rules that you could not have made the attack in that turn, you take"
                                                + " {deal-damage} damage"))
                .requiring(YOU.has(debt).negated().wordedAs("you do not owe an attack already"));
    }

    static CombatFeature flyer(boolean fallsWhenBloodied) {
        CombatEffect rise = give(YOU, Statuses.FLYING, encounter());
        When isAble = fallsWhenBloodied ? YOU.isBloodied().negated() : When.ALWAYS;
        CombatFeature flyer = named("Flyer")
                .on(
                        FIGHT_STARTS,
                        during(
                                YOU,
                                named("Already aloft", DOES_NOT_PROVOKE.on())
                                        .wordedAs("starting the fight in the air grants no Opportunities"),
                                rise))
                .with(CombatTrigger.of(
                                POWER_DECLARED
                                        .by(YOU)
                                        .when(When.tagIs("move")
                                                .and(isAble)
                                                .and(YOU.has(Statuses.FLYING).negated())),
                                rise)
                        .optional());
        return (fallsWhenBloodied ? flyer.on(BLOODIED.on(YOU), end(YOU, Statuses.FLYING)) : flyer)
                .wordedAs("you start the fight Flying, and may take off with any Move Action"
                        + (fallsWhenBloodied ? ". while Bloodied you cannot fly" : ""));
    }

    static CombatFeature climber() {
        CombatEffect climb = during(
                YOU,
                named("Climbing", PASSES_WALLS.on()).wordedAs("this move can cross walls by climbing them"),
                moveSpeed(YOU, Course.anywhere()));
        return named("Climber")
                .granting(
                        CombatPower.of(
                                "Climb",
                                ActionKind.MOVE,
                                askGameMaster("Can these walls be climbed?", climb, moveSpeed(YOU, Course.anywhere()))
                                        .wordedAs(
                                                "you move up to your speed, crossing any walls that the GM says can be climbed")));
    }

    static CombatFeature leaper() {
        return named("Leaper")
                .granting(CombatPower.of(
                        "Leap",
                        ActionKind.MOVE,
                        vault(named("Leaping"), Course.anyStraightLine())
                                .then(landing())
                                .wordedAs(
                                        "you move up to your speed in a straight line, over enemies and Difficult Terrain but not walls. only"
                                                + " enemies beside where you start or land get Opportunities")));
    }

    static CombatFeature burrower() {
        CombatFeature below = named(
                        "Underground", UNTARGETABLE.on(), NO_OPPORTUNITIES.on(), DOES_NOT_PROVOKE.when(When.WILLING))
                .wordedAs("you cannot be targeted or take Opportunities, and your moves grant none");
        CombatEffect stay = may(
                "Stay underground",
                give(
                        YOU,
                        below,
                        cueEnds(POWER_DECLARED.by(YOU).when(When.tagIs("burrow").negated()))));
        CombatEffect dig = vault(named("Burrowing", PASSES_WALLS.on()), Course.anywhere())
                .then(end(YOU, below))
                .then(stay)
                .then(landing())
                .wordedAs("you move up to your speed under walls, enemies and Difficult Terrain. only enemies"
                        + " beside where you dig in or come up get Opportunities. you may stay underground, where"
                        + " you cannot be targeted or take Opportunities, until you take another action");
        return named("Burrower").granting(CombatPower.of("Burrow", ActionKind.MOVE, dig));
    }

    /** The start of a move, and its middle, which grants no Opportunities. */
    private static CombatEffect vault(CombatFeature manner, Course course) {
        CombatFeature clear = manner.with(PASSES_ENEMIES.on(), IGNORES_TERRAIN.on(), DOES_NOT_PROVOKE.on());
        return exposure().then(during(YOU, clear, moveSpeed(YOU, course)));
    }

    /** The policy cannot see who will be near, so it is told that walking is better if it does as well. */
    private static CombatEffect landing() {
        return WorthHints.valued(-10, exposure());
    }

    private static CombatEffect exposure() {
        return provoke(YOU, ENEMIES.within(1))
                .onlyIf(YOU.has("underground").or(YOU.is(DOES_NOT_PROVOKE)).negated());
    }

    static CombatFeature strongWilled() {
        CombatEffect resist = during(
                YOU,
                named("Tested", PASSES_SAVES.by(-ANY_DISTANCE))
                        .wordedAs("")
                        .describedAs("You must roll this Strong Willed Saving Throw, even as an Elite or a Champion"),
                save(YOU, CombatEffect.NOTHING, cancel()));
        return named("Strong Willed")
                .on(gaining("dazed", "stunned", "panicked", "dominated", "incapacitated"), resist)
                .wordedAs("when you would be Dazed, Stunned, Panicked, Dominated or Incapacitated, you roll"
                        + " a Saving Throw to avoid it. even an Elite or a Champion must roll");
    }

    static CombatFeature berserker() {
        CombatEffect lashOut = during(
                YOU,
                named("Berserk", NO_ACTIONS.by(-ANY_DISTANCE))
                        .wordedAs("")
                        .describedAs("Though Stunned, you can make this one Basic Attack or Charge"),
                act(YOU, ActionKind.ATTACK, When.BASIC.or(When.tagIs("charge"))));
        return named("Berserker")
                .on(DIE_ROLLED.by(YOU).when(When.PANIC.and(YOU.has(Statuses.PANICKED))), setFace(6))
                .on(
                        TURN_STARTS
                                .by(YOU)
                                .when(YOU.has(Statuses.STUNNED)
                                        .and(YOU.has(Statuses.INCAPACITATED).negated())),
                        lashOut)
                .wordedAs(
                        "while Panicked, your panic rolls count as {set-face}. while Stunned, you still make a Basic Attack or a"
                                + " Charge as your turn starts");
    }

    static CombatFeature cold() {
        When isMental = When.tagIs("fear").or(When.tagIs("psychic"));
        return named("Cold", IMMUNE.when(isMental))
                .on(ATTACK_DECLARED.on(YOU).when(isMental), cancel())
                .on(gaining("panicked", "fear", "psychic"), cancel())
                .wordedAs("you cannot be Panicked, and ignore fear and psychic attacks, damage and statuses");
    }

    static CombatFeature superRegenerator(int hitPoints) {
        CombatFeature spent = named("Regeneration spent").wordedAs("Super-Regenerator has stopped working");
        return named("Super-Regenerator")
                .on(
                        TURN_OPENS.by(YOU).when(YOU.has(spent).negated()),
                        heal(YOU, hitPoints).then(give(YOU, spent, encounter()).onlyIf(YOU.isHurt())))
                .wordedAs("you regain {heal} HP as each of your turns starts. once that fails to bring you to full"
                        + " HP, it stops for good");
    }

    static CombatFeature secondChance() {
        String used = "second-chances";
        When isUnused = Amount.counterOf(YOU, used).isAtMost(0);
        CombatCue due = COUNT_COMES.by(YOU).when(YOU.isTakenOut().and(isUnused));
        return named("Second Chance", RISES_AGAIN.when(isUnused))
                .with(CombatTrigger.of(due, revive(YOU, 1).then(count(YOU, used, 1)))
                        .evenWhenTakenOut())
                .wordedAs("the first time that you are Taken Out, you get up with {revive} HP on your next count");
    }

    static CombatFeature zombie() {
        return named("Zombie")
                .tagged("undead")
                .on(WOULD_DROP.on(YOU).when(When.faceIn(6, 6).negated()), save(YOU, CombatEffect.NOTHING, cancel()))
                .wordedAs("you are undead. when you would drop to 0 HP or be Taken Out by an effect,"
                        + " other than from a roll of 6, a successful Saving Throw leaves you at 1 HP");
    }

    /** Each time, attacks deal 1 more for the rest of the fight. */
    static CombatFeature growingOn(String name, CombatCue cue) {
        String growth = Catalogue.idFor(name);
        return named(name, DAMAGE_LINE.by(Amount.counterOf(YOU, growth)))
                .on(cue, count(YOU, growth, 1))
                .wordedAs(() -> "each time " + cue.text()
                        + ", your attacks gain +{change-counter} to the damage line for the encounter");
    }

    static CombatFeature duelist() {
        When isNamed = TARGET.isAmong(NOTED);
        CombatFeature duel = named("Duelling", ATTACK_DAMAGE.when(isNamed), RESIST.when(isNamed))
                .wordedAs("against the enemy that you named, your attacks deal +{attack-damage} damage and"
                        + " you have Resist {resist}");
        CombatEffect name = chooseOne(
                ENEMIES, give(YOU, duel, ofCondition(NOTED.isTakenOut().negated())));
        return named("Duelist")
                .on(FIGHT_STARTS, name)
                .on(LOST.on(YOU).when(When.tagIs(duel.id())), name)
                .on(TURN_STARTS.by(YOU).when(YOU.has(duel).negated()), name)
                .wordedAs(
                        "as the fight starts, choose an enemy: you deal it {attack-damage} more damage and have Resist"
                                + " {resist} against it. when it is Taken Out, choose another");
    }

    static CombatFeature chargeUp(CombatCue charge, CombatCue release) {
        Amount tokens = Amount.counterOf(YOU, "charge");
        CombatEffect blast = damage(ENEMIES.within(5), tokens).then(count(YOU, "charge", tokens.times(-1)));
        return named("Charge Up")
                .on(charge, count(YOU, "charge", 1))
                .with(CombatTrigger.of(release, blast).evenWhenTakenOut())
                .wordedAs(() -> "you gain a charge when " + charge.text() + ". when " + release.text()
                        + ", you spend them all, and each enemy within {nearby} squares takes 1 damage for each");
    }

    /** Like any zone, it acts on each creature once a round. In the effect, "you" start a turn beside the monster. */
    static CombatFeature aura(String name, CombatEffect effect) {
        CombatTrigger touch = CombatTrigger.of(TURN_STARTS.by(YOU), effect).withLimit(CombatTrigger.Limit.ONCE_A_ROUND);
        return named(name)
                .radiating(
                        OTHERS.within(1),
                        named("In the " + name)
                                .with(touch)
                                .wordedAs(
                                        () -> "once a round, when you start a turn beside the monster with this aura, "
                                                + effect.text()))
                .wordedAs(() -> "once a round, when another creature starts a turn beside you, "
                        + Voice.ofGiver().retell(effect.text()));
    }

    static CombatFeature opportunist(int extra) {
        return named("Opportunist", OPPORTUNITY_DAMAGE.by(extra));
    }

    static CombatFeature dodge() {
        CombatFeature dodged = named("Dodged")
                .wordedAs("")
                .describedAs("You have tried to Dodge one Opportunity, and cannot Dodge another from the same"
                        + " step or action");
        CombatEffect duck = give(
                        YOU, dodged, thisTurn().or(cueEnds(ENTERED.by(YOU))).or(cueEnds(POWER_RESOLVED.by(YOU))))
                .then(save(YOU, CombatEffect.NOTHING, cancel()))
                .wordedAs("you make a Saving Throw to avoid this Opportunity, rather than a later one");
        When hasChoice = ENEMIES.except(ACTOR)
                .where(YOU.isWithin(Amount.reachOf(TARGET), TARGET))
                .exists();
        return named("Dodge")
                .on(
                        WOULD_TAKE_OPPORTUNITY.on(YOU).when(YOU.has(dodged).negated()),
                        ifElse(hasChoice, may("Dodge", WorthHints.valued(10, duck)), duck))
                .wordedAs("when a step or an action of yours grants Opportunities, you make a Saving Throw to avoid"
                        + " the damage and effects of one, which you choose");
    }

    static CombatFeature stealthy() {
        CombatFeature lurking = named("Began out of sight")
                .wordedAs("")
                .describedAs("You began this Move Action unseen, and become Hidden if you also end it unseen");
        CombatFeature paused = named("Stopped out of sight")
                .wordedAs("")
                .describedAs("You are Hidden as long as this is where your Move Action ends");
        When moves = When.tagIs("move");
        // A Move Action may be spent in parts, and any part may turn out to be its last.
        When isAPart = When.tagIs("walk")
                .and(Stream.of("attack", "role", "miss-trigger")
                        .map(tag -> When.actionIsUnderWay(tag).negated())
                        .reduce(When.ALWAYS, When::and));
        CombatEffect hide = give(YOU, Statuses.HIDDEN, encounter())
                .then(give(YOU, paused, thisTurn()))
                .onlyIf(YOU.has(lurking).and(YOU.has(Statuses.HIDDEN).negated()).and(YOU.isOutOfSight()));
        CombatEffect begin = inOrder(
                end(YOU, lurking),
                end(YOU, paused),
                give(YOU, lurking, thisTurn()).onlyIf(moves.and(YOU.isOutOfSight())));
        return named("Stealthy")
                .on(POWER_DECLARED.by(YOU).when(moves.or(YOU.has(paused))), begin)
                .on(POWER_RESOLVED.by(YOU).when(moves), hide)
                .on(MOVED.by(YOU).when(isAPart), hide)
                .on(
                        LEAVING.by(YOU).when(isAPart.and(YOU.has(paused))),
                        end(YOU, Statuses.HIDDEN).then(end(YOU, paused)))
                .on(
                        LOST.on(YOU)
                                .when(When.tagIs("hidden")
                                        .and(YOU.isActive())
                                        .and(YOU.has(paused).negated())),
                        give(YOU, WAS_HIDDEN, thisTurn()))
                .wordedAs("when you begin and end a Move Action out of the sight of all enemies, you are Hidden");
    }

    static CombatEffect advantageOnNextAttack() {
        CombatFeature aim =
                aiming(When.ALWAYS).wordedAs("your next attack on the enemy that you are aiming at has Advantage");
        return give(
                        YOU,
                        aim,
                        endOfYourNextTurn().or(cueEnds(ATTACK_ROLLED.by(YOU).on(NOTED))))
                .wordedAs("your next attack on the target has Advantage, if made by the end of your next turn");
    }

    static CombatEffect takeAim() {
        CombatFeature aim = aiming(When.RANGED.and(YOU.isActive()))
                .wordedAs("in your turn, your ranged attacks on the enemy that missed you have Advantage");
        return giveForNextTurn(YOU, aim)
                .wordedAs("in your next turn, your ranged attacks on the target have Advantage");
    }

    private static CombatFeature aiming(When attack) {
        return named("Taking aim", ADVANTAGE.when(attack.and(TARGET.isAmong(NOTED))))
                .withStacking(CombatFeature.Stacking.BY_GIVER);
    }

    static CombatEffect falter(String name, When attack) {
        String rule = "whenever you begin an attack on "
                + (attack.equals(When.targetsInclude(Who.GIVER)) ? "" : "anyone but ")
                + "the giver, you make a Saving Throw: on a failure the attack is lost, and a success" + " ends this";
        CombatFeature doubt = named(name)
                .on(POWER_DECLARED.by(YOU).when(When.ATTACKING.and(attack)), save(YOU, cancel(), endThis()))
                .wordedAs(rule);
        return give(TARGET, doubt, encounter());
    }
}
