package wordgames.jotto.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Coach.Verdict;

class CoachTest {
    private final Coach coach = new Coach(new Solver(List.of("crane", "crate", "plant", "moist", "jumpy")));

    @Test
    void countsTheWordsLeftBeforeAndAfterEachTurn() {
        assertThat(review("crane", "moldy", "crate", "crane"))
                .extracting(Verdict::before, Verdict::after)
                .containsExactly(tuple(5, 2), tuple(2, 1), tuple(1, 1));
    }

    @Test
    void sameGuessHasTheSameSkillWhateverTheSecretButNotTheSameLuck() {
        Verdict lucky = review("plant", "moldy").get(0);
        Verdict unlucky = review("crane", "moldy").get(0);

        assertThat(lucky.skill()).isEqualTo(unlucky.skill()).isBetween(1, 99);
        assertThat(lucky.luck()).isEqualTo(90);
        assertThat(unlucky.luck()).isEqualTo(40);
    }

    @Test
    void followingTheAdviceIsFullSkill() {
        Word advice = review("jumpy", "moldy").get(0).advice();

        assertThat(review("jumpy", advice.text()).get(0).skill()).isEqualTo(100);
    }

    @Test
    void guessThatCanTellNothingHasNoSkillAndEvenLuck() {
        assertThat(review("crane", "moldy", "moldy").get(1))
                .extracting(Verdict::skill, Verdict::luck)
                .containsExactly(0, 50);
    }

    private List<Verdict> review(String secret, String... guesses) {
        return coach.review(Stream.of(guesses)
                .map(guess -> Turn.of(new Word(guess), new Word(secret)))
                .toList());
    }
}
