package org.tabletoprules.shell;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.shell.host.TableServer;
import org.tabletoprules.strike.combat.CombatEncounter;

/** A game that is served to browsers. The shell's {@code host} starts one, and prints a link for each seat. */
public final class Host implements AutoCloseable {
    private final TableServer server;
    private final CountDownLatch closed = new CountDownLatch(1);

    private Host(TableServer server) {
        this.server = server;
    }

    /** A table with only the game master, who invites the players. */
    public static Host host(PbtaGame game) throws IOException {
        return host(game.table());
    }

    /** Starts the fight and serves it, with the {@linkplain HostOptions#standard standard options}. */
    public static Host host(CombatEncounter encounter) throws IOException {
        return host(encounter.start());
    }

    /** Serves the game to browsers on this machine only, and saves nothing. */
    public static <G extends Game<G>> Host host(G game) throws IOException {
        return host(game, HostOptions.standard());
    }

    /** Serves the game where the options say. It throws {@link IOException} if it cannot listen or save there. */
    public static <G extends Game<G>> Host host(G game, HostOptions options) throws IOException {
        return host(Playthrough.of(game), options);
    }

    /** Serves a game in progress to browsers on this machine only, and saves nothing. */
    public static Host host(Playthrough<?> playing) throws IOException {
        return host(playing, HostOptions.standard());
    }

    /**
     * Serves a game in progress where the options say. It throws {@link IOException} if it cannot listen or save there.
     */
    public static Host host(Playthrough<?> playing, HostOptions options) throws IOException {
        Host host = new Host(TableServer.start(playing, options.address(), options.port(), options.file()));
        host.links().forEach((seat, link) -> System.out.println(seat + ": " + link));
        return host;
    }

    /** Whoever has a seat's link plays that seat. */
    public ImmutableMap<Seat, URI> links() {
        return server.seats().stream().collect(toImmutableMap(seat -> seat, server::linkFor));
    }

    /** By the seat's name, as people type it. */
    public URI linkFor(String seat) {
        return server.linkFor(Seat.named(seat, server.seats()));
    }

    /** The game as it stands, secrets included. */
    public Playthrough<?> playthrough() {
        return server.playthrough();
    }

    /** Waits until it is closed, so that a script which hosts a game does not end. */
    public void await() throws InterruptedException {
        closed.await();
    }

    @Override
    public void close() {
        server.stop();
        closed.countDown();
    }

    /** Hosts a saved game, a hack or an encounter from a file. With no arguments, it prints them. */
    public static void main(String[] args) throws InterruptedException {
        System.exit(HostCommand.run(List.of(args), System.err));
    }

    @Override
    public String toString() {
        return "a table for " + server.seats() + "; close() stops it";
    }
}
