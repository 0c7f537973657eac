package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.Interpreter.Reading;
import wordgames.dragon.dialogue.parser.Recovery.Guess;
import wordgames.dragon.dialogue.parser.Resolver.Resolution;
import wordgames.dragon.rules.Move;

/**
 * Takes the first sentence of a line. It is the answer to a question, or one that the grammar accounts for, or it is not
 * understood. Nothing leaves here to be done without passing the {@link HarmCheck}.
 */
public final class Parser {
    private final Vocabulary vocabulary;
    private final Scene scene;
    private final DialogueState state;
    private final Interpreter interpreter;
    private final HarmCheck harmCheck;

    public Parser(Vocabulary vocabulary, Scene scene, DialogueState state, boolean debug) {
        this.vocabulary = vocabulary;
        this.scene = scene;
        this.state = state;
        this.interpreter = new Interpreter(vocabulary, scene, state, debug);
        this.harmCheck = new HarmCheck(scene);
    }

    /** A remark that opens the line, and is all of it, gets a second look for a command in it. */
    public Parsed parse(Tokens line, boolean opensTheLine) {
        Optional<Read<PlayerCommand>> answer = new Answers(scene, interpreter.nouns()).to(state.awaiting(), line);
        if (answer.isPresent()) {
            return parse(answer.get().value(), line.from(answer.get().length()));
        }
        Optional<Reading> reading = interpreter.read(line);
        Tokens words = line;
        boolean afterRemark = false;
        while (reading.filter(first -> isPassedOver(first, line)).isPresent()) {
            afterRemark = !reading.get().sentence().closed()
                    && !reading.get().command().text().isEmpty();
            words = reading.get().sentence().rest();
            reading = interpreter.read(words);
        }
        if (reading.isEmpty()
                || (isRemark(reading.get())
                        && (opensTheLine || !reading.get().sentence().rest().isEmpty()))) {
            return misunderstood(words, reading);
        }
        return switch (reading.get().command().meaning()) {
            case "yes" -> accepted(reading.get());
            case "oops" -> corrected(reading.get());
            default ->
                admitted(
                        reading.get(),
                        afterRemark ? Certainty.GUESSED : opensTheLine ? Certainty.SAID : state.hesitation());
        };
    }

    /** A command that needs no reading: the completion of one, or a stage of one. */
    public Parsed parse(PlayerCommand command, Tokens rest) {
        return outcome(command, interpreter.resolve(command), Certainty.SAID, rest, "");
    }

    /** Whether the line was meant as a command, and so is no file name. */
    public boolean isCommand(Tokens line) {
        boolean opensWithAVerb = line.raw().contains(" ")
                && !vocabulary
                        .verbsOpening(Tokens.of(line.raw().split(" ", 2)[0]))
                        .isEmpty();
        return opensWithAVerb
                || interpreter
                        .read(line)
                        .filter(reading -> reading.rank() == ReadingRank.WORKS
                                || List.of("yes", "no")
                                        .contains(reading.command().meaning()))
                        .isPresent();
    }

    /** How the grammar fared with a line, for an author. */
    public List<String> explain(Tokens line) {
        return MatchReport.of(interpreter, line);
    }

    private static boolean isRemark(Reading reading) {
        return reading.command().meaning().equals("remark");
    }

    /** What is followed by "then" was meant to be done. */
    private static boolean isPassedOver(Reading reading, Tokens line) {
        int left = reading.sentence().rest().size();
        return isRemark(reading)
                && left > 0
                && (reading.command().text().isEmpty()
                        || !GrammarTable.opens("then", line.from(line.size() - left - 1)));
    }

    private Parsed accepted(Reading yes) {
        Tokens rest = yes.sentence().rest();
        if (state.awaiting() instanceof Intent.Offer offer) {
            return new Parsed(
                    offer.offered(), offer.words(), false, rest, next(offer.focus(), offer.command(), offer.offered()));
        }
        Resolution said =
                interpreter.resolve(yes.command().as("say").saying(yes.command().sentence()));
        return said.rank() == ReadingRank.WORKS
                ? outcome(yes.command(), said, Certainty.IMPLIED, rest, "")
                : only(Response.of(Replies.message("no-question"), Sort.SMALL_TALK), yes);
    }

    private Parsed corrected(Reading oops) {
        DialogueState.Slip slip = state.slip();
        Tokens word = GrammarTable.past("pause", oops.command().text());
        if (slip == null || word.isEmpty()) {
            return only(Response.of(Replies.message("no-slip"), Sort.SMALL_TALK), oops);
        }
        Tokens mended = slip.line().replacing(slip.index(), word.raw());
        return interpreter
                .read(mended)
                .filter(reading ->
                        !List.of("yes", "oops").contains(reading.command().meaning()))
                .map(reading -> admitted(reading, Certainty.SAID))
                .orElseGet(() -> misunderstood(mended, Optional.empty()));
    }

    private Parsed only(Intent intent, Reading reading) {
        return new Parsed(
                intent,
                reading.command().sentence().raw(),
                false,
                reading.sentence().rest(),
                next(state.focus(), state.last(), intent));
    }

    private Parsed admitted(Reading reading, Certainty limit) {
        Certainty certainty = limit.atBest(reading.sentence().certainty());
        return outcome(
                reading.command(),
                reading.resolution(),
                certainty,
                reading.sentence().rest(),
                "");
    }

    /** The intent if it may run, and otherwise the complaint and an offer. */
    private Parsed outcome(
            PlayerCommand command, Resolution resolution, Certainty limit, Tokens rest, String complaint) {
        Intent intent = resolution.intent();
        if (!harmCheck.admits(intent, limit)) {
            return offer(complaint, command, resolution, rest);
        }
        boolean repeatable = !(intent instanceof Response response && response.sort() == Sort.SMALL_TALK);
        String words = command.sentence().raw();
        return new Parsed(
                intent,
                words,
                false,
                rest,
                next(focusAfter(resolution), repeatable ? command : state.last(), intent)
                        .with(limit));
    }

    /** The offer is put as the phrasebook would put it, so that it teaches the short form. */
    private Parsed offer(String preface, PlayerCommand command, Resolution resolution, Tokens rest) {
        Intent intent = resolution.intent();
        String words = command.shortForm(
                resolution.about().stream().map(scene.world()::thing).toList());
        if (intent instanceof Play play) {
            words = new Phrasebook(scene.rules(), vocabulary)
                    .find(scene, play.move())
                    .map(line -> play.move() instanceof Move.Go ? Replies.message("go", line) : line)
                    .orElse(words);
            intent = Play.of(play.move());
        }
        Intent offer = new Intent.Offer(
                (preface + " " + Replies.message("offer", words)).strip(),
                words,
                command,
                intent,
                focusAfter(resolution));
        return new Parsed(offer, words, false, rest, next(state.focus(), null, offer));
    }

    private Focus focusAfter(Resolution resolution) {
        Intent intent = resolution.intent();
        Focus focus = state.focus().on(resolution.about(), scene.world());
        if (intent instanceof Response response
                && response.about() != null
                && resolution.about().isEmpty()) {
            return focus.on(List.of(response.about()), scene.world());
        } else if (intent instanceof Play play && play.move() instanceof Move.Ask ask) {
            return focus.talkingTo(ask.monster());
        } else if (intent instanceof Intent.Meta meta
                && resolution.about().isEmpty()
                && !meta.rooms().isEmpty()) {
            return scene.state().of(meta.rooms().get(0)).visited()
                    ? focus.on(meta.rooms().get(0))
                    : focus;
        }
        return focus;
    }

    private static DialogueState next(Focus focus, @Nullable PlayerCommand last, Intent intent) {
        return new DialogueState(focus, last, intent, null, Certainty.SAID);
    }

    /** A slip is put right if that is harmless. Anything else is at most offered. */
    private Parsed misunderstood(Tokens line, Optional<Reading> remark) {
        Recovery recovery = new Recovery(vocabulary, scene, interpreter, line);
        Optional<Guess> guess = recovery.guess(remark.isPresent());
        if (guess.isEmpty()
                && remark.isPresent()
                && remark.get().sentence().rest().isEmpty()) {
            return only(remark.get().intent(), remark.get());
        }
        Guess last = guess.orElseGet(recovery::failure);
        Parsed parsed = outcome(last.command(), last.resolution(), last.certainty(), last.rest(), last.complaint());
        DialogueState after = parsed.context();
        PlayerCommand repeatable = guess.isPresent() ? after.last() : null;
        return new Parsed(
                parsed.intent(),
                parsed.words(),
                guess.isPresent() && !(parsed.intent() instanceof Intent.Offer),
                parsed.rest(),
                new DialogueState(after.focus(), repeatable, after.awaiting(), recovery.slip(), Certainty.SAID));
    }
}
