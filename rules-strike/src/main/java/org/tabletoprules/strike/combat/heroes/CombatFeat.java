package org.tabletoprules.strike.combat.heroes;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.strike.combat.CombatFeature;

/**
 * A Feat of the book, from {@link CombatFeats}. What it gives follows from the hero's level, Class and Role, and shows
 * in {@link HeroBuild#offers}. Feats are equal if their ids are.
 */
public final class CombatFeat {
    /** The book's headings. */
    public enum Group {
        QUICKNESS,
        DEFENSES,
        ADVANTAGES,
        SPECIAL,
        MINOR_ROLE,
        CLASS,
        ROLE,
        /** Suggested by a Kit, for games that suit them. A build that is completed at random takes none. */
        KIT
    }

    /** Who may take it, by the names of Classes and Roles, the pick that makes it cost no Feat, and a Feat that it needs. */
    private record Terms(
            Optional<String> onlyFor, Optional<String> notFor, Optional<String> freeWith, Optional<String> needs) {}

    /** Changes what the Class and Role offer, before any pick is made. */
    interface OfferChange {
        List<PerkPick> apply(HeroBuild build, List<PerkPick> offers);
    }

    private final String name;
    private final Group group;
    private final String summary;
    private final Terms terms;
    private final Function<FeatTaker, List<PerkPick>> gifts;
    private final OfferChange change;

    private CombatFeat(
            String name,
            Group group,
            String summary,
            Terms terms,
            Function<FeatTaker, List<PerkPick>> gifts,
            OfferChange change) {
        this.name = name;
        this.group = group;
        this.summary = summary;
        this.terms = terms;
        this.gifts = gifts;
        this.change = change;
    }

    /** One that gives and offers these picks. With none, it is of no use to that hero and is refused. */
    static CombatFeat offering(String name, Group group, String summary, Function<FeatTaker, List<PerkPick>> gifts) {
        Terms anyone = new Terms(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
        return new CombatFeat(name, group, summary, anyone, gifts, (build, offers) -> offers);
    }

    static CombatFeat giving(String name, Group group, String summary, Function<FeatTaker, Perk> gift) {
        return offering(name, group, summary, taker -> List.of(PerkPick.given(1, gift.apply(taker))));
    }

    /** One that is the same feature for every hero. */
    static CombatFeat of(Group group, CombatFeature feature) {
        return giving(feature.name(), group, feature.text(), taker -> Perk.of(feature));
    }

    CombatFeat onlyFor(String classOrRole) {
        return with(new Terms(Optional.of(classOrRole), terms.notFor, terms.freeWith, terms.needs));
    }

    CombatFeat notFor(String classOrRole) {
        return with(new Terms(terms.onlyFor, Optional.of(classOrRole), terms.freeWith, terms.needs));
    }

    CombatFeat freeWith(String perkName) {
        return with(new Terms(terms.onlyFor, terms.notFor, Optional.of(perkName), terms.needs));
    }

    CombatFeat needing(String featName) {
        return with(new Terms(terms.onlyFor, terms.notFor, terms.freeWith, Optional.of(featName)));
    }

    private CombatFeat with(Terms changed) {
        return new CombatFeat(name, group, summary, changed, gifts, change);
    }

    CombatFeat changingOffers(OfferChange changed) {
        return new CombatFeat(name, group, summary, terms, gifts, changed);
    }

    public String id() {
        return Catalogue.idFor(name);
    }

    public String name() {
        return name;
    }

    public Group group() {
        return group;
    }

    /** What it does. The powers and features that it gives have the figures for each level. */
    public String summary() {
        return summary;
    }

    /** Why a hero of this Class and Role, with these Feats, may not take it. */
    public Optional<Refusal> whyNot(HeroBuild build) {
        Predicate<String> is = kind -> kind.equals(build.heroClass().name())
                || kind.equals(build.role().name())
                || ShapechangerFeats.hasFormOf(build, kind);
        return terms.onlyFor
                .filter(is.negate())
                .map(needed -> "only for the " + needed)
                .or(() -> terms.notFor.filter(is).map(barred -> "not for the " + barred))
                .or(() -> terms.needs
                        .filter(needed -> !FeatTaker.hasFeat(build, needed))
                        .map(needed -> "only for one who has " + needed))
                .map(reason -> BuildFaults.illegal(build.name() + " cannot take " + name + ": it is " + reason));
    }

    List<PerkPick> offers(HeroBuild build, List<PerkPick> offers) {
        return change.apply(build, offers);
    }

    List<PerkPick> gifts(FeatTaker taker) {
        return gifts.apply(taker);
    }

    boolean isFree(List<Perk> taken) {
        return taken.stream().anyMatch(perk -> terms.freeWith.equals(Optional.of(perk.name())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CombatFeat that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
