package org.tabletoprules.strike.combat.heroes.buddies;

import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.actionIsUnderWay;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.HasRoomToGrow;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.text.Voice;

/** A Buddy's Passive Effects. Each is a trait of the hero that the Buddy is given as it joins the fight. */
final class BuddyPassives {
    /** How far a Ranged Buddy applies its effects. */
    static final CombatStat EFFECT_RANGE =
            CombatStat.of("effect-range", "you can attack and apply your effects at range #", 1);

    private BuddyPassives() {}

    static List<PerkPick> at(int level) {
        List<Perk> plain = new ArrayList<>();
        List<Perk> boosted = new ArrayList<>();
        List<CombatFeature> boosts = passives(true);
        for (CombatFeature passive : passives(false)) {
            CombatFeature boost = boosts.get(boosted.size());
            plain.add(perk(passive.name() + " Buddy", passive));
            boosted.add(perk("Boosted " + passive.name() + " Buddy", boost).needing(passive.name() + " Buddy"));
        }

        return List.of(
                PerkPick.of(1, "Passive Effects", level < 9 ? 2 : 3, ImmutableList.copyOf(plain)),
                PerkPick.of(5, "Level 5 Passive Effect", 1, ImmutableList.copyOf(Iterables.concat(plain, boosted))),
                PerkPick.of(9, "Level 9 Boosted Passive Effect", 1, ImmutableList.copyOf(boosted)));
    }

    /** Whether the Buddy would fit on the spot, however Big it is. */
    static When hasRoom() {
        return hasRoomIf(sizeTag(2), 2).and(hasRoomIf(sizeTag(3), 3));
    }

    private static String sizeTag(int size) {
        return "buddy-of-size-" + size;
    }

    /** A boosted passive comes later and has the same id, so it replaces the plain one. */
    private static Perk perk(String name, CombatFeature passive) {
        CombatFeature named = feature(name).withId(passive.id() + "-buddy");
        CombatEffect gift = give(TARGET, passive, encounter());
        int growth = FeatureRules.of(passive).size;
        CombatFeature trait = growth == 0
                ? named.on(JOINS.by(YOU), gift)
                : named.tagged(sizeTag(1 + growth))
                        .on(JOINS.by(YOU), gift.onlyIf(new HasRoomToGrow(TARGET, growth).toWhen()));
        return Perk.named(name)
                .with(trait.changing(passive.powerChanges().toArray(PowerChange[]::new))
                        .wordedAs(() -> "for your Buddy: "
                                + Voice.calling(Voice.YOU, Voice.IT)
                                        .retell(passive.rules().replace("your master", "its master"))));
    }

    private static List<CombatFeature> passives(boolean isBoosted) {
        int grade = isBoosted ? 2 : 1;
        int range = isBoosted ? 20 : 5;
        CombatFeature slippery = feature("Slippery");
        return List.of(
                feature(
                        "Tough",
                        RESIST.when(
                                isBoosted
                                        ? When.ALWAYS
                                        : Amount.EVENT_AMOUNT
                                                .isAtLeast(3)
                                                .wordedAs("the damage is {at-least} or more"))),
                feature("Fast", SPEED.by(4 * grade)),
                feature("Long-Limbed", REACH.by(grade)),
                feature("Ranged", EFFECT_RANGE.by(range))
                        .changing(addingRange(Buddies.BY_BUDDY, range))
                        .wordedAs("you can attack and apply Active Effects at range {effect-range}"),
                feature("Aware", OPPORTUNITY_DAMAGE.by(grade)),
                brave(isBoosted ? 5 : 2),
                isBoosted
                        ? slippery.with(DOES_NOT_PROVOKE.when(When.WILLING))
                                .wordedAs("your moves grant no Opportunities")
                        : slippery.with(CombatTrigger.of(
                                                WOULD_TAKE_OPPORTUNITY
                                                        .on(YOU)
                                                        .when(actionIsUnderWay("willing")
                                                                .wordedAs("you are moving")),
                                                favoured(60, cancel()).wordedAs("you take no damage"))
                                        .withLimit(CombatTrigger.Limit.ONCE_A_TURN))
                                .wordedAs("you ignore the first Opportunity that you grant by moving in each turn"),
                flying(isBoosted),
                feature("Big", SIZE.by(grade), BLOCKS_SIGHT.when(HOSTILE))
                        .radiating(ALLIES.within(1), SHELTERED)
                        .wordedAs("you are {size} " + (grade == 1 ? "size" : "sizes")
                                + " larger, and you count as Full Cover against enemies for allies behind you"));
    }

    private static CombatFeature brave(int within) {
        CombatEffect leap = rejoin(YOU, MASTER);
        When can = YOU.isWithin(within, MASTER)
                .and(not(YOU.is(NO_ACTIONS)))
                .and(YOU.isWithin(1, MASTER).or(possible(leap)));
        When arrived = YOU.isWithin(1, MASTER).and(not(YOU.isTakenOut()));
        return feature("Brave")
                .on(
                        WOULD_HIT.on(MASTER).when(can),
                        may("Take the hit", leap.then(redirect(YOU).onlyIf(arrived))))
                .wordedAs("when your master would be hit within {in-range} squares of you, you may shift alongside"
                        + " and take the hit instead");
    }

    /** In the air it cannot reach enemies on the ground, so the default policy stays down. */
    private static CombatFeature flying(boolean isBoosted) {
        CombatEffect rise = give(YOU, Statuses.FLYING, encounter()).wordedAs("you start Flying");
        CombatEffect soar = rise.then(gainMovement(YOU, Amount.speedOf(YOU)));
        CombatPower takeOff = CombatPower.of("Take Off", ActionKind.MOVE, favoured(-90, isBoosted ? soar : rise))
                .requiring(not(YOU.is(FLYING).or(YOU.is(IMMOBILE)).or(YOU.is(PRONE))));
        CombatEffect land = may("Land", end(YOU, Statuses.FLYING));
        return feature("Flying")
                .withId("winged")
                .granting(takeOff, CommonPowers.LAND.withAction(ActionKind.MOVE))
                .on(
                        POWER_RESOLVED
                                .by(YOU)
                                .when(isBoosted ? tagIs("move") : tagIs("move").and(not(tagIs(takeOff.id())))),
                        land)
                .on(POWER_RESOLVED.by(MASTER).when(tagIs("companions-move-on")), land)
                .wordedAs("you can use Take Off to start Flying" + (isBoosted ? " and move up to your speed" : "")
                        + ", and may land as part of a Move Action");
    }
}
