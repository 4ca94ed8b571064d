package org.tabletoprules.pbta;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.text.Tags;

/** A weapon, armour or anything else carried. It prints as it is typed: {@code Shotgun (3-harm close messy)}. */
@Value.Immutable
public abstract sealed class PbtaGear permits ImmutablePbtaGear {
    /** Harm with this tag passes armour, unless the armour is {@link #MAGIC} and the harm is not. */
    public static final String IGNORE_ARMOUR = Tags.IGNORE_ARMOUR;

    public static final String MAGIC = Tags.MAGIC;

    private static final Pattern WHOLE = Pattern.compile("(.*)[(\uff08]([^()]*)[)\uff09][ .,;:!]*");
    private static final Pattern RATING = Pattern.compile("(?i)(?<![\\w.-])(\\d+) ?-? ?(harm|armou?r)\\b");

    private static final Splitter TAGS = Splitter.on(CharMatcher.anyOf(" ,/;")).omitEmptyStrings();

    PbtaGear() {}

    /**
     * A name, and then any ratings and tags in round brackets. A tag of several words needs hyphens. Whatever looks like
     * a rating but cannot be read as one is refused.
     */
    public static PbtaGear parse(String text) {
        PbtaGear gear = parseStored(text);
        gear.misreading().ifPresent(fault -> {
            throw new RulesException(fault);
        });
        return gear;
    }

    /** As {@link #parse}, for files: an unreadable rating stays in the name or the tags, and a table refuses it on use. */
    public static PbtaGear parseStored(String text) {
        Matcher whole = WHOLE.matcher(Wording.oneLine(text));
        boolean hasTags = whole.matches();
        ImmutablePbtaGear.Builder gear = ImmutablePbtaGear.builder()
                .name(Names.checked("the name of gear", hasTags ? whole.group(1) : text))
                .armour(0);
        // In 1.5-harm and 2/3-harm, the last digit is no rating.
        String tags = Normalizer.normalize(hasTags ? whole.group(2) : "", Normalizer.Form.NFKC)
                .replaceAll("[\\p{Pd}\u2212]|(?<=\\d)[.,/](?=\\d)", "-");
        Matcher rating = RATING.matcher(tags);
        Set<Boolean> rated = new HashSet<>();
        while (rating.find()) {
            Integer number = Ints.tryParse(rating.group(1));
            boolean isHarm = Ascii.equalsIgnoreCase(rating.group(2), "harm");
            if (number == null || !rated.add(isHarm)) {
                throw new RulesException(
                        Wording.quoted(text) + " needs one " + rating.group(2) + " rating that fits an int");
            }
            gear = isHarm ? gear.harm(number) : gear.armour(number);
        }
        for (String tag :
                TAGS.split(Tags.IGNORING.matcher(rating.replaceAll(" ")).replaceAll(IGNORE_ARMOUR))) {
            gear.addTags(Tags.id(tag.replaceFirst("^\\.(?=\\d+-?[ha])", "0-")));
        }
        return gear.build();
    }

    /** What in it looks like a rating but is not one. */
    @Value.Lazy
    Optional<String> misreading() {
        Optional<String> fault = RatingText.isInName(name())
                ? Optional.of(
                        "has a rating in its name; put all ratings and tags in one pair of round brackets at the end")
                : tags().stream()
                        .filter(RatingText::isInTag)
                        .findFirst()
                        .map(
                                tag -> "has " + Wording.quoted(tag)
                                        + ", which is not a rating such as 2-harm or 1-armour; join any other number to its word, as in 6-shots");
        return fault.map(why -> Wording.quoted(name()) + " " + why);
    }

    public abstract String name();

    /** Made from the name. */
    @Value.Derived
    public String id() {
        return Names.id(name());
    }

    /** Empty if it is not a weapon. */
    public abstract OptionalInt harm();

    /** It protects its carrier only if the gear is not a weapon. */
    public abstract int armour();

    /** As ids, without the ratings. */
    public abstract ImmutableSet<String> tags();

    /** Whether it has a harm rating, even of 0. */
    public final boolean isWeapon() {
        return harm().isPresent();
    }

    /** The tag is matched as people type it. */
    public final boolean hasTag(String tag) {
        return tags().contains(Tags.id(tag));
    }

    /** With more or less harm and armour, though not below 0, and with more tags. */
    public final PbtaGear altered(int moreHarm, int moreArmour, List<String> moreTags) {
        ImmutablePbtaGear.Builder gear = ImmutablePbtaGear.builder()
                .from(this)
                .armour(Math.max(0, Ints.saturatedCast((long) armour() + moreArmour)))
                .addAllTags(Lists.transform(moreTags, Tags::id));
        harm().ifPresent(harm -> gear.harm(Math.max(0, Ints.saturatedCast((long) harm + moreHarm))));
        return gear.build();
    }

    /** The same gear, less this tag if it has it. */
    public final PbtaGear withoutTag(String tag) {
        return ImmutablePbtaGear.builder()
                .from(this)
                .tags(Sets.difference(tags(), Set.of(Tags.id(tag))))
                .build();
    }

    /** What stands in its brackets. */
    final String ratingsAndTags() {
        List<String> parts = new ArrayList<>();
        harm().ifPresent(harm -> parts.add(harm + "-harm"));
        if (armour() > 0) {
            parts.add(armour() + "-armour");
        }
        parts.addAll(tags());
        return String.join(" ", parts);
    }

    @Override
    public final String toString() {
        String brackets = ratingsAndTags();
        return brackets.isEmpty() && !name().endsWith(")") ? name() : name() + " (" + brackets + ")";
    }
}
