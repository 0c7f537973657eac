package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;

/** Reads a line as the answer to a question of the game's. Any line that is no answer is a new command. */
record Answers(Scene scene, NounReader nouns) {
    /** The command that the question was about, completed, and how many tokens the answer took. */
    Optional<Read<PlayerCommand>> to(@Nullable Intent question, Tokens line) {
        if (!(question instanceof Intent.Which || question instanceof Intent.Incomplete)) {
            return Optional.empty();
        }
        int end = FreeText.sentenceLength(line);
        Tokens answer = GrammarTable.past("lead-in", line.between(0, end));
        Optional<PlayerCommand> command = Optional.empty();
        if (question instanceof Intent.Which which) {
            command = chosen(which.options(), line.between(0, end)).or(() -> chosen(which.options(), answer));
        } else if (question instanceof Intent.Incomplete gap) {
            command = Stream.of(line.between(0, end), GrammarTable.past("preposition", answer))
                    .flatMap(words -> nouns.phrases(words).stream().filter(read -> read.length() == words.size()))
                    .map(Read::value)
                    .filter(noun -> noun.amount() == Amount.ALL
                            || !noun.among(scene.inSight()).isEmpty())
                    .map(noun -> gap.command().with(gap.role(), noun))
                    .findFirst();
        }
        int length = Math.min(line.size(), end + 1);
        return command.map(completed -> new Read<>(completed, length));
    }

    private static Optional<PlayerCommand> chosen(List<Intent.Option> options, Tokens answer) {
        Tokens bare = GrammarTable.past("determiner", answer);
        if (bare.size() > 1 && GrammarTable.opens("one", bare.from(bare.size() - 1))) {
            bare = bare.between(0, bare.size() - 1);
        }
        int number = Math.max(NounReader.number(bare, "number"), NounReader.number(bare, "ordinal"));
        if (bare.size() == 1 && number >= 1 && number <= options.size()) {
            return Optional.of(options.get(number - 1).command());
        }
        List<String> words = GrammarTable.plain(bare);
        List<Intent.Option> fitting = options.stream()
                .filter(option -> !words.isEmpty() && option.words().containsAll(words))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0).command()) : Optional.empty();
    }
}
