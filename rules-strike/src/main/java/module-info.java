/** The rules of Strike! */
// The module of the file formats is built after this one.
@SuppressWarnings("module")
module org.tabletoprules.strike {
    requires transitive org.tabletoprules.core;
    requires static org.immutables.value.annotations;
    requires static transitive org.jspecify;

    exports org.tabletoprules.strike.character;
    exports org.tabletoprules.strike.chase;
    exports org.tabletoprules.strike.conflict;
    exports org.tabletoprules.strike.conflict.words to
            org.tabletoprules.json;
    exports org.tabletoprules.strike.gm;
    exports org.tabletoprules.strike.kits;
    exports org.tabletoprules.strike.combat;
    exports org.tabletoprules.strike.combat.heroes;
    exports org.tabletoprules.strike.combat.monsters;
    exports org.tabletoprules.strike.skill;
    exports org.tabletoprules.strike.skill.words to
            org.tabletoprules.json;
    exports org.tabletoprules.strike.toolbox;
    exports org.tabletoprules.strike.combat.engine to
            org.tabletoprules.json;
    exports org.tabletoprules.strike.combat.state to
            org.tabletoprules.json;
    exports org.tabletoprules.strike.combat.grid to
            org.tabletoprules.json;
    exports org.tabletoprules.strike.combat.stored to
            org.tabletoprules.json;

    opens org.tabletoprules.strike.combat to
            org.tabletoprules.json;
    opens org.tabletoprules.strike.combat.heroes to
            org.tabletoprules.json;
    opens org.tabletoprules.strike.combat.engine to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.combat.state to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.combat.words to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.combat.policy to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.combat.heroes.words to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.combat.monsters.words to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.chase to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.conflict to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.conflict.words to
            org.tabletoprules.core;
    opens org.tabletoprules.strike.skill.words to
            org.tabletoprules.core;

    provides org.tabletoprules.core.game.CommandSource with
            org.tabletoprules.strike.combat.monsters.commands.MonsterCommands;
}
