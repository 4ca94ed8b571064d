package org.tabletoprules.strike.skill.words;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.strike.skill.RollLink;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;

/** What a {@link SkillEffect} does. */
public interface EffectWord extends SkillEffect.Kind {
    static EffectWord of(SkillEffect effect) {
        return (EffectWord) effect.kind();
    }

    /** The effect, and all inside it. */
    static Stream<SkillEffect> within(SkillEffect effect) {
        return Stream.concat(Stream.of(effect), of(effect).parts().stream().flatMap(EffectWord::within));
    }

    @Override
    default String phrase() {
        return requireNonNull(getClass().getAnnotation(Reads.class)).phrase();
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

    void run(Stage stage);

    /** Changes its target's sheet, and nothing else. */
    interface OnSheet extends EffectWord {
        Standing applyTo(Standing person);

        /** What its target does, as it follows "you". */
        default String action() {
            return requireNonNull(getClass().getAnnotation(Reads.class)).action();
        }

        @Override
        default String clause(String who) {
            return who + " " + action();
        }

        @Override
        default void run(Stage stage) {
            stage.change(CardText.thirdPerson(action()), this::applyTo);
        }
    }

    /** Changes what the effects after it can be paid with. */
    interface Payment extends OnSheet {}

    /** Keeps count of uses, which is no news. */
    interface Tally extends Payment {
        @Override
        default String action() {
            return "";
        }

        @Override
        default void run(Stage stage) {
            stage.changeQuietly(this::applyTo);
        }
    }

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

        @Override
        default void run(Stage stage) {
            stage.pickAmongParts();
        }
    }

    /** Ends or suspends a Condition of the mover's choice. */
    interface Relief extends EffectWord {
        boolean helpsWith(StrikeCondition held);

        @Override
        default String clause(String who) {
            return who + " " + phrase();
        }

        default boolean isForOneScene() {
            return false;
        }

        @Override
        default Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(
                    target.person().conditions().stream().noneMatch(this::helpsWith),
                    "has no Condition that this helps with");
        }

        @Override
        default void run(Stage stage) {
            stage.pickCondition();
        }
    }

    /** The scene in which one effect falls on one person, as the engine lends it to that effect's word. */
    interface Stage {
        Standing target();

        Standing mover();

        List<Standing> helpers();

        List<Standing> others();

        Optional<RollLink> link();

        /** These effects come next, and fall on this person. */
        void then(Standing person, List<SkillEffect> effects);

        void change(String what, UnaryOperator<Standing> change);

        void changeQuietly(UnaryOperator<Standing> change);

        void note(String text);

        void charge(StrikeCost cost);

        void pickAmongParts();

        void rollAmongParts();

        void pickCondition();

        void pickCost();

        void pickBonus();
    }
}
