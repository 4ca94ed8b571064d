package org.tabletoprules.strike.combat;

import java.util.Optional;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.words.FeatureWords;

/** Effects that give statuses and other features, and end them. */
public final class FeatureEffects {
    private FeatureEffects() {}

    /** The feature notes the target, number and square of the moment, for {@link Who#NOTED} and the like. */
    @Word(doc = "Gives a status or other feature for a while.")
    public static CombatEffect give(
            @Key(value = "who", orElse = "target") Who who,
            @Key(value = "feature", also = "status") CombatFeature feature,
            @Key(value = "lasting", also = "until") Lasting lasting) {
        return new CombatEffect(new FeatureWords.GiveFeature(who, feature, lasting));
    }

    @Word(
            doc =
                    "Gives one creature a status for its next turn. If this is its turn, the status waits for the next to start.")
    public static CombatEffect giveForNextTurn(
            @Key(value = "who", orElse = "target") Who who,
            @Key(value = "feature", also = "status") CombatFeature status) {
        CombatFeature waiting = CombatFeature.named(status.name() + " Next Turn")
                .withStacking(status.stacking())
                .withExpiry(give(Who.YOU, status, Lasting.ofTurns(0, Lasting.Clock.END_OF_ITS_TURN))
                        .wordedAs(""))
                .wordedAs(status.name() + " applies to you in your next turn");
        return BranchEffects.ifElse(
                who.isActive(),
                give(who, waiting, Lasting.startOfItsNextTurn()),
                give(who, status, Lasting.endOfItsNextTurn()));
    }

    @Word(doc = "Prone, until it stands.")
    public static CombatEffect knockProne(@Key(value = "who", orElse = "target") Who who) {
        return give(who, Statuses.PRONE, Lasting.encounter());
    }

    @Word(doc = "Grabbed by you, until it escapes.")
    public static CombatEffect grab(@Key(value = "who", orElse = "target") Who who) {
        return give(who, Statuses.GRABBED, Lasting.escapeEnds());
    }

    @Word(doc = "Gives a feature for just as long as an effect takes.")
    public static CombatEffect during(
            @Key(value = "who", orElse = "you") Who who,
            @Key(value = "feature", also = "status") CombatFeature feature,
            @Key("effect") CombatEffect effect) {
        return new CombatEffect(new FeatureWords.During(who, feature, effect));
    }

    @Word(doc = "In a feature's trigger: gives others a fresh copy of that feature, from the same source.")
    public static CombatEffect spread(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new FeatureWords.Spread(who));
    }

    /** In a feature's or a zone's trigger: ends it. */
    public static CombatEffect endThis() {
        return new CombatEffect(new FeatureWords.EndThis());
    }

    /** Ends every copy of a feature that they were given. */
    public static CombatEffect end(Who who, CombatFeature feature) {
        return end(who, feature.id());
    }

    @Word(doc = "Ends every given feature with this id, tag or slot.")
    public static CombatEffect end(
            @Key(value = "who", orElse = "target") Who who, @Key(value = "feature", also = "status") String idOrTag) {
        return new CombatEffect(new FeatureWords.EndFeature(who, Catalogue.idFor(idOrTag), Optional.empty()));
    }

    @Word(doc = "Ends only those that a creature gave.")
    public static CombatEffect endFrom(
            @Key(value = "who", orElse = "target") Who who,
            @Key(value = "feature", also = "status") String idOrTag,
            @Key(value = "giver", orElse = "you") Who giver) {
        return new CombatEffect(new FeatureWords.EndFeature(who, Catalogue.idFor(idOrTag), Optional.of(giver)));
    }

    @Word(doc = "A Saving Throw now against one status that allows one, or an attempt to escape.")
    public static CombatEffect extraSave(@Key(value = "who", orElse = "you") Who who) {
        return new CombatEffect(new FeatureWords.PickStatus(
                who, FeatureWords.Which.THAT_ALLOWS_A_SAVE, FeatureWords.Remedy.SAVE_AGAINST));
    }

    @Word(doc = "An attempt to escape one status that an escape ends.")
    public static CombatEffect escape(@Key(value = "who", orElse = "you") Who who) {
        return new CombatEffect(new FeatureWords.PickStatus(
                who, FeatureWords.Which.THAT_AN_ESCAPE_ENDS, FeatureWords.Remedy.SAVE_AGAINST));
    }

    @Word(doc = "A Saving Throw against one harmful status, even if it allows none.")
    public static CombatEffect saveAgainstAny(@Key(value = "who", orElse = "you") Who who) {
        return new CombatEffect(
                new FeatureWords.PickStatus(who, FeatureWords.Which.THAT_HARMS, FeatureWords.Remedy.SAVE_AGAINST));
    }

    @Word(doc = "Ends one harmful status, with no Saving Throw.")
    public static CombatEffect cure(@Key(value = "who", orElse = "you") Who who) {
        return new CombatEffect(
                new FeatureWords.PickStatus(who, FeatureWords.Which.THAT_HARMS, FeatureWords.Remedy.END));
    }

    @Word(doc = "Moves one harmful status to the target.")
    public static CombatEffect passOn(@Key(value = "who", orElse = "you") Who who) {
        return new CombatEffect(
                new FeatureWords.PickStatus(who, FeatureWords.Which.THAT_HARMS, FeatureWords.Remedy.GIVE_THE_TARGET));
    }

    /** Ends your features with this id or tag, even those on your stat block. */
    public static CombatEffect loseTrait(String idOrTag) {
        return new CombatEffect(new FeatureWords.LoseTrait(Catalogue.idFor(idOrTag)));
    }

    /** Ends all that has been given to them and harms them. */
    public static CombatEffect shedStatuses(Who who) {
        return new CombatEffect(new FeatureWords.ShedStatuses(who));
    }
}
