package wordgames.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      GAMES_HOME,    mine, mine/f",
        "Windows 11, GAMES_HOME,    mine, mine/f",
        "Linux,      GAMES_HOME,    '',   me/.local/share/word-games/f",
        "Linux,      HOME,          home, home/.local/share/word-games/f",
        "Linux,      XDG_DATA_HOME, data, me/.local/share/word-games/f",
        "Mac OS X,   OTHER,         x,    me/Library/Application Support/word-games/f",
        "Windows 11, APPDATA,       app,  app/word-games/f",
        "Windows 11, OTHER,         x,    me/AppData/Roaming/word-games/f"
    })
    void gamesHomeComesBeforeThePlatformsUsualFolder(String system, String variable, String value, Path expected) {
        assertThat(DataFolder.locate(Map.of(variable, value), system, "me").file("f"))
                .contains(expected);
    }

    @Test
    void xdgDataHomeCountsWhenItIsAbsolute(@TempDir Path data) {
        assertThat(DataFolder.locate(Map.of("XDG_DATA_HOME", data.toString()), "Linux", "me")
                        .file("f"))
                .contains(data.resolve("word-games/f"));
    }

    @Test
    void theFolderIsMadeByTheFirstWriteAndNotBefore(@TempDir Path parent) {
        DataFolder folder = DataFolder.at(parent.resolve("data"));
        Path file = folder.file("kept/cellar.sav").orElseThrow();
        assertThat(parent).isEmptyDirectory();

        folder.write("kept/cellar.sav", "text");

        assertThat(file).hasContent("text");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void foldersAreMadeForTheirOwnerAlone(@TempDir Path parent) throws IOException {
        DataFolder.at(parent.resolve("share/data")).write("file", "text");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(parent.resolve("share"))))
                .isEqualTo("rwx------");
    }
}
