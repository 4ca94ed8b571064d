package org.tabletoprules.strike.combat.heroes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Wording;

/** Says why a build cannot have a pick that it names. */
final class BuildFaults {
    private BuildFaults() {}

    static Refusal illegal(String text) {
        return new Refusal(Refusal.ILLEGAL, text);
    }

    static Refusal unknown(RulesException notFound) {
        return new Refusal(Refusal.UNKNOWN_OPTION, requireNonNull(notFound.getMessage()));
    }

    static boolean isWithinReach(Perk perk, List<Perk> taken) {
        return perk.prerequisite().map(needed -> has(taken, needed)).orElse(true);
    }

    private static boolean has(List<Perk> taken, String name) {
        return taken.stream().anyMatch(perk -> perk.name().equals(name));
    }

    /** The lowest level at which the Class or Role offers it. */
    static OptionalInt firstOffer(HeroBuild build, String name) {
        return IntStream.rangeClosed(
                        1,
                        Math.min(
                                build.heroClass().picks().each().size(),
                                build.role().picks().each().size()))
                .filter(level -> isIn(BuildReview.offersAt(build, level), name))
                .findFirst();
    }

    private static boolean isIn(List<PerkPick> picks, String name) {
        return BuildReview.namesIn("pick", picks).find(name).isPresent();
    }

    /** For a name that is left over once every offer has been filled. */
    static Refusal ofPick(HeroBuild build, String asked, List<PerkPick> offers, List<Perk> taken) {
        String cannot = build.name() + " cannot also have " + asked + ": ";
        if (has(taken, asked)) {
            return new Refusal(Refusal.WRONG_COUNT, cannot + "it is named twice");
        }
        for (PerkPick pick : offers) {
            for (Perk perk : pick.options()) {
                if (perk.name().equals(asked)) {
                    return isWithinReach(perk, taken)
                            ? new Refusal(Refusal.WRONG_COUNT, cannot + usedUp(pick, taken))
                            : illegal(cannot + "it needs " + perk.prerequisite().orElseThrow() + " first");
                }
            }
        }
        return notOnOffer(build, asked, offers);
    }

    private static String usedUp(PerkPick pick, List<Perk> taken) {
        return pick.label() + " allows " + pick.count() + ", used up by "
                + pick.options().stream()
                        .map(Perk::name)
                        .filter(name -> has(taken, name))
                        .collect(joining(" and "));
    }

    private static Refusal notOnOffer(HeroBuild build, String asked, List<PerkPick> offers) {
        String cannot = build.name() + " cannot have " + Wording.oneLine(asked) + ": ";
        OptionalInt level = firstOffer(build, asked);
        if (level.isPresent()) {
            return illegal(cannot
                    + (level.getAsInt() > build.level()
                            ? "it needs level " + level.getAsInt()
                            : "this build's level or Feats take it off offer"));
        }
        for (Progression other : Iterables.concat(CombatClasses.all(), CombatRoles.all())) {
            if (other.levels().stream().anyMatch(picks -> isIn(picks, asked))) {
                return illegal(cannot + "it belongs to the " + other.name());
            }
        }
        try {
            Stream<String> names = Stream.concat(
                    BuildReview.namesIn("pick", offers).stream(),
                    CombatFeats.all().stream().map(CombatFeat::name));
            return illegal(cannot + "it is the Feat "
                    + BuildReview.catalogue("level " + build.level() + " pick", names)
                            .get(asked));
        } catch (RulesException notFound) {
            return unknown(notFound);
        }
    }
}
