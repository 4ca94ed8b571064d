package org.tabletoprules.pbta.motw;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveConditions.making;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.forThisMove;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;

/** The Spell-slinger's attacks. Each base, alone or with one effect, is a weapon on the sheet, such as "Fire blast". */
final class CombatSpells {
    private static final String KNOWN = "combat magic";

    /** A spell that is in hand for a roll counts as cast after the roll, and any other as it strikes. */
    private static final String ROLLED_FOR = "rolling for a spell";

    static final MoveCondition IS_A_SPELL = tagged("spell");

    /** A roll that is made with a spell in hand, and not one that the spell sets off. */
    static final MoveCondition CASTING = all(IS_A_SPELL, any(KICKING, PROTECTING, making("Help Out")));

    static final MoveMoment YOU_CAST = new MoveMoment("you cast a combat spell");

    private static final PbtaGear WALL = base("Wall", "1-harm 1-armour barrier close");
    private static final ImmutableList<PbtaGear> BASES = ImmutableList.of(
            base("Blast", "2-harm close"), base("Ball", "1-harm area close"), base("Missile", "1-harm far"), WALL);

    private static final ImmutableList<Effect> EFFECTS = ImmutableList.of(
            new Effect("Fire", 2, "fire"),
            new Effect("Force", 1, "forceful"),
            new Effect("Lightning", 1, "messy"),
            new Effect("Frost", 1, "restraining"),
            new Effect("Earth", 0, "forceful restraining"),
            new Effect("Necromantic", 0, "life-drain"));

    private static final MoveEffect RAISE_THE_WALL = byWall(CombatSpells::shelter);

    private static final MoveEffect FIRE_SPREADS = when(scored(MISS, WEAK_HIT), story("The fire may spread"));

    /** For a protector who rolls with no spell in hand. */
    private static final MoveEffect CAST_A_WALL = pickWeapon(
            "barrier",
            RAISE_THE_WALL,
            when(tagged("fire"), forThisMove(on(YOU_MADE_A_MOVE, FIRE_SPREADS).when(PROTECTING))),
            cue(SELF, YOU_CAST));

    static final PbtaMove MOVE = PbtaMove.named("Combat Magic")
            .describedAs(
                    "Your attack spells are weapons: any base that you know, alone or with one effect that you know")
            .granting(
                    replaceStat("Weird")
                            .when(all(KICKING, IS_A_SPELL))
                            .wordedAs("with one, you roll +Weird, not +Tough, for Kick Some Ass"),
                    on(YOU_WILL_ROLL, RAISE_THE_WALL)
                            .when(all(any(KICKING, PROTECTING), IS_A_SPELL, tagged("barrier")))
                            .wordedAs(
                                    "a wall that you cast to fight or to protect someone is your armour for that move"),
                    offer(option("Raise a wall", CAST_A_WALL).at(YOU_WILL_ROLL))
                            .when(all(PROTECTING, not(IS_A_SPELL), carries(SELF, "barrier")))
                            .wordedAs(""),
                    offer(option("Say who is behind a wall", pickWeapon("barrier", byWall(CombatSpells::screen))))
                            .when(carries(SELF, "barrier"))
                            .wordedAs("a wall that still stands is armour against any attack that passes through it"),
                    on(YOU_MADE_A_MOVE, when(tagged("fire"), FIRE_SPREADS), lift(SELF, ROLLED_FOR), cue(SELF, YOU_CAST))
                            .when(CASTING)
                            .wordedAs(
                                    "unless you get a strong hit, fire may spread. In a tight spot, the Keeper may have you act under pressure to cast"),
                    on(YOU_WILL_ROLL, duringThisMove(state(ROLLED_FOR)))
                            .when(CASTING)
                            .wordedAs(""),
                    on(YOU_DEAL_HARM, cue(SELF, YOU_CAST))
                            .when(all(IS_A_SPELL, not(is(SELF, ROLLED_FOR))))
                            .wordedAs(""));

    static final MoveEffect PICK_A_BASE = chooseOne(
            "Base spell",
            BASES.stream()
                    .map(base -> wordedOption(base.name(), profile(base), write(SELF, KNOWN, base.name()))
                            .when(meaning("", not(hasTrait(SELF, KNOWN, base.name())))))
                    .toList());

    /** It puts every spell that the picks allow on the sheet. */
    static final MoveEffect WRITE_SPELLS =
            worded("", as(SELF, BASES.stream().map(CombatSpells::spellsOf).toArray(MoveEffect[]::new)));

    private record Effect(String name, int harm, String tags) {}

    private CombatSpells() {}

    static MoveEffect pick(int count) {
        String effects = EFFECTS.stream()
                .map(effect -> effect.name() + " ("
                        + (effect.harm() == 0 ? "" : Wording.signed(effect.harm()) + " harm ") + effect.tags() + ")")
                .collect(joining(", "));
        return worded(
                "pick {describe} more, from the other bases and these effects: " + effects
                        + ". On a wall, Frost gives -1 harm and +2 armour instead, and Force may give +1 armour instead",
                describe(
                        KNOWN,
                        count,
                        count,
                        Stream.concat(
                                        BASES.stream().map(PbtaGear::name),
                                        EFFECTS.stream().map(Effect::name))
                                .toArray(String[]::new)));
    }

    /** For a blow that may land in a later move than its roll, which has already paid for the spell. */
    static MoveEffect alreadyCast(MoveEffect blow) {
        return worded("", duringThisMove(state(ROLLED_FOR)), blow, lift(SELF, ROLLED_FOR));
    }

    private static String profile(PbtaGear base) {
        return base.toString()
                .substring(base.name().length() + 2, base.toString().length() - 1);
    }

    private static PbtaGear base(String name, String tags) {
        return PbtaGear.parse(name + " (" + tags + " magic obvious loud spell)");
    }

    /** The effect for the armour of the wall in hand. */
    private static MoveEffect byWall(IntFunction<MoveEffect> effect) {
        return either(
                tagged("Frost wall"),
                effect.apply(3),
                either(tagged("Force barrier"), effect.apply(2), effect.apply(1)));
    }

    private static MoveRule wall(int armour) {
        return armour(armour, PbtaGear.MAGIC).when(meaning("", not(tagged(MotwHarm.PRICE))));
    }

    private static MoveEffect screen(int armour) {
        MoveCondition crossed = fact("through the wall");
        // A blow in return has no call of its own to state the fact.
        MoveRule inReturn = on(YOU_WILL_ROLL, duringThisMove(wall(armour))).wordedAs("");
        return pickSome(
                SELF,
                "Behind the wall",
                1,
                Integer.MAX_VALUE,
                not(is(PICKED, "location")),
                give(PICKED, wall(armour).when(crossed).until(END_OF_SCENE)),
                give(PICKED, inReturn.when(crossed).until(END_OF_SCENE)));
    }

    private static MoveEffect shelter(int armour) {
        MoveEffect wall = duringThisMove(wall(armour));
        // A protector may declare first, and meet the blow in a later move.
        MoveEffect keep = take(on(YOU_STEP_IN, wall)
                .when(same(TARGET, BOUND))
                .once()
                .until(END_OF_SCENE)
                .wordedAs("a wall of {armour}-armour, ready for the blow that you step into"));
        return either(
                all(PROTECTING, exists(TARGET), not(facesHarm(TARGET))),
                forThisMove(on(YOU_MADE_A_MOVE, keep).when(all(PROTECTING, scored(WEAK_HIT, STRONG_HIT)))),
                wall);
    }

    private static MoveEffect spellsOf(PbtaGear base) {
        Stream<MoveEffect> combined =
                EFFECTS.stream().map(effect -> when(hasTrait(SELF, KNOWN, effect.name()), combine(base, effect)));
        return when(
                hasTrait(SELF, KNOWN, base.name()),
                Stream.concat(Stream.of(spell(base.name(), base)), combined).toArray(MoveEffect[]::new));
    }

    private static MoveEffect[] combine(PbtaGear base, Effect effect) {
        String name = effect.name() + " " + base.id();
        MoveEffect usual =
                spell(name, base.altered(effect.harm(), 0, Splitter.on(' ').splitToList(effect.tags())));
        return switch (name) {
            case "Frost wall" -> new MoveEffect[] {spell(name, base.altered(-1, 2, List.of()))};
            case "Force wall" -> new MoveEffect[] {usual, spell("Force barrier", base.altered(0, 1, List.of()))};
            default -> new MoveEffect[] {usual};
        };
    }

    /** A spell that is on the sheet keeps what has been done to it. */
    private static MoveEffect spell(String name, PbtaGear profile) {
        return when(
                not(carries(SELF, name)),
                gain(SELF, name + profile.toString().substring(profile.name().length())));
    }
}
