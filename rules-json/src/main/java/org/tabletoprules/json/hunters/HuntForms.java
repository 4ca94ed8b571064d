package org.tabletoprules.json.hunters;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.l5k.FumbleRule;
import org.tabletoprules.l5k.KeepOutcome;
import org.tabletoprules.l5k.KeepResult;
import org.tabletoprules.l5k.hunters.BodySoak;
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
    private static final BuiltIn<HuntWeapon> WEAPONS = BuiltIn.of("weapon", HuntGear::weapons, HuntWeapon::id);
    private static final BuiltIn<HuntArmour> ARMOURS = BuiltIn.of("armour", HuntGear::armour, HuntArmour::id);

    private static final Form<HuntWeapon, HuntWeapon> FULL_WEAPON = form(HuntWeapon.class, "hunt.weapon")
            .from(
                    text("name", HuntWeapon::name),
                    number("damageRating", HuntWeapon::damageRating),
                    text("skill", HuntWeapon::skill),
                    flag("handToHand", HuntWeapon::isHandToHand),
                    (name, rating, skill, isHandToHand) -> isHandToHand
                            ? HuntWeapon.handToHand(name, rating, skill)
                            : HuntWeapon.ranged(name, rating, skill))
            .showing("id", TEXT, HuntWeapon::id);

    private static final Shape<HuntWeapon> WEAPON = FULL_WEAPON.orId(WEAPONS);

    private static final Form<HuntArmour, HuntArmour> ARMOUR = form(HuntArmour.class, "hunt.armour")
            .from(text("name", HuntArmour::name), number("rating", HuntArmour::rating), HuntArmour::of)
            .showing("id", TEXT, HuntArmour::id);

    private static final Form<WoundLadder, WoundLadder> LADDER = form(WoundLadder.class, "hunt.ladder")
            .from(
                    key("penalties", INT.list(), WoundLadder::penalties),
                    penalties -> WoundLadder.ofPenalties(Ints.toArray(penalties)))
            .with("woundsPerBody", INT, WoundLadder::woundsPerBody, WoundLadder::withWoundsPerBody);

    private static final Form<HuntCharacter, HuntCharacter> CHARACTER = untrained()
            .entries("skills", INT, HuntCharacter::skills, HuntCharacter::withStoredSkill)
            .each("declaredSkills", TEXT, HuntCharacter::declaredSkills, HuntCharacter::declaringSkill)
            .each("emphases", TEXT, HuntCharacter::emphases, HuntCharacter::withEmphasis)
            .maybe("side", TEXT, character -> unlessUsual(character, HuntCharacter::side), HuntCharacter::onSide)
            .maybe(
                    "runByGameMaster",
                    BOOLEAN,
                    character -> unlessUsual(character, HuntCharacter::isRunByGameMaster),
                    HuntCharacter::runByGameMaster)
            .with("willpower", INT, HuntCharacter::baseWillpower, HuntCharacter::withWillpower)
            .with("willpowerLeft", INT, HuntCharacter::willpowerLeft, HuntCharacter::withWillpowerLeft)
            .with("actionsPerTurn", INT, HuntCharacter::actionsPerTurn, HuntCharacter::withActionsPerTurn)
            .with("weapons", WEAPON.list(), HuntCharacter::weapons, HuntForms::armed)
            .with("armour", ARMOUR.orId(ARMOURS), HuntCharacter::armour, HuntCharacter::withArmour)
            .with("ladder", LADDER, HuntCharacter::ladder, HuntCharacter::withLadder)
            .with("wounds", INT, HuntCharacter::wounds, HuntCharacter::withWounds);

    private static final Form<HuntRules, HuntRules> RULES = form(HuntRules.class, "hunt.rules")
            .from(HuntRules::standard)
            .with("soak", ofEnum("soak", BodySoak.class), HuntRules::soak, HuntRules::withSoak)
            .with("fumbles", ofEnum("fumble rule", FumbleRule.class), HuntRules::fumbleRule, HuntRules::withFumbleRule)
            .with("willpowerBeatsDodge", BOOLEAN, HuntRules::willpowerBeatsDodge, HuntRules::withWillpowerBeatsDodge)
            .with("lowestDeclaresFirst", BOOLEAN, HuntRules::lowestDeclaresFirst, HuntRules::withLowestDeclaresFirst)
            .flag("tenDiceRule", HuntRules::tenDiceRule, rules -> rules.withTenDiceRule(true))
            .with("roundLimit", INT, HuntRules::roundLimit, HuntRules::withRoundLimit);

    private static final Form<TraitRoll, TraitRoll> SIDE = form(TraitRoll.class, "hunt.contestant")
            .from(
                    key("character", CHARACTER, TraitRoll::character),
                    key("trait", ofEnum("Trait", HuntTrait.class), TraitRoll::trait),
                    optional("skill", TEXT, TraitRoll::skill),
                    TraitRoll::ofStored)
            .with("raises", INT, TraitRoll::raises, TraitRoll::withRaises)
            .with("extraDice", INT, TraitRoll::extraDice, TraitRoll::withExtraDice)
            .with("rules", RULES, TraitRoll::rules, TraitRoll::withRules);

    private static final Form<HuntContest, HuntContest> CONTEST = form(HuntContest.class, "hunt.contest")
            .from(
                    key("first", SIDE, HuntContest::first),
                    key("second", SIDE, HuntContest::second),
                    HuntContest::between);

    private static final Form<HuntFight, HuntFight> FIGHT = form(HuntFight.class, "hunt.fight")
            .from(
                    key("characters", CHARACTER.list(), HuntFight::characters),
                    key("rules", RULES, HuntFight::rules),
                    number("round", HuntFight::round),
                    HuntFight::ofCheckpoint);

    private static final Form<KeepResult, KeepResult> RESULT = form(KeepResult.class, "hunt.result")
            .from(
                    number("total", KeepResult::total),
                    key("outcome", ofEnum("outcome", KeepOutcome.class), KeepResult::outcome),
                    flag("fumble", KeepResult::isFumble),
                    KeepResult::of);

    private HuntForms() {}

    public static Family family() {
        Shapes parts = Shapes.of(CHARACTER, RESULT)
                .and(HuntWeapon.class, WEAPON)
                .andRecord(HuntAction.class, "hunt.action")
                .andRecord(WoundLevel.class, "hunt.wound-level");
        return Family.of(
                        Map.of("hunt.weapons", WEAPONS, "hunt.armour", ARMOURS),
                        EventForms.nestedIn(HuntEvents.class, "hunt", parts),
                        FULL_WEAPON,
                        ARMOUR,
                        LADDER,
                        CHARACTER,
                        RULES,
                        CONTEST,
                        FIGHT,
                        parts.record(HuntCommands.Wound.class, "hunt.wound"),
                        parts.record(HuntCommands.Heal.class, "hunt.heal"),
                        parts.record(HuntCommands.Edit.class, "hunt.edit"),
                        parts.record(HuntCommands.Join.class, "hunt.join"),
                        parts.record(HuntCommands.Leave.class, "hunt.leave"),
                        parts.record(HuntCommands.RefillWillpower.class, "hunt.refill-willpower"),
                        parts.record(HuntCommands.CloseManeuvers.class, "hunt.close-maneuvers"))
                .withResults(
                        Results.of("hunt.outcome", KeepOutcome.class),
                        Results.of("hunt.result", KeepResult.class, RESULT),
                        Results.of("hunt.health", HuntHealth.class),
                        Results.of("hunt.character", HuntCharacter.class, CHARACTER));
    }

    private static Form<HuntCharacter, HuntCharacter> untrained() {
        Key<HuntCharacter, String> name = text("name", HuntCharacter::name);
        Key<HuntCharacter, Boolean> vampire = flag("vampire", HuntCharacter::isVampire);
        Key<HuntCharacter, Integer> body = number("body", HuntCharacter::body);
        Key<HuntCharacter, Integer> agility = number("agility", HuntCharacter::agility);
        Key<HuntCharacter, Integer> mind = number("mind", HuntCharacter::mind);
        return form(HuntCharacter.class, "hunt.character")
                .from(
                        List.of(name, vampire, body, agility, mind),
                        in -> vampire.from(in)
                                ? HuntCharacter.vampire(name.from(in), body.from(in), agility.from(in), mind.from(in))
                                : HuntCharacter.hunter(name.from(in), body.from(in), agility.from(in), mind.from(in)));
    }

    /** What is usual differs for hunters and vampires. */
    private static <V> Optional<V> unlessUsual(HuntCharacter character, Function<HuntCharacter, V> part) {
        HuntCharacter plain =
                character.isVampire() ? HuntCharacter.vampire("V", 1, 1, 1) : HuntCharacter.hunter("H", 1, 1, 1);
        return Optional.of(part.apply(character)).filter(own -> !own.equals(part.apply(plain)));
    }

    private static HuntCharacter armed(HuntCharacter character, List<HuntWeapon> weapons) {
        return weapons.isEmpty()
                ? character
                : character.armedWith(weapons.get(0), weapons.stream().skip(1).toArray(HuntWeapon[]::new));
    }
}
