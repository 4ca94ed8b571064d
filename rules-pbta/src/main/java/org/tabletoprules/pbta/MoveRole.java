package org.tabletoprules.pbta;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;

/** Whom a word is about. A role may stand for several characters, or for nobody; then effects on it do nothing. */
public final class MoveRole {
    /** Who makes the move, or has the rule. */
    public static final MoveRole SELF = new MoveRole("self", "you", (board, scope) -> List.of(scope.self()));

    public static final MoveRole TARGET = new MoveRole("target", "the target", (board, scope) -> scope.targets());
    /** Who was named in {@link MoveEffects#pickSomeone}. */
    public static final MoveRole PICKED = new MoveRole("picked", "the one picked", (board, scope) -> scope.picked());
    /** Who deals the harm in hand. */
    public static final MoveRole FOE = new MoveRole("foe", "the attacker", (board, scope) -> List.of(scope.foe()));
    /** In a rule that was given: who gave it, or the giver's target if they gave it to themselves. */
    public static final MoveRole BOUND =
            new MoveRole("bound", "the other party", (board, scope) -> List.of(scope.bound()));
    /** The shared sheet, for pools, clocks and states of the whole table. */
    public static final MoveRole GROUP = new MoveRole(
            "group", "the group", (board, scope) -> List.of(board.shared().name()));
    /** The shared sheet again, for the hold and choices of the game master, who decides for it. */
    public static final MoveRole GAME_MASTER = new MoveRole("game-master", "the game master", GROUP.finder);
    /** Every player character in play. */
    public static final MoveRole PLAYERS =
            new MoveRole("players", "each player character", (board, scope) -> board.players());

    public static final MoveRole OTHER_PLAYERS = new MoveRole(
            "other-players",
            "each other player character",
            (board, scope) -> board.players().stream()
                    .filter(name -> !name.equals(scope.self()))
                    .toList());

    private static final Catalogue<MoveRole> ALL = Catalogue.of(
            "role",
            List.of(SELF, TARGET, PICKED, FOE, BOUND, GROUP, GAME_MASTER, PLAYERS, OTHER_PLAYERS),
            MoveRole::id,
            MoveRole::id);

    private final String id;
    private final String text;
    private final BiFunction<Board, Scope, List<String>> finder;

    private MoveRole(String id, String text, BiFunction<Board, Scope, List<String>> finder) {
        this.id = id;
        this.text = text;
        this.finder = finder;
    }

    /** By id, as people type it, such as "other players". */
    public static MoveRole named(String id) {
        return ALL.get(id);
    }

    static Optional<MoveRole> find(String id) {
        return ALL.stream().filter(role -> role.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }

    List<PbtaSheet> sheets(Board board, Scope scope) {
        return finder.apply(board, scope).stream()
                .filter(board.sheets()::containsKey)
                .map(board::sheet)
                .toList();
    }

    List<String> names(Board board, Scope scope) {
        return Lists.transform(sheets(board, scope), PbtaSheet::name);
    }

    Optional<PbtaSheet> first(Board board, Scope scope) {
        return sheets(board, scope).stream().findFirst();
    }

    String text() {
        return text;
    }

    /** The role with a regular verb: "you take", "the target takes". */
    String does(String verb) {
        return text + " " + verb + (equals(SELF) ? "" : "s");
    }

    String is() {
        return text + (equals(SELF) ? " are" : " is");
    }

    String has() {
        return text + (equals(SELF) ? " have" : " has");
    }

    String owning(String thing) {
        return (equals(SELF) ? "your " : text + "'s ") + thing;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveRole that && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
