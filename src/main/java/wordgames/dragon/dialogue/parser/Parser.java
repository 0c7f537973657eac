package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;

/** Understands what the player types at one moment of a game. */
public final class Parser {
    /** Scripts match this at the start of every reply to input that could not be parsed. */
    public static final String NOT_UNDERSTOOD = "I don't understand";

    private static final int LONGEST_SENTENCE = 40;

    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Interpreter interpreter;

    public Parser(Lexicon lexicon, Scene scene, Focus focus) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = new Scope(lexicon, scene);
        this.interpreter = new Interpreter(lexicon, scene, scope, focus);
    }

    /** The first sentence of a line, and the rest of the line. */
    public record Cut(Words sentence, Tokens rest) {}

    public Cut cut(Tokens line) {
        return new Chain(lexicon, scope, interpreter.grammar()).cut(line);
    }

    public Reading read(Words typed) {
        Words sentence = withoutHearer(typed);
        if (sentence.size() > LONGEST_SENTENCE) {
            String text =
                    NOT_UNDERSTOOD + " a sentence of more than " + LONGEST_SENTENCE + " words. Try a shorter one.";
            return Reading.refusal(text);
        }
        Reading reading = interpreter.read(sentence);
        return reading.isDoubtful()
                ? new Charity(lexicon, scene, scope, interpreter).reconsider(sentence, reading)
                : reading;
    }

    /** Without the name at the end of "here is your coal, Mrs Oddy". */
    private Words withoutHearer(Words words) {
        int comma = words.list().lastIndexOf(Words.COMMA);
        boolean callsByName =
                comma > 1 && scope.named(words.from(comma + 1)).stream().anyMatch(Monster.class::isInstance);
        return callsByName ? words.upTo(comma) : words;
    }

    /** A command that names a file, with the name just as it was typed; the name is empty if none was. */
    public record FileOrder(GameCommand command, String file) {}

    /** Such a command takes the rest of the line, full stops and all. */
    public Optional<FileOrder> fileOrder(Tokens line) {
        Cut cut = cut(line);
        if (cut.sentence().size() > LONGEST_SENTENCE) {
            return Optional.empty();
        }
        for (int at = 0; at < line.size() && isOnlyOpening(line.between(0, at)); at++) {
            for (Wording wording : lexicon.vocabulary().wordingsAtStartOf(Words.of(line.from(at)))) {
                Optional<GameCommand> command = wording.verb().command().filter(GameCommand::takesFile);
                if (command.isEmpty() && wording.verb().command().isPresent()) {
                    return Optional.empty();
                } else if (command.isPresent() && standsApart(line.from(at), wording.before())) {
                    return interpreter.read(cut.sentence()).about().isEmpty()
                            ? Optional.of(new FileOrder(
                                    command.get(),
                                    fileName(line.from(at + wording.before().size()))))
                            : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    private boolean isOnlyOpening(Tokens tokens) {
        return tokens.size() < 6
                && tokens.texts().stream().allMatch(word -> lexicon.small().knows(word) || word.equals(","));
    }

    /** In "save to.sav", "to" is part of the name. */
    private static boolean standsApart(Tokens line, Words verb) {
        int size = verb.size();
        return line.between(0, size).texts().equals(verb.list())
                && (size == 1
                        || size == line.size()
                        || line.get(size).start() > line.get(size - 1).end());
    }

    private String fileName(Tokens rest) {
        String name = rest.raw();
        if (name.length() > 1 && name.matches("\"[^\"]*\"|'[^']*'")) {
            return name.substring(1, name.length() - 1);
        }
        boolean nameless = name.equals(".")
                || lexicon.small().has(WordClass.THE_GAME, Words.of(name).toString());
        return nameless ? "" : name;
    }

    /** The sentence that an answer completes; nothing if the player has moved on to a new command. */
    public Optional<Words> answer(Intent.Question question, Words reply) {
        Words words = scope.bare(interpreter.grammar().withoutFillers(reply));
        if (words.isEmpty() || words.size() > LONGEST_SENTENCE) {
            return Optional.empty();
        }
        List<Words> choices = question.choices();
        int number = words.size() == 1 ? scope.number(words.get(0)) : 0;
        if (number > 0 && number <= choices.size()) {
            return Optional.of(question.gap().fill(choices.get(number - 1)));
        }
        boolean isCommand = (lexicon.direction(words).isPresent() || beginsWithAVerb(reply))
                && scope.named(words).isEmpty();
        if (isCommand && words.size() > 1) {
            return Optional.empty();
        }
        List<Words> chosen =
                choices.stream().filter(choice -> picks(words, choice)).toList();
        if (chosen.size() == 1) {
            return Optional.of(question.gap().fill(chosen.get(0)));
        } else if (choices.size() > 1 && lexicon.small().has(WordClass.ALL, words.toString())) {
            return Optional.of(question.gap()
                    .fill(choices.stream()
                            .reduce((some, more) -> some.plus("and").plus(more))
                            .orElseThrow()));
        }
        Words filled = question.gap().fill(reply);
        boolean isOtherBusiness =
                isCommand || (words.size() > 1 && !interpreter.read(filled).isSettled());
        return isOtherBusiness ? Optional.empty() : Optional.of(filled);
    }

    private boolean beginsWithAVerb(Words words) {
        return !interpreter.grammar().sentences(words).isEmpty();
    }

    /** Whether a line that follows "Which file?" is a name rather than a new command. */
    public boolean isFileName(Tokens line) {
        Words words = Words.of(line);
        boolean isCommand = line.size() == 1
                && (beginsWithAVerb(words) || lexicon.direction(words).isPresent());
        return !isCommand && !line.raw().contains(" ");
    }

    public boolean isYes(Words reply) {
        return lexicon.vocabulary()
                .verb(interpreter.grammar().withoutFillers(reply))
                .filter(verb -> verb.name().equals("yes"))
                .isPresent();
    }

    private boolean picks(Words words, Words choice) {
        List<Thing> thing = scope.named(choice);
        return thing.size() == 1
                ? scope.meant(words).containsAll(thing)
                        || scope.meant(words.plus(choice)).equals(thing)
                : Name.stems(choice).containsAll(Name.stems(words));
    }

    /** The things that these words name among those that the player has seen, the ones in sight first. */
    public List<Thing> known(Words phrase) {
        for (int length = Math.min(phrase.size(), Scope.LONGEST_NAME); length > 0; length--) {
            for (int start = 0; start + length <= phrase.size(); start++) {
                Words part = phrase.from(start).upTo(length);
                List<Thing> inSight = scope.named(part);
                List<Thing> found = inSight.isEmpty() ? scope.remembered(part) : inSight;
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        return scope.meant(phrase);
    }

    /** The rooms that these words name, among those that pass the test. */
    public List<Room> rooms(Words phrase, Predicate<Room> allowed) {
        return scope.rooms(phrase, allowed);
    }

    /** The things anywhere in the world that these words name, for an author's testing. */
    public List<Thing> anywhere(Words phrase) {
        return scene.world().things().stream()
                .filter(thing -> lexicon.name(thing).isCalled(scope.bare(phrase)))
                .toList();
    }
}
