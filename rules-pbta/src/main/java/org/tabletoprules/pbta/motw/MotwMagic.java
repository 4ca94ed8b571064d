package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;

/** The lists of everyday magic, big magic, and coming back from the dead. */
public final class MotwMagic {
    private static final MoveEffect ENCHANT = pickWeapon(boostWeapon(END_OF_SCENE, 1, "magic"));

    /** Healing and enchanting go to the caster unless the spell is aimed at someone. */
    public static final ImmutableList<MoveOption> EFFECTS = ImmutableList.of(
            wordedOption(
                    "Inflict harm",
                    "{harm} magic harm, plain to see, ignoring armour",
                    MotwHarm.START_A_FIGHT,
                    harm(TARGET, 1, "ignore-armour", "magic", "obvious")),
            wordedOption(
                    "Enchant a weapon",
                    "{+boost-weapon} harm and magic for the scene",
                    either(
                            any(isPlayer(TARGET), is(TARGET, "bystander")),
                            as(TARGET, ENCHANT),
                            forSomeoneElseOr(ENCHANT))),
            wordedOption("Do the superhuman", "one feat"),
            wordedOption("Bar a place", "to one person or one kind of creature"),
            wordedOption("Trap someone", "one person, minion or monster"),
            wordedOption("Banish a spirit or curse", "out of a person, thing or place"),
            option("Summon a monster"),
            option("Speak without a shared language"),
            option("See another place or time"),
            wordedOption(
                            "Heal or cure",
                            "heal {heal} and stabilise, or end a disease or poison",
                            either(exists(TARGET), mend(TARGET), forSomeoneElseOr(mend(SELF))))
                    .when(meaning("", MotwHarm.STILL_THERE)));

    public static final ImmutableList<MoveOption> GLITCHES = ImmutableList.of(
            option("Weakened"),
            option("Short duration"),
            wordedOption(
                    "Backlash",
                    "you suffer {harm} harm, ignoring armour",
                    harm(SELF, 1, "ignore-armour", "magic", MotwHarm.PRICE)),
            option("Unwelcome attention"),
            option("Side effect"));

    /** The choice that a hit on Use Magic gives. */
    public static final MoveEffect PICK_AN_EFFECT = chooseOne(MAGIC_EFFECT, EFFECTS);

    /** The Keeper's move before an everyday spell. */
    public static final PbtaMove SPELL_REQUIREMENTS = PbtaMove.named("Set a Spell's Requirements")
            .describedAs("You may let one need stand in for another")
            .triggeredBy("When you choose to set conditions on a spell that a hunter is about to cast")
            .doing(choose(
                    "The spell needs",
                    1,
                    6,
                    List.of(
                            option("Weird materials"),
                            wordedOption("Up to a minute", "10, 30 or 60 seconds"),
                            option("Chants and gestures"),
                            option("Arcane symbols"),
                            wordedOption("Helpers", "1 or 2"),
                            option("A tome"))));

    /** The trait that lists what a hunter's big magic still needs. */
    public static final String BIG_MAGIC_NEEDS = "big magic needs";

    public static final PbtaMove BIG_MAGIC = PbtaMove.named("Big Magic")
            .triggeredBy("When you want more than an everyday spell can do")
            .requiring(meaning("you have no other ritual under way", not(hasTrait(SELF, BIG_MAGIC_NEEDS))))
            .doing(worded(
                    "the Keeper names what the ritual needs, from: days or weeks of research, experiments, rare ingredients, hours or days of casting, many helpers (2, 3, 7, 13 or more), a set place or time, everyday magic, and a side effect or danger. The Keeper may let one need stand in for another",
                    chooseBy(
                            GAME_MASTER,
                            "The ritual needs",
                            1,
                            8,
                            optionsFor(
                                    need -> write(SELF, BIG_MAGIC_NEEDS, need),
                                    "Long research",
                                    "Experiments",
                                    "Rare ingredients",
                                    "A long casting",
                                    "Many helpers",
                                    "A set place or time",
                                    "Everyday magic",
                                    "A side effect or danger"))))
            .granting(
                    offer(
                                    option(
                                            "Meet a ritual's need",
                                            pickToErase(BIG_MAGIC_NEEDS, 1, 8),
                                            when(not(hasTrait(SELF, BIG_MAGIC_NEEDS)), story("The big magic works"))),
                                    option("Give up the ritual", erase(SELF, BIG_MAGIC_NEEDS)))
                            .when(hasTrait(SELF, BIG_MAGIC_NEEDS))
                            .wordedAs(
                                    "strike off each need as you meet it. Once all are met the magic works, with no roll. You may give the ritual up"));

    private static final ImmutableList<MoveOption> MILD_CHANGES = ImmutableList.of(
            wordedOption("A little broken", "forgetful, strained or distant"),
            wordedOption("A little different", "one rating goes up by 1 and another down by 1", pickStats(1, -1)),
            wordedOption(
                    "Very different",
                    "change playbook",
                    MotwImprovements.CHANGE_TYPE.effects().toArray(MoveEffect[]::new)),
            option("A prophecy fulfilled"),
            wordedOption("Something follows you back", "it is no danger yet"),
            wordedOption("A favour owed", "to a great power, by you or by whoever raised you"));

    private static final ImmutableList<MoveOption> GRAVE_CHANGES = ImmutableList.of(
            wordedOption("Broken", "in soul or mind"),
            option("Disabled", pickStats(-1)),
            option("A dark prophecy fulfilled"),
            wordedOption("Something dangerous follows you back", "it is a threat at once"),
            wordedOption("A huge debt owed", "to a great power, by you or by whoever raised you"));

    public static final PbtaMove RETURN_TO_LIFE = PbtaMove.named("Return to Life")
            .triggeredBy("When big magic brings you back from the dead")
            .automatic()
            .rolling(multiple(-1, stat("Weird")))
            .onStrongHit(
                    mark(SELF, EXPERIENCE, 1),
                    worded(
                            "you pick any one change from the two lists that follow",
                            chooseOne(
                                    "How you come back",
                                    ImmutableList.copyOf(Iterables.concat(MILD_CHANGES, GRAVE_CHANGES)))))
            .onWeakHit(chooseOne("How you come back", MILD_CHANGES))
            .onMiss(chooseOne("How you come back", GRAVE_CHANGES));

    /** The Keeper's move once the big magic is done. The dead come back unhurt. */
    public static final PbtaMove RESURRECT = PbtaMove.named("Resurrect")
            .triggeredBy("When big magic raises someone")
            .withMostTargets(1)
            .targeting(is(TARGET, DEAD))
            .doing(worded(
                    "they are alive and unhurt again. A hunter then rolls Return to Life",
                    lift(TARGET, DEAD),
                    lift(TARGET, PbtaSheet.OUT_OF_PLAY),
                    lift(TARGET, WEAKNESS_USED),
                    MotwHarm.healFully(TARGET),
                    MotwHarm.cureDisease(TARGET),
                    when(isPlayer(TARGET), make(TARGET, "Return to Life"))));

    private MotwMagic() {}

    private static MoveEffect forSomeoneElseOr(MoveEffect onTheCaster) {
        return either(fact("for someone with no sheet"), story("The spell works on them"), onTheCaster);
    }

    private static MoveEffect mend(MoveRole patient) {
        return chooseOne(
                "What the spell mends",
                option("An injury or poison", MotwHarm.treat(patient)),
                option("A disease", MotwHarm.cureDisease(patient))
                        .when(any(
                                is(patient, MotwHarm.WASTING),
                                atLeast(marks(patient, MotwHarm.WASTING), 1),
                                fact("curing a disease"))));
    }
}
