package org.tabletoprules.strike.combat.words;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.state.Sides;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.Voice;

/** The ways to select creatures. {@link Who} makes them. */
public final class SelectorWords {
    private SelectorWords() {}

    public enum Part {
        @Key("you")
        YOU,
        @Key("the-target")
        THE_TARGET,
        @Key("the-earlier-target")
        THE_EARLIER_TARGET,
        @Key("the-source")
        THE_SOURCE,
        @Key("the-named-creature")
        THE_NAMED_CREATURE,
        @Key("the-one-acting")
        THE_ONE_ACTING,
        @Key("the-one-affected")
        THE_ONE_AFFECTED,
        @Key("your-master")
        YOUR_MASTER
    }

    @Word(id = "party", doc = "One creature, by its part in what is happening.")
    public record Party(@Key("part") Part part) implements Selector {
        @Override
        public @Nullable Fighter first(Arena arena, Scope scope) {
            int index = index(arena, scope);
            return index == Scope.NOBODY ? null : arena.get(index);
        }

        private int index(Arena arena, Scope scope) {
            return switch (part) {
                case YOU -> scope.self();
                case THE_TARGET -> scope.target();
                case THE_EARLIER_TARGET -> scope.earlier();
                case THE_SOURCE -> scope.source();
                case THE_NAMED_CREATURE ->
                    scope.held() == null ? Scope.NOBODY : scope.held().noted();
                case THE_ONE_ACTING -> arena.live(scope).actor();
                case THE_ONE_AFFECTED -> arena.live(scope).target();
                case YOUR_MASTER -> arena.get(scope.self()).master;
            };
        }

        @Override
        public boolean includes(Arena arena, Scope scope, Fighter creature) {
            return index(arena, scope) == creature.index;
        }

        @Override
        public List<Fighter> all(Arena arena, Scope scope) {
            Fighter creature = first(arena, scope);
            return creature == null ? List.of() : List.of(creature);
        }

        @Override
        public Among among() {
            return Among.ALL_ON_MAP;
        }

        @Override
        public String text() {
            return switch (part) {
                case THE_NAMED_CREATURE -> Voice.CHOSEN;
                case THE_SOURCE -> Voice.GIVER;
                default -> Wording.words(part);
            };
        }
    }

    @Word(id = "spot", doc = "The square at hand. It selects nobody.")
    public record Spot() implements Selector {
        @Override
        public boolean includes(Arena arena, Scope scope, Fighter creature) {
            return false;
        }

        @Override
        public String text() {
            return "that square";
        }

        @Override
        public @Nullable Footprint place(Arena arena, Scope scope) {
            return scope.square() == null ? null : arena.map.place(scope.square(), 1);
        }
    }

    public enum Kin {
        @Key("enemy")
        ENEMY,
        @Key("ally")
        ALLY,
        @Key("team-member")
        TEAM_MEMBER,
        @Key("other-creature")
        OTHER_CREATURE,
        @Key("creature")
        CREATURE,
        @Key("minion")
        MINION,
        @Key("ally-of-the-source")
        ALLY_OF_THE_SOURCE
    }

    @Word(id = "group", doc = "The creatures that stand in some relation to you.")
    public record Group(@Key("kin") Kin kin) implements Selector {
        @Override
        public boolean includes(Arena arena, Scope scope, Fighter creature) {
            Fighter self = arena.get(scope.self());
            boolean isOther = creature.index != self.index;
            if (Seclusion.parts(arena, scope, creature)) {
                return false;
            }
            return switch (kin) {
                case ENEMY -> isOther && Sides.isEnemy(arena, scope, creature);
                case ALLY -> arena.areAllies(self, creature);
                case TEAM_MEMBER -> !isOther || arena.areAllies(self, creature);
                case OTHER_CREATURE -> isOther;
                case CREATURE -> true;
                case MINION -> creature.master == self.index && !creature.isObject();
                case ALLY_OF_THE_SOURCE -> {
                    Fighter giver = arena.first(Who.GIVER, scope);
                    yield giver != null && arena.areAllies(giver, creature);
                }
            };
        }

        @Override
        public String text() {
            return switch (kin) {
                case TEAM_MEMBER -> "you and each ally";
                case MINION -> "each creature that serves you";
                case ALLY_OF_THE_SOURCE -> "each ally of " + Voice.GIVER;
                default -> "each " + Wording.words(kin);
            };
        }

        @Override
        public String one() {
            return switch (kin) {
                case TEAM_MEMBER -> "you or an ally";
                case OTHER_CREATURE -> "another creature";
                default -> Grammar.article(text().substring("each ".length()));
            };
        }
    }

    /** Some of those whom another selector gives. */
    interface Narrowing extends Selector {
        Who of();

        boolean keeps(Arena arena, Scope scope, Fighter creature);

        String clause();

        @Override
        default boolean includes(Arena arena, Scope scope, Fighter creature) {
            return arena.includes(of(), scope, creature) && keeps(arena, scope, creature);
        }

        @Override
        default Among among() {
            return Selector.of(of()).among();
        }

        @Override
        default String text() {
            return (of().text() + " " + clause()).strip();
        }

        @Override
        default String one() {
            return (Grammar.one(of()) + " " + clause()).strip();
        }
    }

    @Word(id = "nearby", doc = "Those within so many squares of a creature or the spot.")
    public record Nearby(
            @Key("of") Who of,
            @Key("squares") Amount squares,
            @Key("centre") Who centre) implements Narrowing {
        @Override
        public List<Fighter> all(Arena arena, Scope scope) {
            List<Fighter> found = new ArrayList<>();
            Footprint place = arena.placeOf(centre, scope);
            if (place != null) {
                int farthest = arena.valueOf(squares, scope);
                Among among = among();
                for (Fighter creature : arena.creatures) {
                    if (place.distanceTo(creature.place) <= farthest
                            && among.admits(creature)
                            && !Seclusion.parts(arena, place, creature.place)
                            && arena.includes(of, scope, creature)) {
                        found.add(creature);
                    }
                }
            }
            return found;
        }

        @Override
        public boolean keeps(Arena arena, Scope scope, Fighter creature) {
            Footprint place = arena.placeOf(centre, scope);
            return place != null
                    && creature.isOnMap()
                    && place.distanceTo(creature.place) <= arena.valueOf(squares, scope)
                    && !Seclusion.parts(arena, place, creature.place);
        }

        @Override
        public String clause() {
            boolean isAdjacent = squares.equals(Amount.of(1))
                    && centre.equals(Who.YOU)
                    && List.of(Who.ENEMIES, Who.ALLIES, Who.OTHERS).contains(of);
            return isAdjacent ? "adjacent to you" : Grammar.within(squares, centre);
        }
    }

    @Word(id = "filtered", doc = "Those who pass a test, in which each is the target.")
    public record Filtered(@Key("of") Who of, @Key("test") When test) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Fighter creature) {
            return arena.holds(test, scope.aimedAt(creature.index));
        }

        @Override
        public Who narrowing(Who others) {
            return Selector.of(of).narrowing(others).where(test);
        }

        @Override
        public Among among() {
            Among among = Narrowing.super.among();
            return Condition.of(test) instanceof CreatureWords.OfRank asked && asked.rank() == CombatRank.OBJECT
                    ? among.withObjects()
                    : among;
        }

        @Override
        public String clause() {
            String said = test.text();
            String subject = Voice.TARGET + " ";
            Voice voice = Voice.calling(Voice.TARGET, Voice.IT).and(Voice.EARLIER_TARGET, Voice.TARGET);
            return said.startsWith(subject)
                    ? "that "
                            + voice.retell(said.substring(subject.length()).replaceAll(" (and|or) " + subject, " $1 "))
                    : said.isEmpty() ? "" : "(if " + voice.retell(said) + ")";
        }
    }

    @Word(id = "except", doc = "Some creatures without others.")
    public record Except(@Key("of") Who of, @Key("others") Who others) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Fighter creature) {
            return !arena.includes(others, scope, creature);
        }

        @Override
        public String clause() {
            return "other than " + Grammar.one(others);
        }
    }

    @Word(id = "even-if-taken-out", doc = "Some creatures, and those of them who are Taken Out.")
    public record EvenIfTakenOut(@Key("of") Who of) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Fighter creature) {
            return true;
        }

        @Override
        public Among among() {
            return Among.THE_FALLEN_TOO;
        }

        @Override
        public String clause() {
            return "(even if Taken Out)";
        }
    }

    @Word(id = "together", doc = "Two selections as one.")
    public record Together(
            @Key("first") Who first, @Key("second") Who second) implements Selector {
        @Override
        public boolean includes(Arena arena, Scope scope, Fighter creature) {
            return arena.includes(first, scope, creature) || arena.includes(second, scope, creature);
        }

        @Override
        public String text() {
            return first.text() + " and " + second.text();
        }

        @Override
        public boolean isPlural() {
            return true;
        }

        @Override
        public String one() {
            return Grammar.one(first) + " or " + Grammar.one(second);
        }
    }

    @Word(id = "in-area", doc = "Those in an area around the spot.")
    public record InArea(@Key("of") Who of, @Key("shape") AreaShape shape) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Fighter creature) {
            return scope.square() != null && Areas.covers(shape, scope.square(), creature.place);
        }

        @Override
        public String clause() {
            return "in the " + shape.text() + " area around that square";
        }
    }

    @Word(id = "nearest-of", doc = "Those who are nearest to you.")
    public record NearestOf(@Key("of") Who of) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Fighter creature) {
            Footprint self = arena.get(scope.self()).place;
            int distance = self.distanceTo(creature.place);
            return arena.all(of, scope).stream().allMatch(other -> self.distanceTo(other.place) >= distance);
        }

        @Override
        public String clause() {
            return "nearest to you";
        }
    }
}
