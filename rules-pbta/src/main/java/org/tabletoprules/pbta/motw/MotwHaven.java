package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;

/** The nine options of a haven, which the Expert starts with and some others can earn. Each is a move. */
public final class MotwHaven {
    public static final PbtaMove LORE_LIBRARY = PbtaMove.named("Lore Library")
            .triggeredBy("When you read up in your haven, on something that books can tell")
            .doing(prepare(INVESTIGATING, "lore library"));

    public static final PbtaMove MYSTICAL_LIBRARY = PbtaMove.named("Mystical Library")
            .triggeredBy("When you prepare a spell from the tomes in your haven")
            .doing(prepare(USING_MAGIC, "mystical library"));

    public static final PbtaMove PROTECTION_SPELLS =
            narrative("Protection Spells", "Wards keep monsters out of your haven, unless they go to great lengths");

    public static final PbtaMove ARMORY = PbtaMove.named("Armory")
            .describedAs("You keep a store of rare and magical things that kill monsters")
            .triggeredBy("When you search your haven for a special weapon")
            .rolling("Weird")
            .onStrongHit(story("It is in stock, with some to spare"))
            .onWeakHit(story("There is barely enough"))
            .onMiss(story("What you find will not do"));

    /** It counts as {@link MotwHarm#TREATMENT}. */
    public static final PbtaMove INFIRMARY = PbtaMove.named("Infirmary")
            .triggeredBy("When you nurse someone in your haven, with the time, supplies and help that the Keeper asks")
            .withMostTargets(2)
            .targeting(MotwHarm.TREATMENT.target().orElseThrow())
            .doing(MotwHarm.TREATMENT.effects().toArray(MoveEffect[]::new));

    public static final PbtaMove WORKSHOP = narrative(
                    "Workshop", "You can do it in your haven; the Keeper says what time, supplies and help it takes")
            .triggeredBy("When you build or mend a gun, a car or a gadget");

    public static final PbtaMove OUBLIETTE = narrative(
            "Oubliette",
            "This room is proof against each monster, spirit and magic that you know of. What you lock in it cannot be found, work magic or escape");

    public static final PbtaMove PANIC_ROOM = narrative(
            "Panic Room",
            "This room is stocked, barred and warded. You can hide in it for a few days, safe from nearly anything");

    public static final PbtaMove MAGICAL_LABORATORY =
            narrative("Magical Laboratory", "Your haven has the odd ingredients and tools that spells call for");

    public static final ImmutableList<PbtaMove> OPTIONS = ImmutableList.of(
            LORE_LIBRARY,
            MYSTICAL_LIBRARY,
            PROTECTION_SPELLS,
            ARMORY,
            INFIRMARY,
            WORKSHOP,
            OUBLIETTE,
            PANIC_ROOM,
            MAGICAL_LABORATORY);

    /** The improvement that gives a haven with two options. */
    public static final MoveOption GAIN_A_HAVEN = wordedOption("A haven", "with {choose} options", pick(2));

    /** The improvement that adds an option. It needs a haven. */
    public static final MoveOption ADD_AN_OPTION =
            wordedOption("A haven option", "", pick(1)).when(meaning("you have a haven", hasTrait(SELF, "haven")));

    private MotwHaven() {}

    /** The hunter picks options that they do not have yet. */
    public static MoveEffect pick(int count) {
        return choose("Haven", count, count, Lists.transform(OPTIONS, MotwHaven::adding));
    }

    static MoveOption adding(PbtaMove room) {
        return option(room.name(), write(SELF, "haven", room.name()), learn(SELF, room.id()))
                .when(not(knows(SELF, room.id())));
    }
}
