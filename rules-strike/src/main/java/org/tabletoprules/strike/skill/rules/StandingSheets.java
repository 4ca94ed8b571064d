package org.tabletoprules.strike.skill.rules;

import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.Vitality;

/** A {@link Standing} as a front end shows it, in a roll, a conflict or a chase. */
public final class StandingSheets {
    private StandingSheets() {}

    public static DisplaySheet of(Standing person, Seat seat) {
        return DisplaySheet.of(Names.id(person.name()), person.name(), "character")
                .withSeat(seat)
                .withText(
                        person.vitality() == Vitality.ACTIVE
                                ? ""
                                : person.vitality().toString())
                .plusSection("Tracks", tracks(person))
                .plusSection("Statuses", statuses(person))
                .plusSection(
                        "Skills",
                        person.skills().entrySet().stream()
                                .map(skill -> DisplayEntry.named(skill.getKey())
                                        .withNote(
                                                skill.getValue() == SkillTier.SKILLED
                                                        ? ""
                                                        : skill.getValue().toString())))
                .plusSection(
                        "Tricks",
                        person.tricks().stream()
                                .map(trick -> DisplayEntry.named(trick.name()).withNote(trick.skill())))
                .plusSection("Edges", person.edges().stream().map(StandingSheets::edge))
                .plusSection(
                        "Traits",
                        Streams.concat(
                                person.complications().stream()
                                        .map(name -> DisplayEntry.named(name).withNote("Complication")),
                                person.fallback().stream()
                                        .map(name -> DisplayEntry.named(name).withNote("Fallback")),
                                person.emotionalPowers().stream()
                                        .map(power ->
                                                DisplayEntry.named(power.name()).withText(power.toString()))));
    }

    private static Stream<DisplayEntry> tracks(Standing person) {
        return Streams.concat(
                Stream.of(
                        DisplayEntry.named("Action Points").withValue(person.actionPoints()),
                        DisplayEntry.named("Wealth").withValue(person.wealth())),
                counted(person.cash(), rank -> DisplayEntry.named("Cash of rank " + rank)),
                counted(Tokens.shown(person), DisplayEntry::named));
    }

    private static Stream<DisplayEntry> statuses(Standing person) {
        return Streams.concat(
                counted(new HeldCosts(person).inForce(), StandingSheets::condition),
                counted(
                        person.suspendedConditions(),
                        condition -> condition(condition).withNote("ignored")),
                Stream.of(DisplayEntry.named("Ignoring all Conditions"))
                        .filter(state -> new Recovery(person).ignoresAll()),
                person.liabilities().stream().map(liability -> DisplayEntry.named(liability.toString())),
                counted(person.lastingWounds(), wound -> DisplayEntry.named(wound.toString())),
                person.edgesAhead().stream().map(edge -> edge(edge).withNote("next roll")),
                person.advantagesAhead().stream()
                        .map(topic -> DisplayEntry.named("Advantage").withNote(topic)),
                person.disadvantagesAhead().stream()
                        .map(topic -> DisplayEntry.named("Disadvantage").withNote(topic)));
    }

    private static DisplayEntry condition(StrikeCondition condition) {
        return DisplayEntry.of(condition.id(), condition.toString()).withNote(Wording.words(condition.severity()));
    }

    private static DisplayEntry edge(SkillEdge edge) {
        return DisplayEntry.of(edge.id(), edge.name()).withText(edge.text());
    }

    private static <T> Stream<DisplayEntry> counted(Multiset<T> held, Function<T, DisplayEntry> entry) {
        return held.entrySet().stream()
                .map(each -> entry.apply(each.getElement()).withValue(each.getCount()));
    }
}
