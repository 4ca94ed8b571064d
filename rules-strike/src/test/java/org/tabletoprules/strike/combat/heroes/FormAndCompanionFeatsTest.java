package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.shapechanger.Shapechanger;
import org.tabletoprules.strike.combat.testing.Scene;

class FormAndCompanionFeatsTest {
    private static final String NEXT_TURN = " end-turn end-turn ";

    @Test
    void aReliableSummonerKeepsAnAttackUntilItHits() {
        Scene missed = scene("A . . g", withClass(SUMMONER, 1, "Reliable Summoner"), DUMMY)
                .play("summon-fire-elemental c1 #2" + NEXT_TURN);
        assertThat(missed.options()).contains("fire-elementals-arrival").doesNotContain("summon-fire-elemental");
        Scene hit = missed.play(
                "fire-elementals-arrival g #2 0" + NEXT_TURN + "fire-elementals-arrival g #4 0" + NEXT_TURN);
        assertThat(hit.options()).doesNotContain("fire-elementals-arrival");
        Scene voice = scene("A . . g", withClass(SUMMONER, 7, "Reliable Summoner", "Summon The Voice"), DUMMY)
                .play("summon-the-voice g #2" + NEXT_TURN);
        assertThat(voice.options()).contains("summon-the-voice", "confusion");
    }

    @Test
    void aSummonerCanPassAFeatToItsSummons() {
        Scene huge = scene("A . . . g\n. . . . .", withClass(SUMMONER, 1, "Huge", "Huge for Elementals or Fey"), DUMMY)
                .play("summon-fire-elemental b1")
                .expectHp("f", 8)
                .expectHp("A", 10);
        assertThat(huge.fight().creature("f").size()).isEqualTo(2);
    }

    @Test
    void eachFormHasItsRoleAndAllShareOneEncounterPower() {
        Combatant shifter = hero(
                SHAPECHANGER,
                LEADER,
                2,
                "Multi-Role Shapechanger",
                "Form of the Viper",
                "Form of the Tortoise",
                "Form of the Bull",
                "Viper Striker",
                "Tortoise Defender",
                "Wind up strike",
                "You're mine!");
        Scene start = scene("A g .", shifter, DUMMY);
        assertThat(start.options()).doesNotContain("heal", "mark", "quick-shift");
        Scene viper = start.play("vipers-transformation g #3 damage").expectHp("g", 16);
        Scene tortoise = viper.play("wind-up-strike end-turn end-turn venom g #2 rally" + NEXT_TURN)
                .expectHp("g", 15)
                .play("tortoises-transformation g #3 0 damage")
                .expectHp("g", 12);
        assertThat(tortoise.options()).contains("mark").doesNotContain("youre-mine", "wind-up-strike");
    }

    @Test
    void aFormsAtWillStandsInForABasicAttack() {
        Combatant shifter = withClass(
                SHAPECHANGER, 1, "One-Form Shifter", "Form of the Kraken", "Bread and Butter for Shapechangers");
        scene("A . g", shifter, DUMMY).play("charge g #4").expectNo("g", GRABBED);
        scene("A . g", shifter, DUMMY)
                .given("A", form("Kraken"))
                .play("charge g grab-as-basic #4")
                .expect("g", GRABBED);
    }

    @Test
    void nothingReplacesTheAttackOfANimbleCharge() {
        Combatant bull = withClass(
                SHAPECHANGER, 1, "One-Form Shifter", "Form of the Bull", "Bread and Butter for Shapechangers");
        scene("A . . g", bull, DUMMY)
                .given("A", form("Bull"))
                .play("nimble-charge charge-first #4 b1")
                .expectMap(". A . g")
                .expectHp("g", 18);
    }

    @Test
    void crushCanBeAKrakensBreadAndButter() {
        Combatant kraken = withClass(
                SHAPECHANGER,
                1,
                "One-Form Shifter",
                "Form of the Kraken",
                "Bread and Butter for Shapechangers",
                "Bread and Butter: Crush");
        scene("A g", kraken, DUMMY)
                .given("A", form("Kraken"))
                .play("grab g #3 effect")
                .command(CombatCommands.perform("A", "A", ActionEffects.act(Who.YOU, ActionKind.ATTACK, When.BASIC)))
                .play("crush-as-basic")
                .expectHp("g", 18);
    }

    @Test
    void aCoordinatedAttackCanBeBreadAndButter() {
        scene(
                        "A g\n. .",
                        withClass(CombatClasses.BUDDIES, 1, "Bread and Butter", "Bread and Butter: Coordinated Attack"),
                        DUMMY)
                .play("a2")
                .command(CombatCommands.perform("A", "A", ActionEffects.act(Who.YOU, ActionKind.ATTACK, When.BASIC)))
                .play("coordinated-attack-as-basic attack-first #3 damage")
                .expectHp("g", 18);
    }

    private static CombatFeature form(String animal) {
        return Shapechanger.forms(1).stream()
                .filter(form -> form.animal().equals(animal))
                .findFirst()
                .orElseThrow()
                .rules();
    }

    @Test
    void aMultiRoleShapechangerKeepsWhatItsOtherFeatsAdd() {
        Combatant shifter = hero(
                SHAPECHANGER,
                CombatRoles.DEFENDER,
                5,
                "Multi-Role Shapechanger",
                "Fast Reactions",
                "Distant Defender",
                "Form of the Viper",
                "Viper Defender");
        scene("A g . . . . . . h", shifter, DUMMY)
                .command(CombatCommands.perform("A", "A", CounterEffects.count(Who.YOU, "action-points", 2)))
                .play("vipers-transformation g #3 damage mark h")
                .expect("h", Statuses.MARKED)
                .play("end-turn melee-basic-attack A #4 yes end-turn end-turn end-turn melee-basic-attack A #4 yes")
                .expectHp("A", 10);
    }

    private static Scene summoned(String map, String... picks) {
        HeroBuild summoner = HeroBuild.of("Hero", SUMMONER, LEADER).picking("Fey Creatures", "Summon Red Cap");
        return scene(map, summoner.picking(picks).toCombatant(), DUMMY).play("summon-red-cap b1 command-summons");
    }

    @Test
    void aSprintingSummonsSpendsWhatIsLeftAndCarriesNoneOver() {
        summoned("A . . . . . . . . . . . . . . . g", "Sprinter", "Sprinter for Elementals or Fey")
                .play("move d1 end-turn - yes")
                .expectOffered("l1")
                .expectNotOffered("m1")
                .play("e1 end-turn command-summons move")
                .expectOffered("o1")
                .play("d1 companions-move-on")
                .expectOffered("m1")
                .expectNotOffered("n1");
    }

    @Test
    void aFlyingSummonsCanLand() {
        summoned("A . . . . g", "Flyer", "Flyer for Elementals or Fey")
                .play("take-off")
                .expect("Red Cap", Statuses.FLYING)
                .play("land-a-summons")
                .expectNo("Red Cap", Statuses.FLYING);
    }

    @Test
    void superhumanCanGoToSummons() {
        summoned(
                        "A . ~ ~ ~ ~ ~ . . . g",
                        "Superhuman",
                        "Superhuman for Elementals or Fey",
                        "Leap for Elementals or Fey")
                .play("leap")
                .expectOffered("h1")
                .play("h1")
                .expectNotOffered("leap");
    }

    private static HeroBuild ofThreeRoles() {
        return HeroBuild.of("Hero", SHAPECHANGER, BLASTER)
                .withLevel(10)
                .picking("Multi-Form Shifter", "Form of the Viper", "Form of the Kraken", "Form of the Tortoise")
                .picking("Multi-Role Shapechanger", "Viper Blaster", "Kraken Striker", "Tortoise Defender");
    }

    @Test
    void allRolesShareOneImprovedPower() {
        HeroBuild build = ofThreeRoles()
                .picking(
                        "Wind up strike",
                        "Power up strike",
                        "Like moving through maple syrup",
                        "Like moving through concrete");
        scene("A g", build.toCombatant(), DUMMY)
                .play(
                        "vipers-transformation g #2 no like-moving-through-concrete end-turn end-turn rally krakens-transformation g #2 0")
                .expectOffered("lightning-strikes")
                .expectNotOffered("power-up-strike");
    }

    @Test
    void eachFormsRoleCountsForWhichFeatsCanBeTaken() {
        assertThat(ofThreeRoles().picking("Savage Striker", "Minor Leader").problems())
                .isEmpty();
        assertThat(ofThreeRoles().picking("Minor Defender", "Limber Leader").problems())
                .hasSize(2);
    }

    @Test
    void aBlastersFeatsComeWithItsForm() {
        scene(
                        "A g",
                        ofThreeRoles()
                                .picking("Beam Blaster", "Beams Only", "Boosted Blaster")
                                .toCombatant(),
                        DUMMY)
                .expectNotOffered("blurred-form-beam", "precision", "terrain")
                .play("vipers-transformation g #2 no end-turn end-turn")
                .expectOffered("venom-beam", "precision", "terrain")
                .expectNotOffered("venom-3x3");
    }

    @Test
    void aTransformationHasTheAreasOfTheRoleThatItBrings() {
        Scene start = scene("A g", ofThreeRoles().picking("Beam Blaster").toCombatant(), DUMMY)
                .expectOffered("vipers-transformation-3x3", "vipers-transformation-beam")
                .expectNotOffered("krakens-transformation-3x3", "krakens-transformation-beam", "blurred-form-3x3");
        start.play("vipers-transformation g #2 no rally end-turn end-turn")
                .expectOffered("krakens-transformation", "venom-3x3")
                .expectNotOffered("krakens-transformation-3x3", "krakens-transformation-beam");
        scene("A g", ofThreeRoles().picking("Beam Blaster", "Beams Only").toCombatant(), DUMMY)
                .expectOffered("vipers-transformation-beam")
                .expectNotOffered("vipers-transformation-3x3");
    }

    @Test
    void beamsNeedAFormThatIsABlaster() {
        HeroBuild build = ofThreeRoles().without("Viper Blaster").picking("Viper Leader", "Beam Blaster");
        scene("A g", build.toCombatant(), DUMMY).expectNotOffered("blurred-form-beam", "vipers-transformation-beam");
    }

    @Test
    void aHawkChargesBetweenTheAirAndTheGroundOnlyIfItCouldThenAttack() {
        Combatant hawk = withClass(
                SHAPECHANGER,
                1,
                "One-Form Shifter",
                "Form of the Hawk",
                "Bread and Butter for Shapechangers",
                "Bread and Butter: Diving Feint");
        Scene start = scene("A . . . g", hawk, DUMMY).given("A", form("Hawk"));
        start.play("move yes stay charge g #4").expectHp("g", 18).expectNo("A", Statuses.FLYING);
        start.given("g", Statuses.FLYING).expectNotOffered("charge");
        scene("A . . . g", withClass(SHAPECHANGER, 1, "Form of the Hawk", "Like a Bull"), DUMMY)
                .given("g", Statuses.FLYING)
                .expectNotOffered("charge");
    }
}
