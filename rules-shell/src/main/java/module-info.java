/** JShell with the library imported, {@code play(game)} at the terminal and {@code host(game)} in browsers. */
module org.tabletoprules.shell {
    requires transitive org.tabletoprules.core;
    requires org.tabletoprules.anydice;
    requires org.tabletoprules.json;
    requires org.tabletoprules.l5k;
    requires transitive org.tabletoprules.pbta;
    requires transitive org.tabletoprules.strike;
    requires static transitive org.jspecify;
    // Only a notebook's kernel has these two, and it finds the extension through META-INF/services.
    requires static jjava.jupyter;
    requires static com.google.gson;
    requires java.logging;
    requires jdk.compiler;
    requires jdk.httpserver;
    requires jdk.jshell;
    requires jdk.net;

    exports org.tabletoprules.shell;
}
