package org.tabletoprules.strike.combat.policy;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.words.HealthWords;

class ValuationsTest {
    private static List<Class<?>> recordsOf(Class<?> type) throws IOException {
        return ClassPath.from(type.getClassLoader()).getAllClasses().stream()
                .filter(found -> found.getPackageName().startsWith(Fight.class.getPackageName()))
                .<Class<?>>map(ClassPath.ClassInfo::load)
                .filter(found -> found.isRecord() && type.isAssignableFrom(found))
                .toList();
    }

    @Test
    void everyEffectAndEveryQuestionIsValued() throws IOException {
        assertThat(recordsOf(Effect.class)).contains(HealthWords.Heal.class).allMatch(Valuations.ALL::covers);
        assertThat(recordsOf(Frame.Question.class)).contains(Menu.class).allMatch(Valuations.ALL::covers);
    }
}
