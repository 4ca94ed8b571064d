package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.text.MoveNames;

/** Someone starts a move, or spends hold on an option. Names are matched as people type them. */
@Value.Immutable
public abstract sealed class MoveCall implements GameCommand permits ImmutableMoveCall {
    MoveCall() {}

    /** {@code what} is a move, or an option that the actor can take at any time. */
    public static MoveCall of(String actor, String what) {
        return ImmutableMoveCall.builder()
                .actor(Names.checked("the actor", actor))
                .what(Names.checked("the move", what))
                .build();
    }

    /** The table's move of that id is the one that is played. */
    public static MoveCall of(String actor, PbtaMove move) {
        return of(actor, move.id());
    }

    /** The name of the sheet that makes it. */
    public abstract String actor();

    /** The move or option, by id or name. */
    public abstract String what();

    /** Names of sheets. With none, a move that has a target asks for one. */
    public abstract ImmutableList<String> targets();

    /** See {@link #using}. */
    public abstract Optional<String> weapon();

    /** See {@link #rolling}. */
    public abstract Optional<String> stat();

    /** What is so in the fiction, such as "ambush". {@link PbtaTable#factsFor} lists those that matter. */
    public abstract ImmutableSet<String> facts();

    /** If present, the call is refused unless this is the actor's player or the game master. */
    public abstract Optional<Seat> sender();

    /** With these targets in place of any old ones. */
    public final MoveCall at(String... targets) {
        return copy().targets(List.of(targets)).build();
    }

    /** The name of gear, or an improvised weapon in full: {@code "Lamp (1-harm hand)"}. */
    public final MoveCall using(String weapon) {
        return copy().weapon(weapon).build();
    }

    /** Where a rule allows another stat. By default the best one allowed is rolled. */
    public final MoveCall rolling(String stat) {
        return copy().stat(stat).build();
    }

    /** With more {@link #facts}. A table refuses one that none of its rules asks about. */
    public final MoveCall given(String... facts) {
        return copy().addAllFacts(MoveNames.ids(List.of(facts))).build();
    }

    /** With this {@link #sender}. */
    public final MoveCall sentBy(Seat seat) {
        return copy().sender(seat).build();
    }

    @Override
    public final Seat seat() {
        return sender().orElseGet(() -> Seat.of(actor()));
    }

    private ImmutableMoveCall.Builder copy() {
        return ImmutableMoveCall.builder().from(this);
    }

    @Override
    public final String toString() {
        return Wording.fitted(Wording.oneLine(actor() + ": " + what()
                + (targets().isEmpty() ? "" : " at " + String.join(", ", targets()))
                + weapon().map(name -> " using " + name).orElse("")
                + stat().map(name -> " rolling " + name).orElse("")
                + (facts().isEmpty() ? "" : " given " + String.join(", ", facts()))));
    }
}
