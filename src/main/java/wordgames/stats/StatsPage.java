package wordgames.stats;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import wordgames.storage.GameName;
import wordgames.storage.GameRecord;

/** The statistics as lines for a person to read. */
public final class StatsPage {
    private final LocalDate today;
    private final BarChart chart;
    private final List<String> lines = new ArrayList<>();

    private StatsPage(LocalDate today, String block) {
        this.today = today;
        this.chart = new BarChart(block);
    }

    /** {@code block} is the character of which bars are drawn. */
    public static List<String> lines(List<GameRecord> records, LocalDate today, String block) {
        StatsPage page = new StatsPage(today, block);
        for (GameName game : GameName.values()) {
            page.section(game, new Tally(records).of(game));
        }
        return page.lines;
    }

    private void section(GameName game, Tally tally) {
        if (!lines.isEmpty()) {
            lines.add("");
        }
        lines.add(game.title());
        if (tally.played() == 0) {
            add("No finished games yet.");
            return;
        }
        totals(tally);
        if (tally.won() > 0) {
            add(game == GameName.HANGMAN ? "Wins by misses:" : "Wins by turns:");
            chart.draw(tally.winsByTurns()).forEach(row -> add("  " + row));
        }
    }

    private void totals(Tally tally) {
        add(String.format(
                Locale.ROOT,
                "Played %d, won %d (%d%%)%s",
                tally.played(),
                tally.won(),
                100L * tally.won() / tally.played(),
                tally.hinted() == 0 ? "" : ", with hints " + tally.hinted()));
        add("Streak " + tally.streak());
        if (tally.records().stream().anyMatch(GameRecord::daily)) {
            add("Daily streak " + tally.dailyStreak(today));
        }
        if (tally.byMode().size() > 1) {
            add(tally.byMode().entrySet().stream()
                    .map(mode -> mode.getKey() + " " + mode.getValue().won() + " of "
                            + mode.getValue().played())
                    .collect(joining(", ", "Won: ", "")));
        }
    }

    private void add(String line) {
        lines.add("  " + line);
    }
}
