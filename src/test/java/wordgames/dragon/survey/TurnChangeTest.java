package wordgames.dragon.survey;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wordgames.Dice;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

class TurnChangeTest {
    private static final int GAMES = 6;
    private static final int TURNS = 80;

    static List<String> worlds() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/worlds"))) {
            Stream<String> small = files.map(Path::toString)
                    .filter(name -> name.endsWith(".yaml"))
                    .sorted();
            return Stream.concat(WorldFiles.BUILT_IN.stream(), small).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void harmlessChangeNeverRuinsAGame(String name) {
        World world = WorldFiles.open(name);
        int harmless = 0;
        for (long seed = 0; seed < GAMES; seed++) {
            Playthrough game = new Playthrough(world, seed);
            Dice dice = new Dice(seed);
            for (int turn = 0; turn < TURNS && !game.state.isOver(); turn++) {
                GameState before = game.state;
                game.wander(1, dice);
                if (new TurnChange(before, game.state).isHarmless()) {
                    harmless++;
                    assertThat(Survey.ruinOf(game.state).isPresent()
                                    && Survey.ruinOf(before).isEmpty())
                            .as("ruined in seed %d at turn %d", seed, turn)
                            .isFalse();
                }
            }
        }
        assertThat(harmless).isPositive();
    }
}
