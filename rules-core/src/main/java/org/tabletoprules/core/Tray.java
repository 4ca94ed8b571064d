package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.notation.Modifier.Phase;

/** The dice of a {@link SteppedTerm} as they are rolled. A new face joins at the end. */
final class Tray {
    private final Rolling rolling;
    private final List<Member> dice = new ArrayList<>();

    private static final class Member {
        final int face;
        long score;
        boolean isCount;
        boolean dropped;
        boolean replaced;

        /** Only when explaining. */
        @Nullable
        RolledDie shown;

        Member(int face, @Nullable RolledDie shown) {
            this.face = face;
            this.score = face;
            this.shown = shown;
        }
    }

    private Tray(Rolling rolling) {
        this.rolling = rolling;
    }

    static Tray roll(List<Throw> sets, List<Step> shared, Rolling rolling) {
        Tray all = new Tray(rolling);
        for (Throw set : sets) {
            Tray own = new Tray(rolling);
            own.roll(set);
            all.dice.addAll(own.dice);
        }
        shared.forEach(all::keepOrScore);
        return all;
    }

    private void roll(Throw set) {
        Handful handful = new Handful(rolling, set.count());
        handful.roll(set.count(), set.rule());
        int[] values = handful.values();
        List<RolledDie> shown = rolling.explains() ? handful.shown() : List.of();
        for (int i = 0; i < values.length; i++) {
            dice.add(new Member(values[i], shown.isEmpty() ? null : shown.get(i)));
        }
        for (Step step : set.steps()) {
            if (step.draws()) {
                draw(step, set.rule().die());
            } else {
                keepOrScore(step);
            }
        }
    }

    private void draw(Step step, Die die) {
        int first = dice.size();
        int left = step.cap();
        for (int i = 0; i < (step.repeats() ? dice.size() : first) && left > 0; i++) {
            Member old = dice.get(i);
            // A penetrating die is compared before its 1 is taken off.
            if (old.dropped || !step.matches(i < first ? old.face : old.face - step.valueOf(0))) {
                continue;
            }
            left--;
            int face = rolling.face(die);
            RolledDie before = old.shown;
            old.replaced = step.replaces();
            old.shown = before == null ? null : before.explodedAgain();
            dice.add(new Member(
                    step.valueOf(face),
                    before == null ? null : step.replaces() ? before.rerolledTo(face) : before.bringing(face)));
        }
        dice.removeIf(each -> each.replaced);
    }

    private void keepOrScore(Step step) {
        List<Member> kept = dice.stream().filter(die -> !die.dropped).toList();
        boolean[] dropped = step.keeps()
                ? step.dropped(kept.stream().mapToInt(die -> die.face).toArray())
                : new boolean[kept.size()];
        for (int i = 0; i < dropped.length; i++) {
            Member die = kept.get(i);
            die.dropped = dropped[i];
            die.score = step.score(die.face, die.score);
            die.isCount |= step.kind().phase() == Phase.COUNT;
        }
    }

    int total() {
        return Rolling.withinInt(
                dice.stream().mapToLong(die -> die.dropped ? 0 : die.score).sum());
    }

    /** Only when explaining. */
    ImmutableList<RolledDie> shown() {
        return dice.stream().map(Tray::shown).collect(toImmutableList());
    }

    private static RolledDie shown(Member die) {
        RolledDie shown = requireNonNull(die.shown);
        if (die.dropped || (die.isCount && (die.score == 0 || die.score == 1))) {
            return shown.marked(die.dropped, !die.dropped && die.score == 1);
        }
        return die.score == shown.value() ? shown : shown.scoring(Rolling.withinInt(die.score));
    }
}
