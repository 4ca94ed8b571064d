package org.tabletoprules.shell;

import java.nio.file.Path;
import java.util.Optional;
import org.tabletoprules.core.RulesException;

/**
 * Where a {@link Host} listens and saves.
 *
 * @param address of this machine; browsers elsewhere cannot reach the standard one
 * @param port 0 for the one that a resumed table had, or else any that is free
 */
public record HostOptions(String address, int port, Optional<Path> file) {
    private static final int HIGHEST_PORT = 65_535;

    public HostOptions {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new RulesException("a port is from 0 to " + HIGHEST_PORT + ", got " + port);
        }
    }

    /** On the loopback address, with nothing saved. */
    public static HostOptions standard() {
        return new HostOptions("127.0.0.1", 0, Optional.empty());
    }

    /** Each input is saved before it is answered. If the file is there, its game is resumed in place of the one given. */
    public HostOptions savingTo(Path save) {
        return new HostOptions(address, port, Optional.of(save));
    }

    /** Listening on this address of this machine, or on all of them for {@code 0.0.0.0}. The traffic is plain HTTP. */
    public HostOptions withAddress(String other) {
        return new HostOptions(other, port, file);
    }

    /** From 1 to 65,535, or 0 for the port that a resumed table had, or else any that is free. */
    public HostOptions withPort(int other) {
        return new HostOptions(address, other, file);
    }
}
