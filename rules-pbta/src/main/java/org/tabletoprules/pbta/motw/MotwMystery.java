package org.tabletoprules.pbta.motw;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.text.Phrases;

/** A mystery or an arc as the Keeper prepares it. Each call gives a new one with one more part. */
@Value.Immutable
public abstract sealed class MotwMystery permits ImmutableMotwMystery {
    public static final ImmutableList<String> COUNTDOWN_STEPS =
            ImmutableList.of("Day", "Shadows", "Dusk", "Sunset", "Nightfall", "Midnight");

    MotwMystery() {}

    /** A mystery that is only a name so far. {@link MotwMysteries} has the book's. */
    public static MotwMystery named(String name) {
        return ImmutableMotwMystery.builder()
                .name(name.strip())
                .isArc(false)
                .concept("")
                .hook("")
                .build();
    }

    /** A plot that runs behind many mysteries. It needs no monster, and may have several countdowns. */
    public static MotwMystery ofArc(String name) {
        return named(name).copy().isArc(true).build();
    }

    public abstract String name();

    /** See {@link #ofArc}. */
    public abstract boolean isArc();

    /** What is going on, or empty text. */
    public abstract String concept();

    /** What draws the hunters in. */
    public abstract String hook();

    public abstract ImmutableList<MotwThreat> threats();

    /** Secret clocks for the shared sheet. */
    public abstract ImmutableList<PbtaTrack> countdowns();

    /** Custom moves for the hunters that belong to no one threat, such as a mystery letter. */
    public abstract ImmutableList<PbtaMove> hunterMoves();

    /** Made from the name. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    /** Its countdowns keep their names. */
    public final MotwMystery renamed(String name) {
        return copy().name(name.strip()).build();
    }

    /** With this {@link #concept}. */
    public abstract MotwMystery withConcept(String concept);

    /** With this {@link #hook}. */
    public abstract MotwMystery withHook(String hook);

    /** Two threats of one name are refused. */
    public final MotwMystery plusThreats(MotwThreat... threats) {
        return copy().addThreats(threats).build();
    }

    /** Adds {@link #hunterMoves}. */
    public final MotwMystery plusHunterMoves(PbtaMove... moves) {
        return copy().addHunterMoves(moves).build();
    }

    /** The six events, Day to Midnight. A mystery's clock is called {@link MotwKeeper#COUNTDOWN}, and an arc's has its name. */
    public final MotwMystery withCountdown(String... events) {
        return withNamedCountdown(isArc() ? name() : MotwKeeper.COUNTDOWN, List.of(events));
    }

    /** In place of any countdown with the same name. */
    public final MotwMystery withNamedCountdown(String name, List<String> events) {
        Require.that(
                events.size() == COUNTDOWN_STEPS.size(),
                "a countdown has 6 events " + COUNTDOWN_STEPS + ", not " + events.size());
        PbtaTrack clock = PbtaTrack.ofClock(
                        name,
                        Streams.zip(COUNTDOWN_STEPS.stream(), events.stream(), (step, event) -> step + ": " + event)
                                .toList())
                .inSecret();
        return copy().countdowns(countdowns().stream()
                        .filter(other -> !other.id().equals(clock.id()))
                        .toList())
                .addCountdowns(clock)
                .build();
    }

    /** Where it or its threats depart from the book's formula, which a Keeper is free to do. */
    public final ImmutableList<String> warnings() {
        ImmutableList.Builder<String> warnings = ImmutableList.builder();
        if (countdowns().isEmpty()) {
            warnings.add("there is no countdown");
        }
        if (!isArc() && hook().isBlank()) {
            warnings.add("there is no hook");
        }
        if (!isArc() && count(MotwThreatType.MONSTER) == 0) {
            warnings.add("there is no monster");
        }
        if (!isArc() && count(MotwThreatType.BYSTANDER) < 2) {
            warnings.add("there are fewer than two bystanders");
        }
        threats().forEach(threat -> warnings.addAll(threat.warnings()));
        return warnings.build();
    }

    private long count(String category) {
        return threats().stream()
                .filter(threat -> threat.type().category().equals(category))
                .count();
    }

    /**
     * The commands that bring it to a table with no open move: its custom moves, its countdowns at their start, and
     * those of its threats that are not there yet, each {@link PbtaSheet#UNREVEALED}. For a mystery, the last is
     * {@link TableEdits#START_MYSTERY}.
     */
    public final ImmutableList<GameCommand> setUp(PbtaTable table) {
        PbtaGame game = withHunterMoves(table.game(), hunterMoves());
        if (!threats().isEmpty()
                && game.moves().find(MotwKeeper.REVEAL_A_THREAT.id()).isEmpty()) {
            game = game.plusMasterMoves(MotwKeeper.REVEAL_A_THREAT);
        }
        for (MotwThreat threat : threats()) {
            game = threat.addTo(game);
        }
        PbtaSheet shared = table.shared();
        for (PbtaTrack clock : countdowns()) {
            shared = shared.withTrack(clock);
        }
        ImmutableList.Builder<GameCommand> commands = ImmutableList.builder();
        commands.add(TableEdits.changeGame(game), TableEdits.put(shared));
        for (MotwThreat threat : threats()) {
            Optional<PbtaSheet> present = table.characters().stream()
                    .filter(sheet -> Catalogue.idFor(sheet.name()).equals(threat.id()))
                    .findFirst();
            Require.that(
                    present.filter(PbtaSheet::isPlayerCharacter).isEmpty(),
                    "the threat " + threat.name() + " has the name of a hunter");
            if (present.isEmpty()) {
                commands.add(TableEdits.put(threat.sheet().withRule(MoveRules.state(PbtaSheet.UNREVEALED))));
            }
        }
        return (isArc() ? commands : commands.add(TableEdits.START_MYSTERY)).build();
    }

    /** The table after {@link #setUp}. It may wait for the rolls that start a mystery. */
    public final PbtaTable addTo(PbtaTable table) {
        PbtaTable changed = table;
        for (GameCommand command : setUp(table)) {
            changed = changed.after(command);
        }
        return changed;
    }

    static PbtaGame withHunterMoves(PbtaGame game, List<PbtaMove> moves) {
        PbtaGame changed = game;
        for (PbtaMove move : moves) {
            changed = changed.withMove(move);
            if ((!move.isAutomatic() || !move.rules().isEmpty())
                    && !changed.basicMoves().contains(move)) {
                changed = changed.withoutMove(move.id()).plusBasicMoves(move);
            }
        }
        return changed;
    }

    private ImmutableMotwMystery.Builder copy() {
        return ImmutableMotwMystery.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.that(!name().isBlank(), "a mystery needs a name");
        Require.that(
                threats().stream().map(MotwThreat::id).distinct().count()
                        >= threats().size(),
                "each threat needs a name of its own");
    }

    @Override
    public final String toString() {
        return Wording.fitted(name()
                + (concept().isEmpty() ? "" : ": " + concept())
                + (hook().isEmpty() ? "" : "\n  Hook: " + hook())
                + Phrases.listed(
                        "\n  Threats: ",
                        Lists.transform(
                                threats(),
                                threat -> threat.name() + " (" + threat.type().name() + ")"))
                + countdowns().stream()
                        .flatMap(clock -> clock.steps().stream())
                        .map(step -> "\n  " + step)
                        .collect(joining()));
    }
}
