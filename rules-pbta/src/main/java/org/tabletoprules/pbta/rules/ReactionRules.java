package org.tabletoprules.pbta.rules;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;

/** Rules that add to what happens, or to what can be chosen. */
public final class ReactionRules {
    private ReactionRules() {}

    @Word(id = "on", doc = "Runs effects each time that a moment comes.")
    public record On(
            @Key("moment") MoveMoment moment,
            @Key("effects") ImmutableList<MoveEffect> effects) implements Rule {

        @Override
        public String toString() {
            return RuleText.sentence(this);
        }
    }

    @Word(id = "offer", doc = "Options to take at any time or at a moment; with uses, it is hold.")
    public record Offer(@Key("options") ImmutableList<MoveOption> options) implements Rule.Single {
        public Offer {
            Require.that(!options.isEmpty(), "an offer or hold needs at least one option");
        }

        @Override
        public String toString() {
            return "you may take " + (options.size() == 1 ? "this option: " : "any of " + Option.THESE)
                    + Option.textOf(options);
        }
    }

    @Word(id = "instead", doc = "Replaces what a settled roll does.")
    public record Instead(@Key("effects") ImmutableList<MoveEffect> effects) implements Rule {

        @Override
        public String toString() {
            return "in place of the usual result, " + Phrases.series(effects);
        }
    }

    @Word(id = "more-options", doc = "Adds options to the lists with a title.")
    public record MoreOptions(
            @Key(value = "list", names = "list") String list,
            @Key("options") ImmutableList<MoveOption> options) implements Rule.Single {
        public MoreOptions {
            list = MoveNames.id(list);
            if (options.isEmpty()) {
                throw new RulesException("there are no options to add to " + Wording.quoted(list));
            }
        }

        @Override
        public String toString() {
            return "when you pick from the list \"" + MoveNames.title(list) + "\", you may also pick: "
                    + Option.textOf(options);
        }
    }

    @Word(id = "suggest", doc = "Options, moves and traits that come first when you pick, and so are the defaults.")
    public record Suggest(@Key("picks") ImmutableList<String> picks) implements Rule.Single {
        @Override
        public String toString() {
            return "the usual picks are " + Phrases.joined(picks, "and");
        }
    }
}
