package org.tabletoprules.pbta.motw;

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

import com.google.common.collect.ImmutableList;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/** The hunter with a criminal past. The seven backgrounds are moves too, but cannot be borrowed. */
public final class TheCrooked {
    static final String CHARM = "Lucky charm";
    private static final String GIFTS = "devil's gifts";

    static final MoveOption SUMMON_THE_IMP =
            option("Summon the imp").when(meaning("you have the imp stone", carries(SELF, "Imp stone")));

    public static final PbtaMove HOODLUM = PbtaMove.named("Hoodlum")
            .granting(
                    swapStat("Tough")
                            .when(all(MANIPULATING, fact("threatening violence")))
                            .wordedAs(
                                    "when you manipulate someone by threatening violence, you may roll +Tough instead of +Charm"));

    public static final PbtaMove BURGLAR = PbtaMove.named("Burglar")
            .triggeredBy("When you break in somewhere locked or guarded")
            .rolling("Sharp")
            .onStrongHit(breakIn(3))
            .onWeakHit(breakIn(2))
            .onMiss(KEEPERS_MOVE);

    public static final PbtaMove GRIFTER = PbtaMove.named("Grifter")
            .granting(
                    on(YOU_WILL_ROLL, story("You may ask the Keeper what would win them over"))
                            .when(MANIPULATING)
                            .wordedAs(
                                    "before you manipulate someone, you may ask the Keeper what would win them over. The answer is true, if not always whole"));

    public static final PbtaMove FIXER = PbtaMove.named("Fixer")
            .triggeredBy("When you look for a buyer, a seller or hired help")
            .rolling("Charm")
            .onStrongHit(story("You have the right contact"))
            .onWeakHit(
                    story("Only one contact will do, and there is a catch"),
                    chooseOne("The catch", options("You are in their debt", "They cheated you", "You cheated them")))
            .onMiss(story("Your one contact loathes you"));

    public static final PbtaMove ASSASSIN = PbtaMove.named("Assassin")
            .granting(harmDealt(2)
                    .when(fact("surprise first shot"))
                    .wordedAs("your first shot at a target who suspects nothing deals {+harm-dealt} harm"));

    public static final PbtaMove CHARLATAN = PbtaMove.named("Charlatan")
            .triggeredBy("When you pass a trick off as magic")
            .granting(
                    on(YOU_MADE_A_MOVE, story("You may ask what they hope for"))
                            .when(all(MANIPULATING, fact("telling fortunes")))
                            .wordedAs(
                                    "when you manipulate someone by telling fortunes, you may ask what they hope for just now, even on a miss"))
            .rolling("Cool")
            .onStrongHit(story("They all believe it"))
            .onWeakHit(story("A sharp eye might catch your slips"))
            .onMiss(KEEPERS_MOVE);

    public static final PbtaMove PICKPOCKET = PbtaMove.named("Pickpocket")
            .triggeredBy("When you steal a small item")
            .rolling("Charm")
            .onStrongHit(story("It is yours, unseen"))
            .onWeakHit(chooseOne(
                    "The slip",
                    option("You come away empty-handed").identifiedBy("empty-handed"),
                    option("You get the wrong item").identifiedBy("the-wrong-item"),
                    option("Your face is remembered")))
            .onMiss(KEEPERS_MOVE);

    /** The lucky charm marks no Luck, so it brings back nobody from the past. */
    public static final PbtaMove ARTIFACT = PbtaMove.named("Artifact")
            .onTaking(pickGear(
                    "Artifact",
                    1,
                    1,
                    "Protective amulet (1-armour magic recharge)",
                    CHARM,
                    "Grimoire",
                    "Skeleton key",
                    "Imp stone"))
            .granting(
                    asLuck("Charm", lose(SELF, CHARM))
                            .when(carries(SELF, CHARM))
                            .wordedAs("the lucky charm works once, as a point of Luck"),
                    offer(option("Study the grimoire", prepare(USING_MAGIC, "grimoire")))
                            .when(carries(SELF, "Grimoire"))
                            .wordedAs("studying the grimoire gives you {+bonus} forward on Use Magic"),
                    offer(option("Turn the skeleton key", story("The magical lock opens")))
                            .when(carries(SELF, "Skeleton key"))
                            .wordedAs("the skeleton key opens any lock that magic seals"),
                    moreOptions(MAGIC_EFFECT, SUMMON_THE_IMP)
                            .wordedAs(
                                    "a weak demon serves whoever holds the imp stone, once they call it up with Use Magic"));

    public static final PbtaMove CREW = PbtaMove.named("Crew")
            .describedAs("Three or four old associates will help with nearly anything")
            .onTaking(MotwAllies.GAIN_A_TEAM);

    public static final PbtaMove DEAL_WITH_THE_DEVIL = PbtaMove.named("Deal with the Devil")
            .describedAs("You have sold your soul")
            .onTaking(worded(
                    "take one gift, with payment due in a year, or two, with payment due in six months. The gifts are fame, pleasure, wealth, youth and skill, which raises two ratings by one each",
                    chooseOne(
                            "The bargain",
                            bargain("One gift", 1, "In a year"),
                            bargain("Two gifts", 2, "In six months")),
                    when(hasTrait(SELF, GIFTS, "Skill"), pickStats(1, 1))))
            .granting(on(YOU_DIED, story("The Devil comes to collect"))
                    .wordedAs("if you die sooner, the Devil collects then"));

    public static final PbtaMove FRIENDS_ON_THE_FORCE = PbtaMove.named("Friends on the Force")
            .describedAs("A few police officers will turn a blind eye or do you a favour, at a price")
            .triggeredBy("When you call on them to turn the law aside")
            .doing(ACT_UNDER_PRESSURE, story("Sooner or later they will want something for it"));

    public static final PbtaMove MADE = narrative(
                    "Made",
                    "They lend a hand, for a fee. Your bosses have paid work for you, and overlook small trouble, but you must never cross another member")
            .triggeredBy("When you call on the gang that you belong to")
            .onTaking(worded("name the gang, and say how its business fits your background", askName("gang")));

    public static final PbtaMove DRIVER = PbtaMove.named("Driver")
            .describedAs("You own two common vehicles, and can hotwire any other; older ones take fewer tools")
            .onTaking(describeFreely("vehicles", 2, 2, "Sports car", "Van"))
            .granting(ongoing(1).when(fact("driving")).wordedAs("you take {+bonus} ongoing while driving"));

    public static final PbtaMove HOME_GROUND = narrative(
                    "Home Ground", "Someone will always hide you or do you a small favour, and ask nothing")
            .triggeredBy("When you are back in your old neighbourhood");

    public static final PbtaMove NOTORIOUS = narrative(
                    "Notorious",
                    "Your fearsome name is reason enough to manipulate someone, though it may bring trouble later")
            .triggeredBy("When you reveal who you are");

    private static final PbtaMove[] BACKGROUNDS = {HOODLUM, BURGLAR, GRIFTER, FIXER, ASSASSIN, CHARLATAN, PICKPOCKET};

    public static final Playbook PLAYBOOK = MotwImprovements.playbook("The Crooked")
            .describedAs("A criminal who found a stranger underworld")
            .plusStatLine(1, 1, 2, 0, -1)
            .plusStatLine(-1, 1, 1, 2, 0)
            .plusStatLine(-1, 2, 2, 0, -1)
            .plusStatLine(2, 1, 1, 0, -1)
            .plusStatLine(2, 0, 1, -1, 1)
            .plusMoves(ARTIFACT, CREW, DEAL_WITH_THE_DEVIL, FRIENDS_ON_THE_FORCE, MADE, DRIVER, HOME_GROUND, NOTORIOUS)
            .plusExtraMoves(BACKGROUNDS)
            .granting(on(MoveMoment.ofMarking(LUCK), story("A face from your past will turn up before long")))
            .onCreation(
                    pickAmong("Background", 1, 1, BACKGROUNDS),
                    chooseOne(
                            "Underworld",
                            underworld("A target", "Reptiloid", "Troll", "Vampire", "Werewolf"),
                            underworld("An accomplice", "Demon", "Faerie", "Psychic", "Sorcerer"),
                            underworld("An employer", "God", "Immortal", "Outsider", "Witch"),
                            underworld("A botched job", "Dream-eater", "Ghouls", "Goblins", "Salamander")),
                    choose(
                            "Heat",
                            2,
                            5,
                            Stream.of("Detective", "Rival", "Crime boss", "Uncanny victim", "Betrayed partner")
                                    .map(enemy -> option(enemy, write(SELF, "heat", enemy), askName(enemy)))
                                    .toList()),
                    pickMoves(2),
                    pickGear(
                            "Weapons",
                            3,
                            3,
                            ".22 revolver (1-harm close reload small)",
                            REVOLVER,
                            NINE_MM,
                            SHOTGUN,
                            HUNTING_RIFLE,
                            BIG_KNIFE,
                            "Baseball bat (1-harm hand)",
                            "Submachine gun (2-harm close reload auto)",
                            "Assault rifle (3-harm close far auto)"),
                    look("look", "Concealed", "Man", "Woman"),
                    look("eyes", "Calculating", "Friendly", "Hard", "Smiling", "Watchful"),
                    look("clothes", "Cheap suit", "Nondescript", "Street", "Tailored suit", "Tracksuit"))
            .plusImprovements(
                    rating("Sharp", 3),
                    rating("Tough", 2),
                    rating("Cool", 2),
                    rating("Charm", 2),
                    wordedOption("An ally", "from your old crew: pick a type and a name", MotwAllies.GAIN_AN_ALLY),
                    wordedOption("A stash of money", "a year or two of easy living", gain(SELF, "Stash of money")))
            .plusAdvancedImprovements(MotwImprovements.REGAIN_LUCK)
            .plusHistory(
                    "Witness to your crimes",
                    "Saw you go straight",
                    "Younger family",
                    "Distant kin",
                    "You owe them your life",
                    "Partner in a shady job",
                    "Your conscience",
                    "You long for them");

    private TheCrooked() {}

    private static MoveEffect breakIn(int count) {
        return choose(
                "What goes right",
                count,
                count,
                ImmutableList.of(
                        option("You get in unseen").identifiedBy("in-unseen"),
                        option("You get out unseen").identifiedBy("out-unseen"),
                        option("You leave no traces").identifiedBy("no-traces"),
                        option("You find what you came for").identifiedBy("the-prize")));
    }

    private static MoveOption bargain(String label, int gifts, String due) {
        return option(
                label,
                write(SELF, "payment due", due),
                describe(GIFTS, gifts, gifts, "Fame", "Pleasure", "Skill", "Wealth", "Youth"));
    }

    private static MoveOption underworld(String how, String... creatures) {
        return option(
                how, worded("", write(SELF, "underworld", how)), describe("underworld creature", 1, 1, creatures));
    }
}
