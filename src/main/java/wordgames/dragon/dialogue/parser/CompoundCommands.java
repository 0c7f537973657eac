package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Command.Role;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;

/** The commands that stand for several others, and that may name things which are not in sight. */
record CompoundCommands(Scene scene, Travel travel) {
    /** Nothing, if the command is none of these, or there is nothing more to it than its plain verb. */
    Optional<Intent> of(Command command) {
        Optional<Thing> object = command.objects().wanted().stream().findFirst().flatMap(this::known);
        return switch (command.meaning()) {
            case "approach" -> object.filter(this::isElsewhere).flatMap(thing -> travel.toLastSighting(List.of(thing.id())));
            case "fetch" -> object.map(thing -> stages(fetching(thing)));
            case "bring" -> object.flatMap(thing -> bringing(thing, command));
            case "loot" -> object.map(thing -> stages(looting(thing)));
            case "ransack" -> Optional.of(stages(Stream.concat(
                    scene.inSight().stream().filter(this::opensSafely).map(thing -> Command.of("open", thing)),
                    Stream.of(command.as("/find")))));
            case "take" -> Optional.ofNullable(command.second())
                    .filter(source -> command.role() == Role.SOURCE)
                    .flatMap(this::known)
                    .filter(this::opensSafely)
                    .map(source -> stages(Stream.of(Command.of("open", source), command)));
            default -> Optional.empty();
        };
    }

    private static Intent stages(Stream<Command> commands) {
        return new Intent.Stages(commands.toList());
    }

    /** The one thing in sight by that name, or else the one that the player has seen. */
    private Optional<Thing> known(NounPhrase noun) {
        List<Thing> things = noun.among(scene.inSight());
        if (things.isEmpty()) {
            things = noun.among(scene.world().things().stream()
                    .filter(thing -> scene.state().of(thing.id()).lastSeen() instanceof RoomId)
                    .toList());
        }
        return things.size() == 1 ? Optional.of(things.get(0)) : Optional.empty();
    }

    private boolean isElsewhere(Thing thing) {
        return !scene.inSight().contains(thing) && scene.state().placeOf(thing.id()) != Nowhere.NOWHERE;
    }

    private Stream<Command> fetching(Thing thing) {
        Stream<Command> taking = Stream.of(Command.of("take", thing));
        return isElsewhere(thing) ? Stream.concat(Stream.of(Command.of("approach", thing)), taking) : taking;
    }

    private Optional<Intent> bringing(Thing thing, Command command) {
        Stream<Command> having = scene.carries(thing.id()) ? Stream.empty() : fetching(thing);
        if (command.second() == null) {
            return Optional.of(stages(Stream.concat(having, Stream.of(Command.of("walk", command.sentence()).toward(command.rooms())))));
        }
        return known(command.second()).map(target -> {
            boolean walks = isElsewhere(target) || isElsewhere(thing);
            Stream<Command> going = walks ? Stream.of(Command.of("approach", target)) : Stream.empty();
            Stream<Command> giving = target instanceof Monster
                    ? Stream.of(Command.of("give", thing).with(Role.TARGET, NounPhrase.of(target)))
                    : Stream.empty();
            return stages(Stream.of(having, going, giving).flatMap(steps -> steps));
        }).filter(stages -> !stages.equals(stages(Stream.empty())));
    }

    private Stream<Command> looting(Thing thing) {
        Command taking = Command.of("take", thing)
                .with(Role.OBJECT, NounPhrase.of("", List.of(), Amount.ALL))
                .with(Role.SOURCE, NounPhrase.of(thing));
        return scene.state().is(thing.id(), Mark.SHUT) ? Stream.of(Command.of("open", thing), taking) : Stream.of(taking);
    }

    private boolean opensSafely(Thing thing) {
        return thing.isContainer()
                && new DryRun(scene).of(new Move.Handle(Move.Verb.OPEN, thing.id())) instanceof Play play
                && scene.state().is(thing.id(), Mark.SHUT)
                && new Gate(scene).harmsOnlyTheNamed(play.assuming(thing.id(), ""));
    }
}
