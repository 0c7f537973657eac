package wordgames.dragon.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.dragon.authoring.Finding.error;
import static wordgames.dragon.authoring.Finding.warning;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.file.WorldReader;

class InspectionTest {

    @Test
    void reportsAnUnreachableRoomAndItsArtifactButNotItsScenery() {
        assertThat(inspectHallWith("""
                  attic: {name: Attic, description: x, scenery: {beam: x}}
                artifacts:
                  trunk: {description: x, in: attic}
                """))
                .containsExactly(
                        error("Room \"attic\" can never be reached."),
                        error("\"trunk\" can never be found: every place where it may start is out of reach."));
    }

    @Test
    void reportsThingsThatAreNeverRevealedBroughtOnOrUnlocked() {
        assertThat(inspectHallWith("""
                artifacts:
                  pin: {description: x, hidden: true}
                  genie: {description: x, in: nowhere}
                  safe: {description: x, container: locked}
                  will: {description: x, in: safe}
                """))
                .containsExactly(
                        error("\"pin\" can never be found: it stays hidden."),
                        error("\"genie\" starts nowhere, and nothing that can happen brings it within reach."),
                        error("\"will\" can never be found: it stays shut away or in the dark."));
    }

    @Test
    void reportsActionsTopicsAndTriggersThatCanNeverHappen() {
        assertThat(inspectHallWith("""
                flags: [never]
                artifacts:
                  wand: {description: x, in: nowhere}
                creatures:
                  frog:
                    description: x
                    strength: 1
                    actions:
                      - {verbs: kiss, when: {flag: never}, message: x}
                      - {verbs: tap, tool: wand, message: x}
                    topics:
                      - {about: ponds, when: {flag: never}, message: x}
                triggers:
                  rain: {when: {flag: never}, message: x}
                """))
                .contains(
                        error("The action \"kiss\" of \"frog\" can never happen: its conditions never hold."),
                        error("The action \"tap\" of \"frog\" can never happen: its tool can never be found."),
                        error("The topic \"ponds\" of \"frog\" can never happen: its conditions never hold."),
                        error("The trigger \"rain\" can never happen: its conditions never hold."));
    }

    @Test
    void reportsAnActionThatContradictsItselfOrIsAlwaysForestalled() {
        assertThat(inspectHallWith("""
                      - {verbs: hop, when: {has: pin}, unless: {has: pin}, message: x}
                      - {verbs: [sing, hum], message: x}
                      - {verbs: sing, when: {has: pin}, message: x}
                      - {verbs: [hum, whistle], message: x}
                artifacts:
                  pin: {description: x}
                """))
                .containsExactly(
                        warning("The action \"sing\" of \"hall\" can never happen: one above it always fits first."),
                        error(
                                "The action \"hop\" of \"hall\" can never happen: its conditions contradict each other."));
    }

    @Test
    void reportsAScoreThatNothingAwards() {
        assertThat(inspectHallWith("scores: {forgotten: 5}"))
                .containsExactly(error("No effect awards the score \"forgotten\", so nobody can earn full marks."));
    }

    @Test
    void keepsQuietAboutWhatIsMarkedUnreachable() {
        assertThat(inspectHallWith("""
                          attic: {name: Attic, description: x}
                        artifacts:
                          trunk: {description: x, in: attic}
                        unreachable: [attic]
                        """)).isEmpty();
    }

    private static List<Finding> inspectHallWith(String more) {
        String hall = """
                format: 1
                id: hall
                title: Hall
                rooms:
                  hall:
                    name: Hall
                    description: x
                    actions:
                      - {verbs: leave, message: x, effects: [{win: x}]}
                """;
        return Inspection.of(new Rules(WorldReader.read(hall + more, "hall", "hall")));
    }
}
