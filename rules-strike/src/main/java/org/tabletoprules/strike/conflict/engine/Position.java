package org.tabletoprules.strike.conflict.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictOutcome;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.words.RuleChange;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.ScenePlay;

/** The whole state of a conflict. Side 0 is the first side, and side 1 its opponent. */
@Value.Immutable(lazyhash = true)
public abstract class Position implements WithPosition {
    public static Position start(ConflictSide first, ConflictSide second, ConflictRules rules) {
        return ImmutablePosition.builder()
                .rules(rules)
                .first(Side.of(ImmutableRoster.of(first, rules.environment()).checked()))
                .second(Side.of(ImmutableRoster.of(second, rules.environment()).checked()))
                .build();
    }

    /** Turns the first side's result into this side's, or back. */
    static ConflictResult forSide(int side, ConflictResult result) {
        return side == 0 ? result : result.reversed();
    }

    public abstract ConflictRules rules();

    public abstract Side first();

    public abstract Side second();

    @Value.Default.Int(1)
    public abstract int round();

    @Value.Default
    public Stage stage() {
        return Stage.PREPARE;
    }

    /** Whether one side has had its turn in this stage. */
    @Value.Default.Boolean(false)
    abstract boolean isSecondTurn();

    /** For the first side. */
    public abstract Optional<ConflictResult> result();

    @Value.Default.Boolean(false)
    abstract boolean wasConceded();

    @Value.Default
    public EndNotes notes() {
        return ImmutableEndNotes.of();
    }

    /** The Skill Roll for a secondary goal, or a declared move, while it is being played. */
    abstract Optional<ScenePlay> attempt();

    public final Position withoutNotes() {
        return withNotes(ImmutableEndNotes.of());
    }

    public final Side side(int side) {
        return side == 0 ? first() : second();
    }

    public final Roster roster(int side) {
        return side(side).roster();
    }

    public final Member member(Place place) {
        return side(place.side()).member(place.member());
    }

    /** The first side's members, and then its opponent's. */
    public final List<Place> places() {
        List<Place> places = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            for (int member = 0; member < side(side).members().size(); member++) {
                places.add(new Place(side, member));
            }
        }
        return places;
    }

    /** The places of the members who have yet to choose. */
    public final List<Place> undecided() {
        return places().stream().filter(place -> member(place).isUndecided()).toList();
    }

    final Position with(int side, Side changed) {
        return side == 0 ? withFirst(changed) : withSecond(changed);
    }

    public final Position changing(int side, UnaryOperator<Side> change) {
        return with(side, change.apply(side(side)));
    }

    final Position changing(int side, int member, UnaryOperator<Member> change) {
        return with(side, side(side).changing(member, change));
    }

    /** A player with another standing or task, which says anew whether they are Skilled. */
    final Position changingSheet(int side, int member, UnaryOperator<ConflictMember> change) {
        ConflictMember changed = change.apply(roster(side).members().get(member));
        return changing(side, team -> team.withRoster(team.roster().withMember(member, changed)))
                .changing(side, member, each -> each.withIsSkilled(changed.isSkilled()));
    }

    final Position withStanding(int side, int member, Standing standing) {
        return changingSheet(side, member, each -> each.withStanding(standing));
    }

    public final Position changingBoth(UnaryOperator<Side> change) {
        return changing(0, change).changing(1, change);
    }

    /** The side whose turn it is. */
    public final int mover() {
        boolean firstLeads = (stage() == Stage.EARLY_BONUSES && rules().firstSideLeadsEarly())
                || (stage() == Stage.LATE_BONUSES && rules().firstSideLeadsLate());
        return isSecondTurn() == firstLeads ? 1 : 0;
    }

    public final Position at(Stage stage) {
        return withStage(stage).withIsSecondTurn(false);
    }

    /** The other side's turn, or the next stage. */
    public final Position onward() {
        return stage().isByTurns && !isSecondTurn() ? withIsSecondTurn(true) : at(stage().next());
    }

    public final boolean hasDues() {
        return first().counters().hasDues() || second().counters().hasDues();
    }

    /** Whether it waits for this stage's own choice or dice, with no Hit, recovery or move in the way. */
    public final boolean waitsAt(Stage stage) {
        return stage() == stage && !hasDues() && attempt().isEmpty();
    }

    /** Whether all of the last round is settled, and nothing of the next has begun. */
    public final boolean opensRound() {
        return waitsAt(Stage.OPEN_ROUND) && result().isEmpty();
    }

    /** Whether the outcome can no longer change. */
    public final boolean isDecided() {
        return !stage().isBefore(Stage.DECIDED) && !hasDues();
    }

    public final boolean isPlayerAgainstPlayer() {
        return second().roster().side().isPlayers();
    }

    /** Whether a side is to spend bonuses. */
    public final boolean isSpending() {
        return waitsAt(Stage.EARLY_BONUSES) || waitsAt(Stage.LATE_BONUSES);
    }

    /** With this side as the first, for weighing the position from there. */
    public final Position facing(int side) {
        return side == 0
                ? this
                : withFirst(second()).withSecond(first()).withResult(result().map(ConflictResult::reversed));
    }

    /** The most Strikes of a side that a trait or a win condition reads. */
    public final int strikesRead(int side) {
        ConflictSide opponent = roster(1 - side).side();
        int most = Math.max(opponent.strikesBeforeWin(), opponent.strikesToWin().orElse(0));
        for (ConflictTrait trait : roster(side).traits()) {
            most = Math.max(most, trait.strikesToExpose());
        }
        return most;
    }

    /** The round from which all are alike, but for a round limit. */
    public final int lastRoundRead() {
        return Stream.concat(Effects.openTo(this, 0), Effects.openTo(this, 1))
                .mapToInt(effect ->
                        Math.max(effect.firstRound(), effect.lastRound().orElse(0) + 1))
                .max()
                .orElse(1);
    }

    public final int roundAsRead() {
        return Math.min(round(), lastRoundRead());
    }

    final int amountOf(int side, Class<? extends RuleChange> change) {
        return side(side).amountOf(change, round());
    }

    final boolean has(int side, Class<? extends RuleChange> change) {
        return amountOf(side, change) != 0;
    }

    /** The id of a choice or a roll, such as {@code hit/2/0}: what it is, the round and the side. */
    final String id(String what, int side) {
        return what + "/" + round() + "/" + side;
    }

    /** A trait of the environment changes for both sides. */
    final Position withHitsLeft(int side, int trait, int hits, EventSink events) {
        Roster roster = roster(side);
        events.add(
                ConflictEvents.TraitChanged.class,
                () -> new ConflictEvents.TraitChanged(
                        roster.name(), roster.traits().get(trait).name(), hits));
        UnaryOperator<Side> change = each -> each.withHitsLeft(Side.replaced(each.hitsLeft(), trait, hits));
        return trait < rules().environment().size() ? changingBoth(change) : changing(side, change);
    }

    public final ConflictOutcome outcomeFor(int side) {
        ConflictResult own = forSide(side, result().orElseThrow());
        int concessions = 0;
        for (Member member : side(side).members()) {
            concessions += member.concessions();
        }
        return new ConflictOutcome.Builder()
                .result(own)
                .conceded(wasConceded() && own == ConflictResult.LOSS)
                .strikes(side(side).strikes())
                .opponentStrikes(side(1 - side).strikes())
                .personalConcessions(concessions)
                .extraConcessions(own == ConflictResult.WIN ? amountOf(1 - side, RuleChange.ExtraConcession.class) : 0)
                .owesConcessions(side == 0 && !isPlayerAgainstPlayer())
                .build();
    }
}
