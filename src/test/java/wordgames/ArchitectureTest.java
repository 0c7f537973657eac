package wordgames;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who may import whom. */
class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("wordgames");

    private static final List<String> GAMES = List.of("wordgames.jotto..", "wordgames.hangman..", "wordgames.dragon..");

    /** From the top down. */
    private static final List<List<String>> DRAGON_LAYERS = List.of(
            List.of("ui"),
            List.of("authoring"),
            List.of("dialogue"),
            List.of("chart", "planner", "save"),
            List.of("search"),
            List.of("rules"),
            List.of("survey"),
            List.of("mapping", "artifacts", "creatures"),
            List.of("state"),
            List.of("world"));

    private static final String[] RULES = {
        "wordgames.jotto",
        "wordgames.jotto.solver",
        "wordgames.hangman",
        "wordgames.hangman.solver",
        "wordgames.dragon.planner..",
        "wordgames.dragon.search..",
        "wordgames.dragon.rules..",
        "wordgames.dragon.survey..",
        "wordgames.dragon.mapping..",
        "wordgames.dragon.artifacts..",
        "wordgames.dragon.creatures..",
        "wordgames.dragon.state..",
        "wordgames.dragon.world"
    };

    @Test
    void onlyTheCommandsImportAGame() {
        GAMES.forEach(game -> onlyImportedBy(game, game, "wordgames.cli"));
    }

    @Test
    void onlyTheRendererImportsJLine() {
        onlyImportedBy("org.jline..", "wordgames.terminal");
    }

    @Test
    void onlyTheCommandsImportPicocli() {
        onlyImportedBy("picocli..", "wordgames.cli");
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("wordgames.(**)").should().beFreeOfCycles().check(PROGRAM);
    }

    @Test
    void everyGameUsesTheSharedLoaderParserAndRenderer() {
        for (String game : List.of("jotto", "hangman", "dragon")) {
            assertThat(PROGRAM.getPackage("wordgames." + game).getPackageDependenciesFromThisPackageTree())
                    .map(JavaPackage::getName)
                    .contains("wordgames.words", "wordgames.command", "wordgames.terminal");
        }
    }

    @Test
    void dragonImportsRunDownwardsOnly() {
        for (int layer = 1; layer < DRAGON_LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packagesOf(DRAGON_LAYERS.subList(layer, DRAGON_LAYERS.size())))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packagesOf(DRAGON_LAYERS.subList(0, layer)))
                    .check(PROGRAM);
        }
    }

    @Test
    void everyDragonClassBelongsToALayer() {
        classes()
                .that()
                .resideInAPackage("wordgames.dragon.*..")
                .should()
                .resideInAnyPackage(packagesOf(DRAGON_LAYERS))
                .check(PROGRAM);
    }

    @Test
    void rulesKnowNothingOfTheOutsideWorldAndAreHandedTheirRandomness() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.io",
                        "java.nio.file..",
                        "java.nio.channels..",
                        "java.net..",
                        "java.time..",
                        "wordgames.terminal",
                        "wordgames.storage",
                        "wordgames.wordserver")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\..*Random.*")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PROGRAM);
    }

    @Test
    void onlyTheRendererWritesToTheStandardStreams() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wordgames.terminal")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(PROGRAM);
    }

    @Test
    void thePlugInInterfaceNeedsNothingElseOfOurs() {
        classes()
                .that()
                .resideInAPackage("wordgames.hangman.spi")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("wordgames.hangman.spi", "java..", "org.jspecify..")
                .check(PROGRAM);
    }

    private static void onlyImportedBy(String imported, String... importers) {
        noClasses()
                .that()
                .resideOutsideOfPackages(importers)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(imported)
                .check(PROGRAM);
    }

    private static String[] packagesOf(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(name -> "wordgames.dragon." + name + "..")
                .toArray(String[]::new);
    }
}
