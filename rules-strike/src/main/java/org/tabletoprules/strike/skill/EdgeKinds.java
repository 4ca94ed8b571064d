package org.tabletoprules.strike.skill;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/** The ids of what a {@link SkillEdge} can do, and their wording. */
final class EdgeKinds {
    static final String DISADVANTAGE = "disadvantage";
    static final String IGNORING = "ignoring";
    static final String PLUS_ONE = "plus-one";
    static final String SKILL = "skill";
    static final String SKILLED_TABLE = "skilled-table";
    static final String ACCESS = "access";
    static final String ONE_TRY = "one-try";
    static final String BAR = "bar";
    static final String TRAIT = "trait";
    static final String COIN = "coin";
    static final String CANCEL = "cancel";
    static final String DARE = "dare";
    static final String SIX = "six";
    static final String TRICK_FUEL = "trick-fuel";
    static final String HELP_DIE = "help-die";
    static final String FORESIGHT = "foresight";
    static final String NO_COST = "no-cost";
    static final String COST_SHIFT = "cost-shift";
    static final String TOTAL_WIN = "total-win";
    static final String REWARD = "reward";

    private static final ImmutableMap<String, Function<SkillEdge, String>> WORDING =
            ImmutableMap.<String, Function<SkillEdge, String>>builder()
                    .put(SkillEdge.ADVANTAGE, edge -> "Advantage")
                    .put(SkillEdge.BEST_OF_THREE, edge -> "the best of three dice")
                    .put(SkillEdge.AUTOMATIC, edge -> edge.outcome().orElseThrow() + " without rolling")
                    .put(SkillEdge.TWIST_REROLL, edge -> "reroll a Twist")
                    .put(
                            SkillEdge.LOW_REROLL,
                            edge -> "reroll "
                                    + (edge.lowestFace() > 1
                                            ? edge.lowestFace() + " to " + edge.face()
                                            : edge.face() + " or less")
                                    + " and keep the better")
                    .put(SkillEdge.RESCUE, edge -> "a Twist becomes a Success")
                    .put(SkillEdge.EXTRA_BONUS, edge -> "a Bonus on " + edge.face() + " or more")
                    .put(SkillEdge.BONUS_TRADE, edge -> "in place of a Bonus")
                    .put(DISADVANTAGE, edge -> "Disadvantage")
                    .put(IGNORING, edge -> "ignore " + Words.list(edge.subjects()))
                    .put(PLUS_ONE, edge -> "+1")
                    .put(SKILL, edge -> "Skilled")
                    .put(SKILLED_TABLE, edge -> "the Skilled table, with any Bonus spent on learning")
                    .put(ACCESS, edge -> "not Restricted")
                    .put(ONE_TRY, edge -> "one try at each Restricted Skill")
                    .put(BAR, edge -> "cannot be tried")
                    .put(TRAIT, edge -> Words.list(edge.subjects()))
                    .put(COIN, edge -> "Advantage on heads")
                    .put(CANCEL, edge -> "cancel one Disadvantage")
                    .put(DARE, edge -> "the opponent has Advantage")
                    .put(SIX, edge -> "a 6 without rolling")
                    .put(TRICK_FUEL, edge -> "a Trick with no Action Point")
                    .put(HELP_DIE, edge -> "a helping die in " + Words.list(edge.subjects()))
                    .put(FORESIGHT, edge -> "see the outcome, then keep it or do something else")
                    .put(NO_COST, edge -> "no Cost")
                    .put(COST_SHIFT, edge -> "an ally bears the Cost")
                    .put(TOTAL_WIN, edge -> "any win is total")
                    .put(REWARD, edge -> "after the roll")
                    .buildOrThrow();

    private EdgeKinds() {}

    static ImmutableSet<String> all() {
        return WORDING.keySet();
    }

    static String describe(SkillEdge edge) {
        List<Object> parts = new ArrayList<>();
        parts.add(Wording.oneLine(requireNonNull(WORDING.get(edge.kind())).apply(edge) + " " + edge.guard()));
        if (edge.actionPoints() != 0) {
            parts.add(describeChange(edge.actionPoints(), "Action Point"));
        }
        edge.tokens().forEach((kind, change) -> parts.add(describeChange(change, kind + " token")));
        parts.addAll(edge.costs());
        parts.addAll(edge.effects());
        if (edge.isOncePerSession()) {
            parts.add("once a session");
        }
        return Wording.fitted(edge.name() + " (" + Words.list(parts) + ")");
    }

    static String describeChange(int change, String noun) {
        return (change < 0 ? "for " : "earning ") + Wording.counted(Math.abs(change), noun);
    }
}
