package org.tabletoprules.json.words;

import com.google.common.base.Ascii;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Typed;
import org.tabletoprules.json.text.Unreadable;
import org.tabletoprules.json.words.Words.Bare;

/** Tells a rule that is written as a book prints it, such as "Take +1 forward" or "mark Heat", from a line of story. */
final class WordsInText {
    private static final String NUMBER = "(?<number>[+-]?\\d{1,9})";
    private static final String YOU = "(?:[Yy]ou )?";
    private static final Pattern NUMBER_LAST = Pattern.compile(YOU + "(?<word>[A-Za-z][A-Za-z ]{0,40}) " + NUMBER);
    private static final Pattern NUMBER_FIRST = Pattern.compile(
            YOU + "(?<verb>(?i:take|suffer|gain|get) )?" + NUMBER + "[ -](?<word>[A-Za-z]+)(?<more>[ ,;].*)?");
    private static final Pattern ON_A_TRACK = Pattern.compile(
            YOU + "(?<word>(?i:mark|clear)) (?:" + NUMBER
                    + " )?(?<track>\\p{Lu}\\p{L}*(?: \\p{Lu}\\p{L}*){0,3}|\\p{L}+)(?: (?<after>\\d{1,9}))?(?<more>(?:[,;]| and) .*)?");
    private static final Pattern IN_CAMEL_CASE = Pattern.compile("(?<word>[a-z]+[A-Z][A-Za-z]*) (?<value>.+)");

    private final Words<?> words;
    private final Node node;
    private final String text;

    WordsInText(Words<?> words, Node node) {
        this.words = words;
        this.node = node;
        this.text = Typed.tidy(node.text()).replaceFirst("\\.$", "");
    }

    /** The word as an object, or empty for story. Text that could be either is refused. */
    Optional<Node> word() {
        return matching(NUMBER_LAST, this::takesANumber)
                .map(found -> value(found, "number"))
                .or(() -> matching(NUMBER_FIRST, this::takesANumber).flatMap(this::numberFirst))
                .or(() -> matching(ON_A_TRACK, word -> word.takes("track")).map(this::onATrack))
                .or(() ->
                        matching(IN_CAMEL_CASE, word -> word.main().isPresent()).map(found -> value(found, "value")));
    }

    private Optional<Matcher> matching(Pattern pattern, Predicate<WordForm<?>> suits) {
        return Optional.of(pattern.matcher(text))
                .filter(Matcher::matches)
                .filter(found -> Stream.concat(Stream.of(words), words.borrowed().stream())
                        .<WordForm<?>>flatMap(vocabulary -> vocabulary.called(found.group("word")).stream())
                        .anyMatch(suits));
    }

    private boolean takesANumber(WordForm<?> word) {
        return word.main()
                .filter(main -> main.type() == Integer.class || main.key().equals("amount"))
                .isPresent();
    }

    private Node value(Matcher found, String group) {
        return node.saying(found.group(group)).under(found.group("word"));
    }

    private Optional<Node> numberFirst(Matcher found) {
        if (found.group("more") == null) {
            return Optional.of(value(found, "number"));
        }
        if (found.group("verb") != null || found.group("number").matches("[+-].*")) {
            throw unclear(found.group("word"), found.group("number"));
        }
        return Optional.empty();
    }

    private Node onATrack(Matcher found) {
        String track = found.group("track");
        Optional<String> amount =
                Optional.ofNullable(found.group("number")).or(() -> Optional.ofNullable(found.group("after")));
        // "Mark experience" and "Clear skies" look alike.
        boolean isSentence =
                amount.isEmpty() && Character.isUpperCase(text.charAt(0)) && Character.isLowerCase(track.charAt(0));
        if (isSentence || found.group("more") != null) {
            throw unclear(found.group("word"), track);
        }
        Node word = value(found, "track");
        return amount.map(number -> word.with("amount", node.saying(number))).orElse(word);
    }

    private Unreadable unclear(String word, String argument) {
        return node.error("%s reads like a rule; write {%s: %s} for the rule, or {%s: ...} for text that is only told"
                .formatted(
                        Node.quoted(node.text()),
                        Ascii.toLowerCase(word),
                        argument,
                        words.understood(Bare.TEXT).orElseThrow().name()));
    }
}
