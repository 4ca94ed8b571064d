// JShell's defaults on JDK 17. Later JDKs import all of java.base, whose names clash with the library's.
import java.io.*;
import java.math.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.prefs.*;
import java.util.regex.*;
import java.util.stream.*;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;

import org.tabletoprules.anydice.*;
import org.tabletoprules.core.*;
import org.tabletoprules.core.game.*;
import org.tabletoprules.core.report.*;
import org.tabletoprules.json.*;
import org.tabletoprules.l5k.*;
import org.tabletoprules.l5k.hunters.*;
import org.tabletoprules.pbta.*;
import org.tabletoprules.pbta.bitemarks.*;
import org.tabletoprules.pbta.hushedvalley.*;
import org.tabletoprules.pbta.motw.*;
import org.tabletoprules.strike.character.*;
import org.tabletoprules.strike.chase.*;
import org.tabletoprules.strike.conflict.*;
import org.tabletoprules.strike.gm.*;
import org.tabletoprules.strike.kits.*;
import org.tabletoprules.strike.combat.*;
import org.tabletoprules.strike.combat.heroes.*;
import org.tabletoprules.strike.combat.monsters.*;
import org.tabletoprules.strike.skill.*;
import org.tabletoprules.strike.toolbox.*;
import org.tabletoprules.shell.Host;
import org.tabletoprules.shell.HostOptions;
import static org.tabletoprules.core.Dice.dice;
import static org.tabletoprules.shell.Host.host;
import static org.tabletoprules.shell.Play.play;

void print(Object value) { System.out.print(value); }
void println(Object value) { System.out.println(value); }
void println() { System.out.println(); }

void help() {
    System.out.print("""
        Roll    dice("2d6+1").roll()                    a total
                dice("2d6+1").roll(Roller.seeded(7))    the same every time
                dice("2d6").roll(Roller.typed(3, 6))    faces from a real table
                dice("4d6kh3+1").explain()              every die and modifier
        Odds    dice("3d6").odds()                      a bar chart
                dice("2d6+1").odds().atLeast(10)        also atMost, exactly, mean
        Build   dice("3d6kh1").mapToInt(best -> 6 - best).odds()
                dice("d6").flatMapToInt(n -> dice(n + "d4")).explain()
        Games   MoveRoll.of(1).withAdvantage().outcomes()
                SkillRoll.unskilled().helpedBy(SkillRoll.skilled()).chance()
                OpposedRoll.between(SkillRoll.skilled(), SkillRoll.unskilled()).chance()
                KeepRoll.of(5, 3).against(25).chance()
        Tables  Comparison.of(dice("2d6"), dice("d12"))
                Sweep.ofRange("stat", -1, 3).compare(MoveRoll::of)
        AnyDice AnyDice.run("output 3d6"), or a Path    then outputs() or a chart
        Play    play(game), or play(game, "seat") against its default policy
                host(game) serves it to browsers, with a link for each seat
        Dice    d20  d%  4dF  4d6kh3  2d20kl1  3d6!  2d6ro1  5d10>=8  5k3  {d8,d6}kh1
        Shell   Tab completes, println(x) prints, /open FILE loads, /exit leaves
        Manual  docs/README.md lists the pages
        """);
}
