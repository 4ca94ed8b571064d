package org.tabletoprules.strike.combat.heroes;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.state.Alteration;

/** A hero as a Feat finds it: the build, and the perks that it has from its Class and Role. */
record FeatTaker(HeroBuild build, ImmutableList<Perk> perks) {
    int level() {
        return build.level();
    }

    boolean has(String perkName) {
        return perks.stream().anyMatch(perk -> perk.name().equals(perkName));
    }

    boolean has(CombatFeat feat) {
        return hasFeat(build, feat.name());
    }

    static boolean hasFeat(HeroBuild build, String name) {
        return build.feats().stream().map(Catalogue::idFor).anyMatch(Catalogue.idFor(name)::equals);
    }

    Combatant sheet() {
        Combatant sheet = Combatant.hero(build.name()).withLevel(level());
        for (Perk perk : perks) {
            sheet = perk.addedTo(sheet);
        }
        return sheet;
    }

    /** The powers on its sheet, and those that its features give. */
    List<CombatPower> powers() {
        Combatant sheet = sheet();
        return Stream.concat(
                        sheet.powers().stream(),
                        sheet.features().stream().flatMap(feature -> feature.powers().stream()))
                .filter(power -> sheet.features().stream()
                        .flatMap(feature -> feature.powerChanges().stream())
                        .noneMatch(
                                change -> power.isTagged(Alteration.of(change).tag())
                                        && Alteration.of(change).apply(power).isEmpty()))
                .toList();
    }
}
