/** The rules of 2d6 games that are Powered by the Apocalypse. */
// A module that it names is built after it.
@SuppressWarnings("module")
module org.tabletoprules.pbta {
    requires transitive org.tabletoprules.core;
    requires static org.immutables.value.annotations;
    requires static transitive org.jspecify;

    exports org.tabletoprules.pbta;
    exports org.tabletoprules.pbta.bitemarks;
    exports org.tabletoprules.pbta.hushedvalley;
    exports org.tabletoprules.pbta.motw;
    exports org.tabletoprules.pbta.engine to
            org.tabletoprules.json;
    exports org.tabletoprules.pbta.words to
            org.tabletoprules.json;

    opens org.tabletoprules.pbta to
            org.tabletoprules.core;
    opens org.tabletoprules.pbta.rules to
            org.tabletoprules.core;
    opens org.tabletoprules.pbta.words to
            org.tabletoprules.core;

    provides org.tabletoprules.core.game.CommandSource with
            org.tabletoprules.pbta.motw.commands.KeeperCommands;
}
