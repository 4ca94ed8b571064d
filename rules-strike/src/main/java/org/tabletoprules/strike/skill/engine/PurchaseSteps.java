package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollLink;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.WealthOutcome;
import org.tabletoprules.strike.skill.rules.Verdict;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;

/** From the verdict on a purchase to who pays what. */
final class PurchaseSteps {
    private PurchaseSteps() {}

    private static PurchaseScene purchase(WorkingPlay play) {
        return (PurchaseScene) play.scene();
    }

    static void payCash(WorkingPlay play) {
        play.change(
                play.roller(0),
                "cash",
                "spends a cash parcel",
                buyer -> buyer.purse().spendCash(purchase(play).rank()));
        play.decide(WealthOutcome.SUCCESS.toString(), true);
        // Cash earns no reward, but one that waits for this purchase is used up with the rest.
        Edges edges = new Edges(play, 0);
        edges.open(EdgesAfterDice.Reward.class).stream()
                .filter(play.roller(0).edgesAhead()::contains)
                .forEach(edges::use);
        AfterRoll.close(play, 0);
        obtain(play);
    }

    static String title(Verdict verdict) {
        return verdict.title(verdict.isSuccess() ? "Cost" : "Flaw");
    }

    static void settle(WorkingPlay play, Verdict verdict) {
        play.decide(title(verdict), verdict.isSuccess());
        AfterRoll.close(play, 0);
        if (verdict.isSuccess()) {
            AfterRoll.succeed(play, 0);
            spendPooledParcels(play);
            obtain(play);
            if (verdict.costs() > 1) {
                play.then(new PickBearer(flaw(play), false));
            }
            if (verdict.costs() > 0) {
                play.then(new PickCost(verdict.costs() == 1, Optional.empty()));
            }
        } else {
            play.then(new PayAnyway(verdict.costs() > 0));
        }
        BonusSteps.reward(play, 0, verdict.bonuses(), false);
    }

    private static void obtain(WorkingPlay play) {
        PurchaseScene purchase = purchase(play);
        play.grant();
        if (purchase.isCash()) {
            play.change(
                    play.roller(0),
                    "cash",
                    "gains a cash parcel",
                    buyer -> buyer.purse().plusCash(purchase.rank()));
        }
        play.side(0).link().ifPresent(play::setUp);
    }

    private static void spendPooledParcels(WorkingPlay play) {
        int tier = purchase(play).buyersWealth();
        int needed = purchase(play).parcelsPooled();
        while (needed > 0) {
            // Taking from whoever has the most spreads the loss.
            Standing payer = Collections.max(
                    Lists.transform(purchase(play).payers(), play::now),
                    Comparator.comparingInt(person -> person.cash().count(tier)));
            play.change(
                    payer,
                    "pool",
                    "chips in a cash parcel",
                    person -> person.purse().spendCash(tier));
            needed--;
        }
    }

    private static Liability flaw(WorkingPlay play) {
        return Liability.flaw(purchase(play).item());
    }

    /** Helpers pay the same Cost. The bearer is asked for afterwards, unless an ally has taken it on already. */
    record PickCost(boolean mayBeFlaw, Optional<CostSteps.Payer> ally) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            PurchaseScene purchase = purchase(play);
            Menu menu = new Menu("cost", play.referee(), "What is the Cost of " + purchase.item() + "?")
                    .about(play.roller(0).name());
            offer(menu, play, "short", StrikeConditions.SHORT);
            offer(menu, play, "favor", Liability.favor(purchase.seller()));
            if (mayBeFlaw) {
                offer(menu, play, "flaw", flaw(play));
                play.side(0)
                        .link()
                        .filter(link -> ally.isEmpty())
                        .ifPresent(link ->
                                menu.add("disadvantage", "Disadvantage on " + link, () -> play.then(new Spoil(link))));
            }
            return menu;
        }

        private void offer(Menu menu, WorkingPlay play, String id, StrikeCost cost) {
            PickBearer bill = new PickBearer(cost, true);
            menu.add(
                    id,
                    cost.toString(),
                    () -> ally.ifPresentOrElse(payer -> bill.charge(play, payer), () -> play.then(bill)));
        }
    }

    /** An ally who takes the Cost on pays one of the others. */
    record Spoil(RollLink link) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            return CostSteps.bearers(play, 0, "the Cost", payer -> {
                if (payer.helper() < 0) {
                    play.spoil(link);
                } else {
                    play.then(new PickCost(true, Optional.of(payer)));
                }
            });
        }
    }

    /** The bearer pays the buyer's share. */
    record PickBearer(StrikeCost cost, boolean reachesHelpers) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            return CostSteps.bearers(play, 0, "the Cost (" + cost + ")", payer -> charge(play, payer));
        }

        void charge(WorkingPlay play, CostSteps.Payer payer) {
            play.charge(payer.in(play).person(), cost);
            purchase(play).partners().forEach(partner -> play.charge(partner, cost));
            if (reachesHelpers) {
                play.side(0).helpers().forEach(helper -> play.charge(helper.person(), cost));
            }
        }
    }

    record PayAnyway(boolean isFlawed) implements Step.Ask {
        @Override
        public Menu menu(WorkingPlay play) {
            PurchaseScene purchase = purchase(play);
            Menu menu = new Menu("pay-anyway", play.seat(0), "You cannot afford " + purchase.item() + ". What now?");
            menu.add("do-without", "Do without", () -> play.note("do-without", "not bought"));
            menu.add("break-the-bank", "Break the bank", () -> {
                take(play, "break-the-bank", "bought by breaking the bank");
                purchase.payers().forEach(payer -> play.charge(payer, StrikeConditions.BROKE));
                play.side(0).helpers().forEach(helper -> play.charge(helper.person(), StrikeConditions.SHORT));
            });
            if (purchase.allowsBarter()) {
                menu.add("barter", "Give the seller what they want", () -> take(play, "barter", "got by barter"));
            }
            return menu;
        }

        private void take(WorkingPlay play, String cause, String how) {
            play.note(cause, how);
            spendPooledParcels(play);
            obtain(play);
            if (isFlawed) {
                play.then(new PickBearer(flaw(play), false));
            }
        }
    }
}
