package org.tabletoprules.strike.skill;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.Comparator;

/** From the verdict on a purchase to who pays what. */
final class PurchaseSteps {
    private PurchaseSteps() {}

    private static Purchase purchase(SkillTable table) {
        return (Purchase) table.scene();
    }

    static void payCash(SkillTable table) {
        table.change(
                table.roller(0),
                "cash",
                "spends a cash parcel",
                buyer -> buyer.purse().spendCash(purchase(table).rank()));
        table.decide(WealthOutcome.SUCCESS.toString(), true);
        Aftermath.close(table, 0);
        obtain(table);
    }

    static void settle(SkillTable table, Verdict verdict) {
        table.decide(verdict.title(verdict.isSuccess() ? "Cost" : "Flaw"), verdict.isSuccess());
        Aftermath.close(table, 0);
        if (verdict.isSuccess()) {
            Aftermath.succeed(table, 0);
            spendPooledParcels(table);
            obtain(table);
            if (verdict.costs() > 1) {
                charge(table, flaw(table));
            }
            if (verdict.costs() > 0) {
                table.then(new PickCost(verdict.costs() == 1));
            }
        } else {
            table.then(new PayAnyway(verdict.costs() > 0));
        }
        Aftermath.reward(table, 0, verdict.bonuses(), false);
    }

    private static void obtain(SkillTable table) {
        Purchase purchase = purchase(table);
        table.grant();
        if (purchase.isCash()) {
            table.change(
                    table.roller(0),
                    "cash",
                    "gains a cash parcel",
                    buyer -> buyer.purse().plusCash(purchase.rank()));
        }
        purchase.link().ifPresent(link -> link.setUp(table));
    }

    private static void spendPooledParcels(SkillTable table) {
        int tier = purchase(table).buyer().purse().effectiveWealth();
        int needed = purchase(table).parcelsPooled();
        while (needed > 0) {
            // Taking from whoever has the most spreads the loss.
            Standing payer = Collections.max(
                    Lists.transform(purchase(table).payers(), table::now),
                    Comparator.comparingInt(person -> person.cash().count(tier)));
            table.change(
                    payer,
                    "pool",
                    "chips in a cash parcel",
                    person -> person.purse().minusCash(tier, 1));
            needed--;
        }
    }

    private static Liability flaw(SkillTable table) {
        return Liability.flaw(purchase(table).item());
    }

    private static void charge(SkillTable table, StrikeCost cost) {
        purchase(table).payers().forEach(payer -> table.charge(payer, cost));
    }

    /** Helpers pay the same Cost. */
    record PickCost(boolean mayBeFlaw) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            Purchase purchase = purchase(table);
            SkillMenu menu = new SkillMenu("cost", table.referee(), "What is the Cost of " + purchase.item() + "?")
                    .about(table.roller(0).name());
            offer(menu, table, "short", StrikeConditions.SHORT);
            offer(menu, table, "favor", Liability.favor(purchase.seller()));
            if (mayBeFlaw) {
                offer(menu, table, "flaw", flaw(table));
                purchase.link()
                        .ifPresent(
                                link -> menu.add("disadvantage", "Disadvantage on " + link, () -> link.spoil(table)));
            }
            return menu;
        }

        private static void offer(SkillMenu menu, SkillTable table, String id, StrikeCost cost) {
            menu.add(id, cost.toString(), () -> {
                charge(table, cost);
                purchase(table).helpers().forEach(helper -> table.charge(helper, cost));
            });
        }
    }

    record PayAnyway(boolean isFlawed) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            Purchase purchase = purchase(table);
            SkillMenu menu =
                    new SkillMenu("pay-anyway", table.seat(0), "You cannot afford " + purchase.item() + ". What now?");
            menu.add("do-without", "Do without", () -> table.note("do-without", "not bought"));
            menu.add("break-the-bank", "Break the bank", () -> {
                take(table, "break-the-bank", "bought by breaking the bank");
                charge(table, StrikeConditions.BROKE);
                purchase.helpers().forEach(helper -> table.charge(helper, StrikeConditions.SHORT));
            });
            if (purchase.allowsBarter()) {
                menu.add("barter", "Give the seller what they want", () -> take(table, "barter", "got by barter"));
            }
            return menu;
        }

        private void take(SkillTable table, String cause, String how) {
            table.note(cause, how);
            spendPooledParcels(table);
            obtain(table);
            if (isFlawed) {
                charge(table, flaw(table));
            }
        }
    }
}
