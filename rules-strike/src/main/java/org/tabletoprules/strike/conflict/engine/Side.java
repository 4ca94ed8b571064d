package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.RuleChange;

/** How one side stands, with the work that it still has to resolve. */
@Value.Immutable(lazyhash = true)
public abstract class Side implements WithSide {
    /** A side has only two dice to be seen. */
    public static final int MOST_SCOUTED = 2;

    static Side of(Roster roster) {
        List<Member> members = new ArrayList<>();
        for (ConflictMember member : roster.members()) {
            members.add(Member.of(member, roster.holders().contains(members.size()) ? members.size() : Member.NONE));
        }
        return ImmutableSide.builder()
                .roster(roster)
                .members(members)
                .hitsLeft(Lists.transform(roster.traits(), ConflictTrait::hitsToDisable))
                .build();
    }

    public abstract Roster roster();

    public abstract ImmutableList<Member> members();

    /** For each trait; 0 when it is disabled. */
    abstract ImmutableList<Integer> hitsLeft();

    /** What preparations, goals and commands gave for later rounds. */
    public abstract ImmutableList<HeldEffect> boons();

    /** What this round's actions and traits do once it has a result. */
    public abstract ImmutableList<HeldEffect> pending();

    @Value.Default.Int(0)
    public abstract int strikes();

    @Value.Default.Int(0)
    public abstract int lastingStrikes();

    @Value.Default
    public Total advance() {
        return Total.EMPTY;
    }

    @Value.Default
    public Total defense() {
        return Total.EMPTY;
    }

    @Value.Default
    Counters counters() {
        return Counters.NONE;
    }

    /** The opposing dice that are about to be seen, as {@link RoundStart}'s bits. */
    @Value.Default.Int(0)
    abstract int scoutedDice();

    /** A bit for each secondary goal that can no longer be tried. */
    @Value.Default.Int(0)
    abstract int closedGoals();

    public final int count(Counter counter) {
        return counters().get(counter);
    }

    public final Side with(Counter counter, int count) {
        boolean isScouting = counter == Counter.SCOUTING || counter == Counter.LATER_SCOUTING;
        return withCounters(counters().with(counter, isScouting ? Math.min(MOST_SCOUTED, count) : count));
    }

    public final Side plus(Counter counter, int amount) {
        return with(counter, count(counter) + amount);
    }

    public final String name() {
        return roster().name();
    }

    public final boolean isActive(int trait) {
        return hitsLeft().get(trait) > 0;
    }

    public final Member member(int member) {
        return members().get(member);
    }

    final Side changing(int member, UnaryOperator<Member> change) {
        return withMembers(replaced(members(), member, change.apply(member(member))));
    }

    public final Side withEachMember(UnaryOperator<Member> change) {
        return withMembers(ImmutableList.copyOf(Lists.transform(members(), change::apply)));
    }

    public final Side withoutPicks() {
        Side open = with(Counter.PRESSED_ON, 0);
        return firstMember(member -> member.pick() != Member.NONE) < 0
                ? open
                : open.withEachMember(member -> member.withPick(Member.NONE));
    }

    /** The place of the first member who passes, or -1. */
    public final int firstMember(Predicate<Member> test) {
        for (int member = 0; member < members().size(); member++) {
            if (test.test(member(member))) {
                return member;
            }
        }
        return -1;
    }

    /** The effects of active traits and of boons. */
    final List<HeldEffect> effectsIn(int round) {
        List<HeldEffect> effects = new ArrayList<>();
        for (int trait = 0; trait < hitsLeft().size(); trait++) {
            if (isActive(trait)) {
                ConflictTrait source = roster().traits().get(trait);
                for (ConflictEffect effect : source.effects()) {
                    effects.add(new HeldEffect(
                            effect, source.id(), roster().holders().get(trait)));
                }
            }
        }
        effects.addAll(boons());
        effects.removeIf(held -> !held.effect().worksIn(round));
        return effects;
    }

    /** The sum of the side's effects on one rule. */
    final int amountOf(Class<? extends RuleChange> change, int round) {
        if (boons().isEmpty() && !roster().traitWords().contains(change)) {
            return 0;
        }
        int amount = 0;
        for (HeldEffect held : effectsIn(round)) {
            amount += change.isInstance(held.word()) ? held.effect().amount() : 0;
        }
        return amount;
    }

    public final Side plusScores(int advance, int defense) {
        Side changed = advance == 0 ? this : withAdvance(advance().plus(advance));
        return defense == 0 ? changed : changed.withDefense(defense().plus(defense));
    }

    final Side hindered(boolean isOnAdvance) {
        return isOnAdvance
                ? withAdvance(advance().hindered())
                : withDefense(defense().hindered());
    }

    public final Side withoutTotals() {
        return withAdvance(Total.EMPTY).withDefense(Total.EMPTY);
    }

    final Side plusBoon(HeldEffect boon) {
        return withBoons(Iterables.concat(boons(), List.of(boon)));
    }

    final Side plusPending(HeldEffect effect) {
        return withPending(Iterables.concat(pending(), List.of(effect)));
    }

    final Side plusStrikes(int change, EventSink events) {
        int now = Math.max(0, strikes() + change);
        if (now != strikes()) {
            events.add(
                    ConflictEvents.StrikesChanged.class,
                    () -> new ConflictEvents.StrikesChanged(name(), now - strikes(), now));
        }
        return withStrikes(now).withLastingStrikes(Math.min(now, lastingStrikes()));
    }

    static <T> List<T> replaced(List<T> items, int index, T item) {
        List<T> changed = new ArrayList<>(items);
        changed.set(index, item);
        return changed;
    }
}
