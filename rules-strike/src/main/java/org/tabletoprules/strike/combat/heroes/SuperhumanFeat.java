package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CombatStats.NO_SHIFTING;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.FeatWords;

/** An extra sense and an extra way to move. The game master says which walls can be climbed and which terrain is water. */
final class SuperhumanFeat {
    /** The book gives no distance. */
    private static final int TREMORSENSE_SQUARES = 10;

    private SuperhumanFeat() {}

    static CombatFeat feat() {
        List<PerkPick> picks = List.of(
                PerkPick.of(
                        1,
                        "Superhuman sense",
                        1,
                        sense("Darkvision", Statuses.darkvision(), cancel()),
                        sense("Tremorsense", Statuses.tremorsense(TREMORSENSE_SQUARES), blindedToFliers())),
                PerkPick.of(
                        1,
                        "Superhuman movement",
                        1,
                        Perk.of(leap()),
                        crossing("Climb", "Can the walls on the way be climbed?", PASSES_WALLS)
                                .with(feature("Fights While Climbing")
                                        .wordedAs("a steep slope does not hinder your attacks")),
                        crossing("Swim", "Is the Difficult Terrain on the way water?", IGNORES_TERRAIN),
                        swap(),
                        Perk.of(GeneralFeats.passingThrough(feature("Pass Through Solids", PASSES_WALLS.on()))
                                .wordedAs(
                                        "you can move through walls and enemies, and leaving an enemy's square grants it no"
                                                + " Opportunity"))));
        return CombatFeat.offering(
                "Superhuman",
                CombatFeat.Group.SPECIAL,
                "Choose Darkvision or Tremorsense, and one of Leap, Climb, Swim, Swap Places and Pass"
                        + " Through Solids.",
                taker -> picks);
    }

    private static CombatEffect blindedToFliers() {
        When flies = TARGET.is(FLYING);
        return new FeatWords.GainInstead(feature(
                                "Blinded to fliers",
                                DISADVANTAGE.when(flies),
                                EXPOSED.when(When.MELEE.and(flies)),
                                NO_OPPORTUNITIES.when(flies))
                        .wordedAs("you are Blinded only against Flying creatures"))
                .toEffect();
    }

    private static Perk sense(String name, CombatFeature sight, CombatEffect getRound) {
        return Perk.of(feature(name)
                .withId("superhuman-sense")
                .including(sight)
                .on(
                        WOULD_GAIN.on(YOU).when(tagIs(Statuses.BLINDED.id())),
                        askGameMaster("Does " + name + " get round this blinding?", getRound, NOTHING))
                .wordedAs(() ->
                        sight.rules() + ". you are not Blinded if the GM agrees that this sense gets round the cause"));
    }

    private static CombatPower leap() {

        CombatFeature leaping = feature("Leaping")
                .with(IGNORES_TERRAIN.on(), VAULTS.on())
                .wordedAs("you ignore Difficult Terrain, and only leaving your first square grants Opportunities");
        CombatEffect effect = during(YOU, leaping, MOVE_FREELY)
                .wordedAs("you move up to your speed, over Difficult Terrain. only leaving your first square"
                        + " grants Opportunities");
        return CombatPower.of("Leap", ActionKind.MOVE, effect).requiring(not(YOU.has(Statuses.PRONE)));
    }

    private static Perk crossing(String name, String question, CombatStat ability) {
        CombatEffect move = CommonPowers.MOVE.effect();
        CombatEffect freely =
                give(YOU, feature(name, ability.on()), Lasting.thisTurn()).then(move);
        return Perk.of(CombatPower.of(name, ActionKind.MOVE, askGameMaster(question, freely, move))
                .tagged(CommonPowers.SITUATIONAL));
    }

    private static Perk swap() {
        return Perk.named("Swap Places")
                .with(swap("Swap Places", ActionKind.MOVE, ALLIES), swap("Force a Swap", ActionKind.ATTACK, ENEMIES));
    }

    private static CombatPower swap(String name, ActionKind action, Who with) {
        return CombatPower.of(
                        name,
                        action,
                        inSight()
                                .among(with.where(YOU.canSee(TARGET))
                                        .where(When.possible(swapPlaces(TARGET)).wordedAs("the swap can be made"))
                                        .within(new FeatWords.TeleportRange().toAmount(), YOU)),
                        swapPlaces(TARGET))
                .requiring(not(YOU.is(NO_SHIFTING)).wordedAs("you can shift"))
                .tagged("unprovoking");
    }
}
