package org.tabletoprules.shell.help;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;

/** A public method, constructor or constant of the library. */
record ApiMember(Member member) {
    Class<?> owner() {
        return member.getDeclaringClass();
    }

    String name() {
        return member instanceof Method || member instanceof Field
                ? member.getName()
                : "new " + owner().getSimpleName();
    }

    boolean isStatic() {
        return Modifier.isStatic(member.getModifiers());
    }

    boolean isConstant() {
        return member instanceof Field && isStatic();
    }

    boolean isWord() {
        return ((AnnotatedElement) member).isAnnotationPresent(Word.class);
    }

    Class<?> result() {
        return member instanceof Method method
                ? method.getReturnType()
                : member instanceof Field field ? field.getType() : owner();
    }

    List<Parameter> parameters() {
        return member instanceof Executable code ? List.of(code.getParameters()) : List.of();
    }

    Comments.Declaration declaration() {
        if (member instanceof Field) {
            return Comments.ofField(owner(), name());
        }
        List<String> types = parameters().stream()
                .map(each -> each.getParameterizedType().getTypeName())
                .toList();
        return Comments.ofMethod(owner(), member instanceof Method ? name() : "<init>", types);
    }

    /** Its comment, or else the line of the word that it is. */
    String documentation() {
        Word word = ((AnnotatedElement) member).getAnnotation(Word.class);
        String comment = declaration().comment();
        return comment.isEmpty() && word != null ? word.doc() : comment;
    }

    /** Such as {@code static Dice of(int count, int sides)}. */
    String signature() {
        Type result = member instanceof Method method
                ? method.getGenericReturnType()
                : member instanceof Field field ? field.getGenericType() : null;
        return (isStatic() ? "static " : "") + (result == null ? "" : brief(result) + " ") + call();
    }

    /** Such as {@code of(int count, int sides)}. */
    String call() {
        if (member instanceof Field) {
            return name();
        }
        List<Parameter> parameters = parameters();
        List<String> names = declaration().parameterNames();
        StringJoiner call = new StringJoiner(", ", name() + "(", ")");
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Key key = parameter.getAnnotation(Key.class);
            String name = i < names.size()
                    ? names.get(i)
                    : key != null ? key.value() : parameter.isNamePresent() ? parameter.getName() : "";
            String type = brief(parameter.getParameterizedType());
            call.add(((parameter.isVarArgs() ? type.replaceFirst("\\[]$", "...") : type) + " " + name).strip());
        }
        return call.toString();
    }

    private static String brief(Type type) {
        return type.getTypeName()
                .replaceAll("\\b[a-z0-9]+\\.|\\? (extends|super) ", "")
                .replace('$', '.');
    }

    /** What a type itself declares, without what every object has. */
    static Stream<ApiMember> declaredBy(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(each -> Modifier.isPublic(each.getModifiers()) && !each.isSynthetic())
                .map(ApiMember::new)
                .filter(each ->
                        !each.name().matches(type.isEnum() ? "values|valueOf|toString" : "equals|hashCode|toString"));
    }
}
