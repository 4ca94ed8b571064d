package org.tabletoprules.strike.kits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tabletoprules.strike.character.Cast.draft;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.refused;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.character.AdvanceQuestion;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeBackground;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeOrigin;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.toolbox.DangerousDelves;
import org.tabletoprules.strike.toolbox.MagicPaths;
import org.tabletoprules.strike.toolbox.TheCompany;

/** No name of the book's own is refused as a slip for another. One that is belongs in {@code advances.txt}. */
class BookNamesTest {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");
    private static final ImmutableList<StrikeBackground> COMPANY = ImmutableList.of(
            TheCompany.veteran(TheCompany.MASTER_OF_ARMS, "Cooking", "Artillery", "Cavalry", "Forage", "Intimidate"),
            TheCompany.cultist(TheCompany.MASTER_OF_ARMS, "Cooking", "Logistics", "Scout", "Siege"),
            TheCompany.wizard("Trickery"),
            TheCompany.fallenGreatWizard(TheCompany.MASTER_OF_ARMS),
            TheCompany.magicalNull(TheCompany.MASTER_OF_ARMS, "Cooking"));

    @Test
    void everyListedOptionOfAnAdvanceCanBeTaken() {
        List<KitAdvance> listing = StrikeKits.advances().stream()
                .filter(advance -> !optionsOf(advance).isEmpty())
                .toList();
        assertThat(listing).contains(BossKit.CAPTAIN, BossKit.UPGRADED_SHIP, BossKit.HOME_IMPROVEMENTS);

        for (KitAdvance advance : listing) {
            Set<String> taken = new TreeSet<>();
            for (int turn = 0; turn < optionsOf(advance).size(); turn++) {
                taking(advance, turn).advances().stream()
                        .filter(held -> held.id().equals(advance.id()))
                        .forEach(held -> taken.addAll(held.answers()));
            }
            assertThat(taken).containsAll(optionsOf(advance));
        }
    }

    private static List<String> optionsOf(KitAdvance advance) {
        return advance.questions().stream()
                .flatMap(question -> question.options().stream())
                .toList();
    }

    /** Each list is read from this place on. An Advance that builds on another gets the two options after its. */
    private static StrikeCharacter taking(KitAdvance advance, int turn) {
        StrikeCharacter taker = advance.prerequisites().isEmpty()
                ? ableToTake(advance)
                : taking(
                        StrikeKits.advances()
                                .get(advance.prerequisites().get(0).asList().get(0)),
                        turn);
        List<String> answers = new ArrayList<>();
        for (AdvanceQuestion question : advance.questions()) {
            List<String> options = new ArrayList<>(question.options());
            Collections.rotate(options, -turn - (advance.prerequisites().isEmpty() ? 0 : 2));
            if (question.use() == AdvanceQuestion.Use.FOLLOWER_TRICK) {
                Standing follower = taker.follower(answers.get(0));
                answers.addAll(
                        List.of("Stunt", follower.skills().keySet().asList().get(0)));
            } else {
                answers.addAll(options.isEmpty() ? List.of("leaky") : options.subList(0, question.count()));
            }
        }
        return taker.advancement().bestow(advance.choosing(answers.toArray(String[]::new)));
    }

    private static StrikeCharacter ableToTake(KitAdvance advance) {
        return advance.isBase() || advance.isOpen()
                ? hero()
                : EveryAdvanceTest.holder(StrikeKits.named(advance.kit()).id());
    }

    @Test
    void everyBackgroundCanBeTakenAndRollsItsSkills() {
        for (StrikeBackground background : StrikeBackgrounds.all()) {
            StrikeCharacter taker = draft("Ann")
                    .withBackground(background)
                    .withOrigin(StrikeOrigins.GERMINANT)
                    .withSkill("Whittling")
                    .withTrick("Vault", "Whittling")
                    .finish();
            assertSkilled(taker, background.skills());
        }
        for (StrikeBackground background : COMPANY) {
            SkillTrick trick = SkillTrick.of("Vault", background.skills().get(0));
            for (KitAdvance role : TheCompany.ROLES.advances()) {
                StrikeCharacter taker = TheCompany.enlist("Ann", background, trick, "Proud", role);
                assertSkilled(taker, Iterables.concat(background.skills(), role.answers()));
            }
        }
    }

    @Test
    void everySkillAndComplicationOfAnOriginCanBeTaken() {
        for (StrikeOrigin origin : StrikeOrigins.all()) {
            for (String skill : origin.skills()) {
                for (String complication : origin.complications().isEmpty() ? List.of("Shy") : origin.complications()) {
                    StrikeOrigin picked =
                            origin.isWealthy() ? origin.withSkills(skill) : origin.withSkills(skill, "Whittling");
                    StrikeCharacter taker = draft("Ann")
                            .withOrigin(picked.withComplications(complication))
                            .barring(StrikeOrigins.restrictedSkills())
                            .finish();
                    assertSkilled(taker, List.of(skill));
                    assertThat(taker.standing().complications()).contains(complication);
                }
            }
        }
    }

    private static void assertSkilled(StrikeCharacter taker, Iterable<String> skills) {
        for (String skill : skills) {
            assertThat(taker.standing().rollFor(skill).tier().isUntrained())
                    .as(skill)
                    .isFalse();
        }
    }

    @Test
    void everySkillAndTopicCanBeRolledEvenBySomeoneWithOneLikeIt() {
        Set<String> names = skillsAndTopics();
        assertThat(names).contains("Stealth", "Stealthy", "Binding", "Bindings", "own turf");

        List<String> refusals = new ArrayList<>();
        for (String name : names) {
            Standing nobody = Standing.of("Bo");
            List<String> others =
                    names.stream().filter(other -> !Names.same(other, name)).toList();
            Standing alike = Names.slipFor(name, others).map(nobody::withSkills).orElse(nobody);
            Throwable refusal = catchThrowable(() -> {
                assertThat(alike.rollFor(name)).isEqualTo(SkillRoll.unskilled());
                assertThat(alike.rollFor(SkillTask.of("Whittling").involving(name)))
                        .isEqualTo(SkillRoll.unskilled());
            });
            if (refusal != null) {
                refusals.add(refusal.toString());
            }
        }
        assertThat(refusals).isEmpty();
    }

    /** A task names a Trick, an option or a move as a topic. */
    private static Set<String> skillsAndTopics() {
        Set<String> names = new TreeSet<>(TheCompany.SKILLS);
        names.addAll(DangerousDelves.SAMPLE_SKILLS);
        names.addAll(DangerousDelves.SAMPLE_EXOTIC_SKILLS);
        StrikeOrigins.all().forEach(origin -> names.addAll(origin.skills()));
        for (StrikeBackground background : Iterables.concat(StrikeBackgrounds.all(), COMPANY)) {
            names.addAll(background.skills());
            names.add(background.trick().name());
        }
        Mentions mentions = new Mentions();
        for (KitAdvance advance : Iterables.concat(
                StrikeKits.advances(), TheCompany.ROLES.advances(), List.of(MagicPaths.WHITE, MagicPaths.BLACK))) {
            Iterables.concat(advance.edges(), advance.followerEdges()).forEach(mentions::plus);
            advance.moves().forEach(move -> {
                mentions.plus(move.effects());
                names.add(move.name());
                names.addAll(move.topics());
            });
            Iterables.addAll(names, Iterables.concat(advance.outsiderSkills(), advance.answers(), optionsOf(advance)));
            QUOTED.matcher(advance.text()).results().forEach(quote -> names.add(quote.group(1)));
        }
        names.addAll(mentions.of(Mentions.Sort.TOPIC));
        names.removeIf(name -> name.contains("{"));
        return names;
    }

    @Test
    void anOptionThatAnAuthorListsIsNoSlip() {
        KitAdvance lurker = KitAdvance.ofOpen("Own", "Lurker", "You and your hound lurk.")
                .leading("hound")
                .asking("own skill", 1, AdvanceQuestion.Use.NEW_SKILL, "Hiding", "Waiting")
                .asking("hound skill", 1, AdvanceQuestion.Use.FOLLOWER_SKILL, "Hiding", "Waiting");
        StrikeCharacter ann = hero(lurker.choosing("Hiding", "Hiding"));

        assertThat(ann.standing().rollFor("Hiding")).isEqualTo(SkillRoll.skilled());
        assertThat(ann.follower("hound").rollFor("Hiding")).isEqualTo(SkillRoll.skilled());
    }

    @Test
    void aLeaderDeclaresTheSkillOfANewFollower() {
        KitAdvance boss = BossKit.BASE.choosing("Hiding", "Stealing", "Greedy");

        refused(() -> hero(boss), "add it to Ann's standing with declaring(\"Hiding\")");
        StrikeCharacter ann =
                hero().change(now -> now.declaring("Hiding")).advancement().bestow(boss);
        assertThat(ann.follower("gang").rollFor("Hiding")).isEqualTo(SkillRoll.skilled());
    }
}
