package org.tabletoprules.docs;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.tabletoprules.shell.script.Library;

/** Compiles a user's program against the library. */
final class Javac {
    private Javac() {}

    /** Empty if the sources compiled into the folder. */
    static String errorsIn(List<Path> sources, Path folder) {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-cp", Library.classPath(), "-d", folder.toString()));
        sources.forEach(source -> arguments.add(source.toString()));
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        return status == 0 ? "" : printed.toString();
    }
}
