package wordgames.dragon.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wordgames.Dice;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.ThingId;

/** The nine functions of the specification's section 3.2.2.2. */
class MappingTest {
    private final Playthrough game = Playthrough.on("""
              crack: {from: hall, direction: west, to: cave, hidden: true, description: a crack}
            artifacts:
              mop: {description: Wet., in: hall}
              ring: {description: Gold., in: orc}
            creatures:
              orc: {description: Green., strength: 5, in: hall}
            """);
    private final Mapping mapping = game.rules.mapping();
    private final RoomId hall = game.room("hall");
    private final RoomId yard = game.room("yard");

    @Test
    void successorGivesTheAdjacentRoom() {
        assertThat(mapping.successor(game.state, hall, Direction.NORTH)).contains(yard);
        assertThat(mapping.successor(game.state, hall, Direction.SOUTH)).isEmpty();
    }

    @Test
    void roomsInitializerPlacesThingsAtRandomAndListsTheirRoomsInOrder() {
        List<ThingId> things = List.of(game.id("mop"), game.id("orc"));
        Set<List<Place>> layouts = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            Mapping.Initialized placed =
                    mapping.initializeRooms(game.state, things, thing -> List.of(hall, yard), new Dice(seed));
            assertThat(placed.places())
                    .isEqualTo(things.stream().map(placed.state()::placeOf).toList());
            layouts.add(placed.places());
        }
        assertThat(layouts).hasSize(4);
    }

    @Test
    void roomDecoratorAddsToTheEndOfWhatTheRoomDescriberGives() {
        assertThat(mapping.describeRoom(game.state, hall)).isEqualTo("A hall.");
        Playthrough sooty = Playthrough.on("creatures: {imp: {description: An imp., strength: 1, mark: It is sooty.}}");
        TextId soot =
                sooty.rules.world().monster(sooty.id("imp")).lines().mark().orElseThrow();

        assertThat(sooty.rules
                        .mapping()
                        .describeRoom(sooty.rules.mapping().decorateRoom(sooty.state, hall, soot), hall))
                .isEqualTo("A hall. It is sooty.");
    }

    @Test
    void portalListerGivesTheDirectionAndDescriptionOfEachVisiblePortal() {
        assertThat(mapping.listPortals(game.state, hall))
                .containsExactly(new Exit(game.id("arch"), hall, Direction.NORTH, yard, "an arch"));
    }

    @Test
    void artifactListerLeavesOutWhatMonstersCarry() {
        assertThat(mapping.listArtifacts(game.state, hall)).containsExactly(game.id("mop"));
    }

    @Test
    void creaturesListerGivesTheCreaturesInARoom() {
        assertThat(mapping.listCreatures(game.state, hall)).containsExactly(game.id("orc"));
        assertThat(mapping.listCreatures(game.state, yard)).isEmpty();
    }

    @Test
    void moveableObjectsCanBeAddedAndRemoved() {
        assertThat(mapping.listCreatures(mapping.addMoveableObject(game.state, game.id("orc"), yard), yard))
                .containsExactly(game.id("orc"));
        assertThat(mapping.listArtifacts(mapping.removeMoveableObject(game.state, game.id("mop")), hall))
                .isEmpty();
    }
}
