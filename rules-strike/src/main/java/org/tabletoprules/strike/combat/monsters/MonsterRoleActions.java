package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.act;
import static org.tabletoprules.strike.combat.ActionEffects.makeAttack;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ROLLED;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.TravelEffects.pullAdjacent;
import static org.tabletoprules.strike.combat.TravelEffects.shift;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.granting;
import static org.tabletoprules.strike.combat.monsters.StatBlock.named;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;

/** The book's sample Role Actions, priced as traits for a {@link MonsterDesign}. */
public final class MonsterRoleActions {
    public static final MonsterTrait SHIFTY = granting(role("Shifty", shift(YOU, 1)), 1);
    public static final MonsterTrait TACTICS =
            granting(role("Tactics", chooseOne(ALLIES, act(TARGET, ActionKind.MOVE, When.ALWAYS))), 2);
    public static final MonsterTrait BLESS = granting(
            role(
                    "Bless",
                    chooseOne(ALLIES, give(TARGET, named("Blessed", ADVANTAGE.on()), cueEnds(ATTACK_ROLLED.by(YOU))))),
            3);
    public static final MonsterTrait CURSE = granting(
            aimed("Curse", 10, give(TARGET, Statuses.vulnerable(1), saveEnds())).withId("role-curse"), 1);
    public static final MonsterTrait ENTANGLE =
            granting(aimed("Entangle", 10, give(TARGET, Statuses.SLOWED, endOfItsNextTurn())), 1);
    public static final MonsterTrait PULL = granting(aimed("Pull", 6, pullAdjacent(TARGET)), 1);
    public static final MonsterTrait MARK =
            granting(aimed("Mark", 10, give(TARGET, Statuses.MARKED, endOfItsNextTurn())), 1);
    public static final MonsterTrait SOUND_THE_ATTACK =
            granting(role("Sound the Attack", makeAttack(ALLIES)).encounter(), 2);
    public static final MonsterTrait MASS_CURSE = granting(
            role("Mass Curse", give(ENEMIES.within(10), Statuses.vulnerable(1), saveEnds()))
                    .encounter(),
            1);

    private MonsterRoleActions() {}

    /** Once a fight, each ally regains this many HP. */
    public static MonsterTrait inspiration(int hitPoints) {
        return granting(role("Inspiration", heal(ALLIES, hitPoints)).encounter(), hitPoints);
    }

    /** Inspiration is for 1 HP. */
    public static Catalogue<MonsterTrait> all() {
        return Catalogue.of(
                "Role Action",
                List.of(
                        SHIFTY,
                        TACTICS,
                        BLESS,
                        CURSE,
                        ENTANGLE,
                        PULL,
                        MARK,
                        inspiration(1),
                        SOUND_THE_ATTACK,
                        MASS_CURSE),
                MonsterTrait::id,
                MonsterTrait::name);
    }

    private static CombatPower role(String name, CombatEffect effect) {
        return CombatPower.of(name, ActionKind.ROLE, effect);
    }

    private static CombatPower aimed(String name, int range, CombatEffect effect) {
        return CombatPower.of(name, ActionKind.ROLE, ranged(range), effect);
    }
}
