package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.text.Tags;

/** The hunter of prophecy. */
public final class TheChosen {
    private static final String WEAPON = "Special weapon";
    private static final String FULFILLED = "destiny fulfilled";
    private static final MoveCondition HAS_THE_CHARM = all(knows(SELF, "Artifact"), carries(SELF, TheCrooked.CHARM));
    private static final MoveEffect SPEND_A_POINT = chooseOne(
            "The price of coming back",
            option("A point of Luck", mark(SELF, LUCK, 1)).when(MotwHarm.HAS_LUCK),
            option("The lucky charm", lose(SELF, TheCrooked.CHARM)));

    public static final PbtaMove DESTINYS_PLAYTHING = atMysteryStart("Destiny's Plaything")
            .rolling("Weird")
            .onStrongHit(story("The Keeper tells you something useful about the mystery"))
            .onWeakHit(story("You get a vague hint"))
            .onMiss(story("Something bad is coming for you"));

    /** The hunter comes back stable, with 7 harm. The option "Fulfil your destiny" ends it. */
    public static final PbtaMove IM_HERE_FOR_A_REASON = PbtaMove.named("I'm Here For A Reason")
            .describedAs("You and the Keeper settle on a task that your fate holds for you")
            .granting(
                    on(
                                    YOU_DIED,
                                    either(HAS_THE_CHARM, SPEND_A_POINT, mark(SELF, LUCK, 1)),
                                    lift(SELF, DEAD),
                                    lift(SELF, PbtaSheet.OUT_OF_PLAY),
                                    MotwHarm.stabilise(SELF),
                                    MotwHarm.cureDisease(SELF),
                                    duringThisMove(state(MotwHarm.JUST_CURED).wordedAs("")),
                                    clear(SELF, HARM),
                                    mark(SELF, HARM, 7))
                            .when(all(any(MotwHarm.HAS_LUCK, HAS_THE_CHARM), not(fact(FULFILLED))))
                            .wordedAs(
                                    "you cannot die until your destined task is done. If you die before then, mark {mark} Luck and come back, stable, with {mark 5} harm. With no Luck left, death is final"),
                    offer(option("Fulfil your destiny", take(state(FULFILLED))))
                            .when(not(is(SELF, FULFILLED)))
                            .wordedAs(""));

    public static final PbtaMove THE_BIG_ENTRANCE = PbtaMove.named("The Big Entrance")
            .triggeredBy("When you walk into danger with a flourish")
            .rolling("Cool")
            .onStrongHit(story("Everyone stops to hear you out"))
            .onWeakHit(story("One person or monster of your choice stops to hear you out"))
            .onMiss(story("Every enemy there takes you for the greatest threat"));

    public static final PbtaMove DEVASTATING = PbtaMove.named("Devastating")
            .granting(offer(option("Devastating", adjustHarm(1)).at(YOU_DEAL_HARM))
                    .wordedAs("whenever you deal harm, you may add {adjust-harm} to it"));

    public static final PbtaMove DUTIFUL = PbtaMove.named("Dutiful")
            .triggeredBy("When your fate shows itself and you act on one of its tags")
            .doing(
                    mark(SELF, EXPERIENCE, 1),
                    worded(
                            "if the tag is a heroic one, you also take {+bonus} forward",
                            chooseOne(
                                    "Which kind of tag?",
                                    option("A heroic tag", take(forward(1))),
                                    option("A doom tag"))));

    public static final PbtaMove INVINCIBLE = PbtaMove.named("Invincible")
            .granting(armour(2, Tags.UNSTACKABLE)
                    .wordedAs("you always have {armour}-armour, which does not add to any other"));

    public static final PbtaMove RESILIENCE = PbtaMove.named("Resilience")
            .granting(
                    healingReceived(1).wordedAs("whenever you are healed, you heal {tally} more"),
                    tally(WOUND_SEVERITY, -1)
                            .wordedAs("your wounds count as {tally} harm less for the Keeper's harm moves"),
                    state(MotwHarm.HOLDING_UP)
                            .when(below(marks(SELF, HARM), 5))
                            .wordedAs(
                                    "below {at-least} harm, the Keeper cannot add harm for an unstable wound until the day ends"));

    private static final MoveEffect PICK_BUSINESS_ENDS = choose(
            "Business end",
            3,
            option("Artifact", alterWeapon(0, 0, "magic")),
            option("Spikes", alterWeapon(1, 0, "messy")),
            option("Blade", alterWeapon(1, 0)),
            option("Heavy", alterWeapon(1, 0)),
            option("Long", alterWeapon(0, 0, "close")),
            option("Throwable", alterWeapon(0, 0, "close")),
            option("Chain", alterWeapon(0, 0, "area")));

    private static final MoveEffect PICK_A_MATERIAL = describeFreely(
            "material", 1, 1, "Steel", "Bone", "Cold iron", "Obsidian", "Silver", "Stone", "Teeth", "Wood");

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Chosen")
            .describedAs("Born to save the world")
            .plusStatLine(2, -1, 1, 2, -1)
            .plusStatLine(-1, 2, 1, 2, -1)
            .plusStatLine(1, 2, 1, 1, -1)
            .plusStatLine(-1, 1, 2, -1, 2)
            .plusStatLine(1, 2, -1, -1, 2)
            .plusStartingMoves(DESTINYS_PLAYTHING, IM_HERE_FOR_A_REASON)
            .plusMoves(THE_BIG_ENTRANCE, DEVASTATING, DUTIFUL, INVINCIBLE, RESILIENCE)
            .granting(on(MoveMoment.ofMarking(LUCK), story("The Keeper brings your fate into play")))
            .onCreation(
                    pickMoves(1),
                    describe(
                            "found out",
                            1,
                            1,
                            "Nightmares",
                            "A weirdo",
                            "An ancient cult",
                            "Your nemesis",
                            "A monster attack",
                            "Training from birth",
                            "The prophecy"),
                    describe(
                            "heroic",
                            2,
                            2,
                            "Champion",
                            "Divine help",
                            "End of monsters",
                            "Hidden allies",
                            "Magical powers",
                            "Mystical inheritance",
                            "Normal life",
                            "Sacrifice",
                            "Save the world",
                            "Secret training",
                            "True love",
                            "Visions"),
                    describe(
                            "doom",
                            2,
                            2,
                            "Can't save everyone",
                            "Damnation",
                            "Death",
                            "Doubt",
                            "End of days",
                            "Failure",
                            "Hosts of monsters",
                            "Impossible love",
                            "Loss of loved ones",
                            "Nemesis",
                            "No normal life",
                            "Source of evil",
                            "Sympathy with the enemy",
                            "Treachery"),
                    chooseOne(
                            "Weapon form",
                            form("Staff", "1-harm hand close"),
                            form("Haft", "2-harm hand heavy"),
                            form("Handle", "1-harm hand balanced"),
                            form("Chain", "1-harm hand area")),
                    worded(
                            "your special weapon takes {choose} business ends: artifact (magic), spikes ({+alter-weapon 2} harm, messy), blade ({+alter-weapon 3} harm), heavy ({+alter-weapon 4} harm), long (close), throwable (close) or chain (area). Name its material, such as steel, silver or cold iron",
                            pickWeapon(WEAPON, PICK_BUSINESS_ENDS, PICK_A_MATERIAL, alterWeapon(0, 0, "{material}"))),
                    pickGear("Armour", 0, 1, "Protective gear (1-armour)"),
                    look("look", "Androgynous", "Boy", "Girl", "Man", "Woman"),
                    look("face", "Controlled", "Fresh", "Haggard", "Haunted", "Hopeful", "Young"),
                    look("clothes", "Casual", "Neat", "Normal", "Preppy", "Street", "Urban"))
            .plusImprovements(
                    rating("Charm", 3),
                    rating("Cool", 3),
                    rating("Sharp", 3),
                    rating("Tough", 3),
                    rating("Weird", 3),
                    MotwImprovements.ALLY)
            .plusAdvancedImprovements(wordedOption(
                    "Escape a doom",
                    "erase a doom tag, and a heroic one too if you like",
                    pickToErase("doom", 1, 1),
                    pickToErase("heroic", 0, 1)))
            .plusHistory(
                    "Close kin",
                    "Your destined mentor",
                    "Your best friend",
                    "Once a rival",
                    "A romance, now or fated",
                    "Just friends",
                    "Failed to be the Chosen",
                    "You saved their life");

    private TheChosen() {}

    private static MoveOption form(String name, String tags) {
        return option(name, gain(SELF, WEAPON + " (" + tags + ")"));
    }
}
