/** The roll-and-keep rules of Hunters, Inc. and its family. */
// The module of the file formats is built after this one.
@SuppressWarnings("module")
module org.tabletoprules.l5k {
    requires transitive org.tabletoprules.core;
    requires static org.immutables.value.annotations;
    requires static transitive org.jspecify;

    exports org.tabletoprules.l5k;
    exports org.tabletoprules.l5k.hunters;

    opens org.tabletoprules.l5k.hunters to
            org.tabletoprules.json;
}
