package org.tabletoprules.strike.kits;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tabletoprules.strike.character.Cast.chance;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.partly;
import static org.tabletoprules.strike.character.Cast.played;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.strike.character.AdvanceQuestion;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScene;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

/** What is alike across Advances, as tables written from the book. */
class EveryAdvanceTest {
    private static final SkillTask TASK = SkillTask.of("Riding");

    /** With its Kit's base, what it needs, and answers made up. */
    static StrikeCharacter holder(String id) {
        return taking(hero(), StrikeKits.advances().get(id));
    }

    private static StrikeCharacter taking(StrikeCharacter before, KitAdvance advance) {
        StrikeCharacter taker = before;
        Optional<KitAdvance> base = StrikeKits.named(advance.kit()).base();
        if (!advance.isBase() && base.isPresent()) {
            taker = taking(taker, base.get());
        }
        for (ImmutableSet<String> any : advance.prerequisites()) {
            taker = taking(taker, StrikeKits.advances().get(any.asList().get(0)));
        }
        return taker.has(advance)
                ? taker
                : taker.advancement()
                        .bestow(advance.answers().isEmpty() ? advance.choosing(answers(advance)) : advance);
    }

    private static String[] answers(KitAdvance advance) {
        List<String> answers = new ArrayList<>();
        for (AdvanceQuestion question : advance.questions()) {
            boolean isLater = !advance.prerequisites().isEmpty() && question.use() != AdvanceQuestion.Use.AS_BEFORE;
            List<String> pool = !question.options().isEmpty()
                    ? question.options()
                            .subList(isLater ? 2 : 0, question.options().size())
                    : switch (question.use()) {
                        case KNOWN_SKILL ->
                            question.count() == 1 ? List.of("Cooking") : List.of("Magic", "Riding", "Tactics");
                        case FOLLOWER_TRICK -> List.of("Stunt", isLater ? "Huge" : "gang skill");
                        case WORD -> List.of(advance.name().startsWith("Doubl") ? "second" : question.key());
                        default -> List.of(question.key(), "other " + question.key());
                    };
            answers.addAll(pool.subList(0, question.count()));
        }
        return answers.toArray(String[]::new);
    }

    private static SkillTask involving(String topics) {
        return Splitter.on('+').splitToStream(topics).reduce(TASK, SkillTask::involving, (one, other) -> other);
    }

    @ParameterizedTest
    @CsvSource({
        "Accept a duel,gunslinger,1",
        "On the Other Foot,,2",
        "wayfarer-cartographer,,1",
        "Local Color,,1",
        "Itinerant Artist,,1",
        "Perfect Loyalty,,1",
        "Sugar Mama/Daddy,,1",
        "Bluster,,1",
        "Bad News,,1",
        "Charmed,,1",
        "Dysfunctional,,1",
        "Bad Relations,,1",
        "Pity the Enemy,,1",
        "Easy Mark,,1",
        "Good Relations,,1",
        "The Alexandrian Solution,,1",
        "Feats of Strength,,1",
        "The Other Part of Valor,,1"
    })
    void aDeclaredTriggerEarnsActionPoints(String name, @Nullable String kit, int points) {
        StrikeCharacter holder = holder(kit == null ? name : kit);
        assertThat(holder.declare(kit == null ? StrikeKits.advances().get(name).name() : name)
                        .baseStanding()
                        .actionPoints())
                .isEqualTo(1 + points);
    }

    @ParameterizedTest
    @CsvSource({
        "Trick Shot,trick shot,2",
        "Long Shot,distance,2",
        "Go Local,posing as a local,2",
        "Do the Right Thing,morals,2",
        "Coconut Radio,lacking materials,2",
        "Miniaturization,miniature,2",
        "Macro-construction,enormous,2",
        "brute-my-body-my-weapon-my-tool,unarmed,2",
        "David and Goliath,too small,2",
        "Perfect Impression,knew the target,2",
        "Overlooked,plain sight,1",
        "investigator-elementary-my-dear,missing information,2",
        "Smooth Patter,disposition,2",
        "Outrageous Liar,unbelievable,2"
    })
    void successDespiteADisadvantagePays(String id, String source, int points) {
        StrikeCharacter holder = holder(id);
        SkillTask hard = TASK.withDisadvantage(source);
        assertThat(played(holder.attempt(hard), "roll 4,5").standing().actionPoints())
                .isEqualTo(1 + points);
        assertThat(played(holder.attempt(hard.withAdvantage("luck")), "roll 4")
                        .standing()
                        .actionPoints())
                .isEqualTo(1 + points);
        assertThat(played(holder.attempt(hard), "roll 2,5").standing().actionPoints())
                .isEqualTo(1);
        assertThat(played(holder.attempt(TASK.withDisadvantage("rain")), "roll 4,5")
                        .standing()
                        .actionPoints())
                .isEqualTo(1);
        assertThat(played(holder.attempt(hard), "trick-vault story").standing().actionPoints())
                .isEqualTo(id.equals("Coconut Radio") ? points : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "Favored Enemy,recall+foe",
        "Logistics,arranging travel",
        "Territory,defending the territory",
        "Home Field Advantage,social+own turf+outsiders",
        "Bestiary,recall+monsters",
        "Sacrifice,sight+sacrifice",
        "Charming,seducing for information",
        "Tailing,tailing+own turf",
        "Withdrawal,towards the fix",
        "Strange Attractees,asking outcasts",
        "Payback,revenge+culprits",
        "Water Master,reversal",
        "Air Master,fleeing",
        "Air Master,escaping",
        "Earth Master,countering",
        "Fire Master,striking first",
        "Move Silently,moving quietly",
        "Strength of Stone,armored+strength"
    })
    void aConditionalAdvantageShowsInTheOdds(String id, String topics) {
        assertThat(chance(holder(id).attempt(involving(topics)))).isEqualTo(BigFraction.of(8, 9));
        assertThat(chance(holder(id).attempt(TASK))).isEqualTo(BigFraction.of(2, 3));
    }

    @ParameterizedTest
    @CsvSource({"Invention,invention,Insight", "Superpower,kind of roll,Broken", "Righteous Power,kind of roll,Charity"
    })
    void twoTokensBuyAdvantageAndFourASuccess(String name, String topic, String kind) {
        SkillAttempt attempt = holding(holder(name), kind, 4).attempt(involving(topic));
        String id = Catalogue.idFor(name);
        assertThat(chance(attempt, id)).isEqualTo(BigFraction.of(8, 9));
        assertThat(played(attempt, id + " 1,4").standing().tokensOf(kind)).isEqualTo(2);
        SkillPlay sure = played(attempt, id + "-success");
        assertThat(sure.ending()).contains("Success");
        assertThat(sure.standing().tokensOf(kind)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "scholar,Discover something strange,Insight,1",
        "Fish out of Water,Fish out of Water,Learning,1",
        "tinker,Gather supplies,Supply,1",
        "flame,Suffer for your weakness,Broken,1",
        "fountain,Suffer for your drive,Charity,1",
        "fountain,Call in a kindness,Charity,-3",
        "What Goes Around,What Goes Around,Charity,1",
        "Reverse Engineer,Reverse Engineer,Supply,-2",
        "Puissance,Puissance,Power,-1",
        "Celerity,Celerity,Power,-1",
        "Reach,Reach,Power,-1",
        "Sorcerous Backing,Sorcerous Backing,Power,1",
        "Exertion,Exertion,Power,1"
    })
    void aDeclaredTriggerMovesTokens(String id, String move, String kind, int change) {
        assertThat(holding(holder(id), kind, 3).declare(move).baseStanding().tokensOf(kind))
                .isEqualTo(3 + change);
    }

    @ParameterizedTest
    @CsvSource({
        "Special Communication,speech",
        "Ride the Current,Trend Reading",
        "Water Healing,Water Healing",
        "Plant Control,Plant Control",
        "Animal/Human Control,Animal Control",
        "Flight,Fly",
        "Minor Illusions,Illusions",
        "Throw Sound,Throw Sound",
        "Metal Control,Metal Control",
        "Tremor Detection,Tremor Detection",
        "Crystalline Mesmerism,Crystal Master",
        "Electricity Redirection,Electricity Control",
        "Explosion Generation,Explosion Control",
        "Fires of Creation,Spirit Forge",
        "Multi-Element Master,Fire Control"
    })
    void anUnlockedSkillStartsUnskilled(String id, String skill) {
        assertThat(holder(id).standing().rollFor(SkillTask.of(skill).onlyIfSkilled()))
                .isEqualTo(SkillRoll.unskilled());
    }

    /** For each face from 1 to 6 on the Skilled table: the choices asked, and then the first letters of the Costs taken. */
    @ParameterizedTest
    @CsvSource({
        "Mind Scan,Mind Scan,3 2 2 1 1 0",
        "Hallucination,,1H 1 2H 2 2 3",
        "Mind Rend,,0H 0 0H 0 0 0",
        "Emotional Manipulation,,1E 0 1E 0 0 0",
        "Suggestion,,1 1 0 1 1 0",
        "Speak With Ghosts,,0H 0 1F 1 1 0",
        "Memory Wipe,,0 0 1 1 1 0",
        "Mind Control,,0E 1 2H 1 1 0",
        "wayfarer,Civilized place,1F 1 2F 2 2 3",
        "wayfarer,Dangerous place,1F 1 2F 2 2 3",
        "Trader,,0F 0 1F 1 1 0",
        "Scout,,2W 1 2W 1 1 2",
        "boss,Orders,0 1 0F 0 0 0",
        "Informants,,2F 1 1F 0 0 0",
        "Library,,0F 0 0F 0 0 0",
        "Academic Colleagues,,1F 0 1F 0 0 1",
        "Monstrous Fabrication,,1 1 0 0 0 1",
        "Omens,,0B 0 1B 1 1 2",
        "Hindsight,,0 0 0F 1 1 0",
        "spy,Ask around,3 2 3 2 2 2",
        "Tailed,,0W 0 3W 2 2 0",
        "Escape Artist,,1W 1 1F 0 0 0",
        "Turn,,1W 0 2W 1 1 0",
        "Kindred Spirit,,1 1 2 2 2 3",
        "flame-i-must-have-it,,0O 0 0O 0 0 1",
        "collector-i-must-have-it,,0O 0 0O 0 0 1",
        "One Unique Item,,0E 0 0E 0 0 1",
        "fountain-soothing,,1F 1 0F 0 0 1",
        "See the Best in Everyone,,1 1 2 2 2 3",
        "Break Stuff,,1W 0 2W 1 1 2",
        "No Prison Can Hold Me,,1W 0 2W 1 1 2",
        "Identity Thief,,1F 0 1F 0 0 1",
        "Skinthief,,1E 0 1E 0 0 0",
        "I Have One Somewhere,,1F 1 0F 0 0 1",
        "Cold Reading,,0 1 0F 0 0 0",
        "Meditation,,1 1 0F 0 0 0",
        "Crystal Prison,,0 0 0F 0 0 0",
        "Spirit Portal,,0 1 1F 1 1 0"
    })
    void aCustomRollFollowsItsRows(String id, @Nullable String move, String rows) {
        SkillAttempt attempt = holder(id)
                .attempt(move == null ? StrikeKits.advances().get(id).name() : move, TASK)
                .about("Al");
        List<String> seen = new ArrayList<>();
        for (int face = 1; face <= 6; face++) {
            Playthrough<SkillPlay> rolled =
                    partly(attempt, (holder(id).has(SeerKit.BASE) ? "wait roll " : "roll ") + face);
            Playthrough<SkillPlay> done = rolled.playedBy(Policy.firstOption());
            Standing after = done.game().standing();
            seen.add(done.step()
                    - rolled.step()
                    + Stream.concat(after.conditions().stream(), after.liabilities().stream())
                            .map(cost -> cost.toString().substring(0, 1))
                            .collect(joining()));
        }
        assertThat(String.join(" ", seen)).isEqualTo(rows);
    }

    @Test
    void everyAdvanceCanBeTakenAndItsMovesKeepTheLawsOfAGame() {
        int played = 0;
        for (KitAdvance advance : StrikeKits.advances()) {
            StrikeCharacter holder = holder(advance.id());
            assertThat(holder.withStanding(holder.standing())).isEqualTo(holder);
            assertThat(holder.standing().edges().toString()).doesNotContainPattern("\\{(?!link)");
            for (SkillMove move : advance.moves()) {
                SkillScene scene = scene(holder, move);
                if (!(catchThrowable(scene::start) instanceof RulesException)) {
                    GameLaws.of(scene.start()).holdFor(1);
                    played++;
                }
            }
        }
        assertThat(played).isGreaterThan(80);
    }

    private static SkillScene scene(StrikeCharacter holder, SkillMove move) {
        Standing ally = Standing.of("Bo").gain(StrikeConditions.INJURED);
        return move.isRolled()
                ? holder.attempt(move.name(), TASK).about("Al").withOther(ally)
                : holder.move(move.name()).about("Al").withOther(ally);
    }
}
