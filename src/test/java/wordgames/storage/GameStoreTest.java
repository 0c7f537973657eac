package wordgames.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wordgames.storage.GameName.HANGMAN;
import static wordgames.storage.GameName.JOTTO;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.storage.KeptGames.DailyStatus;

class GameStoreTest {
    private static final LocalDate TODAY = LocalDate.of(2025, 3, 1);
    private static final Progress END = Progress.of("over");

    @TempDir
    Path home;

    /** Ten to midnight on {@code TODAY}, in a zone where it is already tomorrow in Greenwich. */
    private Instant now = Instant.parse("2025-03-02T07:50:00Z");

    private final Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.ofHours(-8));
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    @Test
    void gameInWhichNothingWasDoneLeavesNothing() {
        try (GameStore store = window()) {
            assertThat(store.begin("classic").leave()).isFalse();
        }
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void anyTextComesBackAsItWasKept() {
        Progress odd = Progress.of(" é=\\u12 #\n").with("a key: é", "\tline\r\n%s\\");
        try (GameStore store = window()) {
            store.begin("aux").keep(() -> odd);
        }
        assertThat(kept()).extracting(KeptGame::progress).containsExactly(odd);
    }

    @Test
    void promptDoesNotWaitForTheWrite() {
        CompletableFuture<Progress> slow = new CompletableFuture<>();
        try (GameStore store = window()) {
            store.begin("classic").keep(slow::join);
            assertThat(kept()).isEmpty();
            slow.complete(Progress.of("late"));
        }
        assertThat(summaries()).containsExactly("late");
    }

    @Test
    void gameTakenUpAgainKeepsItsOneFile() {
        leave("first");
        try (GameStore store = window()) {
            store.resume(kept().get(0)).keep(() -> Progress.of("second"));
        }
        assertThat(summaries()).containsExactly("second");
    }

    @Test
    void twoWindowsGoOnAsTwoAndAWinInOneLeavesTheOther() {
        leave("start");
        KeptGame game = kept().get(0);
        try (GameStore one = window();
                GameStore other = window()) {
            Attempt winner = one.resume(game);
            assertThat(other.resume(game).leave()).isTrue();
            winner.keep(() -> Progress.of("ahead"));
            winner.leave();
            assertThat(summaries()).containsExactlyInAnyOrder("start", "ahead");
            winner.finish(true, 3, Assistance.NONE, END);
        }
        assertThat(summaries()).containsExactly("start");
    }

    @Test
    void staleListingDoesNotTurnAGameBack() {
        leave("old");
        KeptGame stale = kept().get(0);
        try (GameStore store = window()) {
            store.resume(stale).keep(() -> Progress.of("new"));
        }
        try (GameStore store = window()) {
            assertThat(store.resume(stale).saved()).contains(Progress.of("new"));
        }
    }

    @Test
    void gameThatIsOpenCannotBeDiscarded() {
        leave("mine");
        try (GameStore playing = window();
                GameStore tidying = window()) {
            playing.resume(kept().get(0)).leave();
            assertThatThrownBy(() -> tidying.discard(kept().get(0))).hasMessageContaining("another window");
        }
        assertThat(summaries()).containsExactly("mine");
    }

    @Test
    void gameThatRunsPastMidnightBelongsToTheLocalDayItBegan() {
        try (GameStore store = window()) {
            Attempt attempt = store.begin("easy");
            now = now.plus(Duration.ofHours(1));
            attempt.finish(true, 6, Assistance.HINTED, END);
        }
        assertThat(records()).containsExactly(new GameRecord(JOTTO, "easy", true, 6, true, TODAY, false));
    }

    @Test
    void cheatedSeededAndReplayedGamesAreNotRecorded() {
        try (GameStore store = window();
                GameStore seeded = new GameStore(JOTTO, DataFolder.at(home), clock, true, warnings::add)) {
            store.begin("classic").finish(true, 1, Assistance.CHEATED, END);
            seeded.begin("classic").finish(true, 1, Assistance.NONE, END);
            store.replay("classic", TODAY).finish(true, 1, Assistance.NONE, END);
        }
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void dailyGameIsOneAttemptEvenInTwoWindows() {
        try (GameStore one = window();
                GameStore other = window()) {
            Attempt attempt = one.daily("classic");
            assertThatThrownBy(() -> other.daily("classic")).hasMessageContaining("another window");
            attempt.finish(false, 20, Assistance.NONE, END);

            Attempt again = other.daily("strict");
            again.finish(true, 1, Assistance.NONE, Progress.of("a second try"));
            assertThat(other.daily("classic").saved()).contains(END);
        }
        assertThat(records()).containsExactly(new GameRecord(JOTTO, "classic", false, 20, false, TODAY, true));
    }

    @Test
    void discardingUsesUpTheDailyOfThatGameAndDayAlone() {
        try (GameStore store = window()) {
            store.daily("classic").keep(() -> Progress.of("begun"));
        }
        KeptGames games = new KeptGames(DataFolder.at(home));
        assertThat(games.dailyStatus(JOTTO, TODAY)).isEqualTo(DailyStatus.IN_PROGRESS);
        try (GameStore store = window()) {
            store.discard(kept().get(0));
        }
        assertThat(games.dailyStatus(JOTTO, TODAY)).isEqualTo(DailyStatus.DONE);
        assertThat(games.dailyStatus(HANGMAN, TODAY)).isEqualTo(DailyStatus.NEW);
        assertThat(games.dailyStatus(JOTTO, TODAY.plusDays(1))).isEqualTo(DailyStatus.NEW);
    }

    @Test
    void yesterdaysDailyCanBeFinishedButDoesNotCount() {
        try (GameStore store = window()) {
            store.daily("classic").keep(() -> Progress.of("begun"));
        }
        now = now.plus(Duration.ofHours(1));
        try (GameStore store = window()) {
            Attempt late = store.resume(kept().get(0));
            assertThat(late.day()).contains(TODAY);
            late.finish(true, 2, Assistance.NONE, END);
        }
        assertThat(records()).isEmpty();
        assertThat(kept()).isEmpty();
    }

    @Test
    void troubleIsSaidBeforeTheFirstMoveAndOnlyOnce() throws IOException {
        DataFolder blocked = DataFolder.at(Files.createFile(home.resolve("a file")));
        try (GameStore store = new GameStore(JOTTO, blocked, clock, false, warnings::add)) {
            Attempt attempt = store.begin("classic");
            assertThat(warnings).singleElement().asString().contains("a file is in the way", "not kept");
            attempt.keep(() -> Progress.of("one"));
            assertThat(attempt.leave()).isFalse();
            attempt.finish(true, 6, Assistance.NONE, END);
        }
        assertThat(warnings).hasSize(1);
    }

    @Test
    void writeThatFailsLeavesTheLastGoodFileAndTheNextOneMendsIt() {
        try (GameStore store = window()) {
            Attempt attempt = store.begin("classic");
            attempt.keep(() -> Progress.of("good"));
            attempt.keep(() -> {
                throw new IllegalStateException("broken");
            });
            assertThat(attempt.leave()).isFalse();
            assertThat(summaries()).containsExactly("good");
            assertThat(attempt.canBeResumed()).isTrue();
            attempt.keep(() -> Progress.of("better"));
            assertThat(attempt.leave()).isTrue();
        }
        assertThat(warnings).singleElement().asString().contains("has a bug", "broken");
    }

    @Test
    void damagedOrLaterFilesAreReportedAndLeftAlone() throws IOException {
        leave("sound");
        Path cut = Files.writeString(home.resolve("kept/cut.properties"), "version=1\ngame=JOT");
        Path later = Files.writeString(home.resolve("kept/later.properties"), "version=2\n");

        assertThat(summaries()).containsExactly("sound");
        assertThat(warnings)
                .containsExactlyInAnyOrder(
                        "Cannot read " + cut + ": it is damaged; mend or delete it.",
                        "Cannot read " + later + ": it comes from a later release; use that one.");
    }

    private GameStore window() {
        return new GameStore(JOTTO, DataFolder.at(home), clock, false, warnings::add);
    }

    private void leave(String summary) {
        try (GameStore store = window()) {
            store.begin("classic").keep(() -> Progress.of(summary));
        }
    }

    private List<KeptGame> kept() {
        return new KeptGames(DataFolder.at(home)).unfinished(warnings::add);
    }

    private List<String> summaries() {
        return kept().stream().map(game -> game.progress().summary()).toList();
    }

    private List<GameRecord> records() {
        return new RecordFile(DataFolder.at(home)).read().records();
    }
}
