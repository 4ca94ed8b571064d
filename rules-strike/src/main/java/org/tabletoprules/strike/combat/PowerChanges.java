package org.tabletoprules.strike.combat;

import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.words.AlterationWords;

/** The ways in which a feature can alter its holder's powers. Each applies to the powers with an id or tag. */
public final class PowerChanges {
    private PowerChanges() {}

    @Word(doc = "Adds to the Effect line.")
    public static PowerChange addingEffect(@Key("tag") String tag, @Key("effect") CombatEffect effect) {
        return new PowerChange(new AlterationWords.AddEffect(Catalogue.idFor(tag), effect));
    }

    @Word(doc = "Lets a power count as something else, such as basic.")
    public static PowerChange addingTag(@Key("tag") String tag, @Key("added") String added) {
        return new PowerChange(new AlterationWords.AddTag(Catalogue.idFor(tag), Catalogue.idFor(added)));
    }

    @Word(doc = "Lets those that are made in melee count as something else.")
    public static PowerChange addingTagInMelee(@Key("tag") String tag, @Key("added") String added) {
        return new PowerChange(new AlterationWords.TagMelee(Catalogue.idFor(tag), Catalogue.idFor(added)));
    }

    @Word(doc = "Gives Encounter Powers more uses.")
    public static PowerChange addingUses(@Key("tag") String tag, @Key("uses") int uses) {
        return new PowerChange(new AlterationWords.AddUses(Catalogue.idFor(tag), uses));
    }

    @Word(doc = "Multiplies the range of ranged powers.")
    public static PowerChange multiplyingRange(@Key("tag") String tag, @Key("factor") int factor) {
        return new PowerChange(new AlterationWords.MultiplyRange(Catalogue.idFor(tag), factor));
    }

    @Word(
            doc =
                    "Offers each rolled single-target power over an area too, as a Role Boost, with an id such as flare-3x3.")
    public static PowerChange offeringArea(@Key("tag") String tag, @Key("shape") AreaShape shape) {
        return new PowerChange(new AlterationWords.OfferArea(Catalogue.idFor(tag), shape));
    }

    @Word(doc = "Offers a power for another kind of action too, with an id such as assess-move-action.")
    public static PowerChange offeringAction(@Key("tag") String tag, @Key("action") ActionKind action) {
        return new PowerChange(new AlterationWords.OfferAction(Catalogue.idFor(tag), action));
    }

    @Word(doc = "Powers with this id or tag are carried out by another creature.")
    public static PowerChange delegating(@Key("tag") String tag, @Key("origin") Who origin) {
        return new PowerChange(new AlterationWords.DelegatePower(Catalogue.idFor(tag), origin));
    }

    @Word(
            doc =
                    "Melee attacks with this id or tag become \"melee or ranged\", and those that were reach at least this far. One with no roll must be named by its id.")
    public static PowerChange addingRange(@Key("tag") String tag, @Key("range") int range) {
        return new PowerChange(new AlterationWords.GiveRangeToMelee(
                Catalogue.idFor(tag), Require.within("a range", range, 1, Targeting.ANY_DISTANCE)));
    }

    @Word(
            doc =
                    "Offers a power wherever a Basic Attack is granted, with an id such as flare-as-basic. It gains nothing that improves Basic Attacks.")
    public static PowerChange standingIn(@Key("tag") String tag, @Key("oncePerTurn") boolean isOncePerTurn) {
        return new PowerChange(new AlterationWords.StandIn(Catalogue.idFor(tag), isOncePerTurn));
    }

    @Word(doc = "Takes away the holder's powers with this id or tag.")
    public static PowerChange withholding(@Key("tag") String idOrTag) {
        return new PowerChange(new AlterationWords.WithholdPowers(Catalogue.idFor(idOrTag)));
    }
}
