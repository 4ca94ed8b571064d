package org.tabletoprules.strike.skill;

import com.google.common.math.IntMath;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.text.Wording;

/** Whether someone can take a {@link SkillEffect}, and what the simple ones do to them. */
final class EffectRules {
    private EffectRules() {}

    /** Why these cannot all be paid for, one after another. */
    static Optional<String> whyNot(List<SkillEffect> effects, Standing person, SkillTask task, List<Standing> others) {
        Deque<SkillEffect> left = new ArrayDeque<>(effects);
        Standing payer = person;
        while (!left.isEmpty()) {
            SkillEffect effect = left.pop();
            if (!effect.guard().holdsFor(payer, task)) {
                continue;
            }
            if (effect.is(EffectKinds.GROUP)) {
                effect.parts().reverse().forEach(left::push);
                continue;
            }
            Optional<String> reason = whyNot(effect, payer, task, others);
            if (reason.isPresent()) {
                return reason;
            }
            if (!left.isEmpty()
                    && effect.is(
                            EffectKinds.ACTION_POINTS,
                            EffectKinds.TOKENS,
                            EffectKinds.SET_TOKENS,
                            EffectKinds.LIMIT,
                            EffectKinds.ONCE)) {
                payer = apply(effect, payer);
            }
        }
        return Optional.empty();
    }

    private static Optional<String> whyNot(SkillEffect effect, Standing person, SkillTask task, List<Standing> others) {
        String name = person.name();
        int number = effect.number();
        return switch (effect.kind()) {
            case EffectKinds.GROUP -> whyNot(effect.parts(), person, task, others);
            case EffectKinds.FOR_OTHERS ->
                others.stream()
                        .flatMap(other -> whyNot(effect.parts(), other, task, List.of()).stream())
                        .findFirst();
            case EffectKinds.PICK, EffectKinds.GM_PICK ->
                because(
                        effect.parts().stream().noneMatch(option -> isOpen(option, person, task, others)),
                        name + " can take none of its options");
            case EffectKinds.ACTION_POINTS ->
                because(person.actionPoints() < -number, name + " needs " + Wording.counted(-number, "Action Point"));
            case EffectKinds.TOKENS ->
                because(
                        person.tokensOf(effect.text()) < -number,
                        name + " needs " + Wording.counted(-number, effect.text() + " token") + " and has "
                                + person.tokensOf(effect.text()));
            case EffectKinds.LIMIT ->
                because(person.tokensOf(effect.text()) >= number, name + " has no use left of " + effect.text());
            case EffectKinds.ONCE ->
                because(person.hasUsed(effect.text()), name + " has already used " + effect.text() + " this session");
            case EffectKinds.REFUSE -> Optional.of(effect.text());
            default ->
                because(
                        takesACondition(effect) && conditionsFor(effect, person).isEmpty(),
                        name + " has no Condition that this helps with");
        };
    }

    private static Optional<String> because(boolean applies, String reason) {
        return applies ? Optional.of(reason) : Optional.empty();
    }

    static boolean isOpen(SkillEffect option, Standing person, SkillTask task, List<Standing> others) {
        return option.guard().holdsFor(person, task)
                && whyNot(option, person, task, others).isEmpty();
    }

    static boolean takesACondition(SkillEffect effect) {
        return effect.is(
                EffectKinds.CURE_MINOR,
                EffectKinds.CURE_MAJOR,
                EffectKinds.CURE_EMOTION,
                EffectKinds.SUSPEND_ONE,
                EffectKinds.SUSPEND_ALL);
    }

    static List<StrikeCondition> conditionsFor(SkillEffect effect, Standing person) {
        return person.conditions().elementSet().stream()
                .filter(held -> switch (effect.kind()) {
                    case EffectKinds.CURE_MINOR -> held.isMinor();
                    case EffectKinds.CURE_MAJOR -> held.isMajor();
                    case EffectKinds.CURE_EMOTION -> RollFacts.isEmotional(held);
                    default -> held.isMinor() || held.isMajor();
                })
                .toList();
    }

    static Standing apply(SkillEffect effect, Standing person) {
        String text = effect.text();
        return switch (effect.kind()) {
            case EffectKinds.ACTION_POINTS ->
                person.withActionPoints(IntMath.saturatedAdd(person.actionPoints(), effect.number()));
            case EffectKinds.TOKENS -> person.withTokens(text, person.tokensOf(text) + effect.number());
            case EffectKinds.SET_TOKENS -> person.withTokens(text, effect.number());
            case EffectKinds.TOKENS_PER -> person.plusTokens(text, person.tokensOf(effect.source()));
            case EffectKinds.OFFSET -> {
                int paid = Math.min(person.tokensOf(text), person.tokensOf(effect.source()));
                yield person.spendTokens(text, paid).spendTokens(effect.source(), paid);
            }
            case EffectKinds.LIMIT -> person.plusTokens(text, 1);
            case EffectKinds.ONCE -> person.useOncePerSession(text);
            case EffectKinds.LOSE -> person.without(effect.cost().orElseThrow());
            case EffectKinds.CASH -> person.purse().plusCash(effect.number());
            case EffectKinds.ADVANTAGE -> person.withAdvantageOn(text);
            case EffectKinds.DISADVANTAGE -> person.withDisadvantageOn(text);
            case EffectKinds.NEXT_ROLL ->
                person.changed().addEdgesAhead(effect.edge().orElseThrow()).build();
            case EffectKinds.LEARN -> person.learn(text);
            case EffectKinds.SUSPEND_ALL -> new Recovery(person).suspending(held -> held.isMinor() || held.isMajor());
            case EffectKinds.DEATH -> person.withVitality(Vitality.DEAD);
            default -> throw new IllegalStateException(effect.kind() + " needs the whole scene");
        };
    }
}
