package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.SAVED;
import static org.tabletoprules.strike.combat.Cues.SAVE_FAILED;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.RewriteEffects.tagMoment;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.Who.NOTED;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.ShapechangerFeats.asBlaster;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.ofYourAttack;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.PowerChanges;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.roles.BlasterRole;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.OfferBeam;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.WithdrawAreas;

/** The Feats for one Role. */
final class RoleFeats {
    private static final int EXTRA_RANGE = 3;
    private static final int BEAM_LENGTH = 5;

    private RoleFeats() {}

    private static CombatFeat forRole(String role, String name, String summary, Function<FeatTaker, Perk> gift) {
        return CombatFeat.giving(name, CombatFeat.Group.ROLE, summary, gift).onlyFor(role);
    }

    static CombatFeat beamBlaster() {
        String name = "Beam Blaster";
        return CombatFeat.offering(
                        name,
                        CombatFeat.Group.ROLE,
                        "An attack may be a beam " + BEAM_LENGTH
                                + " squares long, and wider at higher levels. If you give up your square areas for it, it"
                                + " costs no Feat.",
                        taker -> {
                            CombatFeature beams = feature(name)
                                    .changing(new OfferBeam("attack", BEAM_LENGTH, byRoleTier(taker.level(), 0, 1, 2))
                                            .toChange());
                            return List.of(PerkPick.of(
                                    1,
                                    name,
                                    1,
                                    asBlaster(
                                            taker,
                                            Perk.named("Beams and Bursts").with(beams)),
                                    asBlaster(
                                            taker,
                                            Perk.named("Beams Only")
                                                    .with(beams.changing(new WithdrawAreas("attack").toChange())))));
                        })
                .onlyFor("Blaster")
                .freeWith("Beams Only");
    }

    static CombatFeat boostedBlaster() {
        return forRole(
                "Blaster",
                "Boosted Blaster",
                "You have both Blaster Boosts, Precision and Terrain.",
                taker -> asBlaster(
                        taker,
                        Perk.named("Boosted Blaster")
                                .with(BlasterRole.precision(taker.level()), BlasterRole.terrainPower(taker.level()))));
    }

    static CombatFeat distantDefender() {
        CombatFeature slowing = feature("Distant Defender")
                .with(
                        ifWanted(
                                OPPORTUNITY_TAKEN.by(YOU),
                                cancel().then(briefly(Statuses.SLOWED))
                                        .wordedAs(
                                                "you Slow the target until the end of its next turn instead of dealing damage")));
        return forRole(
                "Defender",
                slowing.name(),
                "Your Role Actions reach " + EXTRA_RANGE + " squares farther. " + slowing.text(),
                taker -> Perk.of(slowing)
                        .with(taker.powers().stream()
                                .filter(power -> !power.isTagged("class"))
                                .flatMap(power -> farther(power).stream())
                                .toArray(CombatPower[]::new)));
    }

    /** A Defender's power as a Distant Defender has it, if that differs. */
    static Optional<CombatPower> farther(CombatPower power) {
        return power.action() == ActionKind.ROLE
                ? farther(power.targeting()).map(power::withTargeting)
                : Optional.empty();
    }

    /** Covering allies is a matter of standing beside them, and has no range to add to. */
    private static Optional<Targeting> farther(Targeting near) {
        if (near.range() > 0) {
            return Optional.of(
                    ranged(near.range() + EXTRA_RANGE).among(near.who()).upTo(near.most()));
        }
        return near.burst() > 0 && near.who().equals(ENEMIES)
                ? Optional.of(burstAroundYou(near.burst() + EXTRA_RANGE).among(ENEMIES))
                : Optional.empty();
    }

    static CombatFeat savageStriker() {
        // A Zombie or a Vampire that has survived a lethal blow is not tested twice for it.
        When isWound = not(When.tagIs("buffered").or(When.tagIs("risen")));
        When isSturdy = not(SUBJECT.is(CombatRank.GOON).or(SUBJECT.is(CombatRank.STOOGE)));
        return forRole(
                "Striker",
                "Savage Striker",
                "When your attack leaves an enemy with no more HP than 1 plus half your level, rounded"
                        + " up, it is Taken Out, unless it is a Goon or a Stooge.",
                taker -> {
                    When isSpent = Amount.hitPointsOf(SUBJECT).isAtMost(1 + (taker.level() + 1) / 2);
                    return Perk.of(feature("Savage Striker")
                            .with(evenIfOut(
                                    ofYourAttack(DAMAGED)
                                            .on(ENEMIES)
                                            .when(When.ATTACK
                                                    .and(isWound)
                                                    .and(isSturdy)
                                                    .and(isSpent)),
                                    takeOut(SUBJECT)))
                            .wordedAs(
                                    "when your attack leaves an enemy with {at-least} HP or fewer, it is Taken Out, unless"
                                            + " it is a Goon or a Stooge"));
                });
    }

    static CombatFeat craftyController() {
        // The slide waits for the save to take effect, since it may be the escape from a Grab.
        CombatFeature owed = feature("Outwitted")
                .on(SAVED.by(NOTED), endThis().then(slide(ACTOR, 2)))
                .wordedAs("");
        CombatFeature crafty = feature("Crafty Controller")
                .with(onceIfWanted(
                        WOULD_SAVE.by(ENEMIES).when(faceIn(4, 6)),
                        reroll().then(give(YOU, owed, cueEnds(SAVE_FAILED.by(NOTED))))))
                // One that passes without rolling is sure to pass again.
                .with(onceIfWanted(SAVED.by(ENEMIES).when(ACTOR.is(CombatStats.PASSES_SAVES)), slide(ACTOR, 2)))
                .wordedAs("once a fight, you may make an enemy reroll a Saving Throw that it passed. if it passes"
                        + " again, slide it 2 squares");
        return forRole("Controller", crafty.name(), crafty.text(), taker -> Perk.of(crafty));
    }

    static CombatFeat limberLeader() {
        // As a part of Tactics, it makes that worth offering even if no ally can move.
        CombatEffect move = act(YOU, ActionKind.MOVE, When.ALWAYS).onlyIf(ALLIES.exists());
        CombatEffect first = tagMoment("leader-first").then(move).wordedAs("you take your Move Action first");
        CombatFeature limber = feature("Limber Leader")
                .with(ifWanted(POWER_DECLARED.by(YOU).when(When.tagIs("tactics")), first.onlyIf(When.possible(move))))
                .changing(PowerChanges.addingEffect("tactics", move.onlyIf(not(When.tagIs("leader-first")))))
                .wordedAs("when you use Tactics, you may also take a Move Action, before or after");
        return forRole("Leader", limber.name(), limber.text(), taker -> Perk.of(limber));
    }
}
