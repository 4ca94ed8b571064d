package org.tabletoprules.pbta.text;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.regex.Pattern;

/** The tags of gear and harm. */
public final class Tags {
    public static final String IGNORE_ARMOUR = "ignore-armour";
    public static final String MAGIC = "magic";
    /** Of an armour rule: nothing adds to it. */
    public static final String UNSTACKABLE = "unstackable";

    public static final Pattern IGNORING = Pattern.compile("(?i)ignores?[ -]?armou?r");

    private Tags() {}

    /** The id of a tag, with the books' other spellings made one. */
    public static String id(String tag) {
        String id = MoveNames.id(tag);
        return id.equals("magical") ? MAGIC : IGNORING.matcher(id).matches() ? IGNORE_ARMOUR : id;
    }

    public static ImmutableList<String> ids(List<String> tags) {
        return tags.stream().map(Tags::id).collect(toImmutableList());
    }
}
