package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.failure.Failure;

/** The parser run backwards: puts a move into the words that a player would type for it. */
public final class Phrasebook {
    private final Rules rules;
    private final Lexicon lexicon;

    public Phrasebook(Rules rules, Lexicon lexicon) {
        this.rules = rules;
        this.lexicon = lexicon;
    }

    /**
     * One line that, typed in this state, takes one turn and ends just as the move does. Every line is read back by the
     * parser before it is given out.
     *
     * @throws Failure if the world's names and verbs leave no way to say it
     */
    public String line(GameState state, Move move) {
        Scene scene = new Scene(rules, state);
        Parser parser = new Parser(lexicon, scene, Focus.NONE);
        List<String> lines = wordings(move, scene).map(Words::toString).toList();
        return lines.stream()
                .filter(line -> readsAs(line, move, parser, scene))
                .findFirst()
                .orElseThrow(() -> new Failure("No command says \"" + lines.get(0) + "\" unmistakably in "
                        + scene.room().key() + "; give the thing or its action another name."));
    }

    private static boolean readsAs(String line, Move move, Parser parser, Scene scene) {
        Tokens tokens = Tokens.of(line);
        Cut cut = parser.cut(tokens);
        return cut.rest().isEmpty()
                && parser.fileOrder(tokens, cut.sentence()).isEmpty()
                && parser.read(cut.sentence()).intent() instanceof Intent.Play play
                && (play.move().equals(move) || haveOneEnd(scene.play(play.move()), scene.play(move)));
    }

    private static boolean haveOneEnd(Outcome one, Outcome other) {
        return one instanceof Outcome.Done first
                && other instanceof Outcome.Done second
                && first.state().equals(second.state());
    }

    /** Ways to say the move, the most natural first. */
    private Stream<Words> wordings(Move move, Scene scene) {
        Scope scope = new Scope(lexicon, scene);
        Function<ThingId, List<Words>> names = id -> names(scene.world().thing(id), scope);
        if (move instanceof Move.Go go) {
            return Stream.of("", "go ")
                    .map(verb -> Words.of(verb + go.direction().word()));
        } else if (move instanceof Move.LookToward look) {
            return Stream.of("look ", "look toward ")
                    .map(verb -> Words.of(verb + look.direction().word()));
        } else if (move instanceof Move.Handle handle) {
            return sentences(handle.verb().word(), handle.subject(), handle.tool(), names);
        } else if (move instanceof Move.Act act) {
            return otherWords(act, scene).flatMap(verb -> sentences(verb, act.subject(), act.tool(), names));
        } else if (move instanceof Move.Ask ask) {
            return names.apply(ask.monster()).stream().flatMap(name -> asking(name, Words.of(ask.subject())));
        }
        return Stream.of(Words.of(((Move.Simple) move).name()));
    }

    /** The verb, and then the other words of the actions that have it. */
    private Stream<String> otherWords(Move.Act act, Scene scene) {
        Stream<String> others = rules.artifacts().actionsFor(scene.state(), act.verb(), act.subject()).stream()
                .flatMap(action -> action.words().stream());
        return Stream.concat(Stream.of(act.verb()), others).distinct();
    }

    private static Stream<Words> asking(Words name, Words subject) {
        return subject.isEmpty()
                ? Stream.of(Words.of("talk to").plus(name))
                : Stream.of(
                        Words.of("ask").plus(name).plus("about").plus(subject),
                        Words.of("say").plus(subject).plus("to").plus(name));
    }

    private Stream<Words> sentences(
            String verb, @Nullable ThingId subject, @Nullable ThingId tool, Function<ThingId, List<Words>> names) {
        Words said = Words.of(verb);
        List<Words> subjects = subject == null ? List.of(Words.NONE) : names.apply(subject);
        if (tool == null) {
            return subjects.stream().map(said::plus);
        }
        Optional<String> toward = lexicon.vocabulary()
                .verb(said)
                .flatMap(known -> known.reply(List.of("joins")))
                .map(word -> word.equals("in")
                                && subject != null
                                && !rules.world().thing(subject).isContainer()
                        ? "on"
                        : word)
                .filter(word -> subject != null);
        return subjects.stream()
                .flatMap(target -> names.apply(tool).stream()
                        .flatMap(means -> Stream.concat(
                                toward.stream()
                                        .map(word -> said.plus(means).plus(word).plus(target)),
                                Stream.of(said.plus(target).plus("with").plus(means)))));
    }

    /** A thing's own name may do even when another shares it; a number after one of its words always does. */
    private List<Words> names(Thing thing, Scope scope) {
        Name name = lexicon.name(thing);
        Stream<Words> numbered = name.heads().stream()
                .sorted()
                .map(Words::of)
                .map(head -> head.plus(Integer.toString(scope.named(head).indexOf(thing) + 1)));
        return Stream.concat(Stream.of(name.words(), scope.uniqueName(thing)), numbered)
                .distinct()
                .toList();
    }
}
