package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.provoke;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;

import java.util.Optional;
import org.tabletoprules.strike.combat.words.JumpWords;

/** The jumps of a fight in space: between linked areas, or anywhere in low gravity. */
final class Jumping {
    private Jumping() {}

    static CombatFeature area(String name) {
        return CombatFeature.named(name)
                .tagged(JumpWords.AREA)
                .wordedAs("a Move Action jumps from here to any other square of this zone");
    }

    static CombatFeature within(CombatFeature area) {
        String name = "Jump (" + area.name() + ")";
        return CombatFeature.named(name).granting(jump(name, Optional.of(area.id())));
    }

    static CombatFeature inLowGravity() {
        CombatFeature arc = CombatFeature.named("Jumped")
                .with(CombatStats.EXPOSED.when(When.RANGED))
                .withStacking(CombatFeature.Stacking.NEVER);
        CombatPower jump = jump("Jump", Optional.empty());
        return CombatFeature.named("Low gravity")
                .granting(jump.withAfter(give(YOU, arc, Lasting.startOfYourNextTurn())));
    }

    private static CombatPower jump(String name, Optional<String> area) {
        Who watchers =
                ENEMIES.where(YOU.isWithin(Amount.reachOf(TARGET), TARGET).and(YOU.isLevelWith(TARGET)));
        CombatEffect takeOff = provoke(YOU, watchers)
                .onlyIf(YOU.is(CombatStats.DOES_NOT_PROVOKE).negated())
                .wordedAs("you grant an Opportunity to each enemy whose reach you are in");
        return CombatPower.of(name, ActionKind.MOVE, new JumpWords.Jump(area, takeOff).toEffect());
    }
}
