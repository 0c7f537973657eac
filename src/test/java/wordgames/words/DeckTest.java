package wordgames.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wordgames.Dice;

class DeckTest {
    private static final List<String> WORDS = List.of("ant", "bee", "cat", "dog", "eel", "fox");

    @Property(seed = "1", tries = 100)
    void noSecretRepeatsUntilTheListIsUsedUpNorTwiceRunning(@ForAll long seed) {
        List<String> dealt = deal(WORDS, seed, 12);

        assertThat(dealt.subList(0, 6)).containsExactlyInAnyOrderElementsOf(WORDS);
        assertThat(dealt.subList(6, 12)).containsExactlyInAnyOrderElementsOf(WORDS);
        assertThat(dealt.get(6)).isNotEqualTo(dealt.get(5));
    }

    @Test
    void anyWordMayComeFirst() {
        assertThat(IntStream.range(0, 60).mapToObj(seed -> deal(WORDS, seed, 1).get(0)))
                .containsAll(WORDS);
    }

    @Test
    void aListOfOneWordDealsItAgain() {
        assertThat(deal(List.of("joker"), 1, 2)).containsExactly("joker", "joker");
    }

    @Test
    void theCalendarGoesThroughTheWholeListBeforeRepeating() {
        LocalDate first = LocalDate.ofEpochDay(3000L * WORDS.size());

        assertThat(first.datesUntil(first.plusDays(6)).map(day -> Deck.wordOf(day, WORDS)))
                .containsExactlyInAnyOrderElementsOf(WORDS);
    }

    @Test
    void aDayBeforeTheEpochHasAWordToo() {
        assertThat(Deck.wordOf(LocalDate.of(1955, 6, 1), WORDS)).isIn(WORDS);
    }

    @Test
    void aLevelIsAThirdOfTheRanking() {
        assertThat(Stream.of(Level.values()).map(level -> level.share(WORDS)))
                .containsExactly(List.of("ant", "bee"), List.of("cat", "dog"), List.of("eel", "fox"));
    }

    @Test
    void everyLevelHasAWordHoweverShortTheList() {
        assertThat(Level.values())
                .allMatch(level -> level.share(List.of("joker")).equals(List.of("joker")));
    }

    private static List<String> deal(List<String> words, long seed, int count) {
        return Stream.generate(new Deck<>(words, new Dice(seed))::deal)
                .limit(count)
                .toList();
    }
}
