package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Trials.Target;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Works out a command that names no object: it needs none, has an obvious one, or must be asked for one. */
record UnnamedObjects(Scene scene, Scope scope, Nouns nouns, Trials trials, StockReplies stock, Doings doings) {
    /** A command that has no object, though it may have a tool. */
    Reading alone(Command command) {
        ThingId tool = command.secondId();
        Optional<Move> simple = switch (command.verb().deed()) {
            case EXAMINE -> Optional.of(Move.Simple.LOOK);
            case INVENTORY -> Optional.of(Move.Simple.INVENTORY);
            case WAIT -> Optional.of(Move.Simple.WAIT);
            case UNWIELD -> Optional.of(Move.Simple.UNWIELD);
            default -> Optional.empty();
        };
        return trials.attempt(command, List.of(new Target(null, tool)), simple)
                .orElseGet(() -> command.verb().deed() == Deed.ATTACK ? anyFoe(command) : obviousObject(command));
    }

    /** With one monster in the room, or one in the fight, a fight word needs no name. */
    Reading anyFoe(Command command) {
        List<ThingId> wounded = scene.foes().stream()
                .filter(foe -> scene.rules().creatures().isWounded(scene.state(), foe))
                .toList();
        List<Thing> monsters = (wounded.size() == 1 ? wounded : scene.creatures())
                .stream().map(scene.world()::thing).toList();
        if (monsters.isEmpty()) {
            return Reading.question("There is nobody here to fight. " + whatQuestion(command), command.said());
        }
        Function<Referent, Reading> attack = foe -> doings.on(command.on(foe), foe);
        return monsters.size() == 1
                ? nouns.with(monsters.get(0), attack)
                : nouns.assume(monsters, command.objectGap(), attack);
    }

    private Reading obviousObject(Command command) {
        Optional<Reading> reply = command.verb()
                .reply(List.of("company"))
                .filter(text -> scope.things().stream().map(scope::referent).anyMatch(Referent::hasTopics))
                .or(command.verb()::replyAlone)
                .map(text -> stock.reply(text, command));
        if (reply.filter(Reading::succeeds).isPresent()) {
            return reply.get();
        }
        List<Thing> obvious = scope.things().stream()
                .filter(thing -> isObvious(command, thing))
                .toList();
        if (obvious.size() == 1) {
            return nouns.assume(obvious, command.objectGap(), object -> doings.on(command.on(object), object));
        }
        return reply.orElseGet(
                () -> Reading.of(new Intent.Question(whatQuestion(command), command.objectGap(), List.of())));
    }

    private boolean isObvious(Command command, Thing thing) {
        Verb verb = command.verb();
        Referent object = scope.referent(thing);
        return switch (verb.deed()) {
            case TAKE, OPEN, CLOSE, LOCK, UNLOCK, LIGHT, EXTINGUISH -> {
                Reading reading = doings.on(command.on(object), object);
                yield object.reply(verb).isEmpty() && reading.fits() && !Harm.isDrastic(reading.intent(), scene);
            }
            case WIELD -> thing instanceof Artifact weapon && weapon.force() > 0 && weapon.force() == greatestForce();
            case GESTURE ->
                !verb.rash()
                        && thing.actions().stream().noneMatch(Harm::hurts)
                        && !trials.synonyms(verb, List.of(new Target(thing, null)))
                                .isEmpty();
            default -> false;
        };
    }

    private int greatestForce() {
        return scope.things().stream()
                .mapToInt(thing -> thing instanceof Artifact artifact ? artifact.force() : 0)
                .max()
                .orElse(0);
    }

    private static String whatQuestion(Command command) {
        Words said = command.said();
        boolean asks = said.size() > 2
                || Focus.isPersonal(said.last())
                || said.last().equals("it")
                || said.get(0).length() < 3
                || said.get(0).equals("what");
        return "What do you want to " + (asks ? command.verb().name() : said) + "?";
    }
}
