package org.tabletoprules.strike.kits;

import java.util.stream.IntStream;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.WorthHints;

/** What Advances add to a fight. */
final class KitFeatures {
    /** Whether the foes are the studied kind is for the table to judge. */
    static final CombatFeature FREE_ASSESS = CombatFeature.named("Studied Foe")
            .granting(freeAssess("assess-studied-foe", "Assess a Studied Foe"))
            .wordedAs("Once in a fight, you may Assess a foe of the kind that you have studied as a Free Action.");

    /** Apart from {@link #FREE_ASSESS}, so that one who has both Advances has both uses. */
    static final CombatFeature MONSTER_ASSESS = CombatFeature.named("Studied Monsters")
            .granting(freeAssess("assess-monster", "Assess a Monster"))
            .wordedAs("Once in a fight, you may Assess a monster as a Free Action.");

    static final CombatFeature DANGER_SENSE = dangerSense();

    /** Fewer than 2 bring no Condition. */
    private static final Amount STRIKES_LEFT = Amount.counterOf(Who.TARGET, CounterEffects.STRIKES)
            .minus(Amount.counterOf(Who.TARGET, CounterEffects.EXCUSED_STRIKES));

    static final CombatFeature FIRST_AID = CombatFeature.named("First Aid")
            .with(CombatTrigger.of(
                            Cues.FIGHT_ENDS,
                            ChooserEffects.chooseUpTo(
                                    1,
                                    Who.ALLIES
                                            .evenIfTakenOut()
                                            .where(Who.TARGET
                                                    .is(CombatRank.HERO)
                                                    .and(STRIKES_LEFT.isAtLeast(2))),
                                    WorthHints.valued(
                                            STRIKES_LEFT,
                                            CounterEffects.count(Who.TARGET, CounterEffects.EXCUSED_STRIKES, 1))))
                    .evenWhenTakenOut())
            .wordedAs("When the fight ends, you may choose that ally, even if either of you was Taken Out.");

    private KitFeatures() {}

    /** Tagged, so that it counts for whatever follows an Assess. */
    private static CombatPower freeAssess(String id, String name) {
        return CommonPowers.ASSESS
                .withId(id)
                .withName(name)
                .withAction(ActionKind.FREE)
                .tagged(CommonPowers.ASSESS.id())
                .encounter();
    }

    /** There is no turn on whose menu an Assess's questions could wait. A pass leaves the count, and so ends the asking. */
    private static CombatEffect askAtOnce() {
        Amount questions = Amount.counterOf(Who.YOU, "questions");
        return IntStream.of(6, 5, 4, 3, 2, 1)
                .mapToObj(left -> ActionEffects.act(Who.YOU, ActionKind.FREE, When.tagIs("ask"))
                        .onlyIf(questions.isAtLeast(left).and(questions.isAtMost(left))))
                .reduce(CombatEffect::then)
                .orElseThrow();
    }

    private static CombatFeature dangerSense() {
        CombatFeature warned = CombatFeature.named("Danger sensed").wordedAs("");
        When isFirst = Who.YOU.has(warned).negated();
        CombatEffect act = FeatureEffects.give(Who.YOU, warned, Lasting.encounter())
                .then(ChooserEffects.may(
                        "Danger Sense",
                        ChooserEffects.oneOf(
                                        ChooserEffects.option(
                                                "Move Action",
                                                ActionEffects.act(Who.YOU, ActionKind.MOVE, When.ALWAYS)),
                                        ChooserEffects.option(
                                                "Role Action",
                                                ActionEffects.act(Who.YOU, ActionKind.ROLE, When.ALWAYS)))
                                .then(askAtOnce())));
        return CombatFeature.named("Danger Sense")
                .on(Cues.BEFORE_INITIATIVE.when(isFirst), act)
                .wordedAs("Before Initiative is rolled, you may take an extra Move Action or Role Action.");
    }
}
