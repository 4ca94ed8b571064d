package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.words.ChoiceWords;

/** Effects that put a choice to the user, or to whoever {@link BranchEffects#decidedBy} names. */
public final class ChooserEffects {
    /** One thing that can be picked. Its id is made from its label. */
    public record Alternative(String label, When condition, CombatEffect effect) implements Effect.Option {
        @Override
        public String toString() {
            return Wording.fitted(label + Grammar.clause(condition) + ": " + effect);
        }
    }

    private ChooserEffects() {}

    /** One that is always on offer. A blank label is refused. */
    public static Alternative option(String label, CombatEffect effect) {
        return option(label, When.ALWAYS, effect);
    }

    /** Offered only while the condition holds. */
    public static Alternative option(String label, When condition, CombatEffect effect) {
        return new Alternative(Names.checked("an option's label", label), condition, effect);
    }

    @Word(doc = "You choose one of the options.")
    public static CombatEffect oneOf(@Key("options") Alternative... options) {
        return someOf(1, options);
    }

    /** So many different options, which happen in the order picked. */
    public static CombatEffect someOf(int count, Alternative... options) {
        return new CombatEffect(new ChoiceWords.PickOptions(count, false, ImmutableList.copyOf(options)));
    }

    @Word(doc = "The other seats do not see the answer. Tag the features that it gives secret.")
    public static CombatEffect secretlyOneOf(@Key("options") Alternative... options) {
        return new CombatEffect(new ChoiceWords.PickOptions(1, true, ImmutableList.copyOf(options)));
    }

    /** A yes or no, whose trigger id is made from the label. */
    public static CombatEffect may(String label, CombatEffect effect) {
        return new CombatEffect(new ChoiceWords.May(Names.checked("a choice's label", label), effect));
    }

    @Word(doc = "You choose one creature, who is then the target.")
    public static CombatEffect chooseOne(@Key("among") Who among, @Key("effect") CombatEffect effect) {
        return new CombatEffect(new ChoiceWords.PickCreatures(among, 1, 1, effect));
    }

    /** None to so many creatures, each of whom is then the target. */
    public static CombatEffect chooseUpTo(int most, Who among, CombatEffect effect) {
        return new CombatEffect(new ChoiceWords.PickCreatures(among, 0, most, effect));
    }

    /** A number from 0 up, which is then the {@link Amount#NUMBER}. On 0 nothing happens. */
    @Word(doc = "A number from 0 up, which is then the amount `number`. On 0 nothing happens.")
    public static CombatEffect chooseNumber(
            @Key("label") String label, @Key("most") Amount most, @Key("effect") CombatEffect effect) {
        return new CombatEffect(new ChoiceWords.PickNumber(Names.checked("a choice's label", label), most, effect));
    }

    /** A question of the fiction, for the game master. The default policy says yes. */
    public static CombatEffect askGameMaster(String question, CombatEffect ifYes, CombatEffect ifNo) {
        return new CombatEffect(new ChoiceWords.AskGameMaster(Names.checked("a question", question), ifYes, ifNo));
    }

    @Word(doc = "You choose so many different options.")
    public static CombatEffect someOf(
            @Key("count") Amount count, @Key(value = "options", main = true) List<Alternative> options) {
        return new CombatEffect(new ChoiceWords.PickSoManyOptions(count, ImmutableList.copyOf(options)));
    }

    @Word(doc = "You choose up to so many creatures. Each is the target of the effect.")
    public static CombatEffect chooseUpTo(
            @Key("most") Amount most, @Key("among") Who among, @Key("effect") CombatEffect effect) {
        return new CombatEffect(new ChoiceWords.PickSoManyCreatures(most, among, effect));
    }
}
