package org.tabletoprules.strike.conflict;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.common.Checks;

/** The whole state of a conflict. Side 0 is the first side, and side 1 its opponent. */
@Value.Immutable(lazyhash = true)
abstract class Position implements WithPosition {
    static Position start(ConflictSide first, ConflictSide second, ConflictRules rules) {
        return ImmutablePosition.builder()
                .rules(rules)
                .first(Side.of(ImmutableRoster.of(first, rules.environment()).checked()))
                .second(Side.of(ImmutableRoster.of(second, rules.environment()).checked()))
                .build();
    }

    abstract ConflictRules rules();

    abstract Side first();

    abstract Side second();

    @Value.Default
    int round() {
        return 1;
    }

    @Value.Default
    Stage stage() {
        return Stage.PREPARE;
    }

    /** Whether one side has had its turn in this stage. */
    @Value.Default
    boolean isSecondTurn() {
        return false;
    }

    /** For the first side. */
    abstract Optional<ConflictResult> result();

    @Value.Default
    boolean wasConceded() {
        return false;
    }

    @Value.Default
    Notes notes() {
        return ImmutableNotes.of();
    }

    final Side side(int side) {
        return side == 0 ? first() : second();
    }

    final Position with(int side, Side changed) {
        return side == 0 ? withFirst(changed) : withSecond(changed);
    }

    final Position changing(int side, UnaryOperator<Side> change) {
        return with(side, change.apply(side(side)));
    }

    final Position changingBoth(UnaryOperator<Side> change) {
        return changing(0, change).changing(1, change);
    }

    /** The side whose turn it is. */
    final int mover() {
        boolean firstLeads = (stage() == Stage.EARLY_BONUSES && rules().firstSideLeadsEarly())
                || (stage() == Stage.LATE_BONUSES && rules().firstSideLeadsLate());
        return isSecondTurn() == firstLeads ? 1 : 0;
    }

    final Position at(Stage stage) {
        return withStage(stage).withIsSecondTurn(false);
    }

    /** The other side's turn, or the next stage. */
    final Position onward() {
        return stage().isByTurns && !isSecondTurn() ? withIsSecondTurn(true) : at(stage().next());
    }

    final boolean hasDues() {
        return !first().dues().equals(Dues.NONE) || !second().dues().equals(Dues.NONE);
    }

    /** Whether it waits for this stage's own choice or dice, with no Hit or recovery in the way. */
    final boolean waitsAt(Stage stage) {
        return stage() == stage && !hasDues();
    }

    /** Whether all of the last round is settled, and nothing of the next has begun. */
    final boolean opensRound() {
        return waitsAt(Stage.OPEN_ROUND) && result().isEmpty();
    }

    /** Whether the outcome can no longer change. */
    final boolean isDecided() {
        return !stage().isBefore(Stage.DECIDED) && !hasDues();
    }

    final boolean isPlayerAgainstPlayer() {
        return second().roster().side().isPlayers();
    }

    final int amountOf(int side, EffectKind kind) {
        return side(side).amountOf(kind, round());
    }

    final boolean has(int side, EffectKind kind) {
        return amountOf(side, kind) != 0;
    }

    /** The id of a choice or a roll, such as {@code hit/2/0}: what it is, the round and the side. */
    final String id(String what, int side) {
        return what + "/" + round() + "/" + side;
    }

    /** A trait of the environment changes for both sides. */
    final Position withHitsLeft(int side, int trait, int hits, EventSink events) {
        Roster roster = side(side).roster();
        events.add(
                ConflictEvents.TraitChanged.class,
                () -> new ConflictEvents.TraitChanged(
                        roster.name(), roster.traits().get(trait).name(), hits));
        UnaryOperator<Side> change = each -> each.withHitsLeft(Checks.replaced(each.hitsLeft(), trait, hits));
        return trait < rules().environment().size() ? changingBoth(change) : changing(side, change);
    }

    final ConflictOutcome outcomeFor(int side) {
        ConflictResult own = result().orElseThrow().forSide(side);
        int concessions = 0;
        for (Contender member : side(side).members()) {
            concessions += member.concessions();
        }
        return new ConflictOutcome.Builder()
                .result(own)
                .conceded(wasConceded() && own == ConflictResult.LOSS)
                .strikes(side(side).strikes())
                .opponentStrikes(side(1 - side).strikes())
                .personalConcessions(concessions)
                .extraConcessions(own == ConflictResult.WIN ? amountOf(1 - side, EffectKind.EXTRA_CONCESSION) : 0)
                .owesConcessions(side == 0 && !isPlayerAgainstPlayer())
                .build();
    }
}
