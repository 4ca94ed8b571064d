package org.tabletoprules.json.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.PowerForms.FEATURE;
import static org.tabletoprules.json.strike.combat.PowerForms.POWER;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.ListShape;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.text.Faults;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.Progression;

/** Classes and Roles. They are stored level by level; people list each pick once. */
final class ClassForms {
    private static final Shape<Perk> PERK = form(Perk.class, "combat.perk")
            .from("name", Perk::named)
            .all("powers", POWER, Perk::powers, CombatPower[]::new, Perk::with)
            .all("features", FEATURE, Perk::features, CombatFeature[]::new, Perk::with)
            .entries("supplies", INT, Perk::supplies, Perk::withSupply)
            .maybe("prerequisite", TEXT, Perk::prerequisite, Perk::needing)
            .with("replaced?");

    private static final Shape<PerkPick> PICK = pick();

    private static final Shape<ImmutableList<PerkPick>> PICKS_OF_A_LEVEL = PICK.shortList();

    /** An editor helps with the keys, but cannot check a value that goes by level. */
    private static final Shape<ImmutableList<ImmutableList<PerkPick>>> PICKS = Shape.of(
            ClassForms::merged,
            ClassForms::levels,
            definitions -> Definitions.anyOf(List.of(PICKS_OF_A_LEVEL.schema(definitions), Map.of())),
            Optional::empty);

    static final Form<Progression, Progression> PROGRESSION = form(Progression.class, "combat.progression")
            .from(
                    text("name", Progression::name),
                    list("levels", PICK.list(), Progression::levels),
                    insteadOf(
                            "levels",
                            "picks",
                            PICKS,
                            own -> Optional.of(own.levels()).filter(ClassForms::onlyGrow),
                            ImmutableList.of()),
                    (name, levels, picks) -> {
                        Require.that(levels.isEmpty() || picks.isEmpty(), "a Class has picks or levels, and not both");
                        return Progression.ofLevels(name, levels.isEmpty() ? picks : levels);
                    })
            .text("summary", Progression::summary, Progression::describedAs)
            .showingAny("ref", TEXT, StrikeContent.PROGRESSIONS::idOf);

    private ClassForms() {}

    /** Each of its {@code powers} and {@code features} is an option of its own. With no count, all are given. */
    private static Shape<PerkPick> pick() {
        Key<PerkPick, Integer> level = always("level", INT, PerkPick::level, 1);
        Key<PerkPick, String> label = text("label", PerkPick::label).alsoCalled("name");
        Key<PerkPick, Optional<Integer>> count = optional("count", INT, pick -> Optional.of(pick.count()));
        Key<PerkPick, ImmutableList<Perk>> options = list("options", PERK, PerkPick::options);
        Key<PerkPick, ImmutableList<CombatPower>> powers = insteadOf(
                "options", "powers", POWER.list(), pick -> alone(pick, Perk::powers, Perk::of), ImmutableList.of());
        Key<PerkPick, ImmutableList<CombatFeature>> features = insteadOf(
                "options",
                "features",
                FEATURE.list(),
                pick -> alone(pick, Perk::features, Perk::of),
                ImmutableList.of());
        return form(PerkPick.class, "combat.perk-pick")
                .from(List.of(level, label, count, options, powers, features), given -> {
                    List<Perk> all = new ArrayList<>(options.from(given));
                    powers.from(given).forEach(power -> all.add(Perk.of(power)));
                    features.from(given).forEach(feature -> all.add(Perk.of(feature)));
                    Require.that(!all.isEmpty(), "a pick needs powers, features or options");
                    return PerkPick.of(
                            level.from(given),
                            label.from(given),
                            count.from(given).orElse(all.size()),
                            all);
                });
    }

    /** What the options give, if each is just one such thing. */
    private static <T> Optional<ImmutableList<T>> alone(
            PerkPick pick, Function<Perk, List<T>> parts, Function<T, Perk> perk) {
        ImmutableList<T> all = pick.options().stream()
                .flatMap(option -> parts.apply(option).stream())
                .collect(toImmutableList());
        return Optional.of(all).filter(own -> Lists.transform(own, perk::apply).equals(pick.options()));
    }

    private static ImmutableList<ImmutableList<PerkPick>> levels(Node node) {
        Faults faults = new Faults();
        ImmutableList.Builder<ImmutableList<PerkPick>> levels = ImmutableList.builder();
        List<Node> picks = new ListShape<>(PICK, true).items(node);
        IntStream.rangeClosed(1, ByLevel.TOP_LEVEL).forEach(level -> {
            ImmutableList.Builder<PerkPick> own = ImmutableList.builder();
            picks.forEach(pick -> faults.attempt(
                    () -> firstLevelOf(pick) > level ? own : own.add(PICK.read(ByLevel.at(level, pick)))));
            levels.add(own.build());
        });
        faults.throwAny();
        return levels.build();
    }

    private static int firstLevelOf(Node pick) {
        return pick.find("level")
                .map(given -> given.blamed(() -> Require.within("a level", INT.read(given), 1, ByLevel.TOP_LEVEL)))
                .orElse(1);
    }

    /** Whether each level has the top level's picks that it is high enough for. */
    private static boolean onlyGrow(ImmutableList<ImmutableList<PerkPick>> levels) {
        return levels.size() == ByLevel.TOP_LEVEL
                && levels.get(ByLevel.TOP_LEVEL - 1).stream()
                        .allMatch(pick -> pick.level() >= 1 && pick.level() <= ByLevel.TOP_LEVEL)
                && IntStream.rangeClosed(1, ByLevel.TOP_LEVEL)
                        .allMatch(level -> Lists.transform(levels.get(level - 1), PerkPick::level)
                                .equals(levels.get(ByLevel.TOP_LEVEL - 1).stream()
                                        .map(PerkPick::level)
                                        .filter(from -> from <= level)
                                        .toList()));
    }

    private static Object merged(ImmutableList<ImmutableList<PerkPick>> levels, Writing writing) {
        ImmutableList<PerkPick> top = levels.get(ByLevel.TOP_LEVEL - 1);
        Map<PerkPick, Object> written = new HashMap<>();
        List<Object> picks = new ArrayList<>();
        for (int i = 0; i < top.size(); i++) {
            List<PerkPick> earlier = top.subList(0, i);
            int first = top.get(i).level();
            picks.add(ByLevel.merged(
                    first,
                    IntStream.rangeClosed(first, ByLevel.TOP_LEVEL)
                            .mapToObj(level -> levels.get(level - 1).get((int) earlier.stream()
                                    .filter(pick -> pick.level() <= level)
                                    .count()))
                            .map(pick -> written.computeIfAbsent(pick, own -> PICK.write(own, writing)))
                            .toList()));
        }
        return picks;
    }
}
