package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.oneOf;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.martialartist.MartialStyle;
import org.tabletoprules.strike.combat.heroes.martialartist.MartialStyles;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.EscapeYourGrab;

/** The Archer's and the Martial Artist's Feats. */
final class ClassFeats {
    private static final String WILLOW = "Weeping Willow Style";
    private static final String TEMPEST = "Tempest Style";
    private static final String PYTHON = "Python Style";
    private static final String FLAME = "Flickering Flame Style";

    private ClassFeats() {}

    static CombatFeat fastArcher() {
        When isKill = RANGED_BASIC
                .and(When.ON_ITS_OWN)
                .and(ENEMIES.evenIfTakenOut()
                        .where(targetsInclude(TARGET).and(TARGET.isTakenOut()))
                        .exists());
        CombatFeature fast = feature("Fast Archer")
                .on(
                        POWER_RESOLVED.by(YOU).when(isKill),
                        gainActions(YOU, ActionKind.ATTACK, 1).then(give(YOU, UNBOOSTED, thisTurn())))
                .wordedAs("when a Ranged Basic Attack that is not part of another power Takes Out an enemy, you"
                        + " regain your Attack Action, but get no Role Boosts for the rest of the turn");
        return CombatFeat.of(CombatFeat.Group.CLASS, fast).onlyFor("Archer");
    }

    static CombatFeat opportunisticMartialArtist() {
        CombatEffect willow = styles(WILLOW);
        CombatEffect others = styles(TEMPEST, "Scorpion Style", PYTHON, "Stone Wall Style", "Mandala Style");
        // The slide changes who is beside the target, and whether a Grab holds.
        CombatEffect eitherOrder = oneOf(
                option(WILLOW + " first", willow.then(others)),
                option(TEMPEST + " first", YOU.has(TEMPEST), others.then(willow)),
                option(PYTHON + " first", YOU.has(PYTHON), others.then(willow)));
        CombatEffect styles = ifElse(YOU.has(WILLOW), eitherOrder, others)
                .then(styles(FLAME))
                .wordedAs("the target also suffers the Effect of your stance. one that Python Style Grabs rolls"
                        + " to escape at once");
        CombatFeature feat =
                feature("Opportunistic Martial Artist").on(DAMAGED.by(YOU).when(When.OPPORTUNITY), styles);
        return CombatFeat.of(CombatFeat.Group.CLASS, feat).onlyFor("Martial Artist");
    }

    /** The Effects of those of these stances that you hold. */
    private static CombatEffect styles(String... names) {
        return inOrder(MartialStyles.ALL.stream()
                .filter(style -> List.of(names).contains(style.name()))
                .map(style -> ifElse(
                                YOU.has("Greater " + style.name()), onOpportunity(style, 1), onOpportunity(style, 0))
                        .onlyIf(YOU.has(style.name())))
                .toArray(CombatEffect[]::new));
    }

    /** Flickering Flame's own Effect waits for the end of a power, and an Opportunity is none. */
    private static CombatEffect onOpportunity(MartialStyle style, int tier) {
        CombatEffect effect = style.effects().get(tier);
        return switch (style.name()) {
            case PYTHON ->
                new EscapeYourGrab(TARGET, effect)
                        .toEffect()
                        .onlyIf(not(IS_HELD).and(TARGET.isWithin(Amount.reachOf(YOU), YOU)));
            case FLAME -> tier == 0 ? shift(YOU, 2) : teleport(YOU, 3);
            default -> effect;
        };
    }
}
