package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.PlaybookParts.*;

import com.google.common.collect.ImmutableMap;
import java.util.function.Function;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveRule;

/** Allies and teams. A hunter's are kept as traits such as "backup allies" and "backup teams", which list names. */
public final class MotwAllies {
    /** Each type, and how one acts. */
    public static final ImmutableMap<String, String> TYPES = ImmutableMap.of(
            "Subordinate", "obeys to the letter",
            "Lieutenant", "obeys in spirit",
            "Friend", "gives comfort",
            "Bodyguard", "gets in danger's way",
            "Confidante", "gives advice",
            "Backup", "stands by you");

    /** The hunter picks a type and a name. */
    public static final MoveEffect GAIN_AN_ALLY =
            worded("you gain an ally: pick a type and a name", ofType(MotwAllies::ally));

    public static final MoveEffect GAIN_A_TEAM =
            worded("you gain a team of allies: pick a type and a name", ofType(type -> askName(type + " teams")));

    /** It notes the type on the bystander's sheet, as "ally of" the hunter. */
    static final MoveEffect WIN_OVER_A_BYSTANDER = worded(
            "a bystander becomes your ally",
            when(is(TARGET, "bystander"), ofType(type -> write(TARGET, "ally of {self}", type))),
            when(not(exists(TARGET)), story("If they are a bystander, they become your ally: pick a type")));

    /** An ally who was only talked round stays past the mystery if the Keeper says so. */
    private static final MoveRule ALLY_FOR_NOW = on(
                    END_OF_MYSTERY,
                    masterChooses(
                            "Was enough done for the ally?",
                            option("The alliance ends", erase(BOUND, "ally of {self}")),
                            option("The ally stays")))
            .once()
            .wordedAs("an ally for this mystery");

    static final MoveEffect TALK_A_BYSTANDER_ROUND = worded(
            "a bystander becomes your ally for this mystery, or for good if you do enough for them. One who learns that you used them may turn on you",
            WIN_OVER_A_BYSTANDER,
            when(is(TARGET, "bystander"), take(ALLY_FOR_NOW)));

    private MotwAllies() {}

    /** The hunter names an ally of this type. */
    public static MoveEffect ally(String type) {
        return askName(Catalogue.of("type of ally", TYPES.keySet(), name -> name, name -> name)
                        .get(type) + " allies");
    }

    private static MoveEffect ofType(Function<String, MoveEffect> effect) {
        return chooseOne("Type of ally", optionsFor(effect, TYPES.keySet().toArray(String[]::new)));
    }
}
