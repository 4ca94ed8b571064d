package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import com.google.common.collect.ImmutableList;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.text.Phrases;

/**
 * A being in an object. Whoever carries its {@link #gear} can invoke it: the first try pays the price, and each hit uses
 * the ability. {@link #addTo} puts one of your own in a game.
 */
@Value.Immutable
public abstract sealed class ValleyPower permits ImmutableValleyPower {
    static final String INVOKE = "Invoke a Power";
    static final String LIST = "Power";
    static final String TAG = "power";

    ValleyPower() {}

    /** With no ability and no price yet. */
    public static ValleyPower of(String name, String form, String wants) {
        return ImmutableValleyPower.builder()
                .name(PbtaMove.named(name).name())
                .form(form)
                .wants(wants)
                .build();
    }

    public abstract String name();

    /** Made from the name. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    /** The object that it lives in. */
    public abstract String form();

    /** What it wants, to follow "It wants". */
    public abstract String wants();

    /** What a hit does. */
    public abstract ImmutableList<MoveEffect> ability();

    /** What the first invocation does, whatever is rolled. */
    public abstract ImmutableList<MoveEffect> price();

    /** With these effects as its whole {@link #ability}. */
    public abstract ValleyPower withAbility(MoveEffect... effects);

    /** With these effects as its whole {@link #price}. */
    public abstract ValleyPower withPrice(MoveEffect... effects);

    /** The object, as it is found. */
    public final PbtaGear gear() {
        return PbtaGear.parse(name() + " (" + TAG + ")");
    }

    /** The move that a character gains by invoking it. */
    public final PbtaMove move() {
        return PbtaMove.named(name())
                .describedAs(form() + ". It wants " + wants())
                .onTaking(worded(
                        "which is when you first invoke it, you cannot easily be rid of it, and you pay its price",
                        gain(SELF, name() + " (" + TAG + " " + KEPT + ")")))
                .onTaking(price().toArray(MoveEffect[]::new))
                .granting(on(YOU_MADE_A_MOVE, ability().toArray(MoveEffect[]::new))
                        .when(all(making(INVOKE), scoredHit(), is(SELF, inUse())))
                        .wordedAs("each time that you invoke it and get a hit, " + Phrases.series(ability())));
    }

    /** The game with one more Power to reveal and invoke, or with this in place of the one of its name. */
    public final PbtaGame addTo(PbtaGame game) {
        return game.withMove(move())
                .withMove(game.move(INVOKE)
                        .granting(
                                moreOptions(LIST, invoking()),
                                offer(questioning()).wordedAs("")))
                .withMove(game.move(ValleyTown.REVEAL_A_POWER.id()).granting(moreOptions(LIST, finding())));
    }

    final MoveOption invoking() {
        return option(name(), learn(SELF, name()), duringThisMove(state(inUse())))
                .when(carries(SELF, name()));
    }

    final MoveOption questioning() {
        return option("Question " + name(), story("Alone and at leisure, you get answers, true or not"))
                .when(carries(SELF, name()));
    }

    final MoveOption finding() {
        return option(name(), gain(TARGET, gear().toString())).when(not(carries(PLAYERS, name())));
    }

    private String inUse() {
        return "invoking " + name();
    }

    @Override
    public final String toString() {
        return move().toString();
    }
}
