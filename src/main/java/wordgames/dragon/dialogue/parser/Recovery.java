package wordgames.dragon.dialogue.parser;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wordgames.command.Matches.Miss;
import wordgames.command.Pattern;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.Interpreter.Reading;
import wordgames.dragon.dialogue.parser.Resolver.Resolution;
import wordgames.dragon.world.ThingId;

/** Makes what it can of a sentence that no grammar line accounts for. It only suggests; the {@link HarmCheck} decides. */
final class Recovery {
    private static final int MOST_SLIPS = 2;
    private static final int LONGEST_PASSWORD = 3;
    private static final int MOST_WORDS_QUOTED = 8;

    /** What may have been meant, and the complaint that goes before an offer of it. */
    record Guess(PlayerCommand command, Resolution resolution, Certainty certainty, Tokens rest, String complaint) {}

    private final Scene scene;
    private final Interpreter interpreter;
    private final Slips slips;
    private final Tokens line;
    private final Tokens sentence;
    private final Tokens rest;
    private final List<Integer> unknown;

    Recovery(Vocabulary vocabulary, Scene scene, Interpreter interpreter, Tokens line) {
        this.scene = scene;
        this.interpreter = interpreter;
        this.slips = new Slips(vocabulary, scene);
        this.line = line;
        int end = Math.max(1, FreeText.sentenceLength(line));
        this.sentence = line.between(0, Math.min(end, FreeText.LONGEST_SENTENCE));
        while (end < line.size() && GrammarTable.isStop(line, end)) {
            end++;
        }
        this.rest = line.from(end);
        this.unknown = slips.unknownIn(sentence);
    }

    /** The word that "oops" would replace. */
    DialogueState.Slip slip() {
        return new DialogueState.Slip(
                sentence, unknown.stream().findFirst().or(this::missingNoun).orElse(0));
    }

    /** In a sentence that passes for a remark, only a real command is worth offering. */
    Optional<Guess> guess(boolean isRemark) {
        return respelt()
                .or(() -> new Offers(interpreter, scene)
                        .best(sentence)
                        .filter(partial ->
                                isRemark ? partial.isCommand() && partial.arguments() > 0 : !ignoresANoun(partial))
                        .map(partial -> offer(
                                partial.reading().command(), partial.reading().resolution(), leftOut(partial.kept()))))
                .or(() -> isRemark ? Optional.empty() : spoken().or(this::nextSentence));
    }

    /** "Undo the knot" is about a knot, and is not "undo". */
    private boolean ignoresANoun(Offers.Partial partial) {
        int after = Collections.max(partial.kept()) + 1;
        return partial.arguments() == 0
                && (GrammarTable.opens("determiner", sentence.from(after))
                        || missingNoun().filter(this::followsAnArticle).isPresent());
    }

    private Optional<Guess> respelt() {
        if (unknown.isEmpty() || unknown.size() > MOST_SLIPS) {
            return Optional.empty();
        }
        List<Tokens> lines = List.of(line);
        for (int at : unknown) {
            List<String> words = slips.respellings(line.get(at).text());
            lines = lines.stream()
                    .flatMap(each -> words.stream().map(word -> each.replacing(at, word)))
                    .toList();
        }
        List<Reading> readings = lines.stream()
                .flatMap(each -> interpreter.read(each).stream())
                .filter(Recovery::isWorthRespelling)
                .toList();
        List<Reading> best = ReadingRank.best(readings, Reading::rank);
        return best.stream()
                .findFirst()
                .map(reading -> new Guess(
                        reading.command(),
                        reading.resolution(),
                        certainty(best),
                        reading.sentence().rest(),
                        complaint(unknown.get(0))));
    }

    /** A stock reply is no proof of the right word, unless it is about something that the player named. */
    private static boolean isWorthRespelling(Reading reading) {
        boolean namesAThing = !reading.resolution().about().isEmpty()
                && reading.command().text().isEmpty();
        return reading.rank().isAbove(namesAThing ? ReadingRank.NOTHING : ReadingRank.STOCK);
    }

    private Certainty certainty(List<Reading> respelt) {
        Reading first = respelt.get(0);
        if (respelt.stream().anyMatch(other -> !other.intent().equals(first.intent()))
                || unknown.stream().anyMatch(at -> Slips.isEnglish(line.get(at).text()))) {
            return Certainty.NEAR;
        }
        // In "eat the pickeld egg", the verb and the noun say all that is needed.
        boolean spare = interpreter
                .read(line.replacing(unknown.get(0), ""))
                .filter(without ->
                        without.command().arguments() > 0 && without.intent().equals(first.intent()))
                .isPresent();
        return first.sentence().certainty().atBest(spare ? Certainty.SAID : Certainty.GUESSED);
    }

    /** A bare word may be the answer to a riddle. */
    private Optional<Guess> spoken() {
        PlayerCommand say = PlayerCommand.of("say", sentence).saying(sentence);
        return Optional.of(interpreter.resolve(say))
                .filter(said ->
                        said.intent() instanceof Play && said.about().isEmpty() && sentence.size() <= LONGEST_PASSWORD)
                .map(said -> offer(say, said, complaint(sentence)));
    }

    /** What was not understood may have been only an exclamation. */
    private Optional<Guess> nextSentence() {
        return interpreter
                .read(rest)
                .filter(next -> next.rank() == ReadingRank.WORKS)
                .map(next -> new Guess(
                        next.command(),
                        next.resolution(),
                        Certainty.NEAR,
                        next.sentence().rest(),
                        complaint(sentence)));
    }

    private Guess offer(PlayerCommand command, Resolution resolution, String complaint) {
        return new Guess(command, resolution, Certainty.NEAR, rest, complaint);
    }

    /** The longest run of words that a reading does without. */
    private String leftOut(List<Integer> kept) {
        Tokens longest = sentence.between(0, 0);
        int start = 0;
        for (int end : Stream.concat(kept.stream(), Stream.of(sentence.size())).toList()) {
            longest = end - start > longest.size() ? sentence.between(start, end) : longest;
            start = end + 1;
        }
        Tokens words = GrammarTable.past("determiner", GrammarTable.past("pause", longest));
        return complaint(words.size() < 2 && GrammarTable.keywords(words).isEmpty() ? sentence : words);
    }

    /** With nothing to offer: the word at fault, and an example that works here. */
    Guess failure() {
        Optional<Integer> noun = missingNoun();
        Tokens words = noun.map(this::nounAt).orElse(sentence);
        List<ThingId> named = interpreter.nouns().mentionedIn(sentence);
        Intent intent;
        if (noun.isPresent() && wanted().contains("place")) {
            intent = new Intent.Meta(GameCommand.DIRECTIONS, words.raw(), List.of(), List.of());
        } else if (noun.isPresent()
                && GrammarTable.keywords(words).stream().allMatch(interpreter.nouns()::isDescribed)) {
            intent = Response.of(Replies.message("scenery"), Sort.STOCK);
        } else {
            String fault = noun.isPresent()
                    ? complaint(words) + " " + Replies.message(scene.isLit() ? "no-such-thing" : "dark")
                    : unknown.isEmpty() ? complaint(sentence) : complaint(unknown.get(0));
            intent = new Intent.NotUnderstood(fault + " " + Replies.message("example", example(named)));
        }
        Resolution resolution = new Resolution(intent, named);
        return new Guess(PlayerCommand.of("remark", sentence), resolution, Certainty.SAID, rest, "");
    }

    /** The misses that got furthest into the sentence, and wanted a noun there. */
    private List<Miss<UnaryOperator<PlayerCommand>>> stuckAtANoun() {
        Tokens words = GrammarTable.past("lead-in", GrammarTable.past("lead-in", sentence));
        List<Miss<UnaryOperator<PlayerCommand>>> misses = interpreter.matcher().match(words).misses().stream()
                .filter(miss -> miss.fillings().stream().noneMatch(Slots::isFree)
                        && !miss.rest().isEmpty())
                .toList();
        int left = misses.stream().mapToInt(miss -> miss.rest().size()).min().orElse(0);
        return misses.stream()
                .filter(miss -> miss.rest().size() <= left + GrammarTable.length("determiner", miss.rest()))
                .filter(miss -> miss.expected().stream()
                        .anyMatch(wanted -> wanted instanceof Pattern.Slot slot && Slots.isNoun(slot)))
                .toList();
    }

    private List<String> wanted() {
        return stuckAtANoun().stream()
                .flatMap(miss -> miss.expected().stream())
                .map(wanted -> wanted instanceof Pattern.Slot slot ? slot.type() : "")
                .toList();
    }

    private Optional<Integer> missingNoun() {
        return stuckAtANoun().stream()
                .map(miss -> GrammarTable.past("determiner", miss.rest()))
                .filter(words ->
                        !words.isEmpty() && !GrammarTable.isSmall(words.get(0).text()))
                .map(words -> sentence.size() - words.size())
                .findFirst();
    }

    private Tokens nounAt(int start) {
        int end = start + 1;
        while (end < sentence.size() && !GrammarTable.isSmall(sentence.get(end).text())) {
            end++;
        }
        return sentence.between(start, end);
    }

    private boolean followsAnArticle(int noun) {
        return GrammarTable.opens("determiner", sentence.from(noun - 1));
    }

    /** The sentence's own verb on something here, if that is harmless; or a look at something that it names. */
    private String example(List<ThingId> named) {
        Stream<String> withItsVerb = missingNoun().stream()
                .map(noun -> sentence.between(0, followsAnArticle(noun) ? noun - 1 : noun)
                        .raw())
                .flatMap(verb -> scene.inSight().stream().map(thing -> verb + " " + thing.name()));
        Stream<String> looks = named.stream()
                .map(thing ->
                        Replies.message("examine", scene.world().thing(thing).name()));
        return Stream.concat(withItsVerb, looks)
                .filter(example -> interpreter
                        .read(Tokens.of(example))
                        .filter(reading -> reading.intent() instanceof Play play
                                && new HarmCheck(scene).admits(play, Certainty.GUESSED))
                        .isPresent())
                .findFirst()
                .map(example -> example.toLowerCase(Locale.ROOT))
                .orElse(Replies.message("example-alone"));
    }

    private String complaint(int word) {
        return complaint(sentence.between(word, word + 1));
    }

    private static String complaint(Tokens words) {
        return Replies.message(
                "not-understood",
                words.between(0, Math.min(words.size(), MOST_WORDS_QUOTED)).raw());
    }
}
