package org.tabletoprules.strike.combat.heroes.summoner;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.text.Grammar;

/** Builds the Summoner's creatures, and the powers that call and command them. */
public final class Summons {
    /** The tag of every summoned creature. Each also has one of the three tags below. */
    static final String SUMMONED = "summoned";

    public static final String LESSER = "elemental-or-fey";
    public static final String ATTENDANT = "angel-or-daemon";
    public static final String GREATER = "greater-being";

    /** The tag of the attack that comes with a summoning. */
    public static final String ARRIVAL = "arrival";

    /** Held by a creature that may make that attack. */
    public static final CombatFeature ARRIVING = feature("Arriving").wordedAs("you can make your Arrival attack");

    static final int RANGE_OF_SUMMONING = 10;

    /** For what a creature does of itself as its master's turn ends, if it can act and its master is in the fight. */
    static final CombatCue ITS_TURN_ENDS =
            TURN_ENDS.by(YOU).when(not(YOU.is(NO_ACTIONS).or(MASTER.isTakenOut())));

    /** All the damage that one attack deals a creature is taken at one time, so it is answered once. */
    static final When FIRST_BLOW = not(tagIs("later-blow")).wordedAs("");

    private Summons() {}

    /** The moments when a creature has changed squares: by a move, or dragged by a grabber. */
    static List<CombatCue> movesOf(Who who) {
        return List.of(MOVED.by(who), MOVED.when(who.hasFrom(Statuses.GRABBED, ACTOR)));
    }

    static CombatTrigger[] whenMoved(Who who, CombatEffect effect) {
        return movesOf(who).stream().map(cue -> CombatTrigger.of(cue, effect)).toArray(CombatTrigger[]::new);
    }

    /** Those of them whom a creature can pick on as its master's turn ends. */
    static Who targetable(Who them) {
        return them.where(not(TARGET.is(UNTARGETABLE))).wordedAs(them::text);
    }

    /** The trait of a creature whose loss is a Strike. */
    static CombatFeature nature(String name, String category) {
        return companion(name).tagged(SUMMONED, category).with(MOURNED);
    }

    static Combatant sheet(int level, int hitPoints, CombatFeature nature, CombatPower atWill) {
        int damage = atWillDamage(level);
        return Combatant.of(nature.name(), CombatRank.STANDARD, hitPoints)
                .withLevel(level)
                .with(nature)
                .with(basicAttacks(damage))
                .with(forReference(atWill))
                .withFigures(FigureSource.RESTORED);
    }

    /** The tag of a Summoner's trait that makes this category one size larger. */
    public static String enlarging(String category) {
        return "larger-" + category;
    }

    /** As {@link #call(Combatant, CombatEffect)}, only where it would fit once a Feat has made it larger. */
    static CombatEffect call(Combatant sheet, String category, CombatEffect then) {
        CombatEffect call = call(sheet, then);
        return call.onlyIf(hasRoomIf(enlarging(category), sheet.size() + 1)).wordedAs(call::text);
    }

    /** Puts it on the spot, and runs an effect with it as the target. */
    static CombatEffect call(Combatant sheet, CombatEffect then) {
        CombatFeature sticky = feature("Defender's Opportunities")
                .with(OPPORTUNITY_DAMAGE.by(Amount.statOf(MASTER, OPPORTUNITY_DAMAGE)))
                .wordedAs("your Opportunities deal as much extra damage as your master's do");
        CombatEffect boost = give(TARGET, sticky, encounter())
                .onlyIf(YOU.has("Stickiness Boost").and(not(TARGET.is(NO_OPPORTUNITIES))))
                .wordedAs("");
        return summon(
                sheet, SummonEffects.Timing.WITH_MASTER, boost.then(WELCOME).then(then));
    }

    /** Whether nothing of this category has been summoned in this fight. */
    static When isUncalled(String category) {
        return not(MINIONS.evenIfTakenOut().where(TARGET.has(category)).exists().or(YOU.has(category)))
                .wordedAs(() ->
                        "you have not yet summoned " + Grammar.article(Grammar.title(category)) + " in this fight");
    }

    static CombatPower summoning(String name, String category, CombatEffect effect) {
        return unrolled("Summon " + name, ActionKind.ATTACK, self(), favoured(40, effect))
                .encounter()
                .requiring(isUncalled(category));
    }

    /** One of these makes the attack of its Encounter Power. */
    static CombatEffect arrive(Who creatures, String category) {
        return chooseOne(
                        creatures,
                        during(TARGET, ARRIVING, attackOn(YOU, tagIs(ARRIVAL).and(tagIs(category)), ENEMIES)))
                .wordedAs("the target makes its Arrival attack");
    }

    static CombatPower arrival(String name, String category, Targeting targeting, int damage, CombatEffect effect) {
        return attack(name + "'s Arrival", targeting, damage, effect)
                .tagged(ARRIVAL, category, "encounter")
                .carriedOutBy(able(minions(name))
                        .where(TARGET.has(ARRIVING))
                        .wordedAs(() -> minions(name).text() + " as it arrives"));
    }

    /** A single creature that attacks as it arrives. */
    static Perk attacking(
            Combatant sheet,
            String category,
            Targeting targeting,
            int damage,
            CombatEffect effect,
            CombatPower atWill) {
        CombatEffect summoned =
                chooseSquare(RANGE_OF_SUMMONING, YOU, call(sheet, category, arrive(minions(sheet.name()), category)));
        return Perk.of(summoning(sheet.name(), category, summoned))
                .with(
                        arrival(sheet.name(), category, targeting, damage, effect),
                        atWill.carriedOutBy(able(minions(sheet.name()))));
    }

    /** An Elemental or a Fey Creature. */
    static Perk lesser(int level, CombatFeature nature, Targeting targeting, CombatEffect effect, CombatPower atWill) {
        return attacking(sheet(level, 5, nature, atWill), LESSER, targeting, 3, effect, atWill);
    }
}
