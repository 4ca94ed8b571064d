package org.tabletoprules.strike.conflict.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.tabletoprules.strike.conflict.ConflictAction.Type.ADVANCING;
import static org.tabletoprules.strike.conflict.ConflictAction.Type.DEFENSIVE;
import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictActions;
import org.tabletoprules.strike.conflict.ConflictEffects;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.skill.Standing;

/** What a side's definition comes to in one conflict: its seats, and every trait and action by number. */
@Value.Immutable(lazyhash = true, builder = false)
public abstract class Roster implements WithRoster {
    private static final int MOST_ACTIONS = Long.SIZE;

    /** An action, with the trait that grants it or the secondary goal that it tries; -1 for none. */
    public record Offer(ConflictAction action, int trait, int goal) {}

    @Value.Parameter
    public abstract ConflictSide side();

    @Value.Parameter
    abstract ImmutableList<ConflictTrait> environment();

    /** An intelligent opposition acts as one member. */
    @Value.Lazy
    public ImmutableList<ConflictMember> members() {
        return side().isIntelligent() ? ImmutableList.of(ConflictMember.skilled(name())) : side().members();
    }

    /** The environment's come first, so that they have the same numbers on both sides. */
    @Value.Lazy
    public ImmutableList<ConflictTrait> traits() {
        return traitCatalogue().toList();
    }

    private Catalogue<ConflictTrait> traitCatalogue() {
        return Catalogue.of(
                "trait", Iterables.concat(environment(), side().traits()), ConflictTrait::id, ConflictTrait::name);
    }

    @Value.Lazy
    ImmutableSet<Class<?>> traitWords() {
        return traits().stream()
                .flatMap(trait -> trait.effects().stream())
                .map(effect -> wordOf(effect).getClass())
                .collect(toImmutableSet());
    }

    /** For each trait, the member who holds it or -1. */
    @Value.Lazy
    ImmutableList<Integer> holders() {
        return traits().stream()
                .map(trait -> trait.holder()
                        .map(name -> members().indexOf(memberCatalogue().get(name)))
                        .orElse(-1))
                .collect(toImmutableList());
    }

    @Value.Lazy
    public ImmutableList<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        ConflictActions.all().forEach(action -> offers.add(new Offer(action, -1, -1)));
        offers.add(new Offer(ConflictActions.PASS, -1, -1));
        for (int trait = 0; trait < traits().size(); trait++) {
            for (ConflictAction action : traits().get(trait).actions()) {
                offers.add(new Offer(action, trait, -1));
            }
        }
        for (int goal = 0; goal < side().secondaryGoals().size(); goal++) {
            String name = side().secondaryGoals().get(goal).name();
            ConflictAction advancing = ConflictAction.of(name + " for Advance", ADVANCING, ConflictEffects.advance(1));
            ConflictAction defensive = ConflictAction.of(name + " for Defense", DEFENSIVE, ConflictEffects.defense(1));
            offers.add(new Offer(advancing.basic(), -1, goal));
            offers.add(new Offer(defensive.basic(), -1, goal));
        }
        Require.within("the actions open to a side", offers.size(), 0, MOST_ACTIONS);
        return Catalogue.of("action", offers, offer -> offer.action.id(), offer -> offer.action.name())
                .toList();
    }

    /** Works out everything that can be refused. */
    final Roster checked() {
        memberCatalogue();
        holders();
        offers();
        return this;
    }

    final Catalogue<ConflictMember> memberCatalogue() {
        return Catalogue.of("member", members(), member -> Catalogue.idFor(member.name()), ConflictMember::name);
    }

    public final ConflictAction action(int pick) {
        return offers().get(pick).action;
    }

    /** Those of the {@link #offers}. */
    public final List<ConflictAction> actions() {
        return Lists.transform(offers(), Offer::action);
    }

    public final List<String> actionIds() {
        return Lists.transform(actions(), ConflictAction::id);
    }

    final int traitNumber(String name) {
        return traits().indexOf(traitCatalogue().get(name));
    }

    public final String name() {
        return side().name();
    }

    public final Standing standingOf(int member) {
        return members().get(member).standing();
    }

    public final String nameOf(int member) {
        return members().get(member).name();
    }

    @Value.Lazy
    ImmutableList<String> memberIds() {
        return members().stream().map(member -> Catalogue.idFor(member.name())).collect(toImmutableList());
    }

    /** Who makes the side's joint decisions. */
    @Value.Lazy
    public Seat seat() {
        return side().isPlayers() ? Seat.of(name()) : Seat.GAME_MASTER;
    }

    @Value.Lazy
    public ImmutableList<Seat> memberSeats() {
        return members().stream()
                .map(member -> side().isPlayers() ? Seat.of(member.name()) : seat())
                .collect(toImmutableList());
    }

    final Roster withMember(int member, ConflictMember changed) {
        return withSide(side().withMembers(Side.replaced(members(), member, changed)));
    }
}
