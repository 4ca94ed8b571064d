package org.tabletoprules.strike.combat.monsters;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatEncounter.Placement;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Square;

/** The monsters of one version of an encounter that is being tuned. */
record Lineup(ImmutableList<Monster> monsters) {
    /** Where and when a monster enters the fight. */
    record Entry(String symbol, Square square, int round, int group) {
        static Entry of(Placement placement) {
            return new Entry(placement.symbol(), placement.square(), placement.round(), placement.group());
        }

        boolean comesWith(Entry other) {
            return round == other.round && group == other.group;
        }
    }

    record Monster(MonsterScale scale, Entry entry, int level, CombatRank rank, int extraHitPoints) {
        static Monster of(MonsterScale scale, Entry entry) {
            return new Monster(scale, entry, scale.original.level(), scale.original.rank(), 0);
        }

        int usualHitPoints() {
            return scale.at(level, rank).hitPoints();
        }

        Placement toPlacement() {
            Combatant sheet = scale.at(level, rank).withHitPoints(usualHitPoints() + extraHitPoints);
            return Placement.of(sheet, CombatSide.MONSTERS, entry.symbol, entry.square, entry.round)
                    .withGroup(entry.group);
        }

        /** Such as {@code level 3 Elite Sniper with 25 HP}. */
        @Override
        public String toString() {
            int hitPoints = usualHitPoints() + extraHitPoints;
            String trim = rank == CombatRank.GOON ? " with threshold " + (hitPoints - 1) : " with " + hitPoints + " HP";
            return "level " + level + (rank == CombatRank.STANDARD ? " " : " " + rank + " ")
                    + Wording.brief(scale.original.name())
                    + (extraHitPoints == 0 ? "" : trim)
                    + (entry.round == 0 ? "" : " from round " + entry.round)
                    + (entry.group == 1 ? "" : " in group " + entry.group);
        }
    }

    Lineup plus(Monster added) {
        return new Lineup(
                ImmutableList.<Monster>builder().addAll(monsters).add(added).build());
    }

    Lineup without(Monster gone) {
        List<Monster> left = new ArrayList<>(monsters);
        left.remove(gone);
        return new Lineup(ImmutableList.copyOf(left));
    }

    Lineup replacing(Monster before, Monster after) {
        List<Monster> changed = new ArrayList<>(monsters);
        changed.set(monsters.indexOf(before), after);
        return new Lineup(ImmutableList.copyOf(changed));
    }

    @Override
    public String toString() {
        return ImmutableMultiset.copyOf(Lists.transform(monsters, Monster::toString)).entrySet().stream()
                .map(alike -> (alike.getCount() == 1 ? "" : alike.getCount() + " x ") + alike.getElement())
                .collect(joining(", "));
    }
}
