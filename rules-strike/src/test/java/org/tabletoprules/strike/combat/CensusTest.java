package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatFeat;
import org.tabletoprules.strike.combat.heroes.CombatFeats;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;

/** The catalogues against the book's contents. A class may have more powers than these, as parts of its rules. */
class CensusTest {
    private static final String CLASS_POWERS = """
            Necromancer | 15 | Deadly Poison; Phantasms; Terrifying Visage; Command Undead; Life Drain; \
            Corpse Explosion; Raise Ally; Seed of Fear; Greater Mark of Death; Lich Pact; Health Swap; \
            Crude Domination; Army of Specters; Play Dice with Death; Terror
            Duelist | 14 | Duel; Change Target; Get Over Here; No Escape; Demand Attention; Exploit Weakness; \
            Guessing Game; Ain't No One Else Around; Perfect Defense; Take the Opening; Stalker; You Can't Ignore Me; \
            Let's Take This Outside; Where You Go, I Follow
            Archer | 11 | Aim; Flare; Pin Down; Area Denial; Trick Arrow; Bullseye; Leg Shot; Surprising Shot; \
            Split Their Arrow; You Can't Hide; Super Trick Arrow
            Martial Artist | 4 | Focused Attack; Decapitation; The False Death; Martial Frenzy
            Warlord | 17 | Hit This Guy; Alley-Oop; Morale-Boosting Punching Bag; Enumerate its Weaknesses; \
            Knock Him Off Balance; Come Help Me With This Guy; You Hit Like My Grandmother; The Perfect Chance; \
            Defensive Tactics; Don't Give Up; Never Surrender; Chance to Recover; Leave Him Exposed; \
            Bigger Punching Bag; Lead the Charge; Always in Position; Ultimatum
            Magician | 22 | The Instant Repulsion; Liscato's Bountiful Lubrication; Margul's Toxic Missile; \
            The Excellent Prismatic Spray; Word of Instant Friendship; Momentary Encystment; \
            Furz's Undeniable Command; Soporific Decree; Parvel's Total Constriction; Radiant Motes of the Overworld; \
            Hura's Hasty Ripening; The Cant of Inexplicable Lust; Hozrul's Efficacious Caltrop; \
            Practical Dome of Preservation; Mudge's Localized Inferno; Horwell's Offensive Amalgam; \
            The Otherworldly Encasement; Thanatin's Malediction; Fay Zu's Lesser Subjugation; \
            The Dome of Many Colors; Incantation of Vulnerability; Renalai's Slow Moment
            Bombardier | 20 | Grenade; Delayed Fuse; Bombing Run; Kaboom; Sonic Bomb; Toxic Bomb; Slime Bomb; \
            Hot Bomb; Energizing Bomb; Smoke Bomb; Sticky Bomb; Healing Bomb; Icky Sticky Bomb; Weakening Bomb; \
            Concussive Bomb; Getaway Bomb; Invigorating Bomb; Flattening Bomb; Flash Bomb; Big Kaboom
            Shapechanger | 32 | Blurred Form; Primal Compulsion; Tortoise's Transformation; Total Defense; Shield; \
            Perfect Fortress; Shield For All; Bull's Transformation; Bull Rush; Nimble Charge; Shove and Follow; \
            Crash Test; Hawk's Transformation; Fly; Diving Feint; Dust Bath; Live Bomb; Mammoth's Transformation; \
            Pushy; Stompy; Fastball Special; Fastball Deluxe; Viper's Transformation; Venom; Enervation; Spit Poison; \
            Inescapable Venom; Kraken's Transformation; Grab; Crush; Choke Out; Death Grip
            Summoner | 40 | Punisher; Scout; Trooper; Shadow; Summon Fire Elemental; Flare; Summon Water Elemental; \
            Drowning; Summon Air Elemental; Whirlwind; Summon Earth Elemental; Quake; Summon Nymph; Innocent Charm; \
            Summon Feegles; Crivens!; Summon Wisp; Trick; Summon Red Cap; Marked for Death; \
            Summon Angel of Protection; Protective Smite; Summon Angel of Vengeance; Vengeful Smite; \
            Summon Angel of Healing; Healing Smite; Summon Daemon of Wrath; Wrathful Claw; Summon Daemon of Sloth; \
            Slothful Stupor; Summon Daemon of Pride; Prideful Arrogance; Summon The Mother; Spawn; Summon The Voice; \
            Confusion; Summon The Strangler; Constrict; Summon Contagion; Worsening Plague
            Buddies | 11 | Team Attack; Recall Buddy; Boosted Buddy; Coordinated Attack; We Are One; Command Buddy; \
            Wrestling Combo; Trip and Stab; Hold Still; Fight Back to Back; Super Buddy
            """;

    @Test
    void tenClassesHave186Powers() {
        int total = 0;
        for (String line : CLASS_POWERS.lines().toList()) {
            List<String> columns = Splitter.on(" | ").splitToList(line);
            Set<String> expected = ImmutableSet.copyOf(Splitter.on("; ").split(columns.get(2)));
            List<String> found = Inventory.of(CombatClasses.all().get(columns.get(0))).powerNames().stream()
                    .flatMap(Inventory::namesIn)
                    .toList();
            assertThat(expected)
                    .as(columns.get(0))
                    .hasSize(Integer.parseInt(columns.get(1)))
                    .isSubsetOf(found);
            total += expected.size();
        }
        assertThat(total).isEqualTo(186);
        assertThat(CombatClasses.all().toList()).hasSize(10 + 1).contains(CombatClasses.SIMPLIFIED);
    }

    @ParameterizedTest
    @CsvSource({"Blaster, 12", "Controller, 11", "Defender, 11", "Leader, 14", "Striker, 12"})
    void fiveRolesHave60Powers(String role, int powers) {
        assertThat(CombatRoles.all().toList()).hasSize(5);
        assertThat(Inventory.of(CombatRoles.all().get(role)).powerNames()).hasSize(powers);
    }

    @ParameterizedTest
    @CsvSource({
        "QUICKNESS, 3",
        "DEFENSES, 3",
        "ADVANTAGES, 5",
        "SPECIAL, 7",
        "MINOR_ROLE, 6",
        "CLASS, 5",
        "ROLE, 6",
        "KIT, 6"
    })
    void thereAre41Feats(CombatFeat.Group group, int feats) {
        assertThat(CombatFeats.all().toList())
                .hasSize(41)
                .filteredOn(feat -> feat.group() == group)
                .hasSize(feats);
    }

    @Test
    void sixteenSampleMonstersHave51PowersAnd16MissTriggers() {
        List<String> powers = SampleMonsters.all().stream()
                .flatMap(kind -> kind.levels().stream()
                        .flatMap(monster -> monster.powers().stream())
                        .filter(power -> !power.isTagged("basic"))
                        .map(power ->
                                Inventory.namesIn(power.name()).findFirst().orElseThrow())
                        .distinct())
                .toList();
        assertThat(SampleMonsters.all().toList()).hasSize(16);
        assertThat(powers).hasSize(51 + 16).filteredOn("Miss Trigger"::equals).hasSize(16);
    }

    @Test
    void thereAreEightBackerMonstersThreeTitansAndThreeUnfairEnemies() {
        assertThat(BackerMonsters.all().toList()).hasSize(8);
        assertThat(Titans.all().toList()).hasSize(3);
        assertThat(UnfairEnemies.all(2, 4).toList()).hasSize(3);
    }
}
