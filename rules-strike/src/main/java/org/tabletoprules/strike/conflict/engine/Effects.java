package org.tabletoprules.strike.conflict.engine;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.Recipient;
import org.tabletoprules.strike.conflict.words.Timing;

/** Carries out effects. One instance is the side that one effect falls on, while its word acts. */
public final class Effects implements Recipient {
    private Position at;
    private final int owner;
    private final int actor;
    private final int target;
    private final int margin;
    private final EventSink events;

    private Effects(Position at, int owner, int actor, int target, int margin, EventSink events) {
        this.at = at;
        this.owner = owner;
        this.actor = actor;
        this.target = target;
        this.margin = margin;
        this.events = events;
    }

    /** From a preparation, a secondary goal or a command: done now if it can be, and otherwise kept for its rounds. */
    static Position grant(Position position, int owner, List<ConflictEffect> effects, String cause, EventSink events) {
        Position at = position;
        for (ConflictEffect effect : effects) {
            HeldEffect held = new HeldEffect(effect, cause);
            if (!isImmediate(effect)) {
                at = at.changing(owner, side -> side.plusBoon(held));
            } else if (waitsForNextRound(at, effect)) {
                at = at.changing(owner, side -> side.plusPending(held));
            } else {
                at = apply(at, owner, Member.NONE, effect, 0, events);
            }
        }
        return at;
    }

    static boolean isImmediate(ConflictEffect effect) {
        return wordOf(effect).meaning().timing().isAfterDice()
                && effect.trigger().isEmpty()
                && effect.actionType().isEmpty()
                && effect.firstRound() == 1
                && effect.lastRound().isEmpty();
    }

    /** The totals hold this round's bonuses until it is judged. */
    static boolean waitsForNextRound(Position at, ConflictEffect effect) {
        return wordOf(effect).meaning().timing() == Timing.NEXT_ROUND
                && at.stage().isFrom(Stage.HINDER_SCOUTED, Stage.JUDGE);
    }

    /** Applies an effect and tells of it. */
    static Position announce(Position at, int owner, HeldEffect held, int margin, EventSink events) {
        events.add(
                ConflictEvents.EffectApplied.class,
                () -> new ConflictEvents.EffectApplied(at.side(owner).name(), held.cause(), held.effect()));
        return apply(at, owner, Member.NONE, held.effect(), margin, events);
    }

    /** The actor is the owner's member whose action this is, or {@link Member#NONE}. */
    public static Position apply(
            Position at, int owner, int actor, ConflictEffect effect, int margin, EventSink events) {
        Effects recipient = new Effects(at, owner, actor, effect.isOnOpponent() ? 1 - owner : owner, margin, events);
        wordOf(effect).meaning().action().accept(recipient);
        return recipient.at;
    }

    /** Refuses effects that name a trait which their target lacks. */
    public static void checkTargets(Position at, int owner, Stream<ConflictEffect> effects) {
        effects.forEach(
                effect -> effect.trait().ifPresent(at.roster(effect.isOnOpponent() ? 1 - owner : owner)::traitNumber));
    }

    /** Every effect that a side has or could come to have. */
    public static Stream<ConflictEffect> openTo(Position at, int side) {
        Roster roster = at.roster(side);
        Stream<List<ConflictEffect>> lists = Streams.<List<ConflictEffect>>concat(
                roster.traits().stream().map(ConflictTrait::effects),
                roster.members().isEmpty()
                        ? Stream.empty()
                        : roster.actions().stream().map(ConflictAction::effects),
                roster.side().secondaryGoals().stream().flatMap(goal -> Stream.of(goal.onSuccess(), goal.onTwist())),
                Stream.of(Lists.transform(at.side(side).boons(), HeldEffect::effect)),
                at.rules().preparations().stream()
                        .filter(preparation ->
                                roster.side().isPlayers() && at.stage().isBefore(Stage.OPEN_ROUND))
                        .flatMap(preparation -> Stream.of(
                                preparation.onFiveOrSix(), preparation.onThreeOrFour(), preparation.onOneOrTwo())));
        return lists.flatMap(List::stream);
    }

    /** The totals are emptied before a round's results are applied, so what they then gain is for the next round. */
    @Override
    public void addToTotals(int advance, int defense) {
        at = at.changing(target, side -> side.plusScores(advance, defense));
    }

    @Override
    public void giveDisadvantage(boolean isOnAdvance) {
        at = at.changing(target, side -> side.hindered(isOnAdvance));
    }

    @Override
    public void add(Counter counter, int amount) {
        at = at.changing(target, side -> side.plus(counter, amount));
    }

    @Override
    public void takeStrike(boolean isLasting) {
        Side side = at.side(target).plusStrikes(1, events);
        at = at.with(target, side.withLastingStrikes(side.lastingStrikes() + (isLasting ? 1 : 0)));
    }

    @Override
    public void relieveEveryMember() {
        at = at.changing(target, side -> side.withEachMember(member -> member.withReliefs(member.reliefs() + 1)));
        add(Counter.RELIEFS, at.side(target).members().size());
    }

    @Override
    public void oweConcession() {
        if (actor != Member.NONE) {
            at = at.changing(owner, actor, member -> member.withConcessions(member.concessions() + 1));
        }
    }

    @Override
    public void disable(String trait) {
        at = at.withHitsLeft(target, at.roster(target).traitNumber(trait), 0, events);
    }

    @Override
    public void win() {
        at = at.withResult(at.result().orElse(Position.forSide(target, ConflictResult.WIN)));
    }

    @Override
    public int margin() {
        return margin;
    }
}
