package org.tabletoprules.strike.combat.heroes.shapechanger;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Shapechanger. Its Forms are in {@link HeavyForms} and {@link HuntingForms}. */
public final class Shapechanger {
    static final String MULTI_FORM = "Multi-Form Shifter";
    static final String ONE_FORM = "One-Form Shifter";

    private Shapechanger() {}

    public static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        Amount formsTaken = forms(level).stream()
                .map(form -> your(form.rules().id()))
                .reduce(Amount::plus)
                .orElseThrow();
        When normal = not(YOU.has(Form.SLOT)).or(IS_A_THIEF).wordedAs("you are in your normal Form");
        // A miss that Reliable gave back must not bar a Multi-Form Shifter from its other Forms.
        When hasTransformed = Form.isSpent(Form.TRANSFORMATION)
                .or(YOU.has("reliable")
                        .and(formsTaken.isAtLeast(1))
                        .and(your(Form.TRANSFORMED).isAtMost(0)))
                .wordedAs("your Transformation is spent");
        Perk basics = Perk.named("Normal Form")
                .with(
                        CommonPowers.MELEE_BASIC_ATTACK.withDamage(damage),
                        attack("Blurred Form", melee(), damage, shift(YOU, 2)).requiring(normal),
                        attack("Primal Compulsion", ranged(10), damage, slide(TARGET, 2))
                                .requiring(normal),
                        CombatPower.of(
                                        "Resume Normal Form",
                                        ActionKind.MOVE,
                                        Form.resizing(end(YOU, Form.SLOT).then(end(YOU, Form.BULK)))
                                                .wordedAs("you return to your normal Form"))
                                .tagged(CommonPowers.SITUATIONAL),
                        rally(hasTransformed));
        return List.of(
                PerkPick.given(1, level < 3 ? basics : basics.with(sacrifice(level, hasTransformed, formsTaken))),
                PerkPick.of(1, "Kind of Shifter", 1, Perk.named(MULTI_FORM), Perk.named(ONE_FORM)),
                PerkPick.of(
                        1,
                        "Forms",
                        3,
                        forms(level).stream()
                                .map(form ->
                                        form.toPerk(level, false, formsTaken).needing(MULTI_FORM))
                                .toArray(Perk[]::new)),
                PerkPick.of(
                        1,
                        "Form",
                        1,
                        forms(level).stream()
                                .map(form ->
                                        form.toPerk(level, true, formsTaken).needing(ONE_FORM))
                                .toArray(Perk[]::new)));
    }

    public static List<Form> forms(int level) {
        return List.of(
                HeavyForms.tortoise(level),
                HeavyForms.bull(level),
                HuntingForms.hawk(level),
                HeavyForms.mammoth(level),
                HuntingForms.viper(level),
                HuntingForms.kraken(level));
    }

    private static CombatPower rally(When hasTransformed) {
        return CommonPowers.RALLY.withEffect(heal(YOU, 4)
                .then(oneOf(
                                regain("Level 7 Power", Form.SEVENTH),
                                regain("Level 3 Power", Form.THIRD),
                                option("Transformation", hasTransformed, favoured(20, anotherTransformation())))
                        .wordedAs("you regain the use of a Transformation, or of a level 3 or level 7 Form power")));
    }

    private static ChooserEffects.Alternative regain(String label, String group) {
        return option(label, Form.isSpent(group), favoured(20, Form.spend(group, -1)));
    }

    private static CombatPower sacrifice(int level, When hasTransformed, Amount formsTaken) {
        ChooserEffects.Alternative third = option("Level 3 Power", not(Form.isSpent(Form.THIRD)), trade(Form.THIRD));
        ChooserEffects.Alternative seventh =
                option("Level 7 Power", not(Form.isSpent(Form.SEVENTH)), trade(Form.SEVENTH));

        CombatEffect effect = (level < 7 ? oneOf(third) : oneOf(third, seventh))
                .wordedAs("give up your unspent level 3" + (level < 7 ? "" : " or level 7")
                        + " Form power for another Transformation");
        return CombatPower.of("Sacrifice a Power", ActionKind.FREE, effect)
                .requiring(hasTransformed)
                .requiring(not(YOU.is(CombatStats.CONTROLLED)).wordedAs("you are not Dominated"))
                .requiring(formsTaken.isAtMost(2).wordedAs("have not taken three Forms in this fight"))
                .tagged(CommonPowers.SITUATIONAL);
    }

    private static CombatEffect trade(String group) {
        return Form.spend(group, 1).then(anotherTransformation()).then(count(YOU, Form.SACRIFICED, 1));
    }

    private static CombatEffect anotherTransformation() {
        return ifElse(Form.isSpent(Form.TRANSFORMATION), Form.spend(Form.TRANSFORMATION, -1), count(YOU, Form.SPARE, 1))
                .then(count(YOU, Form.EXTRA_FORMS, 1));
    }
}
