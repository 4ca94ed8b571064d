package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.words.BlastWords;
import org.tabletoprules.strike.combat.words.MineWords;

/** Bombs: zones whose maker picks their shape and where they lie, and mines, which show as zones of one square. */
public final class BlastEffects {
    /** A shape that is on offer while a condition holds. Its id is made from its label. */
    public record Outline(String label, When condition, AreaShape shape) {
        @Override
        public String toString() {
            return Wording.fitted(label + Grammar.clause(condition) + ": " + shape);
        }
    }

    /**
     * What a blast leaves behind, until the start of its maker's next turn.
     *
     * @param feature what everyone in the zone has
     * @param onArrival runs for each creature that it covers, who is the target. The spot is the one that it had to cover, or else its centre
     * @param extraRounds how much longer it lasts
     * @param tenthsWorth what a policy takes it to gain each creature inside, in tenths of an HP
     */
    public record Payload(CombatFeature feature, CombatEffect onArrival, Amount extraRounds, int tenthsWorth) {
        @Override
        public String toString() {
            return Wording.fitted("a zone of " + feature);
        }
    }

    private BlastEffects() {}

    @Word(
            doc =
                    "Asks for a shape, a centre from which it covers a creature or the spot, and if allowed a second shape there.")
    public static CombatEffect blast(
            @Key("payload") Payload payload,
            @Key("including") Who including,
            @Key("outlines") List<Outline> outlines,
            @Key(value = "mayCombine", orElse = "always") When mayCombine) {
        return new CombatEffect(
                new BlastWords.ShapeBlast(payload, including, ImmutableList.copyOf(outlines), mayCombine));
    }

    @Word(doc = "A blast with no choice of shape or place.")
    public static CombatEffect blastOn(
            @Key("payload") Payload payload,
            @Key(value = "centre", orElse = "target") Who centre,
            @Key("shape") AreaShape shape) {
        return new CombatEffect(new BlastWords.FixedBlast(payload, centre, shape));
    }

    /** Leaves a mine on the {@link Who#SPOT}. Setting it off runs the feature's expiry, with that spot. */
    public static CombatEffect plantMine(CombatFeature mine) {
        return new CombatEffect(new MineWords.PlantMine(mine));
    }

    @Word(doc = "Asks which of your mines with this id or tag go off. A mine is armed once your next turn has started.")
    public static CombatEffect setOffArmed(@Key("mine") String idOrTag) {
        return new CombatEffect(new MineWords.SetOffMines(Catalogue.idFor(idOrTag), false));
    }

    @Word(doc = "Sets off all your mines with this id or tag, armed or not.")
    public static CombatEffect setOffAll(@Key("mine") String idOrTag) {
        return new CombatEffect(new MineWords.SetOffMines(Catalogue.idFor(idOrTag), true));
    }
}
