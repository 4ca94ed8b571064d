package org.tabletoprules.strike.toolbox;

import com.google.common.collect.Sets;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Who;

/** A town assault's three fights, played as one long fight. {@link DelveCampaign} says when one is due, and settles it. */
public final class DelveAssault {
    /** What comes with the free Rally. */
    private static final CombatEffect BREATHER = BranchEffects.inOrder(
            BranchEffects.ifElse(Who.YOU.has("resilient"), HealthEffects.heal(Who.YOU, 1), BranchEffects.inOrder()),
            BranchEffects.ifElse(
                    Who.YOU.knowsPower("heal"), CounterEffects.recharge(Who.YOU, "heal"), BranchEffects.inOrder()));

    /** Danger Sense comes as a fight opens, too early for a counter that is carried over to stop it. */
    private static final CombatFeature UNDER_WAY = CombatFeature.named("Assault under way")
            .tagged("danger-sensed")
            .wordedAs("the fight began in an earlier section, so Danger Sense does not come again");

    private DelveAssault() {}

    /**
     * The next section, after one that the heroes won. Each comes into it with the Hit Points, Strikes, Action Points, tokens
     * and spent powers that they had, and no Condition yet. Then each has a free Rally, even if Taken Out, and a Leader regains
     * a Heal.
     *
     * @param next with the same heroes, as they were before the assault
     */
    public static Fight nextSection(Fight won, CombatEncounter next) {
        Require.that(
                won.ending().equals(Optional.of(Fight.HEROES_WIN)),
                "an assault goes on only after a section that the heroes won");
        Fight fight = next.withHouseRule(UNDER_WAY).start();
        Set<String> heroes = won.aftermath().orElseThrow().heroes().keySet();
        for (String hero : heroes) {
            fight = carriedOver(won.creature(hero), fight);
        }
        for (String hero : heroes) {
            CombatEffect rally = rallyOf(fight.creature(hero)).then(BREATHER);
            if (won.creature(hero).hitPoints() <= 0 || !won.creature(hero).isInFight()) {
                // They stood at 1 so as not to fall again, and a Rally counts from 0.
                rally = rally.then(HealthEffects.loseHitPoints(Who.YOU, Amount.of(1))
                        .onlyIf(Amount.hitPointsOf(Who.YOU).isAtLeast(2)));
            }
            fight = fight.after(CombatCommands.perform(hero, hero, rally));
        }
        return fight;
    }

    /** A Class may have a Rally of its own. */
    private static CombatEffect rallyOf(Creature hero) {
        return hero.powers().stream()
                .filter(power -> power.id().equals(CommonPowers.RALLY.id()))
                .findFirst()
                .orElse(CommonPowers.RALLY)
                .effect();
    }

    private static Fight carriedOver(Creature hero, Fight started) {
        String name = hero.name();
        Fight fight =
                started.after(CombatCommands.setHitPoints(name, hero.isInFight() ? Math.max(1, hero.hitPoints()) : 1));
        Map<String, Integer> fresh = fight.creature(name).counters();
        // First Aid excuses a Strike at the end of each section, and only the last one counts.
        for (String counter : Sets.difference(
                Sets.union(hero.counters().keySet(), fresh.keySet()), Set.of(CounterEffects.EXCUSED_STRIKES))) {
            int change = hero.counters().getOrDefault(counter, 0) - fresh.getOrDefault(counter, 0);
            fight = change == 0 ? fight : fight.after(CombatCommands.count(name, counter, change));
        }
        return fight;
    }
}
