package org.tabletoprules.shell.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jdk.net.ExtendedSocketOptions.TCP_QUICKACK;

import com.google.common.collect.Streams;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jshell.execution.RemoteExecutionControl;
import jdk.jshell.execution.Util;

/** The program in the JVM that runs snippets. It is JShell's own, with {@link InputRequests} put in. */
public final class SnippetJvm extends RemoteExecutionControl {
    /** JShell's first choice of engine, with more than its five seconds to start on a busy machine. */
    public static final String ENGINE =
            "jdi:hostname(127.0.0.1),timeout(60000),remoteAgent(" + SnippetJvm.class.getName() + ")";

    /** Headless, so that drawing a PNG asks for no screen. */
    private static final List<String> STANDARD_OPTIONS = List.of(
            "-Dfile.encoding=UTF-8",
            "-Dstdin.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            "-Djava.awt.headless=true");

    /** With its usual inlining, the optimising compiler takes longer over a game's rules than a simulation lasts. */
    private static final List<String> LESS_INLINING = List.of("-XX:FreqInlineSize=50", "-XX:InlineSmallCode=500");

    private SnippetJvm() {}

    /** The options that the JVM starts with. Those given come last, so they win. */
    public static List<String> options(List<String> given) {
        // The launcher's archive of classes.
        Stream<String> archive = Stream.ofNullable(System.getProperty("tabletoprules.archive"))
                .flatMap(file -> Stream.of("-XX:SharedArchiveFile=" + file, "-Xlog:disable"));
        return Streams.concat(STANDARD_OPTIONS.stream(), LESS_INLINING.stream(), archive, given.stream())
                .toList();
    }

    /** The argument is the port on which the shell waits. */
    public static void main(String[] args) throws IOException {
        Socket shell = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0]));
        // A reply goes in several small packets, and each would wait for the last to be acknowledged.
        shell.setTcpNoDelay(true);
        InputRequests requests = new InputRequests(shell.getOutputStream());
        Util.forwardExecutionControlAndIO(
                new SnippetJvm(),
                acknowledgingAtOnce(shell),
                requests,
                Map.of(
                        "out", out -> System.setOut(new PrintStream(out, true, UTF_8)),
                        "err", err -> System.setErr(new PrintStream(err, true, UTF_8))),
                Map.of("in", in -> System.setIn(requests.askingOnce(in))));
    }

    /** The shell's small packets wait for acknowledgements too, which Linux would hold back for 40 ms each. */
    private static InputStream acknowledgingAtOnce(Socket shell) throws IOException {
        if (!shell.supportedOptions().contains(TCP_QUICKACK)) {
            return shell.getInputStream();
        }
        return new BufferedInputStream(new FilterInputStream(shell.getInputStream()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                // The option wears off.
                shell.setOption(TCP_QUICKACK, true);
                return super.read(bytes, offset, length);
            }
        });
    }

    // Ctrl-C looks for these two methods of this class on the stack, to find the thread to stop.

    @Override
    public String invoke(String className, String methodName)
            throws RunException, InternalException, EngineTerminationException {
        return super.invoke(className, methodName);
    }

    @Override
    public String varValue(String className, String varName)
            throws RunException, EngineTerminationException, InternalException {
        return super.varValue(className, varName);
    }
}
