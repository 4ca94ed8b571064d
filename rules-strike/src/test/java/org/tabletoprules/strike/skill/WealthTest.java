package org.tabletoprules.strike.skill;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.skill.Exact.rolled;
import static org.tabletoprules.strike.skill.Script.optionsAfter;
import static org.tabletoprules.strike.skill.Script.played;
import static org.tabletoprules.strike.skill.StrikeConditions.BROKE;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;
import static org.tabletoprules.strike.skill.StrikeConditions.SHORT;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.RulesException;

class WealthTest {
    private static final Standing GILLY = person("Gilly", 1);
    private static final Purchase BIKE = Purchase.of(GILLY, "bike", 1).from("Sal");

    private static Standing person(String name, int wealth, int... cash) {
        return Standing.of(name).withWealth(wealth).purse().plusCash(cash);
    }

    private static String fromSixDown(WealthRoll roll) {
        return IntStream.of(6, 5, 4, 3, 2, 1)
                .mapToObj(face -> rolled(roll, face).outcome().toString().replaceAll("[a-z ]+", "")
                        + (rolled(roll, face).outcome() == WealthOutcome.SUCCESS_WITH_TWO_COSTS ? "C" : ""))
                .collect(joining(" "));
    }

    @Test
    void readsTheThreeColumns() {
        assertThat(fromSixDown(WealthRoll.of(2, 1))).isEqualTo("SB SB S S SC SCC");
        assertThat(fromSixDown(WealthRoll.of(2, 2))).isEqualTo("SB S SC SCC T TF");
        assertThat(fromSixDown(WealthRoll.of(2, 3))).isEqualTo("S SC SCC T TF TF");
        assertThat(WealthRoll.of(2, 3).withAdvantage().chance().fraction()).isEqualTo(BigFraction.of(3, 4));
    }

    @Test
    void twoRanksBelowIsAutomaticAndTwoAboveIsRefused() {
        assertThat(rolled(WealthRoll.of(3, 1)).outcome()).isEqualTo(WealthOutcome.SUCCESS);
        assertThat(played(Purchase.of(person("Rex", 3), "lunch", 0), "").isSuccess())
                .isTrue();
        assertThatThrownBy(() -> Purchase.ofUpkeep(GILLY, 2).start())
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("Wealth 1 cannot buy an item of rank 3");
        assertThatThrownBy(() -> WealthRoll.of(3, 5)).hasMessageContaining("from 0 to 4");
    }

    @Test
    void ranksPricesAndBulk() {
        assertThat(LongStream.of(4, 5, 100, 101, 2_000, 40_000, 800_000, 800_001, Long.MAX_VALUE)
                        .mapToObj(price -> WealthRoll.rankOfPrice(price).orElse(-1)))
                .containsExactly(-1, 0, 0, 1, 1, 2, 3, 4, 4);
        assertThat(Stream.of(4, 5, 20).map(count -> BIKE.times(count).rank())).containsExactly(1, 2, 2);
        assertThatThrownBy(() -> BIKE.times(21)).hasMessageContaining("1 to 20");
    }

    @Test
    void twoCostsAreAFlawAndShortOrAFavor() {
        assertThat(optionsAfter(BIKE, "4")).containsExactly("short", "favor", "flaw");
        assertThat(optionsAfter(BIKE, "3")).containsExactly("short", "favor");
        Standing owing = played(BIKE, "3 favor").standing();
        assertThat(owing.liabilities()).containsExactly(Liability.flaw("bike"), Liability.favor("Sal"));
        assertThat(played(Purchase.of(owing, "bell", 0).from("sal"), "roll 6,3").ending())
                .hasValue("Success");
        assertThat(owing.defaultOnFavor("Sal").liabilities())
                .containsExactly(Liability.flaw("bike"), Liability.badReputation("Sal"));
    }

    @Test
    void afterATwistTheBuyerDoesWithoutOrPaysDearly() {
        assertThat(played(BIKE, "1 do-without").standing()).isEqualTo(GILLY);
        SkillPlay broke = played(BIKE.helpedBy(person("Fil", 1)), "1,1 break-the-bank");
        assertThat(broke.isSuccess()).isTrue();
        assertThat(broke.standings())
                .containsExactly(
                        GILLY.gain(Liability.flaw("bike")).gain(BROKE),
                        person("Fil", 1).gain(SHORT));
        assertThat(optionsAfter(BIKE, "2")).doesNotContain("barter");
        assertThat(played(BIKE.withBarter(), "2 barter").isSuccess()).isTrue();
    }

    @Test
    void shortDoesNotStackButBrokeDoes() {
        Standing rex = person("Rex", 3);
        assertThat(rex.gain(SHORT).gain(SHORT).purse().effectiveWealth()).isEqualTo(2);
        assertThat(rex.gain(SHORT).gain(SHORT).gain(SHORT)).isEqualTo(rex.gain(BROKE));
        assertThat(rex.gain(BROKE).gain(SHORT).purse().effectiveWealth()).isEqualTo(1);
        assertThat(rex.gain(BROKE).gain(BROKE).gain(SHORT).recoverBy(ConditionRemedy.FRUGAL_YEAR))
                .isEqualTo(rex.gain(BROKE));
        assertThat(GILLY.gain(BROKE).gain(SHORT).purse().effectiveWealth()).isZero();
        assertThat(GILLY.withHouseRules(StrikeHouseRule.WEALTH_BELOW_ZERO)
                        .gain(BROKE)
                        .gain(SHORT)
                        .purse()
                        .rollFor(0)
                        .chance()
                        .fraction())
                .isEqualTo(BigFraction.of(1, 2));
    }

    @Test
    void followsGillyThroughTheBooksExamples() {
        assertThat(played(Purchase.of(person("Gilly", 1, 2), "getaway car", 2), "cash")
                        .standing())
                .isEqualTo(GILLY);
        assertThat(played(Purchase.of(person("Gilly", 1, 4, 3, 2), "house", 3), "")
                        .standing())
                .isEqualTo(person("Gilly", 1, 4, 2));
        assertThat(GILLY.gain(SHORT).purse().effectiveWealth()).isZero();
        assertThat(person("Gilly", 1, 1).gain(SHORT).purse().payOffShort()).isEqualTo(GILLY);
        assertThat(person("Gilly", 1, 2).gain(BROKE).purse().payOffBroke()).isEqualTo(GILLY);
        assertThatThrownBy(() -> person("Gilly", 1, 1).gain(BROKE).purse().payOffBroke())
                .hasMessage("Gilly has no cash parcel of rank 2 or more");
        assertThat(person("Gilly", 1, 3).purse().invest()).isEqualTo(person("Gilly", 2));
    }

    @Test
    void parcelsMergeSplitAndAreLent() {
        assertThat(person("Gilly", 1, 2).purse().split(2)).isEqualTo(person("Gilly", 1, 1, 1, 1, 1, 1));
        assertThat(person("Gilly", 1, 1, 1, 1, 1, 1).purse().merge(1)).isEqualTo(person("Gilly", 1, 2));
        assertThat(person("Gilly", 1, 2)
                        .withHouseRules(StrikeHouseRule.TWENTY_PARCELS_TO_A_RANK)
                        .purse()
                        .split(2)
                        .cash())
                .hasSize(20);
        assertThatThrownBy(() -> person("Gilly", 1, 0).purse().split(0)).isInstanceOf(RulesException.class);
        assertThat(played(Purchase.ofCash(GILLY, 1), "5").standing()).isEqualTo(person("Gilly", 1, 1));
        assertThat(person("Gilly", 1, 2, 1).purse().repayWithInterest(2)).isEqualTo(GILLY);
    }

    @Test
    void threeRichFriendsAndTwoParcelsBuyACastle() {
        Purchase castle =
                Purchase.of(person("Gilly", 2, 2), "castle", 4).pooledWith(person("Ann", 2, 2), person("Bo", 2, 2));
        assertThat(castle.chance().fraction()).isEqualTo(BigFraction.of(1, 2));
        assertThat(played(castle, "3 break-the-bank").standings())
                .containsExactly(
                        person("Gilly", 2).gain(BROKE),
                        person("Ann", 2).gain(BROKE),
                        person("Bo", 2, 2).gain(BROKE));
        assertThat(played(castle, "3 do-without").standings()).isEqualTo(castle.people());
        assertThatThrownBy(() -> Purchase.of(person("Gilly", 2, 2), "castle", 4)
                        .pooledWith(person("Ann", 2), person("Bo", 2))
                        .start())
                .hasMessageContaining("3 people and 1 such parcel");
        assertThatThrownBy(() -> castle.pooledWith(person("Cy", 1)).start())
                .hasMessageContaining("needs the buyer's Wealth");
    }

    @Test
    void helpDependsOnTheGapInWealth() {
        WealthRoll roll = WealthRoll.of(2, 2);
        assertThat(rolled(roll.helpedBy(2), 3, 4).total()).isEqualTo(4);
        assertThat(rolled(roll.helpedBy(1), 3, 6, 3).total()).isEqualTo(3);
        assertThat(rolled(roll.helpedBy(3), 3, 6, 3).total()).isEqualTo(4);
        assertThatThrownBy(() -> BIKE.helpedBy(GILLY).start()).hasMessageContaining("two parts");
        assertThatThrownBy(() ->
                        Purchase.of(person("Rex", 3), "jet", 4).helpedBy(GILLY).start())
                .hasMessageContaining("Wealth 1 cannot help Wealth 3");
        assertThat(Exact.fractions(BIKE.helpedBy(person("Rex", 3)).endings()))
                .isEqualTo(Exact.fractions(
                        WealthRoll.of(1, 1).helpedBy(3).outcomes().map(Object::toString)));
    }

    @Test
    void payingCashIsASuccessThatSetsUpItsLink() {
        SkillPlay paid = played(
                Purchase.of(person("Gilly", 1, 1).withAdvantageOn("Wealth"), "bike", 1)
                        .linkedTo(GILLY, "Racing"),
                "cash");
        assertThat(paid.ending()).hasValue("Success");
        assertThat(paid.standing()).isEqualTo(GILLY.withAdvantageOn("Racing"));
    }

    @Test
    void aPurchaseIsARollLikeAnyOther() {
        Standing unsure = GILLY.gain(LOST_CONFIDENCE.about("Wealth")).withAdvantageOn("Wealth");
        assertThat(played(Purchase.of(unsure, "bike", 1), "roll 6 advantage Racing")
                        .standing())
                .isEqualTo(GILLY.withAdvantageOn("Racing"));
        assertThat(played(BIKE.helpedBy(person("Fil", 1)), "4,1 short").standings())
                .allMatch(person -> person.has(SHORT));
        Purchase haggled = BIKE.withEdge(SkillEdges.twistReroll("Haggle"));
        assertThat(played(haggled, "2 haggle 5").ending())
                .isEqualTo(played(haggled, "5").ending())
                .hasValue("Success");
    }

    @Test
    void aPoolThatSucceedsSpendsItsParcels() {
        Purchase car = Purchase.of(person("Gilly", 1, 1), "car", 2)
                .pooledWith(person("Ann", 1), person("Bo", 1), person("Cy", 1));
        assertThat(played(car, "5").standing()).isEqualTo(GILLY);
    }
}
