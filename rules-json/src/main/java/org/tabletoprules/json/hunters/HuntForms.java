package org.tabletoprules.json.hunters;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Reflection.change;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.l5k.FumbleRule;
import org.tabletoprules.l5k.KeepOutcome;
import org.tabletoprules.l5k.KeepResult;
import org.tabletoprules.l5k.hunters.HuntAction;
import org.tabletoprules.l5k.hunters.HuntArmour;
import org.tabletoprules.l5k.hunters.HuntCharacter;
import org.tabletoprules.l5k.hunters.HuntCommands;
import org.tabletoprules.l5k.hunters.HuntContest;
import org.tabletoprules.l5k.hunters.HuntEvents;
import org.tabletoprules.l5k.hunters.HuntFight;
import org.tabletoprules.l5k.hunters.HuntGear;
import org.tabletoprules.l5k.hunters.HuntHealth;
import org.tabletoprules.l5k.hunters.HuntRules;
import org.tabletoprules.l5k.hunters.HuntTrait;
import org.tabletoprules.l5k.hunters.HuntWeapon;
import org.tabletoprules.l5k.hunters.TraitRoll;
import org.tabletoprules.l5k.hunters.WoundLadder;
import org.tabletoprules.l5k.hunters.WoundLevel;

/** Hunters, Inc.: gear, characters, house rules, contests and fights. */
public final class HuntForms {
    /** It takes any name, so that a slip is refused only when the skill is used. */
    private static final String STORED_SKILL = "withStoredSkill";

    private static final Shapes PARTS = Shapes.later(HuntForms::parts);
    private static final BuiltIn<HuntWeapon> WEAPONS = BuiltIn.of("weapon", HuntGear::weapons, HuntWeapon::id);
    private static final BuiltIn<HuntArmour> ARMOURS = BuiltIn.of("armour", HuntGear::armour, HuntArmour::id);

    private static final Form<HuntWeapon, HuntWeapon> WEAPON = form(HuntWeapon.class, "hunt.weapon")
            .from("name", "damageRating", "skill", "handToHand?", HuntForms::weapon)
            .showing("id");

    private static final Form<HuntArmour, HuntArmour> ARMOUR = form(HuntArmour.class, "hunt.armour")
            .from("name", "rating", HuntArmour::of)
            .showing("id");

    private static final Form<WoundLadder, WoundLadder> LADDER = form(WoundLadder.class, "hunt.ladder")
            .from("penalties", (List<Integer> penalties) -> WoundLadder.ofPenalties(Ints.toArray(penalties)))
            .with("woundsPerBody");

    private static final Form<HuntCharacter, HuntCharacter> CHARACTER = PARTS.form(
                    HuntCharacter.class, "hunt.character")
            .from("name", "vampire?", "body", "agility", "mind", HuntForms::untrained)
            .entries("skills", INT, HuntCharacter::skills, HuntForms::skilled)
            .each("declaredSkills", TEXT, HuntCharacter::declaredSkills, HuntCharacter::declaringSkill)
            .each("emphases", TEXT, HuntCharacter::emphases, HuntCharacter::withEmphasis)
            .maybe("side", TEXT, unlessUsual(HuntCharacter::side), HuntCharacter::onSide)
            .maybe(
                    "runByGameMaster",
                    BOOLEAN,
                    unlessUsual(HuntCharacter::isRunByGameMaster),
                    HuntCharacter::runByGameMaster)
            .with("willpower", INT, HuntCharacter::baseWillpower, HuntCharacter::withWillpower)
            .with("willpowerLeft", "actionsPerTurn")
            .with("weapons", WEAPON.orId(WEAPONS).list(), HuntCharacter::weapons, HuntForms::armed)
            .with("armour", "ladder", "wounds");

    private static final Form<HuntRules, HuntRules> RULES = form(HuntRules.class, "hunt.rules")
            .from(HuntRules::standard)
            .with("soak")
            .with("fumbles", ofEnum(FumbleRule.class), HuntRules::fumbleRule, HuntRules::withFumbleRule)
            .with("willpowerBeatsDodge", "lowestDeclaresFirst", "tenDiceRule?", "roundLimit");

    private static final Form<TraitRoll, TraitRoll> SIDE = PARTS.form(TraitRoll.class, "hunt.contestant")
            .<HuntCharacter, HuntTrait>from("character", "trait", HuntCharacter::rolling)
            .maybe("skill", TEXT, TraitRoll::skill, (roll, name) -> change(TraitRoll.class, roll, STORED_SKILL, name))
            .with("raises", "extraDice", "rules");

    private static final Form<KeepResult, KeepResult> RESULT =
            form(KeepResult.class, "hunt.result").from("total", "outcome", "fumble?", KeepResult::of);

    private HuntForms() {}

    private static Shapes parts() {
        return Shapes.of(LADDER, CHARACTER, RULES, SIDE, RESULT, PARTS.record(HuntAction.class, "hunt.action"))
                .andRecord(WoundLevel.class, "hunt.wound-level")
                .and(HuntWeapon.class, WEAPON.orId(WEAPONS))
                .and(HuntArmour.class, ARMOUR.orId(ARMOURS));
    }

    public static Family family() {
        return Family.of(WEAPON, ARMOUR, LADDER, CHARACTER, RULES)
                .and(
                        PARTS.form(HuntContest.class, "hunt.contest")
                                .<TraitRoll, TraitRoll>from("first", "second", HuntContest::between),
                        PARTS.form(HuntFight.class, "hunt.fight")
                                .from("characters", "rules", "round", HuntFight::ofCheckpoint),
                        PARTS.record(HuntCommands.Wound.class, "hunt.wound"),
                        PARTS.record(HuntCommands.Heal.class, "hunt.heal"),
                        PARTS.record(HuntCommands.Edit.class, "hunt.edit"),
                        PARTS.record(HuntCommands.Join.class, "hunt.join"),
                        PARTS.record(HuntCommands.Leave.class, "hunt.leave"),
                        PARTS.record(HuntCommands.RefillWillpower.class, "hunt.refill-willpower"),
                        PARTS.record(HuntCommands.CloseManeuvers.class, "hunt.close-maneuvers"))
                .and(EventForms.nestedIn(HuntEvents.class, "hunt", PARTS))
                .withCatalogue("hunt.weapons", WEAPONS)
                .withCatalogue("hunt.armour", ARMOURS)
                .withResults(
                        Results.of("hunt.outcome", KeepOutcome.class),
                        Results.of("hunt.result", KeepResult.class, RESULT),
                        Results.of("hunt.health", HuntHealth.class),
                        Results.of("hunt.character", HuntCharacter.class, CHARACTER));
    }

    private static HuntWeapon weapon(String name, int rating, String skill, boolean isHandToHand) {
        return isHandToHand ? HuntWeapon.handToHand(name, rating, skill) : HuntWeapon.ranged(name, rating, skill);
    }

    private static HuntCharacter untrained(String name, boolean isVampire, int body, int agility, int mind) {
        return isVampire
                ? HuntCharacter.vampire(name, body, agility, mind)
                : HuntCharacter.hunter(name, body, agility, mind);
    }

    private static HuntCharacter skilled(HuntCharacter character, String skill, int rank) {
        return change(HuntCharacter.class, character, STORED_SKILL, skill, rank);
    }

    /** What is usual differs for hunters and vampires. */
    private static <V> Function<HuntCharacter, Optional<V>> unlessUsual(Function<HuntCharacter, V> part) {
        return character -> Optional.of(part.apply(character))
                .filter(own -> !own.equals(part.apply(untrained("Anyone", character.isVampire(), 1, 1, 1))));
    }

    private static HuntCharacter armed(HuntCharacter character, List<HuntWeapon> weapons) {
        return weapons.isEmpty()
                ? character
                : character.armedWith(weapons.get(0), weapons.stream().skip(1).toArray(HuntWeapon[]::new));
    }
}
