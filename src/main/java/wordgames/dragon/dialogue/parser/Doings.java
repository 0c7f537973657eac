package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Trials.Target;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Works out what a verb does to the things that it was given. */
final class Doings {
    private final Scene scene;
    private final Scope scope;
    private final Nouns nouns;
    private final Trials trials;
    private final StockReplies stock;

    Doings(Scene scene, Scope scope, Nouns nouns, Trials trials, StockReplies stock) {
        this.scene = scene;
        this.scope = scope;
        this.nouns = nouns;
        this.trials = trials;
        this.stock = stock;
    }

    /** A command that has an object. */
    Reading on(Command command, Referent object) {
        Deed deed = command.verb().deed();
        Referent second = command.second();
        Optional<Reading> restated = second == null ? Optional.empty() : restated(command, object, second);
        Optional<Thing> box = command.said().is("put back") && second == null ? openBox() : Optional.empty();
        if (restated.isPresent()) {
            return restated.get();
        } else if (isTransfer(deed) && object.is("item") && second != null && second.thing() == null) {
            return intoThinAir(command, object, second);

        } else if (box.isPresent()) {
            return stock.parse(Words.of("put").plus(object.name()).plus("in").plus(scope.uniqueName(box.get())));
        } else if (deed == Deed.TAKE && command.lead().is("to") && object.is("creature")) {
            return stock.instead("give it to *", command);
        } else if (deed == Deed.TAKE
                && command.said().last().equals("out")
                && object.is("weapon")
                && !object.is("loose")) {
            return stock.instead("wield *", command); // "Pull out the sword".
        } else if (command.verb().name().equals("show")
                && second == null
                && object.is("item")
                && scene.creatures().size() == 1) {
            return nouns.with(
                    scene.world().thing(scene.creatures().get(0)),
                    viewer -> on(command.using(Words.of("to"), viewer), object));
        } else if ((deed == Deed.GIVE || command.verb().name().equals("show"))
                && second == null
                && object.is("creature")) {
            return Reading.of(new Intent.Question(
                    object.noun().fill("What do you want to " + command.verb().name() + " {the}?"),
                    new Gap(command.said(), Words.of("to").plus(object.name())),
                    List.of()));
        }
        Optional<Reading> tried = trials.attempt(command, targets(command, object), builtIn(command, object));
        if (tried.filter(Reading::wantsATool).isPresent() && second == null && scope.isCarried(command.said())) {
            return stock.parse(command.words().plus("with").plus(command.said())); // "Crank it" names its tool.
        } else if (tried.filter(Reading::fits).isPresent()) {
            return tried.get().succeeds()
                    ? tried.get()
                    : trials.onceTaken(command, object, targets(command, object))
                            .orElse(tried.get());
        } else if (command.verb().name().equals("show") && second != null && second.hasTopics()) {
            return stock.parse(Words.of("ask").plus(second.name()).plus("about").plus(object.name()));
        }
        return (second == null ? asTool(command, object) : Optional.<Reading>empty())
                .or(() -> tried)
                .or(() -> second == null && isTransfer(deed) && object.is("item")
                        ? Optional.of(whereTo(command, object))
                        : Optional.empty())
                .orElseGet(() -> stock.reply(command, object));
    }

    /** Where the second noun shows that another command is meant: "drop it in the box", "swing the axe at the rat". */
    private Optional<Reading> restated(Command command, Referent object, Referent second) {
        Deed deed = command.verb().deed();
        if ((deed == Deed.DROP || deed == Deed.THROW)
                && second.is("container")
                && !command.preposition().is("at")) {
            return Optional.of(stock.instead("put *", command));
        } else if (deed == Deed.PUT
                && object.isKey()
                && second.id() != null
                && scene.state().is(second.id(), Mark.LOCKED)
                && !trials.wants(second.thing(), object.id())) {
            return Optional.of(stock.parse(
                    Words.of("unlock").plus(second.name()).plus("with").plus(object.name())));
        } else if (deed == Deed.GIVE && command.said().is("take") && !second.is("creature")) {
            return Optional.of(stock.parse(Words.of("take").plus(object.name())));
        } else if (command.said().is("swing") && object.is("item")) {
            return Optional.of(stock.parse(
                    Words.of("attack").plus(second.name()).plus("with").plus(object.name())));
        } else if (deed == Deed.ATTACK && second.is("hands")) {
            return Optional.of(barehanded(command.using(Words.NONE, null), object));
        }
        return Optional.empty();
    }

    private static boolean isTransfer(Deed deed) {
        return deed == Deed.PUT || deed == Deed.GIVE || deed == Deed.THROW;
    }

    /** The first noun is acted on in "hit egg with hammer", but the second in "pour oil on hinge". */
    private List<Target> targets(Command command, Referent object) {
        Referent second = command.second();
        Thing first = object.thing();
        Thing other = second == null ? null : second.thing();
        List<Target> targets = new ArrayList<>();
        if (first == null && other != null) {
            targets.add(new Target(other, null));
        } else if (first != null) {
            boolean direct = other == null || Command.isWith(command.preposition()) || trials.wants(first, other.id());
            if (other != null && trials.wants(other, first.id())) {
                targets.add(new Target(other, first.id()));
            }
            if (direct || (targets.isEmpty() && !isTransfer(command.verb().deed()))) {
                targets.add(0, new Target(first, other instanceof Artifact ? other.id() : null));
            } else if (targets.isEmpty()) {
                targets.add(new Target(other, first.id()));
            }
        }
        if (object.is("fixed") && command.verb().deed() == Deed.GESTURE) {
            targets.add(new Target(null, other instanceof Artifact ? other.id() : null));
        }
        return targets;
    }

    /** The game's own move for the verb, unless the vocabulary has a reply for this kind of object. */
    private Optional<Move> builtIn(Command command, Referent object) {
        Deed deed = command.verb().deed();
        ThingId first = object.id();
        Referent other = command.second();
        ThingId second = command.secondId();
        if (first == null) {
            return Optional.empty();
        } else if (deed == Deed.GIVE && !object.is("item") && other != null && other.is("item")) {
            return handle(deed, first, second); // "give the rat the cheese"
        } else if (deed == Deed.UNWIELD && scene.state().is(first, Mark.WIELDED)) {
            return Optional.of(Move.Simple.UNWIELD);
        } else if (object.reply(command.verb()).isPresent()) {
            return Optional.empty();
        } else if (isTransfer(deed)) {
            return second == null ? Optional.empty() : handle(deed, second, first);
        }
        return handle(deed, first, Command.isWith(command.preposition()) ? second : null);
    }

    private static Optional<Move> handle(Deed deed, ThingId subject, @Nullable ThingId tool) {
        return Arrays.stream(Move.Verb.values())
                .filter(verb -> verb.name().equals(deed.name()))
                .findFirst()
                .map(verb -> new Move.Handle(verb, subject, tool));
    }

    /** "Pour the oil" will do, when something in sight is waiting to have oil poured on it. */
    private Optional<Reading> asTool(Command command, Referent object) {
        Deed deed = command.verb().deed();
        if (deed != Deed.GESTURE && !isTransfer(deed)) {
            return Optional.empty();
        }
        for (Thing thing : scope.things()) {
            List<Target> target = List.of(new Target(thing, object.is("self") ? null : object.id()));
            if (trials.wants(thing, object.id()) || (object.is("feet") && thing instanceof Scenery)) {
                Optional<Reading> reading = trials.firstSettled(command, trials.synonyms(command.verb(), target))
                        .filter(Reading::fits);
                if (reading.isPresent()) {
                    return Optional.of(reading.get().about(thing.id()).assuming(scene.the(thing.id())));
                }
            }
        }
        return trials.wants(null, object.id())
                ? trials.attempt(command, List.of(new Target(null, object.id())), Optional.empty())
                : Optional.empty();
    }

    private Reading whereTo(Command command, Referent object) {
        Deed deed = command.verb().deed();
        List<ThingId> creatures = scene.creatures();
        if (deed == Deed.PUT && Vocabulary.shared().smallWords().is(WordClass.STOWING, command.said())) {
            return stock.instead("take *", command);
        } else if (deed == Deed.GIVE && creatures.isEmpty()) {
            return Reading.refusal(object.noun().fill("There is nobody here to give {the} to."));
        } else if (deed == Deed.GIVE && creatures.size() == 1) {
            return nouns.with(
                            scene.world().thing(creatures.get(0)),
                            receiver -> on(command.using(Words.of("to"), receiver), object))
                    .assuming("to " + scene.the(creatures.get(0)));
        }
        Optional<Thing> box = nouns.lately().stream()
                .filter(thing -> deed == Deed.PUT && command.preposition().is("in") && thing.isContainer())
                .filter(thing -> scope.things().contains(thing) && !thing.id().equals(object.id()))
                .findFirst();
        if (box.isPresent()) { // "Open the box and put the coal in."
            return nouns.with(box.get(), inside -> on(command.using(command.preposition(), inside), object));
        }
        return switch (deed) {
            case GIVE -> Reading.question("To whom?", command.words().plus("to"));
            case THROW -> Reading.question("At what?", command.words().plus("at"));
            default -> Reading.question("Where?", command.words().plus("in"));
        };
    }

    private Reading intoThinAir(Command command, Referent object, Referent place) {
        Command alone = command.using(Words.NONE, null);
        if (place.is("self")) {
            return stock.instead("take *", alone);
        }
        boolean setsDown = command.verb().deed() == Deed.PUT || place.is("floor");
        return asTool(alone, object)
                .orElseGet(() -> setsDown
                        ? stock.instead("drop *", alone)
                        : Reading.refusal(
                                object.noun().fill("That would gain you nothing, so you keep hold of {the}.")));
    }

    private Reading barehanded(Command command, Referent object) {
        Reading blow = on(command, object);
        if (blow.wantsATool()) {
            return Reading.refusal(Trials.NEEDS_A_TOOL);
        }
        return blow.succeeds()
                        && scene.rules().artifacts().wielded(scene.state()).isPresent()
                ? Reading.several(List.of(Reading.play(Move.Simple.UNWIELD), blow))
                : blow;
    }

    /** The fixed container here that has lately been spoken of, and stands open. */
    private Optional<Thing> openBox() {
        return nouns.lately().stream()
                .filter(thing -> thing instanceof Scenery
                        && thing.isContainer()
                        && scope.things().contains(thing)
                        && !scene.state().is(thing.id(), Mark.SHUT))
                .findFirst();
    }
}
