package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.words.BranchWords;
import org.tabletoprules.strike.combat.words.SceneWords;
import org.tabletoprules.strike.combat.words.SequenceWords;

/** Effects that arrange other effects. */
public final class BranchEffects {
    private BranchEffects() {}

    @Word(doc = "One after another. A list of effects says the same.")
    public static CombatEffect inOrder(@Key("effects") CombatEffect... effects) {
        return CombatEffect.inOrder(effects);
    }

    @Word(doc = "The effect so many times, from 1 to 100.")
    public static CombatEffect repeated(@Key("times") int times, @Key("effect") CombatEffect effect) {
        return times == 1 ? effect : new CombatEffect(new SequenceWords.Repeat(times, effect));
    }

    @Word(doc = "One effect if the condition holds, and otherwise the other.")
    public static CombatEffect ifElse(
            @Key("condition") When condition,
            @Key("ifSo") CombatEffect ifSo,
            @Key(value = "otherwise", orElse = "nothing") CombatEffect otherwise) {
        return new CombatEffect(new SequenceWords.IfElse(condition, ifSo, otherwise));
    }

    /** Once for each, who is then the target. */
    public static CombatEffect forEach(Who who, CombatEffect effect) {
        return new CombatEffect(new BranchWords.ForEach(who, effect));
    }

    /** As the doing of each of these, who is then "you", while the former "you" is the target. */
    public static CombatEffect doneBy(Who who, CombatEffect effect) {
        return new CombatEffect(new BranchWords.DoneBy(who, effect));
    }

    /** With its choices made by someone else, such as the victim. */
    public static CombatEffect decidedBy(Who who, CombatEffect effect) {
        return new CombatEffect(new BranchWords.DecidedBy(who, effect));
    }

    /** With an amount, read now, as {@link Amount#NUMBER}. */
    @Word(doc = "The effect happens with an amount, read now, as the amount `number`.")
    public static CombatEffect noting(@Key("amount") Amount amount, @Key("effect") CombatEffect effect) {
        return new CombatEffect(new BranchWords.NoteNumber(amount, effect));
    }

    /** With a creature's present square as {@link Who#SPOT}. */
    @Word(doc = "The effect happens with a creature's present square as the spot.")
    public static CombatEffect atSquareOf(@Key("who") Who who, @Key("effect") CombatEffect effect) {
        return new CombatEffect(new BranchWords.NoteSquare(who, effect));
    }

    @Word(doc = "A Saving Throw for each, who is then the target.")
    public static CombatEffect save(
            @Key(value = "who", orElse = "target") Who who,
            @Key("ifFailed") CombatEffect ifFailed,
            @Key(value = "ifPassed", orElse = "nothing") CombatEffect ifPassed) {
        return new CombatEffect(new BranchWords.SavingThrow(who, ifFailed, ifPassed));
    }

    /** As {@link #save}, when nothing happens to those who pass. */
    @Word(doc = "A Saving Throw, with an effect if it fails.")
    public static CombatEffect saveOr(
            @Key(value = "who", orElse = "target") Who who, @Key("ifFailed") CombatEffect ifFailed) {
        return save(who, ifFailed, CombatEffect.NOTHING);
    }

    /** You roll a die, tagged for modifiers and triggers, and its face is the {@link Amount#NUMBER}. */
    public static CombatEffect rollDie(String tag, CombatEffect effect) {
        return new CombatEffect(new BranchWords.RollDie(Catalogue.idFor(tag), effect));
    }

    @Word(
            doc =
                    "One of the options whose condition holds, in the order given, by a die with a face for each. Only Advantage and rerolls sway it.")
    public static CombatEffect randomOf(@Key("options") List<ChooserEffects.Alternative> options) {
        return new CombatEffect(new BranchWords.RandomOption(ImmutableList.copyOf(options)));
    }

    @Word(doc = "Of one power or feature, only the first such effect in a use happens, however many targets are hit.")
    public static CombatEffect oncePerUse(@Key("effect") CombatEffect effect) {
        return new CombatEffect(new BranchWords.OnceInThisUse(effect));
    }

    @Word(doc = "You make a Skill Roll, whose Cost is a Strike.")
    public static CombatEffect skillRoll(
            @Key("skill") String skill,
            @Key("ifSuccess") CombatEffect ifSuccess,
            @Key(value = "ifTwist", orElse = "nothing") CombatEffect ifTwist) {
        return new CombatEffect(
                new SceneWords.SkillAttempt(Names.checked("a Skill's name", skill), ifSuccess, ifTwist, false));
    }

    @Word(doc = "One creature by a die, who is then the target. Objects and the Hidden are left out.")
    public static CombatEffect randomOne(@Key("among") Who among, @Key("effect") CombatEffect effect) {
        return new CombatEffect(new SceneWords.RandomCreature(among, effect));
    }
}
