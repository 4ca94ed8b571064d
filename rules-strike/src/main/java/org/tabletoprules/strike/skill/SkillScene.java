package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.skill.engine.Scene;

/**
 * A roll with the people in it, ready to be played: a {@link SkillAttempt}, a {@link SkillContest} or a {@link Purchase}.
 * {@link #roll()} plays it in one call, and {@link #start} gives the game, for making its choices.
 */
public abstract class SkillScene {
    SkillScene() {}

    /** The game, at its first choice or dice. Refused if someone cannot make their roll, or a name is misspelt. */
    public final SkillPlay start() {
        rules().refuseMistakes();
        return SkillPlay.restore(this);
    }

    /** Played to its end by {@link Policy#firstOption}: nothing is spent, Skills are learned, and Costs are the usual ones. */
    public final Roll<SkillPlay> played() {
        return start().playedBy(Policy.firstOption());
    }

    /** {@link #played} with fresh dice. */
    public final SkillPlay roll() {
        return played().roll();
    }

    /** {@link #played} with these dice. */
    public final SkillPlay roll(Roller roller) {
        return played().roll(roller);
    }

    /** The odds of each {@link SkillPlay#ending} when it is {@link #played}. */
    public final Odds<String> endings() {
        return start().oddsUnder(Policy.firstOption());
    }

    /** The chance of {@link SkillPlay#isSuccess} when it is {@link #played}. */
    public final Probability chance() {
        return played().odds().probabilityOf(SkillPlay::isSuccess);
    }

    /** Everyone in it, the roller first. */
    public final ImmutableList<Standing> people() {
        return rules().people();
    }

    abstract Scene rules();
}
