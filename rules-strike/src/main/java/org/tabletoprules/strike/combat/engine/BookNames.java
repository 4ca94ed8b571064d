package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Streams;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The ids and tags that are rightly spelt, whether or not anything in a fight has them. */
public final class BookNames {
    /** Those of the glossary and the engine. A name that is one slip from these is a mistake. */
    static final ImmutableSet<String> COMMON = Streams.concat(
                    Tags.ALL.stream(),
                    Stream.of(Gait.values()).flatMap(gait -> Tags.of(gait).stream()),
                    Stream.of(ActionKind.values()).map(action -> Names.id(action.name())),
                    StrikeConditions.all().stream().map(StrikeCondition::id),
                    Statuses.all().stream().flatMap(status -> FeatureRules.of(status).labels.stream()))
            .collect(toImmutableSet());

    /** Those that some Class, Role, Feat or monster mentions without bringing them. {@code CombatNamesTest} lists any gaps. */
    private static final ImmutableSet<String> MENTIONED = ImmutableSet.copyOf(
            Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split("""
            ambushed angel angel-or-daemon arrival blood-drawn bomb bombing-run brazen buddy by-buddy change-stance
            chaos-spell charging class come-and-get-it come-and-get-seconds cones control-boost crosses damage-boost
            delay delayed-fuse dizzying-buddy dropped-bomb dueled effect-taken elemental-or-fey ends-charge
            enervating-buddy enormous fay-zus-lesser-subjugation fear feegle fire focused-attack focused-buddy form
            form-spent furzs-undeniable-command greater-flickering-flame-style greater-mandala-style greater-mark-of-death
            greater-python-style greater-scorpion-style greater-stone-wall-style greater-tempest-style
            greater-weeping-willow-style handsy-buddy harried-by-focus has-acted hasty heal hide
            horwells-offensive-amalgam hozruls-efficacious-caltrop huras-hasty-ripening ill-cover-you
            ill-cover-you-all incantation-of-vulnerability knows-flickering-flame-style knows-mandala-style
            knows-python-style knows-scorpion-style knows-stone-wall-style knows-tempest-style
            knows-weeping-willow-style lethality lone-attack loosely-held magic major-conditions mark
            melee-basic-attack mine momentary-encystment multitarget-boost no-allied-benefits no-opportunities
            no-own-benefits no-reactions parvels-total-constriction prepared psychic pushy-buddy
            radiant-motes-of-the-overworld rally ranged-basic-attack reliable renalais-slow-moment reserve-spell
            reserve-spell-at-hand rings rolled scary-buddy scattered search secondary-stance senses soporific-decree
            speech spell squares stance stand stand-in stealth stickiness-boost strikes summon-the-voice summoned
            support team-attack thanatins-malediction the-cant-of-inexplicable-lust the-dome-of-many-colors the-otherworldly-encasement
            trick-arrow undead underground unprovoking willpower word-of-instant-friendship youre-all-mine youre-mine
            """));

    private BookNames() {}

    public static boolean has(String label) {
        return COMMON.contains(label) || MENTIONED.contains(label);
    }
}
