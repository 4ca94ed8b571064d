package org.tabletoprules.shell.help;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Collections2;
import com.google.common.collect.Multimaps;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** Finds what someone asks {@code help} about. */
public final class Help {
    private static final int MOST_SUGGESTED = 20;
    private static final String CHEAT_SHEET = """
            Roll    dice("2d6+1").roll()                    a total
                    dice("2d6+1").roll(Roller.seeded(7))    the same every time
                    dice("2d6").roll(Roller.typed(3, 6))    faces from a real table
                    dice("4d6kh3+1").explain()              every die and modifier
            Odds    dice("3d6").odds()                      a bar chart
                    dice("2d6+1").odds().atLeast(10)        also atMost, exactly, mean
            Build   dice("3d6kh1").mapToInt(best -> 6 - best).odds()
                    dice("d6").flatMapToInt(n -> dice(n + "d4")).explain()
            Games   MoveRoll.of(1).withAdvantage().outcomes()
                    SkillRoll.unskilled().helpedBy(SkillRoll.skilled()).chance()
                    OpposedRoll.between(SkillRoll.skilled(), SkillRoll.unskilled()).chance()
                    KeepRoll.of(5, 3).against(25).chance()
            Tables  Comparison.of(dice("2d6"), dice("d12"))
                    Sweep.ofRange("stat", -1, 3).compare(MoveRoll::of)
            Share   save("name.png") or save("name.html") on a chart, table, comparison or handout
            AnyDice AnyDice.run("output 3d6"), or a Path    then outputs() or a chart
            Play    play(game), or play(game, "seat") against its default policy
                    host(game) serves it to browsers, with a link for each seat
            Dice    d20  d%  4dF  4d6kh3  2d20kl1  3d6!  2d6ro1  5d10>=8  5k3  {d8,d6}kh1
            Shell   Tab completes and shows Javadoc, println(x) prints, /open FILE loads, /exit leaves
            Manual  docs/README.md lists the pages
            """;

    private Help() {}

    public static String overview() {
        String vocabularies = Multimaps.index(Api.VOCABULARIES, Class::getPackageName).asMap().entrySet().stream()
                .map(game -> "  " + shortName(game.getKey()) + ": "
                        + Wording.list(Collections2.transform(game.getValue(), Help::topicOf)))
                .collect(joining("\n"));
        String packages = Api.PACKAGES.stream().map(Help::shortName).collect(joining(", "));
        return Pages.paragraphs(
                CHEAT_SHEET.strip(),
                "help(\"move effect\") lists one of these vocabularies, and gives the line that imports it:\n"
                        + vocabularies,
                "help(\"motw\") lists the types of one of these packages:\n  "
                        + packages.replaceAll("(.{1,100})(?: |$)", "$1\n  ").strip(),
                "help(\"KeepRoll\"), help(\"onMiss\") and help(value) show a type, a method or a word.");
    }

    private static String topicOf(Class<?> vocabulary) {
        return vocabulary.getSimpleName().replaceAll("(?<=.)[A-Z]", " $0").toLowerCase(Locale.ROOT);
    }

    private static String shortName(String packageName) {
        return packageName.substring(Api.PREFIX.length());
    }

    public static String on(Class<?> type) {
        return Api.lineOf(type).stream()
                .findFirst()
                .map(Help::pageOf)
                .orElse(type.getName() + " is not a type of the library");
    }

    private static String pageOf(Class<?> type) {
        return Api.VOCABULARIES.contains(type) ? Pages.vocabulary(type) : Pages.type(type);
    }

    public static String on(String topic) {
        String asked = Wording.brief(topic).replaceFirst("\\(.*", "");
        if (asked.isBlank()) {
            return overview();
        }
        return Stream.of(asked, asked + "s", asked.replaceFirst("(?i)s$", ""))
                .map(Help::exactly)
                .filter(page -> !page.isEmpty())
                .findFirst()
                .orElseGet(() -> nearly(asked));
    }

    /** All that goes by this name, or nothing. A vocabulary also goes by its plural, before any class of that name. */
    private static String exactly(String name) {
        String key = Names.key(name);
        boolean isClassName =
                Api.TYPES.stream().anyMatch(type -> type.getSimpleName().equals(name));
        Stream<Class<?>> types = Stream.concat(
                Api.VOCABULARIES.stream().filter(type -> !isClassName && Names.same(type.getSimpleName() + "s", name)),
                Api.TYPES.stream().filter(type -> isAny(key, type.getSimpleName(), Api.nameOf(type), type.getName())));
        Stream<String> packages = Api.PACKAGES.stream().filter(each -> isAny(key, each, shortName(each), lastOf(each)));
        List<ApiMember> members = name.contains(".")
                ? membersOfType(name)
                : Api.MEMBERS.stream()
                        .filter(member -> !isClassName && isAny(key, member.name()))
                        .toList();
        return Pages.paragraphs(
                types.limit(1).map(Help::pageOf).collect(joining()),
                packages.filter(each -> !isClassName).map(Pages::packageOf).collect(joining("\n\n")),
                Pages.members(members),
                members.isEmpty() || name.contains(".") ? "" : alsoHolding(key));
    }

    private static String alsoHolding(String key) {
        String others = names().stream()
                .filter(name ->
                        Names.key(name).contains(key) && !Names.key(name).equals(key))
                .limit(MOST_SUGGESTED)
                .collect(joining(", "));
        return others.isEmpty() ? "" : "See also " + others;
    }

    /** For a name such as {@code KeepRoll.total}, which may be inherited. */
    private static List<ApiMember> membersOfType(String name) {
        return Api.TYPES.stream()
                .filter(type -> Names.same(Api.nameOf(type), name.substring(0, name.lastIndexOf('.'))))
                .flatMap(Api::membersOf)
                .filter(member -> Names.same(member.name(), lastOf(name)))
                .toList();
    }

    private static boolean isAny(String key, String... names) {
        return Stream.of(names).anyMatch(name -> Names.key(name).equals(key));
    }

    private static String lastOf(String dotted) {
        return dotted.substring(dotted.lastIndexOf('.') + 1);
    }

    private static List<String> names() {
        return Stream.of(
                        Api.TYPES.stream().map(Api::nameOf),
                        Api.PACKAGES.stream().map(Help::lastOf),
                        Api.MEMBERS.stream().map(ApiMember::name).filter(name -> !name.startsWith("new ")))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    private static String nearly(String asked) {
        List<String> names = names();
        String name = lastOf(asked);
        String nothing = "Nothing is called " + Wording.quoted(asked) + ". ";
        return Names.slipFor(name, names)
                .map(meant -> nothing + "This is " + meant + ".\n\n" + exactly(meant))
                .orElseGet(() -> {
                    List<String> like = like(name, names, MOST_SUGGESTED);
                    return nothing
                            + (like.isEmpty()
                                    ? "help() lists the topics."
                                    : "Ask about one of these:\n  " + String.join("\n  ", like));
                });
    }

    /** Names that are spelt like it, and then those that hold its last word, the shortest first. */
    static List<String> like(String asked, List<String> names, int most) {
        String word =
                Names.key(asked.replaceFirst("^.*(?: |(?<=[a-z])(?=[A-Z]))", "").replaceFirst("(?<=...)s$", ""));
        Stream<String> holding = names.stream()
                .filter(name -> word.length() > 2 && Names.key(name).contains(word))
                .sorted(Comparator.comparingInt(String::length));
        return Stream.concat(Names.nearest(asked, names, name -> name, 3).stream(), holding)
                .distinct()
                .limit(most)
                .toList();
    }
}
