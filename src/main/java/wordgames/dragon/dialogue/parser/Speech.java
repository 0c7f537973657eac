package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/** The meanings in which the player speaks. Whatever the words are, the player does nothing but say them. */
record Speech(Vocabulary vocabulary, Scene scene, NounReader nouns) {
    /** An opening, or a question about the text. */
    Intent talk(Monster hearer, Tokens text) {
        return text.isEmpty()
                ? new DryRun(scene).of(new Move.Ask(hearer.id(), ""))
                : topic(hearer, text).orElseGet(() -> silence(hearer));
    }

    /** The topic for the words, or else for the name of a thing that they speak of. */
    Optional<Intent> topic(Monster hearer, Tokens text) {
        Topics topics = new Topics(scene, hearer);
        return topics.bestFor(text)
                .or(() -> nouns.mentionedIn(text).stream()
                        .filter(thing -> scene.state().of(thing).lastSeen() instanceof RoomId)
                        .flatMap(thing -> topics
                                .bestFor(Tokens.of(scene.world().thing(thing).name()))
                                .stream())
                        .findFirst())
                .flatMap(subject -> new DryRun(scene).ifAnswered(new Move.Ask(hearer.id(), subject)));
    }

    /** A creature that will not talk at all says so, and any other names what it would talk about. */
    private Intent silence(Monster hearer) {
        return new DryRun(scene)
                .ifAnswered(new Move.Ask(hearer.id(), ""))
                .filter(Response.class::isInstance)
                .orElseGet(() -> Response.of(
                        line("silent", hearer, "")
                                + advertised(hearer).map(" "::concat).orElse(""),
                        Sort.REFUSED));
    }

    Intent topics(Monster hearer) {
        return Response.of(advertised(hearer).orElseGet(() -> line("no-topics", hearer, "")), Sort.NEEDLESS);
    }

    private Optional<String> advertised(Monster hearer) {
        List<String> subjects = new Topics(scene, hearer)
                .advertised().stream().map(English::quoted).toList();
        return subjects.isEmpty() ? Optional.empty() : Optional.of(line("topics", hearer, English.either(subjects)));
    }

    /** Words said aloud: a password of the place, or the answer that a creature here is waiting for. */
    Intent say(BoundCommand attempt) {
        PlayerCommand command = attempt.command().as("say");
        List<Monster> hearers = attempt.object() instanceof Monster named
                ? List.of(named)
                : scene.creatures().stream().map(scene.world()::monster).toList();
        Stream<Supplier<Optional<Intent>>> listeners = Stream.of(
                () -> password(command.text()),
                () -> hearers.stream()
                        .flatMap(hearer -> topic(hearer, command.text())
                                .map(told -> attempt.object() == null && told instanceof Play play
                                        ? play.noting(scene.the(hearer.id()))
                                        : told)
                                .stream())
                        .findFirst(),
                () -> new MoveFinder(vocabulary, scene).find(new BoundCommand(command, null, null)));
        List<Intent> heard =
                listeners.flatMap(listener -> listener.get().stream()).toList();
        return heard.stream()
                .filter(this::changesTheStory)
                .findFirst()
                .or(() -> ReadingRank.best(heard, ReadingRank::of).stream().findFirst())
                .orElseGet(() -> hearers.size() == 1
                        ? silence(hearers.get(0))
                        : Response.of(Replies.entryOrGeneral("talk", "unheard"), Sort.GESTURE));
    }

    private boolean changesTheStory(Intent intent) {
        return intent instanceof Play play && !new HarmCheck(scene).isHarmless(play.move());
    }

    /** An action whose verb is among these words, with or without "say" before them. */
    private Optional<Intent> password(Tokens text) {
        List<String> said = Topics.significant(text);
        List<Move> moves = new ArrayList<>();
        BiConsumer<List<Action>, @Nullable ThingId> collect = (actions, subject) -> actions.stream()
                .flatMap(action -> action.words().stream())
                .filter(word -> Topics.holds(said, Topics.significant(GrammarTable.past("say", Tokens.of(word)))))
                .filter(word ->
                        GrammarTable.opens("say", Tokens.of(word)) || (subject == null && vocabulary.isNew(word)))
                .forEach(word -> moves.add(new Move.Act(word, subject, null)));
        collect.accept(scene.world().actionsIn(scene.state().here()), null);
        scene.inSight().forEach(thing -> collect.accept(thing.actions(), thing.id()));
        return moves.stream()
                .flatMap(move -> new DryRun(scene).ifAnswered(move).stream())
                .findFirst();
    }

    /** Words put to a person that are no command: a remark, a question, or an order of the world's own wording. */
    Intent address(BoundCommand attempt, Monster hearer) {
        Intent said = say(attempt);
        return ReadingRank.of(said).isAbove(ReadingRank.REFUSED)
                ? said
                : new DryRun(scene)
                        .ifAnswered(new Move.Order(
                                hearer.id(), "", null, attempt.command().text().raw()))
                        .orElse(said);
    }

    /** The creature's own order for the verb and the thing, else its answer to any order, else a polite refusal. */
    Intent order(PlayerCommand command, Monster hearer) {
        String verb = command.direction() == null
                ? command.verb()
                : command.direction().word();
        NounPhrase target = command.second();
        List<ThingId> objects = hearer.orders().stream()
                .filter(order -> vocabulary.isFor(order, verb))
                .flatMap(order -> Stream.ofNullable(order.tool()))
                .filter(object -> target != null && target.fits(object, Name.Fit.PART))
                .distinct()
                .toList();
        if (target != null && objects.size() > 1) {
            return nouns.which(
                    objects.stream().map(scene.world()::thing).toList(), noun -> command.with(Role.TARGET, noun));
        }
        ThingId object = objects.isEmpty() ? null : objects.get(0);
        String word = hearer.orders().stream()
                .filter(order -> order.tool() == null || order.tool().equals(object))
                .flatMap(order -> order.words().stream())
                .filter(each -> vocabulary.means(each, verb))
                .findFirst()
                .orElse("");
        return new DryRun(scene)
                .ifAnswered(new Move.Order(hearer.id(), word, object, said(command)))
                .orElseGet(() -> Response.of(line("declines", hearer, ""), Sort.REFUSED));
    }

    private static String said(PlayerCommand command) {
        return command.second() == null
                ? command.text().raw()
                : command.second().words();
    }

    private String line(String key, Monster hearer, String words) {
        return Replies.fill(Replies.entryOrGeneral("talk", key), scene.noun(hearer.id()), words);
    }
}
