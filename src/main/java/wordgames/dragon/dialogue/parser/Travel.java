package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** The meanings that take the player somewhere. */
record Travel(Vocabulary vocabulary, Scene scene, Focus focus) {
    /** By a direction, or through a portal, which must lie in that direction if both are given. */
    Optional<Intent> go(BoundCommand attempt) {
        Direction direction = attempt.command().direction();
        Thing object = attempt.object();
        return object == null
                ? Optional.ofNullable(direction).map(this::go)
                : scene.exits().stream()
                        .filter(exit -> exit.portal().equals(object.id()))
                        .filter(exit -> direction == null || direction == exit.direction() || !isVertical(exit))
                        .findFirst()
                        .map(exit -> go(exit.direction()));
    }

    /** One may go down a passage that leads east, but not down stairs that lead up. */
    private static boolean isVertical(Exit exit) {
        return exit.direction() == Direction.UP || exit.direction() == Direction.DOWN;
    }

    Intent go(Direction direction) {
        Intent step = new DryRun(scene).of(new Move.Go(direction));
        if (direction != Direction.OUT
                || scene.exit(direction).isPresent()
                || ReadingRank.of(step) != ReadingRank.REFUSED) {
            return step;
        }
        // With no way "out", that is off the seat, or perhaps by the only exit.
        return seat().isPresent()
                ? new DryRun(scene).of(Move.Simple.STAND)
                : safeExit().filter(any -> scene.exits().size() == 1).orElse(step);
    }

    Intent back() {
        return wayBack().map(this::go).orElseGet(() -> Response.of(Replies.message("no-way-back"), Sort.REFUSED));
    }

    /** The way the player came, or else any that is clear. */
    Intent flee() {
        Intent back = back();
        return back instanceof Play ? back : safeExit().orElse(back);
    }

    private Optional<Direction> wayBack() {
        return scene.exits().stream()
                .filter(exit -> exit.to().equals(scene.state().pace().cameFrom()))
                .map(Exit::direction)
                .findFirst();
    }

    /** Off the seat, or out, or by the only exit. */
    Optional<Intent> leave(@Nullable Thing object) {
        if (seat().filter(seat -> object == null || seat.equals(object.id())).isPresent()) {
            return Optional.of(new DryRun(scene).of(Move.Simple.STAND));
        } else if (object != null) {
            return Optional.empty();
        }
        return Optional.of(go(Direction.OUT));
    }

    private Optional<ThingId> seat() {
        return scene.rules().mapping().seat(scene.state());
    }

    private Optional<Intent> safeExit() {
        return scene.exits().stream()
                .map(exit -> go(exit.direction()))
                .filter(step -> step instanceof Play && new HarmCheck(scene).admits(step, Certainty.IMPLIED))
                .findFirst();
    }

    Intent walk(PlayerCommand command) {
        List<RoomId> rooms = command.rooms();
        Optional<Exit> nextDoor =
                scene.exits().stream().filter(exit -> rooms.contains(exit.to())).findFirst();
        if (!scene.state().of(rooms.get(0)).visited() && nextDoor.isPresent()) {
            return go(nextDoor.get().direction()).atBest(Certainty.NEAR);
        } else if (!scene.state().of(rooms.get(0)).visited()) {
            return new Intent.Meta(
                    GameCommand.DIRECTIONS, scene.world().room(rooms.get(0)).name(), List.of(), List.of());
        } else if (rooms.stream()
                        .map(room -> scene.world().room(room).name())
                        .distinct()
                        .count()
                == 1) {
            return new Intent.Journey(rooms.get(0));
        }
        return new Intent.Which(rooms.stream()
                .map(room -> new Intent.Option(
                        scene.world().room(room).name(), vocabulary.name(room).words(), command.toward(List.of(room))))
                .toList());
    }

    /** To the place last spoken of, or to where the thing last spoken of was seen. */
    Intent goThere() {
        return Optional.ofNullable(focus.place())
                .<Intent>map(Intent.Journey::new)
                .or(() -> toLastSighting(focus.latest()))
                .orElseGet(() -> Response.of(Replies.message("no-place"), Sort.REFUSED));
    }

    Optional<Intent> toLastSighting(List<ThingId> things) {
        return things.stream()
                .map(thing -> scene.state().of(thing).lastSeen())
                .filter(RoomId.class::isInstance)
                .<Intent>map(room -> new Intent.Journey((RoomId) room))
                .findFirst();
    }
}
