package wordgames.dragon.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.dragon.world.file.WorldReader;

class DotTest {
    @Test
    void graphShowsRegionsLocksGuardsAndSecrets() {
        List<String> lines = Dot.of(WorldFiles.open("cellar"));

        assertThat(lines).startsWith("digraph \"cellar\" {").endsWith("}");
        assertThat(String.join("\n", lines))
                .contains(
                        "subgraph \"cluster_stores\" {",
                        "\"stairs\" [label=\"Foot of the Stairs\\n(stairs)\", peripheries=2];",
                        "\"barrel-hall\" -> \"undercroft\" [label=\"north / south\\nkey: brass-key\", dir=both",
                        "guard: rat",
                        "\"far-drain\" -> \"coal-hole\" [label=\"up\"];")
                .containsPattern("\"wine-vault\" -> \"nook\" .*style=dashed");
    }

    @Test
    void authorsTextStaysText() {
        String world = """
                format: 1
                id: graph
                title: Test
                rooms:
                  node:
                    name: "\\"]; x -> y; \\\\N &lt; \\e\\\\"
                    description: x
                    actions: [{verbs: end, message: x, effects: [{win: x}]}]
                """;

        assertThat(Dot.of(WorldReader.read(world, "test", "test")))
                .contains("  \"node\" [label=\"\\\"]; x -> y; \\\\N &amp;lt; ^[\\\\\\n(node)\", peripheries=2];");
    }
}
