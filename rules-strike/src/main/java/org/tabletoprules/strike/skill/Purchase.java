package org.tabletoprules.strike.skill;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.engine.PurchaseScene;
import org.tabletoprules.strike.skill.engine.Scene;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * Buying something in full: cash or a {@link WealthRoll}, help and pooling, Costs, and breaking the bank.
 *
 * <pre>
 * Purchase.of(gilly, "getaway car", 2).roll()
 * </pre>
 */
@Value.Immutable
public abstract sealed class Purchase extends SkillScene permits ImmutablePurchase {
    private static final int FEWEST_IN_BULK = 5;
    private static final int MOST_IN_BULK = 20;

    Purchase() {}

    /** An item of rank 0 to 4; see {@link WealthRoll#rankOfPrice}. */
    public static Purchase of(Standing buyer, String item, int rank) {
        return ImmutablePurchase.builder()
                .buyer(buyer)
                .item(Names.checked("an item", item))
                .itemRank(rank)
                .build();
    }

    /** Half a year of living at this tier of Wealth while away from work, which is one rank higher. */
    public static Purchase ofUpkeep(Standing buyer, int tier) {
        Require.within("a tier of Wealth", tier, 0, Purse.HIGHEST_WEALTH);
        return of(buyer, "upkeep", tier + 1);
    }

    /** Turning Wealth into one cash parcel, as for a loan. */
    public static Purchase ofCash(Standing buyer, int rank) {
        return of(buyer, "cash", rank).changed().isCash(true).build();
    }

    public abstract Standing buyer();

    public abstract String item();

    /** The rank of one item. */
    public abstract int itemRank();

    @Value.Default
    public int quantity() {
        return 1;
    }

    /** Who is owed, if the Cost is a Favor. */
    @Value.Default
    public String seller() {
        return "the seller of " + Ascii.truncate(item(), 100, "...");
    }

    /** What it involves besides its seller, in lower case. */
    public abstract ImmutableSet<String> topics();

    /** Whether the buyer gets a cash parcel in place of an item. */
    @Value.Default
    public boolean isCash() {
        return false;
    }

    /** Whether the seller would barter after a Twist. */
    @Value.Default
    public boolean allowsBarter() {
        return false;
    }

    public abstract ImmutableList<Standing> helpers();

    /** Those who pool their Wealth with the buyer's, and suffer all that the buyer does. */
    public abstract ImmutableList<Standing> partners();

    /** Allies who take no part, but to whom an edge may pass the buyer's Cost. */
    public abstract ImmutableList<Standing> others();

    /** The edges besides those on the buyer's sheet. */
    public abstract ImmutableList<SkillEdge> edges();

    /** The roll that the item sets up; see {@link #linkedTo}. */
    public abstract Optional<RollLink> link();

    /** The rank of the whole purchase: 5 to 20 items are one higher than one. */
    public final int rank() {
        return itemRank() + (quantity() < FEWEST_IN_BULK ? 0 : 1);
    }

    /** So many of the item, up to 20; see {@link #rank}. */
    public final Purchase times(int quantity) {
        return changed().quantity(quantity).build();
    }

    /** With this {@link #seller}. */
    public final Purchase from(String seller) {
        return changed().seller(Names.checked("a seller", seller)).build();
    }

    /** With more {@link #topics}; see {@link SkillTask#involving(String, String...)}. */
    public final Purchase involving(String topic, String... others) {
        return changed()
                .addAllTopics(SheetNames.lower("a topic", topic, others))
                .build();
    }

    /** See {@link #allowsBarter}. */
    public final Purchase withBarter() {
        return changed().allowsBarter(true).build();
    }

    /** See {@link WealthRoll#helpedBy}. A helper is Short if the buyer breaks the bank. */
    public final Purchase helpedBy(Standing helper) {
        return changed().addHelpers(helper).build();
    }

    /** Five who are as rich as the buyer roll a tier higher. Their parcels of that rank stand in for up to two. */
    public final Purchase pooledWith(Standing... partners) {
        return changed().addPartners(partners).build();
    }

    /** With this person among the {@link #others}. */
    public final Purchase withOther(Standing other) {
        return changed().addOthers(other).build();
    }

    /** With this edge as well. */
    public final Purchase withEdge(SkillEdge edge) {
        return changed().addEdges(edge).build();
    }

    /** See {@link SkillAttempt#linkedTo}. */
    public final Purchase linkedTo(Standing person, String topic) {
        return changed().link(new RollLink(person, topic)).build();
    }

    private ImmutablePurchase.Builder changed() {
        return ImmutablePurchase.builder().from(this);
    }

    @Override
    @Value.Lazy
    Scene rules() {
        SkillTask task = SkillTask.WEALTH.involving(seller()).involving(topics());
        SkillAttempt attempt = ImmutableSkillAttempt.builder()
                .roller(buyer())
                .task(task)
                .helpers(Lists.transform(helpers(), helper -> new SkillHelper(helper, task)))
                .others(others())
                .edges(edges())
                .link(link())
                .build();
        return new PurchaseScene(attempt.side(), partners(), item(), rank(), seller(), isCash(), allowsBarter());
    }

    @Value.Check
    void check() {
        Require.within("an item's rank", itemRank(), 0, WealthRoll.HIGHEST_RANK);
        Require.within(
                isCash() ? "the number of parcels made at once" : "the number of items",
                quantity(),
                1,
                isCash() ? 1 : MOST_IN_BULK);
        Require.within("the rank of a purchase in bulk", rank(), 0, WealthRoll.HIGHEST_RANK);
    }

    @Override
    public final String toString() {
        return Wording.fitted(
                Wording.list(Iterables.transform(Iterables.concat(List.of(buyer()), partners()), Standing::name))
                        + " buying "
                        + (quantity() == 1 ? "" : quantity() + " x ") + item() + " (rank " + rank() + ")"
                        + (helpers().isEmpty()
                                ? ""
                                : ", helped by " + Wording.list(Lists.transform(helpers(), Standing::name))));
    }
}
