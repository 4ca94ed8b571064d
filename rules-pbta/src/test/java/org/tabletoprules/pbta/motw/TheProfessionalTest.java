package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.SheetEffects.learn;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;
import static org.tabletoprules.pbta.motw.Trials.BITE_ANN;
import static org.tabletoprules.pbta.motw.Trials.BITE_BOB;
import static org.tabletoprules.pbta.motw.Trials.annTaking;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;
import static org.tabletoprules.pbta.motw.Trials.veteran;
import static org.tabletoprules.pbta.motw.Trials.wounded;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.testing.Scenario;

class TheProfessionalTest {
    private static PbtaSheet agent() {
        return draft(TheProfessional.PLAYBOOK)
                .pick(
                        "Good intel",
                        "Well-armed",
                        "Budget cuts",
                        "Live capture",
                        "Medic",
                        "Unfazeable",
                        "Bottle It Up",
                        "Sniper rifle",
                        "9mm",
                        "Big knife",
                        "Flak vest")
                .sheet();
    }

    @Test
    void picksMakeTheSheetAndTheAgencyCanChange() {
        assertThat(agent().stat("Cool")).as("+2, and Unfazeable").isEqualTo(3);
        assertThat(agent().gear("sniper rifle").harm()).hasValue(4);
        assertThat(levelled(agent(), "Change the Agency", "A new resource", "Weird tech")
                        .trait("resources"))
                .hasSize(3);
        assertThat(levelled(agent(), "Change the Agency", "Other red tape", "Budget cuts", "Bureaucratic")
                        .trait("red tape"))
                .containsExactly("Live capture", "Bureaucratic");
        assertThatThrownBy(() -> levelled(agent(), "+1 Cool")).hasMessageContaining("legal only if");
    }

    @Test
    void hiredHuntersDealWithTheAgency() {
        Scenario after = Scenario.at(Hunters.GAME, veteran(agent()), hunter("Bob"), hunter("Cat"))
                .play("Ann", MotwExperience.LEVEL_UP, "Get hunters hired", "Cat");
        assertThat(after.sheet("Cat").moves()).containsExactly("deal-with-the-agency");
        assertThat(after.sheet("Bob").moves()).isEmpty();
    }

    @Test
    void aMissCutsYouOffFromTheAgency() {
        MoveCall deal = call(TheProfessional.DEAL_WITH_THE_AGENCY);
        Scenario cutOff =
                annWith(TheProfessional.DEAL_WITH_THE_AGENCY).rolling(6).play(deal);
        assertThat(cutOff.refusal(deal)).contains("in disgrace");
        assertThat(cutOff.refusal(deal.given("making excuses"))).isEmpty();
        assertThat(cutOff.spend("Ann", "Square things with the Agency").refusal(deal))
                .isEmpty();
    }

    @Test
    void whatIsBottledUpComesOutOnOtherMoves() {
        Scenario ann =
                annWith(TheProfessional.BOTTLE_IT_UP).rolling(7).play("Ann", ACT_UNDER_PRESSURE, "Bottle It Up", "+3");
        assertThat(ann.total()).isEqualTo(10);
        assertThat(ann.sheet("Keeper").hold("Bottle It Up")).isEqualTo(3);
        assertThat(ann.rolling(9)
                        .play("Ann", INVESTIGATE_A_MYSTERY, "Stress shows", "Stress shows")
                        .total())
                .isEqualTo(7);
        assertThat(ann.offers(call(ACT_UNDER_PRESSURE), "Stress shows")).isFalse();
        assertThat(ann.offers(MoveCall.of("Bob", INVESTIGATE_A_MYSTERY), "Stress shows"))
                .isFalse();
    }

    @Test
    void awarenessAddsArmourUpToTwo() {
        Scenario ann = annWith(TheProfessional.BATTLEFIELD_AWARENESS);
        assertThat(Stream.of(0, 1, 2)
                        .map(worn -> ann.apply("Ann", gain(SELF, "Vest (" + worn + "-armour)"))
                                .play(BITE_ANN)
                                .marks("Ann", HARM)))
                .containsExactly(2, 1, 1);
    }

    @Test
    void gettingThemOutOnAWeakHitHurts() {
        Scenario ann = annWith(TheProfessional.LEAVE_NO_ONE_BEHIND).rolling(7);
        assertThat(ann.play("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, "Get them out")
                        .marks("Ann", HARM))
                .isEqualTo(3);
        assertThat(ann.play("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, "Stay unhurt")
                        .marks("Ann", HARM))
                .isZero();
    }

    @Test
    void aBeatenMonsterHurtsNoRescuer() {
        Scenario ann = annWith(TheProfessional.LEAVE_NO_ONE_BEHIND)
                .apply("Beast", learn(SELF, "Monster Move"), harm(SELF, 10));
        assertThat(ann.rolling(7)
                        .play("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, "Get them out")
                        .marks("Ann", HARM))
                .isZero();
    }

    @Test
    void aMedicReplacesFirstAid() {
        Scenario ann = wounded("Bob", TheProfessional.MEDIC);
        Scenario strong = ann.rolling(10).play("Ann", TheProfessional.MEDIC);
        Scenario weak = ann.rolling(7).play("Ann", TheProfessional.MEDIC, "Stabilise");
        assertThat(strong.marks("Bob", HARM)).isEqualTo(3);
        assertThat(strong.sheet("Bob").is(UNSTABLE)).isFalse();
        assertThat(strong.refusal(call(TheProfessional.MEDIC))).contains("no legal target");
        assertThat(weak.marks("Bob", HARM)).isEqualTo(5);
        assertThat(weak.sheet("Bob").is(UNSTABLE)).isFalse();
        assertThat(ann.rolling(6).play("Ann", TheProfessional.MEDIC).marks("Bob", HARM))
                .isEqualTo(6);
        assertThat(ann.refusal(call(MotwHarm.FIRST_AID))).contains("ruled out by Medic");
    }

    @Test
    void anArmouredVehicleGuardsThoseAboard() {
        Scenario aboard = annTaking(TheProfessional.MOBILITY, "Van", "Armoured", "Roomy", "Slow")
                .spend("Ann", "Say who is aboard", "Bob");
        assertThat(aboard.play(BITE_BOB).marks("Bob", HARM)).isEqualTo(2);
        assertThat(aboard.play(BITE_ANN).marks("Ann", HARM)).isEqualTo(3);
        assertThat(aboard.spend("Ann", "Say who is aboard").play(BITE_BOB).marks("Bob", HARM))
                .isEqualTo(3);
    }

    @Test
    void namingOneVehiclesRidersLeavesTheOthers() {
        PbtaSheet ann = annTaking(TheProfessional.MOBILITY, "Van", "Armoured", "Roomy", "Slow")
                .sheet("Ann");
        Scenario two = Scenario.at(Hunters.GAME, ann, ann.renamed("Cal"), Hunters.hunter("Bob"), Hunters.beast())
                .spend("Ann", "Say who is aboard", "Bob")
                .spend("Cal", "Say who is aboard", "Ann");
        assertThat(two.play(BITE_BOB).marks("Bob", HARM)).isEqualTo(2);
        Scenario emptied = two.spend("Cal", "Say who is aboard", "Cal").spend("Cal", "Say who is aboard");
        assertThat(emptied.play(BITE_BOB).marks("Bob", HARM)).isEqualTo(2);
        assertThat(emptied.play(BITE_ANN).marks("Ann", HARM)).isEqualTo(3);
        assertThat(emptied.play(MoveCall.of("Beast", MotwHarm.ATTACK).at("Cal")).marks("Cal", HARM))
                .isEqualTo(3);
    }

    @Test
    void aMonsterThatStrikesARescuerIsBeingFought() {
        Scenario struck = Hunters.annWith(TheProfessional.LEAVE_NO_ONE_BEHIND, TheMundane.THE_POWER_OF_HEART)
                .rolling(8)
                .play("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, "Get them out", "A threat's attack");

        assertThat(struck.marks("Ann", HARM)).isEqualTo(3);
        assertThat(struck.play("Ann", HunterMoves.HELP_OUT).total()).isEqualTo(10);
    }

    @Test
    void anArmouredVehicleGuardsABystanderToo() {
        PbtaSheet ann = annTaking(TheProfessional.MOBILITY, "Van", "Armoured", "Roomy", "Slow")
                .sheet("Ann");
        Scenario aboard = Scenario.at(
                        MotwThreat.of("Bob", MotwThreatType.VICTIM).addTo(Hunters.GAME.table(ann, Hunters.beast())))
                .spend("Ann", "Say who is aboard", "Bob")
                .spend("Ann", "Say who is aboard", "Bob");
        assertThat(aboard.play(BITE_BOB).marks("Bob", HARM)).isEqualTo(2);
        assertThat(aboard.spend("Bob", "Get out of the vehicle").play(BITE_BOB).marks("Bob", HARM))
                .isEqualTo(3);
    }

    @Test
    void aRescueIsPartOfAFight() {
        Scenario after = annWith(TheProfessional.LEAVE_NO_ONE_BEHIND, TheWronged.BERSERK)
                .rolling(7)
                .play("Ann", TheProfessional.LEAVE_NO_ONE_BEHIND, "Get them out", "8 harm");

        assertThat(after.marks("Ann", HARM)).isEqualTo(8);
        assertThat(after.sheet("Ann").isInPlay()).isTrue();
    }
}
