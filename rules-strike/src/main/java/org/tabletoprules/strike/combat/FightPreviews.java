package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.engine.TargetChoice;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.PowerOrder;

/** What an answer to a fight's open choice would lead to. */
final class FightPreviews {
    private FightPreviews() {}

    /** {@code known} is the fight as the seat that is asked knows it. */
    static Preview of(Arena known, List<String> picks) {
        Frame asking = known.pending();
        if (asking instanceof Menu menu && !picks.contains(Menu.END.id())) {
            return picks.contains(Menu.PICK_ORDER.id())
                    ? Preview.of("Until your next turn, each hit asks whether its Effect or your triggers come first")
                    : ofPower(known, known.get(menu.owner()), picks.get(0));
        }
        if (asking instanceof Destination move && !picks.contains(Destination.STAY.id())) {
            return ofRoute(known, new Outlook(known, known.get(move.mover())).route(picks.toArray(String[]::new)));
        }
        return asking instanceof TargetChoice aiming ? ofAim(known, aiming, picks) : Preview.of("");
    }

    private static Preview ofPower(Arena known, Fighter user, String id) {
        Outlook outlook = new Outlook(known, user);
        if (id.equals(Menu.MOVE_ON.id()) || id.equals(CommonPowers.MOVE.id())) {
            List<Square> squares = id.equals(CommonPowers.MOVE.id())
                    ? outlook.reachable()
                    : outlook.endsOf(new Menu(user.index).movingOn(known));
            return Preview.of("Reaches " + Wording.counted(squares.size(), "square"))
                    .withSquares(FightDisplay.names(squares));
        }
        return Preview.of(FightDisplay.textOf(user.profile.power(id)))
                .withSheets(Lists.transform(outlook.targets(id), Creature::id));
    }

    private static Preview ofRoute(Arena known, RoutePreview route) {
        List<DisplayEntry> entries =
                new ArrayList<>(List.of(DisplayEntry.named("Cost").withValue(route.cost())));
        entries.addAll(opportunities(known, route.opportunities()));
        if (route.entersHazard()) {
            entries.add(DisplayEntry.of("hazard", "Enters a hazard"));
        }
        return Preview.of(route.toString())
                .withPath(FightDisplay.names(route.path()))
                .withEntries(entries);
    }

    private static Preview ofAim(Arena known, TargetChoice aiming, List<String> picks) {
        PowerOrder order = aiming.order();
        Fighter user = requireNonNull(order.user(known));
        Optional<AreaShape> area = order.power().targeting().area();
        Square centre = area.isPresent() ? aiming.centre(known, picks) : null;
        List<Fighter> targets =
                centre == null ? Lists.transform(picks, known::byId) : AreaTargets.caught(known, order, user, centre);
        Map<Fighter, AttackPreview> attacks = order.power().isRolled()
                ? Maps.toMap(targets, target -> AttackPreview.of(known, order, user, target, centre))
                : Map.of();
        Preview preview = attacks.size() == 1
                ? ofAttack(known, attacks.values().iterator().next(), targets.get(0))
                : Preview.of(order.power().name() + " on "
                                + (targets.isEmpty()
                                        ? "nobody"
                                        : Wording.list(Lists.transform(targets, Fighter::name))))
                        .withChances(attacks.entrySet().stream()
                                .map(attack -> new Preview.Chance(
                                        "hit:" + attack.getKey().id(),
                                        "Hits " + attack.getKey().name(),
                                        attack.getValue().chance()))
                                .toList());
        return preview.withSheets(Lists.transform(targets, Fighter::id))
                .withSquares(
                        centre == null
                                ? List.of()
                                : FightDisplay.names(Areas.squaresOf(area.orElseThrow(), known.map, centre)));
    }

    private static Preview ofAttack(Arena known, AttackPreview attack, Fighter target) {
        List<DisplayEntry> entries = new ArrayList<>();
        entries.add(DisplayEntry.named("Mean damage")
                .withNote(attack.damage().mean().toString()));
        attack.advantages()
                .forEach(reason -> entries.add(DisplayEntry.named("Advantage").withNote(reason)));
        attack.disadvantages()
                .forEach(
                        reason -> entries.add(DisplayEntry.named("Disadvantage").withNote(reason)));
        entries.addAll(opportunities(known, attack.opportunities()));
        return Preview.of(attack.toString())
                .withEntries(entries)
                .withChances(List.of(
                                new Preview.Chance("hit", "Hit", attack.chance()),
                                new Preview.Chance(
                                        "critical",
                                        "Critical Hit",
                                        attack.faces().atLeast(AttackDice.CRITICAL)),
                                new Preview.Chance("takes-out", "Takes Out", attack.takesOut()))
                        .subList(0, Secrets.hasGuessedHitPoints(target) ? 2 : 3));
    }

    private static List<DisplayEntry> opportunities(Arena known, List<String> takers) {
        return Lists.transform(
                takers,
                name -> DisplayEntry.named("Opportunity")
                        .withNote(name)
                        .withSheets(List.of(known.find(name).id())));
    }
}
