package org.tabletoprules.strike.skill.rules;

import com.google.common.primitives.Ints;
import java.util.List;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Pool;
import org.tabletoprules.core.PoolFold;
import org.tabletoprules.core.Roll;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTables;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.TwoDiceOutcome;

/** The dice of a Skill Roll, by the usual rule or by the 2d6 variant. */
public enum SkillDice {
    ONE(1) {
        @Override
        public int bonus(SkillTier tier) {
            return 0;
        }

        @Override
        int bounded(int total) {
            return Ints.constrainToRange(total, 1, SIDES);
        }

        @Override
        public SkillRoll helping(SkillRoll helper) {
            return helper.tier().isUntrained() ? helper.withDisadvantage() : helper;
        }

        @Override
        boolean teaches(int natural, int rolled, HighFaces faces) {
            return faces.sixes > 0 && faces.fivesAndSixes >= Math.min(rolled, 2);
        }
    },
    TWO(2) {
        @Override
        public int bonus(SkillTier tier) {
            return switch (tier) {
                case NO_SKILL -> -2;
                case UNSKILLED -> 0;
                case SKILLED -> 2;
                case HEROIC -> 4;
            };
        }

        @Override
        int bounded(int total) {
            return total;
        }

        @Override
        public SkillRoll helping(SkillRoll helper) {
            return helper;
        }

        @Override
        boolean teaches(int natural, int rolled, HighFaces faces) {
            return natural >= LEAST_FOR_SUCCESS;
        }
    };

    public static final int SIDES = 6;

    static final int LEAST_FOR_SUCCESS = 10;

    public static final OutcomeTable<TwoDiceOutcome> TABLE_FOR_TWO = OutcomeTable.startingWith(TwoDiceOutcome.TWIST)
            .from(7, TwoDiceOutcome.TWIST_OR_SUCCESS_WITH_COST)
            .from(LEAST_FOR_SUCCESS, TwoDiceOutcome.SUCCESS)
            .from(12, TwoDiceOutcome.SUCCESS_WITH_BONUS)
            .succeedingOn(TwoDiceOutcome.SUCCESS, TwoDiceOutcome.SUCCESS_WITH_BONUS);

    private static final int BEYOND_ANY_TABLE = 100;
    private static final PoolFold<HighFaces> HIGH_FACES = PoolFold.ofHighestFirst(new HighFaces(0, 0), HighFaces::plus);

    private final int kept;

    record HighFaces(int sixes, int fivesAndSixes) {
        HighFaces plus(int face, int count) {
            return face < SIDES - 1 ? this : new HighFaces(face == SIDES ? count : sixes, fivesAndSixes + count);
        }
    }

    SkillDice(int kept) {
        this.kept = kept;
    }

    public abstract int bonus(SkillTier tier);

    abstract int bounded(int total);

    public abstract SkillRoll helping(SkillRoll helper);

    abstract boolean teaches(int natural, int rolled, HighFaces faces);

    public static SkillDice of(Standing roller) {
        return roller.follows(StrikeHouseRule.TWO_DICE) ? TWO : ONE;
    }

    /** The roller's own dice, with nobody's help or hindrance. */
    public static SkillRoll alone(SkillRoll roll) {
        SkillRoll own = SkillRoll.of(roll.tier()).withBonus(roll.bonus()).withMajorConditions(roll.majorConditions());
        own = !roll.hasAdvantage() ? own : roll.isBestOfThree() ? own.withBestOfThree() : own.withAdvantage();
        return roll.hasDisadvantage() ? own.withDisadvantage() : own;
    }

    public static boolean isAlone(SkillRoll roll) {
        return roll.helpers().isEmpty() && roll.hinderers().isEmpty();
    }

    /** What a total comes to: two outcomes, the usual one first, where the game master picks. */
    public List<SkillOutcome> outcomes(SkillTables tables, SkillTier tier, int total) {
        if (this == ONE) {
            return List.of(tables.table(tier).outcomeOf(total));
        }
        return switch (TABLE_FOR_TWO.outcomeOf(total)) {
            case TWIST -> List.of(SkillOutcome.TWIST);
            case TWIST_OR_SUCCESS_WITH_COST -> List.of(SkillOutcome.SUCCESS_WITH_COST, SkillOutcome.TWIST);
            case SUCCESS -> List.of(SkillOutcome.SUCCESS);
            case SUCCESS_WITH_BONUS -> List.of(SkillOutcome.SUCCESS_WITH_BONUS);
        };
    }

    public int kept() {
        return kept;
    }

    public Roll<SkillScore> score(SkillRoll roll) {
        return isAlone(roll)
                ? own(roll).map(OwnDice::score)
                : withOthers(roll, own(roll)).map(ThrownDice::score);
    }

    public Roll<OwnDice> own(SkillRoll roll) {
        int spare =
                roll.hasAdvantage() == roll.hasDisadvantage() ? 0 : roll.hasAdvantage() && roll.isBestOfThree() ? 2 : 1;
        Pool all = Pool.of(kept + spare, SIDES);
        Pool dice = spare == 0 ? all : roll.hasAdvantage() ? all.keepHighest(kept) : all.keepLowest(kept);
        int modifier = bonus(roll.tier()) + roll.bonus() - Math.min(roll.majorConditions(), BEYOND_ANY_TABLE);
        return dice.sumWith(modifier, HIGH_FACES).map(score -> {
            int natural = score.total() - modifier;
            return new OwnDice(
                    bounded(score.total()),
                    natural,
                    roll.tier().isUntrained() && teaches(natural, kept + spare, score.detail()),
                    score.detail().sixes > 0);
        });
    }

    /** The helpers' dice in order, then the hinderers'. */
    public Roll<ThrownDice> withOthers(SkillRoll roll, Roll<OwnDice> own) {
        Roll<Help> all = own.map(Help::none);
        for (int i = 0; i < roll.helpers().size(); i++) {
            int place = i;
            int adds = roll.helpersWithTokens().contains(place) ? 2 : 1;
            all = all.combine(
                    own(helping(roll.helpers().get(place))).labelled("helper " + (place + 1)),
                    (help, dice) -> help.from(place, dice, adds));
        }
        for (int i = 0; i < roll.hinderers().size(); i++) {
            all = all.combine(own(helping(roll.hinderers().get(i))).labelled("hinderer " + (i + 1)), Help::against);
        }
        return all.map(help -> new ThrownDice(
                help.dice(), SkillScore.of(bounded(help.total()), help.dice().mayLearn(), help.learners())));
    }
}
