package org.tabletoprules.l5k.hunters;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * Hunters against vampires, or any {@linkplain HuntCharacter#side sides}, until only one has anybody who can act.
 *
 * <p>In each round all choose maneuvers, in any order, and roll initiative. Each then declares a target, a weapon and
 * raises for every action, and the attacks are resolved. A hunter with Willpower is asked before each roll, by the
 * triggers {@code willpower-initiative}, {@code willpower-attack} and {@code willpower-damage}. The game master can give
 * {@link HuntCommands} at any point, and {@link HuntPolicies} can play any seat.
 */
@Value.Immutable
public abstract sealed class HuntFight extends Game<HuntFight> permits ImmutableHuntFight {
    public static final String HUNTERS_WIN = "hunters win";
    public static final String VAMPIRES_WIN = "vampires win";

    /** The ending at the {@link HuntRules#roundLimit}. */
    public static final String STALEMATE = HuntContest.STALEMATE;

    HuntFight() {}

    /** Their names must differ, and each side needs someone who can act. */
    public static HuntFight of(HuntCharacter... characters) {
        return of(List.of(characters));
    }

    /** As {@link #of(HuntCharacter...)}. */
    public static HuntFight of(List<HuntCharacter> characters) {
        characters.forEach(Skills::checked);
        for (int i = 0; i < characters.size(); i++) {
            new Characters(ImmutableList.copyOf(characters.subList(0, i))).checkSideOf(characters.get(i));
        }
        HuntFight fight = ofCheckpoint(characters, HuntRules.standard(), 1);
        if (fight.isOver()) {
            throw new RulesException(
                    "a fight needs a hunter and a vampire who can act, or any two sides: see between and onSide");
        }
        return fight;
    }

    /** Any two sides, humans or vampires. The endings are each side's name and "win". */
    public static HuntFight between(
            String side, List<HuntCharacter> members, String otherSide, List<HuntCharacter> others) {
        return of(Stream.concat(
                        members.stream().map(each -> each.onSide(side)),
                        others.stream().map(each -> each.onSide(otherSide)))
                .toList());
    }

    /** The fight at the start of a round, which may be over already. This rebuilds any checkpoint. */
    public static HuntFight ofCheckpoint(List<HuntCharacter> characters, HuntRules rules, int round) {
        return ImmutableHuntFight.builder()
                .everyone(Characters.of(characters))
                .rules(rules)
                .round(Require.within("the round", round, 1, HuntRules.MOST_POINTS + 1))
                .progress(FightRound.start())
                .build();
    }

    abstract Characters everyone();

    abstract FightRound progress();

    public abstract HuntRules rules();

    /** Counts from 1. After a stalemate it is one past the limit. */
    public abstract int round();

    /** Under these rulings from now on. */
    public abstract HuntFight withRules(HuntRules rules);

    /** With everyone on this ladder. Refused once a round is under way. */
    public final HuntFight withLadder(WoundLadder ladder) {
        if (!isCheckpoint()) {
            throw new RulesException("everyone's ladder can change only between rounds");
        }
        return withEveryone(Characters.of(Lists.transform(characters(), each -> each.withLadder(ladder))));
    }

    /** Everyone as they stand, the fallen too, in the order given. */
    public final ImmutableList<HuntCharacter> characters() {
        return everyone().all();
    }

    /** By name or id, as people type it. */
    public final HuntCharacter character(String name) {
        return everyone().get(name);
    }

    /** This round's maneuvers so far, by name. */
    public final ImmutableMap<String, HuntManeuver> maneuvers() {
        return progress().maneuvers();
    }

    /** This round's initiative totals so far, by name. Once all have rolled they are in the order of acting. */
    public final ImmutableMap<String, Integer> initiative() {
        return progress().initiative();
    }

    /** The attacks declared and not yet resolved, in the order declared, with any that is half declared. */
    public final ImmutableList<HuntAction> declared() {
        return progress().actions().values().asList();
    }

    /** The attack being declared or resolved, before any Willpower. */
    public final Optional<HuntAttack> currentAttack() {
        return progress()
                .action()
                .map(action -> attack(action.attacker(), action.target())
                        .withWeapon(action.weapon())
                        .withRaises(action.raises()));
    }

    /** An attack as it would be now, under this fight's rules and the maneuvers chosen so far. */
    public final HuntAttack attack(String attacker, String target) {
        HuntCharacter from = character(attacker);
        HuntCharacter to = character(target);
        return HuntAttack.of(from.ableToAct(), to)
                .withRules(rules())
                .withManeuver(maneuverOf(from))
                .withTargetManeuver(maneuverOf(to));
    }

    /** The other side, but for the dead. */
    final List<HuntCharacter> targetsOf(HuntCharacter attacker) {
        return characters().stream()
                .filter(other -> !other.side().equals(attacker.side())
                        && other.woundLevel().health() != HuntHealth.DEAD)
                .toList();
    }

    final HuntManeuver maneuverOf(HuntCharacter character) {
        return maneuvers().getOrDefault(character.name(), HuntManeuver.NORMAL_ATTACK);
    }

    final List<HuntCharacter> withoutManeuver() {
        return characters().stream()
                .filter(each -> each.canAct() && !maneuvers().containsKey(each.name()))
                .toList();
    }

    final HuntCharacter actor() {
        return character(progress().turn().actor());
    }

    /** Names a question by what it asks, the round, whom, and which of their actions. */
    final String questionId(String kind, HuntCharacter who, int number) {
        return kind + ":" + round() + ":" + who.id() + ":" + number;
    }

    abstract HuntFight withEveryone(Characters everyone);

    abstract HuntFight withProgress(FightRound progress);

    abstract HuntFight withRound(int round);

    @Override
    public final ImmutableList<Seat> seats() {
        return everyone().seats();
    }

    @Override
    public final ImmutableList<Choice> choices() {
        return isOver() ? ImmutableList.of() : FightChoices.open(this);
    }

    @Override
    public final Optional<PendingRoll<HuntFight>> pendingRoll() {
        return isOver() ? Optional.empty() : FightRolls.pending(this);
    }

    @Override
    public final Optional<String> ending() {
        String standing = null;
        for (HuntCharacter each : characters()) {
            if (each.canAct() && standing != null && !standing.equals(each.side())) {
                return round() <= rules().roundLimit() ? Optional.empty() : Optional.of(STALEMATE);
            }
            standing = each.canAct() ? each.side() : standing;
        }
        return Optional.of(standing == null ? STALEMATE : winOf(standing));
    }

    private static String winOf(String side) {
        return side + " win";
    }

    @Override
    public final ImmutableSet<String> endings() {
        return ImmutableSet.<String>builder()
                .addAll(Lists.transform(everyone().sides(), HuntFight::winOf))
                .add(STALEMATE)
                .build();
    }

    @Override
    public final Optional<ImmutableSet<String>> triggers() {
        return Optional.of(ImmutableSet.of("willpower-initiative", "willpower-attack", "willpower-damage"));
    }

    /** {@link HuntPolicies#sensible}. */
    @Override
    public final Policy<HuntFight> defaultPolicy() {
        return HuntPolicies.sensible();
    }

    @Override
    protected final SearchGuide<HuntFight> guideFor(Choice choice) {
        String win = winOf(character(choice.subject().orElseThrow()).side());
        return last -> HuntContest.score(last.ending(), win);
    }

    /** At the start of a round, and at the end of the fight. */
    @Override
    public final boolean isCheckpoint() {
        return progress().equals(FightRound.start());
    }

    @Override
    protected final HuntFight resolve(Choice choice, Answer answer, EventSink events) {
        return FightFlow.settled(FightChoices.answered(this, choice, answer, events), events);
    }

    @Override
    protected final HuntFight obey(GameCommand command, EventSink events) {
        if (isOver()) {
            throw new RefusalException(Refusal.STALE, "the fight is over");
        }
        return FightCommands.obeyed(this, command, events)
                .map(changed -> FightFlow.settled(changed, events))
                .orElseGet(() -> super.obey(command, events));
    }

    @Override
    protected final Presenter presenterFor(Seat seat) {
        return new FightPresenter(this, seat);
    }

    @Override
    public final String toString() {
        List<String> sides = Lists.transform(everyone().sides(), this::membersOf);
        return Wording.fitted(ending().orElse("Round " + round()) + ": "
                + (sides.size() < 2 ? String.join("", sides) + " against nobody" : String.join(" against ", sides)));
    }

    private String membersOf(String side) {
        return characters().stream()
                .filter(each -> each.side().equals(side))
                .map(HuntCharacter::status)
                .collect(joining(", "));
    }
}
