package org.tabletoprules.strike.combat.heroes;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.Combatant;

/**
 * A Class, a Role, a level, and the picks and Feats that they call for. Where too few picks are named, the first on
 * offer fill in; a Feat that is not named is simply not taken. A build may be illegal, and {@link #problems} says why.
 *
 * <pre>
 * HeroBuild.of("Mara", CombatClasses.NECROMANCER, CombatRoles.CONTROLLER)
 *     .withLevel(3).picking("Lich Pact").taking(CombatFeats.LUCKY).toCombatant()
 * </pre>
 */
@Value.Immutable
public abstract sealed class HeroBuild implements HasExtras<HeroBuild> permits ImmutableHeroBuild {
    HeroBuild() {}

    /** A level 1 hero with nothing picked yet. */
    public static HeroBuild of(String name, Progression heroClass, Progression role) {
        if (CombatRoles.all().toList().contains(heroClass)
                && CombatClasses.all().toList().contains(role)) {
            throw new RulesException(heroClass + " is a Role and " + role + " is a Class: give the Class first");
        }
        return ImmutableHeroBuild.builder()
                .name(name)
                .heroClass(heroClass)
                .role(role)
                .build();
    }

    public abstract String name();

    public abstract Progression heroClass();

    public abstract Progression role();

    @Value.Default
    public int level() {
        return 1;
    }

    /** Whether it may take the next level's Feat already, as under slower advancement. */
    @Value.Default
    public boolean takesFeatEarly() {
        return false;
    }

    /** The names of the perks asked for. */
    public abstract ImmutableList<String> picks();

    /** The names of the Feats asked for. */
    public abstract ImmutableList<String> feats();

    /** A level that the Class does not have is refused. The book's go from 1 to 10. */
    public abstract HeroBuild withLevel(int level);

    /** See {@link #takesFeatEarly}. */
    public abstract HeroBuild withTakesFeatEarly(boolean takesFeatEarly);

    /** With these names in place of all the {@link #picks}. */
    public abstract HeroBuild withPicks(Iterable<String> picks);

    /** For rules-json, which calls it by name. */
    abstract HeroBuild withFeats(Iterable<String> feats);

    /** With these too, by name. A name that only a Feat has takes that Feat. */
    public final HeroBuild picking(String... perks) {
        ImmutableHeroBuild.Builder more = ImmutableHeroBuild.builder().from(this);
        for (String perk : perks) {
            if (CombatFeats.all().find(perk).isPresent()
                    && BuildFaults.firstOffer(this, perk).isEmpty()) {
                more.addFeats(perk);
            } else {
                more.addPicks(perk);
            }
        }
        return more.build();
    }

    /** With these Feats too. */
    public final HeroBuild taking(CombatFeat... feats) {
        return ImmutableHeroBuild.builder()
                .from(this)
                .addAllFeats(Stream.of(feats).map(CombatFeat::name).toList())
                .build();
    }

    /** Retraining: without a pick or a Feat that was asked for. */
    public final HeroBuild without(String pickOrFeat) {
        String unwanted = BuildReview.catalogue("pick or feat", Stream.concat(picks().stream(), feats().stream()))
                .get(pickOrFeat);
        List<String> picks = new ArrayList<>(picks());
        List<String> feats = new ArrayList<>(feats());
        if (!picks.remove(unwanted)) {
            feats.remove(unwanted);
        }
        return ImmutableHeroBuild.builder().from(this).picks(picks).feats(feats).build();
    }

    /** All that the Class, the Role and the Feats taken give and offer at this level. */
    public final ImmutableList<PerkPick> offers() {
        return review().offers();
    }

    /** The picks still to be made, with their legal options. One that hangs on an earlier pick waits for it. */
    public final ImmutableList<PerkPick> openPicks() {
        return review().open().stream()
                .map(this::withoutClashes)
                .flatMap(Optional::stream)
                .collect(toImmutableList());
    }

    /** An option can take off offer what was picked already, as a new Role for a Form does. */
    private Optional<PerkPick> withoutClashes(PerkPick pick) {
        ImmutableList<Perk> legal =
                pick.options().stream().filter(perk -> isNoWorse(plus(perk))).collect(toImmutableList());
        return legal.isEmpty()
                ? Optional.empty()
                : Optional.of(PerkPick.of(pick.level(), pick.label(), Math.min(pick.count(), legal.size()), legal));
    }

    private HeroBuild plus(Perk perk) {
        return ImmutableHeroBuild.builder().from(this).addPicks(perk.name()).build();
    }

    private boolean isNoWorse(HeroBuild changed) {
        return problems().containsAll(changed.problems());
    }

    /** How many more Feats it may take. There is one at level 1, and another at each odd level. */
    public final int featsLeft() {
        return Math.max(0, review().featsLeft());
    }

    /** The Feats that it could take next. */
    public final ImmutableList<CombatFeat> openFeats() {
        return CombatFeats.all().stream().filter(this::canTake).collect(toImmutableList());
    }

    private boolean canTake(CombatFeat feat) {
        return featsLeft() > 0
                && feat.whyNot(this).isEmpty()
                && isNoWorse(taking(feat))
                && !review().feats().contains(feat);
    }

    /** All that is wrong with it. Picks left open are not wrong. */
    public final ImmutableList<Refusal> problems() {
        return review().problems();
    }

    /** This build with its remaining Feats and picks made at random. */
    public final Roll<HeroBuild> completedAtRandom() {
        perks();
        // A pick can make a Feat free, and so leave room for one more.
        return withRandomFeats(CombatFeats.all().stream()
                        .filter(feat -> feat.group() != CombatFeat.Group.KIT)
                        .toList())
                .flatMap(HeroBuild::withRandomPicks)
                .flatMap(done -> done.equals(this) ? Roll.constant(done) : done.completedAtRandom());
    }

    /** This build with its remaining picks made at random, and no more Feats. */
    public final Roll<HeroBuild> withRandomPicks() {
        List<PerkPick> open = review().open();
        return open.isEmpty() ? Roll.constant(this) : withRandomPick(open.get(0).options());
    }

    private Roll<HeroBuild> withRandomPick(List<Perk> untried) {
        return Roll.oneOf(untried).flatMap(perk -> {
            HeroBuild picked = plus(perk);
            return untried.size() == 1 || isNoWorse(picked)
                    ? picked.withRandomPicks()
                    : withRandomPick(untried.stream()
                            .filter(other -> !other.equals(perk))
                            .toList());
        });
    }

    private Roll<HeroBuild> withRandomFeats(List<CombatFeat> untried) {
        return featsLeft() == 0 || untried.isEmpty()
                ? Roll.constant(this)
                : Roll.oneOf(untried)
                        .flatMap(feat -> (canTake(feat) ? taking(feat) : this)
                                .withRandomFeats(untried.stream()
                                        .filter(other -> !other.equals(feat))
                                        .toList()));
    }

    /** All that the hero has. A build with {@link #problems} is refused. */
    public final ImmutableList<Perk> perks() {
        if (!problems().isEmpty()) {
            throw new RulesException(
                    Wording.fitted(problems().stream().map(Refusal::text).collect(joining(". "))));
        }
        return review().perks();
    }

    /** The sheet to put in an encounter. A build with {@link #problems} is refused. */
    public final Combatant toCombatant() {
        return new FeatTaker(this, perks()).sheet();
    }

    @Value.Lazy
    BuildReview review() {
        return new BuildReview(this);
    }

    @Value.Check
    void check() {
        heroClass().at(level());
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": level " + level() + " " + heroClass() + " " + role()
                + (picks().isEmpty() ? "" : " " + picks()) + (feats().isEmpty() ? "" : ", Feats " + feats()));
    }
}
