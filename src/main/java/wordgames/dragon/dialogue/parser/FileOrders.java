package wordgames.dragon.dialogue.parser;

import java.util.Optional;
import wordgames.command.Token;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Reads a command that names a file. The name is the rest of the line, full stops and all. */
final class FileOrders {
    private final Lexicon lexicon;
    private final Interpreter interpreter;

    FileOrders(Lexicon lexicon, Interpreter interpreter) {
        this.lexicon = lexicon;
        this.interpreter = interpreter;
    }

    /** @param sentence the first of the line, which may turn out to be about a thing: "save the cat" */
    Optional<FileOrder> read(Tokens line, Words sentence) {
        for (int at = 0; at < line.size() && mayBeAnOpening(line.between(0, at)); at++) {
            for (Wording wording : lexicon.vocabulary().wordingsAtStartOf(Words.of(line.from(at)))) {
                Optional<GameCommand> command = wording.verb().command().filter(GameCommand::takesFile);
                if (command.isEmpty()
                        && wording.after().isEmpty()
                        && wording.verb().command().isPresent()) {
                    return Optional.empty();
                } else if (command.isPresent()
                        && standsApart(line.from(at), wording.before())
                        && isOnlyOpening(line.between(0, at))) {
                    Tokens rest = line.from(at + wording.before().size());
                    boolean isAboutAThing = !interpreter.read(sentence).about().isEmpty()
                            || isPutBy(rest)
                            || (GameOrders.namesAThing(Words.of(rest), lexicon)
                                    && rest.raw().matches("[\\p{L}, ]+[.!]?"));
                    return !isAboutAThing
                            ? Optional.of(new FileOrder(
                                    command.get(),
                                    fileName(line.get(at + wording.before().size() - 1), rest)))
                            : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    private boolean mayBeAnOpening(Tokens tokens) {
        return tokens.size() < 6
                && tokens.texts().stream().allMatch(word -> lexicon.small().knows(word) || word.equals(","));
    }

    /** "I want to" only opens an order, whereas "put out the lamp to save oil" names no file. */
    private boolean isOnlyOpening(Tokens tokens) {
        Words words = lexicon.small().spelledOut(Words.of(tokens));
        return interpreter.grammar().core(words.plus("save")).size() == 1;
    }

    /** In "save to.sav", "to" is part of the name. */
    private static boolean standsApart(Tokens line, Words verb) {
        int size = verb.size();
        return line.between(0, size).texts().equals(verb.list())
                && (size == 1
                        || size == line.size()
                        || line.get(size).start() > line.get(size - 1).end());
    }

    private String fileName(Token verb, Tokens rest) {
        String name = rest.raw();
        if (name.length() > 1 && name.matches("\"[^\"]*\"|'[^']*'")) {
            return name.substring(1, name.length() - 1);
        }
        boolean nameless = (name.equals(".") && rest.get(0).start() == verb.end())
                || lexicon.small().is(WordClass.THE_GAME, Words.of(name));
        return nameless ? "" : name;
    }

    /** "Save it for later" names no file. */
    private boolean isPutBy(Tokens rest) {
        return rest.size() > 2
                && lexicon.small().has(WordClass.PRONOUN, rest.get(0).text())
                && rest.get(1).text().equals("for");
    }
}
