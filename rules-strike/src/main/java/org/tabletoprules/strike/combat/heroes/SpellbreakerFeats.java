package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.KIT;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.ofYourAttack;

import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.When;

/** The Feats that the Spellbreaker Kit suggests. */
final class SpellbreakerFeats {
    private static final String SPELL = "spell";
    private static final String COMBAT_RESIST = "Combat Resist";
    private static final When IS_A_SPELL = tagIs(SPELL);

    private SpellbreakerFeats() {}

    static CombatFeat spellbreak() {
        CombatFeature silenced =
                feature("Spells blocked", FORBIDDEN.when(IS_A_SPELL)).wordedAs("you cannot cast spells");
        CombatFeature shaken = feature("Spellbroken")
                .on(TURN_STARTS.by(YOU), saveOr(YOU, give(YOU, silenced, ofTurns(0, Clock.END_OF_ITS_TURN))))
                .wordedAs(
                        "as your next turn starts, make a Saving Throw. if you fail, you cannot cast spells in that turn");
        CombatFeature feat = feature("Spellbreak")
                .on(ofYourAttack(HIT).when(SUBJECT.knowsPower(SPELL)), give(SUBJECT, shaken, endOfItsNextTurn()))
                .wordedAs("a magic user that you hit must pass a Saving Throw to cast spells in its next turn");
        return CombatFeat.of(KIT, feat);
    }

    private static CombatFeature resisting(String name) {
        return feature(name, RESIST.when(IS_A_SPELL), SAVES_AGAINST_EFFECTS.when(IS_A_SPELL))
                .wordedAs(
                        "you have Resist {resist} against spells, and make a Saving Throw to avoid the Effect of one that hits you");
    }

    static CombatFeat combatResist() {
        return CombatFeat.of(KIT, resisting(COMBAT_RESIST));
    }

    static CombatFeat areaResist() {
        CombatFeature feat = feature("Area Resist")
                .radiating(OTHERS.within(3), resisting("Warded against spells"))
                .wordedAs("every other creature within {nearby} squares of you shares your Combat Resist");
        return CombatFeat.of(KIT, feat).needing(COMBAT_RESIST);
    }

    static CombatFeat combatImmune() {
        CombatFeature feat = feature("Combat Immune", UNTARGETABLE.when(IS_A_SPELL), IMMUNE.when(IS_A_SPELL))
                .wordedAs("spells cannot target or affect you");
        return CombatFeat.of(KIT, feat).needing(COMBAT_RESIST);
    }
}
