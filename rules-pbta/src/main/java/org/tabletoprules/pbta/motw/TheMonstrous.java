package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.any;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwHarm.stabilise;
import static org.tabletoprules.pbta.motw.MotwHarm.worsen;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.Playbook;

/** The hunter who is part monster. The four curses are moves too, but cannot be borrowed. */
public final class TheMonstrous {
    private static final String NATURAL = "natural";
    private static final String ATTACKS = "natural attacks";

    public static final PbtaMove FEED = PbtaMove.named("Feed")
            .describedAs("You live on something that only living people can give")
            .triggeredBy("When you have a perfect chance to feed on someone")
            .onTaking(describeFreely("feeds on", 1, 1, "Blood", "Brains", "Life force"))
            .doing(temptation());

    public static final PbtaMove VULNERABILITY = PbtaMove.named("Vulnerability")
            .describedAs("One substance is your bane")
            .triggeredBy("When you use your powers while that substance binds or surrounds you")
            .onTaking(describeFreely("vulnerability", 1, 1, "Silver", "Rock salt"))
            .granting(harmSuffered(1)
                    .when(any(
                            tagged("{vulnerability}"),
                            eitherName("wood", "wooden"),
                            eitherName("iron", "cold iron"),
                            eitherName("salt", "rock salt")))
                    .wordedAs("you suffer {harm-suffered} more harm from it"))
            .doing(ACT_UNDER_PRESSURE);

    public static final PbtaMove PURE_DRIVE = PbtaMove.named("Pure Drive")
            .describedAs("One emotion rules you")
            .triggeredBy("When you have a chance to indulge it")
            .onTaking(describe(
                    "drive",
                    1,
                    1,
                    "Anger",
                    "Cruelty",
                    "Envy",
                    "Fear",
                    "Greed",
                    "Hate",
                    "Hunger",
                    "Jealousy",
                    "Joy",
                    "Lust",
                    "Pride"))
            .doing(temptation());

    public static final PbtaMove DARK_MASTER = narrative(
            "Dark Master",
            "Your evil lord does not know that you changed sides, still sends orders, and forgives neither refusal nor failure");

    public static final PbtaMove IMMORTAL = PbtaMove.named("Immortal")
            .describedAs("Age and illness pass you by")
            .granting(harmSuffered(-1));

    public static final PbtaMove UNNATURAL_APPEAL =
            PbtaMove.named("Unnatural Appeal").granting(replaceStat("Weird").when(MANIPULATING));

    public static final PbtaMove UNHOLY_STRENGTH =
            PbtaMove.named("Unholy Strength").granting(replaceStat("Weird").when(KICKING));

    public static final PbtaMove INCORPOREAL = narrative("Incorporeal", "You pass through anything solid but a person");

    public static final PbtaMove PRETERNATURAL_SPEED = PbtaMove.named("Preternatural Speed")
            .describedAs("You are far faster than any ordinary person")
            .granting(ongoing(1)
                    .when(any(fact("chasing"), fact("fleeing"), fact("running")))
                    .wordedAs("you take {+bonus} ongoing when you chase, flee or run"));

    public static final PbtaMove CLAWS_OF_THE_BEAST = PbtaMove.named("Claws of the Beast")
            .granting(weaponHarm(NATURAL, 1).wordedAs("your natural attacks deal {+weapon-boost} harm"));

    public static final PbtaMove MENTAL_DOMINION = PbtaMove.named("Mental Dominion")
            .triggeredBy("When you stare into an ordinary human's eyes to bend their will")
            .withMostTargets(1)
            .mayTarget(meaning(
                    "the target is a human who is in play",
                    all(ANOTHER_IN_PLAY, not(is(TARGET, "monster")), not(is(TARGET, "location")))))
            .rolling("Charm")
            .onStrongHit(orders(3))
            .onWeakHit(orders(1))
            .onMiss(KEEPERS_MOVE);

    public static final PbtaMove UNQUENCHABLE_VITALITY = PbtaMove.named("Unquenchable Vitality")
            .triggeredBy("When you will your wounds shut")
            .requiring(MotwHarm.IS_HURT)
            .rolling("Cool")
            .onStrongHit(heal(SELF, 2))
            .onWeakHit(heal(SELF, 1))
            .onHit(stabilise(SELF))
            .onMiss(worsen(SELF, 1));

    public static final PbtaMove DARK_NEGOTIATOR = PbtaMove.named("Dark Negotiator")
            .granting(state(MAY_MANIPULATE_MONSTERS)
                    .wordedAs("you can use Manipulate Someone on any monster that thinks and speaks"));

    public static final PbtaMove FLIGHT = narrative("Flight", "You can fly");

    public static final PbtaMove SHAPESHIFTER = narrative("Shapeshifter", "You take another shape")
            .onTaking(describeFreely("forms", 1, Integer.MAX_VALUE, "Wolf", "Eagle"))
            .granting(ongoing(1)
                    .when(all(INVESTIGATING, fact("animal senses")))
                    .wordedAs("you take {+bonus} on Investigate a Mystery when you use that shape's keener senses"));

    public static final PbtaMove SOMETHING_BORROWED =
            PbtaMove.named("Something Borrowed").onTaking(borrowUnplayedMove());

    private static final PbtaMove[] CURSES = {FEED, VULNERABILITY, PURE_DRIVE, DARK_MASTER};

    private static final ImmutableList<MoveOption> BASES = ImmutableList.of(
            base("Teeth", "3-harm intimate"),
            base("Claws", "2-harm hand"),
            base("Magical force", "1-harm magic close"),
            base("Life-drain", "1-harm intimate life-drain"));

    private static final MoveEffect BASE_OR_EXTRA = chooseOne(
            "Base or extra",
            ImmutableList.<MoveOption>builder()
                    .addAll(BASES)
                    .add(wordedOption("+1 harm", "on one natural attack", pickWeapon(NATURAL, alterWeapon(1, 0))))
                    .add(wordedOption(
                            "Ignore armour",
                            "with one natural attack",
                            pickWeapon(NATURAL, alterWeapon(0, 0, PbtaGear.IGNORE_ARMOUR))))
                    .add(wordedOption(
                            "Another range",
                            "intimate, hand or close, for one natural attack",
                            pickWeapon(NATURAL, chooseOne("Range", range("Intimate"), range("Hand"), range("Close")))))
                    .build());

    private static final String[] WEAPONS = {
        REVOLVER,
        NINE_MM,
        MAGNUM,
        SHOTGUN,
        BIG_KNIFE,
        "Brass knuckles (1-harm hand quiet small)",
        "Sword (2-harm hand messy)",
        "Huge sword (3-harm hand heavy)"
    };

    /** Moves are picked before gear, so Tools Matter could not yet name the weapon. */
    private static final MoveEffect LATE_SIGNATURE = worded(
            "",
            when(
                    all(knows(SELF, "Something Borrowed"), knows(SELF, "Tools Matter")),
                    choose(
                            "Signature weapon instead",
                            0,
                            1,
                            Stream.of(WEAPONS)
                                    .map(weapon ->
                                            signature(PbtaGear.parse(weapon).name()))
                                    .toList())));

    private static final MoveOption LIFT_THE_CURSE = wordedOption(
            "Lift your curse",
            "you lose it, and {adjust-stat} Weird",
            forget(SELF, FEED.id()),
            forget(SELF, VULNERABILITY.id()),
            forget(SELF, PURE_DRIVE.id()),
            forget(SELF, DARK_MASTER.id()),
            erase(SELF, "feeds on"),
            erase(SELF, "vulnerability"),
            erase(SELF, "drive"),
            adjustStat(SELF, "Weird", -1));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Monstrous")
            .describedAs("A monster on the side of people")
            .plusStatLine(-1, -1, 0, 2, 3)
            .plusStatLine(-1, 1, 1, 0, 3)
            .plusStatLine(2, 0, -1, -1, 3)
            .plusStatLine(-2, 2, 0, 0, 3)
            .plusStatLine(0, -1, 2, -1, 3)
            .plusMoves(
                    IMMORTAL,
                    UNNATURAL_APPEAL,
                    UNHOLY_STRENGTH,
                    INCORPOREAL,
                    PRETERNATURAL_SPEED,
                    CLAWS_OF_THE_BEAST,
                    MENTAL_DOMINION,
                    UNQUENCHABLE_VITALITY,
                    DARK_NEGOTIATOR,
                    FLIGHT,
                    SHAPESHIFTER,
                    SOMETHING_BORROWED)
            .plusExtraMoves(CURSES)
            .granting(
                    breed("Vampire", "Feed", "Blood", "Life force", "Teeth", "+1 harm", "Immortal", "Mental Dominion"),
                    breed(
                            "Demon",
                            "Pure Drive",
                            "Cruelty",
                            "Claws",
                            "+1 harm",
                            "Dark Negotiator",
                            "Unquenchable Vitality"),
                    breed(
                            "Faerie",
                            "Pure Drive",
                            "Joy",
                            "Magical force",
                            "Ignore armour",
                            "Flight",
                            "Preternatural Speed"),
                    breed(
                            "Ghost",
                            "Vulnerability",
                            "Rock salt",
                            "Magical force",
                            "Another range",
                            "Hand",
                            "Incorporeal",
                            "Immortal"),
                    breed("Orc", "Dark Master", "Teeth", "Ignore armour", "Unholy Strength", "Dark Negotiator"),
                    breed(
                            "Werewolf",
                            "Vulnerability",
                            "Silver",
                            "Claws",
                            "Teeth",
                            "Shapeshifter",
                            "Wolf",
                            "Claws of the Beast"),
                    breed("Zombie", "Pure Drive", "Hunger", "Teeth", "+1 harm", "Immortal", "Unquenchable Vitality"))
            .onCreation(
                    describeFreely("breed", 1, 1, "Vampire", "Demon", "Faerie", "Ghost", "Orc", "Werewolf", "Zombie"),
                    pickAmong("Curse", 1, 1, CURSES),
                    chooseOne("Natural attack", BASES),
                    BASE_OR_EXTRA,
                    pickMoves(2),
                    pickGear("Weapon", 0, 1, WEAPONS),
                    describe("origin", 0, 1, "Born so", "Once human"),
                    describe("past", 0, 1, "Always good", "Once evil"),
                    look("look", "Man", "Mysterious", "Transgressive", "Woman"),
                    look("aura", "Bestial", "Dark", "Energetic", "Evil", "Powerful", "Sinister", "Unnerving"),
                    look("clothes", "Archaic", "Casual", "Outdoor", "Ragged", "Street", "Stylish", "Tailored"),
                    LATE_SIGNATURE)
            .plusImprovements(
                    rating("Charm", 2),
                    rating("Sharp", 2),
                    rating("Cool", 2),
                    rating("Tough", 2),
                    MotwHaven.GAIN_A_HAVEN,
                    wordedOption("A natural attack pick", "another base or extra", BASE_OR_EXTRA))
            .plusAdvancedImprovements(
                    LIFT_THE_CURSE,
                    wordedOption(
                            "Turn evil",
                            "you become one of the Keeper's monsters",
                            erase(SELF, PbtaSheet.KIND),
                            write(SELF, PbtaSheet.KIND, "monster"),
                            handToGameMaster(SELF)))
            .plusHistory(
                    "Nearly your victim",
                    "Once hunted you",
                    "Your obsession",
                    "Kin or descendant",
                    "Saved from your kind",
                    "Bound up with your curse",
                    "Beat the odds with you",
                    "Saved you from a hunter");

    private TheMonstrous() {}

    /** The book only suggests these picks, so they are the defaults and all the others stay legal. */
    private static MoveRule breed(String name, String... picks) {
        return suggest(picks).when(meaning("your breed is " + name, hasTrait(SELF, "breed", name)));
    }

    /** The book names some materials in two ways. */
    private static MoveCondition eitherName(String name, String other) {
        return all(
                any(hasTrait(SELF, "vulnerability", name), hasTrait(SELF, "vulnerability", other)),
                any(tagged(name), tagged(other)));
    }

    private static MoveEffect temptation() {
        return worded(
                "give in at once, or act under pressure to resist",
                chooseOne("Temptation", option("Resist", ACT_UNDER_PRESSURE), option("Give in")));
    }

    private static MoveEffect orders(int points) {
        return holdForMystery(
                SELF,
                points,
                wordedOption(
                                "Give an order",
                                "they do whatever you say; but a hunter may refuse, and marks {mark} experience for obeying",
                                either(
                                        isPlayer(BOUND),
                                        chooseBy(
                                                BOUND,
                                                "Do you obey?",
                                                1,
                                                1,
                                                List.of(option("Obey", mark(BOUND, EXPERIENCE, 1)), option("Refuse"))),
                                        story("They obey")))
                        .when(meaning("it is for that person", any(same(TARGET, BOUND), not(exists(TARGET))))));
    }

    private static MoveOption base(String name, String tags) {
        return option(name, write(SELF, ATTACKS, name), gain(SELF, name + " (" + tags + " " + NATURAL + ")"))
                .when(not(hasTrait(SELF, ATTACKS, name)));
    }

    private static MoveOption signature(String weapon) {
        return option(
                        weapon,
                        removeTag(TheWronged.SIGNATURE),
                        pickWeapon(weapon, alterWeapon(0, 0, TheWronged.SIGNATURE)))
                .when(carries(SELF, weapon));
    }

    private static MoveOption range(String range) {
        return option(range, alterWeapon(0, 0, range)).when(not(tagged(range)));
    }
}
