package org.tabletoprules.strike.combat;

/**
 * The moments of a fight. Those that come before their consequences are for Interrupts, and {@link RewriteEffects} can
 * change them.
 */
public final class Cues {
    public static final CombatCue FIGHT_STARTS = CombatCue.of("fight-starts", "the fight starts");
    public static final CombatCue FIGHT_ENDS = CombatCue.of("fight-ends", "the fight ends");
    public static final CombatCue ROUND_STARTS = CombatCue.of("round-starts", "a round starts");
    public static final CombatCue ROUND_ENDS = CombatCue.of("round-ends", "a round ends");

    /** A creature comes into a fight that has started, as a reinforcement or a summons does. */
    public static final CombatCue ARRIVES = CombatCue.of("arrives", "{} join/joins the fight");

    /** A creature's place in the order comes up, even if it is Taken Out. */
    public static final CombatCue COUNT_COMES = CombatCue.of("count-comes", "{} come/comes up in the order");

    /** The first moment of a turn, before any damage. Healing here waits for the damage if that is better. */
    public static final CombatCue TURN_OPENS = CombatCue.of("turn-opens", "{} begin/begins a turn");

    /** After a Comeback Roll and what came of it. */
    public static final CombatCue COMEBACK_MADE = CombatCue.of("comeback-made", "{} have/has made a Comeback Roll");

    /** After Regeneration, the Comeback Roll and Ongoing Damage, but what hurts the creature is taken among those. */
    public static final CombatCue TURN_STARTS = CombatCue.of("turn-starts", "{} start/starts a turn");

    /** After Saving Throws, and before features that last until then end. */
    public static final CombatCue TURN_ENDS = CombatCue.of("turn-ends", "{} end/ends a turn");

    /** Any power but a triggered one, moves included, is paid for and aimed. Cancelling it wastes the action. */
    public static final CombatCue POWER_DECLARED = CombatCue.of("power-declared", "{} begin/begins an action");

    /** The face is its best roll, or 0, and the amount its number of hits. */
    public static final CombatCue POWER_RESOLVED = CombatCue.of("power-resolved", "{} finish/finishes an action");

    /** Before each attack roll, or before an attack with no roll takes effect on each target. */
    public static final CombatCue ATTACK_DECLARED = CombatCue.of("attack-declared", "{} attack/attacks []");

    /** Before Miss Tokens, for rerolls. */
    public static final CombatCue ATTACK_ROLLED = CombatCue.of("attack-rolled", "{} roll/rolls to attack []");

    /** After a reroll of that die, which does not bring {@link #ATTACK_ROLLED} about again. */
    public static final CombatCue ATTACK_REROLLED =
            CombatCue.of("attack-rerolled", "{} reroll/rerolls an attack on []");

    /** Cancelling it makes the attack miss. */
    public static final CombatCue WOULD_HIT = CombatCue.of("would-hit", "{} would hit []");

    /** Once nothing has turned the hit into a miss, and before its Effect and damage are worked out. */
    public static final CombatCue ABOUT_TO_HIT = CombatCue.of("about-to-hit", "{} are/is about to hit []");

    /** After the Effect and before the damage, which any damage to the target joins. */
    public static final CombatCue HIT = CombatCue.of("hit", "{} hit/hits []");

    public static final CombatCue MISS = CombatCue.of("miss", "{} miss/misses []");

    /** After each attack on one target, rolled or not, and all that came of it. The amount is its damage before defences. */
    public static final CombatCue ATTACK_ENDED = CombatCue.of("attack-ended", "{} have/has attacked []");

    /** Before Weakened, Vulnerable and Resist. */
    public static final CombatCue WOULD_DAMAGE = CombatCue.of("would-damage", "{} would damage []");

    /** Once all that answers {@link #WOULD_DAMAGE}, such as a Dome, has changed the amount. Defences are still to come. */
    public static final CombatCue ABOUT_TO_DAMAGE = CombatCue.of("about-to-damage", "{} are/is about to damage []");

    /** The amount is what got through. */
    public static final CombatCue DAMAGED = CombatCue.of("damaged", "{} damage/damages []");

    /** The amount is the excess. It comes even if something keeps the subject up. */
    public static final CombatCue EXCESS_DAMAGE =
            CombatCue.of("excess-damage", "{} deal/deals [] more damage than the HP left");

    public static final CombatCue BLOODIED = CombatCue.of("bloodied", "[] become/becomes Bloodied by {}");

    /** Cancelling it leaves the subject at 1 HP. It comes, tagged {@code outright}, for a monster's own triggers before an effect Takes it Out. */
    public static final CombatCue WOULD_DROP = CombatCue.of("would-drop", "[] would be dropped to 0 HP by {}");

    public static final CombatCue DROPPED = CombatCue.of("dropped", "[] are/is dropped to 0 HP by {}");
    public static final CombatCue TAKEN_OUT = CombatCue.of("taken-out", "[] are/is Taken Out by {}");
    public static final CombatCue HEALED = CombatCue.of("healed", "{} heal/heals []");

    /** Before each step. Cancelling it ends the move. */
    public static final CombatCue LEAVING = CombatCue.of("leaving", "{} would leave a square");

    /**
     * After each step. Cancelling it ends the move. A zone's trigger answers only a step into the zone. An Interrupt
     * comes before the step that would meet its cue.
     */
    public static final CombatCue ENTERED = CombatCue.of("entered", "{} enter/enters a square");

    /** After a move of at least one square, whose length is the amount. It is tagged {@code halted} if it was stopped. */
    public static final CombatCue MOVED = CombatCue.of("moved", "{} finish/finishes moving");

    /** Its actor grants it, taken or not. {@link When#OPPORTUNITY} holds if it is taken, and one that is avoided does not count. */
    public static final CombatCue OPPORTUNITY_GRANTED =
            CombatCue.of("opportunity-granted", "{} grant/grants an Opportunity to []");

    /** Cancelling it avoids the Opportunity's damage and all that its taker would add. */
    public static final CombatCue WOULD_TAKE_OPPORTUNITY =
            CombatCue.of("would-take-opportunity", "{} would take an Opportunity on []");

    /** Before its damage, which is the amount. */
    public static final CombatCue OPPORTUNITY_TAKEN = CombatCue.of("opportunity", "{} take/takes an Opportunity on []");

    /** Any roll but an attack, tagged {@code save}, {@code escape}, {@code panic}, {@code comeback}, {@code skill} or {@code initiative} if it is one. */
    public static final CombatCue DIE_ROLLED = CombatCue.of("die-rolled", "{} roll/rolls a die");
    /** After a reroll of that die, which does not bring {@link #DIE_ROLLED} about again. */
    public static final CombatCue DIE_REROLLED = CombatCue.of("die-rerolled", "{} reroll/rerolls a die");

    /** A Saving Throw that was rolled, before its result counts. */
    public static final CombatCue WOULD_SAVE = CombatCue.of("would-save", "{} would pass a Saving Throw");

    public static final CombatCue WOULD_FAIL = CombatCue.of("would-fail", "{} would fail a Saving Throw");
    public static final CombatCue SAVED = CombatCue.of("saved", "{} pass/passes a Saving Throw");
    public static final CombatCue SAVE_FAILED = CombatCue.of("save-failed", "{} fail/fails a Saving Throw");

    /** Tagged with the feature's id and tags. */
    public static final CombatCue WOULD_GAIN = CombatCue.of("would-gain", "[] would gain a status from {}");

    public static final CombatCue GAINED = CombatCue.of("gained", "[] gain/gains a status from {}");
    public static final CombatCue LOST = CombatCue.of("lost", "[] lose/loses a status");

    /** Tagged with the counter's id. The amount is the change. */
    public static final CombatCue COUNTED = CombatCue.of("counted", "[] gain/gains or spend/spends a counter");

    /**
     * A power other than the {@link CommonPowers} is about to heal the subject, or give it a helpful status, a save,
     * movement or an action. The actor is its user. Cancelling it withholds that one benefit.
     */
    public static final CombatCue WOULD_BENEFIT = CombatCue.of("would-benefit", "[] would benefit from a power of {}");

    /** An Interrupt or a Reaction, which is left unspent if this is cancelled. A Miss Trigger is tagged as one. */
    public static final CombatCue WOULD_REACT = CombatCue.of("would-react", "{} would use an Interrupt or Reaction");

    /** A move is stopped, even before its first step, and its squares are lost. */
    public static final CombatCue HALTED = CombatCue.of("halted", "{} are/is halted");

    /** After an Interrupt, a Reaction or a Miss Trigger. */
    public static final CombatCue REACTED = CombatCue.of("reacted", "{} finish/finishes an Interrupt or Reaction");

    /** Before the die of {@link #DIE_ROLLED}. A tag given now is seen by the roll's modifiers. */
    public static final CombatCue WOULD_ROLL = CombatCue.of("would-roll", "{} are/is about to roll a die");

    /** It comes again if a fight that was saved among the Initiative rolls is opened. */
    public static final CombatCue BEFORE_INITIATIVE =
            CombatCue.of("before-initiative", "Initiative is about to be rolled");

    private Cues() {}
}
