package wordgames.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AnswerTest {
    @Test
    void anAnswerIsYesOrNoInFullOrByItsInitial() {
        assertThat(Answer.parse(" Y ")).contains(Answer.YES);
        assertThat(Answer.parse("yes")).contains(Answer.YES);
        assertThat(Answer.parse("n")).contains(Answer.NO);
        assertThat(Answer.parse("NO")).contains(Answer.NO);
        assertThat(Answer.parse("yes no")).isEmpty();
        assertThat(Answer.parse("")).isEmpty();
    }
}
