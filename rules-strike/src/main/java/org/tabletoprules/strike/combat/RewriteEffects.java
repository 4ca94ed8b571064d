package org.tabletoprules.strike.combat;

import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.words.RewriteWords;

/** Effects that change the moment that their trigger answers. See {@link Cues} for what each moment allows. */
public final class RewriteEffects {
    private RewriteEffects() {}

    /** The hit misses, the move stops, the action is lost, the damage is not dealt or the status is not gained. */
    public static CombatEffect cancel() {
        return new CombatEffect(new RewriteWords.Cancel(false));
    }

    @Word(doc = "In answer to an Opportunity or an attack roll: the move or action that it is part of goes no further.")
    public static CombatEffect cancelAction() {
        return new CombatEffect(new RewriteWords.Cancel(true));
    }

    /** The die at hand is rolled again, and the new face stands. */
    public static CombatEffect reroll() {
        return new CombatEffect(new RewriteWords.Reroll());
    }

    /** The die at hand counts as this face, from 1 to 6. */
    public static CombatEffect setFace(int face) {
        return new CombatEffect(new RewriteWords.SetFace(Require.within("a face", face, 1, 6)));
    }

    /** Adds to the damage of a hit, a blow or an Opportunity, or takes from it. */
    public static CombatEffect changeAmount(Amount change) {
        return new CombatEffect(new RewriteWords.ChangeAmount(change));
    }

    @Word(doc = "The hit or blow lands on another.")
    public static CombatEffect redirect(@Key(value = "who", orElse = "you") Who who) {
        return new CombatEffect(new RewriteWords.Redirect(who));
    }

    /** Gives the moment a tag, for later triggers of it to test. */
    public static CombatEffect tagMoment(String tag) {
        return new CombatEffect(new RewriteWords.TagMoment(Catalogue.idFor(tag)));
    }

    @Word(doc = "Runs the Effect line of the attack at hand on others, or on its target again.")
    public static CombatEffect applyEffectLine(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new RewriteWords.ApplyEffectLine(who));
    }

    /** In a trigger on {@link Cues#ENTERED}: takes the step back and ends the move. */
    public static CombatEffect undoStep() {
        return new CombatEffect(new RewriteWords.UndoStep());
    }
}
