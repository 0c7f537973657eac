package wordgames.jotto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Word CRANE = new Word("crane");
    private static final Word PLANT = new Word("plant");

    @Provide
    Arbitrary<Word> words() {
        return AnyWord.word();
    }

    @Property(seed = "1", tries = 300)
    void hintCountsTheLettersInCommon(@ForAll("words") Word secret, @ForAll("words") Word guess) {
        long shared = guess.text()
                .chars()
                .filter(letter -> secret.text().indexOf(letter) >= 0)
                .count();

        assertThat(Game.of(secret).guess(guess).lastTurn().hint()).isEqualTo(shared);
    }

    @Property(seed = "2", tries = 100)
    void hintIgnoresPosition(@ForAll("words") Word secret, @ForAll("words") Word guess) {
        Word backwards = new Word(new StringBuilder(guess.text()).reverse().toString());

        assertThat(secret.hintFor(backwards)).isEqualTo(secret.hintFor(guess));
    }

    @Test
    void guessingTheSecretInAnyCaseWins() {
        assertThat(Game.of(CRANE).guess(new Word("CrAnE")).isWon()).isTrue();
    }

    @Test
    void anagramOfTheSecretHasHintFiveAndDoesNotWin() {
        Game game = Game.of(CRANE).guess(new Word("nacre"));

        assertThat(game.lastTurn().hint()).isEqualTo(5);
        assertThat(game.isOver()).isFalse();
    }

    @Test
    void twentyWrongGuessesLose() {
        Game game = afterNineteenMisses().guess(PLANT);

        assertThat(game.isOver()).isTrue();
        assertThat(game.isWon()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> game.guess(CRANE));
    }

    @Test
    void rightTwentiethGuessWins() {
        assertThat(afterNineteenMisses().guess(CRANE).isWon()).isTrue();
    }

    private static Game afterNineteenMisses() {
        Game game = Game.of(CRANE);
        for (int turn = 1; turn < 20; turn++) {
            game = game.guess(PLANT);
        }
        return game;
    }
}
