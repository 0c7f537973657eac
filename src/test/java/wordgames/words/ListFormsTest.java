package wordgames.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.Failure;

/** The ways in which people save a list. */
class ListFormsTest {
    private static final List<ListedWord> PLAIN =
            List.of(ListedWord.of("maple"), ListedWord.of("birch"), ListedWord.of("rowan"));
    private static final List<ListedWord> CLUED = List.of(
            new ListedWord("maple", "gives syrup, in spring", ""),
            new ListedWord("birch", "has white bark", ""),
            new ListedWord("rowan", "has red berries", ""));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. maple\n2) birch\n(3) rowan",
                "- maple\n* birch\n•\trowan",
                "a) maple\nb) birch\nc) rowan",
                "1.\tmaple\n2.\tbirch\n3.\trowan",
                "1 maple\n2 birch\n3 rowan",
                "1 - maple\n2 - birch\n3 - rowan",
                "maple,\nbirch,\nrowan",
                "\"maple\"\n'birch',\n“rowan”",
                "maple,,\nbirch,,\n,,\nrowan,,",
                ",maple\n,birch\n,rowan",
                "maple, birch, rowan.",
                "\"maple\", \"birch\", \"rowan\"",
                "maple;birch\nrowan",
                "maple\nbirch\trowan",
                "maple birch rowan",
                "1. maple 2. birch 3. rowan",
                "Trees: maple, birch, rowan",
                "Trees:\nmaple birch rowan",
                "Trees of the week\nmaple, birch, rowan",
                "Our trees\nmaple\nbirch\nrowan",
                "Trees\n1. maple\n2. birch\n3. rowan",
                "Class 4b\nWeek 3, trees\n\nmaple\nbirch\nrowan",
                "Tall:\nmaple\nbirch\nShort:\nrowan",
                "Word\nmaple\nbirch\nrowan",
                "Our trees\nWORDS\nmaple\nbirch\nrowan",
                "maple 812\nbirch 0.5\nrowan 1e-6",
                "word count\nmaple 812\nbirch 640\nrowan 95",
                "maple\t812\nbirch\t640\nrowan\t95",
                "2021-06-19,0,maple\n2021-06-20,1,birch\n2021-06-21,2,rowan",
                "name,count\nmaple,812\nbirch,640\nrowan,95",
                "[\"maple\",\"birch\",\"rowan\"]",
                "[\n\t\"Maple\",\n\t\"\\u0062irch\",\n\t\"rowan\"\n]",
                "const TREES = [\n  'maple',\n  'birch',\n  'rowan',\n"
            })
    void everyFormOfAListGivesItsWordsAndNoWarning(String text) throws IOException {
        assertThat(read(text)).isEqualTo(new WordList(PLAIN, List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "maple - gives syrup, in spring\nbirch – has white bark\nrowan—has red berries",
                "Our trees\n1. maple: gives syrup, in spring\n2. birch: has white bark\n3. rowan: has red berries",
                "Word - Clue\nmaple - gives syrup, in spring\nbirch - has white bark\nrowan - has red berries",
                "maple,\"gives syrup, in spring\"\nbirch,has white bark\nrowan,has red berries",
                "maple, \"gives syrup, in spring\"\nbirch, has white bark\nrowan, has red berries",
                "maple,gives syrup, in spring\nbirch,has white bark\nrowan,has red berries",
                "maple|gives syrup, in spring\nbirch|has white bark\nrowan|has red berries",
                "1;gives syrup, in spring;maple\n2;has white bark;birch\n3;has red berries;rowan",
                "Our trees\t\nmaple\tgives syrup, in spring\nbirch\thas white bark\nrowan\thas red berries",
                "maple\tnoun\tgives syrup, in spring\nbirch\tnoun\thas white bark\nrowan\tnoun\thas red berries",
                "#,HINTS,Word:\n1,\"gives syrup,\nin spring\",maple\n2,has white bark,birch\n3,has red berries,rowan",
                "sep=;\nTree;Definition\nmaple;gives syrup, in spring\nbirch;has white bark\nrowan;has red berries",
                "No.\tWord\tClue\n\tmaple\t\"gives syrup, in spring\"\n2\tbirch\thas white bark\n\trowan\thas red berries",
                "Trees,\nMade by,Ms Lee\nterm,meaning\nmaple,gives syrup, in spring\nbirch,has white bark\n"
                        + "term,meaning\nrowan,has red berries\n,"
            })
    void everyFormOfATableGivesItsWordsAndClues(String text) throws IOException {
        assertThat(read(text).entries()).isEqualTo(CLUED);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "ice cream/sea lion/maple/birch/rowan= 5",
                "1. ice cream/2. maple/3. birch= 3",
                "Treats:/ice cream/maple/birch= 3",
                "maple//birch/rowan= 3",
                "maple/word/clue= 3",
                "answer/appear/arrive= 3",
                "maple, sea lion, birch= 3",
                "Animals of the week/yak/sea lion/polar bear= 3",
                "Trees of the week/maple birch rowan elm= 4",
                "maple, birch, sea lion/rowan, elm= 5",
                "maple/birch - has white bark/rowan - has red berries= 3",
                "ice cream,a cold treat/sea lion,barks on rocks= 2",
                "a stitch in time/easy come easy go/better late than never= 3"
            })
    void phrasesTitlesAndRunsOfWordsAreToldApart(String lines, int entries) throws IOException {
        assertThat(read(lines.replace('/', '\n')).entries()).hasSize(entries);
    }

    @Test
    void aWholeDictionaryMayStandOnOneLineOrBeWrapped() throws IOException {
        List<String> words = WordList.builtIn("hangman.txt").words();

        for (String separator : List.of(" ", ",", "\t")) {
            assertThat(read("Our words\n" + String.join(separator, words)).words())
                    .isEqualTo(words);
        }
        assertThat(read(String.join(" ", words).replaceAll("(.{70}\\S*) ", "$1\n"))
                        .words())
                .isEqualTo(words);
    }

    @Test
    void unicodeTextIsTheSameAsUtf8() throws IOException {
        Files.writeString(file(), "\uFEFFWord\tClue\r\ncafé\tsells coffee\r\n", UTF_16LE);

        assertThat(WordList.read(file(), WordRule.PHRASES).entries())
                .containsExactly(new ListedWord("café", "sells coffee", ""));
    }

    @Test
    void twoColumnsOfSingleWordsAreAllPlayedWithAWarningOfTheOtherReading() throws IOException {
        WordList list = read("big,large\nsmall,tiny");

        assertThat(list.words()).containsExactly("big", "large", "small", "tiny");
        assertThat(list.warnings()).singleElement().asString().contains("head the columns Word and Clue");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Trees,", "Tree,Fact"})
    void aFirstRowThatMayBeATitleOrAHeaderIsWarnedOf(String first) throws IOException {
        assertThat(read(first + "\nbirch,has white bark\nrowan,has red berries").warnings())
                .singleElement()
                .asString()
                .contains("line 1 is played");
    }

    @Test
    void aQuoteThatSwallowsTheRowsAfterItIsWarnedOf() throws IOException {
        assertThat(read("Word,Clue\nmaple,\"gives syrup\nbirch,has white bark\n")
                        .warnings())
                .singleElement()
                .asString()
                .contains("quotation mark in line 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            quoteCharacter = '`',
            value = {
                "PK\3\4 word/document.xml= .docx or .xlsx",
                "%PDF-1.7/stream= a PDF",
                "{\\rtf1 maple}= rich text",
                "<words>/maple/</words>= XML",
                "`m\0a\0p\0/\0e\0l\0m\0`= not UTF-8 text",
                "caf\u00e9/na\u00efve= not UTF-8",
                "{\"words\": [\"maple\"]}= JSON of another shape",
                "[{\"word\": \"maple\"}]= JSON of another shape",
                "[\"maple\",/\"birch\" \"elm\"]= broken at line 2",
                "Word,Clue/maple,\"sweet\" sap= line 2 goes on after a closing quotation mark",
                "Word,Clue= no usable word"
            })
    void aFileThatCannotBeReadIsRefusedWithTheCause(String lines, String cause) throws IOException {
        Files.writeString(file(), lines.replace('/', '\n'), ISO_8859_1);

        assertThatThrownBy(() -> WordList.read(file(), WordRule.PHRASES))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("\uFFFD");
    }

    @Test
    void anotherAlphabetIsNamedAsTheCause() {
        assertThatThrownBy(() -> read("клён\nберёза")).hasMessageContaining("another alphabet");
    }

    private WordList read(String text) throws IOException {
        return WordList.read(Files.writeString(file(), text), WordRule.PHRASES);
    }

    private Path file() {
        return folder.resolve("list");
    }
}
