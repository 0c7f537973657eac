package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.Failure;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** The parser run backwards: puts a move into the words that a player would type for it. */
public final class Phrasebook {
    private final Rules rules;
    private final Vocabulary vocabulary;

    public Phrasebook(Rules rules) {
        this(rules, new Vocabulary(rules.world()));
    }

    public Phrasebook(Rules rules, Vocabulary vocabulary) {
        this.rules = rules;
        this.vocabulary = vocabulary;
    }

    /**
     * One line that, typed in this state, takes one turn and ends just as the move does.
     *
     * @throws Failure if the world's names and verbs leave no way to say it
     */
    public String line(GameState state, Move move) {
        Scene scene = new Scene(rules, state);
        return find(scene, move)
                .orElseThrow(() -> new Failure("No command says "
                        + English.quoted(wordings(move, scene).findFirst().orElseThrow()) + " unmistakably in "
                        + scene.room().key() + "; give the thing or its action another name."));
    }

    /** Every line is read back before it is given out. */
    Optional<String> find(Scene scene, Move move) {
        Interpreter interpreter = new Interpreter(vocabulary, scene, DialogueState.NONE, false);
        return wordings(move, scene)
                .filter(line -> interpreter
                        .read(Tokens.of(line))
                        .filter(reading -> reading.sentence().rest().isEmpty()
                                && reading.intent() instanceof Play play
                                && new HarmCheck(scene)
                                        .admits(play, reading.sentence().certainty())
                                && (play.move().equals(move) || new DryRun(scene).haveOneEnd(play.move(), move)))
                        .isPresent())
                .findFirst();
    }

    /** Ways to say the move, the most natural first. */
    private Stream<String> wordings(Move move, Scene scene) {
        if (move instanceof Move.Go go) {
            return Stream.of("", "go ").map(verb -> verb + go.direction().word());
        } else if (move instanceof Move.LookToward look) {
            return Stream.of("look " + look.direction().word());
        } else if (move instanceof Move.Handle handle) {
            return sentences(handle.verb().word(), handle.subject(), handle.tool(), "", scene);
        } else if (move instanceof Move.Act act) {
            Stream<String> others = rules.artifacts().actionsFor(scene.state(), act.verb(), act.subject()).stream()
                    .flatMap(action -> action.words().stream());
            return Stream.concat(Stream.of(act.verb()), others)
                    .distinct()
                    .flatMap(verb -> sentences(verb, act.subject(), act.tool(), act.said(), scene));
        } else if (move instanceof Move.Ask ask) {
            return names(ask.monster(), scene)
                    .flatMap(name -> ask.subject().isEmpty()
                            ? Stream.of("talk to " + name)
                            : Stream.of(ask.subject(), English.quoted(ask.subject()))
                                    .map(subject -> "ask " + name + " about " + subject));
        } else if (move instanceof Move.Order order) {
            String verb = order.verb().isEmpty() && order.said().isEmpty() ? "wait" : order.verb();
            return names(order.monster(), scene)
                    .flatMap(name -> names(order.object(), scene)
                            .map(object -> words(name + ",", verb, object.isEmpty() ? order.said() : object)));
        }
        return move.names().stream();
    }

    private Stream<String> sentences(
            String verb, @Nullable ThingId subject, @Nullable ThingId tool, String said, Scene scene) {
        return names(subject, scene)
                .flatMap(target -> names(tool, scene).flatMap(means -> {
                    String using = means.isEmpty() ? "" : "with " + means;
                    if (!said.isEmpty()) {
                        return Stream.of(
                                words(verb, said, using),
                                words(verb, target, English.quoted(said), using),
                                words(verb, English.quoted(said), target.isEmpty() ? "" : "on " + target, using));
                    }
                    Optional<String> joined = vocabulary.meaningsOf(verb).stream()
                            .flatMap(meaning -> Replies.entry(meaning, "joins").stream())
                            .findFirst()
                            .filter(any -> subject != null && tool != null)
                            .map(word ->
                                    words(verb, means, word.equals("in") && !takesIn(subject) ? "on" : word, target));
                    return Stream.concat(joined.stream(), Stream.of(words(verb, target, using)));
                }));
    }

    private boolean takesIn(@Nullable ThingId subject) {
        return subject != null && rules.world().thing(subject).lock().isPresent();
    }

    private static String words(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }

    /** A thing's own name may do even when another shares it; a number after it always does. */
    private Stream<String> names(@Nullable ThingId id, Scene scene) {
        if (id == null) {
            return Stream.of("");
        }
        Thing thing = rules.world().thing(id);
        String name = thing.name().toLowerCase(Locale.ROOT);
        Stream<String> byDirection =
                scene.exitThrough(id).stream().map(exit -> exit.direction().word() + " " + name);
        Stream<String> numbered =
                LongStream.rangeClosed(1, namesakes(thing, scene)).mapToObj(number -> name + " " + number);
        return Stream.of(Stream.of(name), byDirection, thing.traits().synonyms().stream(), numbered)
                .flatMap(names -> names);
    }

    private long namesakes(Thing thing, Scene scene) {
        List<String> words = GrammarTable.plain(Tokens.of(thing.name()));
        return scene.inSight().stream()
                .filter(other -> vocabulary.name(other.id()).fit(words) != Name.Fit.NONE)
                .count();
    }
}
