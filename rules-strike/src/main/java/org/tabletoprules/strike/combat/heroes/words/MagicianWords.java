package org.tabletoprules.strike.combat.heroes.words;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects.Alternative;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Attack;
import org.tabletoprules.strike.combat.engine.CounterChanges;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Durations;
import org.tabletoprules.strike.combat.engine.Features;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.engine.OpenDraw;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.engine.TriggerOffers;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.words.BranchWords;

/** What only the Magician's spells need. */
public final class MagicianWords {
    private static final int NUMBERED = 6;

    private MagicianWords() {}

    /** Whether you have drawn this power in this fight. */
    public static When powerIsDrawn(String powerId) {
        return Amount.counterOf(Who.YOU, Counter.drawn(powerId).id()).isAtLeast(1);
    }

    /**
     * Numbers your powers with a tag in order, over the faces of a d6, and draws one with each die. With more than six
     * you pick which to number. A repeat is a free choice. See {@link #powerIsDrawn}.
     */
    @Word(id = "draw-powers", doc = "Draws some of your powers by dice.")
    public record DrawPowers(
            @Key(value = "tag", names = "label") String tag,
            @Key("dice") int dice) implements AskingEffect {
        public DrawPowers {
            Require.within("the dice of a draw", dice, 1, NUMBERED);
        }

        /** Without the other forms of a power, which share its uses. */
        private List<CombatPower> known(Arena arena, Scope scope) {
            Map<String, CombatPower> known = new LinkedHashMap<>();
            for (CombatPower power : arena.get(scope.self()).profile.powers) {
                if (power.isTagged(tag)) {
                    known.putIfAbsent(power.usesId(), power);
                }
            }
            return List.copyOf(known.values());
        }

        private List<CombatPower> undrawn(Arena arena, Scope scope) {
            return known(arena, scope).stream()
                    .filter(power -> arena.get(scope.self()).count(Counter.drawn(power.usesId())) == 0)
                    .toList();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<CombatPower> known = known(arena, scope);
            if (known.size() <= NUMBERED) {
                answer(arena, scope, Lists.transform(known, CombatPower::id));
                return null;
            }
            List<ChoiceOption> options = Lists.transform(known, power -> PowerKeys.of(power).option);
            return Seats.choice(arena, "numbered", scope.chooser(arena), "number which powers from 1 to 6?", options)
                    .picking(NUMBERED, NUMBERED);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            ImmutableList<CombatPower> numbered = known(arena, scope).stream()
                    .filter(power -> picks.contains(power.id()))
                    .collect(toImmutableList());
            if (!numbered.isEmpty()) {
                IntStream.range(0, dice)
                        .forEach(die -> arena.then(new OpenDraw(new Draw(this, numbered, scope), NUMBERED)));
                arena.then(new FreeChoices(this, scope));
            }
        }

        @Override
        public String text() {
            return "roll for " + dice + " of your " + Grammar.title(tag) + " powers, choosing on a repeat";
        }
    }

    private static void mark(Arena arena, Scope scope, CombatPower power) {
        Counter counter = Counter.drawn(power.usesId());
        CounterChanges.add(
                arena, scope.self(), counter, 1 - arena.get(scope.self()).count(counter), scope.cause());
    }

    record Draw(DrawPowers draw, ImmutableList<CombatPower> numbered, Scope scope) implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            return new RollRequest("draw", arena.get(scope.self()), "which power is at hand", AttackDice.D6);
        }

        @Override
        public void rolled(Arena arena, int face) {
            // The draws of an earlier section of the fight may have been carried over in the meantime.
            if (draw.known(arena, scope).size() - draw.undrawn(arena, scope).size() < draw.dice) {
                mark(arena, scope, numbered.get((face - 1) * numbered.size() / NUMBERED));
            }
        }
    }

    /** Makes up the number of powers that repeats left short. */
    public record FreeChoices(DrawPowers draw, Scope scope) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            Fighter self = arena.get(scope.self());
            List<CombatPower> known = draw.known(arena, scope);
            List<ChoiceOption> left = Lists.transform(draw.undrawn(arena, scope), power -> PowerKeys.of(power).option);
            int free = Math.min(left.size(), draw.dice - (known.size() - left.size()));
            return free <= 0
                    ? null
                    : Seats.choice(arena, "free-choice", self, "which power, for the repeated number?", left)
                            .picking(free, free);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            picks.forEach(
                    pick -> mark(arena, scope, arena.get(scope.self()).profile.power(pick)));
        }
    }

    @Word(id = "random-of-six", doc = "Runs one of some options, picked by a die. Of more than six, you number six.")
    public record RandomOfSix(@Key("options") ImmutableList<Alternative> options) implements AskingEffect {
        public BranchWords.RandomOption ofAll() {
            return new BranchWords.RandomOption(options);
        }

        public BranchWords.RandomOption of(List<String> picks) {
            return new BranchWords.RandomOption(options.stream()
                    .filter(option -> picks.contains(Catalogue.idFor(option.label())))
                    .collect(toImmutableList()));
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<ChoiceOption> open =
                    Lists.transform(ofAll().open(arena, scope), each -> ChoiceOption.of(each.label()));
            if (open.size() <= NUMBERED) {
                ofAll().run(arena, scope);
                return null;
            }
            return Seats.choice(arena, "numbered", scope.chooser(arena), "number which from 1 to 6?", open)
                    .picking(NUMBERED, NUMBERED);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            of(picks).run(arena, scope);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return ofAll().isPossible(arena, scope);
        }

        @Override
        public String text() {
            return "of six that you choose, " + ofAll().text();
        }
    }

    /** In an unrolled attack: damages the target, and your own features answer as if it were a hit with this face. */
    @Word(id = "boosted-damage", doc = "Deals damage that your own features answer as a hit.")
    public record BoostedDamage(
            @Key("damage") int damage, @Key("face") int face) implements Effect {
        public BoostedDamage {
            Require.within("damage", damage, 0, 10_000);
            Require.within("the face of a hit", face, AttackDice.GLANCING, AttackDice.CRITICAL);
        }

        @Override
        public boolean breaksObjects() {
            return true;
        }

        @Override
        public boolean countsAsHit() {
            return true;
        }

        public Incident hit(Arena arena, Scope scope) {
            Incident use = scope.incident();
            Incident hit = Incident.of(scope.self(), scope.target(), use.tags());
            CombatPower power = use.power();
            if (power != null) {
                hit = Incident.ofPower(scope.self(), scope.target(), use.targets(), power, use.tags(), use.square());
            }
            hit = hit.tagged(Tags.ATTACK).withFace(face);
            return hit.withAmount(AttackDice.unrolledDamage(arena, hit, damage)
                    + arena.stat(arena.get(scope.self()), CombatStats.EXTRA_DAMAGE, hit));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            Incident use = PowerUse.around(arena, scope);
            if (use != null) {
                arena.rewrite(use.withFace(face).withAmount(use.amount() + 1));
            }
            Incident hit = arena.begin(hit(arena, scope).pooling(true));
            for (HeldFeature held : arena.get(scope.self()).profile.held) {
                for (CombatTrigger trigger : held.rules().triggers) {
                    if (trigger.cue().moment().equals(Cues.HIT.moment())) {
                        arena.then(new TriggerOffers.Firing(trigger, held.scope(scope.self(), hit), false));
                    }
                }
            }
            arena.then(new Attack.Deal(scope.cause()));
            arena.then(new Frame.Close());
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return scope.target() != Scope.NOBODY;
        }

        @Override
        public String text() {
            return "the target takes " + damage + " damage, with your Role Boosts as for a roll of " + face;
        }
    }

    /** In a trigger: waits until the moment is closed, and with it all that lasted only so long. */
    @Word(id = "afterwards", doc = "Runs an effect once the moment at hand is over.")
    public record Afterwards(@Key("effect") CombatEffect effect) implements BranchWords.InOtherScopes {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return List.of(Scope.of(scope.self(), scope.target(), Incident.NONE, scope.cause()));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            int close = arena.stack.lastIndexOf(new Frame.Close());
            int place = close < 0 ? arena.stack.size() : close;
            while (place > 0 && endsWithIt(arena.stack.get(place - 1))) {
                place--;
            }
            arena.stack.add(
                    place, new Frame.Perform(effect, scopes(arena, scope).get(0)));
        }

        /** Such as the terms on which an attack was granted. */
        private static boolean endsWithIt(Frame frame) {
            return frame instanceof Durations.Sweep
                    || frame instanceof GrantedAction.ByAnother
                    || frame instanceof Features.Lift;
        }

        @Override
        public String text() {
            return "afterwards, " + effect.text();
        }
    }

    /** It is paid for as Move is, so the squares left over can be used later in the turn. */
    @Word(id = "move-adjacent", doc = "Spends your Move Action on getting beside a creature, or as near as you can.")
    public record MoveAdjacent(@Key("goal") Who goal) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            Fighter other = arena.first(goal, scope);
            if (other == null
                    || !other.isInFight()
                    || Seclusion.parts(arena, self, other)
                    || self.distanceTo(other) <= 1
                    || !Abilities.canAct(arena, self)) {
                return;
            }
            Budget paid = withAnotherMove(arena, self);
            Course arriving = Course.anyWayNear(1, goal).endingAdjacent();
            if (!goes(arena, scope, self.budget, arriving) && !goes(arena, scope, paid, arriving)) {
                goes(arena, scope, paid, Course.toward(goal).asFarAsPossible());
            }
        }

        private boolean goes(Arena arena, Scope scope, Budget budget, Course course) {
            int self = scope.self();
            Destination move = new Destination(
                    self,
                    self,
                    self,
                    Gait.WALK,
                    budget.movement(),
                    course,
                    arena.placeOf(goal, scope),
                    true,
                    scope.cause());
            if (!move.goesAnywhere(arena)) {
                return false;
            }
            boolean isAnAction = budget.taken() > arena.get(self).budget.taken();
            arena.edit(self).budget = budget;
            arena.then(move);
            if (isAnAction) {
                Triggers.announce(
                        arena,
                        Cues.POWER_RESOLVED,
                        PowerOrder.free(self, CommonPowers.MOVE).scope(self).incident());
            }
            return true;
        }

        private static Budget withAnotherMove(Arena arena, Fighter self) {
            Budget before = self.budget;
            if (!before.affords(ActionKind.MOVE) || (before.taken() > 0 && arena.is(self, CombatStats.ONE_ACTION))) {
                return before;
            }
            return before.paying(ActionKind.MOVE).withMovement(before.movement() + Abilities.speed(arena, self));
        }

        @Override
        public String text() {
            return "you spend a Move Action getting as close to " + Grammar.one(goal) + " as you can";
        }
    }
}
