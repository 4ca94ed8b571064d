package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveEffects.cue;
import static org.tabletoprules.pbta.MoveEffects.lift;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveMoment.YOU_MADE_A_MOVE;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveRules.weaponHarm;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwHarm.NEEDS_FIRST_AID;
import static org.tabletoprules.pbta.motw.MotwHarm.stabilise;
import static org.tabletoprules.pbta.motw.MotwHarm.worsen;
import static org.tabletoprules.pbta.motw.MotwImprovements.rating;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The hunter out for revenge. */
public final class TheWronged {
    static final String SIGNATURE = "signature";
    private static final String BLOODIED = "bloodied";
    private static final MoveCondition FIGHTING = fact(IN_A_FIGHT);
    private static final MoveCondition HUNTING = fact("hunting my prey");
    private static final MoveCondition AT_THE_PREY = isPrey(TARGET);
    private static final MoveCondition HEALING = any(making("DIY Surgery"), making("Medic"), making("Lay On Hands"));

    /** To aid a teammate of that breed is not to hunt it, but to step into a fight with it is. */
    private static final MoveCondition FACING_THE_PREY = any(
            all(AT_THE_PREY, not(any(MANIPULATING, PROTECTING, HEALING)), any(KICKING, not(isPlayer(TARGET)))),
            all(any(PROTECTING, making("Help Out")), isPrey(FOE)));

    private static final MoveEffect PICK_PREY = describeFreely("prey", 1, 1, "Vampire", "Werewolf", "Demon", "Ghost");

    public static final PbtaMove I_KNOW_MY_PREY = PbtaMove.named("I Know My Prey")
            .onTaking(PICK_PREY)
            .granting(ongoing(1)
                    .when(any(HUNTING, all(FACING_THE_PREY, not(fact("unaware of its breed")))))
                    .wordedAs("you take {+bonus} ongoing when you knowingly investigate, pursue or fight that breed"));

    public static final PbtaMove BERSERK = PbtaMove.named("Berserk")
            .granting(
                    forbid("Death")
                            .when(FIGHTING)
                            .wordedAs("during a fight you keep going and cannot die, whatever your harm"),
                    state(MotwHarm.BEYOND_HARM_MOVES)
                            .when(FIGHTING)
                            .wordedAs("the Keeper can use no harm move on you in it"),
                    on(END_OF_FIGHT, make(SELF, "Death")).wordedAs("when the fight ends, all your harm takes effect"));

    public static final PbtaMove NEVER_AGAIN = PbtaMove.named("NEVER AGAIN")
            .granting(
                    offer(option("NEVER AGAIN", setTotal(SELF, 10), duringThisMove(forbid("Suffer little harm")))
                                    .at(YOU_WILL_ROLL))
                            .when(all(PROTECTING, FIGHTING))
                            .wordedAs(
                                    "in a fight, you may protect someone without rolling, as if you had a {set-total}, but you cannot pick Suffer little harm"),
                    // One attack can bring several protections.
                    on(YOU_MADE_A_MOVE, lift(SELF, "NEVER AGAIN"))
                            .when(PROTECTING)
                            .wordedAs(""));

    public static final PbtaMove WHAT_DOES_NOT_KILL_ME = PbtaMove.named("What Does Not Kill Me...")
            .granting(
                    on(YOU_WERE_HARMED, take(state(BLOODIED).until(END_OF_FIGHT)))
                            .when(all(FIGHTING, atLeast(theAmount(), 1)))
                            .wordedAs(""),
                    ongoing(1)
                            .when(is(SELF, BLOODIED))
                            .wordedAs(
                                    "once you have suffered harm in a fight, you take {+bonus} ongoing until it is over"));

    public static final PbtaMove FERVOR =
            PbtaMove.named("Fervor").granting(replaceStat("Tough").when(MANIPULATING));

    public static final PbtaMove SAFETY_FIRST = PbtaMove.named("Safety First").granting(extraArmour(1, 2));

    private static final MoveOption REOPEN = option("Reopen the wound", MotwHarm.destabilise(BOUND), worsen(BOUND, 2));

    /** A bad patch can outlast the harm, and the Keeper's Proper Treatment takes only the hurt. */
    private static final MoveRule REPAIR = offer(option("Have the bad patch redone", cue(SELF, YOU_WERE_TREATED)))
            .until(YOU_WERE_TREATED)
            .wordedAs("");

    public static final PbtaMove DIY_SURGERY = PbtaMove.named("DIY Surgery")
            .triggeredBy("When you give rough and ready first aid, even to yourself")
            .withMostTargets(1)
            .targeting(NEEDS_FIRST_AID)
            .rolling("Cool")
            .onHit(worded(
                    "it counts as that injury's first aid, and the patient is stabilised",
                    MotwHarm.USE_UP_FIRST_AID,
                    stabilise(TARGET)))
            .onStrongHit(worded("they heal {heal} harm", heal(TARGET, 2)))
            .onWeakHit(chooseOne(
                    "The price",
                    wordedOption(
                            "Shaken",
                            "they heal {heal} harm, but take {+bonus} forward",
                            heal(TARGET, 1),
                            give(TARGET, forward(-1))),
                    wordedOption(
                            "It will reopen",
                            "they heal {heal} harm, but later the Keeper reopens it as {harm} harm, and unstable",
                            heal(TARGET, 2),
                            as(TARGET, holdForMystery(GAME_MASTER, 1, REOPEN))),
                    wordedOption(
                            "Badly patched",
                            "they heal {heal} harm, but take {+bonus} ongoing until properly treated",
                            heal(TARGET, 2),
                            give(TARGET, ongoing(-1).until(YOU_WERE_TREATED)),
                            give(TARGET, REPAIR))))
            .onMiss(KEEPERS_MOVE);

    /** A hunter with no signature weapon picks one of their own to be it. */
    public static final PbtaMove TOOLS_MATTER = PbtaMove.named("Tools Matter")
            .onTaking(worded(
                    "if you have no signature weapon, name one",
                    when(not(carries(SELF, SIGNATURE)), pickWeapon(alterWeapon(0, 0, SIGNATURE)))))
            .granting(ongoing(1)
                    .when(all(KICKING, tagged(SIGNATURE)))
                    .wordedAs("you take {+bonus} on Kick Some Ass with your signature weapon"));

    /** The rule of the signature weapon of this name. It is not one of the moves that can be borrowed. */
    public static final PbtaMove SPECIALIST_WEAPON = PbtaMove.named("Specialist Weapon")
            .describedAs("Your weapon is made to destroy your prey. Agree its other tags with the Keeper")
            .onTaking(gain(SELF, "Specialist weapon (1-harm hand signature)"))
            .granting(weaponHarm("Specialist weapon", 3)
                    .when(any(AT_THE_PREY, all(HUNTING, not(hasTrait(TARGET, "breed")))))
                    .wordedAs("it deals {+weapon-boost} harm to your prey"));

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Wronged")
            .describedAs("Lost someone, and lives for revenge")
            .plusStatLine(0, 1, -1, 2, 1)
            .plusStatLine(0, 0, 1, 2, 0)
            .plusStatLine(1, 0, 1, 2, -1)
            .plusStatLine(-1, -1, 0, 2, 2)
            .plusStatLine(1, -1, 0, 2, 1)
            .plusStartingMoves(I_KNOW_MY_PREY)
            .plusMoves(BERSERK, NEVER_AGAIN, WHAT_DOES_NOT_KILL_ME, FERVOR, SAFETY_FIRST, DIY_SURGERY, TOOLS_MATTER)
            .plusExtraMoves(SPECIALIST_WEAPON)
            .onCreation(
                    describe("lost", 1, 5, "Best friend", "Child", "Parent", "Partner", "Sibling"),
                    describe(
                            "you were",
                            1,
                            8,
                            "At fault",
                            "Complicit",
                            "In denial",
                            "Injured",
                            "Scared",
                            "Selfish",
                            "Slow",
                            "Weak"),
                    chooseOne(
                            "Signature weapon",
                            signature("Sawn-off shotgun", "3-harm hand close messy loud reload"),
                            signature("Hand cannon", "3-harm close loud"),
                            signature("Fighting knife", "2-harm hand quiet"),
                            signature("Huge sword or axe", "3-harm hand messy heavy"),
                            option("Specialist weapon", learn(SELF, SPECIALIST_WEAPON.id())),
                            signature("Enchanted dagger", "2-harm hand magic"),
                            signature("Chainsaw", "3-harm hand messy unreliable loud heavy")),
                    pickGear(
                            "Practical weapons",
                            2,
                            2,
                            REVOLVER,
                            NINE_MM,
                            HUNTING_RIFLE,
                            LOUD_SHOTGUN,
                            BIG_KNIFE,
                            "Brass knuckles (1-harm hand stealthy)",
                            "Assault rifle (3-harm close area loud reload)"),
                    gain(SELF, "Protective wear (1-armour)"),
                    pickMoves(2),
                    pickGear("Vehicle", 0, 1, "Classic car", "Classic motorcycle", "Pickup", "Van"),
                    look("look", "Concealed", "Man", "Woman"),
                    look("eyes", "Angry", "Emotionless", "Harrowed", "Hurt", "Icy", "Sad", "Untouchable"),
                    look("clothes", "Army surplus", "Casual", "Hunting gear", "Nondescript", "Old", "Ragged"),
                    describeFreely("names of the lost", 0, 10, "Not yet named"))
            .plusImprovements(
                    rating("Tough", 3),
                    rating("Cool", 2),
                    rating("Sharp", 2),
                    rating("Weird", 2),
                    MotwHaven.GAIN_A_HAVEN,
                    MotwHaven.ADD_AN_OPTION)
            .plusAdvancedImprovements(
                    option("Find the culprit", story("The next mystery is about the monster that wronged you")),
                    wordedOption("New prey", "pick another breed for I Know My Prey", erase(SELF, "prey"), PICK_PREY))
            .plusHistory(
                    "Aided your revenge",
                    "Once blocked your way",
                    "Bereaved as you were",
                    "Kin",
                    "A novice you saved",
                    "Your adviser",
                    "Taught you to fight",
                    "Saw you run amok");

    private TheWronged() {}

    private static MoveCondition isPrey(MoveRole who) {
        return any(is(who, "{prey}"), hasTrait(who, "breed", "{prey}"));
    }

    private static MoveOption signature(String name, String tags) {
        return option(name, gain(SELF, name + " (" + tags + " " + SIGNATURE + ")"));
    }
}
