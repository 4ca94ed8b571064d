package org.tabletoprules.strike.combat.heroes.martialartist;

import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.endFrom;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.DeflectOnto;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.InHalfPlane;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.FeatureText;
import org.tabletoprules.strike.combat.text.Voice;

/** The Martial Artist's seven styles. */
public final class MartialStyles {
    private static final CombatFeature PASSIVE = feature("Passive");

    public static final ImmutableList<MartialStyle> ALL = ImmutableList.of(
            tempest(), scorpion(), python(), stoneWall(), weepingWillow(), flickeringFlame(), mandala());

    private MartialStyles() {}

    /** Weeping Willow's slide changes who is beside the target, and whether a Grab holds. */
    static boolean orderMatters(MartialStyle one, MartialStyle other) {
        List<String> pair = List.of(one.name(), other.name());
        return pair.contains("Weeping Willow Style")
                && (pair.contains("Tempest Style") || pair.contains("Python Style"));
    }

    private static MartialStyle stoneWall() {
        CombatStat facing = CombatStat.of("facing", "you face the attacker", 0);
        When blow = When.MELEE.and(YOU.isActive().wordedAs(""));
        When shot = When.RANGED.and(When.ATTACK).wordedAs("the attack is ranged");
        CombatEffect face = oneOf(
                        facing("North", 0, -1, facing),
                        facing("Northeast", 1, -1, facing),
                        facing("East", 1, 0, facing),
                        facing("Southeast", 1, 1, facing),
                        facing("South", 0, 1, facing),
                        facing("Southwest", -1, 1, facing),
                        facing("West", -1, 0, facing),
                        facing("Northwest", -1, -1, facing))
                .wordedAs("choose one of the eight directions. until your next turn starts, your stance resists ranged"
                        + " attacks from anywhere on that side of you");
        return new MartialStyle(
                "Stone Wall Style",
                List.of(
                        ward("Warded Off", DISADVANTAGE.when(blow.and(AT_GIVER)), "against you have Disadvantage"),
                        ward("Walled Off", ALWAYS_MISSES.when(blow.and(AT_GIVER)), "against you miss"),
                        ward("Walled In", ALWAYS_MISSES.when(blow), "all miss")),
                List.of(
                        PASSIVE.with(RESIST.when(shot.and(YOU.is(facing).wordedAs("you face the attacker")))),
                        PASSIVE.with(RESIST.by(2).when(shot.and(YOU.is(facing).wordedAs("you face the attacker")))),
                        PASSIVE.with(RESIST.by(2).when(shot))),
                tier -> tier.equals(Amount.of(MartialStyle.SUPREME))
                        ? List.of()
                        : List.of(unrolled("Face a Direction", ActionKind.FREE, self(), face)
                                .requiring(tier.isAtMost(1).wordedAs("your stance is not Supreme"))
                                .oncePerTurn()));
    }

    private static CombatEffect ward(String name, CombatModifier modifier, String outcome) {
        CombatFeature status = perGiver(name, modifier);
        return giveForNextTurn(TARGET, status.wordedAs(() -> "in your turn, " + status.rules()))
                .wordedAs("in its next turn, the target's melee attacks " + outcome);
    }

    private static ChooserEffects.Alternative facing(String direction, int columns, int rows, CombatStat facing) {
        When ahead = new InHalfPlane(TARGET, columns, rows, YOU).toWhen();
        CombatFeature turned = feature("Facing " + direction, facing.when(ahead))
                .inSlot("facing")
                .wordedAs("until your next turn starts, your Stone Wall Style resists ranged attacks from"
                        + " anywhere on that side of you");
        return option(
                direction,
                valued(Amount.numberOf(ENEMIES.where(ahead)).times(3), give(YOU, turned, startOfYourNextTurn())));
    }

    private static MartialStyle weepingWillow() {
        return new MartialStyle(
                "Weeping Willow Style",
                List.of(slide(TARGET, 2), slide(TARGET, 4), slide(TARGET, 4).then(knockProne(TARGET))),
                List.of(PASSIVE.with(REACH.by(1)), PASSIVE.with(REACH.by(2)), PASSIVE.with(REACH.by(3))));
    }

    private static MartialStyle tempest() {
        Who level = ENEMIES.where(TARGET.isLevelWith(YOU)).except(TARGET);
        Who beside = level.within(1, TARGET).wordedAs("each other enemy beside the target");
        return new MartialStyle(
                "Tempest Style",
                List.of(
                        chooseOne(beside, damage(TARGET, 2))
                                .wordedAs("one other enemy beside the target takes {deal-damage} damage"),
                        damage(beside, 2),
                        damage(beside.and(level.within(1)).wordedAs("each other enemy beside you or the target"), 3)),
                List.of(
                        storm("Tempest", 1, TURN_ENDS),
                        storm("Greater Tempest", 1, TURN_STARTS, ENTERED),
                        storm("Supreme Tempest", 2, TURN_STARTS, ENTERED)));
    }

    /** The tiers share an id, and so their once a round. */
    private static CombatFeature storm(String name, int damage, CombatCue... cues) {
        CombatTrigger[] triggers = Stream.of(cues)
                .map(cue -> onceARound(cue.by(YOU), damage(YOU, damage)))
                .toArray(CombatTrigger[]::new);
        return PASSIVE.radiating(
                ENEMIES.within(1),
                feature(name)
                        .withId("tempest")
                        .describedAs("This applies beside the giver")
                        .with(triggers));
    }

    private static MartialStyle python() {
        Who held = ENEMIES.where(IS_HELD).wordedAs("each enemy that you have Grabbed");
        CombatCue missed = MISS.on(YOU);
        return new MartialStyle(
                "Python Style",
                holds(),
                List.of(
                        PASSIVE.on(missed, chooseOne(held, damage(TARGET, 2))),
                        PASSIVE.on(missed, chooseOne(held, new DeflectOnto(TARGET, 4).toEffect())),
                        PASSIVE.on(missed, chooseOne(held, new DeflectOnto(TARGET, 6).toEffect()))));
    }

    private static MartialStyle scorpion() {
        CombatCue opening = OPPORTUNITY_TAKEN.by(YOU);
        List<CombatEffect> stings = stings(
                feature("Stung").including(Statuses.ongoing(1)),
                feature("Badly Stung").including(Statuses.ongoing(2)),
                feature("Mortally Stung").including(Statuses.ongoing(2)));
        return new MartialStyle(
                "Scorpion Style",
                stings,
                List.of(
                        PASSIVE.with(OPPORTUNITY_DAMAGE.on()),
                        PASSIVE.on(opening, stings.get(0)),
                        PASSIVE.on(opening, stings.get(1))));
    }

    /** Python's hold at each tier, with the same ids from near and far. */
    private static List<CombatFeature> grips(CombatFeature grab) {
        return List.of(
                CombatFeature.allOf(grab)
                        .withId("python-grab")
                        .wordedAs("you are held by the giver: you are Immobilized, and cannot take Opportunities or use"
                                + " Miss Triggers"),
                feature("Entwined")
                        .including(grab)
                        .with(DISADVANTAGE.when(not(AT_GIVER)))
                        .wordedAs("you are Grabbed, with Disadvantage on attacks against anyone but the giver"),
                CombatFeature.allOf(grab, Statuses.RESTRAINED).withId("grabbed-and-restrained"));
    }

    /** Each Martial Artist keeps a hold of its own on a creature, at the highest tier that it has given. It takes the place of any other Grab of theirs. */
    private static List<CombatEffect> holds() {
        List<CombatFeature> tiers = grips(Statuses.GRABBED);
        When isCaught = TARGET.isWithin(Amount.reachOf(YOU), YOU).or(When.AREA);
        When isInPython = tiers.stream()
                .map(tier -> TARGET.hasFrom(tier, YOU))
                .reduce(When::or)
                .orElseThrow();
        CombatEffect letGo = endFrom(TARGET, Statuses.GRABBED.id(), YOU).onlyIf(not(isInPython));
        List<CombatEffect> effects = new ArrayList<>();
        for (int tier = 0; tier < tiers.size(); tier++) {
            CombatFeature hold = tiers.get(tier).withStacking(CombatFeature.Stacking.BY_GIVER);
            CombatFeature distant = grips(GRABBED_FROM_AFAR).get(tier).withStacking(CombatFeature.Stacking.BY_GIVER);
            CombatEffect effect = letGo.then(hold(hold, distant, escapeEnds())).onlyIf(isCaught);
            for (int other = 0; other < tier; other++) {
                effect = effect.then(endFrom(TARGET, tiers.get(other).id(), YOU).onlyIf(TARGET.hasFrom(hold, YOU)));
            }
            for (int other = tier + 1; other < tiers.size(); other++) {
                effect = effect.onlyIf(not(TARGET.hasFrom(tiers.get(other), YOU)));
            }
            effects.add(effect.wordedAs(() -> told(hold, escapeEnds())));
        }
        return effects;
    }

    /** Stings do not stack, whoever gives them: a higher one replaces a lower, but not the other way round. */
    private static List<CombatEffect> stings(CombatFeature... tiers) {
        List<CombatEffect> effects = new ArrayList<>();
        for (int tier = 0; tier < tiers.length; tier++) {
            CombatFeature sting = tiers[tier];
            Lasting lasting = tier == MartialStyle.SUPREME ? encounter() : saveEnds();
            CombatEffect effect = give(TARGET, sting.inSlot("scorpion-sting"), lasting);
            for (int other = tier + 1; other < tiers.length; other++) {
                effect = effect.onlyIf(not(TARGET.has(tiers[other])));
            }
            effects.add(effect.wordedAs(() -> told(sting, lasting)));
        }
        return effects;
    }

    private static String told(CombatFeature status, Lasting lasting) {
        return Voice.calling(Voice.YOU, Voice.TARGET)
                        .and(Voice.GIVER, Voice.YOU)
                        .retell(FeatureText.holding(status))
                + CardText.after(lasting, false);
    }

    private static MartialStyle flickeringFlame() {
        CombatEffect vanish = give(YOU, Statuses.HIDDEN, encounter())
                .onlyIf(not(YOU.isInTheOpen()))
                .wordedAs("you are Hidden unless in the open");
        List<CombatEffect> moves =
                List.of(shift(YOU, 2), teleport(YOU, 3), travel(Gait.TELEPORT, YOU, Amount.speedOf(YOU), anywhere()));
        return new MartialStyle(
                "Flickering Flame Style",
                List.of(
                        afterwards(shift(YOU, 2)),
                        afterwards(teleport(YOU, 3)),
                        afterwards(teleport(YOU, 5).then(vanish))),
                List.of(PASSIVE, PASSIVE, PASSIVE),
                tier -> List.of(unrolled(
                        "Flicker",
                        ActionKind.MOVE,
                        self(),
                        MartialStyle.byTier(tier, moves)
                                .wordedAs(
                                        "by the tier of your stance, shift {travel} squares (basic), teleport {travel 2}"
                                                + " (Greater), or teleport your speed (Supreme)"))));
    }

    /** Once the attack is over, and once however many it hit. */
    private static CombatEffect afterwards(CombatEffect move) {
        CombatFeature owed = feature("Flickering")
                .on(POWER_RESOLVED.by(YOU), endThis().then(move))
                .wordedAs(() -> "once this attack is over, " + move.text());
        Lasting thisAttack = thisTurn().or(cueEnds(POWER_RESOLVED.by(YOU)));
        return valued(worthOf(move).plus(provided(YOU.isBloodied(), 10)), give(YOU, owed, thisAttack))
                .wordedAs(() -> "after the attack, " + move.text());
    }

    private static MartialStyle mandala() {
        CombatFeature entranced = feature("Mandala", NO_OPPORTUNITIES.when(TARGET.isAmong(GIVERS_ALLIES)))
                .wordedAs("you cannot take Opportunities on the giver's allies");
        return new MartialStyle(
                "Mandala Style",
                Stream.of(
                                Statuses.DISTRACTED,
                                CombatFeature.allOf(Statuses.DISTRACTED, Statuses.SLOWED),
                                Statuses.DAZED)
                        .map(status -> untilItSaves(status))
                        .toList(),
                Stream.of(ENEMIES.within(1), ENEMIES.within(3), ENEMIES.where(TARGET.canSee(YOU)))
                        .map(enemies -> PASSIVE.radiating(enemies, entranced))
                        .toList());
    }
}
