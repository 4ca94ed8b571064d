package org.tabletoprules.shell.help;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Multimaps;
import java.lang.reflect.Parameter;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The text of help on each kind of thing. */
final class Pages {
    private static final Comparator<ApiMember> AS_DECLARED = Comparator.comparingInt(
                    (ApiMember member) -> member.declaration().place())
            .thenComparing(ApiMember::call);

    /** A type of which this share of a vocabulary's words take a value is imported with them. */
    private static final int ONE_IN = 5;

    private Pages() {}

    static String vocabulary(Class<?> type) {
        List<ApiMember> methods =
                ApiMember.declaredBy(type).filter(member -> !member.isStatic()).toList();
        return paragraphs(
                heading(type),
                byOwner(wordsOf(type), ApiMember::call),
                methods.isEmpty() ? "" : "On any " + Api.nameOf(type) + "\n" + lines(methods, ApiMember::signature),
                imports("them", Stream.of(wordsOf(type))));
    }

    /** Every way that its package has to make one. */
    private static List<ApiMember> wordsOf(Class<?> type) {
        return Api.MEMBERS.stream()
                .filter(member -> member.isStatic() && member.result() == type)
                .filter(member -> member.owner().getPackageName().equals(type.getPackageName()))
                .toList();
    }

    private static String imports(String what, Stream<List<ApiMember>> vocabularies) {
        String line = vocabularies
                .flatMap(words -> Stream.concat(words.stream().map(ApiMember::owner), constantsFor(words)))
                .distinct()
                .map(Api::importOf)
                .collect(joining(" "));
        return line.isEmpty() ? "" : "This line imports " + what + ":\n" + line;
    }

    /** Such as the roles that most effects of a move take. */
    private static Stream<Class<?>> constantsFor(List<ApiMember> words) {
        List<Class<?>> taken = words.stream()
                .flatMap(word -> word.parameters().stream()
                        .<Class<?>>map(Parameter::getType)
                        .distinct())
                .toList();
        return Api.MEMBERS.stream()
                .filter(member -> member.isConstant() && member.result() == member.owner())
                .<Class<?>>map(ApiMember::owner)
                .filter(type -> ONE_IN * Collections.frequency(taken, type) >= words.size());
    }

    static String type(Class<?> type) {
        List<ApiMember> members = Api.lineOf(type).stream()
                .flatMap(each -> ApiMember.declaredBy(each).filter(member -> each == type || !member.isStatic()))
                .toList();
        List<ApiMember> statics = members.stream().filter(ApiMember::isStatic).toList();
        boolean isOnlyNames = !statics.isEmpty() && (type.isEnum() || statics.size() == members.size());
        return paragraphs(
                heading(type),
                byOwner(members, ApiMember::signature),
                isOnlyNames ? imports("them", Stream.of(statics)) : "");
    }

    static String packageOf(String name) {
        String types = Api.TYPES.stream()
                .filter(type -> type.getPackageName().equals(name) && type.getEnclosingClass() == null)
                .map(type -> line(Api.nameOf(type), Comments.of(type).comment()))
                .collect(joining("\n"));
        Stream<Class<?>> vocabularies =
                Api.VOCABULARIES.stream().filter(type -> type.getPackageName().equals(name));
        return paragraphs(
                name + "\n" + types, imports("the words of its vocabularies", vocabularies.map(Pages::wordsOf)));
    }

    /** Each with all of its comment, and a word with its import. */
    static String members(List<ApiMember> members) {
        return ownersOf(members)
                .map(owner -> Api.nameOf(owner.getKey())
                        + (owner.getValue().stream().allMatch(ApiMember::isStatic)
                                ? "    " + Api.importOf(owner.getKey())
                                : "")
                        + owner.getValue().stream()
                                .sorted(AS_DECLARED)
                                .map(member -> ("\n  " + member.signature() + "\n"
                                                + member.documentation().indent(6))
                                        .stripTrailing())
                                .collect(joining()))
                .collect(joining("\n"));
    }

    private static String heading(Class<?> type) {
        return paragraphs(
                type.getCanonicalName(),
                Sources.fileOf(type).isPresent()
                        ? Comments.of(type).comment()
                        : "With each -sources.jar beside its jar, this has comments and the names of parameters.");
    }

    private static String byOwner(List<ApiMember> members, Function<ApiMember, String> signature) {
        return ownersOf(members)
                .map(owner -> Api.nameOf(owner.getKey()) + "\n" + lines(owner.getValue(), signature))
                .collect(joining("\n\n"));
    }

    private static Stream<Map.Entry<Class<?>, Collection<ApiMember>>> ownersOf(List<ApiMember> members) {
        return Multimaps.<Class<?>, ApiMember>index(members, ApiMember::owner).asMap().entrySet().stream();
    }

    private static String lines(Collection<ApiMember> members, Function<ApiMember, String> signature) {
        return members.stream()
                .sorted(AS_DECLARED)
                .map(member -> line(signature.apply(member), member.documentation()))
                .collect(joining("\n"));
    }

    private static String line(String name, String comment) {
        String line = Comments.lineOf(comment);
        return "  " + name + (line.isEmpty() ? "" : "  // " + line);
    }

    static String paragraphs(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).collect(joining("\n\n"));
    }
}
