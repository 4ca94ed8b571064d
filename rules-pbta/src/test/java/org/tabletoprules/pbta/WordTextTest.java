package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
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
import static org.tabletoprules.pbta.SheetEffects.removeTag;
import static org.tabletoprules.pbta.SheetEffects.resize;
import static org.tabletoprules.pbta.SheetEffects.write;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.testing.Golden;

/** The rules text of each word, and the words that cannot be made. */
class WordTextTest {
    private static final MoveEffect RUN = story("run");
    private static final MoveEffect HIDE = story("hide");
    private static final MoveCondition DARK = fact("Dark");

    private static void readAs(String file, MoveWord... words) {
        Golden.assertMatches(file, Stream.of(words).map(MoveWord::text).collect(joining("\n")));
        assertThat(words)
                .allSatisfy(word -> assertThat(MoveVocabulary.word(word.kind(), word.arguments()))
                        .isEqualTo(word));
    }

    @Test
    void amounts() {
        readAs(
                "amounts",
                number(-2),
                stat("nerve"),
                stat(TARGET, "nerve"),
                marks(SELF, "Ties on {target}"),
                marks(FOE, "Debt to {prey}"),
                sizeOf(GROUP, "Alarm"),
                tallied(BOUND, "Reach"),
                headcount(TARGET),
                headcount(OTHER_PLAYERS),
                sumOf(theAmount(), number(-1), stat("Wits")),
                multiple(-1, stat("Wits")),
                multiple(2, sumOf(stat("Wits"), number(1))));
    }

    @Test
    void conditionsAndTheirOpposites() {
        readAs(
                "conditions",
                DARK,
                not(DARK),
                making("Dare", "Run Away"),
                not(making("Dare", "Run Away")),
                rolledWith("wits"),
                not(rolledWith("wits")),
                tagged("Fire"),
                not(tagged("Fire")),
                is(SELF, "Calm"),
                not(is(SELF, "Calm")),
                isPlayer(FOE),
                not(isPlayer(FOE)),
                same(TARGET, SELF),
                not(same(TARGET, SELF)),
                knows(SELF, "Dare"),
                not(knows(SELF, "Dare")),
                carries(TARGET, "Silver"),
                not(carries(TARGET, "Silver")),
                hasTrait(SELF, "Ally"),
                not(hasTrait(SELF, "Ally")),
                hasTrait(SELF, "Ally", "Cy"),
                not(hasTrait(SELF, "Ally", "Cy")),
                exists(TARGET),
                not(exists(TARGET)),
                atLeast(headcount(TARGET), 2),
                not(atLeast(headcount(TARGET), 2)),
                isFull(SELF, "Luck"),
                not(isFull(SELF, "Luck")),
                below(marks(SELF, "Luck"), 1),
                not(below(marks(SELF, "Luck"), 1)),
                any(DARK, fact("Wet")),
                not(any(DARK, fact("Wet"))),
                all(DARK, fact("Wet")),
                all(),
                scoredHit(),
                scored(MoveTier.values()),
                scored(MISS, ADVANCED_HIT));
    }

    @Test
    void rules() {
        readAs(
                "rules",
                ongoing(0),
                forward(-1).when(DARK),
                ongoing(1, "Aid").times(2).until(END_OF_DAY),
                swapStat("wits").once(),
                fixedTotal(12).when(DARK).when(fact("Wet")),
                shiftTier(2),
                shiftTier(-2),
                otherDice("3d6kh2"),
                harmDealt(1),
                harmDealtTimes(2),
                harmSuffered(-1),
                harmSufferedTimes(0),
                MoveVocabulary.word("harm-dealt", Map.of("amount", 1, "factor", 2)),
                armour(2, "Magical"),
                extraArmour(1),
                extraArmour(1, 3),
                healingReceived(1),
                state("On Edge"),
                forbid("Run Away"),
                instead(),
                on(START_OF_MYSTERY, RUN),
                on(YOU_ROLLED, RUN, HIDE).when(DARK),
                on(YOU_ROLLED, RUN).when(DARK).once().until(END_OF_DAY),
                on(YOU_ROLLED, RUN).once(),
                moreOptions("Ways Out", option("Roof", RUN)));
    }

    @Test
    void optionsThatDoTheSameSayItOnce() {
        readAs(
                "options",
                offer(option("Roof", RUN), option("Door", RUN)),
                offer(option("Roof", RUN), option("Door", HIDE)),
                offer(options("Who?", "Why?")).times(2),
                option("Roof", RUN, HIDE).at(YOU_ROLLED).when(DARK).when(fact("Wet")));
    }

    @Test
    void effectsThatSteerAMove() {
        readAs(
                "flow-effects",
                RUN,
                when(DARK, RUN, HIDE),
                either(DARK, RUN, HIDE),
                as(TARGET, RUN),
                toward(PICKED, RUN),
                make(TARGET, "Run Away"),
                cue(SELF, END_OF_DAY),
                announce(END_OF_SCENE, END_OF_DAY),
                choose("Ways", 1, option("Roof"), option("Door")),
                choose("Ways", 0, 2, options("Roof")),
                chooseBy(GAME_MASTER, "Ways", 1, 2, options("Roof")),
                pickSomeone("Who", all(), RUN),
                pickSome(SELF, "Who", 1, 2, DARK, RUN),
                MoveScripts.register("Idle", (table, call) -> List.of()));
    }

    @Test
    void effectsOnRollsTracksAndHarm() {
        readAs(
                "play-effects",
                hold(SELF, stat("Wits"), offer(option("Ask"))),
                lift(SELF, "On Edge"),
                mark(SELF, "Luck", -2),
                clear(SELF, "Luck"),
                harm(TARGET, 2, "Fire"),
                harmOn(SELF, "Mind", 1),
                strike(SELF, TARGET),
                heal(SELF, 2),
                healOn(TARGET, "Mind", 1),
                adjustHarm(-1),
                scaleHarm(0, 1),
                scaleHarm(2, 1),
                scaleHarm(1, 2),
                cancelHarm(),
                redirectHarm(SELF),
                adjustRoll(TARGET, 1),
                adjustRoll(SELF, stat("Wits"), "Aid"),
                setTotal(SELF, 12),
                useStat("wits"));
    }

    @Test
    void effectsOnASheet() {
        readAs(
                "sheet-effects",
                adjustStat(SELF, "wits", 1),
                pickStats(1),
                pickStats(1, -1),
                MoveVocabulary.word("set-stats", Map.of("values", List.of(1, -1))),
                MoveVocabulary.word("pick-stat-line", Map.of()),
                resize(SELF, "Luck", -1),
                gain(SELF, "Bat (1-harm)"),
                lose(TARGET, "Bat"),
                pickGearToLose("Bound"),
                pickWeapon(RUN),
                pickWeapon("Bat", RUN),
                alterWeapon(1, 0),
                removeTag("signature"),
                alterWeapon(0, 2, "Holy"),
                boostWeapon(END_OF_FIGHT, 1, "fire"),
                describe("Look", 1, 1, "Neat", "Wild"),
                describeFreely("Look", 0, 2, "Neat"),
                write(SELF, "Ally", "Cy", "Di"),
                erase(SELF, "Ally"),
                erase(SELF, "Ally", "Cy", "Di"),
                pickToErase("Ally", 1, 1),
                pickToErase("Ally", 1, 2, RUN),
                handToGameMaster(SELF));
    }

    @Test
    void effectsOnMovesAndPlaybooks() {
        readAs(
                "playbook-effects",
                learn(SELF, "Dare"),
                forget(SELF, "Dare"),
                pickMoves(2),
                borrowMove(),
                borrowUnplayedMove(),
                pickMovesToKeep(),
                changePlaybook(),
                changePlaybook("Thief"),
                followPlaybook(),
                improve(DARK),
                pickHistory());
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
        Golden.assertMatches("move", move.rulesText());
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
}
