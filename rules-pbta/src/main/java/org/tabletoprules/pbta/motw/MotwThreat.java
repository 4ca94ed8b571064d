package org.tabletoprules.pbta.motw;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.text.Phrases;

/** A monster, minion, bystander or location as the Keeper prepares it. Each call gives a new one with one more part. */
@Value.Immutable
public abstract sealed class MotwThreat permits ImmutableMotwThreat {
    private static final int HUMAN_CAPACITY = 7;

    /** Playbooks spell these materials both ways. */
    private static final ImmutableMap<String, String> SAME_MATERIAL = ImmutableMap.ofEntries(
            Map.entry("wood", "wooden"),
            Map.entry("wooden", "wood"),
            Map.entry("iron", "cold iron"),
            Map.entry("cold-iron", "iron"),
            Map.entry("salt", "rock salt"),
            Map.entry("rock-salt", "salt"));

    MotwThreat() {}

    /** A bystander starts with the 7 harm boxes of a hunter, and anything else with none. */
    public static MotwThreat of(String name, MotwThreatType type) {
        return ImmutableMotwThreat.builder()
                .name(PbtaSheet.named(name).name())
                .type(type)
                .summary("")
                .capacity(type.category().equals(MotwThreatType.BYSTANDER) ? HUMAN_CAPACITY : 0)
                .members(1)
                .build();
    }

    public abstract String name();

    public abstract MotwThreatType type();

    /** Its author's words on it, or empty text. */
    public abstract String summary();

    /** The harm that brings it down, or 0 if that is left to the Keeper. */
    public abstract int capacity();

    /** How many share its harm track. */
    public abstract int members();

    public abstract ImmutableList<PbtaGear> attacks();

    public abstract Optional<PbtaGear> armour();

    /** Its kind of creature, such as Vampire, which I Know My Prey and Arcane Reputation ask about. */
    public abstract Optional<String> breed();

    /** Notes for the Keeper, which no rule reads. */
    public abstract ImmutableList<String> powers();

    /** One that is a tag, such as silver, counts as used when harm with that tag lands. */
    public abstract ImmutableList<String> weaknesses();

    /** Custom moves of its own, which the Keeper makes or which apply by themselves. */
    public abstract ImmutableList<PbtaMove> moves();

    /** Custom moves that hunters make because of it. */
    public abstract ImmutableList<PbtaMove> hunterMoves();

    /** Made from the name. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    /** The same threat under another name, as for a second one at a table. */
    public final MotwThreat renamed(String name) {
        return copy().name(PbtaSheet.named(name).name()).build();
    }

    /** Its capacity and all else stay as they are. */
    public abstract MotwThreat withType(MotwThreatType type);

    /** See {@link #breed}. */
    public abstract MotwThreat withBreed(String breed);

    /** With this {@link #summary}. */
    public final MotwThreat describedAs(String summary) {
        return copy().summary(summary).build();
    }

    /** With this harm {@link #capacity}, which cannot be negative. */
    public abstract MotwThreat withCapacity(int capacity);

    /** For a group whose attacks already count its numbers. */
    public abstract MotwThreat withMembers(int members);

    /** A group of these with one harm track. Each attack does 1 more harm. */
    public final MotwThreat asGroupOf(int members) {
        Require.that(
                members >= 2 && members() <= 1, "a group is made from one " + name() + ", and has at least 2 members");
        return copy().members(members)
                .attacks(Lists.transform(attacks(), attack -> attack.altered(1, 0, List.of())))
                .build();
    }

    /** Each as in {@link MotwWeapons#custom}. */
    public final MotwThreat plusAttacks(String... attacks) {
        return copy().addAllAttacks(Lists.transform(List.of(attacks), MotwWeapons::custom))
                .build();
    }

    /** An attack as it is, which must have a harm rating and a range. */
    public final MotwThreat plusAttack(PbtaGear attack) {
        return copy().addAttacks(MotwWeapons.checked(attack)).build();
    }

    /** With this armour in place of any old. */
    public final MotwThreat armoured(int rating, String... tags) {
        return copy().armour(PbtaGear.parse("Armour (" + rating + "-armour)").altered(0, 0, List.of(tags)))
                .build();
    }

    /** Adds {@link #powers}. */
    public final MotwThreat plusPowers(String... powers) {
        return copy().addPowers(powers).build();
    }

    /** Adds {@link #weaknesses}. */
    public final MotwThreat plusWeaknesses(String... weaknesses) {
        return copy().addWeaknesses(weaknesses).build();
    }

    /** Adds {@link #moves} of its own. */
    public final MotwThreat plusMoves(PbtaMove... moves) {
        return copy().addMoves(moves).build();
    }

    /** Adds {@link #hunterMoves}. */
    public final MotwThreat plusHunterMoves(PbtaMove... moves) {
        return copy().addHunterMoves(moves).build();
    }

    /** Where it departs from the book's advice, which a Keeper is free to do. */
    public final ImmutableList<String> warnings() {
        boolean isMonster = type().category().equals(MotwThreatType.MONSTER);
        ImmutableList.Builder<String> warnings = ImmutableList.builder();
        if (isMonster && weaknesses().isEmpty()) {
            warnings.add(name() + " has no weakness, so any harm can kill it");
        }
        if (isMonster || type().category().equals(MotwThreatType.MINION)) {
            unusual("harm capacity", capacity(), isMonster ? 7 : 5, isMonster ? 14 : 10)
                    .ifPresent(warnings::add);
            attacks()
                    .forEach(attack -> unusual(
                                    "harm for " + attack.name(),
                                    attack.harm().orElse(0),
                                    isMonster ? 2 : 1,
                                    isMonster ? 5 : 4)
                            .ifPresent(warnings::add));
        }
        return warnings.build();
    }

    private Optional<String> unusual(String what, int value, int least, int most) {
        return value >= least && value <= most
                ? Optional.empty()
                : Optional.of(name() + " has " + value + " " + what + "; " + least + " to " + most + " is usual");
    }

    /** Its sheet, unhurt. A table takes it only if the game has its {@link #moves}: see {@link #addTo}. */
    public final PbtaSheet sheet() {
        Stream<String> synonyms = weaknesses().stream()
                .flatMap(weakness -> Stream.ofNullable(SAME_MATERIAL.get(Catalogue.idFor(weakness))));
        PbtaSheet sheet = PbtaSheet.named(name())
                .withTrait(PbtaSheet.KIND, type().category(), type().name())
                .withTrait("motivation", type().motivation())
                .withTrait("powers", powers())
                .withTrait("breed", breed().stream().toList())
                .withTrait(
                        WEAKNESS,
                        Stream.concat(weaknesses().stream(), synonyms)
                                .distinct()
                                .toList());
        if (capacity() > 0) {
            sheet = sheet.withTrack(PbtaTrack.of(HARM, capacity()).overflowing().inSecret());
        }
        for (PbtaGear gear : Iterables.concat(attacks(), armour().stream().toList())) {
            sheet = sheet.withGear(gear);
        }
        for (PbtaMove move : ownMoves()) {
            sheet = sheet.withMove(move.id());
        }
        return sheet;
    }

    /** That of its category, and then its custom ones. */
    private List<PbtaMove> ownMoves() {
        return Stream.concat(Stream.ofNullable(MotwKeeper.THREAT_MOVES.get(type().category())), moves().stream())
                .toList();
    }

    /** This threat as the new form of a sheet in play, which keeps its name, harm and states. */
    public final PbtaSheet asFormOf(PbtaSheet old) {
        PbtaSheet fresh = sheet().renamed(old.name()).withLasting(old.lasting());
        PbtaTrack harm = capacity() > 0 ? fresh.track(HARM) : PbtaTrack.ofCounter(HARM);
        return fresh.withTrack(harm.plus(old.marks(HARM)));
    }

    /** How many of a group still stand, with the harm on its sheet spread evenly over its capacity. */
    public final int membersLeft(PbtaSheet sheet) {
        return capacity() == 0
                ? members()
                : (int) Math.max(0, members() - (long) sheet.marks(HARM) * members() / capacity());
    }

    /** The game with this threat's custom moves. Every hunter gets those that are theirs to start or that are rules. */
    public final PbtaGame addTo(PbtaGame game) {
        PbtaGame changed = game;
        for (PbtaMove move : moves()) {
            changed = changed.withMove(move);
        }
        return MotwMystery.withHunterMoves(changed, hunterMoves());
    }

    /** The table with its custom moves and its sheet. */
    public final PbtaTable addTo(PbtaTable table) {
        PbtaGame game = addTo(table.game());
        return (game.equals(table.game()) ? table : table.after(TableEdits.changeGame(game))).plus(sheet());
    }

    /** Its stat block, with the rules of its moves. */
    public final Handout handout() {

        return Handout.titled(name())
                .plus("Stat block", List.of(new Handout.Card("", type() + details())))
                .plus("Its moves", Lists.transform(ownMoves(), PbtaMove::card))
                .plus("Moves for the hunters", Lists.transform(hunterMoves(), PbtaMove::card));
    }

    /** The {@link #handout} as plain text. */
    public final String rulesText() {
        return handout().toText();
    }

    private String details() {
        return (summary().isEmpty() ? "" : "\n  " + summary())
                + (members() == 1 ? "" : "\n  A group of " + members() + ", with one harm track")
                + (capacity() == 0 ? "" : "\n  Harm capacity " + capacity())
                + armour().map(worn -> (capacity() == 0 ? "\n  " : ", ") + worn.armour() + "-armour"
                                + worn.tags().stream().map(tag -> " " + tag).collect(joining()))
                        .orElse("")
                + Phrases.listed("\n  Attacks: ", attacks())
                + Phrases.listed("\n  Powers: ", powers())
                + Phrases.listed("\n  Weaknesses: ", weaknesses());
    }

    private ImmutableMotwThreat.Builder copy() {
        return ImmutableMotwThreat.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.that(
                capacity() >= 0 && members() >= 1,
                name() + " cannot have a capacity of " + capacity() + " and " + members() + " members");
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": " + type() + details()
                + Phrases.listed(
                        "\n  Custom moves: ",
                        Stream.concat(moves().stream(), hunterMoves().stream())
                                .map(PbtaMove::name)
                                .toList()));
    }
}
