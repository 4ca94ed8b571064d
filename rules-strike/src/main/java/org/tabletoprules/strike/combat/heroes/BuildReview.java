package org.tabletoprules.strike.combat.heroes;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Wording;

/** Works through a build's offers in order, noting what it has, what is left to pick and what is wrong. */
final class BuildReview {
    private final HeroBuild build;
    private final List<String> wanted;
    private final List<CombatFeat> feats = new ArrayList<>();
    private final List<PerkPick> offers = new ArrayList<>();
    private final List<PerkPick> open = new ArrayList<>();
    private final List<Perk> taken = new ArrayList<>();
    private final List<Refusal> problems = new ArrayList<>();

    /** The names of perks that no later answer can take away, as those that only fill in can be. */
    private final Set<String> settled = new HashSet<>();

    BuildReview(HeroBuild build) {
        this.build = build;
        this.wanted = new ArrayList<>(build.picks());
        build.feats().forEach(this::admit);
        // Feats change powers one after another, so the order of taking them must not count.
        feats.sort(Comparator.comparingInt(CombatFeats.all().toList()::indexOf));
        List<PerkPick> own = offersAt(build, build.level());
        for (CombatFeat feat : feats) {
            own = feat.offers(build, own);
        }
        fill(own, true);
        boolean isReady = open.isEmpty();
        FeatTaker taker = new FeatTaker(build, perks());
        for (CombatFeat feat : feats) {
            List<PerkPick> gifts = SummonerFeats.orForSummons(taker, feat, feat.gifts(taker));
            if (gifts.isEmpty()) {
                problems.add(BuildFaults.illegal(build.name() + " has no power that " + feat.name() + " works on"));
            }
            fill(gifts, isReady);
        }
        wanted.forEach(name -> problems.add(BuildFaults.ofPick(build, name, offers, taken)));
        if (featsLeft() < 0) {
            problems.add(new Refusal(
                    Refusal.WRONG_COUNT,
                    build.name() + " has " + Wording.counted(slots() - featsLeft(), "Feat") + ", but level "
                            + build.level() + " allows " + slots()));
        }
    }

    static List<PerkPick> offersAt(HeroBuild build, int level) {
        return ImmutableList.copyOf(
                Iterables.concat(build.heroClass().at(level), build.role().at(level)));
    }

    static Catalogue<String> catalogue(String kind, Stream<String> names) {
        Map<String, String> byId = new LinkedHashMap<>();
        names.forEach(name -> byId.putIfAbsent(Catalogue.idFor(name), name));
        return Catalogue.of(kind, byId.values(), Catalogue::idFor, name -> name);
    }

    static Catalogue<String> namesIn(String kind, List<PerkPick> picks) {
        return catalogue(kind, names(picks));
    }

    private static Stream<String> names(List<PerkPick> picks) {
        return picks.stream().flatMap(pick -> pick.options().stream()).map(Perk::name);
    }

    private void admit(String name) {
        CombatFeat feat;
        try {
            feat = CombatFeats.all().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseGet(() -> CombatFeats.all().get(name));
        } catch (RulesException unknown) {
            problems.add(BuildFaults.unknown(unknown));
            return;
        }
        if (feats.contains(feat)) {
            problems.add(new Refusal(Refusal.WRONG_COUNT, build.name() + " has " + feat.name() + " twice"));
        } else {
            feat.whyNot(build).ifPresentOrElse(problems::add, () -> feats.add(feat));
        }
    }

    private void fill(List<PerkPick> picks, boolean isListed) {
        // Most names are exact, and need no catalogue.
        Set<String> exact = names(picks).collect(toImmutableSet());
        Supplier<Catalogue<String>> names = Suppliers.memoize(() -> namesIn("pick", picks));
        wanted.replaceAll(
                name -> exact.contains(name) ? name : names.get().find(name).orElse(name));
        offers.addAll(picks);
        picks.forEach(pick -> fill(pick, isListed));
    }

    private void fill(PerkPick pick, boolean isListed) {
        List<Perk> rest = new ArrayList<>(pick.options());
        rest.removeIf(perk -> !BuildFaults.isWithinReach(perk, taken));
        // A trait that is offered again at a later level adds nothing to one who has it.
        rest.removeIf(perk -> perk.powers().isEmpty() && !perk.features().isEmpty() && taken.contains(perk));
        int left = pick.count();
        for (Perk perk : List.copyOf(rest)) {
            if (left > 0 && wanted.remove(perk.name())) {
                left--;
                rest.removeIf(other -> other.name().equals(perk.name()));
                taken.add(perk);
                settled.add(perk.name());
            }
        }
        ImmutableList<Perk> legal = rest.stream()
                .filter(perk -> perk.prerequisite().map(settled::contains).orElse(true))
                .collect(toImmutableList());
        if (rest.size() <= left) {
            legal.forEach(perk -> settled.add(perk.name()));
        } else if (left > 0 && isListed && !legal.isEmpty()) {
            open.add(PerkPick.of(pick.level(), pick.label(), Math.min(left, legal.size()), legal));
        }
        taken.addAll(rest.subList(0, Math.min(left, rest.size())));
    }

    private int slots() {
        return (build.level() + (build.takesFeatEarly() ? 2 : 1)) / 2;
    }

    /** Negative if it has too many. */
    int featsLeft() {
        return slots()
                - (int) feats.stream().filter(feat -> !feat.isFree(taken)).count();
    }

    ImmutableList<CombatFeat> feats() {
        return ImmutableList.copyOf(feats);
    }

    ImmutableList<PerkPick> offers() {
        return ImmutableList.copyOf(offers);
    }

    ImmutableList<PerkPick> open() {
        return ImmutableList.copyOf(open);
    }

    ImmutableList<Perk> perks() {
        return ImmutableList.copyOf(taken);
    }

    ImmutableList<Refusal> problems() {
        return ImmutableList.copyOf(problems);
    }
}
