package org.tabletoprules.strike.combat.heroes.summoner;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CompanionEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.SPOT;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.WorthHints.favouredIf;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Summoner. Its creatures are built by {@link Summons}, and its At-Will Powers are {@link AncestralSpirits}. */
public final class Summoner {
    private static final String ELEMENTALS = "Elementals";
    private static final String FEY = "Fey Creatures";
    private static final String ANGELS = "Angels";
    private static final String DAEMONS = "Daemons";

    private Summoner() {}

    public static List<PerkPick> at(int level) {
        CombatPower command = CombatPower.of(
                "Command Summons",
                ActionKind.MOVE,
                commandToMove(minions(Summons.SUMMONED))
                        .wordedAs("each creature that you have summoned may take a Move Action"));
        return List.of(
                PerkPick.given(1, Perk.named("Summoning").with(ACTING_THROUGH).with(command, rally())),
                AncestralSpirits.at(level),
                PerkPick.of(1, "Elementals or Fey", 1, Perk.named(ELEMENTALS), Perk.named(FEY)),
                PerkPick.of(
                        1,
                        "Elemental or Fey Summons",
                        byClassTier(level, 2, 3, 4),
                        either(ELEMENTALS, ElementalSummons.at(level), FEY, FeySummons.at(level))),
                PerkPick.of(3, "Angels or Daemons", 1, Perk.named(ANGELS), Perk.named(DAEMONS)),
                PerkPick.of(
                        3,
                        "Angelic or Daemonic Summons",
                        byClassTier(level, 1, 2, 3),
                        either(ANGELS, AttendantSummons.angels(level), DAEMONS, AttendantSummons.daemons(level))),
                PerkPick.of(7, "Greater Summons", level < 9 ? 1 : 2, GreaterSummons.at(level)));
    }

    private static ImmutableList<Perk> either(String kind, List<Perk> ofKind, String other, List<Perk> ofOther) {
        return Stream.concat(
                        ofKind.stream().map(perk -> perk.needing(kind)),
                        ofOther.stream().map(perk -> perk.needing(other)))
                .collect(toImmutableList());
    }

    /** Resummoning is then on the menu as an Attack Action, until the turn ends. */
    private static CombatPower rally() {
        Who lesser = minions(Summons.LESSER);
        CombatEffect reappear =
                travel(Gait.PLACE, TARGET, Amount.of(99), anyWayNear(0, SPOT).asFarAsPossible());
        CombatEffect move = forEach(
                lesser,
                chooseSquare(
                        Summons.RANGE_OF_SUMMONING,
                        YOU,
                        favouredIf(ENEMIES.within(1, SPOT).exists(), 20, reappear)));
        CombatEffect resummonEffect = favoured(
                        40, inOrder(end(YOU, "resummoning"), move, Summons.arrive(lesser, Summons.LESSER)))
                .wordedAs(
                        "your Elemental or Fey Creature reappears on a new square within " + Summons.RANGE_OF_SUMMONING
                                + " squares of you, with the HP that it had, and makes its Arrival attack again");
        CombatPower resummon = CombatPower.of("Resummon", ActionKind.ATTACK, resummonEffect)
                .encounter()
                .describedAs("Only in a turn in which you chose it with your Rally");
        // The turn under way, or after a free Rally between turns, the next.
        Lasting yourTurn = Lasting.ofTurns(0, Lasting.Clock.END_OF_YOUR_TURN);
        Who fallen =
                MINIONS.evenIfTakenOut().where(TARGET.has(FeySummons.FEEGLE).and(TARGET.isTakenOut()));
        return CommonPowers.RALLY.withEffect(heal(YOU, 4)
                .then(oneOf(
                                option(
                                        "Heal a summons",
                                        chooseOne(minions(Summons.SUMMONED).where(TARGET.isHurt()), heal(TARGET, 5))),
                                option("Revive Feegles", favoured(-40, chooseUpTo(5, fallen, revive(TARGET, 1)))),
                                option(
                                        "Change the Focus",
                                        doneBy(minions(Summons.ATTENDANT), AttendantSummons.changeFocus())),
                                option(
                                        "Resummon",
                                        lesser.exists(),
                                        give(YOU, feature("Resummoning").granting(resummon), yourTurn)
                                                .then(recharge(YOU, resummon.id()))))
                        .wordedAs(
                                "do one of these: a creature that you summoned regains {heal} HP; up to {pick-creatures"
                                        + " 4} fallen Feegles get up; your Angel or Daemon takes a new Focus; or you may spend"
                                        + " an Attack Action this turn to Resummon your Elemental or Fey Creature")));
    }
}
