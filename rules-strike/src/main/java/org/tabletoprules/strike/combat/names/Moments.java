package org.tabletoprules.strike.combat.names;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.Cues;

/** Which moments the engine brings about, and which parties each has. */
final class Moments {

    /** Those that the engine brings about. */
    static final ImmutableSet<String> ALL = momentsOf(
            Cues.BEFORE_INITIATIVE,
            Cues.FIGHT_STARTS,
            Cues.FIGHT_ENDS,
            Cues.ROUND_STARTS,
            Cues.ROUND_ENDS,
            Cues.ARRIVES,
            Cues.COUNT_COMES,
            Cues.TURN_OPENS,
            Cues.COMEBACK_MADE,
            Cues.TURN_STARTS,
            Cues.TURN_ENDS,
            Cues.POWER_DECLARED,
            Cues.POWER_RESOLVED,
            Cues.ATTACK_DECLARED,
            Cues.ATTACK_ROLLED,
            Cues.ATTACK_REROLLED,
            Cues.WOULD_HIT,
            Cues.ABOUT_TO_HIT,
            Cues.HIT,
            Cues.MISS,
            Cues.ATTACK_ENDED,
            Cues.WOULD_DAMAGE,
            Cues.ABOUT_TO_DAMAGE,
            Cues.DAMAGED,
            Cues.EXCESS_DAMAGE,
            Cues.BLOODIED,
            Cues.WOULD_DROP,
            Cues.DROPPED,
            Cues.TAKEN_OUT,
            Cues.HEALED,
            Cues.LEAVING,
            Cues.ENTERED,
            Cues.MOVED,
            Cues.OPPORTUNITY_GRANTED,
            Cues.WOULD_TAKE_OPPORTUNITY,
            Cues.OPPORTUNITY_TAKEN,
            Cues.DIE_ROLLED,
            Cues.DIE_REROLLED,
            Cues.WOULD_SAVE,
            Cues.WOULD_FAIL,
            Cues.SAVED,
            Cues.SAVE_FAILED,
            Cues.WOULD_GAIN,
            Cues.GAINED,
            Cues.LOST,
            Cues.COUNTED,
            Cues.WOULD_BENEFIT,
            Cues.WOULD_REACT,
            Cues.REACTED,
            Cues.HALTED,
            Cues.WOULD_ROLL);

    private static final ImmutableSet<String> WITHOUT_ACTOR = momentsOf(
            Cues.BEFORE_INITIATIVE,
            Cues.FIGHT_STARTS,
            Cues.FIGHT_ENDS,
            Cues.ROUND_STARTS,
            Cues.ROUND_ENDS,
            Cues.COUNTED);
    private static final ImmutableSet<String> WITHOUT_SUBJECT = momentsOf(
            Cues.REACTED,
            Cues.HALTED,
            Cues.BEFORE_INITIATIVE,
            Cues.FIGHT_STARTS,
            Cues.FIGHT_ENDS,
            Cues.ROUND_STARTS,
            Cues.ROUND_ENDS,
            Cues.ARRIVES,
            Cues.COUNT_COMES,
            Cues.TURN_OPENS,
            Cues.COMEBACK_MADE,
            Cues.TURN_STARTS,
            Cues.TURN_ENDS);

    private Moments() {}

    private static ImmutableSet<String> momentsOf(CombatCue... cues) {
        return Stream.of(cues).map(CombatCue::moment).collect(toImmutableSet());
    }

    /** Empty unless it asks for a party that its moment does not have. */
    static Optional<String> whyNeverComes(CombatCue cue) {
        boolean lacksActor = WITHOUT_ACTOR.contains(cue.moment());
        boolean lacksSubject = WITHOUT_SUBJECT.contains(cue.moment());
        if (!(lacksActor && cue.actor().isPresent())
                && !(lacksSubject && cue.subject().isPresent())) {
            return Optional.empty();
        }
        String advice = lacksActor && lacksSubject
                ? "takes neither by nor on"
                : lacksActor ? "takes on, not by" : "takes by, not on";
        return Optional.of("a trigger can never fire: the cue " + cue.moment() + " " + advice);
    }
}
