package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.bitemarks.PackWords.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;

/** The basic moves of violence and instinct, and wolf form. */
final class WolfMoves {
    static final String GIVE_IN = "Give In to the Wolf";

    static final String CLAWS = "Bite and claws";

    private static final String GAVE_IN = "gave in";
    private static final String EXTRA_HEALING = "healing on turning back";
    private static final MoveMoment BOONS_END = new MoveMoment("you turn back or give in again");
    private static final MoveEffect BECOME_A_WOLF = worded(
            "you take wolf form, and can say only what a wolf could",
            when(not(is(SELF, WOLF_FORM)), take(state(WOLF_FORM))));

    private WolfMoves() {}

    static PbtaMove mauling(boolean hasPenalty) {
        String calm = "keeping the wolf calm";
        String roused = "wolf roused";
        List<MoveOption> edges = new ArrayList<>(List.of(
                wordedOption(
                        "Take 1 less harm", "", duringThisMove(harmSuffered(-1).once())),
                wordedOption("Deal 1 more harm", "", duringThisMove(harmDealt(1).once())),
                option("Read their next move"),
                option("Impress or frighten")));
        MoveEffect blowBack = worded(
                "the target deals its weapon's harm to you",
                either(
                        exists(TARGET),
                        strike(TARGET, SELF),
                        masterSaysHowMuch(9, amount -> harm(SELF, amount), option("No harm"))));
        List<MoveEffect> exchange = new ArrayList<>(List.of(strike(SELF, TARGET), blowBack));
        if (hasPenalty) {
            edges.add(wordedOption(
                    "Keep the wolf calm", "no penalty to Give In to the Wolf", duringThisMove(state(calm))));
            exchange.add(
                    0,
                    worded(
                            "you take {+bonus} forward on Give In to the Wolf, unless you keep the wolf calm",
                            lift(SELF, roused),
                            when(
                                    not(is(SELF, calm)),
                                    take(ongoing(-1, roused).once().when(making(GIVE_IN))))));
        }
        return PbtaMove.named("Mauling")
                .triggeredBy("When you use violence, to attack or to defend")
                .mayTarget(ANOTHER_IN_PLAY)
                .withMostTargets(1)
                .usingWeapon()
                .rolling(TEETH)
                .onStrongHit(choose("Edges", 2, 2, edges))
                .onWeakHit(chooseOne("Edges", edges))
                .onHit(exchange.toArray(MoveEffect[]::new))
                .onMiss(
                        HARD_MOVE,
                        Ties.takenByTheMcsPick("another player's character", all(PICKED_A_PACKMATE, isPlayer(PICKED))));
    }

    static PbtaMove giveIn() {
        List<MoveOption> boons = List.of(
                statShift(),
                wordedOption(
                        "Sharper bite and claws",
                        "{+harm-dealt} harm",
                        boon(harmDealt(1).when(any(tagged(NATURAL), tagged(CLAWS))))),
                wordedOption("2 armour", "", boon(extraArmour(2))),
                wordedOption("2 to the Pack Pool", "", pool(2)),
                wordedOption(
                        "Heal 1 more",
                        "on turning back",
                        take(tally(EXTRA_HEALING, 1).until(YOU_TURN_BACK))));
        return PbtaMove.named(GIVE_IN)
                .triggeredBy("When you change and let the wolf lead")
                .rolling(FERAL)
                .onAnyResult(worded(
                        "you take wolf form, and can say only what a wolf could. Stats, claws and armour that you pick last until you turn back or give in again. Turning back heals 3 harm",
                        cue(SELF, BOONS_END),
                        BECOME_A_WOLF,
                        boon(state(GAVE_IN).wordedAs(""))))
                .onStrongHit(choose("Boons", 2, 2, boons))
                .onWeakHit(chooseOne("Boons", boons))
                .onMiss(worded(
                        "the MC runs your character for the scene",
                        take(state(RUN_BY_THE_MC).until(END_OF_SCENE))));
    }

    private static MoveEffect boon(MoveRule rule) {
        return take(rule.until(BOONS_END));
    }

    /** Two points leave Heart and Guts, which stop at -2, for Teeth and Feral, which stop at +3. */
    private static MoveOption statShift() {
        return wordedOption(
                        "Shift stats",
                        "move {tally} points from Heart and Guts to Teeth and Feral, with none above +3 or below -2",
                        chooseOne("Stats to lower", splits("Lower ", HEART, GUTS, -1)),
                        chooseOne("Stats to raise", splits("Raise ", TEETH, FERAL, 1)))
                .when(meaning(
                        "",
                        all(atLeast(sumOf(stat(HEART), stat(GUTS)), -2), below(sumOf(stat(TEETH), stat(FERAL)), 5))));
    }

    private static List<MoveOption> splits(String verb, String first, String second, int step) {
        return List.of(
                option(verb + first, boon(tally(first, 2 * step))).when(hasRoom(first, 2 * step)),
                option(verb + "both", boon(tally(first, step)), boon(tally(second, step)))
                        .when(all(hasRoom(first, step), hasRoom(second, step))),
                option(verb + second, boon(tally(second, 2 * step))).when(hasRoom(second, 2 * step)));
    }

    private static MoveCondition hasRoom(String name, int change) {
        return change < 0 ? atLeast(stat(name), -2 - change) : below(stat(name), 4 - change);
    }

    static PbtaMove takeWolfForm() {
        return PbtaMove.named("Take Wolf Form")
                .triggeredBy("When you change freely, with no risk and no boon")
                .requiring(not(is(SELF, WOLF_FORM)))
                .doing(BECOME_A_WOLF);
    }

    static PbtaMove turnBack(boolean alwaysHeals) {
        MoveEffect healing = worded(
                "you heal {constant} harm, and any more that you won by giving in",
                heal(SELF, sumOf(number(3), tallied(SELF, EXTRA_HEALING))));
        return PbtaMove.named("Turn Back")
                .triggeredBy("When you return to human form")
                .requiring(is(SELF, WOLF_FORM))
                .doing(
                        alwaysHeals ? healing : when(is(SELF, GAVE_IN), healing),
                        worded(
                                "the wolf's boons end",
                                lift(SELF, WOLF_FORM),
                                cue(SELF, BOONS_END),
                                cue(SELF, YOU_TURN_BACK)));
    }

    static PbtaMove harness(String stat) {
        MoveEffect edge = worded(
                "you take {+bonus} forward if you act on the answer at once",
                take(forward(1)
                        .when(fact(ACTING_ON_THE_ANSWER))
                        .until(YOU_MADE_A_MOVE)
                        .wordedAs("{+bonus} forward if you act on the answer at once")));
        MoveRule questions = offer(optionsFor(
                        question -> edge,
                        "Ask who is weakest",
                        "Ask where the prey went",
                        "Ask what feeling is strongest",
                        "Ask what they are after",
                        "Ask what most threatens the Pack",
                        "Ask what smells off",
                        "Ask who is in charge",
                        "Ask for a way out or through",
                        "Ask where the Pack should be"))
                .until(END_OF_SCENE);
        return PbtaMove.named("Harness the Wolf")
                .triggeredBy("When you use a wolf's senses to find or learn something, in either form")
                .rolling(stat)
                .onStrongHit(hold(SELF, 3, questions))
                .onWeakHit(hold(SELF, 1, questions))
                .onMiss(HARD_MOVE);
    }

    static PbtaMove actOnInstinct() {
        return PbtaMove.named("Act on Instinct")
                .triggeredBy("When you do the superhuman, or act under threat")
                .rolling(FERAL)
                .onStrongHit(story("You do it in style"), pool(1))
                .onWeakHit(story("You do it, and the MC says what slips out of hand"))
                .onMiss(HARD_MOVE);
    }
}
