package org.tabletoprules.strike.combat.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Retells rules text from another point of view. A status says "you take 2 damage", and the power that gives it says
 * "it takes 2 damage". Only lower case is retold, which leaves names alone.
 */
public final class Voice {
    public static final String YOU = "you";
    public static final String IT = "it";
    public static final String TARGET = "the target";
    public static final String EARLIER_TARGET = "the earlier target";
    public static final String GIVER = "the giver";
    public static final String CHOSEN = "the chosen creature";
    public static final String ACTOR = "the one acting";
    public static final String SUBJECT = "the one affected";

    private static final ImmutableBiMap<String, String> VERBS = ImmutableBiMap.copyOf(Maps.toMap(
            Splitter.on(' ')
                    .split(
                            "act are attack avoid become begin charge choose come count crawl damage deal decide do drag end"
                                    + " enter escape fail fall finish gain get go grant have heal hit hold ignore join keep know"
                                    + " land leave lose make miss move pass regain return rise roll save see set share shift spend"
                                    + " stand start stay stop swap take teleport treat try use"),
            Voice::thirdPerson));
    private static final Pattern PARTY =
            Pattern.compile("(\\b(?:of|to|from|on|by|than|with|beside|against|at|toward) )?(?<![\\w'])(yourself|your|"
                    + String.join("|", YOU, TARGET, EARLIER_TARGET, GIVER, CHOSEN, ACTOR, SUBJECT)
                    + ")('s)?(?![\\w'])( (?:" + String.join("|", VERBS.keySet()) + "|"
                    + String.join("|", VERBS.values()) + ")\\b)?");

    private final ImmutableMap<String, String> names;

    private Voice(ImmutableMap<String, String> names) {
        this.names = names;
    }

    /** One that calls a party by another name. */
    public static Voice calling(String party, String name) {
        return new Voice(ImmutableMap.of(party, name));
    }

    /** For the rules of a feature that you give to someone else. */
    public static Voice ofGiver() {
        return calling(YOU, IT).and(GIVER, YOU);
    }

    public Voice and(String party, String name) {
        return new Voice(ImmutableMap.<String, String>builder()
                .putAll(names)
                .put(party, name)
                .buildKeepingLast());
    }

    public String retell(String text) {
        String retold = PARTY.matcher(text).replaceAll(found -> Matcher.quoteReplacement(renamed(found)));
        // "Its next turn" is the holder's, who may just have become "you".
        return YOU.equals(names.get(TARGET))
                ? retold.replaceAll("(\\byou (?:are|gain|take) [^.:;]* of) its next turn", "$1 your next turn")
                : retold;
    }

    private String renamed(MatchResult found) {
        String said = found.group(2);
        String party = said.startsWith(YOU) ? YOU : said;
        String name = names.getOrDefault(party, party);
        String preposition = found.group(1) == null ? "" : found.group(1);
        String next = found.group(4) == null ? "" : found.group(4);
        if (name.equals(party)) {
            return found.group();
        } else if (said.equals("yourself")) {
            return preposition + "itself" + next;
        } else if (said.equals("your") || found.group(3) != null) {
            return preposition + possessive(name) + next;
        } else if (next.isEmpty() || !preposition.isEmpty()) {
            return preposition + name + next;
        }
        String verb = next.strip();
        return name + " " + (name.equals(YOU) ? VERBS.inverse() : VERBS).getOrDefault(verb, verb);
    }

    static String possessive(String name) {
        return name.equals(YOU) ? "your" : name.equals(IT) ? "its" : name + "'s";
    }

    static String thirdPerson(String verb) {
        return switch (verb) {
            case "are" -> "is";
            case "have" -> "has";
            case "may" -> verb;
            default -> verb + (verb.matches(".*(s|sh|ch|o)") ? "es" : "s");
        };
    }
}
