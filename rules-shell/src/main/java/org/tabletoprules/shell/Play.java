package org.tabletoprules.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import org.tabletoprules.core.game.CharacterMaker;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.shell.terminal.Terminal;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.Fight;

/**
 * The shell's {@code play}. The person plays the named seats, or all if none is named, until the game ends or they
 * quit. A policy plays the rest.
 */
public final class Play {
    /** Shared, so that lines read ahead during one game are there for the next. */
    private static final BufferedReader KEYBOARD = new BufferedReader(new InputStreamReader(System.in, UTF_8));

    private Play() {}

    /** Makes a character of each name, or one called Player, and then plays a table with them. */
    public static Playthrough<PbtaTable> play(PbtaGame game, String... characters) throws IOException {
        PbtaTable table = game.table();
        for (String name : characters.length == 0 ? List.of("Player") : List.of(characters)) {
            CharacterMaker made =
                    play(CharacterMaker.of(NewPbtaCharacter.at(table, name))).game();
            if (!made.isOver()) {
                return Playthrough.of(table);
            }
            table = table.plus(made.character(PbtaSheet.class));
        }
        return play(table);
    }

    /** Starts the fight. You play the named seats, or all if none is named, and the default policy plays the rest. */
    public static Playthrough<Fight> play(CombatEncounter encounter, String... yourSeats) throws IOException {
        return play(encounter.start(), yourSeats);
    }

    /**
     * You play the named seats, or all if none is named, and the game's default policy plays the rest. An unknown seat
     * is refused.
     */
    public static <G extends Game<G>> Playthrough<G> play(G game, String... yourSeats) throws IOException {
        return play(Playthrough.of(game), yourSeats);
    }

    /**
     * You play the named seats, or all if none is named, and {@code others} plays the rest. An unknown seat is refused.
     */
    public static <G extends Game<G>> Playthrough<G> play(G game, Policy<G> others, String... yourSeats)
            throws IOException {
        return play(Playthrough.of(game), others, yourSeats);
    }

    /**
     * Goes on with a game, such as one that you quit. You play the named seats, or all if none is named, and the game's
     * default policy plays the rest.
     */
    public static <G extends Game<G>> Playthrough<G> play(Playthrough<G> start, String... yourSeats)
            throws IOException {
        return play(start, start.game().defaultPolicy(), yourSeats);
    }

    /**
     * Goes on with a game, such as one that you quit. You play the named seats, or all if none is named, and
     * {@code others} plays the rest.
     */
    public static <G extends Game<G>> Playthrough<G> play(Playthrough<G> start, Policy<G> others, String... yourSeats)
            throws IOException {
        return new Terminal<>(start, others, List.of(yourSeats), KEYBOARD, System.out).run();
    }
}
