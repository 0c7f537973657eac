package wordgames.dragon.dialogue.parser;

import java.util.Optional;
import java.util.function.Function;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Answers a command for which the world has nothing, with the vocabulary's reply for that verb and object. */
final class StockReplies {
    private static final String INSTEAD = "> ";

    private final Function<Words, Reading> parser;

    StockReplies(Function<Words, Reading> parser) {
        this.parser = parser;
    }

    Reading reply(Command command, Referent object) {
        Verb verb = command.verb();
        return reply(
                object.reply(verb)
                        .or(verb::replyToAnything)
                        .orElse(object.is("self") ? "You would rather not." : "You see no way to {verb} {the}."),
                command);
    }

    /** The reply of a verb that does not care whether the words after it make sense. */
    Optional<Reading> regardless(Sentence sentence) {
        Verb verb = sentence.verb();
        return verb.replyToAnything().map(template -> {
            if (template.endsWith("*")) {
                return parse(Words.of(template).plus(sentence.rest()));
            }
            Reading reading = reply(template, Command.alone(verb, sentence.said()));
            return reading.intent() instanceof Intent.Remark remark
                            && !sentence.rest().isEmpty()
                    ? Reading.of(new Intent.Remark(remark.text(), true))
                    : reading;
        });
    }

    Reading reply(String template, Command command) {
        if (template.startsWith(INSTEAD)) {
            Reading reading = instead(template.substring(INSTEAD.length()), command);
            // A greeting that goes unanswered has not failed.
            return command.verb().isCourtesy() && reading.intent() instanceof Intent.Refusal refusal
                    ? Reading.of(new Intent.Needless(refusal.text()))
                    : reading;
        }
        Noun noun = command.object() == null
                ? Noun.phrase("that", false)
                : command.object().noun();
        String text = noun.fill(template.replace("{verb}", command.said().toString()));
        if (command.verb().isCourtesy() && command.object() == null) {
            return Reading.of(new Intent.Remark(text, false));
        } else if (command.verb().isCourtesy()) {
            return Reading.of(new Intent.Needless(text));
        }
        return Reading.of(
                switch (command.verb().deed()) {
                    case GESTURE, EXAMINE -> new Intent.Gesture(text);
                    case GO, LEAVE, TALK -> new Intent.Needless(text);
                    case NONE -> new Intent.Remark(text, command.object() != null);
                    default -> new Intent.Refusal(text, false);
                });
    }

    /** Reads other words in place of the command's. A star among them stands for its nouns. */
    Reading instead(String words, Command command) {
        return parse(Words.of(words).plus(words.endsWith("*") ? command.nouns() : Words.NONE));
    }

    Reading parse(Words sentence) {
        return parser.apply(sentence);
    }
}
