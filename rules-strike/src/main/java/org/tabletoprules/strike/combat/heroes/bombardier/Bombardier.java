package org.tabletoprules.strike.combat.heroes.bombardier;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BlastEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.RewriteEffects.applyEffectLine;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.FUMBLED;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.lentToAThief;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.BlastEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.BombardierWords.NearMine;
import org.tabletoprules.strike.combat.heroes.words.BombingRun.MoveAndDrop;

/** The Bombardier. Each {@link Ammo} is a power for each way of delivering it, and these share their uses. */
public final class Bombardier {
    private static final String GRENADE = "Grenade";
    private static final String FUSE = "Delayed Fuse";
    private static final String RUN = "Bombing Run";
    private static final String BOMB = "bomb";
    private static final String MINE = "mine";
    private static final String DROPPED_BOMB = "dropped-bomb";
    private static final String EXTRA_ROUNDS = "extra-rounds";
    private static final int MOST_EXTRA_ROUNDS = 30;
    /** Noted as the number at hand when a bomb is thrown, since it may go off long after the attack. */
    private static final Amount LOST_BOOSTS = Amount.statOf(YOU, CombatStats.NO_ROLE_BOOSTS);

    private static final When IS_BLASTER = YOU.has("Multitarget Boost").and(Amount.NUMBER.isAtMost(0));
    private static final ImmutableList<BlastEffects.Outline> SMALL = outlines(1, List.of(1, 2), 2, 3);
    private static final ImmutableList<BlastEffects.Outline> ANY_SIZE =
            ImmutableList.copyOf(Iterables.concat(SMALL, outlines(2, List.of(3), 5, 5)));

    /** Each pick of shapes, with what the number in a shape's name measures. */
    private static final ImmutableMap<String, String> MEASURES = ImmutableMap.of(
            "Squares", "the number is the length of a side",
            "Crosses", "the number is the length of each of the four arms, which are diagonal in an X",
            "Cones", "the number counts the rows, which widen from 1 square to 3, 5 and so on",
            "Rings", "the number is the ring's distance from its centre, and the inside is spared");

    private Bombardier() {}

    public static List<PerkPick> at(int level) {
        CombatFeature misfire = onMisfire(feature("Misfire", NO_STRIKE_ON_ONE.on()), FUMBLED, damage(YOU, 2))
                .wordedAs("when you roll a natural 1 on an attack, you take {deal-damage} damage in place of a Strike");
        Perk[] shapes = MEASURES.keySet().stream()
                .map(name -> Perk.of(feature(name)
                        .wordedAs(() -> "your bombs can take these shapes: " + shapesOf(name, level) + ". "
                                + MEASURES.get(name))))
                .toArray(Perk[]::new);
        return List.of(
                PerkPick.given(
                        1, Perk.of(misfire).with(CommonPowers.RANGED_BASIC_ATTACK.withDamage(atWillDamage(level)))),
                classFeature(lastingBlasting(level), slowBurn(level), bomberman()),
                PerkPick.of(1, "Shaped Blasts", 2, shapes),
                PerkPick.of(1, "At-Will Ammo", 2, ammo(level, 0).build()),
                PerkPick.of(1, "Level 1 Encounter Ammo", 1, ammo(level, 1).build()),
                PerkPick.of(
                        3,
                        "Level 3 Encounter Power",
                        1,
                        ammo(level, 3).add(Perk.of(getaway())).build()),
                PerkPick.of(7, "Level 7 Encounter Ammo", 1, ammo(level, 7).build()));
    }

    /** It comes before any Miss Trigger, and Miss Tokens can make a hit of it. */
    private static CombatFeature onMisfire(CombatFeature feature, When misfired, CombatEffect effect) {
        return feature.on(MISS.by(YOU).when(misfired), effect).on(HIT.by(YOU).when(misfired), effect);
    }

    private static ImmutableList<BlastEffects.Outline> outlines(int radius, List<Integer> rings, int arm, int rows) {
        ImmutableList.Builder<BlastEffects.Outline> all = ImmutableList.builder();
        all.add(outline("Squares", "Square " + (2 * radius + 1), AreaShape.square(2 * radius + 1)));
        rings.forEach(ring -> all.add(outline("Rings", "Ring " + ring, AreaShape.ring(ring))));
        all.add(outline("Crosses", "Cross " + arm, AreaShape.cross(arm)));
        all.add(outline("Crosses", "X " + arm, AreaShape.diagonalCross(arm)));
        AreaShape cone = AreaShape.cone(rows);
        for (String way : List.of("east", "south", "west", "north")) {
            all.add(outline("Cones", "Cone " + rows + " " + way, cone));
            cone = cone.turned();
        }
        return all.build();
    }

    private static String shapesOf(String pick, int level) {
        return (level < 5 ? SMALL : ANY_SIZE)
                .stream()
                        .filter(outline -> outline.condition().equals(knows(pick)))
                        .map(outline -> outline.label().replaceFirst(" (east|south|west|north)$", ""))
                        .distinct()
                        .collect(joining(", "));
    }

    private static BlastEffects.Outline outline(String pick, String label, AreaShape shape) {
        return new BlastEffects.Outline(label, knows(pick), shape);
    }

    private static When knows(String shapes) {
        return YOU.has(shapes).or(IS_BLASTER).or(IS_A_THIEF);
    }

    private static ImmutableList.Builder<Perk> ammo(int level, int pickLevel) {
        ImmutableList.Builder<Perk> perks = ImmutableList.builder();
        Ammo.ALL.stream().filter(ammo -> ammo.level() == pickLevel).forEach(ammo -> perks.add(loaded(level, ammo)));
        return perks;
    }

    private static Perk loaded(int level, Ammo ammo) {
        BlastEffects.Payload payload = new BlastEffects.Payload(
                ammo.zone().describedAs(ammo.zone().triggers().isEmpty() ? IN_ZONE : IN_ZONE_ONCE),
                ammo.onArrival(),
                your(EXTRA_ROUNDS),
                ammo.tenthsWorth());
        List<BlastEffects.Outline> outlines = level < 5 ? SMALL : ANY_SIZE;
        CombatEffect onSpot = blast(payload, SPOT, outlines, IS_BLASTER);
        CombatEffect mine = chooseSquare(
                10,
                YOU,
                plantMine(waiting(
                        ammo.name() + " mine",
                        MINE,
                        "from your next turn, you may set this off with no action, even in another's turn",
                        onSpot)));
        CombatFeature dropped =
                waiting("Dropped " + ammo.name(), DROPPED_BOMB, "this goes off at the end of your turn", onSpot);
        int side = level < 5 ? 3 : 5;
        CombatEffect backfire = blastOn(payload, YOU, AreaShape.square(side));
        int bombs = level < 9 ? 2 : 3;
        Perk perk = Perk.named(ammo.name())
                .with(
                        delivery(GRENADE, level, ammo, backfire, blast(payload, TARGET, outlines, IS_BLASTER)),
                        delivery(
                                FUSE,
                                level,
                                ammo,
                                backfire,
                                lentToAThief(feature("Stolen " + FUSE)
                                                .with(detonations(level))
                                                .wordedAs(""))
                                        .then(repeated(bombs, mine))
                                        .wordedAs(() -> "plant " + bombs
                                                + " mines within {pick-square} squares of you, armed from your next turn. you may then set"
                                                + " one off with no action, even in another's turn: "
                                                + onSpot.text().replace("that square", "it"))),
                        delivery(
                                RUN,
                                level,
                                ammo,
                                backfire,
                                lentToAThief(feature("Stolen " + RUN)
                                                .with(endsOfARun())
                                                .wordedAs(""))
                                        .then(new MoveAndDrop(bombs, plantMine(dropped)).toEffect())
                                        .then(setOffAll(DROPPED_BOMB).onlyIf(YOU.isTakenOut()))
                                        .wordedAs(() ->
                                                "move up to your speed, dropping {move-and-drop} bombs in reach along the way. as each"
                                                        + " goes off at the end of your turn, "
                                                        + onSpot.text().replace("that square", "it"))));
        return ammo.isFriendly()
                ? perk
                : perk.with(onMisfire(
                                feature(ammo.name() + " misfire"),
                                FUMBLED.and(tagIs(ammo.name())),
                                applyEffectLine(YOU))
                        .wordedAs("when you roll a natural 1 with " + ammo.name() + ", its zone forms on you, as a "
                                + AreaShape.square(side).text() + " square"));
    }

    private static CombatFeature waiting(String name, String tag, String timing, CombatEffect blast) {
        return feature(name).tagged(tag).withExpiry(blast.wordedAs("")).wordedAs(() -> timing + ": " + blast.text());
    }

    private static CombatPower delivery(String way, int level, Ammo ammo, CombatEffect backfire, CombatEffect bomb) {
        String name = way + " (" + ammo.name() + ")";
        CombatEffect effect = noting(LOST_BOOSTS, bomb);
        CombatPower power = ammo.isFriendly()
                ? unrolled(
                                name,
                                ActionKind.ATTACK,
                                way.equals(GRENADE) ? ranged(10).among(EVERYONE) : self(),
                                effect)
                        .tagged("ranged", "provoking")
                : attack(
                        name,
                        ranged(10),
                        atWillDamage(level) + ammo.bonus(),
                        oncePerUse(ifElse(FUMBLED, backfire, effect)).wordedAs(() -> effect.text()));
        return power.withUses(ammo.level() == 0 ? 0 : 1)
                .sharingUsesWith(ammo.name())
                .tagged(BOMB, way)
                .withFigures(way.equals(RUN) ? FigureSource.INFERRED : FigureSource.RESTORED);
    }

    private static Perk lastingBlasting(int level) {
        CombatEffect choose = chooseNumber(
                "Extra rounds",
                Amount.of(level < 9 ? 1 : MOST_EXTRA_ROUNDS),
                valued(5, count(YOU, EXTRA_ROUNDS, Amount.NUMBER)));
        // A throw that is stopped is never resolved, so the next one starts afresh too.
        CombatEffect reset = count(YOU, EXTRA_ROUNDS, -MOST_EXTRA_ROUNDS);
        return Perk.of(feature("Lasting Blasting")
                .changing(withholding(FUSE), withholding(RUN))
                .on(POWER_DECLARED.by(YOU).when(tagIs(BOMB)), reset.then(choose))
                .on(POWER_RESOLVED.by(YOU).when(tagIs(BOMB)), reset)
                .wordedAs("as you throw a Grenade, you may make its zone last "
                        + (level < 9 ? "one round longer" : "up to {pick-number} rounds longer")
                        + ". you have no other way to deliver a bomb"));
    }

    /** "At any time" is offered before another's turn, attack or Role Action, before a step that a blast could touch, and in your own turn. */
    private static CombatTrigger[] detonations(int level) {
        int widestBlast = level < 5 ? 5 : 11;
        CombatEffect detonate = setOffArmed(MINE);
        When mayLandNear =
                new NearMine(ACTOR, widestBlast).toWhen().or(tagIs("teleport")).or(tagIs("throw"));
        return new CombatTrigger[] {
            ifWanted(COUNT_COMES.by(OTHERS), detonate),
            ifWanted(TURN_ENDS.by(OTHERS).when(ACTOR.is(EXTRA_TURNS)), detonate),
            ifWanted(POWER_DECLARED.by(OTHERS).when(When.ATTACK), interrupting(detonate)),
            ifWanted(POWER_DECLARED.by(OTHERS).when(tagIs("role").and(not(When.ATTACK))), detonate),
            ifWanted(LEAVING.by(OTHERS).when(mayLandNear), detonate),
            // A cue that named you would be a dominator's to answer.
            ifWanted(LEAVING.when(ACTOR.isAmong(YOU).and(mayLandNear)), detonate)
        };
    }

    private static CombatTrigger[] endsOfARun() {
        CombatEffect blasts = setOffAll(DROPPED_BOMB);
        return new CombatTrigger[] {CombatTrigger.of(TURN_ENDS.by(YOU), blasts), asYouFall(blasts)};
    }

    private static Perk slowBurn(int level) {
        return Perk.of(
                        feature("Slow Burn")
                                .changing(withholding(RUN))
                                .with(detonations(level))
                                .wordedAs(
                                        "you can deliver bombs by Delayed Fuse as well as by Grenade. you may set off armed mines"
                                                + " in your turn, before another creature's turn, attack or Role Action, or as a creature teleports, is thrown or moves near one"))
                .with(CombatPower.of("Detonate", ActionKind.NO_ACTION, setOffArmed(MINE))
                        .requiring(not(YOU.is(CombatStats.CONTROLLED))
                                .or(YOU.is(CombatStats.PLAYS_ITSELF))
                                .wordedAs("nobody else chooses your action")));
    }

    private static Perk bomberman() {
        return Perk.of(feature("Bomberman")
                .changing(withholding(FUSE))
                .with(endsOfARun())
                .wordedAs("you can deliver bombs by Bombing Run as well as by Grenade. those that you drop go off"
                        + " at the end of your turn"));
    }

    private static CombatPower getaway() {
        CombatEffect leap =
                travel(Gait.SHIFT, YOU, Amount.of(99), anyWayNear(3, SPOT).asFarAsPossible());
        When catchesMoreFoes = Amount.numberOf(ENEMIES.within(2))
                .isAtLeast(Amount.numberOf(ALLIES.within(2)).plus(1));
        CombatEffect blast = leap.then(damage(EVERYONE.within(2, SPOT), 2));
        CombatEffect effect = advisedIf(
                        catchesMoreFoes,
                        ifElse(
                                Amount.statOf(YOU, CombatStats.SIZE).isAtLeast(1),
                                chooseSquare(0, YOU, blast),
                                atSquareOf(YOU, blast)))
                .wordedAs("you shift by any way to a square just outside the blast. then each creature within"
                        + " {nearby 3} squares of where you stood takes {deal-damage} damage");
        return CombatPower.interrupt("Getaway Bomb", ENTERED.by(ENEMIES.within(1)), effect)
                .encounter()
                .tagged("class");
    }
}
