package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tabletoprules.pbta.Crew.assertRefused;
import static org.tabletoprules.pbta.MoveAmounts.headcount;
import static org.tabletoprules.pbta.MoveAmounts.marks;
import static org.tabletoprules.pbta.MoveAmounts.multiple;
import static org.tabletoprules.pbta.MoveAmounts.number;
import static org.tabletoprules.pbta.MoveAmounts.sizeOf;
import static org.tabletoprules.pbta.MoveAmounts.stat;
import static org.tabletoprules.pbta.MoveAmounts.sumOf;
import static org.tabletoprules.pbta.MoveAmounts.tallied;
import static org.tabletoprules.pbta.MoveAmounts.theAmount;
import static org.tabletoprules.pbta.MoveConditions.all;
import static org.tabletoprules.pbta.MoveConditions.any;
import static org.tabletoprules.pbta.MoveConditions.atLeast;
import static org.tabletoprules.pbta.MoveConditions.below;
import static org.tabletoprules.pbta.MoveConditions.carries;
import static org.tabletoprules.pbta.MoveConditions.exists;
import static org.tabletoprules.pbta.MoveConditions.fact;
import static org.tabletoprules.pbta.MoveConditions.hasTrait;
import static org.tabletoprules.pbta.MoveConditions.is;
import static org.tabletoprules.pbta.MoveConditions.isFull;
import static org.tabletoprules.pbta.MoveConditions.isPlayer;
import static org.tabletoprules.pbta.MoveConditions.knows;
import static org.tabletoprules.pbta.MoveConditions.making;
import static org.tabletoprules.pbta.MoveConditions.not;
import static org.tabletoprules.pbta.MoveConditions.rolledWith;
import static org.tabletoprules.pbta.MoveConditions.same;
import static org.tabletoprules.pbta.MoveConditions.scored;
import static org.tabletoprules.pbta.MoveConditions.scoredHit;
import static org.tabletoprules.pbta.MoveConditions.tagged;
import static org.tabletoprules.pbta.MoveEffects.adjustHarm;
import static org.tabletoprules.pbta.MoveEffects.adjustRoll;
import static org.tabletoprules.pbta.MoveEffects.announce;
import static org.tabletoprules.pbta.MoveEffects.as;
import static org.tabletoprules.pbta.MoveEffects.cancelHarm;
import static org.tabletoprules.pbta.MoveEffects.choose;
import static org.tabletoprules.pbta.MoveEffects.chooseBy;
import static org.tabletoprules.pbta.MoveEffects.clear;
import static org.tabletoprules.pbta.MoveEffects.cue;
import static org.tabletoprules.pbta.MoveEffects.either;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.harmOn;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveEffects.healOn;
import static org.tabletoprules.pbta.MoveEffects.hold;
import static org.tabletoprules.pbta.MoveEffects.lift;
import static org.tabletoprules.pbta.MoveEffects.make;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveEffects.option;
import static org.tabletoprules.pbta.MoveEffects.options;
import static org.tabletoprules.pbta.MoveEffects.pickSome;
import static org.tabletoprules.pbta.MoveEffects.pickSomeone;
import static org.tabletoprules.pbta.MoveEffects.redirectHarm;
import static org.tabletoprules.pbta.MoveEffects.scaleHarm;
import static org.tabletoprules.pbta.MoveEffects.setTotal;
import static org.tabletoprules.pbta.MoveEffects.story;
import static org.tabletoprules.pbta.MoveEffects.strike;
import static org.tabletoprules.pbta.MoveEffects.toward;
import static org.tabletoprules.pbta.MoveEffects.useStat;
import static org.tabletoprules.pbta.MoveEffects.when;
import static org.tabletoprules.pbta.MoveMoment.END_OF_DAY;
import static org.tabletoprules.pbta.MoveMoment.END_OF_FIGHT;
import static org.tabletoprules.pbta.MoveMoment.END_OF_SCENE;
import static org.tabletoprules.pbta.MoveMoment.START_OF_MYSTERY;
import static org.tabletoprules.pbta.MoveMoment.YOU_ROLLED;
import static org.tabletoprules.pbta.MoveRole.BOUND;
import static org.tabletoprules.pbta.MoveRole.FOE;
import static org.tabletoprules.pbta.MoveRole.GAME_MASTER;
import static org.tabletoprules.pbta.MoveRole.GROUP;
import static org.tabletoprules.pbta.MoveRole.OTHER_PLAYERS;
import static org.tabletoprules.pbta.MoveRole.PICKED;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRole.TARGET;
import static org.tabletoprules.pbta.MoveRules.armour;
import static org.tabletoprules.pbta.MoveRules.extraArmour;
import static org.tabletoprules.pbta.MoveRules.fixedTotal;
import static org.tabletoprules.pbta.MoveRules.forbid;
import static org.tabletoprules.pbta.MoveRules.forward;
import static org.tabletoprules.pbta.MoveRules.harmDealt;
import static org.tabletoprules.pbta.MoveRules.harmDealtTimes;
import static org.tabletoprules.pbta.MoveRules.harmSuffered;
import static org.tabletoprules.pbta.MoveRules.harmSufferedTimes;
import static org.tabletoprules.pbta.MoveRules.healingReceived;
import static org.tabletoprules.pbta.MoveRules.instead;
import static org.tabletoprules.pbta.MoveRules.moreOptions;
import static org.tabletoprules.pbta.MoveRules.offer;
import static org.tabletoprules.pbta.MoveRules.on;
import static org.tabletoprules.pbta.MoveRules.ongoing;
import static org.tabletoprules.pbta.MoveRules.otherDice;
import static org.tabletoprules.pbta.MoveRules.shiftTier;
import static org.tabletoprules.pbta.MoveRules.state;
import static org.tabletoprules.pbta.MoveRules.swapStat;
import static org.tabletoprules.pbta.MoveTier.ADVANCED_HIT;
import static org.tabletoprules.pbta.MoveTier.MISS;
import static org.tabletoprules.pbta.SheetEffects.adjustStat;
import static org.tabletoprules.pbta.SheetEffects.alterWeapon;
import static org.tabletoprules.pbta.SheetEffects.boostWeapon;
import static org.tabletoprules.pbta.SheetEffects.borrowMove;
import static org.tabletoprules.pbta.SheetEffects.borrowUnplayedMove;
import static org.tabletoprules.pbta.SheetEffects.changePlaybook;
import static org.tabletoprules.pbta.SheetEffects.describe;
import static org.tabletoprules.pbta.SheetEffects.describeFreely;
import static org.tabletoprules.pbta.SheetEffects.erase;
import static org.tabletoprules.pbta.SheetEffects.followPlaybook;
import static org.tabletoprules.pbta.SheetEffects.forget;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.SheetEffects.handToGameMaster;
import static org.tabletoprules.pbta.SheetEffects.improve;
import static org.tabletoprules.pbta.SheetEffects.learn;
import static org.tabletoprules.pbta.SheetEffects.lose;
import static org.tabletoprules.pbta.SheetEffects.pickGearToLose;
import static org.tabletoprules.pbta.SheetEffects.pickHistory;
import static org.tabletoprules.pbta.SheetEffects.pickMoves;
import static org.tabletoprules.pbta.SheetEffects.pickMovesToKeep;
import static org.tabletoprules.pbta.SheetEffects.pickStats;
import static org.tabletoprules.pbta.SheetEffects.pickToErase;
import static org.tabletoprules.pbta.SheetEffects.pickWeapon;
import static org.tabletoprules.pbta.SheetEffects.resize;
import static org.tabletoprules.pbta.SheetEffects.write;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules text of each word, and the words that cannot be made. */
class WordTextTest {
    private static final MoveEffect RUN = story("run");
    private static final MoveEffect HIDE = story("hide");
    private static final MoveCondition DARK = fact("Dark");

    private static void reads(MoveWord word, String text) {
        assertThat(word.text()).isEqualTo(text);
        assertThat(word).hasToString(text).isEqualTo(MoveVocabulary.word(word.kind(), word.arguments()));
    }

    private static void reads(MoveCondition condition, String text, String negated) {
        reads(condition, text);
        reads(not(condition), negated);
        assertThat(not(not(condition))).isEqualTo(condition);
    }

    @Test
    void amounts() {
        reads(number(-2), "-2");
        reads(stat("nerve"), "Nerve");
        reads(stat(TARGET, "nerve"), "the target's Nerve");
        reads(marks(SELF, "Ties on {target}"), "your ties on the target");
        reads(marks(FOE, "Debt to {prey}"), "the attacker's debt to your prey");
        reads(sizeOf(GROUP, "Alarm"), "the size of the group's alarm");
        reads(tallied(BOUND, "Reach"), "the other party's reach");
        reads(headcount(TARGET), "the number of targets");
        reads(headcount(OTHER_PLAYERS), "the number of other players");
        reads(sumOf(theAmount(), number(-1), stat("Wits")), "the amount - 1 + Wits");
        reads(multiple(-1, stat("Wits")), "-Wits");
        reads(multiple(2, sumOf(stat("Wits"), number(1))), "2 x (Wits + 1)");
    }

    @Test
    void conditionsAndTheirOpposites() {
        reads(DARK, "\"dark\"", "not \"dark\"");
        reads(making("Dare", "Run Away"), "the move is dare or run away", "the move is not dare or run away");
        reads(rolledWith("wits"), "the roll uses Wits", "not (the roll uses Wits)");
        reads(tagged("Fire"), "the attack is fire", "the attack is not fire");
        reads(is(SELF, "Calm"), "you are calm", "you are not calm");
        reads(isPlayer(FOE), "the attacker is a player character", "the attacker is not a player character");
        reads(same(TARGET, SELF), "the target is you", "the target is not you");
        reads(knows(SELF, "Dare"), "you have dare", "you lack dare");
        reads(carries(TARGET, "Silver"), "the target has silver gear", "the target has no silver gear");
        reads(hasTrait(SELF, "Ally"), "you have any ally", "you have no ally");
        reads(hasTrait(SELF, "Ally", "Cy"), "your ally includes cy", "your ally lacks cy");
        reads(exists(TARGET), "there are targets", "there are no targets");
        reads(atLeast(headcount(TARGET), 2), "the number of targets is at least 2", "the number of targets is below 2");
        reads(isFull(SELF, "Luck"), "your luck track is full", "your luck track is not full");
        reads(below(marks(SELF, "Luck"), 1), "your luck is below 1", "your luck is at least 1");
        reads(any(DARK, fact("Wet")), "(\"dark\" or \"wet\")", "not \"dark\" and not \"wet\"");
        reads(all(DARK, fact("Wet")), "\"dark\" and \"wet\"");
        reads(all(), "always");
        reads(scoredHit(), "the result is a hit");
        reads(scored(MoveTier.values()), "the result is any result");
        reads(scored(MISS, ADVANCED_HIT), "the result is a miss or an advanced hit");
    }

    @Test
    void rules() {
        reads(ongoing(0), "+0 ongoing");
        reads(forward(-1).when(DARK), "-1 forward if \"dark\"");
        reads(ongoing(1, "Aid").times(2).until(END_OF_DAY), "+1 ongoing, 2 times until the end of day");
        reads(swapStat("wits").once(), "you may roll +Wits instead, once");
        reads(fixedTotal(12).when(DARK).when(fact("Wet")), "a roll counts as 12 if \"dark\" and \"wet\"");
        reads(shiftTier(2), "a result goes up 2 tier(s)");
        reads(shiftTier(-2), "a result goes down 2 tier(s)");
        reads(otherDice("3d6kh2"), "you roll 3d6kh2");
        reads(harmDealt(1), "+1 harm dealt");
        reads(harmDealtTimes(2), "2 times the harm dealt");
        reads(harmSuffered(-1), "-1 harm suffered");
        reads(harmSufferedTimes(0), "no harm suffered");
        reads(MoveVocabulary.word("harm-dealt", Map.of("amount", 1, "factor", 2)), "+1, then 2 times the harm dealt");
        reads(armour(2, "Magical"), "2-armour magic");
        reads(extraArmour(1), "+1 armour");
        reads(extraArmour(1, 3), "+1 armour, up to 3");
        reads(healingReceived(1), "+1 healing");
        reads(state("On Edge"), "\"on edge\"");
        reads(forbid("Run Away"), "no run away");
        reads(instead(), "in place of the usual result, nothing");
        reads(on(START_OF_MYSTERY, RUN), "at the start of mystery, run");
        reads(on(YOU_ROLLED, RUN, HIDE).when(DARK), "when you rolled, if \"dark\": (run; hide)");
        reads(
                on(YOU_ROLLED, RUN).when(DARK).once().until(END_OF_DAY),
                "when you rolled, if \"dark\": run, once until the end of day");
        reads(on(YOU_ROLLED, RUN).once(), "when you rolled, run, once");
        reads(moreOptions("Ways Out", option("Roof", RUN)), "the list \"ways out\" also has {Roof [run]}");
    }

    @Test
    void optionsThatDoTheSameSayItOnce() {
        reads(offer(option("Roof", RUN), option("Door", RUN)), "may take {Roof | Door} [run]");
        reads(offer(option("Roof", RUN), option("Door", HIDE)), "may take {Roof [run] | Door [hide]}");
        reads(offer(options("Who?", "Why?")).times(2), "hold 2: may take {Who? | Why?}");
        reads(
                option("Roof", RUN, HIDE).at(YOU_ROLLED).when(DARK).when(fact("Wet")),
                "Roof [when you rolled, if \"dark\" and \"wet\", run; hide]");
    }

    @Test
    void effectsThatSteerAMove() {
        reads(RUN, "run");
        reads(when(DARK, RUN, HIDE), "if \"dark\", (run; hide)");
        reads(either(DARK, RUN, HIDE), "if \"dark\", run, or else hide");
        reads(as(TARGET, RUN), "as the target, run");
        reads(toward(PICKED, RUN), "with the one picked as the target, run");
        reads(make(TARGET, "Run Away"), "the target makes the move run away");
        reads(cue(SELF, END_OF_DAY), "\"end of day\" comes for you");
        reads(announce(END_OF_SCENE, END_OF_DAY), "everyone reaches the end of scene, then the end of day");
        reads(choose("Ways", 1, option("Roof"), option("Door")), "you pick 1 of {Roof | Door}");
        reads(choose("Ways", 0, 2, options("Roof")), "you pick up to 2 of {Roof}");
        reads(chooseBy(GAME_MASTER, "Ways", 1, 2, options("Roof")), "the game master picks 1 to 2 of {Roof}");
        reads(pickSomeone("Who", all(), RUN), "you pick someone: run");
        reads(pickSome(SELF, "Who", 1, 2, DARK, RUN), "you pick characters (\"dark\"): run");
        reads(MoveScripts.register("Idle", (table, call) -> List.of()), "run the script idle");
    }

    @Test
    void effectsOnRollsTracksAndHarm() {
        reads(hold(SELF, stat("Wits"), offer(option("Ask"))), "you get hold Wits: may take {Ask}");
        reads(lift(SELF, "On Edge"), "you lose \"on edge\"");
        reads(mark(SELF, "Luck", -2), "you clear 2 from luck");
        reads(clear(SELF, "Luck"), "you clear all luck");
        reads(harm(TARGET, 2, "Fire"), "the target suffers 2 harm fire");
        reads(harmOn(SELF, "Mind", 1), "you suffer 1 mind harm mind");
        reads(strike(SELF, TARGET), "you deal weapon harm to the target");
        reads(heal(SELF, 2), "you heal 2 harm");
        reads(healOn(TARGET, "Mind", 1), "the target heals 1 mind harm");
        reads(adjustHarm(-1), "the harm gets -1");
        reads(scaleHarm(0, 1), "the harm becomes 0");
        reads(scaleHarm(2, 1), "the harm is multiplied by 2");
        reads(scaleHarm(1, 2), "the harm is multiplied by 1/2");
        reads(cancelHarm(), "the harm does not happen");
        reads(redirectHarm(SELF), "you take the harm instead");
        reads(adjustRoll(TARGET, 1), "the target's roll gets +1");
        reads(adjustRoll(SELF, stat("Wits"), "Aid"), "your roll gets +Wits, which does not stack");
        reads(setTotal(SELF, 12), "your roll counts as 12");
        reads(useStat("wits"), "roll +Wits");
    }

    @Test
    void effectsOnASheet() {
        reads(adjustStat(SELF, "wits", 1), "you get +1 Wits");
        reads(pickStats(1), "+1 to a stat of your choice");
        reads(pickStats(1, -1), "+1 to one stat and -1 to another");
        reads(MoveVocabulary.word("set-stats", Map.of("values", List.of(1, -1))), "your stats become +1 -1");
        reads(MoveVocabulary.word("pick-stat-line", Map.of()), "pick a line of stats");
        reads(resize(SELF, "Luck", -1), "your luck track gets -1 in size");
        reads(gain(SELF, "Bat (1-harm)"), "you gain Bat (1-harm)");
        reads(lose(TARGET, "Bat"), "the target loses bat");
        reads(pickGearToLose("Bound"), "you lose an item of your choice");
        reads(pickWeapon(RUN), "with your choice of weapon, run");
        reads(pickWeapon("Bat", RUN), "with your bat, run");
        reads(alterWeapon(1, 0), "the weapon gains +1 harm");
        reads(alterWeapon(0, 2, "Holy"), "the weapon gains +2 armour holy");
        reads(boostWeapon(END_OF_FIGHT, 1, "fire"), "the weapon has +1 harm fire until the end of fight");
        reads(describe("Look", 1, 1, "Neat", "Wild"), "look: pick 1 of {Neat | Wild}");
        reads(describeFreely("Look", 0, 2, "Neat"), "look: pick up to 2 of {Neat | your own}");
        reads(write(SELF, "Ally", "Cy", "Di"), "you note ally: Cy, Di");
        reads(erase(SELF, "Ally"), "you erase ally");
        reads(erase(SELF, "Ally", "Cy", "Di"), "you erase ally: cy or di");
        reads(pickToErase("Ally", 1, 1), "erase 1 of your ally");
        reads(pickToErase("Ally", 1, 2, RUN), "erase 1 to 2 of your ally, and for each run");
        reads(handToGameMaster(SELF), "you become the game master's to play");
    }

    @Test
    void effectsOnMovesAndPlaybooks() {
        reads(learn(SELF, "Dare"), "you gain the move dare");
        reads(forget(SELF, "Dare"), "you lose the move dare");
        reads(pickMoves(2), "take 2 of your playbook's moves");
        reads(borrowMove(), "take a move from another playbook");
        reads(borrowUnplayedMove(), "take a move from a playbook that is not in play");
        reads(pickMovesToKeep(), "pick which of your moves to keep");
        reads(changePlaybook(), "change to another playbook");
        reads(changePlaybook("Thief"), "change to Thief");
        reads(followPlaybook(), "make your playbook's starting picks");
        reads(improve(DARK), "take an improvement from your playbook, or an advanced one if \"dark\"");
        reads(pickHistory(), "pick your history with each other player's character");
    }

    @Test
    void aMoveHasALineForEachPart() {
        PbtaMove move = PbtaMove.named("Bolt")
                .describedAs("When  cornered")
                .onceUntil(END_OF_DAY)
                .requiring(DARK)
                .targeting(isPlayer(TARGET))
                .onTaking(HIDE)
                .granting(armour(1))
                .doing(RUN)
                .rolling(number(-1))
                .onWeakHit(HIDE);
        assertThat(move.toString().lines().map(String::strip))
                .containsExactly(
                        "Bolt: When cornered",
                        "Once until the end of day",
                        "Only if \"dark\"",
                        "Only where the target is a player character",
                        "When taken: hide",
                        "1-armour",
                        "Run",
                        "Roll -1",
                        "On a weak hit: hide");
        assertThat(move.bands().get(0)).hasToString("On a weak hit: hide");
        assertThat(move.words()).containsExactly(number(-1), isPlayer(TARGET), DARK, RUN, HIDE, armour(1), HIDE);
        assertThat(PbtaMove.named("Wave").mayTarget(all())).hasToString("Wave");
    }

    @Test
    void aWordThatCouldNotWorkIsRefused() {
        assertRefused(() -> shiftTier(0), "1 or 2 tiers either way, not 0");
        assertRefused(() -> shiftTier(3), "not 3");
        assertRefused(() -> shiftTier(-3), "not -3");
        assertRefused(() -> harmDealtTimes(-1), "cannot be multiplied by -1");
        assertRefused(() -> harmSufferedTimes(-1), "cannot be multiplied by -1");
        assertRefused(() -> scaleHarm(-1, 2), "cannot be scaled by -1/2");
        assertRefused(() -> ongoing(1).times(0), "at least 1 use");
        assertRefused(() -> offer(List.of()), "at least one option");
        assertRefused(() -> moreOptions("Ways"), "no options to add to \"ways\"");
        assertRefused(() -> choose("Ways", -1, 1, options("Roof")), "cannot ask for -1 to 1 picks");
        assertRefused(() -> choose("Ways", 2, option("Roof")), "too few options: 1");
        assertRefused(() -> pickSome(SELF, "Who", 2, 1, DARK), "cannot ask for 2 to 1 picks");
        assertRefused(() -> pickMoves(0), "cannot ask for 0 to 0 picks");
        assertRefused(() -> describe("Look", 0, 0, "Neat"), "cannot ask for 0 to 0 picks");
        assertRefused(() -> describe("Look", 1, 1), "at least one value");
        assertRefused(() -> pickToErase("Ally", 2, 1), "cannot ask for 2 to 1 picks");
        assertRefused(() -> pickStats(1, 0), "none of 0");
        assertRefused(() -> story(" "), "cannot be blank");
        assertRefused(() -> MoveVocabulary.word("qualified", Map.of("rule", forward(1))), "qualified only once");
        assertRefused(() -> MoveVocabulary.word("heal", Map.of("amount", 1, "Amount", 2)), "twice");
        assertRefused(() -> Playbook.named("Thief").granting(armour(1).until(END_OF_DAY)), "runs out");
    }

    @Test
    void eachKindHasASortAndTypedParameters() {
        assertThat(Stream.of("armour", "fact", "sum", "option").map(MoveVocabulary::sortOf))
                .containsExactly("rule", "condition", "amount", "option");
        assertThat(MoveVocabulary.parametersOf("gain")).containsExactly(entry("who", "role"), entry("gear", "gear"));
        assertThat(MoveVocabulary.word("option", Map.of("label", "Roof", "effects", RUN)))
                .isEqualTo(option("Roof", RUN));
    }
}
