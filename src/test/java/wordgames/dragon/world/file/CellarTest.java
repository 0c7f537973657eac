package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CellarTest {
    private final RawYaml cellar = RawYaml.of("src/main/resources/worlds/cellar.yaml");

    @Test
    void cellarUsesEveryKeyConditionAndEffectOfTheFormat() {
        RawYaml rooms = cellar.get("rooms").values();
        RawYaml things = cellar.get("portals", "artifacts", "creatures")
                .and(rooms.get("scenery"))
                .values();
        RawYaml actions = rooms.and(things).get("actions", "topics");
        RawYaml triggers = cellar.get("triggers").values();

        assertUses(cellar, Section.WORLD);
        assertUses(rooms, Section.ROOM);
        assertUses(things, Section.SCENERY, Section.PORTAL, Section.ARTIFACT, Section.CREATURE);
        assertUses(actions, Section.ACTION, Section.TOPIC);
        assertUses(triggers, Section.TRIGGER);
        assertUses(actions.and(triggers).get("when", "unless"), Section.CONDITIONS);
        assertUses(actions.and(triggers).get("effects"), Section.EFFECT);
    }

    private static void assertUses(RawYaml entries, Section... sections) {
        for (Section section : sections) {
            assertThat(entries.keys()).as("keys of %s", section).containsAll(section.keys());
        }
    }
}
