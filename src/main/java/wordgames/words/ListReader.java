package wordgames.words;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import wordgames.storage.BoundedInput;
import wordgames.storage.FileFailure;

/**
 * Reads a list as its author saved it. It decides the form from the beginning of the file, and then streams the whole
 * once, since the file may be a pipe or too large to hold.
 */
final class ListReader {
    private static final int LIMIT_IN_MEGABYTES = 64;
    private static final int SAMPLE_BYTES = 16 * 1024;
    private static final int SAMPLE_LINES = 100;

    private final WordRule rule;
    private final Consumer<ListedWord> words;
    private final Consumer<Remark> remarks;

    /** Each usable entry goes to {@code words}, repeats and all. */
    ListReader(WordRule rule, Consumer<ListedWord> words, Consumer<Remark> remarks) {
        this.rule = rule;
        this.words = words;
        this.remarks = remarks;
    }

    /** 0 for a pipe, or a file that will be refused. */
    static int expectedBytes(Path file) {
        long size = file.toFile().length();
        return size <= LIMIT_IN_MEGABYTES * 1024L * 1024 ? (int) size : 0;
    }

    void read(Path file) {
        try (InputStream in = BoundedInput.open(file, LIMIT_IN_MEGABYTES)) {
            byte[] head = padded(in.readNBytes(SAMPLE_BYTES));
            read(head, new SequenceInputStream(new ByteArrayInputStream(head), in));
        } catch (IOException e) {
            throw FileFailure.reading(file, e);
        } catch (UncheckedIOException e) {
            throw FileFailure.reading(file, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Looking for a byte-order mark, FastCSV 4.1 misreads a file of under four bytes. Blank lines make up the rest. */
    private static byte[] padded(byte[] head) {
        byte[] padded = Arrays.copyOf(head, Math.max(head.length, 4));
        Arrays.fill(padded, head.length, padded.length, (byte) '\n');
        return padded;
    }

    private void read(byte[] head, InputStream whole) throws IOException {
        List<String> lines = ListReader.<Line>sample(head, Lines::read).stream()
                .map(Line::text)
                .toList();
        Optional<String> other = OtherFormats.describe(lines);
        if (other.isPresent()) {
            throw new IOException("it is " + other.get() + "; " + OtherFormats.ADVICE);
        } else if (JsonWords.begins(lines)) {
            JsonWords.read(whole, string -> judge(string.number(), ListedWord.of(string.text())));
            remarks.accept(new Remark.Decision("it is a JSON array, and every string is played"));
        } else {
            Divider divider = Divider.of(lines);
            ListForm form = ListForm.of(sample(head, divider::read), divider, remarks);
            divider.read(whole, row -> take(row, form));
        }
    }

    private static <T> List<T> sample(byte[] head, BiConsumer<InputStream, Consumer<T>> reader) {
        List<T> all = new ArrayList<>();
        reader.accept(new ByteArrayInputStream(head), all::add);
        boolean lastIsCut = head.length == SAMPLE_BYTES && all.size() > 2;
        return all.subList(0, Math.min(SAMPLE_LINES, all.size() - (lastIsCut ? 1 : 0)));
    }

    private void take(Row row, ListForm form) {
        if (row.number() <= form.lastTitleLine() || row.cells().equals(form.header())) {
            return;
        } else if (row.isHeading()) {
            remarks.accept(ListForm.title(row));
            return;
        } else if (row.runsOn()) {
            remarks.accept(new Remark.Doubt("the quotation mark in line " + row.number()
                    + " makes the lines after it part of one cell; close it if they are entries"));
        }
        form.arrangement().pick(row, entry -> judge(row.number(), entry));
    }

    private void judge(int line, ListedWord entry) {
        String written = entry.spelling();
        Optional<String> objection;
        if (isGarbled(written) || isGarbled(entry.clue()) || isGarbled(entry.category())) {
            objection = Optional.of("its line is not UTF-8; " + OtherFormats.ADVICE);
        } else {
            objection = written.isEmpty() ? Optional.of("its word is missing") : rule.objection(written);
        }
        if (objection.isPresent()) {
            remarks.accept(
                    new Remark.Skipped(new Line(line, written.isEmpty() ? entry.clue() : written), objection.get()));
        } else {
            String spelling = rule.spelling(written);
            words.accept(spelling.equals(written) ? entry : new ListedWord(spelling, entry.clue(), entry.category()));
        }
    }

    private static boolean isGarbled(String text) {
        return text.indexOf(Cells.UNREADABLE) >= 0;
    }
}
