package wordgames.hangman.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wordgames.hangman.opponent.Settings;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.spi.HangmanUI;
import wordgames.storage.Attempt;
import wordgames.storage.DataFolder;
import wordgames.storage.GameName;
import wordgames.storage.GameStore;
import wordgames.terminal.Streams;
import wordgames.terminal.Terminal;
import wordgames.words.ListedWord;
import wordgames.wordserver.ServerAddress;

/** The promises that {@link HangmanUI} makes to a plug-in. */
class SessionTest {
    private final GameStore store =
            new GameStore(GameName.HANGMAN, DataFolder.none(), Clock.systemUTC(), true, warning -> {});
    private final List<String> calls = new ArrayList<>();
    private final List<GameView> views = new ArrayList<>();
    private ListedWord secret = ListedWord.of("ox");

    private void play(String... inputs) {
        play(store.begin(Settings.CLASSIC), inputs);
    }

    private void play(Attempt attempt, String... inputs) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Streams pipes = new Streams(InputStream.nullInputStream(), nowhere, nowhere, Map.of(), false, null);
        Settings settings = new Settings(
                Settings.Source.LIST, ServerAddress.LOCALHOST, Optional.empty(), Optional.empty(), Optional.empty(), 7);
        new Session(settings, day -> Optional.of(secret), store, Terminal.open(pipes, true))
                .run(attempt, () -> new Spy(List.of(inputs).iterator()));
    }

    @Test
    void interfaceIsCalledInTheDocumentedOrder() {
        play("o", "4", "x", "maybe", "y");
        assertThat(String.join("|", calls))
                .isEqualTo("__|move|O_|move|Invalid move|move|OX|You have won! The word was OX.|again|again"
                        + "|__|move|close");
    }

    @Test
    void viewsNeverChangeAndHoldTheWordOnlyOnceTheGameIsOver() {
        play("a", "b", "c", "d", "e", "f", "g");
        assertThat(views.subList(0, 7)).allSatisfy(view -> {
            assertThat(view.hiddenWord()).isEmpty();
            assertThat(view.toString()).doesNotContainIgnoringCase("ox");
        });
        assertThat(views.get(7).hiddenWord()).contains("OX");
    }

    @Test
    void dailyGameEndsWithAWaitInsteadOfAnOffer() {
        play(store.replay(Settings.CLASSIC, LocalDate.of(2025, 3, 14)), "o", "e", "x");
        assertThat(calls).endsWith("Hangman 2025-03-14: won, 1 of 7 misses", "+ - +", "wait", "close");
    }

    @Test
    void interfaceWithOnlyTheRequiredMethodsPlaysAPhraseInPlainLettersAndGetsItsClueAsAMessage() {
        secret = new ListedWord("à la", "in the style of", "");
        play("/clue", "a", "l");
        assertThat(String.join("|", calls))
                .isEqualTo("___|Letters in each word: 1, 2.|move|___|Clue: in the style of|move"
                        + "|A_A|Clue: in the style of|move|ALA|You have won! The word was À LA.|again|close");
    }

    private final class Spy implements HangmanUI {
        private final Iterator<String> inputs;

        Spy(Iterator<String> inputs) {
            this.inputs = inputs;
        }

        @Override
        public void showGame(GameView game) {
            calls.add(game.pattern());
            views.add(game);
        }

        @Override
        public void showMessage(String message) {
            calls.add(message);
        }

        @Override
        public Optional<String> readMove() {
            return read("move");
        }

        @Override
        public Optional<String> readPlayAgain() {
            return read("again");
        }

        @Override
        public void waitBeforeClosing() {
            calls.add("wait");
        }

        @Override
        public void close() {
            calls.add("close");
        }

        private Optional<String> read(String call) {
            calls.add(call);
            return inputs.hasNext() ? Optional.of(inputs.next()) : Optional.empty();
        }
    }
}
