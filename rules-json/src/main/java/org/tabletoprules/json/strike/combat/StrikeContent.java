package org.tabletoprules.json.strike.combat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Environments;
import org.tabletoprules.strike.combat.Hazards;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatFeat;
import org.tabletoprules.strike.combat.heroes.CombatFeats;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.monsters.MonsterRoleActions;
import org.tabletoprules.strike.combat.monsters.MonsterTrait;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;

/** The built-in content of Strike!'s combat. */
final class StrikeContent {
    static final BuiltIn<Progression> CLASSES = BuiltIn.of("Class", CombatClasses::all, Progression::id);
    static final BuiltIn<Progression> ROLES = BuiltIn.of("Role", CombatRoles::all, Progression::id);
    static final BuiltIn<Progression> PROGRESSIONS =
            BuiltIn.of("Class or Role", StrikeContent::progressions, Progression::id);
    static final BuiltIn<CombatFeat> FEATS = BuiltIn.of("Feat", CombatFeats::all, CombatFeat::id);
    static final BuiltIn<Combatant> MONSTERS = new BuiltIn<>("monster", StrikeContent::monsters);

    static final BuiltIn<MonsterTrait> MONSTER_TRAITS =
            BuiltIn.of("monster trait", MonsterTraits::all, MonsterTrait::id);
    static final BuiltIn<MonsterTrait> ROLE_ACTIONS =
            BuiltIn.of("Role Action", MonsterRoleActions::all, MonsterTrait::id);
    static final BuiltIn<MonsterTrait> TRAITS_AND_ROLE_ACTIONS =
            new BuiltIn<>("monster trait", StrikeContent::traitsAndRoleActions);
    static final BuiltIn<CombatPower> MISS_TRIGGERS =
            new BuiltIn<>("Miss Trigger", () -> BuiltIn.constants(CombatPower.class, MissTriggers.class));

    static final BuiltIn<CombatPower> POWERS = new BuiltIn<>("power", StrikeContent::powers);

    static final BuiltIn<CombatFeature> FEATURES = new BuiltIn<>(
            "feature",
            () -> byOwner(
                    BuiltIn.constants(
                            CombatFeature.class,
                            Statuses.class,
                            Hazards.class,
                            Environments.class,
                            CommonPowers.class,
                            CombatVariants.class),
                    Perk::features,
                    Combatant::features,
                    CombatFeature::id));

    static final BuiltIn<CombatFeature> STATUSES =
            new BuiltIn<>("status", () -> BuiltIn.constants(CombatFeature.class, Statuses.class));

    private static final int TOP_HERO_LEVEL = 10;

    private StrikeContent() {}

    private static Iterable<Progression> progressions() {
        return Iterables.concat(CombatClasses.all(), CombatRoles.all());
    }

    private static Map<String, MonsterTrait> traitsAndRoleActions() {
        Map<String, MonsterTrait> all = new LinkedHashMap<>(Maps.uniqueIndex(MonsterTraits.all(), MonsterTrait::id));
        MonsterRoleActions.all().forEach(action -> all.put("role-action/" + action.id(), action));
        return all;
    }

    private static Map<String, CombatPower> powers() {
        Map<String, CombatPower> all = byOwner(
                BuiltIn.constants(CombatPower.class, CommonPowers.class),
                Perk::powers,
                Combatant::powers,
                CombatPower::id);
        BuiltIn.constants(CombatPower.class, MissTriggers.class)
                .forEach((id, power) -> all.put("miss-trigger/" + id, power));
        return all;
    }

    private static Map<String, Combatant> monsters() {
        Map<String, Combatant> all = new LinkedHashMap<>();
        SampleMonsters.all()
                .forEach(kind ->
                        kind.levels().forEach(monster -> all.putIfAbsent(kind.id() + "-" + monster.level(), monster)));
        Iterables.concat(BackerMonsters.all(), BackerMonsters.companions(), Titans.all(), Titans.companions())
                .forEach(monster -> all.putIfAbsent(Catalogue.idFor(monster.name()), monster));
        // These take their figures from the party, so the listed ones are for four heroes of each level.
        IntStream.rangeClosed(1, TOP_HERO_LEVEL)
                .forEach(level -> UnfairEnemies.all(level, 4)
                        .forEach(monster -> all.putIfAbsent(Catalogue.idFor(monster.name()) + "-" + level, monster)));
        return all;
    }

    /**
     * Numbers change with level, so an id names the owner and its level: {@code archer-3/pin-down}. Where a later pick
     * has another thing by the same id, that pick's label comes in between.
     */
    private static <T> Map<String, T> byOwner(
            Map<String, T> common,
            Function<Perk, List<T>> ofPerk,
            Function<Combatant, List<T>> ofMonster,
            Function<T, String> id) {
        Map<String, T> all = new LinkedHashMap<>(common);

        for (Progression progression : progressions()) {
            for (int level = 1; level <= progression.levels().size(); level++) {
                String owner = progression.id() + "-" + level;
                for (PerkPick pick : progression.at(level)) {
                    pick.options().stream()
                            .flatMap(perk -> ofPerk.apply(perk).stream())
                            .forEach(item -> {
                                T earlier = all.putIfAbsent(owner + "/" + id.apply(item), item);
                                if (earlier != null && !earlier.equals(item)) {
                                    all.putIfAbsent(
                                            owner + "/" + Catalogue.idFor(pick.label()) + "/" + id.apply(item), item);
                                }
                            });
                }
            }
        }
        monsters()
                .forEach((owner, monster) -> ofMonster
                        .apply(monster)
                        .forEach(item -> all.putIfAbsent("monster-" + owner + "/" + id.apply(item), item)));
        return all;
    }
}
