/** Dice, notation, exact odds and outcome tables. */
// The modules that it names are built after it.
@SuppressWarnings("module")
module org.tabletoprules.core {
    requires transitive com.google.common;
    requires transitive org.apache.commons.numbers.fraction;
    // Only to draw a PNG.
    requires static java.desktop;
    requires static org.immutables.value.annotations;
    requires static transitive org.jspecify;

    uses org.tabletoprules.core.game.CommandSource;

    exports org.tabletoprules.core;
    exports org.tabletoprules.core.game;
    exports org.tabletoprules.core.report;
    exports org.tabletoprules.core.text to
            org.tabletoprules.json,
            org.tabletoprules.pbta,
            org.tabletoprules.strike,
            org.tabletoprules.l5k,
            org.tabletoprules.shell;
    exports org.tabletoprules.core.tuning to
            org.tabletoprules.strike;
    exports org.tabletoprules.core.words to
            org.tabletoprules.json,
            org.tabletoprules.pbta,
            org.tabletoprules.strike,
            org.tabletoprules.shell;
}
