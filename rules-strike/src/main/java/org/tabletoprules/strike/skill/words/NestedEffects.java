package org.tabletoprules.strike.skill.words;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.rules.SkillDice;

/** The effects that hold others: in a row, to pick among, on a die, or for someone else. */
public final class NestedEffects {
    private NestedEffects() {}

    @Word(id = "group", doc = "A line for the story, and then these effects.")
    public record Group(
            @Key("text") Optional<String> text,
            @Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord {
        @Override
        public String phrase() {
            return text.map(line -> parts.isEmpty() ? line : line + " " + parts).orElseGet(() -> Wording.list(parts));
        }

        @Override
        public String clause(String who) {
            return CardText.noted(text.orElse(""), EffectText.clauses(parts, who));
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return target.whyNot(parts);
        }
    }

    @Word(id = "pick", doc = "The player picks so many different options.")
    @Reads(phrase = "pick %d of %s")
    public record Pick(
            @Key(value = "number", orElse = "1") int count,
            @Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Picking {
        public Pick {
            Require.within("the number of options picked", count, 1, parts.size());
        }

        @Override
        public boolean isByGameMaster() {
            return false;
        }
    }

    @Word(id = "gm-pick", doc = "The game master picks.")
    @Reads(phrase = "the game master picks from %2$s")
    public record GmPick(
            @Key(value = "number", orElse = "1") int count,
            @Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Picking {
        public GmPick {
            Require.within("the number of options picked", count, 1, parts.size());
        }

        @Override
        public boolean isByGameMaster() {
            return true;
        }
    }

    @Word(id = "die", doc = "A die with six rows. A number of 1 gives it Advantage, and -1 Disadvantage.")
    public record Die(
            @Key(value = "number", orElse = "0") int edge,
            @Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord {
        public Die {
            Require.within("the edge on a die", edge, -1, 1);
            Require.that(parts.size() == SkillDice.SIDES, "a die has six rows, got " + parts.size());
        }

        @Override
        public String phrase() {
            return (edge == 0 ? "a die " : edge < 0 ? "the worse of two dice " : "the better of two dice ") + parts;
        }

        @Override
        public String clause(String who) {
            return EffectText.die(this, who);
        }

        public Dice dice() {
            Dice two = Dice.of(2, SkillDice.SIDES);
            return edge == 0 ? Dice.of(1, SkillDice.SIDES) : edge < 0 ? two.keepLowest(1) : two.keepHighest(1);
        }
    }

    @Word(id = "for-others", doc = "These fall on those whom the move is aimed at.")
    @Reads(phrase = "for the other %s")
    public record ForOthers(@Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Aimed {
        @Override
        public Audience audience() {
            return Audience.OTHERS;
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return target.others().stream()
                    .flatMap(other -> new EffectTarget(other, target.task(), List.of()).whyNot(parts).stream())
                    .findFirst();
        }
    }

    @Word(id = "for-one-other", doc = "These fall on the one whom the move is aimed at. It cannot be aimed at more.")
    @Reads(phrase = "for the other %s")
    public record ForOneOther(@Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Aimed {
        @Override
        public Audience audience() {
            return Audience.OTHERS;
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            int aimedAt = target.others().size();
            return target.refusedIf(aimedAt > 1, "can aim it at only one person, not " + aimedAt)
                    .or(() -> new ForOthers(parts).whyNot(target));
        }
    }

    @Word(id = "for-any-others", doc = "These fall on those whom the move is aimed at, if it is aimed at anyone.")
    @Reads(phrase = "for any other %s")
    public record ForAnyOthers(@Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Aimed {
        @Override
        public Audience audience() {
            return Audience.OTHERS;
        }
    }

    @Word(
            id = "for-other-or-self",
            doc = "These fall on the one whom the move is aimed at, or else on whoever makes it.")
    @Reads(phrase = "for the other or you %s")
    public record ForOtherOrSelf(@Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Aimed {
        @Override
        public Audience audience() {
            return Audience.OTHER_OR_MOVER;
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(target.others().size() > 1, "can aim it at only one person")
                    .or(() -> new EffectTarget(
                                    target.others().stream().findFirst().orElse(target.person()),
                                    target.task(),
                                    List.of())
                            .whyNot(parts));
        }
    }

    @Word(id = "for-helpers", doc = "These fall on each helper.")
    @Reads(phrase = "for each helper %s")
    public record ForHelpers(@Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Aimed {
        @Override
        public Audience audience() {
            return Audience.HELPERS;
        }
    }

    @Word(id = "for-self", doc = "These fall on whoever makes the move.")
    @Reads(phrase = "for you %s")
    public record ForSelf(@Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Aimed {
        @Override
        public Audience audience() {
            return Audience.MOVER;
        }
    }

    @Word(id = "for-linked", doc = "These fall on whoever a Linked Roll sets up, with its topic in the blank {link}.")
    @Reads(phrase = "for the linked roll %s")
    public record ForLinked(@Key("parts") ImmutableList<SkillEffect> parts) implements EffectWord.Aimed {
        @Override
        public Audience audience() {
            return Audience.LINKED;
        }
    }
}
