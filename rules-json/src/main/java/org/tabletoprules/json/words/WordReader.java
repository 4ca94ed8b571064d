package org.tabletoprules.json.words;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.text.Faults;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Unreadable;
import org.tabletoprules.json.words.Words.Bare;

/**
 * Reads a word: <code>{kind: word, ...}</code>, <code>{word: value, ...}</code>, <code>{word: {key: value}}</code> or a
 * bare name.
 */
record WordReader<T>(Words<T> words) {
    private static final Pattern ONLY_LETTERS = Pattern.compile("[A-Za-z][A-Za-z _-]*");
    private static final Pattern WITH_A_NUMBER = Pattern.compile("([A-Za-z][A-Za-z -]{0,40}) (\\d{1,9})");
    private static final Pattern LIKE_A_WORD = Pattern.compile("[a-z]+([A-Z-][a-z]+)+");

    /** A word, with an object of all its arguments and qualifiers. */
    private record Call<T>(WordForm<T> word, Node arguments) {}

    T read(Node node) {
        if (node.isScalar()) {
            // Constants need no list of words, so those words' defaults can be constants.
            return words.constants().flatMap(known -> known.find(node.text())).orElseGet(() -> bare(node));
        }
        if (!node.isObject()) {
            return first(List.of(understood(Bare.LIST, node)
                    .filter(call -> node.isList())
                    .orElseThrow(() -> node.expected("one " + words.what()))));
        }
        Optional<Form<T, ?>> form = words.stored().form();
        if (form.isPresent()
                && (words.isNamedIn(node)
                        ? hasNeededKey(form.get(), node) && form.get().fits(node)
                        : isMeantFor(form.get(), node))) {
            return form.get().read(node);
        }
        // A key may be a word too, as melee is.
        Optional<T> byKeys =
                form.filter(keys -> keys.fits(node)).flatMap(keys -> new Faults().attempt(() -> keys.read(node)));
        if (byKeys.isPresent()) {
            return byKeys.get();
        }
        Node own = node.keeping(key -> !Extras.isExtra(key));
        return Loading.of(node).extras().keep(first(calls(own)), node);
    }

    /** For an object that names no word: whether the form's complaint would help more. */
    private static boolean isMeantFor(Form<?, ?> form, Node node) {
        return form.required().isEmpty() || hasNeededKey(form, node);
    }

    private static boolean hasNeededKey(Form<?, ?> form, Node node) {
        return form.required().stream().limit(1).anyMatch(key -> node.find(key).isPresent());
    }

    private T bare(Node node) {
        Optional<Call<T>> text = understood(Bare.TEXT, node);
        if (text.isEmpty() || ONLY_LETTERS.matcher(node.text()).matches()) {
            List<Call<T>> calls = Lists.reverse(callsOf(node.text(), node.holding(Map.of())));
            if (!calls.isEmpty()) {
                return first(calls);
            }
        }
        Matcher counted = WITH_A_NUMBER.matcher(node.text());
        if (text.isEmpty() && counted.matches()) {
            return read(node.saying(counted.group(2)).under(counted.group(1)));
        }
        Optional<Node> rule = text.flatMap(story -> new WordsInText(words, node).word());
        if (rule.isPresent()) {
            return read(rule.get());
        }
        boolean isSlip = LIKE_A_WORD.matcher(node.text()).matches()
                && Names.slipFor(node.text(), names(true)).isPresent();
        return first(List.of(text.filter(call -> !isSlip).orElseThrow(() -> unknown(node.text(), node, true, ""))));
    }

    private Optional<Call<T>> understood(Bare bare, Node value) {
        return words.understood(bare).map(word -> new Call<>(word, value.under(word.mainKey())));
    }

    private List<Call<T>> callsOf(String name, Node arguments) {
        return words.called(name).stream()
                .map(word -> new Call<>(word, arguments))
                .toList();
    }

    /** Each way to take an object. There is at least one. */
    private List<Call<T>> calls(Node node) {
        if (words.borrowed().filter(others -> isBorrowed(node, others)).isPresent()) {
            WordForm<T> word = words.understood(Bare.WORD).orElseThrow();
            Node inner = node.keeping(key -> !word.takes(key));
            Node outer = node.keeping(word::takes);
            return List.of(new Call<>(word, outer.with(word.mainKey(), inner)));
        }
        Optional<Node> kind = node.find(Form.KIND);
        if (kind.isPresent()) {
            List<Call<T>> calls = callsOf(kind.get().text(), node.without(Form.KIND));
            if (calls.isEmpty()) {
                throw unknown(kind.get().text(), kind.get(), false, "");
            }
            return calls;
        }
        List<Call<T>> calls = new ArrayList<>();
        List<String> named = node.members().keySet().stream()
                .filter(key -> !words.called(key).isEmpty())
                .toList();
        for (String name : named) {
            // A method has the defaults that people expect, so it comes before a stored word of its name.
            Lists.reverse(words.called(name)).forEach(word -> calls.add(new Call<>(word, arguments(word, name, node))));
        }
        if (calls.isEmpty() && words.all().size() == 1 && words.all().get(0).isStored()) {
            return List.of(new Call<>(words.all().get(0), node));
        }
        if (calls.isEmpty()) {
            throw noWordIn(node);
        }
        if (calls.stream().noneMatch(this::fits)) {
            refuseTwoWords(node, calls.get(0).word(), named.get(0));
        }
        return calls;
    }

    /** A word of this vocabulary may be a qualifier in the other, as {@code when} is. */
    private boolean isBorrowed(Node node, Words<?> others) {
        Node unqualified = node.keeping(key -> others.qualifier(key).isEmpty());
        return others.isNamedIn(node) && !words.isNamedIn(unqualified);
    }

    private void refuseTwoWords(Node node, WordForm<T> word, String name) {
        node.members().forEach((key, value) -> {
            if (!key.equals(name) && !knows(word, key) && isWord(key)) {
                throw value.error(Node.quoted(name) + " and " + Node.quoted(key)
                        + " are two words; make each an item of a list, as in [{a: 1}, {b: 2}]");
            }
        });
    }

    private boolean isWord(String key) {
        return !words.called(key).isEmpty()
                || words.borrowed()
                        .filter(others -> !others.called(key).isEmpty())
                        .isPresent();
    }

    /** What stands after the word's name and what stands beside it, as one object. */
    private Node arguments(WordForm<T> word, String name, Node node) {
        Node value = node.member(name);
        Map<String, Node> arguments = new LinkedHashMap<>(
                word.keyFor(value, node.without(name).members().keySet())
                        .map(key -> Map.of(key, value))
                        .orElseGet(() -> within(word, name, value)));
        node.members().forEach((key, beside) -> {
            if (!key.equals(name)) {
                // With a space, the form reports the key as given twice.
                arguments.put(arguments.containsKey(key) ? key + " " : key, beside);
            }
        });
        return node.holding(arguments);
    }

    private Map<String, Node> within(WordForm<T> word, String name, Node value) {
        boolean saysOnlyYes = value.isScalar()
                && value.text().matches("(?i)true|yes")
                && word.needsNothing()
                && word.main().filter(WordForm.Main::isPlain).isEmpty();
        if (value.isNull() || saysOnlyYes) {
            return Map.of();
        }
        return value.isObject() && areArguments(word, value)
                ? value.members()
                : Map.of(word.main().map(WordForm.Main::key).orElse(name), value);
    }

    /** Whether an object after the word's name holds its arguments, and is not itself the main one. */
    private boolean areArguments(WordForm<T> word, Node object) {
        Node others = object.keeping(key -> !knows(word, key));
        if (word.main().isEmpty()
                || word.main().get().isPlain()
                || others.members().isEmpty()) {
            return true;
        }
        return others.members().size() < object.members().size()
                && others.find(Form.KIND).isEmpty()
                && words.shapes()
                        .wordsOf(word.main().get().type())
                        .filter(inner -> inner.isNamedIn(others)
                                || inner.borrowed()
                                        .filter(more -> more.isNamedIn(others))
                                        .isPresent())
                        .isEmpty();
    }

    private boolean knows(WordForm<T> word, String key) {
        return word.takes(key) || words.qualifier(key).isPresent();
    }

    private boolean fits(Call<T> call) {
        return call.arguments().members().keySet().stream().allMatch(key -> knows(call.word(), key))
                && call.word().hasAllItNeedsIn(call.arguments());
    }

    /** The first that fits and can be read. If none can, the faults are those of the likeliest. */
    private T first(List<Call<T>> calls) {
        List<Call<T>> fitting =
                calls.size() == 1 ? calls : calls.stream().filter(this::fits).toList();
        Unreadable fewest = null;
        for (Call<T> call : fitting.isEmpty() ? calls : fitting) {
            try {
                return make(call);
            } catch (Unreadable refused) {
                fewest = fewest == null
                                || refused.faults().size() < fewest.faults().size()
                        ? refused
                        : fewest;
            }
        }
        throw requireNonNull(fewest);
    }

    private T make(Call<T> call) {
        Map<String, Node> own = new LinkedHashMap<>();
        Map<String, Node> qualifiers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        call.arguments().members().forEach((key, value) -> {
            boolean isQualifier =
                    !call.word().takes(key) && words.qualifier(key).isPresent();
            Node.put(isQualifier ? qualifiers : own, key, value);
        });
        Node arguments = call.arguments().holding(own);
        Optional<Node> several = repeated(call.word(), arguments);
        T value =
                several.isPresent() ? read(several.get()) : call.word().reader().apply(arguments, null);
        for (Map.Entry<String, Node> each : qualifiers.entrySet()) {
            WordForm<T> qualifier = words.qualifier(each.getKey()).orElseThrow();
            Node given = each.getValue();
            if (!given.isNull() && (qualifier.main().isPresent() || Scalars.BOOLEAN.read(given))) {
                value = qualifier.reader().apply(given.holding(within(qualifier, each.getKey(), given)), value);
            }
        }
        return value;
    }

    /** See {@link Words#repeats}. */
    private Optional<Node> repeated(WordForm<T> word, Node arguments) {
        if (!words.repeats(word)) {
            return Optional.empty();
        }
        String main = word.mainKey();
        return arguments
                .find(main)
                .filter(list -> list.isList() && !list.items().isEmpty())
                .map(list -> list.listing(Lists.transform(
                        list.items(), item -> arguments.without(main).with(word.name(), item))));
    }

    private Unreadable noWordIn(Node node) {
        if (node.members().isEmpty()) {
            return node.error("expected one " + words.what() + ", found an empty object");
        }
        String key = node.members().keySet().stream()
                .filter(name -> words.all().stream().noneMatch(word -> knows(word, name)))
                .findFirst()
                .orElse(node.members().keySet().asList().get(0));
        boolean mayBeText = words.understood(Bare.TEXT).isPresent() && !key.matches("[a-z]\\S*");
        return unknown(key, node.member(key), false, mayBeText ? " (text with a colon in it needs quotes)" : "");
    }

    private List<String> names(boolean onlyBare) {
        TreeSet<String> names = new TreeSet<>();
        words.all().stream().filter(word -> !onlyBare || word.needsNothing()).forEach(word -> names.add(word.name()));
        words.borrowed()
                .filter(others -> !onlyBare)
                .ifPresent(others -> others.all().forEach(word -> names.add(word.name())));
        return List.copyOf(names);
    }

    private Unreadable unknown(String name, Node place, boolean onlyBare, String hint) {
        try {
            Names.get("kind of " + words.what(), names(onlyBare), name);
            return place.expected("one " + words.what());
        } catch (IllegalArgumentException refused) {
            return place.error(refused.getMessage() + hint);
        }
    }
}
