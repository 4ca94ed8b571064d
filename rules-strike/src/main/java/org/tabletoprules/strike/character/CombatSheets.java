package org.tabletoprules.strike.character;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.heroes.HeroBuild;

/** Keeps a character's combat sheet at the character's level. */
final class CombatSheets {
    private CombatSheets() {}

    /** Under slower advancement, a Class or Role gains at every second level. */
    private static int level(StrikeCharacter character) {
        return character.advancesSlowly() ? (character.level() + 1) / 2 : character.level();
    }

    /** Under slower advancement, a Feat comes a level before the rest of its row of the chart. */
    private static boolean isFeatEarly(StrikeCharacter character) {
        return character.advancesSlowly() && character.level() % 4 == 0;
    }

    static StrikeCharacter with(HeroBuild given, StrikeCharacter character) {
        HeroBuild build = given.withLevel(Math.max(given.level(), level(character)))
                .withTakesFeatEarly(isFeatEarly(character) && given.level() <= level(character));
        Combatant sheet = build.toCombatant();
        Map<String, Integer> full =
                buildOf(character).map(old -> old.toCombatant().supplies()).orElse(ImmutableMap.of());
        Map<String, Integer> left =
                character.combatSheet().map(Combatant::supplies).orElse(ImmutableMap.of());
        for (String supply : Sets.difference(
                left.keySet(), Sets.difference(full.keySet(), sheet.supplies().keySet()))) {
            int gained = sheet.supplies().getOrDefault(supply, 0) - full.getOrDefault(supply, 0);
            sheet = sheet.withSupply(supply, Math.max(0, left.getOrDefault(supply, 0) + gained));
        }
        return character.changed().heroBuild(build).combatSheet(sheet).build();
    }

    /** With a sheet that lags raised, if that can be done. */
    static StrikeCharacter caughtUp(StrikeCharacter character) {
        int level = level(character);
        Combatant sheet = character.combatSheet().orElse(null);
        if (sheet == null ? character.heroBuild().isEmpty() : sheet.level() >= level) {
            return isFeatEarly(character)
                    ? character
                            .changed()
                            .heroBuild(character
                                    .heroBuild()
                                    .map(build -> build.withTakesFeatEarly(build.level() == level)))
                            .build()
                    : character;
        }
        if (sheet != null && sheet.powers().isEmpty() && sheet.features().isEmpty()) {
            return character.changed().combatSheet(sheet.withLevel(level)).build();
        }
        return buildOf(character)
                .filter(build -> build.withLevel(Math.max(level, build.level()))
                        .problems()
                        .isEmpty())
                .map(build -> with(build, character))
                .orElse(character);
    }

    static Combatant current(StrikeCharacter character) {
        int level = level(character);
        Combatant sheet = caughtUp(character)
                .combatSheet()
                .orElseGet(() -> Combatant.hero(character.name()).withLevel(level));
        Require.that(
                sheet.level() >= level,
                character.name() + " fights at level " + level + ", but has a combat sheet of level " + sheet.level()
                        + " that cannot be raised; give a new one with withBuild or withCombatSheet");
        return sheet;
    }

    private static Optional<HeroBuild> buildOf(StrikeCharacter character) {
        return character.heroBuild().or(() -> character.combatSheet().flatMap(BuildFinder::behind));
    }
}
