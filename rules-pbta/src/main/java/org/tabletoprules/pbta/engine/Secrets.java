package org.tabletoprules.pbta.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.rulebook.Rulebook;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.text.MoveNames;

/**
 * What players may know, for views, events, choices, previews and refusals alike. Of the game master's characters it is
 * the name and whether they are in play. Of other sheets it is all but secret tracks and traits. Of the rules it is the
 * moves that players can come by; what any other does to them comes from "the game master".
 */
public final class Secrets {
    /** How the id of a secret trait starts. */
    public static final String TRAIT_PREFIX = "secret";

    private Secrets() {}

    public static Board viewOf(Board board) {
        Map<String, PbtaSheet> seen = new LinkedHashMap<>();
        board.sheets().keySet().forEach(name -> shown(board, name).ifPresent(sheet -> seen.put(name, sheet)));
        return new Board(playersRules(board), ImmutableMap.copyOf(seen), ImmutableList.of(), board.drawn(), false);
    }

    /** The sheet as players see it, unless they do not know that it is at the table. */
    static Optional<PbtaSheet> shown(Board board, String name) {
        PbtaSheet sheet = board.sheets().get(name);
        if (sheet == null || isUnrevealed(board, name)) {
            return Optional.empty();
        }
        if (isThreat(board, name)) {
            PbtaSheet outline = PbtaSheet.named(name);
            return Optional.of(
                    sheet.isInPlay() ? outline : outline.withRule(new NamedRules.State(PbtaSheet.OUT_OF_PLAY)));
        }
        PbtaSheet seen = withoutSecrets(sheet)
                .withLasting(sheet.lasting().stream()
                        .filter(held -> !isSecretMove(board, held.source()) || concernsPlayers(sheet, held))
                        .map(held -> shown(board, held))
                        .toList());
        for (String move : sheet.moves()) {
            seen = isSecretMove(board, move) ? seen.withoutMove(move) : seen;
        }
        return Optional.of(seen);
    }

    static LastingRule shown(Board board, LastingRule held) {
        return new LastingRule(
                cause(board, held.source()), held.rule(), isUnrevealed(board, held.bound()) ? "" : held.bound());
    }

    /** On the shared sheet, a state is the group's, and any other rule is the game master's own. So is a move's bookkeeping. */
    private static boolean concernsPlayers(PbtaSheet owner, LastingRule held) {
        return Qualified.core(held.rule()) instanceof NamedRules.State state
                ? !state.name().equals(NamedRules.usedState(held.source()))
                : owner.isPlayerCharacter() && !LastingRules.isBookkeeping(held);
    }

    public static PbtaSheet withoutSecrets(PbtaSheet sheet) {
        PbtaSheet seen = sheet;
        for (PbtaTrack track : sheet.tracks().values()) {
            seen = track.isSecret() ? seen.withoutTrack(track.id()) : seen;
        }
        for (String trait : sheet.traits().keySet()) {
            seen = trait.startsWith(TRAIT_PREFIX) ? seen.withTrait(trait) : seen;
        }
        return seen;
    }

    static boolean isPlayers(Board board, String name) {
        PbtaSheet sheet = board.sheets().get(name);
        return sheet != null && sheet.isPlayerCharacter();
    }

    /** Whether it is any character of the game master's, friend or foe. */
    static boolean isThreat(Board board, String name) {
        return !isPlayers(board, name) && !name.equals(board.shared().name());
    }

    static boolean isUnrevealed(Board board, String name) {
        return board.sheets().containsKey(name)
                && board.sheet(name).kindsAndStates().contains(PbtaSheet.UNREVEALED)
                && isThreat(board, name);
    }

    /** Whether a list for the decider may name this character. */
    public static boolean mayList(Board board, String decider, String name) {
        return !isUnrevealed(board, name) || !isPlayers(board, decider);
    }

    static boolean isSecretMove(Board board, String source) {
        return board.rulebook().names().containsKey(source)
                && !playersRules(board).names().containsKey(source);
    }

    /** The source as players are told it. */
    static String cause(Board board, String source) {
        return isSecretMove(board, source) ? MoveNames.BY_HAND : source;
    }

    public static String causeFor(Board board, Seat seat, String source) {
        return seat.isGameMaster() ? source : cause(board, source);
    }

    /** Players see the moves that their characters have open. */
    public static Stream<OpenMove> openMovesFor(Board board, Seat seat) {
        return board.open().stream().filter(move -> seat.isGameMaster() || isPlayers(board, move.actor()));
    }

    public static String nameOfCause(Board board, String source) {
        return board.rulebook().nameOf(cause(board, source));
    }

    /** Whether it is one of the game master's sheets going about its own moves, as against being acted on. */
    static boolean isPrivate(Board board, Scope scope) {
        return !isPlayers(board, scope.self())
                && (isUnrevealed(board, scope.self())
                        || isSecretMove(board, scope.source())
                        || board.movesOf(board.sheet(scope.self())).stream()
                                .anyMatch(move -> move.id().equals(scope.source())));
    }

    private static Rulebook playersRules(Board board) {
        return board.rulebook()
                .forPlayers(board.characters()
                        .filter(PbtaSheet::isPlayerCharacter)
                        .flatMap(sheet -> sheet.moves().stream()));
    }
}
