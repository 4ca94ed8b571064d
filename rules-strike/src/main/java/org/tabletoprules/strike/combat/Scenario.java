package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;

import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.SceneWords;

/** The rules behind an encounter's allies and Miss Triggers. */
final class Scenario {
    private static final CombatFeature TOKEN = CombatFeature.named("Ally")
            .with(CombatStats.BYSTANDER.on())
            .changing(withholding(Tags.BASIC), withholding(CommonPowers.CHARGE.id()))
            .wordedAs("you have no Basic Attacks or Charge, and you do not keep a fight going");

    private Scenario() {}

    /** The miss that it answers is tagged, which shuts out any other Miss Trigger. */
    static CombatFeature missTrigger(String name, CombatEffect effect) {
        CombatFeature feature = CombatFeature.named(name);
        When isOpen = When.FIRST_ROLL
                .and(tagIs(Tags.MISS_TRIGGER).negated())
                .and(YOU.is(CombatStats.CONTROLLED).negated())
                .and(new SceneWords.SharedUsesLeft(Counter.timesFired(feature).id(), 1).toWhen())
                .wordedAs("no other Miss Trigger answers it");
        CombatEffect twist = favoured(
                20, tagMoment(Tags.MISS_TRIGGER).then(note(name)).wordedAs("").then(effect));
        return feature.tagged(Roster.FOR_MONSTERS, "secret")
                .with(CombatTrigger.of(MISS.by(ENEMIES).on(YOU).when(isOpen), twist)
                        .optional()
                        .withLimit(CombatTrigger.Limit.ONCE_A_FIGHT));
    }

    static CombatFeature allysPower(CombatPower power) {
        CombatPower limited = power.uses() == 0 ? power.encounter() : power;
        When isLeft = new SceneWords.SharedUsesLeft(PowerKeys.of(limited).spent.id(), limited.uses())
                .toWhen()
                .wordedAs("the party has a use of it left");
        return CombatFeature.named(power.name())
                .granting(limited.requiring(isLeft))
                .tagged(Roster.FOR_HEROES);
    }

    static Combatant token(String name, int hitPoints, CombatPower power) {
        Require.that(
                power.uses() == 0, "an ally's token has one At-Will Power, and " + power.name() + " is not At-Will");
        Require.that(!power.isTagged(Tags.BASIC), "an ally's token has no Basic Attack; give it a power of its own");
        return Combatant.of(name, CombatRank.STANDARD, hitPoints).with(TOKEN).with(power);
    }
}
