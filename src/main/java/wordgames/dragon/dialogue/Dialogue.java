package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;
import static wordgames.dragon.dialogue.narration.Passage.aside;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.FileOrder;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.parser.Reading;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Credit;
import wordgames.dragon.save.Moment;
import wordgames.dragon.world.Thing;

/** One player's conversation with the game. */
public final class Dialogue {
    /**
     * The terms on which a run is played.
     *
     * @param seeds gives the seed of each new game
     * @param credit the most that any game of this run can count for
     * @param debug whether the authors' commands work
     */
    public record Terms(LongSupplier seeds, Credit credit, boolean debug) {
        public Moment newGame(Rules rules) {
            return new Moment(rules.newGame(seeds.getAsLong()), credit);
        }
    }

    private final Game game;
    private final Memory memory = new Memory();
    private final Transcript transcript = new Transcript();
    private final Turns turns;
    private final Orders orders;

    public Dialogue(Rules rules, Moment start, Terms terms) {
        this(new Game(rules, start), terms);
    }

    private Dialogue(Game game, Terms terms) {
        this.game = game;
        this.turns = new Turns(game, memory);
        this.orders = new Orders(game, memory, turns, transcript, terms);
        game.limitCredit(terms.credit());
    }

    /** A conversation apart from this one, which counts for nothing and knows the authors' commands. */
    public Dialogue rehearsal(Moment start) {
        return new Dialogue(game.another(start), new Terms(() -> 0, Credit.NONE, true));
    }

    public Scene scene() {
        return game.scene();
    }

    public Moment now() {
        return game.now();
    }

    /** The title, the story so far, the help and the first room. */
    public List<Passage> opening() {
        return Help.opening(game.scene());
    }

    /** Carries out the sentences of a line in turn, until one fails or the player is attacked. */
    public Reply hear(String line, Window window) {
        Reply reply = new Reply();
        Tokens rest = Tokens.of(line);
        while (!rest.isEmpty() && !reply.isStopped()) {
            rest = hearSentence(rest, window, reply);
        }
        if (!Words.of(rest).isEmpty() && !game.state().isOver() && reply.sequel() != Reply.Sequel.QUIT) {
            reply.add(aside("The rest of that line was not carried out."));
        } else if (reply.passages().isEmpty() && !line.isBlank() && reply.sequel() != Reply.Sequel.QUIT) {
            reply.say(
                    Parser.NOT_UNDERSTOOD + " " + quoted(line.strip()) + ". Use words, such as \"look\" or \"help\".");
        }
        transcript.record(line, reply);
        return reply;
    }

    /** Carries out the first sentence, and returns the rest of the line. */
    private Tokens hearSentence(Tokens line, Window window, Reply reply) {
        Parser parser = game.parser(memory.focus());
        Parser.Cut cut = parser.cut(line);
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
        if (!cut.sentence().isEmpty()) {
            Words sentence = memory.completed(cut.sentence(), parser.answers());
            boolean isAlone = Words.of(cut.rest()).isEmpty() && !reply.hasSubstance();
            if (isAlone || !parser.isInPassing(sentence)) {
                reply.newParagraph();
                understand(sentence, parser, window, reply);
            } else {
                parser.known(sentence).stream().findFirst().map(Thing::id).ifPresent(memory::mention);
            }
        }
        return cut.rest();
    }

    /** "Again" and "oops" stand for another sentence, and are never themselves remembered. */
    private void understand(Words sentence, Parser parser, Window window, Reply reply) {
        Reading reading = parser.read(sentence);
        if (reading.intent() instanceof Intent.Order order && order.command() == GameCommand.AGAIN) {
            memory.lastCommand()
                    .ifPresentOrElse(
                            last -> carryOut(last, parser.read(last), window, reply),
                            () -> reply.refuse("There is no command to repeat."));
        } else if (reading.intent() instanceof Intent.Order order && order.command() == GameCommand.OOPS) {
            // With no slip to mend, "I meant open the door" is simply a command.
            memory.corrected(order.rest())
                    .filter(corrected -> parser.read(corrected).isUnderstood())
                    .or(() -> Optional.of(order.rest()).filter(rest -> rest.size() > 1))
                    .or(() -> memory.corrected(order.rest()))
                    .filter(corrected -> !order.rest().isEmpty())
                    .ifPresentOrElse(
                            corrected -> carryOut(corrected, parser.read(corrected), window, reply),
                            () -> reply.chat(Help.OOPS));
        } else {
            parser.wayFor(sentence, reading)
                    .ifPresentOrElse(
                            way -> runErrand(way, sentence, window, reply),
                            () -> carryOut(sentence, reading, window, reply));
        }
    }

    private void runErrand(Words way, Words errand, Window window, Reply reply) {
        for (Words sentence : List.of(way, errand)) {
            if (!reply.isStopped()) {
                reply.newParagraph();
                carryOut(sentence, game.parser(memory.focus()).read(sentence), window, reply);
            }
        }
    }

    private void carryOut(Words sentence, Reading reading, Window window, Reply reply) {
        memory.note(sentence, reading);
        Intent intent = reading.intent();
        if (game.state().isOver() && !(intent instanceof Intent.Order)) {
            memory.dropQuestion();
            reply.refuse(Help.GAME_OVER);
            return;
        }
        if (!reply.isNews(intent)) {
            return;
        }
        reading.assumed().forEach(assumption -> reply.add(aside(assumption)));
        if (intent instanceof Intent.Order order) {
            orders.obey(order, window, reply);
        } else {
            turns.take(sentence.toString(), intent, reply);
        }
    }
}
