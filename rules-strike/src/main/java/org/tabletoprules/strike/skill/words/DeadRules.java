package org.tabletoprules.strike.skill.words;

import com.google.common.collect.ImmutableSet;
import java.util.function.Predicate;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;

/** Refuses an edge or an effect that could never apply, or that has a part which would be passed over. */
public final class DeadRules {
    private DeadRules() {}

    public static SkillEdge refuseIn(SkillEdge edge) {
        EdgeWord word = EdgeWord.of(edge);
        boolean hasPrice = edge.actionPoints() != 0
                || !edge.tokens().isEmpty()
                || !edge.costs().isEmpty()
                || edge.isOncePerSession();
        if (word instanceof EdgeWord.InForce && hasPrice) {
            throw new RulesException(
                    Wording.brief(edge.name()) + " is always in force, so it cannot cost or earn anything");
        }
        if (word instanceof EdgesInForce.Emotion && !edge.guard().facts().allMatch(DeadRules::isOfSheetAlone)) {
            throw never(edge, "a Condition is held whatever is rolled");
        }
        Predicate<Fact.OfTheRoll> isKnown = fact -> fact.isSettledBy(word.moment());
        refuseIn(edge, edge.guard(), isKnown);
        edge.effects().stream().flatMap(EffectWord::within).forEach(effect -> refuseIn(edge, effect.guard(), isKnown));
        if ((!word.worksIn(true) && needs(edge.guard(), Fact.OfTheRoll.OPPOSED))
                || (!word.worksIn(false) && edge.guard().bars().contains(Fact.OfTheRoll.OPPOSED))) {
            throw never(edge, word.worksIn(true) ? "it is only for an Opposed Roll" : "it is not for an Opposed Roll");
        }
        return edge;
    }

    public static SkillEffect refuseIn(SkillEffect effect) {
        refuseIn(effect, effect.guard(), fact -> true);
        return effect;
    }

    public static SkillMove refuseIn(SkillMove move) {
        move.effects().stream().flatMap(EffectWord::within).forEach(effect -> {
            refuseIn(effect, effect.guard(), fact -> move.isRolled());
            if (!move.isRolled()
                    && (effect.kind() instanceof NestedEffects.ForHelpers
                            || effect.kind() instanceof NestedEffects.ForLinked)) {
                throw never(effect, move.name() + " has no Skill Roll");
            }
        });
        return move;
    }

    private static void refuseIn(Object rule, RollGuard guard, Predicate<Fact.OfTheRoll> isKnown) {
        guard.facts()
                .filter(fact -> fact instanceof Fact.OfTheRoll settled && !isKnown.test(settled))
                .findFirst()
                .ifPresent(fact -> {
                    throw never(rule, Wording.quoted(fact.toString()) + " is not known at the point where it is used");
                });
        if (guard.needs().stream().anyMatch(guard.bars()::containsAll)) {
            throw never(rule, "it rules out what it needs");
        }
        if (needs(guard, Fact.OfTheRoll.SUCCESS) && needs(guard, Fact.OfTheRoll.TWIST)) {
            throw never(rule, "no roll is both a Success and a Twist");
        }
    }

    private static boolean isOfSheetAlone(RollFact fact) {
        return fact instanceof Fact.Having
                || fact instanceof Fact.AtLeast
                || (fact instanceof Fact.OfTheSheet && fact != Fact.OfTheSheet.UNSKILLED);
    }

    private static boolean needs(RollGuard guard, Fact fact) {
        return guard.needs().contains(ImmutableSet.of(fact));
    }

    private static RulesException never(Object rule, String why) {
        return new RulesException(Wording.brief(rule) + " can never apply as written: " + why);
    }
}
