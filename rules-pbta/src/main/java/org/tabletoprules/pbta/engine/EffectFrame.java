package org.tabletoprules.pbta.engine;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.rules.ReactionRules;

/** An effect waiting for its turn. */
record EffectFrame(MoveEffect effect, Scope scope) implements Frame {
    private static final ImmutableSet<Topic> SUGGESTED =
            Sets.immutableEnumSet(Topic.OPTION, Topic.LEARN_MOVE, Topic.WRITE_TRAIT);

    @Override
    public List<Question> questions(Board board) {
        if (!(effect instanceof AskingEffect asking)) {
            return List.of();
        }
        Question question = asking.ask(board, scope);
        return question.options().isEmpty() ? List.of() : List.of(suggestionsFirst(question, board));
    }

    private Question suggestionsFirst(Question question, Board board) {
        if (question.topic() == Topic.CHARACTER && scope.move().isEmpty()) {
            // Hold that is aimed at someone is meant for them.
            return question.startingWith(scope.targets());
        }
        if (!SUGGESTED.contains(question.topic())) {
            return question;
        }
        return question.startingWith(board.rules(ReactionRules.Suggest.class, scope.seenBy(question.decider())).stream()
                .flatMap(active -> active.rule().picks().stream())
                .toList());
    }

    @Override
    public void proceed(Run run) {
        ((Effect) effect).run(run, scope);
    }

    @Override
    public void answer(Run run, Question question, List<String> picks) {
        ((AskingEffect) effect).answered(run, scope, picks);
    }
}
