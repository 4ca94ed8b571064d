package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Autoplay;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Prompt;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.text.Phrases;

/** A character being made or improved, one question at a time. Each question lists just the legal picks. */
@Value.Immutable
public abstract sealed class PbtaDraft permits ImmutablePbtaDraft {

    PbtaDraft() {}

    @Value.Parameter
    abstract Board board();

    @Value.Parameter
    abstract String name();

    @Value.Check
    void check() {
        if (!board().open().isEmpty() && prompt().isEmpty()) {
            throw new RulesException("this needs dice, so it must be played at a table");
        }
    }

    static PbtaDraft running(PbtaTable table, PbtaSheet sheet, List<MoveEffect> effects) {
        Run run = new Run(table.plus(sheet).board().withOpen(List.of()), EventSink.unread());
        run.open(sheet.name(), "creation");
        run.next(effects, Scope.of(sheet.name(), "creation"));
        return ImmutablePbtaDraft.of(run.finish(), sheet.name());
    }

    static PbtaDraft calling(PbtaTable table, MoveCall call) {
        return ImmutablePbtaDraft.of(table.after(call).board(), call.actor());
    }

    private Optional<Prompt> prompt() {
        return Prompt.all(board()).findFirst();
    }

    /** The next question, or empty when all are answered. */
    public final Optional<Choice> choice() {
        return prompt().map(Prompt::choice);
    }

    /** Answers the next question, and no other. No picks skips one that is optional. */
    public final PbtaDraft choose(String... picks) {
        Prompt prompt = prompt().orElseThrow(() -> new RulesException("nothing is left to pick"));
        return answered(
                prompt,
                Stream.of(picks).map(pick -> idOf(prompt.question(), pick)).toList());
    }

    /** Answers questions in order for as long as the picks last. An optional one that they pass over is skipped. */
    public final PbtaDraft pick(String... picks) {
        PbtaDraft draft = this;
        Deque<String> left = new ArrayDeque<>(List.of(picks));
        while (!left.isEmpty()) {
            Prompt prompt = draft.prompt()
                    .orElseThrow(() -> new RulesException(
                            "nothing is left to pick, so " + Wording.quoted(left.getFirst()) + " is too many"));
            Question question = prompt.question();
            List<String> taken = new ArrayList<>();
            while (!left.isEmpty()
                    && taken.size() < question.most()
                    && (taken.size() < question.fewest()
                            || question.optionId(left.getFirst()).isPresent())) {
                taken.add(idOf(question, left.removeFirst()));
            }
            draft = draft.answered(prompt, taken);
            if (!left.isEmpty() && question.optionId(left.getFirst()).isPresent() && !draft.offers(left.getFirst())) {
                question.check(ImmutableList.<String>builder()
                        .addAll(taken)
                        .add(left.getFirst())
                        .build());
            }
        }
        return draft;
    }

    private boolean offers(String pick) {
        return prompt().map(Prompt::question)
                .filter(next -> next.fewest() == 0
                        || next.takesOwnWords()
                        || next.optionId(pick).isPresent())
                .isPresent();
    }

    /** Gives every question that is left its first options, as few as it allows. */
    public final PbtaDraft withDefaults() {
        return answeringAll(prompt -> prompt.padded(List.of()));
    }

    /** Answers every question that is left at random. */
    public final PbtaDraft atRandom(Roller roller) {
        return answeringAll(prompt -> Policy.<Board>random()
                .choose(board(), prompt.choice())
                .roll(roller)
                .picks());
    }

    /** The finished sheet. Optional questions that are left are skipped; any other is named in the refusal. */
    public final PbtaSheet sheet() {
        PbtaDraft done = answeringAll(prompt -> {
            Require.that(prompt.question().fewest() == 0, "the sheet is not finished: " + prompt.choice());
            return List.of();
        });
        return done.soFar();
    }

    /** The sheet with the picks made until now. */
    public final PbtaSheet soFar() {
        return board().sheet(name()).withKnownNames(NameChecks.knownAt(board()));
    }

    private PbtaDraft answeringAll(Function<Prompt, List<String>> answers) {
        PbtaDraft draft = this;
        for (int steps = 0; draft.prompt().isPresent(); steps++) {
            Autoplay.checkGoesOn(steps);
            Prompt prompt = draft.prompt().orElseThrow();
            draft = draft.answered(prompt, answers.apply(prompt));
        }
        return draft;
    }

    private static String idOf(Question question, String pick) {
        question.checkNotBarred(pick);
        Catalogue<ChoiceOption> options = Catalogue.of(
                "option for " + question.title(), question.options(), ChoiceOption::id, ChoiceOption::label);
        return question.takesOwnWords()
                ? options.find(pick).map(ChoiceOption::id).orElse(Wording.oneLine(pick))
                : options.get(pick).id();
    }

    private PbtaDraft answered(Prompt prompt, List<String> picks) {
        return ImmutablePbtaDraft.of(prompt.answered(board(), picks, EventSink.unread()), name());
    }

    /** The next question with its options, or the finished sheet. */
    @Override
    public final String toString() {
        return Wording.fitted(prompt().map(Prompt::question)
                .map(next -> next.title() + " (pick " + Phrases.count(next.fewest(), next.most()) + "): "
                        + next.options().stream().map(PbtaDraft::shown).collect(joining(" | "))
                        + (next.takesOwnWords() ? " | or your own" : ""))
                .orElseGet(() -> soFar().toText()));
    }

    private static String shown(ChoiceOption option) {
        return Names.id(option.label()).startsWith(option.id()) ? option.label() : option.id() + ": " + option.label();
    }
}
