package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.Who.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.combat.words.FeatureWords.ShedStatuses;

/** Which statuses the rules count as harmful, seen through an effect that ends all of those. */
class HarmfulStatusTest {
    private static final CombatFeature BARE = CombatFeature.named("Bare");

    private static boolean isShed(CombatFeature feature, String giver) {
        Scene given =
                plain("B A g").command(CombatCommands.perform(giver, "A", give(TARGET, feature, Lasting.encounter())));
        return !doing(given.expect("A", feature), new ShedStatuses(YOU).toEffect())
                .fight()
                .has("A", feature);
    }

    @Test
    void statsCountWhoeverGaveThem() {
        for (String giver : List.of("B", "g")) {
            assertThat(List.of(Statuses.SLOWED, Statuses.BLINDED, Statuses.ongoing(2), trait(CombatStats.SPEED.by(-2))))
                    .allMatch(status -> isShed(status, giver));
            assertThat(List.of(Statuses.GUARDED, Statuses.resist(1), Statuses.regenerate(1), BARE))
                    .noneMatch(status -> isShed(status, giver));
        }
    }

    @Test
    void aTriggerIsHarmfulIfItHurtsOrStopsItsHolderOrAnEnemyPlantedIt() {
        CombatFeature thorns = BARE.on(Cues.HIT.on(YOU), damage(TARGET, 1));
        assertThat(isShed(thorns, "B")).isFalse();
        assertThat(isShed(thorns, "g")).isTrue();
        assertThat(isShed(BARE.on(Cues.TURN_ENDS.by(YOU), damage(YOU, 1)), "B")).isTrue();
        assertThat(isShed(BARE.withExpiry(takeOut(YOU)), "B")).isTrue();
        assertThat(isShed(BARE.on(Cues.LEAVING.by(YOU), RewriteEffects.cancel()), "B"))
                .isTrue();
        assertThat(isShed(BARE.on(Cues.LEAVING.by(ENEMIES), RewriteEffects.cancel()), "B"))
                .isFalse();
    }

    @Test
    void aHintToThePolicyChangesNoRule() {
        assertThat(isShed(BARE.on(Cues.HIT, WorthHints.valued(-90, heal(YOU, 1))), "B"))
                .isFalse();
        assertThat(isShed(BARE.on(Cues.HIT, WorthHints.valued(90, damage(YOU, 1))), "B"))
                .isTrue();
    }
}
