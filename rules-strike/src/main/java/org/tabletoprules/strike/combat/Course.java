package org.tabletoprules.strike.combat;

import com.google.common.base.CharMatcher;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.text.Grammar;

/** Where a move may go. */
@Value.Immutable
public abstract sealed class Course permits ImmutableCourse {
    /** What each step must do to the distance from the anchor. */
    public enum Heading {
        ANY,
        TOWARD,
        AWAY,
        /** Away, and along an unbroken line. */
        STRAIGHT
    }

    Course() {}

    @Word(doc = "Any way.")
    public static Course anywhere() {
        return ImmutableCourse.builder().build();
    }

    @Word(doc = "Each step comes nearer to the anchor.")
    public static Course toward(@Key(value = "anchor", orElse = "you") Who anchor) {
        return ImmutableCourse.builder().heading(Heading.TOWARD).anchor(anchor).build();
    }

    @Word(doc = "Each step goes farther from the anchor.")
    public static Course awayFrom(@Key(value = "anchor", orElse = "you") Who anchor) {
        return ImmutableCourse.builder().heading(Heading.AWAY).anchor(anchor).build();
    }

    @Word(doc = "In a straight line from where you stand, at any angle.")
    public static Course anyStraightLine() {
        return ImmutableCourse.builder().heading(Heading.STRAIGHT).build();
    }

    @Word(doc = "By any way, to a square within so many of the anchor.")
    public static Course anyWayNear(@Key("squares") int squares, @Key(value = "anchor", orElse = "you") Who anchor) {
        return ImmutableCourse.builder().anchor(anchor).leash(squares).build();
    }

    @Word(doc = "By any way, to a square with cover from the anchor.")
    public static Course anyWayIntoCoverFrom(@Key(value = "anchor", orElse = "you") Who anchor) {
        return ImmutableCourse.builder()
                .anchor(anchor)
                .endsInCover(true)
                .isCompulsory(true)
                .build();
    }

    @Value.Default
    public Heading heading() {
        return Heading.ANY;
    }

    /** Whom the heading, the leash and the cover are reckoned from. */
    @Value.Default
    public Who anchor() {
        return Who.YOU;
    }

    /** How near the anchor it must end. */
    public abstract OptionalInt leash();

    /** Whether it must end with cover from the anchor. */
    @Value.Default
    public boolean endsInCover() {
        return false;
    }

    /** Whether it must be made if it can be, and as far along its heading as it can go. */
    @Value.Default
    public boolean isCompulsory() {
        return false;
    }

    /** Whether it must go as far as it can: along its heading, or else to the end of a leash of 2 or more. */
    public final boolean goesFarthest() {
        return isCompulsory()
                && !endsInCover()
                && (leash().isPresent()
                        ? heading() == Heading.ANY && leash().getAsInt() > 1
                        : heading() != Heading.ANY);
    }

    /** For rules-json, which calls it by name. */
    abstract Course withHeading(Heading heading);

    /** For rules-json, which calls it by name. */
    abstract Course withAnchor(Who anchor);

    /** For rules-json, which calls it by name. */
    abstract Course withLeash(int squares);

    /** For rules-json, which calls it by name. */
    abstract Course withEndsInCover(boolean endsInCover);

    /** See {@link #isCompulsory}. */
    @Word(doc = "It goes as far as it can.")
    public final Course asFarAsPossible() {
        return ImmutableCourse.builder().from(this).isCompulsory(true).build();
    }

    @Word(doc = "It must end beside the anchor.")
    public final Course endingAdjacent() {
        return ImmutableCourse.builder().from(this).leash(1).isCompulsory(true).build();
    }

    @Override
    public final String toString() {
        return Wording.fitted(
                Grammar.clause(this).isEmpty()
                        ? "anywhere"
                        : CharMatcher.anyOf(", ").trimLeadingFrom(Grammar.clause(this)));
    }
}
