package wordgames.dragon.dialogue.parser;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.dialogue.parser.Resolver.Resolution;
import wordgames.dragon.dialogue.parser.SentenceMatcher.Sentence;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Reads a sentence strictly: it matches the grammar, settles the nouns of each reading, and takes the best. */
final class Interpreter {
    /**
     * One reading of a sentence, and what it comes to.
     *
     * @param command the one that was resolved, which for "again" is not the sentence's own
     */
    record Reading(Sentence sentence, PlayerCommand command, Resolution resolution) {
        Intent intent() {
            return resolution.intent();
        }

        ReadingRank rank() {
            ReadingRank rank = resolution.rank();
            return sentence.isFallback() && rank.isAbove(ReadingRank.FALLBACK) ? ReadingRank.FALLBACK : rank;
        }
    }

    private final Scene scene;
    private final DialogueState state;
    private final NounReader nouns;
    private final SentenceMatcher matcher;
    private final Resolver resolver;

    Interpreter(Vocabulary vocabulary, Scene scene, DialogueState state, boolean debug) {
        this.scene = scene;
        this.state = state;
        this.nouns = new NounReader(vocabulary, scene, state.focus());
        Slots slots = new Slots(vocabulary, scene, state.focus(), nouns);
        this.matcher = new SentenceMatcher(vocabulary, slots, debug);
        this.resolver = new Resolver(vocabulary, scene, state.focus(), nouns, slots);
    }

    NounReader nouns() {
        return nouns;
    }

    SentenceMatcher matcher() {
        return matcher;
    }

    Resolution resolve(PlayerCommand command) {
        return resolver.resolve(command);
    }

    List<Reading> readings(Tokens line) {
        // A question for a partner is no reading at all unless the partner has an answer.
        return matcher.readings(line).stream()
                .sorted(Comparator.comparing(Sentence::isFallback))
                .map(this::reading)
                .filter(reading -> reading.rank() != ReadingRank.NOTHING
                        || !reading.command().meaning().equals("question"))
                .toList();
    }

    /** The best reading. Two that would both work, on different things and to different ends, are a question. */
    Optional<Reading> read(Tokens line) {
        List<Reading> best = ReadingRank.best(readings(line), Reading::rank);
        if (best.isEmpty()) {
            return Optional.empty();
        }
        Reading first = best.get(0);
        List<Reading> tied = Stream.concat(
                        Stream.of(first),
                        best.stream().filter(other -> differ(first, other)).limit(1))
                .toList();
        if (tied.size() == 1) {
            return Optional.of(first);
        }
        List<Intent.Option> options = tied.stream().map(this::option).toList();
        return Optional.of(new Reading(first.sentence(), first.command(), new Resolution(new Intent.Which(options))));
    }

    private boolean differ(Reading one, Reading other) {
        List<ThingId> these = one.resolution().about();
        List<ThingId> those = other.resolution().about();
        return one.rank() == ReadingRank.WORKS
                && !these.isEmpty()
                && !those.isEmpty()
                && Collections.disjoint(these, those)
                && one.intent() instanceof Play first
                && other.intent() instanceof Play second
                && first.certainty() == second.certainty()
                && !new DryRun(scene).haveOneEnd(first.move(), second.move());
    }

    private Intent.Option option(Reading reading) {
        Thing thing = scene.world().thing(reading.resolution().about().get(0));
        return nouns.option(thing, reading.command());
    }

    /** A few meanings stand for the last command, or for that with one noun changed. */
    private Reading reading(Sentence sentence) {
        PlayerCommand command = sentence.command();
        // An offer can be corrected, but only what was carried out can be repeated.
        PlayerCommand last = state.awaiting() instanceof Intent.Offer offer
                        && !command.meaning().equals("again")
                ? offer.command()
                : state.last();
        if (!List.of("again", "correct", "correct-tool", "try").contains(command.meaning())) {
            return new Reading(sentence, command, resolver.resolve(command));
        } else if (last == null) {
            return new Reading(
                    sentence, command, new Resolution(Response.of(Replies.message("no-command"), Sort.ABSENT)));
        }
        List<Reading> readings = corrections(command, last).stream()
                .map(corrected -> new Reading(sentence, corrected, resolver.resolve(corrected)))
                .toList();
        return ReadingRank.best(readings, reading -> reading.resolution().rank())
                .get(0);
    }

    /** "No, the crate" never adds a noun, or it would strike the same creature again, with the crate. */
    private List<PlayerCommand> corrections(PlayerCommand correction, PlayerCommand last) {
        if (correction.objects().wanted().isEmpty()) {
            return List.of(last);
        }
        NounPhrase noun = correction.objects().wanted().get(0);
        PlayerCommand asObject = last.with(Role.OBJECT, noun);
        PlayerCommand asSecond = last.with(last.role(), noun);
        boolean failed = !(state.awaiting() instanceof Play);
        if (correction.meaning().equals("correct-tool") || (correction.meaning().equals("try") && failed)) {
            return List.of(asSecond, asObject);
        }
        return last.second() == null ? List.of(asObject) : List.of(asObject, asSecond);
    }
}
