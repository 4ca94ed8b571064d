package org.tabletoprules.strike.combat.heroes.buddies;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import com.google.common.collect.ImmutableList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.parts.Parts;
import org.tabletoprules.strike.combat.text.Voice;

/** A Buddy's Active Effects. In each, "you" are the Buddy. */
final class BuddyActives {
    /** One Active Effect in its three strengths. */
    private record Active(String name, CombatEffect plain, CombatEffect boosted, CombatEffect superb) {
        CombatFeature trait() {
            return feature(name + " Buddy")
                    .wordedAs(() -> Voice.calling(Voice.YOU, "your Buddy")
                            .retell("an Active Effect. plain: " + plain.text() + ". boosted: " + boosted.text()
                                    + ". super: " + superb.text()));
        }
    }

    private static final CombatFeature LOOSE = perGiver("Loosely held", PASSES_SAVES.when(When.ESCAPE.and(AT_GIVER)))
            .wordedAs("you escape the giver without a roll");

    private static final ImmutableList<Active> ALL = ImmutableList.of(
            pushy(),
            new Active(
                    "Enervating",
                    briefly(Statuses.SLOWED),
                    briefly(CombatFeature.allOf(Statuses.WEAKENED, Statuses.SLOWED)),
                    briefly(Statuses.BLINDED)),
            focused(),
            scary(),
            new Active("Dizzying", briefly(Statuses.DISTRACTED), briefly(Statuses.DAZED), briefly(Statuses.STUNNED)),
            handsy());

    private BuddyActives() {}

    static PerkPick pick() {
        return PerkPick.of(
                1,
                "Active Effects",
                2,
                ALL.stream().map(active -> Perk.of(active.trait())).toArray(Perk[]::new));
    }

    static CombatEffect plain() {
        return choice(Active::plain).wordedAs("apply one of the Buddy's Active Effects");
    }

    /** Each Active Effect together with this damage, or just one of the two. */
    static CombatEffect plainWith(CombatEffect damage) {
        return choice(
                active -> damage.then(active.plain),
                option("Damage only", damage),
                option("Active Effect only", plain()));
    }

    static CombatEffect boosted() {
        return choice(Active::boosted).wordedAs("apply the boosted form of one of the Buddy's Active Effects");
    }

    static CombatEffect superb() {
        return choice(Active::superb).wordedAs("apply the super form of one of the Buddy's Active Effects");
    }

    private static CombatEffect choice(Function<Active, CombatEffect> strength, ChooserEffects.Alternative... others) {
        return oneOf(Stream.concat(
                        ALL.stream()
                                .map(active -> option(active.name, MASTER.has(active.trait()), strength.apply(active))),
                        Stream.of(others))
                .toArray(ChooserEffects.Alternative[]::new));
    }

    static CombatEffect hold(CombatFeature grip) {
        return end(TARGET, LOOSE).wordedAs("").then(Parts.hold(grip, escapeEnds()));
    }

    private static Active pushy() {
        CombatEffect bowl = hurl(TARGET, 4)
                .then(knockProne(TARGET.and(ENEMIES.within(1, TARGET))))
                .wordedAs("throw the target {travel} squares, then it and each enemy beside it fall Prone");
        return new Active("Pushy", push(TARGET, 2), push(TARGET, 2).then(knockProne(TARGET)), bowl);
    }

    private static Active focused() {
        CombatEffect mark = briefly(Statuses.MARKED);
        When inReach = YOU.isWithin(Amount.reachOf(GIVER), GIVER)
                .or(YOU.isWithin(Amount.statOf(GIVER, BuddyPassives.EFFECT_RANGE), GIVER))
                .wordedAs("you are in the giver's reach or range");
        CombatFeature watched =
                perGiver("Closely watched").on(OPPORTUNITY_GRANTED.by(YOU).when(inReach), knockProne(YOU));
        CombatFeature pinned =
                perGiver("Stood over").on(POWER_DECLARED.by(YOU).when(tagIs("stand")), provoke(YOU, GIVER));
        return new Active(
                "Focused",
                mark,
                mark.then(give(TARGET, watched, endOfItsNextTurn().or(maintained())))
                        .wordedAs("the target is Marked until the end of its next turn, and falls Prone if it grants an"
                                + " Opportunity in your reach or range in that time"),
                inOrder(mark, knockProne(TARGET), briefly(pinned))
                        .wordedAs("the target falls Prone, and until the end of its next turn is Marked and grants an"
                                + " Opportunity by standing up"));
    }

    private static Active scary() {
        CombatFeature shaken = perGiver("Shaken")
                .on(
                        HIT.by(GIVER.and(NOTED)).on(YOU).when(not(tagIs("shaking"))),
                        endThis().then(give(YOU, Statuses.PANICKED, endOfItsNextTurn())))
                .wordedAs("the next hit on you by the Buddy or its master leaves you Panicked until the end of"
                        + " your next turn");
        CombatFeature terrified = feature("Terrified")
                .withExpiry(give(YOU, Statuses.HARRIED, endOfItsNextTurn()).wordedAs(""))
                .wordedAs("after your next turn, you are Harried for a turn");
        // The tag keeps the hit that shakes the target from being the next hit too.
        CombatEffect shake = inOrder(
                briefly(Statuses.PANICKED).onlyIf(TARGET.hasFrom(shaken, YOU)),
                tagMoment("shaking"),
                forEach(MASTER, give(EARLIER_TARGET, shaken, encounter())));
        return new Active(
                "Scary",
                briefly(Statuses.HARRIED),
                favoured(20, shake)
                        .wordedAs("the next hit on the target by either of the pair leaves it Panicked until the end of"
                                + " its next turn"),
                briefly(Statuses.PANICKED)
                        .then(briefly(terrified))
                        .wordedAs("the target is Panicked until the end of its next turn, then Harried for a turn"));
    }

    private static Active handsy() {

        Lasting held = ofCondition(YOU.hasFrom(Statuses.GRABBED, GIVER));
        Lasting brief = escapeEnds().or(endOfItsNextTurn());
        return new Active(
                "Handsy",
                Parts.hold(Statuses.GRABBED, brief)
                        .then(give(TARGET, LOOSE, held))
                        .onlyIf(not(IS_HELD))
                        .wordedAs("the target is Grabbed until the end of its next turn, and escapes without a roll"),
                Parts.hold(Statuses.GRABBED, brief)
                        .onlyIf(not(IS_HELD))
                        .then(end(TARGET, LOOSE))
                        .then(give(TARGET, Statuses.ongoing(2), held))
                        .wordedAs("the target is Grabbed until it escapes or its next turn ends, with Ongoing"
                                + " {ongoing-damage} Damage while held"),
                end(TARGET, LOOSE)
                        .then(give(TARGET, Statuses.RESTRAINED, escapeEnds().or(maintained())))
                        .wordedAs("the target is Restrained while you are up (escape ends)"));
    }
}
