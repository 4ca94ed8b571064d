package org.tabletoprules.pbta.rulebook;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.text.Phrases;

/**
 * One use of a name, as an id.
 *
 * @param use the kind of the word that has it, or empty text where it is defined or on a sheet
 */
public record Mention(NameSort sort, String name, String use) {

    public static Mention of(NameSort sort, String name) {
        return new Mention(sort, Names.id(name), "");
    }

    /** Those of the word and of all the words within it. */
    public static Stream<Mention> in(MoveWord word) {
        return MoveParts.within(word).flatMap(Mention::inItself);
    }

    public static Stream<Mention> inItself(MoveWord word) {
        WordType type = WordType.of(word.getClass());
        ImmutableMap<String, Object> arguments = type.argumentsOf(word);
        return type.parameters().stream()
                .flatMap(parameter -> Stream.ofNullable(arguments.get(parameter.key()))
                        .flatMap(argument -> argument instanceof List<?> list ? list.stream() : Stream.of(argument))
                        .flatMap(value -> in(value, parameter.names(), type.id())));
    }

    private static Stream<Mention> in(Object value, String names, String use) {
        if (value instanceof MoveMoment moment) {
            return Stream.of(of(moment, use));
        }
        if (value instanceof PbtaGear gear) {
            return on(gear);
        }
        if (names.isEmpty()) {
            return Stream.empty();
        }
        NameSort sort = NameSort.valueOf(Ascii.toUpperCase(names));
        String name = value.toString();
        return sort.isDefinition()
                ? Stream.of(of(sort, name))
                : Stream.concat(
                        Stream.of(new Mention(sort, name, use)),
                        MoveNames.blanksOf(name).map(blank -> new Mention(NameSort.BLANK, blank, use)));
    }

    public static Mention of(MoveMoment moment, String use) {
        return moment.id().startsWith(Phrases.MARKING)
                ? new Mention(NameSort.TRACK, moment.id().substring(Phrases.MARKING.length()), use)
                : new Mention(NameSort.MOMENT, moment.id(), use);
    }

    public static Stream<Mention> on(PbtaGear gear) {
        return Stream.concat(
                Stream.of(of(NameSort.GEAR, gear.id())), gear.tags().stream().map(tag -> of(NameSort.TAG, tag)));
    }

    /** All but its tracks, which a sheet defines. */
    public static Stream<Mention> on(PbtaSheet sheet) {
        return Streams.concat(
                sheet.traits().keySet().stream().map(trait -> of(NameSort.TRAIT, trait)),
                Sheets.trait(sheet, PbtaSheet.KIND).stream().map(kind -> of(NameSort.STATE, kind)),
                Sheets.trait(sheet, PbtaSheet.ADVANCED_MOVES).stream().map(move -> of(NameSort.MOVE, move)),
                sheet.gear().stream().flatMap(Mention::on),
                sheet.lasting().stream().flatMap(held -> in(held.rule())));
    }

    public static Stream<Mention> ofTracks(PbtaSheet sheet) {
        return sheet.tracks().keySet().stream().map(track -> of(NameSort.TRACK, track));
    }
}
