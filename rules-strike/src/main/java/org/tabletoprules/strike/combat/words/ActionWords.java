package org.tabletoprules.strike.combat.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CounterChanges;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.DelayedTurn;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.engine.OpportunityOffers;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.engine.Turn;
import org.tabletoprules.strike.combat.engine.Victory;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Opportunities;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.text.Grammar;

/** The effects that grant actions and take them away. {@code ActionEffects} makes them. */
public final class ActionWords {
    private ActionWords() {}

    @Word(id = "act", doc = "Lets creatures take an action now, for nothing, with a power that passes a filter.")
    public record Act(
            @Key("who") Who who,
            @Key("action") ActionKind action,
            @Key("filter") When filter,
            @Key("victims") Optional<Who> victims,
            @Key("optional") boolean isOptional)
            implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter actor) {
            ImmutableList<Integer> only = only(arena, scope);
            if (victims.isEmpty() || !only.isEmpty()) {
                arena.then(new GrantedAction(actor.index, scope.decider(), action, filter, only, isOptional));
                if (actor.index != scope.source()) {
                    arena.then(new GrantedAction.ByAnother(actor.index));
                }
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            ImmutableList<Integer> only = only(arena, scope);
            return (victims.isEmpty() || !only.isEmpty())
                    && Iterables.any(
                            arena.all(who, scope),
                            actor -> canAffect(arena, scope, actor)
                                    && new GrantedAction(actor.index, scope.decider(), action, filter, only, isOptional)
                                            .hasAnyUse(arena, actor.index != scope.source()));
        }

        /** A power that only leads to an attack passes on the enemy that it had to be used against. */
        public ImmutableList<Integer> only(Arena arena, Scope scope) {
            CombatPower outer = scope.incident().power();
            ImmutableList<Integer> bound = leadsToAttack()
                            && scope.held() == null
                            && outer != null
                            && outer.targeting().isSelf()
                            && outer.usesId().equals(scope.cause())
                    ? scope.incident().targets()
                    : ImmutableList.of();
            return !bound.isEmpty() || victims.isEmpty()
                    ? bound
                    : Roster.indexesOf(Selector.of(victims.get()).allWithObjects(arena, scope));
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter actor) {
            return action == ActionKind.NO_ACTION || Abilities.canAct(arena, actor);
        }

        @Override
        public String text() {
            String any = action == ActionKind.ATTACK ? "an attack" : Grammar.article(action.toString());
            List<When> tests = Grammar.tests(filter);
            Optional<String> kind =
                    tests.size() == 1 ? Condition.of(tests.get(0)).kind() : Optional.empty();
            String what = kind.orElse(any);
            String verb = what.matches("an? .*([aA]ttack|Charge)") ? "make" : what.endsWith(" Action") ? "take" : "use";
            return (isOptional ? who.text() + " may " + verb : Grammar.all(who, verb)) + " " + what
                    + victims.map(them -> " against " + Grammar.one(them)).orElse("")
                    + (kind.isPresent() ? "" : Grammar.clause(filter));
        }

        @Override
        public boolean grantsAttack() {
            return action == ActionKind.ATTACK && !who.equals(Who.YOU);
        }

        @Override
        public boolean isNewForEachTarget() {
            return grantsAttack() && victims.isPresent();
        }

        @Override
        public boolean leadsToAttack() {
            return action == ActionKind.ATTACK && who.equals(Who.YOU);
        }

        @Override
        public boolean helps(Arena arena, Scope scope, Fighter creature) {
            return arena.areAllies(arena.get(scope.self()), creature);
        }
    }

    /** With {@code glimpses}, it sees whoever set it off, as an Invisible attacker shows itself. */
    @Word(id = "prepare", doc = "Asks which power to hold ready for a cue, until your next turn.")
    public record Prepare(
            @Key("action") ActionKind action,
            @Key("cue") CombatCue cue,
            @Key("glimpses") boolean glimpses) implements AskingEffect {
        private static final CombatFeature GLIMPSE =
                CombatFeature.named("Glimpse").with(CombatStats.SEES_UNSEEN.when(Who.TARGET.isAmong(Who.NOTED)));

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Fighter user = arena.get(scope.self());
            List<ChoiceOption> options = new GrantedAction(
                            user.index, Scope.NOBODY, action, When.ALWAYS, ImmutableList.of(), true)
                    .allowed(arena).stream()
                            .map(PowerOrder::power)
                            .filter(power -> power.uses() == 0 || user.count(PowerKeys.of(power).spent) < power.uses())
                            .map(power -> PowerKeys.of(power).option)
                            .toList();
            return options.isEmpty()
                    ? null
                    : Seats.choice(arena, "option", scope.chooser(arena), "prepare which power?", options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            CombatEffect use = new Act(Who.YOU, action, When.tagIs(picks.get(0)), Optional.empty(), false).toEffect();
            arena.then(
                    CommonPowers.prepared(cue, glimpses ? FeatureEffects.during(Who.YOU, GLIMPSE, use) : use), scope);
        }

        @Override
        public String text() {
            return "name " + Grammar.article(action.toString())
                    + ", which you may take once before your next turn, when " + cue.text();
        }
    }

    @Word(id = "gain-actions", doc = "Adds actions to the turn under way, or with a negative count takes them.")
    public record GainActions(
            @Key("who") Who who,
            @Key("action") ActionKind action,
            @Key("count") int count) implements CreatureEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter creature) {
            return !creature.budget.plus(action, count).equals(creature.budget);
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter creature) {
            arena.edit(creature.index).budget = creature.budget.plus(action, count);
        }

        @Override
        public String text() {
            return Grammar.all(who, count < 0 ? "lose" : "gain") + " "
                    + Wording.counted(Math.abs(count), action.toString()) + " this turn";
        }

        @Override
        public boolean helps(Arena arena, Scope scope, Fighter creature) {
            return count > 0;
        }

        @Override
        public Optional<Who> hurts() {
            return count < 0 ? Optional.of(who) : Optional.empty();
        }
    }

    @Word(id = "end-turn", doc = "Takes away what is left of a creature's turn.")
    public record EndTurn(@Key("who") Who who) implements HarmfulEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter creature) {
            arena.edit(creature.index).budget = creature.budget.ended();
        }

        @Override
        public String text() {
            return Grammar.possessive(who) + " turn ends";
        }
    }

    @Word(id = "extra-turn", doc = "Gives a whole turn, inside the one under way.")
    public record ExtraTurn(@Key("who") Who who) implements HelpfulEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter creature) {
            return !Victory.isDecided(arena);
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter creature) {
            arena.then(new Turn.Start(creature.index));
            arena.then(new GoBack(
                    arena.active,
                    arena.turnsInARow,
                    arena.active == Scope.NOBODY ? Budget.NONE : arena.get(arena.active).budget,
                    creature.isDelaying ? creature.index : Scope.NOBODY));
        }

        @Override
        public String text() {
            return Grammar.all(who, "take") + " another turn now";
        }
    }

    record GoBack(int active, int turnsInARow, Budget budget, int delayer) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.active = active;
            arena.turnsInARow = turnsInARow;
            if (active != Scope.NOBODY) {
                arena.edit(active).budget = budget;
            }
            if (delayer != Scope.NOBODY && arena.get(delayer).isInFight()) {
                arena.edit(delayer).isDelaying = true;
            }
        }
    }

    @Word(id = "provoke", doc = "Makes creatures grant an Opportunity to others.")
    public record Provoke(
            @Key("who") Who who, @Key("takers") Who takers) implements HarmfulEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter provoker) {
            Opportunities.forEffect(arena, takers, scope)
                    .forEach(taker -> arena.then(new OpportunityOffers.Offer(taker.index, provoker.index)));
        }

        @Override
        public String text() {
            return Grammar.all(who, "grant") + " an Opportunity to " + takers.text();
        }
    }

    @Word(id = "announce-moment", doc = "Brings about a named moment, for cues that wait for it.")
    public record AnnounceMoment(
            @Key(value = "moment", names = "moment") String moment) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Incident incident = Incident.of(scope.self(), scope.target(), ImmutableSet.of());
            Triggers.announce(arena, CombatCue.named(moment), incident.withAmount(scope.number()));
        }

        @Override
        public String text() {
            return "you set off \"" + Grammar.title(moment) + "\"";
        }
    }

    @Word(id = "remark", doc = "Tells the table something. A # stands for the number at hand.")
    public record Remark(@Key("line") String line) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.tell(
                    FightEvents.Noted.class,
                    () -> new FightEvents.Noted(
                            arena.get(scope.self()).name(),
                            line.replace("#", String.valueOf(scope.number())),
                            scope.cause()));
        }

        @Override
        public String text() {
            return line.replace("#", "that many");
        }
    }

    @Word(id = "delay", doc = "Puts off your turn until after someone else's.")
    public record Delay() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Fighter creature = arena.edit(scope.self());
            creature.isDelaying = true;
            creature.budget = creature.budget.ended();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Fighter creature = arena.get(scope.self());
            Budget left = creature.budget;
            // A delayed turn starts afresh, which would give back an action that has been lost.
            return left.taken() == 0
                    && left.attacks() > arena.stat(creature, CombatStats.EXTRA_ATTACKS)
                    && left.moves() > 0
                    && left.roles() > 0
                    && arena.turnsInARow == 1
                    && arena.active == creature.index
                    && !arena.notes.contains(DelayedTurn.resumed(creature.index))
                    && !Iterables.any(
                            creature.profile.powers,
                            power -> power.action() == ActionKind.FREE
                                    && power.cue().isEmpty()
                                    && arena.notes.contains(Usability.usedThisTurn(creature.index, power)));
        }

        @Override
        public String text() {
            return "put off your turn until after someone else's";
        }
    }

    @Word(id = "end-fight", doc = "Ends the fight at once.")
    public record EndFight() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.stack.clear();
            arena.open.clear();
            arena.then(new Victory.Finish());
        }

        @Override
        public String text() {
            return "the fight ends";
        }
    }

    /** Ends a fight without playing it out, at a price in Strikes for each monster left. */
    @Word(id = "mop-up", doc = "Ends a fight against small fry, at a price in Strikes.")
    public record MopUp() implements Effect {
        private static List<Fighter> foes(Arena arena, Scope scope) {
            CombatSide own = arena.get(scope.self()).side;
            return arena.creatures.stream()
                    .filter(each -> each.side != own
                            && !each.isObject()
                            && each.presence != Presence.TAKEN_OUT
                            && each.presence != Presence.GONE)
                    .toList();
        }

        private static int price(Fighter foe) {
            CombatRank rank = foe.sheet.rank();
            return rank == CombatRank.STOOGE ? 1 : (rank == CombatRank.GOON ? 2 : 3) - (foe.isBloodied() ? 1 : 0);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return foes(arena, scope).stream().allMatch(foe -> foe.sheet.rank().compareTo(CombatRank.STANDARD) <= 0);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            List<Fighter> foes = foes(arena, scope);
            int strikes = strikes(arena, scope);
            List<Fighter> payers = arena.creatures.stream()
                    .filter(each -> each.isHero() && each.isInFight() && each.side == arena.get(scope.self()).side)
                    .sorted(Comparator.comparingInt(Fighter::strikes).reversed())
                    .toList();
            for (int place = 0; place < payers.size(); place++) {
                int share = strikes / payers.size() + (place < strikes % payers.size() ? 1 : 0);
                CounterChanges.add(arena, payers.get(place).index, Counter.STRIKES, share, scope.cause());
            }
            foes.forEach(foe -> Roster.leave(arena, foe.index, Presence.GONE, scope.cause()));
        }

        @Override
        public String text() {
            return "end the fight against monsters no bigger than Standard, sharing out 1 to 3 Strikes for each";
        }

        public static int strikes(Arena arena, Scope scope) {
            return foes(arena, scope).stream().mapToInt(MopUp::price).sum();
        }
    }
}
