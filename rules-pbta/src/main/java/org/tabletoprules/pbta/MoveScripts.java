package org.tabletoprules.pbta;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.text.MoveNames;

/**
 * The way in for code, where the vocabulary cannot say what a move does. Content holds only the script's id, so it stays
 * data; a program registers its scripts before it plays or loads that content.
 */
public final class MoveScripts {

    private static final Map<String, BiFunction<PbtaTable, MoveCall, List<MoveEffect>>> SCRIPTS =
            new ConcurrentHashMap<>();

    private MoveScripts() {}

    /**
     * Registers a script for this JVM, in place of any with the same id, and gives the effect that runs it. The script
     * gets the table without its open moves and the move in hand, and says what happens. It must depend on nothing else.
     */
    public static MoveEffect register(String id, BiFunction<PbtaTable, MoveCall, List<MoveEffect>> script) {
        SCRIPTS.put(MoveNames.id(id), script);
        return new RunScript(id);
    }

    @Word(id = "run-script", doc = "Runs the code that is registered under an id.")
    record RunScript(@Key(value = "id", names = "script") String id) implements Effect {

        RunScript {
            id = MoveNames.id(id);
        }

        @Override
        public void run(Run run, Scope scope) {
            BiFunction<PbtaTable, MoveCall, List<MoveEffect>> script = SCRIPTS.get(id);
            if (script == null) {
                throw new RulesException("no script is registered as " + Wording.quoted(id));
            }
            MoveCall call = MoveCall.of(scope.self(), scope.source())
                    .at(scope.targets().toArray(String[]::new))
                    .given(scope.facts().toArray(String[]::new));
            PbtaTable table = PbtaTable.showing(run.board().withOpen(List.of()));
            run.next(script.apply(table, call), scope);
        }

        @Override
        public String toString() {
            return "run the script " + id;
        }
    }
}
