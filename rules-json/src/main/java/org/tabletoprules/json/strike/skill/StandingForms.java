package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.shape.Union;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillTables;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.words.Fact;

/** What a Strike! character has outside combat. */
public final class StandingForms {
    /** All that the forms of Strike! may hold from its Skill rules. */
    public static final Shapes PARTS = Shapes.later(StandingForms::parts);

    static final BuiltIn<StrikeCondition> CONDITIONS =
            BuiltIn.of("Condition", StrikeConditions::all, StrikeCondition::id);
    static final BuiltIn<StrikeHouseRule> HOUSE_RULES =
            BuiltIn.of("house rule", StrikeHouseRule::all, StrikeHouseRule::id);

    static final Form<StrikeHouseRule, StrikeHouseRule> HOUSE_RULE = form(StrikeHouseRule.class, "strike.house-rule")
            .from("id", StrikeHouseRule::named)
            .showing("name");

    static final Form<StrikeCondition, StrikeCondition> FULL_CONDITION = PARTS.form(
                    StrikeCondition.class, "strike.condition")
            .from("name", "severity", StrikeCondition::of)
            .showing("id")
            .each("topics", TEXT, StrikeCondition::topics, (condition, topic) -> {
                List<String> topics = ImmutableList.<String>builder()
                        .addAll(condition.topics())
                        .add(topic)
                        .build();
                return condition.limitedTo(topics.get(0), topics.toArray(String[]::new));
            })
            .maybe("detail", TEXT, StrikeCondition::detail, StrikeCondition::about)
            .with("remedy")
            .maybe(
                    "worsensTo",
                    Shape.later(() -> StandingForms.CONDITION),
                    StrikeCondition::worsensTo,
                    StrikeCondition::worseningTo);

    private static final Shape<StrikeCondition> CONDITION = FULL_CONDITION.orId(CONDITIONS);

    private static final Form<Liability, Liability> LIABILITY =
            form(Liability.class, "strike.liability").from("type", "subject", "note?", Liability::new);

    static final Shape<StrikeCost> COST = Union.<StrikeCost>of("strike.cost", "Cost", FULL_CONDITION, LIABILITY)
            .orScalar(
                    TEXT,
                    CONDITIONS::get,
                    cost -> cost instanceof StrikeCondition condition ? CONDITIONS.idOf(condition) : Optional.empty());

    static final Form<SkillTables, SkillTables> TABLES = tables();

    public static final Form<Standing, Standing.Builder> STANDING = PARTS.form(Standing.class, "strike.standing")
            .building(Standing.Builder::new, Standing.Builder::build)
            .needing("name")
            .setting("skills?", "conditions?", "suspendedConditions?", "edges?", "edgesAhead?", "liabilities?")
            .setting("complications?", "actionPoints", "tricks?", "fallback?", "wealth", "cash?")
            .setting("advantagesAhead?", "disadvantagesAhead?")
            .entries(
                    "tokens",
                    INT,
                    standing -> Maps.toMap(standing.tokens().elementSet(), standing.tokens()::count),
                    (builder, kind, count) -> builder.addAllTokens(Collections.nCopies(
                            Require.within("a number of tokens", count, 0, Standing.MOST_TOKENS),
                            Names.checked("a kind of token", kind).toLowerCase(Locale.ROOT))))
            .setting("usedThisSession?", "emotionalPowers?", "aptitudes?", "practised?", "lastingWounds?", "vitality")
            .with(key("tables", TABLES, Standing::tables, SkillTables.STANDARD), Standing.Builder::tables)
            .setting("declared?", "houseRules?")
            .finishing(StandingForms::withOmensAhead);

    private StandingForms() {}

    /** In format 1 a Bad Omen named no subject, and an edge of the Omens Advance ended it. */
    private static Standing withOmensAhead(Standing stored) {
        String fulfilled = "Omen fulfilled";
        Standing.Builder current = new Standing.Builder().from(stored);
        for (StrikeCondition held : stored.conditions().elementSet()) {
            if (held.name().equals("Bad Omen")
                    && held.detail().isEmpty()
                    && stored.edgesAhead().stream()
                            .noneMatch(edge -> edge.name().equals(fulfilled))) {
                for (String subject : Sets.difference(held.topics(), Set.of("sight"))) {
                    current.addEdgesAhead(SkillEdges.reward(fulfilled)
                            .on(subject)
                            .on(RollFacts.TWIST)
                            .then(SkillEffects.lose(held)));
                }
            }
        }
        return current.build();
    }

    private static Shapes parts() {
        return PlayForms.PARTS
                .and(STANDING, LIABILITY, SkillForms.TASK, SkillForms.ROLL, EdgeForms.MOVE)
                .and(form(EmotionalPower.class, "strike.emotional-power")
                        .from("name", "topics", "rating", "checks?", EmotionalPower::new))
                .andRecord(SkillTrick.class, "strike.trick")
                .and(StrikeHouseRule.class, TEXT.as(StrikeHouseRule::named, StrikeHouseRule::id))
                .and(ConditionRemedy.class, TEXT.as(ConditionRemedy::of, StandingForms::written))
                .and(StrikeCondition.class, CONDITION)
                .and(StrikeCost.class, COST)
                .and(SkillEdge.class, EdgeForms.EDGE)
                .and(SkillEffect.class, EdgeForms.SKILL_EFFECT)
                .and(RollFact.class, TEXT.as(Fact::parse, RollFact::toString));
    }

    private static Form<SkillTables, SkillTables> tables() {
        SkillTables book = SkillTables.STANDARD;
        Form<SkillTables, SkillTables> form = form(SkillTables.class, "strike.tables")
                .from(
                        key("winFrom", INT, SkillTables::winFrom, book.winFrom()),
                        key("totalWinFrom", INT, SkillTables::totalWinFrom, book.totalWinFrom()),
                        book::withMargins);
        for (SkillTier tier : SkillTier.values()) {
            form = form.maybe(
                    CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, tier.name()),
                    ofEnum(SkillOutcome.class).list(),
                    tables -> Optional.ofNullable(tables.rows().get(tier)),
                    (tables, rows) -> tables.withRows(tier, rows.toArray(SkillOutcome[]::new)));
        }
        return form;
    }

    /** The book's go by id, and any other by name. */
    private static String written(ConditionRemedy remedy) {
        return ConditionRemedy.all().find(remedy.id()).map(ConditionRemedy::id).orElse(remedy.name());
    }
}
