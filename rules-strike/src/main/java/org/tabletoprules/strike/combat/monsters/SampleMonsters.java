package org.tabletoprules.strike.combat.monsters;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;

/**
 * The book's sixteen sample monsters. Its text lost their speed, ranges, damage and shapes, so those are {@link
 * FigureSource#INFERRED} from its formulas, but for six shapes that are {@link FigureSource#RESTORED}.
 */
public final class SampleMonsters {
    /** Filled by the constants, in their order. */
    private static final List<MonsterKind> LISTED = new ArrayList<>();

    public static final MonsterKind BLASTER = listed("Blaster", Generalists::blaster);
    public static final MonsterKind STRIKER = listed("Striker", Generalists::striker);
    public static final MonsterKind SNIPER = listed("Sniper", Generalists::sniper);
    public static final MonsterKind CROWD_CONTROL = listed("Crowd Control", Generalists::crowdControl);
    public static final MonsterKind DEFENDER = listed("Defender", Generalists::defender);
    public static final MonsterKind BRAWLER = listed("Brawler", Generalists::brawler);
    public static final MonsterKind LEADER = listed("Leader", Generalists::leader);
    public static final MonsterKind GRAPPLER = listed("Grappler", Generalists::grappler);
    public static final MonsterKind DRAINER = listed("Drainer", Specialists::drainer);
    public static final MonsterKind CONTROLLER = listed("Controller", Specialists::controller);
    public static final MonsterKind BRUTE = listed("Brute", Specialists::brute);
    public static final MonsterKind SNEAK = listed("Sneak", Specialists::sneak);
    public static final MonsterKind CHARGER = listed("Charger", Specialists::charger);
    public static final MonsterKind HECKLER = listed("Heckler", Specialists::heckler);
    public static final MonsterKind HORROR = listed("Horror", Specialists::horror);
    public static final MonsterKind PACKMASTER = listed("Packmaster", Specialists::packmaster);

    private SampleMonsters() {}

    public static Catalogue<MonsterKind> all() {
        return Catalogue.of("monster", LISTED, MonsterKind::id, MonsterKind::name);
    }

    private static MonsterKind listed(String name, IntFunction<Combatant> atLevel) {
        MonsterKind kind = MonsterKind.of(name, atLevel);
        LISTED.add(kind);
        return kind;
    }
}
