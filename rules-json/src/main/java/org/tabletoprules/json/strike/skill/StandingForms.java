package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.shape.Union;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.LastingWound;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillTables;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.Vitality;

/** What a Strike! character has outside combat. */
public final class StandingForms {
    static final BuiltIn<StrikeCondition> CONDITIONS =
            BuiltIn.of("Condition", StrikeConditions::all, StrikeCondition::id);
    static final BuiltIn<StrikeHouseRule> HOUSE_RULES =
            BuiltIn.of("house rule", StrikeHouseRule::all, StrikeHouseRule::id);

    public static final Shape<SkillTier> TIER = ofEnum("tier", SkillTier.class);

    public static final Shape<StrikeHouseRule> HOUSE_RULE_ID = TEXT.as(StrikeHouseRule::named, StrikeHouseRule::id);

    static final Form<StrikeHouseRule, StrikeHouseRule> HOUSE_RULE = form(StrikeHouseRule.class, "strike.house-rule")
            .from(text("id", StrikeHouseRule::id), StrikeHouseRule::named)
            .showing("name", TEXT, StrikeHouseRule::name);

    static final Form<StrikeCondition, StrikeCondition> FULL_CONDITION = form(StrikeCondition.class, "strike.condition")
            .from(
                    text("name", StrikeCondition::name),
                    key("severity", ofEnum("severity", StrikeCondition.Severity.class), StrikeCondition::severity),
                    StrikeCondition::of)
            .showing("id", TEXT, StrikeCondition::id)
            .each("topics", TEXT, StrikeCondition::topics, (condition, topic) -> {
                List<String> topics = ImmutableList.<String>builder()
                        .addAll(condition.topics())
                        .add(topic)
                        .build();
                return condition.limitedTo(topics.get(0), topics.toArray(String[]::new));
            })
            .maybe("detail", TEXT, StrikeCondition::detail, StrikeCondition::about)
            .with(
                    "remedy",
                    TEXT.as(ConditionRemedy::of, StandingForms::written),
                    StrikeCondition::remedy,
                    StrikeCondition::withRemedy)
            .maybe(
                    "worsensTo",
                    Shape.later(() -> StandingForms.CONDITION),
                    StrikeCondition::worsensTo,
                    StrikeCondition::worseningTo);

    public static final Shape<StrikeCondition> CONDITION = FULL_CONDITION.orId(CONDITIONS);

    private static final Form<Liability, Liability> LIABILITY = form(Liability.class, "strike.liability")
            .from(
                    key("type", ofEnum("type of liability", Liability.Kind.class), Liability::kind),
                    text("subject", Liability::subject),
                    key("note", TEXT, Liability::note, ""),
                    Liability::new);

    static final Shape<StrikeCost> COST = Union.<StrikeCost>of("strike.cost", "Cost", FULL_CONDITION, LIABILITY)
            .orScalar(
                    TEXT,
                    CONDITIONS::get,
                    cost -> cost instanceof StrikeCondition condition ? CONDITIONS.idOf(condition) : Optional.empty());

    public static final Form<SkillTrick, SkillTrick> TRICK = Shapes.of().record(SkillTrick.class, "strike.trick");

    private static final Form<EmotionalPower, EmotionalPower> POWER = form(
                    EmotionalPower.class, "strike.emotional-power")
            .from(
                    text("name", EmotionalPower::name),
                    key("topics", TEXT.set(), EmotionalPower::topics),
                    number("rating", EmotionalPower::rating),
                    key("checks", INT, EmotionalPower::checks, 0),
                    EmotionalPower::new);

    static final Form<SkillTables, SkillTables> TABLES = tables();

    public static final Form<Standing, Standing.Builder> STANDING = form(Standing.class, "strike.standing")
            .building(Standing.Builder::new, Standing.Builder::build)
            .with(text("name", Standing::name), Standing.Builder::name)
            .entries("skills", TIER, Standing::skills, Standing.Builder::putSkills)
            .each("conditions", CONDITION, Standing::conditions, Standing.Builder::addConditions)
            .each(
                    "suspendedConditions",
                    CONDITION,
                    Standing::suspendedConditions,
                    Standing.Builder::addSuspendedConditions)
            .each("edges", Shape.later(() -> EdgeForms.EDGE), Standing::edges, Standing.Builder::addEdges)
            .each(
                    "edgesAhead",
                    Shape.later(() -> EdgeForms.EDGE),
                    Standing::edgesAhead,
                    Standing.Builder::addEdgesAhead)
            .each("liabilities", LIABILITY, Standing::liabilities, Standing.Builder::addLiabilities)
            .each("complications", TEXT, Standing::complications, Standing.Builder::addComplications)
            .with("actionPoints", INT, Standing::actionPoints, Standing.Builder::actionPoints)
            .each("tricks", TRICK, Standing::tricks, Standing.Builder::addTricks)
            .maybe("fallback", TEXT, Standing::fallback, Standing.Builder::fallback)
            .with("wealth", INT, Standing::wealth, Standing.Builder::wealth)
            .each("cash", INT, Standing::cash, Standing.Builder::addCash)
            .each("advantagesAhead", TEXT, Standing::advantagesAhead, Standing.Builder::addAdvantagesAhead)
            .each("disadvantagesAhead", TEXT, Standing::disadvantagesAhead, Standing.Builder::addDisadvantagesAhead)
            .entries(
                    "tokens",
                    INT,
                    standing -> Maps.toMap(standing.tokens().elementSet(), standing.tokens()::count),
                    (builder, kind, count) -> builder.addAllTokens(Collections.nCopies(
                            Require.within("a number of tokens", count, 0, Standing.MOST_TOKENS),
                            Names.checked("a kind of token", kind).toLowerCase(Locale.ROOT))))
            .each("usedThisSession", TEXT, Standing::usedThisSession, Standing.Builder::addUsedThisSession)
            .each("emotionalPowers", POWER, Standing::emotionalPowers, Standing.Builder::addEmotionalPowers)
            .entries("aptitudes", INT, Standing::aptitudes, Standing.Builder::putAptitudes)
            .each("practised", TEXT, Standing::practised, Standing.Builder::addPractised)
            .each(
                    "lastingWounds",
                    ofEnum("lasting wound", LastingWound.class),
                    Standing::lastingWounds,
                    Standing.Builder::addLastingWounds)
            .with("vitality", ofEnum("vitality", Vitality.class), Standing::vitality, Standing.Builder::vitality)
            .with(key("tables", TABLES, Standing::tables, SkillTables.STANDARD), Standing.Builder::tables)
            .each("declared", TEXT, Standing::declared, Standing.Builder::addDeclared)
            .each("houseRules", HOUSE_RULE_ID, Standing::houseRules, Standing.Builder::addHouseRules);

    private StandingForms() {}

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
                    ofEnum("outcome", SkillOutcome.class).list(),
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
