package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.exists;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveConditions;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;

/** The book's custom moves: those of its sample threats, and its examples of how to write one. */
public final class MotwCustomMoves {
    /** Announce this whenever that much time passes, for {@link #VENOM}. */
    public static final MoveMoment FIVE_MINUTES_PASS = new MoveMoment("five minutes pass");

    private static final String WASTING = MotwHarm.WASTING;
    private static final String TURNING = "turning werewolf";

    private static final MoveRule POISONED = on(FIVE_MINUTES_PASS, MotwHarm.hurtWithin(SELF, 1))
            .until(YOU_WERE_STABILISED)
            .wordedAs("poisoned, for {harm} harm every five minutes");

    private static final MoveRule WASHING = offer(option("Wash the wound", lift(SELF, "Venom")))
            .until(YOU_WERE_STABILISED)
            .wordedAs("");

    /** Whatever stabilises the victim ends it, and so does their option "Wash the wound". */
    public static final PbtaMove VENOM = PbtaMove.named("Venom")
            .granting(
                    on(YOU_DEALT_HARM, lift(TARGET, "Venom"), give(TARGET, POISONED), give(TARGET, WASHING))
                            .when(infectsWith("poison"))
                            .wordedAs(
                                    "whoever its poison harms suffers {harm} more harm every five minutes, ignoring armour, until the wound is stabilised or washed with water"));

    public static final PbtaMove GHOSTLY = PbtaMove.named("Ghostly")
            .granting(harmSufferedTimes(0)
                    .when(not(any(
                            tagged("rock salt"), tagged("salt"), tagged("cold iron"), tagged("iron"), tagged("magic"))))
                    .wordedAs("only rock salt, cold iron and magic can harm it"));

    public static final PbtaMove NO_WAY_OUT = PbtaMove.named("No Way Out")
            .triggeredBy("When anyone tries to leave the house")
            .requiring(meaning("the ghost has shut the front door", fact("front door shut")))
            .doing(story("Nobody can leave until the ghost is laid to rest or destroyed"));

    private static final MoveCondition SAME_VAMPIRE =
            meaning("it is the same vampire", any(same(TARGET, BOUND), not(exists(TARGET))));

    public static final PbtaMove RESIST_MESMERISM = PbtaMove.named("Resist Mesmerism")
            .triggeredBy("When a vampire commands you")
            .automatic()
            .rolling("Cool")
            .onStrongHit(chooseOne(
                    "Do you obey?", option("Refuse"), option("Obey", mark(SELF, EXPERIENCE, 1), take(forward(1)))))
            .onWeakHit(chooseOne(
                    "Do you obey?",
                    option(
                            "Refuse",
                            take(forward(1).when(making("Resist Mesmerism")).when(SAME_VAMPIRE))),
                    option("Obey", mark(SELF, EXPERIENCE, 1))))
            .onMiss(story("You obey"));

    public static final PbtaMove MESMERISE = PbtaMove.named("Mesmerise")
            .triggeredBy("When it commands a hunter")
            .withMostTargets(1)
            .targeting(MoveConditions.all(meaning("", isPlayer(TARGET)), ANOTHER_IN_PLAY))
            .doing(make(TARGET, "Resist Mesmerism"));

    public static final PbtaMove VAMPIRIC_BITE = PbtaMove.named("Vampiric Bite")
            .granting(on(
                            YOU_DEALT_HARM,
                            mark(TARGET, "Vampire bites", 1),
                            when(
                                    atLeast(marks(TARGET, "Vampire bites"), 3),
                                    give(TARGET, state("a vampire")),
                                    write(TARGET, "breed", "Vampire")))
                    .when(woundsWith("vampiric"))
                    .wordedAs("whoever its bite harms {at-least} times becomes a vampire"));

    private static final String WASTING_HALTED = MotwHarm.WASTING_HALTED;

    private static final String YOUR_VICTIM = "your victim";

    private static final MoveEffect INFECT = when(
            MoveConditions.all(
                    any(not(is(TARGET, WASTING)), is(TARGET, WASTING_HALTED)),
                    not(knows(TARGET, "Immortal")),
                    not(is(TARGET, DEAD))),
            lift(TARGET, "Wasting Call"),
            give(TARGET, state(WASTING)),
            // It holds only when the source asks, so an earlier source's death halts nothing.
            give(TARGET, state(YOUR_VICTIM).when(same(TARGET, BOUND)).wordedAs("")),
            when(is(SELF, DEAD), give(TARGET, state(WASTING_HALTED))),
            // The victim must remember, since a dead threat is soon removed from the table.
            take(on(YOU_DIED, when(is(BOUND, YOUR_VICTIM), give(BOUND, state(WASTING_HALTED))))
                    .wordedAs("")),
            give(
                    TARGET,
                    on(END_OF_DAY, when(is(SELF, WASTING), harmOn(SELF, WASTING, 1)))
                            .when(not(any(is(SELF, WASTING_HALTED), is(BOUND, DEAD))))
                            .wordedAs("loses ground to the disease each day")));

    /** The disease has a counter of its own, Wasting, which rest does not heal. */
    public static final PbtaMove WASTING_CALL = PbtaMove.named("Wasting Call")
            .triggeredBy("When it knocks and calls a name, and is answered")
            .withMostTargets(1)
            .targeting(MotwHarm.SOMEONE_STANDING)
            .doing(worded(
                    "they catch the wasting disease: {harm} wasting harm a day while it lives, which rest does not heal. At "
                            + MotwHarm.FATAL_WASTING + " they die and rise as its kind",
                    INFECT))
            .granting(
                    on(YOU_DEALT_HARM, INFECT)
                            .when(infectsWith("contagious"))
                            .wordedAs("harm from its contagious bite infects too"),
                    on(MotwHarm.DISEASE_SPREADS, INFECT).wordedAs(""));

    private static final String SMOTHERING = "smothering";
    private static final MoveRule SPARED_IF_WASTING = harmSufferedTimes(0)
            .when(MoveConditions.all(tagged(SMOTHERING), is(SELF, WASTING)))
            .until(END_OF_MOVE);

    /** It is a blow even to a victim of the disease, so a protector can take it. */
    public static final PbtaMove NIGHT_TERRORS = PbtaMove.named("Night Terrors")
            .triggeredBy("When it smothers a sleeper")
            .withMostTargets(1)
            .targeting(MotwHarm.SOMEONE_STANDING)
            .doing(worded(
                    "a victim of its disease takes {harm} more wasting harm. Anyone else suffers {harm 2} harm",
                    duringThisMove(on(YOU_DEALT_HARM, as(TARGET, harmOn(SELF, WASTING, 2)))
                            .when(MoveConditions.all(tagged(SMOTHERING), is(TARGET, WASTING)))
                            .once()),
                    give(TARGET, SPARED_IF_WASTING),
                    give(PLAYERS, SPARED_IF_WASTING),
                    harm(TARGET, 3, SMOTHERING)));

    private static final MoveEffect DE_IDENTIFY = worded(
            "nobody can pick them out again, except by Use Magic or big magic. A hunter instead loses one thing for each touch, their name or a part of their look, and is faceless after {at-least} touches. Only big magic restores what a hunter has lost",
            when(isPlayer(TARGET), mark(TARGET, "Identity lost", 1)),
            when(
                    any(not(isPlayer(TARGET)), atLeast(marks(TARGET, "Identity lost"), 4)),
                    give(TARGET, state("faceless"))));

    public static final PbtaMove TAKE_AWAY_INDIVIDUALITY = PbtaMove.named("Take Away Individuality")
            .triggeredBy("When it touches a person or an object and concentrates")
            .withMostTargets(1)
            .mayTarget(ANOTHER_IN_PLAY)
            .doing(worded("it is a {harm}-harm attack", harm(TARGET, 0, "concentration")))
            .granting(on(YOU_DEALT_HARM, DE_IDENTIFY)
                    .when(tagged("concentration"))
                    .wordedAs("once such a touch lands, " + DE_IDENTIFY.text()));

    private static final String BITTEN = "bitten by {self}";

    /** For a threat with an attack called Bite, and another that is tagged {@code after-a-bite}. */
    public static final PbtaMove BITE_FIRST = PbtaMove.named("Bite First")
            .granting(
                    on(
                                    YOU_DEAL_HARM,
                                    cancelHarm(),
                                    story("It must bite first"),
                                    pickWeapon("Bite", strike(SELF, TARGET)))
                            .when(MoveConditions.all(tagged("after-a-bite"), not(is(TARGET, BITTEN))))
                            .wordedAs(
                                    "an attack tagged after-a-bite works only on someone whom it has bitten in this fight. Anyone else gets the bite instead"),
                    on(
                                    YOU_DEALT_HARM,
                                    give(
                                            TARGET,
                                            state(BITTEN)
                                                    .until(MoveMoment.END_OF_FIGHT)
                                                    .wordedAs("")))
                            .when(tagged("bite"))
                            .wordedAs(""));

    public static final PbtaMove GRANT_MAGICAL_POWER = PbtaMove.named("Grant Magical Power")
            .triggeredBy("When a hunter pays its terrible price")
            .withMostTargets(1)
            .targeting(MoveConditions.all(meaning("", isPlayer(TARGET)), ANOTHER_IN_PLAY))
            .doing(worded(
                    "they take a move of any playbook, which the Keeper must agree is magical",
                    as(
                            TARGET,
                            chooseOne(
                                    "Where the move is from",
                                    option("Another playbook", borrowMove()),
                                    option("Your own playbook", pickMoves(1))))));

    public static final PbtaMove RUBBERY_FLESH = PbtaMove.named("Rubbery Flesh")
            .granting(
                    ongoing(-1)
                            .when(fact("wrestling a ghoul"))
                            .wordedAs(
                                    "you take {+bonus} ongoing while wrestling a ghoul, or in any other trial of strength with one"));

    private static final MoveRule WEREWOLF_FATES = offer(
            option("Cure the werewolf's victim", lift(BOUND, TURNING)),
            option(
                    "The full moon rises",
                    as(
                            BOUND,
                            lift(SELF, TURNING),
                            take(state("a werewolf")),
                            when(not(isPlayer(SELF)), write(SELF, "breed", "Werewolf")),
                            when(
                                    MoveConditions.all(isPlayer(SELF), not(is(SELF, "The Monstrous"))),
                                    changePlaybook("The Monstrous"),
                                    pickMovesToKeep(),
                                    duringThisMove(suggest("Werewolf")),
                                    followPlaybook()))));

    /** The Keeper ends it with "Cure the werewolf's victim" or "The full moon rises". */
    public static final PbtaMove WEREWOLF_INFECTION = PbtaMove.named("Werewolf Infection")
            .granting(
                    on(YOU_DEALT_HARM, as(TARGET, take(state(TURNING)), hold(GAME_MASTER, 1, WEREWOLF_FATES)))
                            .when(MoveConditions.all(
                                    atLeast(theAmount(), 4),
                                    not(any(is(TARGET, DEAD), is(TARGET, TURNING), is(TARGET, "a werewolf")))))
                            .wordedAs(
                                    "whoever takes {at-least} or more harm from one of its attacks starts to turn, with fever, pains, keener senses and a hunger for raw meat. Unless silver or big magic cures them by the full moon, they become the Monstrous"));

    private static final MoveRule SLUMBER =
            moreOptions("Harm move", option("Fall into an enchanted sleep").when(woundsWith("sleep")));

    /** It works for one who has it, and on whoever they strike. */
    public static final PbtaMove ENCHANTED_SLUMBER = PbtaMove.named("Enchanted Slumber")
            .granting(
                    SLUMBER.wordedAs(
                            "after harm from a weapon tagged sleep, the Keeper may put the victim into an enchanted sleep as the harm move"),
                    on(YOU_DEAL_HARM, give(TARGET, SLUMBER.until(END_OF_MOVE)))
                            .when(tagged("sleep"))
                            .wordedAs(""));

    public static final PbtaMove STONE_CIRCLE = PbtaMove.named("Stone Circle")
            .granting(
                    moreOptions(MAGIC_EFFECT, option("Open a path to Faerie"))
                            .when(fact("at the stone circle"))
                            .wordedAs(
                                    "when you use magic at the stone circle, your effect may be to open a path to Faerie. Any fairy can open or shut it at will"));

    public static final PbtaMove MAKE_EXCUSES = PbtaMove.named("Make Excuses to the Family")
            .triggeredBy("When you explain your hunting away to the family")
            .rolling("Charm")
            .onStrongHit(story("It blows over, for some chores"))
            .onWeakHit(
                    story("It blows over for now, but they know that there is more, and you must work at looking good"),
                    take(forward(-1).when(making("Make Excuses to the Family"))))
            .onMiss(story("You are caught out"));

    public static final PbtaMove SPORTS_CAR = PbtaMove.named("Sports Car")
            .granting(ongoing(1)
                    .when(fact("in a sports car chase"))
                    .wordedAs("you take {+bonus} ongoing when you flee or pursue in a sports car"));

    public static final PbtaMove AURA_OF_TERROR = PbtaMove.named("Aura of Terror")
            .granting(
                    ongoing(-1)
                            .when(MoveConditions.all(
                                    fact("near the wraith"),
                                    not(any(is(SELF, "unafraid"), fact("resisting the fear")))))
                            .wordedAs("you take {+bonus} ongoing within five metres of the wraith"),
                    on(YOU_MADE_A_MOVE, take(state("unafraid").until(END_OF_SCENE)))
                            .when(MoveConditions.all(
                                    making("Act Under Pressure"), fact("resisting the fear"), scoredHit()))
                            .wordedAs("act under pressure to resist the fear: a hit frees you of it for the scene"));

    public static final PbtaMove ASK_THE_WALKER = PbtaMove.named("Ask the Walker")
            .triggeredBy("When you ask the way of a local who knows the hills")
            .doing(worded(
                    "you hold {qualified}, to spend for {+adjust-roll} on a roll made while following the directions",
                    holdForMystery(
                            SELF,
                            1,
                            option("Follow the directions", adjustRoll(SELF, 1)).at(YOU_WILL_ROLL))));

    public static final PbtaMove MARK_FOR_DEATH = PbtaMove.named("Mark for Death")
            .granting(
                    on(
                                    YOU_DEALT_HARM,
                                    masterChooses(
                                            "Does the bite mark them?",
                                            option("Mark them", give(TARGET, state("marked by the pack"))),
                                            option("Leave them unmarked")))
                            .when(tagged("bite"))
                            .wordedAs(
                                    "a hound may mark whoever it bites. The pack lets them run, but knows for ever where they are"));

    private static final ImmutableList<MoveOption> MARSH_TROUBLES = ImmutableList.of(
            option("Something follows you").identifiedBy("followed"),
            wordedOption("You are lost", "with no phone or GPS").identifiedBy("lost"),
            option("You find something abominable").identifiedBy("an-abominable-find"));

    public static final PbtaMove SEARCH_THE_MARSHES = PbtaMove.named("Search the Marshes")
            .triggeredBy("When you search the marshes")
            .rolling("Sharp")
            .onStrongHit(take(forward(1).when(making("Investigate a Mystery"))))
            .onWeakHit(worded("you can investigate"), chooseOne("Trouble", MARSH_TROUBLES))
            .onMiss(choose("Trouble", 3, 3, MARSH_TROUBLES));

    public static final PbtaMove NIGHTMARES = PbtaMove.named("Nightmares")
            .triggeredBy("When you sleep in the town, adding 1 to your count of Sleeps")
            .doing(worded("", mark(SELF, "Sleeps", 1)))
            .rolling(marks(SELF, "Sleeps"))
            .onHit(story("You dream of what is coming"))
            .onStrongHit(worded(
                    "it seems past stopping, and you must act under pressure to shake off despair",
                    make(SELF, "Act Under Pressure")))
            .onMiss(story("You sleep soundly"));

    public static final PbtaMove CALL_THE_FLAME_SPIRITS = PbtaMove.named("Call the Flame Spirits")
            .triggeredBy("When you pour strong liquor on a fire and name its spirits")
            .rolling("Weird")
            .onStrongHit(story("All whom you named come, speak plainly and burn what you wish"))
            .onWeakHit(story("One comes, speaks in riddles and burns roughly what you wish"))
            .onMiss(story("They are angry, and may shun your calls for a long time or demand a heavy sacrifice now"));

    public static final PbtaMove INACCURATE_MEMORIES = PbtaMove.named("Inaccurate Memories")
            .granting(
                    on(
                                    YOU_MADE_A_MOVE,
                                    masterChooses(
                                            "The witness also gives",
                                            option("A contradiction"),
                                            option("A blank"),
                                            option("A plain fabrication")))
                            .when(fact("questioning a witness"))
                            .wordedAs(
                                    "when you question someone who saw the monster, the Keeper also gives you a contradiction, a blank in their memory or a plain fabrication"));

    public static final PbtaMove AGENCY_FACILITY = PbtaMove.named("Check Out an Agency Facility")
            .granting(
                    instead(holdForMystery(SELF, 1, agencyQuestions()))
                            .when(inFacility(scored(WEAK_HIT)))
                            .wordedAs(""),
                    instead(holdForMystery(SELF, 2, agencyQuestions()))
                            .when(inFacility(scored(STRONG_HIT)))
                            .wordedAs(
                                    "exploring an Agency facility counts as Investigate a Mystery, and you may also spend your hold to ask what the Agency really wants, or who there is suspect"),
                    instead(holdForMystery(SELF, 2, agencyQuestions(HunterMoves.ANY_MYSTERY_QUESTION)))
                            .when(inFacility(scored(ADVANCED_HIT)))
                            .wordedAs(""));

    public static final PbtaMove THEYRE_EVERYWHERE = PbtaMove.named("They're Everywhere!")
            .triggeredBy("When you ask the locals about something weird")
            .rolling("Sharp")
            .onStrongHit(story("You can tell a cultist's secrecy from a neighbour's fear"))
            .onWeakHit(story("Something is off"))
            .onMiss(story("The cult hears of your questions"));

    private static final ImmutableList<MoveOption> ERRANDS =
            options("Find the hideout", "Research the cure", "Get the bullets", "An errand of your own");

    /** A model for a letter to a hunter who was away. */
    public static final PbtaMove MYSTERY_LETTER = PbtaMove.named("While You Were Away")
            .describedAs("The Keeper may let you add any errand that fits in a week")
            .triggeredBy("When you come back from a week on your own")
            .onceUntil(END_OF_MYSTERY)
            .rolling("Sharp")
            .onAnyResult(worded(
                    "you may ask {qualified} question about the sample that you sent for tests",
                    holdForMystery(
                            SELF,
                            1,
                            options(
                                    "Have we met its like?",
                                    "Is it truly dead?",
                                    "How does the old woman's tale fit?"))))
            .onStrongHit(choose("What you got done", 2, 2, ERRANDS))
            .onWeakHit(chooseOne("What you got done", ERRANDS))
            .onMiss(
                    choose("What you got done, at the cost of trouble", 0, 1, ERRANDS),
                    worded("if you pick one, it has landed you in trouble"));

    private static final Catalogue<PbtaMove> ALL = Catalogue.of(
            "custom move",
            List.of(
                    VENOM,
                    GHOSTLY,
                    NO_WAY_OUT,
                    RESIST_MESMERISM,
                    MESMERISE,
                    VAMPIRIC_BITE,
                    WASTING_CALL,
                    NIGHT_TERRORS,
                    TAKE_AWAY_INDIVIDUALITY,
                    BITE_FIRST,
                    GRANT_MAGICAL_POWER,
                    RUBBERY_FLESH,
                    WEREWOLF_INFECTION,
                    ENCHANTED_SLUMBER,
                    STONE_CIRCLE,
                    MAKE_EXCUSES,
                    SPORTS_CAR,
                    AURA_OF_TERROR,
                    ASK_THE_WALKER,
                    MARK_FOR_DEATH,
                    SEARCH_THE_MARSHES,
                    NIGHTMARES,
                    CALL_THE_FLAME_SPIRITS,
                    INACCURATE_MEMORIES,
                    AGENCY_FACILITY,
                    THEYRE_EVERYWHERE,
                    MYSTERY_LETTER),
            PbtaMove::id,
            PbtaMove::name);

    private MotwCustomMoves() {}

    /** The samples' moves and the book's examples. */
    public static Catalogue<PbtaMove> all() {
        return ALL;
    }

    /** By id or name, as people type it. */
    public static PbtaMove named(String name) {
        return ALL.get(name);
    }

    /** The harm in hand has this tag, and some of it got through. */
    private static MoveCondition woundsWith(String tag) {
        return MoveConditions.all(tagged(tag), atLeast(theAmount(), 1));
    }

    private static MoveCondition infectsWith(String tag) {
        return MoveConditions.all(woundsWith(tag), not(is(TARGET, MotwHarm.JUST_CURED)));
    }

    private static MoveCondition inFacility(MoveCondition result) {
        return MoveConditions.all(making("Investigate a Mystery"), fact("in an Agency facility"), result);
    }

    private static List<MoveOption> agencyQuestions(MoveOption... extra) {
        List<MoveOption> more = options("What does the Agency really want?", "Who here is suspect?");
        return ImmutableList.copyOf(Iterables.concat(HunterMoves.MYSTERY_QUESTIONS, more, List.of(extra)));
    }
}
