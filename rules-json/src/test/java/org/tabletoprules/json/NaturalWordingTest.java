package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.json.pbta.PbtaForms;
import org.tabletoprules.json.pbta.PbtaWords;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.strike.combat.CombatWordShapes;
import org.tabletoprules.json.strike.combat.PowerForms;
import org.tabletoprules.json.text.YamlText;
import org.tabletoprules.json.text.YamlWriter;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Who;

/** What people write without the reference means what they expect, or is refused with the form to write. */
class NaturalWordingTest {
    private static final Map<String, Shape<?>> SHAPES = Map.of(
            "move", PbtaWords.EFFECT,
            "game", PbtaForms.GAME,
            "effect", CombatWordShapes.EFFECT,
            "cue", CombatWordShapes.CUE,
            "power", PowerForms.POWER,
            "feature", PowerForms.FEATURE);

    /** The keys that the rows leave out. */
    private static Object read(String what, String yaml) {
        return switch (what) {
            case "trigger" -> read("feature", "{name: F, triggers: {" + yaml + "}}");
            case "modifier" -> read("feature", "{name: F, modifiers: {" + yaml + "}}");
            case "reaction" -> read("power", "{name: P, action: reaction, targeting: self, " + yaml + "}");
            case "roll" -> read("game", "{name: G, stats: Grit, " + yaml + "}");
            default -> SHAPES.get(what).read(YamlText.read(yaml, new Loading().startOf("")));
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trigger  | cue: turnStarts, effect: {heal: 1}  | cue: {turnStarts: {by: you}}, effect: {heal: 1}
            trigger  | on: turn-ends, effect: grab         | cue: {turnEnds: {by: you}}, effect: grab
            trigger  | cue: bloodied, effect: [grab]       | cue: {bloodied: {on: you}}, effect: grab
            reaction | cue: damaged, effect: grab          | cue: {damaged: {on: you}}, effect: grab
            cue      | {damaged: allies}                   | {damaged: {on: allies}}
            cue      | {turnEnds: {within: 1}}             | {turnEnds: {by: {within: 1}}}
            cue      | {damaged: you, when: melee}         | {damaged: {on: you, when: melee}}
            cue      | {turnStarts: {when: isBloodied}}    | {turnStarts: {by: you, when: {isBloodied: you}}}
            cue      | {turnStarts: anyone}                | turn-starts
            trigger  | cue: roundEnds, effect: grab        | cue: {roundEnds: }, effect: grab
            modifier | speed: 2, when: isBloodied          | speed: 2, when: {isBloodied: you}
            modifier | resist: 1, when: [melee, {not: {has: Prone}}] | resist: 1, when: [melee, {not: {has: Prone, who: you}}]
            modifier | resist: 1, when: {isWithin: 1}      | resist: 1, when: {isWithin: 1, who: target}
            modifier | advantage: 1, when: {has: Prone}    | advantage: 1, when: {has: Prone, who: target}
            modifier | speed: 1, when: {exists: {where: isHurt}} | speed: 1, when: {exists: {where: {isHurt: target}}}
            trigger  | cue: turnStarts, effect: [{heal: 1, onlyIf: isHurt}] | cue: turnStarts, effect: {heal: 1, onlyIf: {isHurt: you}}
            trigger  | cue: damaged, effect: {push: 1, onlyIf: isHurt} | cue: damaged, effect: {push: 1, onlyIf: {isHurt: target}}
            reaction | requirement: isBloodied, cue: damaged | requirement: {isBloodied: you}, cue: damaged
            reaction | cue: damaged, uses: encounter       | cue: damaged, uses: 1
            trigger  | cue: moved, effect: grab, limit: once per round | cue: moved, effect: grab, limit: once-a-round
            trigger  | cue: moved, effect: grab, limit: Once per encounter | cue: moved, effect: grab, limit: once-a-fight
            effect   | {give: [Weakened, Ongoing 2], until: save ends} | [{give: Weakened, lasting: save ends}, {give: Ongoing 2, lasting: save ends}]
            effect   | {give: Dazed, until: {cueEnds: damaged}} | {give: Dazed, lasting: {cueEnds: {damaged: {on: you}}}}
            power    | Melee Basic Attack                  | melee-basic-attack
            move     | mark Heat                           | {mark: Heat}
            move     | Mark 2 Bad Luck.                    | {mark: Bad Luck, amount: 2}
            move     | harm 1                              | {harm: 1}
            move     | You take 2-harm                     | {harm: 2}
            move     | Take +1 forward                     | {forward: 1}
            move     | -1 ongoing                          | {ongoing: -1}
            move     | adjustStat Cool                     | {adjustStat: Cool}
            move     | {clear: Heat, amount: 2}            | {mark: Heat, amount: -2}
            move     | {armor: 1, who: everyone}           | {armour: 1, who: players}
            roll     | basicMoves: {name: M, roll: 2d6 + Grit} | basicMoves: {name: M, roll: Grit}
            roll     | dice: 2d10, basicMoves: {name: M, roll: 2d10-1} | dice: 2d10, basicMoves: {name: M, roll: -1}
            roll     | basicMoves: {name: M, roll: 2d6}    | basicMoves: {name: M, roll: 0}
            """)
    void itMeansTheSameAsWhenSaidInFull(String what, String natural, String full) {
        assertThat(read(what, natural)).isEqualTo(read(what, full));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trigger | cue: hit, effect: grab       | {hit: {by: you}} or {hit: {on: you}}
            trigger | cue: turnStart, effect: grab | did you mean turnStarts
            cue     | {roundEnds: you}             | write it alone
            move    | Take +1 forward against them | write {forward: +1} for the rule, or {story: ...}
            move    | Mark experience              | write {mark: experience}
            move    | mark Heat and run            | write {mark: Heat}
            roll    | dice: 2d10, basicMoves: {name: M, roll: 2d6+Grit} | its game's 2d10, not 2d6
            roll    | basicMoves: {name: M, roll: d6} | its game's 2d6, not d6
            """)
    void whatIsUnclearIsRefusedWithTheMend(String what, String yaml, String mend) {
        assertThatThrownBy(() -> read(what, yaml))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining(mend);
    }

    @ParameterizedTest
    @ValueSource(strings = {"The sea takes its due", "Mark my words", "Hold the line", "Take 2 days", "Room 101"})
    void storyStaysStory(String line) {
        assertThat(read("move", line)).isEqualTo(MoveEffects.story(line));
    }

    @Test
    void inTheLongFormABareCueIsAnyones() {
        CombatFeature feature = (CombatFeature) read("trigger", "cue: damaged, effect: {kind: in-order}");

        assertThat(feature.triggers().get(0).cue()).isEqualTo(Cues.DAMAGED);
    }

    @Test
    void whatTheDefaultsWouldMisreadIsWrittenOut() {
        CombatFeature feature =
                CombatFeature.named("Watchful").with(CombatStats.RESIST.by(1).when(Who.TARGET.isBloodied()));
        for (CombatCue cue : new CombatCue[] {
            Cues.TURN_STARTS,
            Cues.HIT,
            Cues.DAMAGED.when(Who.YOU.isHurt()),
            Cues.TURN_ENDS.by(Who.YOU).when(Who.TARGET.isHurt())
        }) {
            Documents.survives(feature.on(cue, HealthEffects.heal(Who.YOU, 1).onlyIf(Who.TARGET.isHurt())));
        }
    }

    @Test
    void forwardIsWrittenAsForward() {
        String yaml = "{forward: 1, when: {making: hide}}";
        Object plain = PbtaWords.EFFECT.untyped().write(read("move", yaml), new Writing(true, new Extras()));

        assertThat(YamlWriter.write(Map.of("it", plain))).isEqualTo("it: " + yaml + "\n");
    }
}
