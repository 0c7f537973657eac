import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the clues and categories of Hangman's words from WordNet 3.0. {@code scripts/build-words} runs it.
 *
 * <pre>java scripts/BuildClues.java WORDNET_FOLDER WORDS_FOLDER</pre>
 */
public final class BuildClues {
    private static final String CREDIT = """
            # From WordNet 3.0, copyright 2006 by Princeton University: see WORDNET-LICENSE.txt.
            # Selected and screened by scripts/build-words, which overwrites this file.
            """;

    /** WordNet's parts of speech, in the order of the numbers that its sense keys give them. */
    private static final List<String> PARTS = List.of("noun", "verb", "adj", "adv");

    private static final String NONE = "none";
    private static final int LONGEST_CLUE = 110;

    /** A word's rarer senses mislead more than they help. */
    private static final int SENSES_TRIED = 3;

    /**
     * One of WordNet's lexicographer files.
     *
     * @param weight its tagged texts are adults' prose, so the senses that a child thinks of first are weighted up
     */
    private record Category(String name, int weight) {}

    private static final Map<Integer, Category> CATEGORIES = Map.of(
            5, new Category("animals", 4),
            6, new Category("things", 2),
            8, new Category("body", 3),
            13, new Category("food", 4),
            18, new Category("people", 1),
            20, new Category("plants", 3));

    private record Sense(int timesTagged, int rank, Category category, String gloss) {
        double likelihood() {
            return (timesTagged + 1.0 / rank) * category.weight();
        }
    }

    private final Path wordNet;
    private final Path words;
    private final Map<String, List<Sense>> senses = new HashMap<>();
    private final Set<String> offensive;
    private final List<String> offensiveStems;

    private BuildClues(Path wordNet, Path words) throws IOException {
        this.wordNet = wordNet;
        this.words = words;
        this.offensive = Set.copyOf(entries("screening/offensive.txt"));
        this.offensiveStems = entries("screening/clue-words.txt");
    }

    public static void main(String[] folders) throws IOException {
        BuildClues builder = new BuildClues(Path.of(folders[0]), Path.of(folders[1]));
        builder.readSenses();
        builder.write();
    }

    private void readSenses() throws IOException {
        Map<String, Integer> tagged = new HashMap<>();
        for (String[] fields : database("cntlist.rev")) { // bank%1:17:01:: 1 25
            int percent = fields[0].indexOf('%');
            String part = fields[0].substring(percent + 1, percent + 2).replace('5', '3');
            tagged.put(fields[0].substring(0, percent) + " " + part + " " + fields[1], Integer.valueOf(fields[2]));
        }
        for (String part : PARTS) {
            Map<String, String[]> synsets = new HashMap<>();
            database("data." + part).forEach(fields -> synsets.put(fields[0], fields));
            for (String[] fields : database("index." + part)) {
                String word = fields[0];
                int count = Integer.parseInt(fields[2]);
                for (int rank = 1; rank <= count; rank++) {
                    String[] synset = synsets.get(fields[fields.length - count + rank - 1]);
                    int times = tagged.getOrDefault(word + " " + (PARTS.indexOf(part) + 1) + " " + rank, 0);
                    addSense(word, times, rank, synset);
                }
            }
        }
    }

    /** Passes over names, in which the word has a capital. */
    private void addSense(String word, int timesTagged, int rank, String[] synset) {
        if (Stream.of(synset).limit(4 + 2L * Integer.parseInt(synset[3], 16)).anyMatch(lemma -> isForm(lemma, word))) {
            String line = String.join(" ", synset);
            Category category = CATEGORIES.getOrDefault(Integer.valueOf(synset[1]), new Category(NONE, 1));
            senses.computeIfAbsent(word, first -> new ArrayList<>())
                    .add(new Sense(timesTagged, rank, category, line.substring(line.indexOf('|') + 1)));
        }
    }

    private static boolean isForm(String lemma, String word) {
        return lemma.equals(word) || lemma.startsWith(word + "(");
    }

    private void write() throws IOException {
        Map<String, String> ownClues = ownClues();
        Map<String, String> ownCategories = ownCategories();
        List<String> clues = new ArrayList<>();
        Map<String, List<String>> categories = new TreeMap<>();
        for (String word : entries("hangman.txt")) {
            List<Sense> likeliest = senses.getOrDefault(word, List.of()).stream()
                    .sorted(Comparator.comparingDouble(Sense::likelihood).reversed())
                    .limit(SENSES_TRIED)
                    .toList();
            Optional<Sense> clued = likeliest.stream()
                    .filter(sense -> clue(word, sense).isPresent())
                    .findFirst();
            String clue = ownClues.getOrDefault(
                    word, clued.flatMap(sense -> clue(word, sense)).orElse(""));
            if (!clue.isEmpty()) {
                clues.add(word + "\t" + clue);
            }
            String likely =
                    likeliest.isEmpty() ? NONE : likeliest.get(0).category().name();
            boolean clueAgrees = ownClues.containsKey(word)
                    || clued.map(sense -> sense.category().name().equals(likely))
                            .orElse(true);
            String category = ownCategories.getOrDefault(word, clueAgrees ? likely : NONE);
            categories.computeIfAbsent(category, first -> new ArrayList<>()).add(word);
        }
        categories.remove(NONE);
        save("hangman-clues.txt", "A word of hangman.txt, a tab and its clue.", clues);
        for (var category : categories.entrySet()) {
            save("categories/" + category.getKey() + ".txt", "A category of hangman.txt.", category.getValue());
        }
    }

    /** The first clause of the definition, without its examples and asides, unless it gives the word away. */
    private Optional<String> clue(String word, Sense sense) {
        String definition = sense.gloss().replaceFirst("\".*", "");
        if (tokens(definition).anyMatch(this::isOffensive)) {
            return Optional.empty();
        }
        return Stream.of(definition.replaceAll("\\([^()]*\\)", "").split(";"))
                .map(clause -> clause.replace('`', '\'').replaceAll(" +", " ").replace(" ,", ","))
                .map(clause -> clause.replaceAll("^[ ,:]+|[ ,:.]+$", ""))
                .filter(clause -> !clause.isEmpty())
                .limit(1)
                .filter(clause -> clause.length() <= LONGEST_CLUE && !clause.matches(".*[()].*"))
                .filter(clause -> tokens(clause).noneMatch(token -> givesAway(token, word)))
                .findFirst();
    }

    private boolean isOffensive(String token) {
        return offensive.contains(token) || offensiveStems.stream().anyMatch(token::startsWith);
    }

    /** Whether one holds the other, or they share a stem. */
    private static boolean givesAway(String token, String word) {
        int shorter = Math.min(token.length(), word.length());
        int stem = Math.max(4, Math.min(6, shorter - 2));
        return token.contains(word)
                || (token.length() >= 4 && word.contains(token.replaceFirst("(?<=....)(s|e|y|ed|ing)$", "")))
                || (shorter >= 4 && token.regionMatches(0, word, 0, stem))
                || token.replaceFirst("ing$", "e").equals(word);
    }

    private static Stream<String> tokens(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[^a-z]+"));
    }

    /** The fields of each line, but for the notice at the top, whose lines are indented. */
    private List<String[]> database(String name) throws IOException {
        return Files.readAllLines(wordNet.resolve(name)).stream()
                .filter(line -> !line.startsWith(" "))
                .map(line -> line.split(" "))
                .toList();
    }

    private Map<String, String> ownClues() throws IOException {
        return entries("screening/clues.txt").stream()
                .map(line -> line.split("\t", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
    }

    private Map<String, String> ownCategories() throws IOException {
        Map<String, String> categories = new HashMap<>();
        for (String line : entries("screening/categories.txt")) {
            String[] names = line.split(" ");
            Stream.of(names).skip(1).forEach(word -> categories.put(word, names[0]));
        }
        return categories;
    }

    private List<String> entries(String name) throws IOException {
        return Files.readAllLines(words.resolve(name)).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    private void save(String name, String description, List<String> lines) throws IOException {
        Files.writeString(words.resolve(name), "# " + description + "\n" + CREDIT + String.join("\n", lines) + "\n");
        System.out.println("words/" + name + ": " + lines.size() + " words");
    }
}
