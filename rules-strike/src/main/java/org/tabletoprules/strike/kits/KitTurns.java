package org.tabletoprules.strike.kits;

import java.util.List;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.Standing;

/** The turning points at which an Advance rewrites its holder's sheet. */
public final class KitTurns {
    static final String STRENGTH = "Strength";

    static final int PRICE = 3;

    private KitTurns() {}

    static void checkHas(StrikeCharacter character, KitAdvance advance) {
        Require.that(character.has(advance), character.name() + " does not have " + advance.name());
    }

    /** On the Wagon: three Strength Tokens change a Flame Advance for another Kit's, and earn an Action Point. */
    public static StrikeCharacter reform(StrikeCharacter flame, KitAdvance old, KitAdvance advance) {
        checkHas(flame, FlameKit.ON_THE_WAGON);
        Require.that(
                canBeLeftBehind(old) && !isFlame(advance) && !advance.kit().equals(GeneralAdvances.KIT.name()),
                "this changes a Flame Advance, other than On the Wagon, for one of another Kit");
        return flame.change(now -> now.spendTokens(STRENGTH, PRICE).earnActionPoint())
                .advancement()
                .swapForNow(old, advance);
    }

    /** On the Wagon: indulging earns an Action Point, and loses every token and every change. */
    public static StrikeCharacter relapse(StrikeCharacter flame) {
        checkHas(flame, FlameKit.ON_THE_WAGON);
        return flame.change(now -> now.withTokens(STRENGTH, 0).earnActionPoint())
                .advancement()
                .undoSwaps();
    }

    /** On the Wagon, with nothing else to change: three Strength Tokens trade the Flame for this Kit, for good. */
    public static StrikeCharacter startAfresh(StrikeCharacter flame, StrikeKit kit, KitAdvance advance) {
        return startAfresh(
                flame, kit.base().orElseThrow(() -> new RulesException(kit.name() + " has no base")), advance);
    }

    /** The same for a base with its answers. If it is already held, an Advance is owed in its place. */
    public static StrikeCharacter startAfresh(StrikeCharacter flame, KitAdvance base, KitAdvance advance) {
        checkHas(flame, FlameKit.ON_THE_WAGON);
        Require.that(base.isBase(), base.name() + " is not the base of a Kit");
        Require.that(
                flame.advances().stream().noneMatch(KitTurns::canBeLeftBehind) && !isFlame(base),
                "every other Flame Advance has to be changed first, and the new Kit has to be another");
        StrikeCharacter changed = flame.change(now -> now.spendTokens(STRENGTH, PRICE))
                .advancement()
                .forfeit(FlameKit.ON_THE_WAGON);
        changed = changed.has(FlameKit.BASE) ? changed.advancement().forfeit(FlameKit.BASE) : changed;
        changed = changed.has(base)
                ? changed.advancement().grant(AdvancementPick.ADVANCE)
                : changed.advancement().bestow(base);
        return changed.advancement().bestow(advance).advancement().keepSwaps();
    }

    private static boolean isFlame(KitAdvance advance) {
        return advance.kit().equals(FlameKit.KIT.name());
    }

    private static boolean canBeLeftBehind(KitAdvance advance) {
        return isFlame(advance) && !advance.isBase() && !advance.id().equals(FlameKit.ON_THE_WAGON.id());
    }

    /** Greed at 6: all Wealth and cash go, and another Advance takes its place. */
    public static StrikeCharacter giveUpGreed(StrikeCharacter miser, KitAdvance advance) {
        checkHas(miser, MoneybagsKit.GREED);
        Require.that(!advance.id().equals(MoneybagsKit.GREED.id()), "Greed is given up for a different Advance");
        if (miser.baseStanding().emotionalPowers().stream()
                .anyMatch(power -> power.name().equals(MoneybagsKit.GREED.name()) && !power.isOverwhelming())) {
            throw new RulesException("Greed is given up once it has reached 6");
        }
        return miser.change(now -> new Standing.Builder()
                        .from(now)
                        .wealth(0)
                        .cash(List.of())
                        .build())
                .advancement()
                .swapAdvance(MoneybagsKit.GREED, advance);
    }
}
