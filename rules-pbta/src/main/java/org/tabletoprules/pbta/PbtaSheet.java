package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.tabletoprules.pbta.rulebook.Sheets.put;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.rulebook.KnownNames;
import org.tabletoprules.pbta.rulebook.NameSort;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;

/**
 * A character, a threat, or what the whole group shares. Stats, traits and moves go by id. Asked for a name that is
 * one slip from one of its own, or of the game that it came from, it refuses.
 */
@Value.Immutable
public abstract sealed class PbtaSheet implements HasExtras<PbtaSheet> permits ImmutablePbtaSheet {
    /** The trait that says what sort of thing this is, such as a monster. */
    public static final String KIND = "kind";
    /** The trait that lists the moves with an {@link MoveTier#ADVANCED_HIT}. */
    public static final String ADVANCED_MOVES = "advanced-moves";
    /** The trait that lists the label of each improvement box that is ticked. */
    public static final String IMPROVEMENTS_TAKEN = "improvements-taken";
    /** The state of one who is dead, beaten or retired, and so cannot act or be picked. */
    public static final String OUT_OF_PLAY = "out-of-play";

    /** The state of one of the game master's sheets that the players have not met. */
    public static final String UNREVEALED = "unrevealed";

    /** The state of a player's character whose choices and dice are the game master's for now. */
    public static final String RUN_BY_THE_MC = "run-by-the-mc";

    PbtaSheet() {}

    /** A blank sheet that the game master runs. {@link PbtaGame#character} gives a player's. */
    public static PbtaSheet named(String name) {
        return ImmutablePbtaSheet.builder()
                .name(Names.checked("a character's name", name))
                .playbook("")
                .build();
    }

    public abstract String name();

    /** Empty for the game master's sheets. One player may have several. */
    public abstract Optional<String> player();

    /** Its author's words on it, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** An id, or empty text. */
    public abstract String playbook();

    /** Without passing changes: see {@link PbtaTable#stat}. */
    public abstract ImmutableMap<String, Integer> stats();

    /** By id. */
    public abstract ImmutableMap<String, PbtaTrack> tracks();

    /** The moves that it has besides those that the game gives to all. */
    public abstract ImmutableSet<String> moves();

    public abstract ImmutableList<PbtaGear> gear();

    /** Lists of words, such as looks, allies or weaknesses. Players cannot see one whose id starts with "secret". */
    public abstract ImmutableMap<String, ImmutableList<String>> traits();

    /** Hold, forward, ongoing and states. */
    public abstract ImmutableList<LastingRule> lasting();

    @Value.Default
    @Value.Auxiliary
    KnownNames knownNames() {
        return KnownNames.NONE;
    }

    abstract PbtaSheet withKnownNames(KnownNames names);

    /** Whether it has a {@link #player}. */
    public final boolean isPlayerCharacter() {
        return player().isPresent();
    }

    /** Who decides for it: its player, unless it has none or is {@link #RUN_BY_THE_MC}. */
    public final Seat seat() {
        return player().filter(name -> !kindsAndStates().contains(RUN_BY_THE_MC))
                .map(Seat::of)
                .orElse(Seat.GAME_MASTER);
    }

    /** Whether it lacks the state {@link #OUT_OF_PLAY}. */
    @Value.Lazy
    public boolean isInPlay() {
        return !kindsAndStates().contains(OUT_OF_PLAY);
    }

    /** Whether it is of this {@link #KIND}, or has been given this state with no condition. */
    public final boolean is(String kindOrState) {
        return kindsAndStates().contains(knownNames().checked(NameSort.STATE, kindOrState, kindsAndStates()));
    }

    /** The id of each thing that it {@link #is}. */
    @Value.Lazy
    public ImmutableSet<String> kindsAndStates() {
        Stream<String> states = lasting().stream()
                .map(held -> Qualified.of(held.rule()))
                .flatMap(rule -> rule.rule() instanceof NamedRules.State state
                                && rule.condition().isEmpty()
                        ? Stream.of(state.name())
                        : Stream.empty());
        return Stream.concat(Sheets.trait(this, KIND).stream().map(Names::id), states)
                .collect(toImmutableSet());
    }

    /** Without passing changes: see {@link PbtaTable#stat}. */
    public final int stat(String name) {
        return Catalogue.of("stat", stats().entrySet(), Map.Entry::getKey, entry -> MoveNames.title(entry.getKey()))
                .get(name)
                .getValue();
    }

    /** By name, as people type it. One that the sheet lacks is refused. */
    public final PbtaTrack track(String name) {
        return Catalogue.of("track", tracks().values(), PbtaTrack::id, PbtaTrack::name)
                .get(name);
    }

    /** 0 if there is no such track, since a counter starts with its first mark. */
    public final int marks(String track) {
        return Sheets.marks(this, knownNames().checked(NameSort.TRACK, track, tracks().keySet()));
    }

    /** By name, as people type it. An item that the sheet lacks is refused. */
    public final PbtaGear gear(String name) {
        return Catalogue.of("gear", gear(), PbtaGear::id, PbtaGear::name).get(name);
    }

    /** Empty if it has no such trait. */
    public final ImmutableList<String> trait(String name) {
        return Sheets.trait(this, knownNames().checked(NameSort.TRAIT, name, traits().keySet()));
    }

    /** Whether the value is among that trait's. */
    public final boolean hasTrait(String name, String value) {
        Set<String> values = trait(name).stream().map(Names::id).collect(toImmutableSet());
        return values.contains(knownNames().checked(NameSort.VALUE, value, values));
    }

    /** The hold left from a move, by its name or id. */
    public final int hold(String move) {
        String id = knownNames()
                .checked(
                        NameSort.LIFTED,
                        move,
                        lasting().stream().map(LastingRule::source).collect(toImmutableSet()));
        return lasting().stream()
                .filter(held -> held.source().equals(id) && Qualified.core(held.rule()) instanceof ReactionRules.Offer)
                .mapToInt(LastingRule::uses)
                .sum();
    }

    /** As a player character, in the seat of this name. */
    public final PbtaSheet playedBy(String player) {
        return copy().player(Seat.of(player).name()).build();
    }

    /** As one of the game master's sheets. */
    public final PbtaSheet withoutPlayer() {
        return copy().player(Optional.empty()).build();
    }

    /** With this {@link #summary}. */
    public final PbtaSheet describedAs(String summary) {
        return copy().summary(Wording.oneLine(summary)).build();
    }

    /** Its player stays the same. */
    public final PbtaSheet renamed(String name) {
        return copy().name(Names.checked("a character's name", name)).build();
    }

    /** With this playbook's id, and nothing else of it. */
    public final PbtaSheet following(String playbook) {
        return copy().playbook(Names.id(playbook)).build();
    }

    /** A table refuses a stat that its game lacks, or a value outside the game's range. */
    public final PbtaSheet withStat(String name, int value) {
        return copy().stats(put(stats(), MoveNames.id(name), value)).build();
    }

    /** In place of any track with the same name. */
    public final PbtaSheet withTrack(PbtaTrack track) {
        return copy().tracks(put(tracks(), track.id(), track)).build();
    }

    /** Unchanged if it has no such track. */
    public final PbtaSheet withoutTrack(String name) {
        String gone = knownNames().checked(NameSort.TRACK, name, tracks().keySet());
        return copy().tracks(Maps.filterKeys(tracks(), id -> !id.equals(gone))).build();
    }

    /** With exactly this many marks on a track that it has. */
    public final PbtaSheet withMarks(String track, int marks) {
        return withTrack(track(track).withMarks(marks));
    }

    /** It does not run what the move does when taken; {@link SheetEffects#learn} does. */
    public final PbtaSheet withMove(String move) {
        return copy().addMoves(MoveNames.id(move)).build();
    }

    /** Unchanged if it has no such move. Rules that the move gave stay. */
    public final PbtaSheet withoutMove(String move) {
        return copy().moves(Sets.difference(moves(), Set.of(knownNames().checked(NameSort.BAN, move, moves()))))
                .build();
    }

    /** In place of any gear with the same name. */
    public final PbtaSheet withGear(PbtaGear item) {
        return copy().gear(put(Maps.uniqueIndex(gear(), PbtaGear::id), item.id(), item)
                        .values())
                .build();
    }

    /** See {@link PbtaGear#parse}. */
    public final PbtaSheet withGear(String notation) {
        return withGear(PbtaGear.parse(notation));
    }

    /** Unchanged if it has no such gear. */
    public final PbtaSheet withoutGear(String name) {
        ImmutableMap<String, PbtaGear> byId = Maps.uniqueIndex(gear(), PbtaGear::id);
        String gone = knownNames().checked(NameSort.GEAR, name, byId.keySet());
        return copy().gear(Maps.filterKeys(byId, id -> !id.equals(gone)).values())
                .build();
    }

    /** With these values in place of the old ones. None removes the trait. */
    public final PbtaSheet withTrait(String name, List<String> values) {
        ImmutableList<String> lines =
                values.stream().map(value -> Phrases.line("a trait", value)).collect(toImmutableList());
        return copy().traits(Maps.filterValues(put(traits(), MoveNames.id(name), lines), list -> !list.isEmpty()))
                .build();
    }

    /** As {@link #withTrait(String, List)}. */
    public final PbtaSheet withTrait(String name, String... values) {
        return withTrait(name, List.of(values));
    }

    /** With a rule given by hand, such as {@code forward(1)}. */
    public final PbtaSheet withRule(MoveRule rule) {
        return copy().addLasting(new LastingRule(MoveNames.BY_HAND, rule, "")).build();
    }

    /** With these rules in place of the old ones. */
    public abstract PbtaSheet withLasting(Iterable<? extends LastingRule> lasting);

    private ImmutablePbtaSheet.Builder copy() {
        return ImmutablePbtaSheet.builder().from(this);
    }

    /** The sheet, with the rules of its own moves if it came from a game or a table. */
    public final Handout handout() {
        return Handouts.of(this);
    }

    /** The {@link #handout} as plain text. */
    public final String rulesText() {
        return handout().toText();
    }

    /** The whole sheet, which may be too long for {@link #toString}. */
    public final String toText() {
        return SheetText.whole(this);
    }

    @Override
    public final String toString() {
        return Wording.fitted(toText());
    }
}
