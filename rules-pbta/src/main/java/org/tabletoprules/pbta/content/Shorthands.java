package org.tabletoprules.pbta.content;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaSheet;

/** Short ways to write what the books' moves say again and again. */
public final class Shorthands {
    /** The target is neither you nor out of play. It is left off the card. */
    public static final MoveCondition ANOTHER_IN_PLAY =
            meaning("", all(not(same(TARGET, SELF)), not(is(TARGET, PbtaSheet.OUT_OF_PLAY))));

    private Shorthands() {}

    /** You get the rule, as in "take +1 forward". */
    public static MoveEffect take(MoveRule rule) {
        return give(SELF, rule);
    }

    /** You have the rule until the move in hand is done. */
    public static MoveEffect duringThisMove(MoveRule rule) {
        return take(rule.until(MoveMoment.END_OF_MOVE));
    }

    /** An option whose effects read as this text, or not at all if it is empty. */
    public static MoveOption wordedOption(String label, String text, MoveEffect... effects) {
        return option(label, worded(text, effects));
    }

    /** An option for each label, with the effect that goes with it. */
    public static ImmutableList<MoveOption> optionsFor(Function<String, MoveEffect> effect, String... labels) {
        return Stream.of(labels)
                .map(label -> option(label, effect.apply(label)))
                .collect(toImmutableList());
    }

    public static MoveEffect chooseOne(String title, List<MoveOption> options) {
        return choose(title, 1, 1, options);
    }

    public static MoveEffect chooseOne(String title, MoveOption... options) {
        return chooseOne(title, List.of(options));
    }

    public static MoveEffect targetChooses(String title, MoveOption... options) {
        return chooseBy(TARGET, title, 1, 1, List.of(options));
    }

    public static MoveEffect masterChooses(String title, MoveOption... options) {
        return chooseBy(GAME_MASTER, title, 1, 1, List.of(options));
    }

    /** The game master picks one of the other options, or else an amount of harm from 1 to the most. */
    public static MoveEffect masterSaysHowMuch(int most, IntFunction<MoveEffect> harm, MoveOption... others) {
        Stream<MoveOption> amounts =
                IntStream.rangeClosed(1, most).mapToObj(amount -> option(amount + " harm", harm.apply(amount)));
        return masterChooses(
                "How much harm", Stream.concat(Stream.of(others), amounts).toArray(MoveOption[]::new));
    }

    /** The game master names one character who passes, and who is then {@link MoveRole#PICKED}. */
    public static MoveEffect masterPicks(String title, MoveCondition among, MoveEffect effect) {
        return pickSome(GAME_MASTER, title, 1, 1, among, effect);
    }

    /** They suffer as much harm as you say, within this range. */
    public static MoveEffect chosenHarm(MoveRole who, int least, int most) {
        return chooseOne(
                "How much",
                IntStream.rangeClosed(least, most)
                        .mapToObj(amount -> option(amount + " harm", harm(who, amount)))
                        .toList());
    }
}
