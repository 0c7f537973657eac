package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Thing;

/** The commands that stand for several others, and that may name things which are not in sight. */
record CompoundCommands(Scene scene, Travel travel) {
    /** Nothing, if the command is none of these, or there is nothing more to it than its plain verb. */
    Optional<Intent> of(PlayerCommand command) {
        Optional<Thing> object = command.objects().wanted().stream().findFirst().flatMap(this::known);
        return switch (command.meaning()) {
            case "approach" ->
                object.filter(this::isElsewhere).flatMap(thing -> travel.toLastSighting(List.of(thing.id())));
            case "fetch" -> object.map(thing -> stages(fetching(thing)));
            case "bring" -> object.flatMap(thing -> bringing(thing, command));
            case "loot" -> object.map(thing -> stages(looting(thing)));
            case "ransack" ->
                Optional.of(stages(Stream.concat(
                        scene.inSight().stream()
                                .filter(this::opensSafely)
                                .map(thing -> PlayerCommand.of("open", thing)),
                        Stream.of(command.as("/find")))));
            case "act" ->
                Optional.ofNullable(command.second())
                        .filter(source -> command.verb().equals("take") && command.role() == Role.SOURCE)
                        .flatMap(this::known)
                        .filter(this::opensSafely)
                        .map(source -> stages(Stream.of(PlayerCommand.of("open", source), command.as("take"))));
            default -> Optional.empty();
        };
    }

    private static Intent stages(Stream<PlayerCommand> commands) {
        return new Intent.Stages(commands.toList());
    }

    /** The one thing in sight by that name, or else the one that the player has seen. */
    private Optional<Thing> known(NounPhrase noun) {
        List<Thing> things = noun.among(scene.inSight());
        if (things.isEmpty()) {
            things = noun.among(scene.world().things().stream()
                    .filter(thing -> ThingKind.SEEN.includes(thing, scene))
                    .toList());
        }
        return things.size() == 1 ? Optional.of(things.get(0)) : Optional.empty();
    }

    private boolean isElsewhere(Thing thing) {
        return !scene.inSight().contains(thing) && scene.state().placeOf(thing.id()) != Nowhere.NOWHERE;
    }

    private Stream<PlayerCommand> fetching(Thing thing) {
        Stream<PlayerCommand> taking = Stream.of(PlayerCommand.of("take", thing));
        return isElsewhere(thing) ? Stream.concat(Stream.of(PlayerCommand.of("approach", thing)), taking) : taking;
    }

    private Optional<Intent> bringing(Thing thing, PlayerCommand command) {
        Stream<PlayerCommand> having = scene.carries(thing.id()) ? Stream.empty() : fetching(thing);
        if (command.second() == null) {
            return Optional.of(stages(Stream.concat(
                    having,
                    Stream.of(PlayerCommand.of("walk", command.sentence()).toward(command.rooms())))));
        }
        return known(command.second())
                .map(target -> {
                    boolean walks = isElsewhere(target) || isElsewhere(thing);
                    Stream<PlayerCommand> going =
                            walks ? Stream.of(PlayerCommand.of("approach", target)) : Stream.empty();
                    Stream<PlayerCommand> giving = target instanceof Monster
                            ? Stream.of(PlayerCommand.of("give", thing).with(Role.TARGET, NounPhrase.of(target)))
                            : Stream.empty();
                    return stages(Stream.of(having, going, giving).flatMap(steps -> steps));
                })
                .filter(stages -> !stages.equals(stages(Stream.empty())));
    }

    private Stream<PlayerCommand> looting(Thing thing) {
        PlayerCommand taking = PlayerCommand.of("take", thing)
                .with(Role.OBJECT, NounPhrase.of("", List.of(), Amount.ALL))
                .with(Role.SOURCE, NounPhrase.of(thing));
        return scene.state().is(thing.id(), Mark.SHUT)
                ? Stream.of(PlayerCommand.of("open", thing), taking)
                : Stream.of(taking);
    }

    private boolean opensSafely(Thing thing) {
        return thing.isContainer()
                && new DryRun(scene).of(new Move.Handle(Move.Verb.OPEN, thing.id())) instanceof Play play
                && scene.state().is(thing.id(), Mark.SHUT)
                && new HarmCheck(scene).harmsOnlyTheNamed(play.assuming(thing.id(), ""));
    }
}
