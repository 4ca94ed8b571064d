package org.tabletoprules.strike.combat.view;

import static com.google.common.collect.ImmutableList.toImmutableList;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.FightEvents.AttackMade;
import org.tabletoprules.strike.combat.FightEvents.CounterChanged;
import org.tabletoprules.strike.combat.FightEvents.Damaged;
import org.tabletoprules.strike.combat.FightEvents.Healed;
import org.tabletoprules.strike.combat.FightEvents.HealthChanged;
import org.tabletoprules.strike.combat.FightEvents.Left;
import org.tabletoprules.strike.combat.FightEvents.Noted;
import org.tabletoprules.strike.combat.FightEvents.OpportunityTaken;
import org.tabletoprules.strike.combat.FightEvents.PowerUsed;
import org.tabletoprules.strike.combat.FightEvents.Revealed;
import org.tabletoprules.strike.combat.FightEvents.SaveMade;
import org.tabletoprules.strike.combat.FightEvents.Secret;
import org.tabletoprules.strike.combat.FightEvents.SkillRolled;
import org.tabletoprules.strike.combat.FightEvents.TakenOut;
import org.tabletoprules.strike.combat.FightEvents.Transformed;
import org.tabletoprules.strike.combat.FightEvents.UseRestored;
import org.tabletoprules.strike.combat.FightEvents.Vanished;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;

/** Tells the events of one step, so that none that players see names a secret creature. */
public final class Narrator implements Arena.Listener {
    private final Arena arena;
    private final EventSink events;
    private final Set<String> secret = new HashSet<>();
    private int creaturesMet;

    public Narrator(Arena arena, EventSink events) {
        this.arena = arena;
        this.events = events;
        catchUp();
    }

    @Override
    public void catchUp() {
        if (secret.isEmpty() && creaturesMet == arena.creatures.size() && !arena.anyoneMayHave(CombatStats.HIDDEN)) {
            return;
        }
        for (Fighter creature : arena.creatures) {
            if (!Secrets.isSecret(arena, creature)) {
                if (!secret.isEmpty() && secret.remove(creature.name())) {
                    events.add(Revealed.class, () -> revealed(creature));
                    if (!knowsHitPoints(creature) && Secrets.damageTaken(creature) > 0) {
                        events.add(HealthChanged.class, () -> retold("", creature, 0, "", ""));
                    }
                }
            } else if (secret.add(creature.name()) && creature.index < creaturesMet) {
                events.add(Vanished.class, () -> new Vanished(creature.name()));
            }
        }
        creaturesMet = arena.creatures.size();
    }

    @Override
    public <E extends GameEvent> void tell(Class<E> type, Supplier<E> supplier) {
        catchUp();
        if (arena.keepsStatBlocks && (type == Damaged.class || type == Healed.class) && tellInPart(supplier.get())) {
            return;
        }
        if (secret.isEmpty()) {
            events.add(type, supplier);
            return;
        }
        E event = supplier.get();
        if (secret.contains(subjectOf(event))) {
            events.add(Secret.class, () -> new Secret(event, false));
            return;
        }
        E forPlayers = type.cast(withoutSecrets(event));
        if (!forPlayers.equals(event)) {
            events.add(Secret.class, () -> new Secret(event, true));
        }
        events.add(type, () -> forPlayers);
    }

    /** Tells damage or healing without the Hit Points, unless the players know those or nothing of the creature. */
    private boolean tellInPart(GameEvent event) {
        Fighter target = arena.creatures.stream()
                .filter(each -> each.name().equals(subjectOf(event)))
                .findFirst()
                .orElseThrow();
        if (secret.contains(target.name()) || knowsHitPoints(target)) {
            return false;
        }
        if (event instanceof Damaged blow) {
            events.add(
                    Damaged.class,
                    () -> new Damaged(
                            blow.source(),
                            blow.target(),
                            blow.amount(),
                            blow.hitPoints(),
                            blow.cause(),
                            blow.causeName(),
                            true));
            events.add(
                    HealthChanged.class,
                    () -> retold(blow.source(), target, -blow.amount(), blow.cause(), blow.causeName()));
        } else if (event instanceof Healed cure) {
            int regained = Secrets.lastWound(target) > 0 ? Secrets.lastWound(target) : cure.amount();
            events.add(
                    Healed.class,
                    () -> new Healed(
                            cure.source(),
                            cure.target(),
                            cure.amount(),
                            cure.hitPoints(),
                            cure.cause(),
                            cure.causeName(),
                            true));
            events.add(
                    HealthChanged.class, () -> retold(cure.source(), target, regained, cure.cause(), cure.causeName()));
        }
        return true;
    }

    private HealthChanged retold(String source, Fighter target, int change, String cause, String causeName) {
        boolean isUnseen = secret.contains(source);
        return new HealthChanged(
                isUnseen ? "" : source,
                target.name(),
                change,
                Secrets.damageTaken(target),
                target.isBloodied(),
                isUnseen ? "" : cause,
                isUnseen ? "" : causeName);
    }

    private boolean knowsHitPoints(Fighter creature) {
        return Secrets.isKnown(arena, creature, Secrets.Fact.HIT_POINTS);
    }

    /** Whom an event is about, if it has no {@code isSecret} of its own. */
    private static String subjectOf(GameEvent event) {
        if (event instanceof Damaged damaged) {
            return damaged.target();
        } else if (event instanceof Healed healed) {
            return healed.target();
        } else if (event instanceof SaveMade save) {
            return save.creature();
        } else if (event instanceof CounterChanged counted) {
            return counted.creature();
        } else if (event instanceof OpportunityTaken opportunity) {
            return opportunity.taker();
        } else if (event instanceof Left left) {
            return left.creature();
        } else if (event instanceof UseRestored restored) {
            return restored.creature();
        } else if (event instanceof Transformed transformed) {
            return transformed.creature();
        } else if (event instanceof SkillRolled rolled) {
            return rolled.creature();
        }
        return event instanceof Noted noted ? noted.creature() : "";
    }

    private GameEvent withoutSecrets(GameEvent event) {
        if (event instanceof Damaged blow && secret.contains(blow.source())) {
            return new Damaged("", blow.target(), blow.amount(), blow.hitPoints(), "", "");
        } else if (event instanceof Healed cure && secret.contains(cure.source())) {
            return new Healed("", cure.target(), cure.amount(), cure.hitPoints(), "", "");
        } else if (event instanceof TakenOut fall && secret.contains(fall.source())) {
            return new TakenOut(fall.creature(), "", "");
        } else if (event instanceof AttackMade attack && secret.contains(attack.target())) {
            return new AttackMade(attack.attacker(), "", attack.face(), attack.extraDice(), attack.cause());
        } else if (event instanceof PowerUsed use && !use.isSecret()) {
            return new PowerUsed(
                    use.creature(),
                    use.cause(),
                    use.power(),
                    use.targets().stream()
                            .filter(target -> !secret.contains(target))
                            .collect(toImmutableList()),
                    false);
        }
        return event;
    }

    /** All that players may see of a creature that they have just learned of. */
    private Revealed revealed(Fighter creature) {
        return new Revealed(
                creature.name(),
                String.valueOf(creature.symbol),
                creature.sheet.rank(),
                creature.place.corner(),
                creature.size(),
                knowsHitPoints(creature) ? creature.hitPoints : 0,
                knowsHitPoints(creature) ? creature.maxHitPoints() : 0,
                creature.buffer,
                creature.statuses().stream()
                        .filter(HeldFeature::isTold)
                        .map(HeldFeature::feature)
                        .filter(feature -> !Secrets.isSecret(feature))
                        .map(CombatFeature::name)
                        .collect(toImmutableList()));
    }
}
