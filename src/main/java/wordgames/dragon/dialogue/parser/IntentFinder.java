package wordgames.dragon.dialogue.parser;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Thing;

/** Gives a bound command its intent, by its grammar line's meaning. A verb that finds no move gets its stock reply. */
final class IntentFinder {
    private final Vocabulary vocabulary;
    private final Scene scene;
    private final Focus focus;
    private final MoveFinder moves;
    private final Travel travel;
    private final Speech speech;

    IntentFinder(Vocabulary vocabulary, Scene scene, Focus focus, NounReader nouns) {
        this.vocabulary = vocabulary;
        this.scene = scene;
        this.focus = focus;
        this.moves = new MoveFinder(vocabulary, scene);
        this.travel = new Travel(vocabulary, scene, focus);
        this.speech = new Speech(vocabulary, scene, nouns);
    }

    Intent intentOf(BoundCommand attempt) {
        PlayerCommand command = attempt.command();
        Optional<Monster> hearer =
                attempt.object() instanceof Monster monster ? Optional.of(monster) : Optional.empty();
        Optional<Intent> intent = switch (command.meaning()) {
            case "go", "approach" -> travel.go(attempt);
            case "up", "down", "in" ->
                Optional.of(travel.go(Direction.valueOf(command.meaning().toUpperCase(Locale.ROOT))));
            case "look-toward" ->
                Optional.ofNullable(command.direction())
                        .map(Move.LookToward::new)
                        .map(new DryRun(scene)::of);
            case "walk" -> Optional.of(travel.walk(command));
            case "return" -> Optional.of(travel.goThere());
            case "back" -> Optional.of(travel.back());
            case "flee" -> Optional.of(travel.flee());
            case "leave" -> travel.leave(attempt.object());
            case "unwield" -> Optional.of(new DryRun(scene).of(Move.Simple.UNWIELD));
            case "defend" ->
                moves.find(new BoundCommand(PlayerCommand.of(command.verb(), command.sentence()), null, null));
            case "talk" -> hearer.map(monster -> speech.talk(monster, command.text()));
            case "topics" -> hearer.map(speech::topics);
            case "order" -> hearer.map(monster -> speech.order(command, monster));
            case "address" -> hearer.map(monster -> speech.address(attempt, monster));
            case "say" -> Optional.of(speech.say(attempt));
            case "question" ->
                hearer.filter(monster -> monster.id().equals(focus.partner()))
                        .flatMap(monster -> speech.topic(monster, command.text()))
                        .map(asked -> asked.atBest(Certainty.IMPLIED))
                        .or(() -> Optional.of(Response.of("", Sort.ABSENT)));
            // The parser takes these up itself, by what went before.
            case "yes", "oops" -> Optional.of(Response.of(Replies.message("no-question"), Sort.NEEDLESS));
            case "note", "remark", "no", "farewell" ->
                Optional.of(Response.of(Replies.entryOrGeneral(command.meaning(), "alone"), Sort.SMALL_TALK));
            default -> moves.find(attempt);
        };
        return intent.or(() -> shown(attempt)).orElseGet(() -> otherwise(attempt));
    }

    /** To show a person something that the world has no action for is to ask them about it. */
    private Optional<Intent> shown(BoundCommand attempt) {
        return attempt.verb().equals("show") && attempt.object() != null && attempt.second() instanceof Monster viewer
                ? speech.topic(viewer, Tokens.of(attempt.object().name())).map(asked -> asked.atBest(Certainty.IMPLIED))
                : Optional.empty();
    }

    private Intent otherwise(BoundCommand attempt) {
        PlayerCommand command = attempt.command();
        Thing object = attempt.object();
        String verb = command.meaning().equals("approach") ? "go" : attempt.verb();
        Noun noun = object == null ? Noun.phrase("", false) : scene.noun(object.id());
        Optional<String> stock = object == null ? alone(verb) : Replies.about(verb, object, scene);
        // "Use the axe on the rat" is not "wield the axe".
        Optional<String> instead = stock.flatMap(Replies::redirection)
                .filter(other -> attempt.playing(Role.TARGET) == null
                        || Replies.entry(other, "joins").isPresent());
        Optional<String> whereTo = Replies.entry(verb, "target");
        if (instead.isPresent()) {
            return intentOf(attempt.as(instead.get()))
                    .atBest(stock.filter(Replies::isOffer).isPresent() ? Certainty.NEAR : Certainty.IMPLIED);
        } else if (object == null && stock.isEmpty()) {
            return new Intent.Incomplete(Replies.message("what", command.spoken()), command, Role.OBJECT);
        } else if (object instanceof Artifact && attempt.second() == null && whereTo.isPresent()) {
            return new Intent.Incomplete(Replies.fill(whereTo.get(), noun, ""), command.as(verb), Role.TARGET);
        }
        Optional<Intent> objection = moves.objection(attempt);
        Sort sort = Replies.entry(verb, "turn").isPresent() ? Sort.GESTURE : Sort.STOCK;
        return objection
                .filter(caught -> ReadingRank.of(caught).isAbove(ReadingRank.REFUSED))
                .or(() -> near(attempt))
                .or(() -> objection.filter(any -> stock.isEmpty()))
                .orElseGet(() -> Response.of(
                        Replies.fill(
                                stock.filter(reply -> Replies.redirection(reply).isEmpty())
                                        .orElseGet(() -> Replies.general(Objects.requireNonNull(object), scene)),
                                noun,
                                command.spoken()),
                        sort));
    }

    private Optional<String> alone(String verb) {
        return vocabulary.standsAlone(verb) ? Optional.of(Replies.entryOrGeneral(verb, "alone")) : Optional.empty();
    }

    /** What can only be offered: a safe action under a verb of like meaning, or the verb without its last noun. */
    private Optional<Intent> near(BoundCommand attempt) {
        Stream<Play> alike = Replies.entry(attempt.verb(), "near").stream()
                .flatMap(verbs -> Stream.of(verbs.split(", ")))
                .flatMap(verb -> plays(attempt.as(verb)))
                .filter(this::isTheWorlds);
        Stream<Play> shorter = attempt.playing(Role.TARGET) == null
                ? Stream.empty()
                : plays(new BoundCommand(attempt.command(), attempt.object(), null));
        return Stream.concat(alike, shorter)
                .filter(new HarmCheck(scene)::harmsOnlyTheNamed)
                .<Intent>map(play -> play.atBest(Certainty.NEAR))
                .findFirst();
    }

    private Stream<Play> plays(BoundCommand attempt) {
        return moves.find(attempt).stream().filter(Play.class::isInstance).map(Play.class::cast);
    }

    private boolean isTheWorlds(Play play) {
        return play.move() instanceof Move.Act
                || (play.move() instanceof Move.Handle handle
                        && !scene.rules()
                                .artifacts()
                                .actionsFor(scene.state(), handle.verb().word(), handle.subject())
                                .isEmpty());
    }
}
