package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.testing.Scene;

/** Puts words to one position without playing them, as one creature's doing and with another as the target. */
record Probe(Arena arena, Scope scope) {
    static final CombatEffect NOTHING = CombatEffect.NOTHING;
    static final When NEVER = When.ALWAYS.negated();

    /** Nobody has a master unless summoned, so this selects nobody. */
    static final Who NOBODY = Who.MASTER;

    static final CombatEffect IMPOSSIBLE = HealthEffects.damage(NOBODY, 1);

    /** As A, with g as the target. */
    static Probe probe(Scene scene) {
        return probe(scene, "A", "g");
    }

    static Probe probe(Scene scene, String you, String target) {
        Fight fight = scene.fight();
        return new Probe(
                new Arena(fight.arena),
                Scope.of(fight.arena.find(you).index, fight.arena.find(target).index, Incident.NONE, "test"));
    }

    /** Heroes for the capitals of a map and dummies for its small letters. A slash ends a row. */
    static Scene plain(String map) {
        return plain(map, Scene.HERO);
    }

    static Scene plain(String map, Combatant first) {
        return plain(map, first, Scene.DUMMY);
    }

    /** As {@link #plain(String)}, with these as A and g. */
    static Scene plain(String map, Combatant hero, Combatant monster) {
        return Scene.scene(staged(map, hero, monster));
    }

    static CombatEncounter staged(String map, Combatant hero, Combatant monster) {
        Combatant[] cast = map.chars()
                .filter(Character::isLetter)
                .distinct()
                .sorted()
                .mapToObj(letter -> letter == 'A'
                        ? hero
                        : letter == 'g' ? monster : Character.isUpperCase(letter) ? Scene.HERO : Scene.DUMMY)
                .toArray(Combatant[]::new);
        return Scene.encounter(map.replace('/', '\n'), cast);
    }

    /** Runs an effect as A, with g as the target. */
    static Scene doing(Scene scene, CombatEffect effect) {
        return scene.command(CombatCommands.perform("A", "g", effect));
    }

    static CombatFeature trait(CombatModifier... modifiers) {
        return CombatFeature.named("Trait").with(modifiers);
    }

    /** An effect that does nothing, and that the policy values at so many HP. */
    static CombatEffect worthOnly(double hitPoints) {
        return WorthHints.valued((int) Math.round(10 * hitPoints), NOTHING);
    }

    static Choice asked(Scene scene) {
        return scene.fight().choices().get(0);
    }

    /** What the default policy answers. */
    static String advice(Scene scene) {
        return String.join(
                "+",
                CombatPolicy.standard()
                        .choose(scene.fight(), asked(scene))
                        .roll()
                        .picks());
    }

    static void expectRefusal(ThrowingCallable call, String message) {
        assertThatThrownBy(call).isInstanceOf(RulesException.class).hasMessageContaining(message);
    }

    /** The events of a type, as text. */
    static List<String> told(Scene scene, Class<? extends GameEvent> type) {
        return Lists.transform(scene.playthrough().events(type), Object::toString);
    }

    Fighter creature(String name) {
        return arena.find(name);
    }

    Incident moment(String actor, String subject, String... tags) {
        return Incident.of(indexOf(actor), indexOf(subject), ImmutableSet.copyOf(tags));
    }

    Incident use(String actor, String subject, CombatPower power, String... tags) {
        return Incident.ofPower(
                indexOf(actor),
                indexOf(subject),
                ImmutableList.of(indexOf(subject)),
                power,
                ImmutableSet.copyOf(tags),
                null);
    }

    private int indexOf(String name) {
        return name.isEmpty() ? Scope.NOBODY : creature(name).index;
    }

    /** In a moment that is only being considered. */
    Probe supposing(Incident incident) {
        return new Probe(arena, Scope.of(scope.self(), scope.target(), incident, scope.cause()));
    }

    /** In a moment that is under way, inside any earlier ones. */
    Probe amid(Incident incident) {
        Arena inner = new Arena(arena);
        return new Probe(inner, Scope.of(scope.self(), scope.target(), inner.begin(incident), scope.cause()));
    }

    Probe at(String square) {
        return new Probe(arena, scope.at(Square.parse(square)));
    }

    Probe aimedAt(String target) {
        return new Probe(arena, scope.aimedAt(indexOf(target)));
    }

    Probe expectPossible(CombatEffect... effects) {
        assertThat(effects).allMatch(effect -> arena.isPossible(effect, scope));
        return this;
    }

    Probe expectImpossible(CombatEffect... effects) {
        assertThat(effects).noneMatch(effect -> arena.isPossible(effect, scope));
        return this;
    }

    Probe expectTrue(When... tests) {
        assertThat(tests).allMatch(test -> arena.holds(test, scope));
        return this;
    }

    Probe expectFalse(When... tests) {
        assertThat(tests).noneMatch(test -> arena.holds(test, scope));
        return this;
    }

    Probe expectAmount(Amount amount, int value) {
        assertThat(arena.valueOf(amount, scope)).as(amount::text).isEqualTo(value);
        return this;
    }

    Probe expectSelected(Who who, String symbols) {
        assertThat(arena.all(who, scope).stream()
                        .map(each -> String.valueOf(each.symbol))
                        .collect(joining()))
                .as(who::text)
                .isEqualTo(symbols);
        return this;
    }
}
