package org.tabletoprules.json.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.motw.MotwMysteries;
import org.tabletoprules.pbta.motw.MotwMystery;
import org.tabletoprules.pbta.motw.MotwThreat;
import org.tabletoprules.pbta.motw.MotwThreatType;
import org.tabletoprules.pbta.motw.MotwThreats;

/** What a Keeper of Monster of the Week prepares. */
public final class MotwForms {
    private static final BuiltIn<MotwThreatType> TYPES =
            BuiltIn.of("type of threat", MotwThreatType::all, MotwThreatType::id);
    private static final BuiltIn<MotwThreat> THREATS = BuiltIn.of("threat", MotwThreats::all, MotwThreat::id);
    private static final BuiltIn<MotwMystery> MYSTERIES = BuiltIn.of("mystery", MotwMysteries::all, MotwMystery::id);

    private static final Form<MotwThreatType, MotwThreatType> TYPE =
            Shapes.of().record(MotwThreatType.class, "motw.threat-type").showing("id");

    private static final Form<MotwThreat, MotwThreat> THREAT = form(MotwThreat.class, "motw.threat")
            .from(text("name", MotwThreat::name), key("type", TYPE.orId(TYPES), MotwThreat::type), MotwThreat::of)
            .showing("id")
            .text("summary", MotwThreat::summary, MotwThreat::describedAs)
            .with("capacity", "members")
            .with(
                    key("attacks", PbtaWords.gearList(false), MotwThreat::attacks, ImmutableList.of()),
                    PbtaForms.eachBy(MotwThreat::plusAttack))
            .maybe("armour", INT, threat -> threat.armour().map(PbtaGear::armour), MotwThreat::armoured)
            .all("armourTags", TEXT, MotwForms::armourTags, String[]::new, MotwForms::withArmourTags)
            .maybe("breed", TEXT, MotwThreat::breed, MotwThreat::withBreed)
            .each("powers", TEXT, MotwThreat::powers, MotwThreat::plusPowers)
            .each("weaknesses", TEXT, MotwThreat::weaknesses, MotwThreat::plusWeaknesses)
            .each("moves", PbtaForms.MOVE, MotwThreat::moves, MotwThreat::plusMoves)
            .each("hunterMoves", PbtaForms.MOVE, MotwThreat::hunterMoves, MotwThreat::plusHunterMoves);

    private record Countdown(String name, ImmutableList<String> events) {
        /** A clock's lines start with the name of their step. */
        static Countdown of(PbtaTrack clock) {
            return new Countdown(
                    clock.name(),
                    clock.steps().stream()
                            .map(line -> line.replaceFirst("^\\w+: ?", ""))
                            .collect(toImmutableList()));
        }
    }

    private static final Form<Countdown, Countdown> COUNTDOWN =
            form(Countdown.class, "motw.countdown").from("name", "events", Countdown::new);

    private static final Form<MotwMystery, MotwMystery> MYSTERY = form(MotwMystery.class, "motw.mystery")
            .from(
                    "name",
                    "arc?",
                    (String name, Boolean isArc) -> isArc ? MotwMystery.ofArc(name) : MotwMystery.named(name))
            .with("concept?", "hook?")
            .each("threats", THREAT.orId(THREATS), MotwMystery::threats, MotwMystery::plusThreats)
            .each(
                    "countdowns",
                    COUNTDOWN,
                    mystery -> Lists.transform(mystery.countdowns(), Countdown::of),
                    (mystery, countdown) -> mystery.withNamedCountdown(countdown.name(), countdown.events()))
            .each("hunterMoves", PbtaForms.MOVE, MotwMystery::hunterMoves, MotwMystery::plusHunterMoves);

    private MotwForms() {}

    public static Family family() {
        return Family.of(TYPE, THREAT, MYSTERY)
                .withCatalogue("motw.threat-types", TYPES)
                .withCatalogue("motw.threats", THREATS)
                .withCatalogue("motw.mysteries", MYSTERIES);
    }

    private static ImmutableList<String> armourTags(MotwThreat threat) {
        return threat.armour().map(worn -> worn.tags().asList()).orElse(ImmutableList.of());
    }

    private static MotwThreat withArmourTags(MotwThreat threat, String... tags) {
        return tags.length == 0
                ? threat
                : threat.armoured(threat.armour().map(PbtaGear::armour).orElse(0), tags);
    }
}
