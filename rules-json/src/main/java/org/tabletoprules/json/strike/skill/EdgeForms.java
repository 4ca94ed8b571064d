package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.StandingForms.PARTS;

import java.util.Locale;
import java.util.Map;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.json.words.Words;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.EffectWord;
import org.tabletoprules.strike.skill.words.SkillVocabulary;

/** What bends a Strike! roll or follows from it: edges, effects and moves. */
public final class EdgeForms {
    private static final WordShapes WORDS =
            new WordShapes(PARTS, SkillEffects.class, SkillEffect.class, SkillEdges.class, SkillEdge.class);

    private static final Form<RollGuard, RollGuard> GUARD = PARTS.record(RollGuard.class, "strike.guard");

    static final Form<SkillEffect, SkillEffect> FULL_EFFECT = WORDS.holding(
                    form(SkillEffect.class, "strike.effect"),
                    SkillVocabulary.EFFECTS,
                    EffectWord::of,
                    Map.of("number", 0),
                    word -> new SkillEffect(word, RollGuard.ALWAYS),
                    effect -> effect)
            .with(
                    key("guard", GUARD, SkillEffect::guard, RollGuard.ALWAYS),
                    (effect, guard) -> new SkillEffect(effect.kind(), guard));

    public static final Shape<SkillEffect> SKILL_EFFECT = WORDS.of(FULL_EFFECT, SkillVocabulary.EFFECTS, EffectWord::of)
            .taking(Words.Bare.TEXT, "note")
            .taking(Words.Bare.LIST, "all");

    static final Form<SkillEdge, SkillEdge.Builder> FULL_EDGE = WORDS.holding(
                    PARTS.form(SkillEdge.class, "strike.edge"),
                    SkillVocabulary.EDGES,
                    EdgeWord::of,
                    Map.of("face", 1, "lowestFace", 1),
                    word -> new SkillEdge.Builder().kind(word),
                    SkillEdge.Builder::build)
            .needing("name")
            .setting("actionPoints", "tokens?", "costs?", "oncePerSession?", "effects?")
            .with(key("guard", GUARD, SkillEdge::guard, RollGuard.ALWAYS), SkillEdge.Builder::guard)
            .with(key("summary", TEXT, SkillEdge::summary, "").alsoCalled("describedAs"), SkillEdge.Builder::summary);

    public static final Shape<SkillEdge> EDGE = WORDS.of(FULL_EDGE, SkillVocabulary.EDGES, EdgeWord::of);

    public static final Form<SkillMove, SkillMove.Builder> MOVE = PARTS.form(SkillMove.class, "strike.move")
            .building(SkillMove.Builder::new, SkillMove.Builder::build)
            .needing("name", "rolled")
            .setting("effects?")
            .each("topics", TEXT, SkillMove::topics, (move, topic) -> move.addTopics(topic.toLowerCase(Locale.ROOT)))
            .setting("trigger?", "summary?");

    private EdgeForms() {}
}
