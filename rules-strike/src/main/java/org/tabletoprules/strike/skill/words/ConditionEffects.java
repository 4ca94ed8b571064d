package org.tabletoprules.strike.skill.words;

import com.google.common.collect.Iterables;
import java.util.Optional;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.HeldConditions;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Recovery;

/** The effects that bring or end Conditions, Flaws and Favors. */
public final class ConditionEffects {
    private ConditionEffects() {}

    @Word(id = "gain", doc = "Gives this Condition, Flaw or Favor.")
    @Reads(phrase = "%s")
    public record Gain(@Key("cost") StrikeCost cost) implements EffectWord {
        @Override
        public String clause(String who) {
            return who + " " + EffectText.taking(cost);
        }
    }

    @Word(id = "lose", doc = "Takes this Condition, Flaw or Favor away, if it is held.")
    @Reads(phrase = "rid of %s")
    public record Lose(@Key("cost") StrikeCost cost) implements EffectWord.OnSheet {
        @Override
        public String action() {
            return "are rid of " + CardText.held(cost);
        }

        @Override
        public Standing applyTo(Standing person) {
            return new HeldCosts(person).minus(cost);
        }
    }

    @Word(id = "mend", doc = "Takes away every Flaw in this thing, but those that are built in.")
    @Reads(phrase = "mend %s", action = "mend the Flaws in %s")
    public record Mend(@Key("text") String thing) implements EffectWord.OnSheet {
        /** What marks a Flaw on its owner's sheet as one that the item was made with. */
        public static SkillEdge builtIn(Liability flaw) {
            return SkillEdges.trait("Built-in Flaw", Wording.fitted("built-in " + flaw));
        }

        @Override
        public Standing applyTo(Standing person) {
            return new Standing.Builder()
                    .from(person)
                    .liabilities(Iterables.filter(
                            person.liabilities(),
                            held -> !Liability.flaw(thing).standsFor(held)
                                    || person.edges().contains(builtIn(held))))
                    .build();
        }
    }

    @Word(id = "usual-cost", doc = "A Cost of the game master's choice.")
    @Reads(phrase = "a Cost")
    public record UsualCost() implements EffectWord {
        @Override
        public String clause(String who) {
            return "the GM picks a Cost";
        }
    }

    @Word(id = "gain-minor", doc = "Gives a Minor Condition that the mover picks or names.")
    @Reads(phrase = "a Minor Condition")
    public record GainMinor() implements EffectWord {
        @Override
        public String clause(String who) {
            return who + " take a Minor Condition of your choice";
        }
    }

    @Word(id = "cure-minor", doc = "Ends one Minor Condition.")
    @Reads(phrase = "end a Minor Condition")
    public record CureMinor() implements EffectWord.Relief {
        @Override
        public boolean helpsWith(StrikeCondition held) {
            return HeldConditions.isCurableMinor(held);
        }
    }

    @Word(id = "cure-major", doc = "Ends one Major Condition.")
    @Reads(phrase = "end a Major Condition")
    public record CureMajor() implements EffectWord.Relief {
        @Override
        public boolean helpsWith(StrikeCondition held) {
            return held.isMajor();
        }
    }

    @Word(id = "cure-emotion", doc = "Ends one Condition such as Angry or Enraged.")
    @Reads(phrase = "end an emotional Condition")
    public record CureEmotion() implements EffectWord.Relief {
        @Override
        public boolean helpsWith(StrikeCondition held) {
            return HeldConditions.isEmotional(held) && !HeldConditions.isImposed(held);
        }
    }

    @Word(id = "suspend-one", doc = "One Condition is ignored until the scene ends.")
    @Reads(phrase = "ignore a Condition for a scene")
    public record SuspendOne() implements EffectWord.Relief {
        @Override
        public boolean helpsWith(StrikeCondition held) {
            return held.severity() != StrikeCondition.Severity.POSITIVE;
        }

        @Override
        public boolean isForOneScene() {
            return true;
        }
    }

    @Word(id = "suspend-all", doc = "Every harmful Condition is ignored until the scene ends.")
    @Reads(phrase = "ignore all Conditions for a scene", action = "ignore all Conditions for a scene")
    public record SuspendAll() implements EffectWord.OnSheet {
        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(new Recovery(target.person()).ignoresAll(), "already ignores every Condition");
        }

        @Override
        public Standing applyTo(Standing person) {
            return new Recovery(person).suspendingAll();
        }
    }

    @Word(id = "death", doc = "Its target dies.")
    @Reads(phrase = "death", action = "die")
    public record Death() implements EffectWord.OnSheet {
        @Override
        public Standing applyTo(Standing person) {
            return person.withVitality(Vitality.DEAD);
        }
    }
}
