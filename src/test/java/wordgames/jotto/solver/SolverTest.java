package wordgames.jotto.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import wordgames.Dice;
import wordgames.jotto.Game;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.words.Level;
import wordgames.words.WordList;

class SolverTest {
    private static final List<String> BUILT_IN = WordList.builtIn("jotto.txt").words();

    @Property(seed = "1", tries = 15)
    void gamesPlayedAllAtOnceAreThoseItPlaysOneByOne(@ForAll long seed, @ForAll @IntRange(min = 1, max = 90) int size) {
        List<String> list = new Dice(seed).shuffled(BUILT_IN).subList(0, size);
        Solver solver = new Solver(list);
        List<String> secrets = new ArrayList<>();

        solver.playEverySecret(guesses -> {
            Word secret = guesses.get(guesses.size() - 1);
            secrets.add(secret.text());
            assertThat(guesses).extracting(Word::text).isSubsetOf(list);
            assertThat(play(Opponent.strongest(), solver, secret).turns())
                    .extracting(Turn::guess)
                    .isEqualTo(guesses);
        });

        assertThat(secrets).containsExactlyInAnyOrderElementsOf(list);
    }

    @Property(seed = "2", tries = 50)
    void countingSidewaysAgreesWithTheRules(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int size) {
        Dice dice = new Dice(seed);
        List<Word> words =
                dice.shuffled(BUILT_IN).subList(0, size).stream().map(Word::new).toList();
        Word guess = dice.pick(words);
        int[] expected = new int[Pile.HINTS];
        words.stream().filter(word -> !word.equals(guess)).forEach(word -> expected[word.hintFor(guess)]++);

        int[] counted = new int[Pile.HINTS];
        new Pile(words.stream().mapToInt(word -> word.letters().bits()).toArray())
                .count(Probe.of(guess.letters().bits()), counted);

        assertThat(counted).isEqualTo(expected);
    }

    @Test
    void anagramsAreTriedOneByOne() {
        Solver solver = new Solver(List.of("later", "alert", "alter"));

        assertThat(play(Opponent.strongest(), solver, new Word("later")).turns())
                .extracting(turn -> turn.guess().text())
                .containsExactly("alert", "alter", "later");
    }

    @Test
    void listTooLongToSearchWholeIsStillSolved() {
        Dice dice = new Dice(1);
        List<String> alphabet = List.of("abcdefghijklmnopqrtuvwxyz".split(""));
        List<String> list = Stream.generate(
                        () -> String.join("", dice.shuffled(alphabet).subList(0, 5)))
                .distinct()
                .limit(30_000)
                .toList();

        assertThat(play(Opponent.strongest(), new Solver(list), new Word(list.get(0)))
                        .isWon())
                .isTrue();
    }

    @Test
    void strongerOpponentsNeedFewerTurns() {
        Solver solver = new Solver(new Dice(1).shuffled(BUILT_IN).subList(0, 200));
        List<Word> secrets = solver.possible(List.of()).subList(0, 40);

        List<Integer> turns = Stream.of(Level.HARD, Level.NORMAL, Level.EASY)
                .map(strength -> Opponent.of(strength, new Dice(1)))
                .map(opponent -> secrets.stream()
                        .mapToInt(
                                secret -> play(opponent, solver, secret).turns().size())
                        .sum())
                .toList();

        assertThat(turns).isSorted().doesNotHaveDuplicates();
    }

    private static Game play(Opponent opponent, Solver solver, Word secret) {
        Game game = Game.of(secret);
        while (!game.isOver()) {
            game = game.guess(opponent.guess(solver, game.turns()));
        }
        return game;
    }
}
