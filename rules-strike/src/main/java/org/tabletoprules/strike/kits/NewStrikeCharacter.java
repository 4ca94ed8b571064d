package org.tabletoprules.strike.kits;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.game.CharacterPlan;
import org.tabletoprules.core.game.CharacterStep;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeCreation;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.character.StrikeOrigin;

/** The plan of a new {@link StrikeCharacter}. It asks for whatever {@code start} lacks, from the book's lists. */
public record NewStrikeCharacter(StrikeCreation start) implements CharacterPlan {
    private static final String WEALTH = "A point of Wealth";
    private static final int ORIGIN_PICKS = 2;

    /** A plan that asks for everything but the name, which cannot be blank. */
    public static NewStrikeCharacter of(String name) {
        return new NewStrikeCharacter(StrikeCreation.of(name));
    }

    @Override
    public String name() {
        return start.name();
    }

    @Override
    public CharacterStep firstStep() {
        return stepsOf(start);
    }

    private static CharacterStep stepsOf(StrikeCreation draft) {
        if (draft.backgrounds().isEmpty()) {
            return CharacterStep.picking(
                    "Background",
                    StrikeBackgrounds.all().toList(),
                    each -> ChoiceOption.of(each.id(), each.name()).withText(each.toString()),
                    background -> stepsOf(draft.withBackground(background)));
        }
        if (draft.origin().isEmpty()) {
            return CharacterStep.picking(
                    "Origin",
                    StrikeOrigins.all().stream()
                            .filter(origin -> newSkills(origin, draft).size() >= skillsFrom(origin))
                            .toList(),
                    each -> ChoiceOption.of(each.id(), each.name()).withText(each.toString()),
                    origin -> narrowed(origin, List.of(), draft));
        }
        if (draft.skill().isEmpty() && !draft.takesWealth()) {
            return CharacterStep.naming(
                    "A personal Skill",
                    List.of(WEALTH),
                    skill -> stepsOf(
                            skill.equals(WEALTH)
                                    ? draft.withWealthForSkill()
                                    : draft.withSkill(unlike(skillsOf(draft), skill))));
        }
        if (draft.trick().isEmpty()) {
            List<String> held = List.of(draft.backgrounds().get(0).trick().name());
            return trickFrom(skillsOf(draft), skill -> name -> stepsOf(draft.withTrick(unlike(held, name), skill)));
        }
        if (draft.complication().isEmpty()) {
            List<String> held = draft.origin().orElseThrow().complications();
            return complicationUnlike(held, complication -> stepsOf(draft.withComplication(complication)));
        }
        if (draft.motivation().isEmpty()) {
            return CharacterStep.naming(
                    "Motivation",
                    List.of("To be found in play"),
                    motivation -> stepsOf(draft.withMotivation(motivation)));
        }
        return draft.advances().isEmpty() ? kit(draft) : CharacterStep.finished(draft.finish());
    }

    private static int skillsFrom(StrikeOrigin origin) {
        return ORIGIN_PICKS - (origin.isWealthy() ? 1 : 0);
    }

    private static List<String> newSkills(StrikeOrigin origin, StrikeCreation draft) {
        return origin.skills().stream()
                .filter(skill -> Names.find(skillsOf(draft), skill).isEmpty())
                .toList();
    }

    private static List<String> skillsOf(StrikeCreation draft) {
        return Stream.of(
                        draft.backgrounds().stream().flatMap(background -> background.skills().stream()),
                        draft.origin().stream().flatMap(origin -> origin.skills().stream()),
                        draft.skill().stream())
                .flatMap(skills -> skills)
                .distinct()
                .toList();
    }

    /** An Origin lists more Skills and Complications than one character takes. */
    private static CharacterStep narrowed(StrikeOrigin origin, List<String> skills, StrikeCreation draft) {
        if (skills.size() == skillsFrom(origin)) {
            StrikeOrigin skilled = origin.withSkills(skills.toArray(String[]::new));
            return CharacterStep.naming(
                    "The Origin's Complication",
                    origin.complications(),
                    complication -> stepsOf(draft.withOrigin(skilled.withComplications(complication))));
        }
        List<String> left = new ArrayList<>(newSkills(origin, draft));
        left.removeAll(skills);
        return CharacterStep.picking(
                "A Skill from the Origin",
                left,
                ChoiceOption::of,
                skill -> narrowed(
                        origin, Stream.concat(skills.stream(), Stream.of(skill)).toList(), draft));
    }

    /** {@code then} is given the Skill, and then the Trick's name. */
    private static CharacterStep trickFrom(
            List<String> skills, Function<String, Function<String, CharacterStep>> then) {
        return CharacterStep.picking(
                "The Skill of a new Trick",
                skills,
                ChoiceOption::of,
                skill -> CharacterStep.naming("The Trick", List.of("A knack for " + skill), then.apply(skill)));
    }

    static CharacterStep complicationUnlike(List<String> held, Function<String, CharacterStep> then) {
        List<String> others = StrikeOrigins.all().stream()
                .flatMap(origin -> origin.complications().stream())
                .filter(complication -> Names.find(held, complication).isEmpty())
                .toList();
        return CharacterStep.naming("A new Complication", others, typed -> then.apply(unlike(held, typed)));
    }

    private static String unlike(List<String> held, String typed) {
        Require.that(Names.find(held, typed).isEmpty(), "the character already has " + typed);
        return typed;
    }

    private static CharacterStep kit(StrikeCreation draft) {
        StrikeCharacter plain = draft.finish();
        List<Optional<StrikeKit>> kits = Stream.concat(
                        Stream.of(Optional.<StrikeKit>empty()),
                        Stream.concat(StrikeKits.standard().stream(), StrikeKits.elemental().stream())
                                .filter(kit -> kit.background().stream().allMatch(draft.backgrounds()::contains))
                                .map(Optional::of))
                .toList();
        return CharacterStep.picking(
                "Kit",
                kits,
                kit -> kit.map(one -> AdvanceSteps.optionFor(one.base().orElseThrow()))
                        .orElse(ChoiceOption.of("No Kit")),
                kit -> kit.map(one -> new AdvanceSteps(
                                        skillsOf(draft), () -> kit(draft), base -> firstAdvance(draft, one, base))
                                .settling(one.base().orElseThrow()))
                        .orElseGet(() -> CharacterStep.finished(plain)));
    }

    private static CharacterStep firstAdvance(StrikeCreation draft, StrikeKit kit, KitAdvance base) {
        StrikeKit chosen =
                base.answers().isEmpty() ? kit : kit.choosing(Iterables.toArray(base.answers(), String.class));
        StrikeCharacter member = draft.finish().advancement().bestow(base);
        AdvanceSteps steps = new AdvanceSteps(
                skillsOf(draft),
                () -> kit(draft),
                advance -> CharacterStep.finished(draft.withKit(chosen, advance).finish()));
        return CharacterStep.picking(
                "First Advance",
                kit.advances().stream()
                        .filter(advance -> member.advancement().whyNot(advance).isEmpty()
                                && AdvanceSteps.isAllowed(() -> steps.settling(advance)))
                        .toList(),
                AdvanceSteps::optionFor,
                steps::settling);
    }
}
