package org.tabletoprules.l5k.hunters;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.l5k.KeepRoll;

/** A hunter or a vampire, with wounds and Willpower as they stand. In a game, characters go by their names. */
@Value.Immutable
public abstract sealed class HuntCharacter permits ImmutableHuntCharacter {
    static final String HUNTERS = "hunters";
    static final String VAMPIRES = "vampires";

    HuntCharacter() {}

    /** A hunter with no skills, Willpower or gear yet. Traits are 1 to 20. */
    public static HuntCharacter hunter(String name, int body, int agility, int mind) {
        return create(name, false, body, agility, mind);
    }

    /** A vampire, whose Body is its rank, with one action a turn. */
    public static HuntCharacter vampire(String name, int rank, int agility, int mind) {
        return create(name, true, rank, agility, mind);
    }

    private static HuntCharacter create(String name, boolean isVampire, int body, int agility, int mind) {
        return named(ImmutableHuntCharacter.builder(), name)
                .isVampire(isVampire)
                .body(body)
                .agility(agility)
                .mind(mind)
                .addWeapons(HuntGear.PUNCH)
                .ladder(WoundLadder.standard())
                .build();
    }

    private static ImmutableHuntCharacter.Builder named(ImmutableHuntCharacter.Builder builder, String typed) {
        String name = Names.checked("the name of a character", typed);
        return builder.name(name).id(Catalogue.idFor(name));
    }

    /** Made from the name. */
    public abstract String id();

    public abstract String name();

    public abstract boolean isVampire();

    /** Who the character fights for: {@code hunters} or {@code vampires}, until put {@link #onSide another side}. */
    @Value.Default
    public String side() {
        return isVampire() ? VAMPIRES : HUNTERS;
    }

    /** At first, true of vampires only. */
    @Value.Default
    public boolean isRunByGameMaster() {
        return isVampire();
    }

    /** For a vampire, this is its rank. */
    public abstract int body();

    public abstract int agility();

    public abstract int mind();

    /** Ranks by the id of the skill, such as {@code firearms}. */
    public abstract ImmutableMap<String, Integer> skills();

    /** The ids of skills that are meant as written, though one slip from another. */
    public abstract ImmutableSet<String> declaredSkills();

    /** The ids of the skills whose rolls {@linkplain KeepRoll#withEmphasis reroll each 1 once}. */
    public abstract ImmutableSet<String> emphases();

    /** What Willpower refills to. */
    @Value.Default
    public int baseWillpower() {
        return 0;
    }

    @Value.Default
    public int willpowerLeft() {
        return 0;
    }

    /** How many attacks the character declares in a round of a fight. */
    @Value.Default
    public int actionsPerTurn() {
        return 1;
    }

    /** What the character attacks with: a punch, until given others. */
    public abstract ImmutableList<HuntWeapon> weapons();

    @Value.Default
    public HuntArmour armour() {
        return HuntGear.NO_ARMOUR;
    }

    public abstract WoundLadder ladder();

    /** All the wounds taken, over every level. */
    @Value.Default
    public int wounds() {
        return 0;
    }

    /** The rank of that Trait. */
    public final int trait(HuntTrait trait) {
        return switch (trait) {
            case BODY -> body();
            case AGILITY -> agility();
            case MIND -> mind();
        };
    }

    /** The rank, or 0 without the skill. */
    public final int skill(String name) {
        return rankOf(Skills.idFor(Skills.checked(this), name));
    }

    final int rankOf(String skillId) {
        Integer rank = skills().get(skillId);
        return rank != null
                ? rank
                : Names.find(skills().keySet(), skillId).map(skills()::get).orElse(0);
    }

    /** Where the {@link #wounds} put the character on the {@link #ladder}. */
    public final WoundLevel woundLevel() {
        return ladder().levelAt(wounds(), body());
    }

    /** How many more wounds put the character Down; 0 for one who cannot act. */
    public final int woundsUntilDown() {
        return Math.max(0, ladder().woundsToGoDown(body()) - wounds());
    }

    /** Whether the character is not yet Down. */
    public final boolean canAct() {
        return woundsUntilDown() > 0;
    }

    /** A simple roll. Refused for one who cannot act. */
    public final TraitRoll rolling(HuntTrait trait) {
        return TraitRoll.of(this, trait);
    }

    /** A roll with a skill, which is Unskilled for a hunter who lacks it. */
    public final TraitRoll rolling(HuntTrait trait, String skill) {
        String id = Skills.idFor(Skills.checked(this), skill);
        return rolling(trait).withStoredSkill(id);
    }

    /** An attack with the first of the {@link #weapons}, while both make a Normal Attack. */
    public final HuntAttack attacking(HuntCharacter target) {
        return HuntAttack.of(Skills.checked(ableToAct()), Skills.checked(target));
    }

    /** With this name, and an id made from it. */
    public final HuntCharacter renamed(String name) {
        return named(copy(), name).build();
    }

    /** The rank is 1 to 20. */
    public final HuntCharacter withTrait(HuntTrait trait, int rank) {
        return switch (trait) {
            case BODY -> copy().body(rank).build();
            case AGILITY -> copy().agility(rank).build();
            case MIND -> copy().mind(rank).build();
        };
    }

    /** Any name makes a skill, unless it is one slip from a known one. Rank 0 takes it away. */
    public final HuntCharacter withSkill(String name, int rank) {
        return withRank(
                rank == 0 && rankOf(Skills.idOf(name)) > 0 ? Skills.idOf(name) : Skills.idFor(this, name), rank);
    }

    /** As {@link #withSkill}, for rules-json, which calls it by name: a slip is refused only when a skill is used. */
    final HuntCharacter withStoredSkill(String name, int rank) {
        return withRank(Skills.idOf(name), rank);
    }

    private HuntCharacter withRank(String skillId, int rank) {
        Map<String, Integer> skills = new LinkedHashMap<>(skills());
        skills.put(skillId, Require.within("a skill's rank", rank, 0, HuntRules.MOST_RANKS));
        return copy().skills(Maps.filterValues(skills, each -> each > 0))
                .emphases(Sets.filter(emphases(), id -> rank > 0 || !id.equals(skillId)))
                .build();
    }

    /** With an {@linkplain #emphases emphasis} in a skill that the character has. */
    public final HuntCharacter withEmphasis(String skill) {
        String id = Catalogue.of("skill of " + name(), skills().keySet(), own -> own, own -> own)
                .get(skill);
        return copy().addEmphases(id).build();
    }

    /** The side's name, such as "Crane", makes the ending "Crane win". */
    public final HuntCharacter onSide(String side) {
        String typed = Names.checked("the name of a side", side);
        return copy().side(Names.find(List.of(HUNTERS, VAMPIRES), typed).orElse(typed))
                .build();
    }

    /** Whether the game master decides for the character, or a player in a seat of the character's name. */
    public final HuntCharacter runByGameMaster(boolean isRun) {
        return copy().isRunByGameMaster(isRun).build();
    }

    /** Makes this a skill of its own, though its name is one slip from another's. */
    public final HuntCharacter declaringSkill(String name) {
        return copy().addDeclaredSkills(Skills.idOf(name)).build();
    }

    /** With this much Willpower, all of it left. */
    public final HuntCharacter withWillpower(int points) {
        return copy().baseWillpower(points).willpowerLeft(points).build();
    }

    /** From 0 to the {@link #baseWillpower}. */
    public abstract HuntCharacter withWillpowerLeft(int points);

    /** Refused if there is none left. */
    public final HuntCharacter spendingWillpower() {
        if (willpowerLeft() == 0) {
            throw new RulesException(
                    name() + (isVampire() ? " is a vampire, and has no Willpower" : " has no Willpower left"));
        }
        return withWillpowerLeft(willpowerLeft() - 1);
    }

    /** As at the start of a game session. */
    public final HuntCharacter refillingWillpower() {
        return withWillpowerLeft(baseWillpower());
    }

    /** From 1 to 20. */
    public abstract HuntCharacter withActionsPerTurn(int actions);

    /** With these weapons in place of the old. List {@link HuntGear#PUNCH} to keep it. */
    public final HuntCharacter armedWith(HuntWeapon first, HuntWeapon... others) {
        return copy().weapons(HuntGear.weaponsOf(Lists.asList(first, others))).build();
    }

    /** With this armour in place of the old. */
    public abstract HuntCharacter withArmour(HuntArmour armour);

    /** The wounds taken stay, and are read on the new ladder. */
    public abstract HuntCharacter withLadder(WoundLadder ladder);

    /** With exactly this many wounds; {@link #wounded} adds some. */
    public abstract HuntCharacter withWounds(int wounds);

    /** With this many more wounds. */
    public final HuntCharacter wounded(int wounds) {
        int taken = Require.within("the wounds taken", wounds, 0, HuntRules.MOST_POINTS);
        return withWounds(Math.min(wounds() + taken, HuntRules.MOST_POINTS));
    }

    /** With up to this many fewer wounds. */
    public final HuntCharacter healed(int wounds) {
        return withWounds(
                Math.max(0, wounds() - Require.within("the wounds healed", wounds, 0, HuntRules.MOST_POINTS)));
    }

    /** Who decides for the character in a game: the game master, or a seat of the character's name. */
    public final Seat seat() {
        return isRunByGameMaster() ? Seat.GAME_MASTER : Seat.of(name());
    }

    /** A pool of this character's, less the wound penalty, with no fumbles. Only a hunter's tens explode. */
    final KeepRoll pool(int rolled, int kept, boolean spendsWillpower, HuntRules rules) {
        int extra = spendsWillpower ? 1 : 0;
        KeepRoll pool = KeepRoll.of(Math.max(0, rolled + extra - woundLevel().penalty()), kept + extra)
                .withoutFumbles();
        pool = rules.tenDiceRule() ? pool.withTenDiceRule() : pool;
        return isVampire() ? pool.withoutExplosions() : pool;
    }

    final int checkedRaises(int raises) {
        if (isVampire() && raises != 0) {
            throw new RulesException(name() + " is a vampire, and cannot bid up");
        }
        return Require.within("the number of raises", raises, 0, HuntRules.MOST_RANKS);
    }

    final HuntCharacter ableToAct() {
        if (!canAct()) {
            throw new RulesException(name() + " is " + woundLevel() + ", and cannot act");
        }
        return this;
    }

    private ImmutableHuntCharacter.Builder copy() {
        return ImmutableHuntCharacter.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within(isVampire() ? "a vampire's rank" : "Body", body(), 1, HuntRules.MOST_RANKS);
        Require.within("Agility", agility(), 1, HuntRules.MOST_RANKS);
        Require.within("Mind", mind(), 1, HuntRules.MOST_RANKS);
        Require.within("the actions a turn", actionsPerTurn(), 1, HuntRules.MOST_RANKS);
        Require.within("wounds", wounds(), 0, HuntRules.MOST_POINTS);
        Require.within("Willpower", baseWillpower(), 0, HuntRules.MOST_POINTS);
        Require.within("the Willpower left", willpowerLeft(), 0, baseWillpower());
        if (isVampire() && baseWillpower() > 0) {
            throw new RulesException(name() + " is a vampire, and only hunters have Willpower");
        }
    }

    /** The name, with the wounds if there are any. */
    final String status() {
        return name() + (wounds() == 0 ? "" : " (" + Wording.counted(wounds(), "wound") + ", " + woundLevel() + ")");
    }

    @Override
    public final String toString() {
        StringJoiner sheet = new StringJoiner(", ", status() + ": ", "")
                .add(isVampire() ? "rank " + body() + " vampire" : "Body " + body())
                .add("Agility " + agility())
                .add("Mind " + mind());
        skills().forEach((skill, rank) ->
                sheet.add(skill + " " + rank + (emphases().contains(skill) ? " with emphasis" : "")));
        if (baseWillpower() > 0) {
            sheet.add("Willpower " + willpowerLeft() + "/" + baseWillpower());
        }
        if (actionsPerTurn() > 1) {
            sheet.add(actionsPerTurn() + " actions");
        }
        weapons().forEach(weapon -> sheet.add(weapon.name()));
        return Wording.fitted((armour().rating() > 0 ? sheet.add(armour().name()) : sheet).toString());
    }
}
