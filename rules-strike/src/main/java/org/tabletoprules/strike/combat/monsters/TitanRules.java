package org.tabletoprules.strike.combat.monsters;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.engine.TeamTurns;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.DivertDamage;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.EveryHero;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.OfferFree;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.ShrugOff;

/** The rules for building a Titan. They can be mixed. */
public final class TitanRules {
    static final When IN_TEAMS = YOU.is(TeamTurns.RULE);

    static final String AIM = "aimed-part";
    private static final String SPENT = "form-spent";

    /** Slowed and Immobilized are left to Enormous, on a Titan that has it. */
    private static final CombatFeature TITAN = feature("Titan", IGNORES_TERRAIN.on(), UNSTOPPABLE.on())
            .on(
                    TraitRules.gaining("prone", "grabbed", "restrained"),
                    new ShrugOff(ImmutableSet.of("prone", "grabbed", "restrained", "immobilized")).toEffect())
            .on(
                    TraitRules.gaining("slowed", "immobilized").when(not(YOU.has("enormous"))),
                    new ShrugOff(ImmutableSet.of("slowed", "immobilized")).toEffect())
            .on(GAINED.on(YOU).when(When.tagIs("incapacitated")), end(YOU, "prone"))
            .wordedAs("you ignore Difficult Terrain, nobody can stop or shorten your moves, and you cannot be"
                    + " knocked Prone, Grabbed or Restrained. unless Enormous, you cannot be Slowed or"
                    + " Immobilized either");

    private static final CombatFeature RALLY = feature("Free Rally")
            .withStacking(CombatFeature.Stacking.NEVER)
            .changing(new OfferFree(CommonPowers.RALLY.id()).toChange());

    static final CombatEffect FREE_RALLY = give(
                    new EveryHero().toWho(),
                    RALLY,
                    cueEnds(POWER_DECLARED.by(YOU).when(When.tagIs(RALLY.id()))))
            .wordedAs("each hero gets a free Rally");

    private TitanRules() {}

    /** A Titan with a Champion's HP, saves and turns, whose movement nothing hinders. */
    public static Combatant titan(String name, int level, int size) {
        return sheet(name, CombatRank.TITAN, level, 4 * MonsterRanks.standardHitPoints(level))
                .withSize(size)
                .withFigures(FigureSource.STATED)
                .with(TITAN);
    }

    /**
     * Each attacker picks a part, and the game master says whether it is within reach. The first part is always in
     * reach, and takes all damage that is aimed at no other.
     */
    public static Combatant withParts(Combatant titan, TitanPart first, TitanPart... others) {
        List<ChooserEffects.Alternative> aims = new ArrayList<>();
        aims.add(option(first.name(), note("the attack is aimed at the " + first.name())));
        // What hurts the Titan in the course of its Miss Trigger is no part of the attack.
        CombatFeature parts =
                tracking(feature("Body Parts").on(MISS.on(YOU), end(YOU, AIM)), first, not(isAimedAt(AIM)));
        for (TitanPart part : others) {
            CombatEffect aim = inOrder(
                    tagMoment(AIM),
                    tagMoment(part.aim().id()),
                    give(YOU, part.aim(), cueEnds(ATTACK_ENDED).or(cueEnds(POWER_RESOLVED))));
            aims.add(option(
                    part.name(),
                    not(part.isBroken()),
                    askGameMaster("Can the attacker get at the " + part.name() + " from there?", aim, NOTHING)));
            parts = tracking(parts, part, part.isAimedAt());
        }
        return titan.with(parts.on(
                        ATTACK_DECLARED.on(YOU),
                        end(YOU, AIM).then(decidedBy(ACTOR, oneOf(aims.toArray(ChooserEffects.Alternative[]::new)))))
                .wordedAs(() -> "each attacker aims at one part that the GM agrees it can reach, and other damage goes"
                        + " to the " + first.name() + ". "
                        + Lists.asList(first, others).stream()
                                .map(TitanRules::told)
                                .collect(joining(". "))));
    }

    /** A rolled attack's blow keeps the tag, even if another attack comes in between. Other damage goes by the feature. */
    static When isAimedAt(String label) {
        return When.tagIs(label).or(YOU.has(label).and(not(When.OPPORTUNITY)));
    }

    private static String told(TitanPart part) {
        return part.name()
                + (part.weight() == 0 ? " (costs you no HP)" : part.weight() == 2 ? " (costs you double HP)" : "")
                + ": breaks at " + part.threshold() + " damage"
                + (part.whenBroken().isNothing()
                        ? ""
                        : ", and " + part.whenBroken().text());
    }

    private static CombatFeature tracking(CombatFeature others, TitanPart part, When isStruck) {
        // The next form may have a part of the same name, which starts whole.
        CombatFeature parts = others.on(
                COUNTED.on(YOU).when(When.tagIs(SPENT).and(Amount.EVENT_AMOUNT.isAtMost(-1))),
                clear(YOU, part.counter()));
        if (part.weight() == 0) {
            return parts.on(
                    ABOUT_TO_DAMAGE.on(YOU).when(isStruck), wound(part, new DivertDamage(part.counter()).toEffect()));
        }
        CombatEffect again =
                part.weight() == 1 ? NOTHING : during(YOU, part.aim(), loseHitPoints(YOU, Amount.EVENT_AMOUNT));
        return parts.on(
                DAMAGED.on(YOU).when(isStruck),
                wound(part, count(YOU, part.counter(), Amount.EVENT_AMOUNT)).then(again));
    }

    private static CombatEffect wound(TitanPart part, CombatEffect tally) {
        return ifElse(part.isBroken(), tally, tally.then(part.whenBroken().onlyIf(part.isBroken())));
    }

    /**
     * A Titan that takes each form in turn, with an Elite's HP in each, and is Bloodied only in the last. Every second
     * change gives each hero a free Rally.
     */
    public static Combatant inForms(Combatant first, Combatant... later) {
        List<Combatant> forms = Lists.asList(first, later);
        Combatant next = asForm(forms.get(later.length));
        for (int change = later.length; change > 0; change--) {
            next = passing(forms.get(change - 1), transform(YOU, next).then(change % 2 == 0 ? FREE_RALLY : NOTHING));
        }
        return next;
    }

    static Combatant asForm(Combatant form) {
        return form.withHitPoints(2 * MonsterRanks.standardHitPoints(form.level()));
    }

    /** A form that changes when its HP run out. Damage beyond that is lost. */
    static Combatant passing(Combatant form, CombatEffect change) {
        return asForm(form)
                .with(feature("Passing Form", CombatStats.NEVER_BLOODIED.on())
                        .on(WOULD_DROP.on(YOU), count(YOU, SPENT, 1).then(cancel()))
                        .on(
                                DAMAGED.on(YOU).when(your(SPENT).isAtLeast(1)),
                                clear(YOU, SPENT).then(change))
                        .wordedAs(() ->
                                "you are never Bloodied in this form. when you would drop to 0 HP or be Taken Out by an"
                                        + " effect, the rest of the damage is lost and " + change.text()));
    }

    /** Holds one feature in odd rounds and the other in even ones. Under Team Initiative it changes as its first turn opens. */
    public static Combatant alternating(Combatant titan, CombatFeature odd, CombatFeature even) {
        CombatEffect change = ifElse(When.ODD_ROUND, changing(even, odd), changing(odd, even));
        return titan.with(feature("Alternating Forms")
                .on(ROUND_STARTS.when(not(IN_TEAMS.and(YOU.has(odd).or(YOU.has(even))))), change)
                // It may have been off the map as the round started.
                .on(TURN_OPENS.by(YOU), change)
                .wordedAs(() -> "in odd rounds, " + odd.name() + ": " + odd.rules() + ". in even rounds, " + even.name()
                        + ": " + even.rules()));
    }

    private static CombatEffect changing(CombatFeature from, CombatFeature to) {
        return end(YOU, from).then(give(YOU, to, encounter())).onlyIf(not(YOU.has(to)));
    }

    /** With a power that it can use once a round: an Attack Action if it is an attack, or else a Free Action. */
    public static Combatant alteringTerrain(Combatant titan, CombatPower power) {
        CombatFeature spent =
                marker("Terrain altered", "You have altered the terrain, and cannot do so again this round");
        return titan.with(power.requiring(not(YOU.has(spent)).wordedAs("you have not used it this round"))
                .withBefore(give(YOU, spent, cueEnds(ROUND_ENDS)).wordedAs("").then(power.before())));
    }
}
