package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;
import static wordgames.dragon.dialogue.narration.Passage.aside;

import java.util.List;
import java.util.Optional;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.parser.Cut;
import wordgames.dragon.dialogue.parser.FileOrder;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.parser.Reading;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Words;

/** The hearing of one line: its sentences are carried out in turn, until an order fails or the player is attacked. */
final class Hearing {
    private final Game game;
    private final Memory memory;
    private final Turns turns;
    private final Orders orders;
    private final Window window;
    private final Chatter chatter;
    private final Reply reply = new Reply();
    private final Preamble preamble;

    Hearing(Game game, Memory memory, Turns turns, Orders orders, Window window) {
        this.game = game;
        this.memory = memory;
        this.turns = turns;
        this.orders = orders;
        this.window = window;
        this.chatter = new Chatter(game, memory);
        this.preamble = new Preamble(game.scene().room());
    }

    Reply of(String line) {
        Tokens rest = Tokens.of(line);
        Quotations quotations = Quotations.in(rest);
        Parser first = parser();
        Optional<Words> redone = redone(Words.of(rest), first);
        if (redone.isPresent()) {
            understand(redone.get(), first);
            return reply;
        }
        if (!rest.isEmpty()) {
            rest = hearSentence(rest, quotations, first);
        }
        while (!rest.isEmpty() && !reply.isStopped()) {
            rest = hearSentence(rest, quotations, parser());
        }
        if (reply.sequel() == Reply.Sequel.QUIT) {
            return reply;
        }
        if (reply.hasSubstance() && !chatter.latestFirst().isEmpty()) {
            chatter.warning(parser()).ifPresent(warning -> reply.add(aside(warning)));
        }
        chatter.latestFirst().stream().takeWhile(any -> !reply.hasSubstance()).forEach(this::answerRemark);
        if (!game.state().isOver()) {
            nextOrder(rest)
                    .ifPresent(next -> reply.add(aside((reply.isInterrupted() ? "That stops you short, so the" : "The")
                            + " rest of that line was not carried out. If you still want to, type " + next + ".")));
        }
        if (reply.passages().isEmpty() && !line.isBlank()) {
            reply.say(
                    Parser.NOT_UNDERSTOOD + " " + quoted(line.strip()) + ". Use words, such as \"look\" or \"help\".");
        }
        return reply;
    }

    private void answerRemark(Words remark) {
        Parser parser = parser();
        if (reply.passages().isEmpty() || parser.read(remark).isUnderstood()) {
            understand(remark, parser);
        }
    }

    /** In quotation marks, with word of any more that follows it. */
    private Optional<String> nextOrder(Tokens line) {
        Tokens rest = line;
        while (!rest.isEmpty()) {
            Parser parser = parser();
            Cut cut = parser.cut(rest);
            if (!cut.sentence().isEmpty() && !parser.isInPassing(cut.sentence(), cut.ending())) {
                return Optional.of(
                        quoted(cut.sentence()) + (Words.of(cut.rest()).isEmpty() ? "" : " and what followed"));
            }
            rest = cut.rest();
        }
        return Optional.empty();
    }

    private Parser parser() {
        return game.parser(memory.focus());
    }

    /** Carries out the first sentence, and returns the rest of the line. */
    private Tokens hearSentence(Tokens line, Quotations quotations, Parser parser) {
        Cut cut = parser.cut(line);
        Optional<FileOrder> fileOrder = memory.takeFileQuestion()
                .filter(command -> parser.answers().isFileName(line))
                .map(command -> new FileOrder(command, line.raw()))
                .or(() -> parser.fileOrder(line, cut.sentence()));
        if (fileOrder.isPresent()) {
            reply.newParagraph();
            memory.dropQuestion();
            orders.obey(fileOrder.get().command(), fileOrder.get().file(), reply);
            return line.from(line.size());
        }
        boolean isQuoted = quotations.holdStartOf(line);
        boolean opensASpeech = !isQuoted
                && quotations.holdStartOf(cut.rest())
                && parser.allusions().isReporting(cut.sentence());
        if (!cut.sentence().isEmpty() && !opensASpeech) {
            hear(memory.completed(cut.sentence(), parser.answers()), cut, isQuoted, parser);
        }
        return cut.rest();
    }

    private void hear(Words typed, Cut cut, boolean isQuoted, Parser parser) {
        boolean isLast = Words.of(cut.rest()).isEmpty();
        boolean isAlone =
                isLast && !reply.hasSubstance() && chatter.latestFirst().isEmpty();
        Words sentence = redone(typed, parser).orElseGet(() -> preamble.completed(typed, isQuoted, parser));
        if (!isAlone && (isMereTalk(sentence, cut, isLast, parser) || (isQuoted && parser.isRetort(sentence)))) {
            passOver(sentence, parser);
            return;
        }
        int turn = game.state().turn();

        reply.newParagraph();
        understand(sentence, parser);
        if (parser.isDoubled(sentence) && !reply.isStopped()) {
            reply.newParagraph();
            understand(sentence, parser());
        }
        if (isLast) {
            return;
        }
        boolean isOrder = parser.isOrder(sentence);
        if (isOrder) {
            preamble.addOrder(sentence);
            parser.greeted(sentence).ifPresent(preamble::turnTo);
        } else {
            preamble.addTalk(parser.allusions().reworded(sentence));
        }
        // Only an order depends on the success of what went before it, and only if that was an order too.
        if (reply.isStopped()
                && !memory.wasBaffled()
                && game.state().turn() == turn
                && (!isOrder || (!memory.awaitsAnAnswer() && isOneQuestion(cut.rest(), parser())))) {
            reply.resume();
        }
    }

    /** A closing "maybe the key fits?" is owed its offer. */
    private static boolean isMereTalk(Words sentence, Cut cut, boolean isLast, Parser parser) {
        boolean wonders = isLast
                && cut.ending() == Cut.Ending.ASKED
                && parser.read(sentence).intent() instanceof Intent.Offer;
        return !wonders && (parser.isInPassing(sentence, cut.ending()) || parser.isReasonFor(sentence, cut.rest()));
    }

    private void passOver(Words remark, Parser parser) {
        Words talk = parser.allusions().reworded(remark);
        chatter.add(remark, talk, parser);
        preamble.addTalk(talk);
        parser.greeted(remark).ifPresent(preamble::turnTo);
    }

    private static boolean isOneQuestion(Tokens line, Parser parser) {
        Cut cut = parser.cut(line);
        return Words.of(cut.rest()).isEmpty() && parser.isQuestion(cut.sentence());
    }

    /** "Again" and "oops" stand for another sentence, and are never themselves remembered. */
    private void understand(Words sentence, Parser parser) {
        Reading reading = parser.read(sentence);
        if (reading.intent().is(GameCommand.AGAIN)) {
            memory.lastCommand()
                    .ifPresentOrElse(
                            last -> carryOut(last, parser.read(last)),
                            () -> reply.refuse("There is no command to repeat."));
        } else if (reading.intent() instanceof Intent.Order order && order.command() == GameCommand.OOPS) {
            // With no slip to mend, "I meant open the door" is simply a command.
            memory.corrected(order.rest())
                    .filter(corrected -> parser.read(corrected).isUnderstood())
                    .or(() -> Optional.of(order.rest()).filter(rest -> rest.size() > 1))
                    .or(() -> memory.corrected(order.rest()))
                    .filter(corrected -> !order.rest().isEmpty())
                    .ifPresentOrElse(
                            corrected -> carryOut(corrected, parser.read(corrected)), () -> reply.chat(Help.OOPS));
        } else {
            List<Words> errand = parser.errand(sentence, reading, preamble.lastOrder());
            if (errand.isEmpty()) {
                carryOut(sentence, reading);
            } else {
                parser.mentions().carried(sentence).forEach(memory::turnTo);
            }
            errand.stream().takeWhile(any -> !reply.isStopped()).forEach(step -> {
                reply.newParagraph();
                carryOut(step, parser().read(step));
            });
        }
    }

    private void carryOut(Words sentence, Reading reading) {
        memory.note(sentence, reading);
        Intent intent = reading.intent();
        if (intent instanceof Intent.Remark && reading.about().isEmpty()) {
            parser().mentions().spokenOf(sentence).stream()
                    .filter(game.scene().inSight()::contains)
                    .forEach(thing -> memory.mention(thing.id()));
        } else if (intent instanceof Intent.Puzzle puzzle && puzzle.absent()) {
            Words missed = game.lexicon().nameAt(puzzle);
            memory.mention(missed);
            parser().mentions().known(missed).stream().limit(1).forEach(thing -> memory.turnTo(thing.id()));
        }
        if (game.state().isOver() && !(intent instanceof Intent.Order)) {
            memory.dropQuestion();
            if (intent instanceof Intent.Remark remark && !remark.offhand() && sentence.size() > 2) {
                reply.say(remark.text());
            }
            reply.refuse(Help.GAME_OVER);
            return;
        }
        if (!reply.isNews(intent, game.scene())) {
            return;
        }
        reading.assumed().forEach(assumption -> reply.add(aside(assumption)));
        if (intent instanceof Intent.Order order) {
            orders.obey(order, window, reply);
        } else if (intent instanceof Intent.Remark remark
                && !remark.offhand()
                && (reply.hasSubstance() || !chatter.latestFirst().isEmpty())
                && sentence.size() > 2
                && parser().isQuestion(sentence)) {
            reply.say(remark.text());
        } else {
            turns.take(sentence.toString(), intent, reply);
        }
        if (intent instanceof Intent.Puzzle puzzle && puzzle.absent() && parser().isWalk(sentence)) {
            memory.recollection().directionsTo(game.lexicon().nameAt(puzzle)).ifPresent(reply::say);
        }
    }

    /** The last line's command over again, announced, if the words only correct it. */
    private Optional<Words> redone(Words words, Parser parser) {
        Optional<Words> redone = reply.hasSubstance() ? Optional.empty() : memory.redone(words, parser.corrections());
        redone.ifPresent(command -> reply.add(aside("taking that as " + quoted(command))));
        return redone;
    }
}
