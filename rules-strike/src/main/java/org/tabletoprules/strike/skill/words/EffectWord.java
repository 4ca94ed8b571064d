package org.tabletoprules.strike.skill.words;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.rules.HeldCosts;

/** What a {@link SkillEffect} does. Each interface here is a kind of effect that the engine carries out. */
public interface EffectWord extends SkillEffect.Kind, Phrased {
    static EffectWord of(SkillEffect effect) {
        return (EffectWord) effect.kind();
    }

    /** The effect, and all inside it. */
    static Stream<SkillEffect> within(SkillEffect effect) {
        return Stream.concat(Stream.of(effect), of(effect).parts().stream().flatMap(EffectWord::within));
    }

    @Override
    default String phrase() {
        return Phrased.super.phrase();
    }

    /** What it does, as a card says it to "you" or of "they". It is empty for one that only keeps count. */
    String clause(String who);

    /** What it groups, its options, or the rows of its die from 1 up. */
    default List<SkillEffect> parts() {
        return List.of();
    }

    /** Why it cannot be taken or paid for. */
    default Optional<String> whyNot(EffectTarget target) {
        return Optional.empty();
    }

    /** Changes its target's sheet, and nothing else. */
    interface OnSheet extends EffectWord {
        Standing applyTo(Standing person);

        @Override
        default String clause(String who) {
            return who + " " + action();
        }
    }

    /** Changes what the effects after it can be paid with. */
    interface Payment extends OnSheet {}

    /** Keeps count of uses, which is no news. */
    interface Tally extends Payment {}

    /** Has so many of its parts picked. */
    interface Picking extends EffectWord {
        int count();

        boolean isByGameMaster();

        @Override
        default String clause(String who) {
            return EffectText.pick(this, who);
        }

        @Override
        default Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(parts().stream().noneMatch(target::canTake), "can take none of its options");
        }
    }

    /** Ends or suspends a Condition of the mover's choice. */
    interface Relief extends EffectWord {
        boolean helpsWith(StrikeCondition held);

        @Override
        default String clause(String who) {
            return who + " " + phrase();
        }

        /** One that is ignored can be cured, but not ignored again. */
        default Set<StrikeCondition> among(Standing person) {
            return Sets.filter(
                    (isForOneScene() ? new HeldCosts(person).inForce() : new HeldCosts(person).conditions())
                            .elementSet(),
                    this::helpsWith);
        }

        default boolean isForOneScene() {
            return false;
        }

        @Override
        default Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(among(target.person()).isEmpty(), "has no Condition that this helps with");
        }
    }

    /** Has its parts fall on someone else. */
    interface Aimed extends EffectWord {
        Audience audience();

        @Override
        default String clause(String who) {
            return EffectText.clauses(parts(), audience().onCards);
        }
    }

    /** Those whom an effect can be aimed at. */
    enum Audience {
        MOVER("you"),
        HELPERS("any helpers"),
        OTHERS("they"),
        OTHER_OR_MOVER("you or one other"),
        LINKED("those whom it sets up");

        private final String onCards;

        Audience(String onCards) {
            this.onCards = onCards;
        }
    }
}
