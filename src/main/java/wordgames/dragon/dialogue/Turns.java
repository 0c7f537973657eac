package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.Passage.aside;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Narrator;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;

/** Plays what the player meant on the rules, a turn at a time, and tells what came of it. */
final class Turns {
    private final Game game;
    private final Memory memory;
    private boolean brief;

    Turns(Game game, Memory memory) {
        this.game = game;
        this.memory = memory;
    }

    void beBrief(boolean so) {
        brief = so;
    }

    void take(Intent intent, Reply reply) {
        if (intent instanceof Intent.Play play) {
            tellAssumption(play, reply);
            play(play.move(), event -> true, reply);
            if (play.move() instanceof Move.Order) {
                // What follows may have been meant for the creature too.
                reply.stop();
            }
        } else if (intent instanceof Intent.Several several) {
            takeEach(several.steps(), reply);
        } else if (intent instanceof Intent.Journey journey) {
            travel(journey.room(), reply);
        } else if (intent instanceof Intent.Response response) {
            respond(response, reply);
        } else if (intent instanceof Intent.Setback setback) {
            reply.refuse(setback.text());
        }
    }

    private static void tellAssumption(Intent.Play play, Reply reply) {
        if (!play.note().isEmpty()) {
            reply.add(aside(play.note()));
        }
    }

    private void respond(Intent.Response response, Reply reply) {
        switch (response.sort()) {
            case SMALL_TALK -> reply.chat(response.text());
            case NEEDLESS -> reply.say(response.text());
            case GESTURE -> {
                reply.say(response.text());
                endTurn(reply);
            }
            case ABSENT, STOCK, REFUSED, BARRED -> reply.refuse(response.text());
        }
        if (response.about() != null) {
            memory.balkAt(List.of(response.about()));
        }
    }

    /**
     * A list takes one turn, except that each blow, meal or action of the world's takes its own, and harm cuts it short.
     * One thing that cannot be taken does not keep the player from the rest.
     */
    private void takeEach(List<Intent> steps, Reply reply) {
        boolean turnIsOpen = false;
        for (Intent step : steps) {
            int turn = game.state().turn();
            if (step instanceof Intent.Play play && play.move().isQuick()) {
                turnIsOpen |= playPart(play, reply);
            } else {
                take(step, reply);
                turnIsOpen &= turn == game.state().turn();
            }
            if (reply.isInterrupted()) {
                break;
            }
        }
        if (turnIsOpen && !game.state().isOver()) {
            endTurn(reply);
        }
    }

    private boolean playPart(Intent.Play play, Reply reply) {
        Move move = play.move();
        tellAssumption(play, reply);
        if (move.onlyLooks()) {
            move.things().forEach(thing -> reply.add(aside(game.scene().the(thing))));
        }
        return tell(game.rules().playPart(game.state(), move), move, event -> true, reply);
    }

    private void endTurn(Reply reply) {
        tell(game.rules().endTurn(game.state()), Move.Simple.WAIT, event -> true, reply);
    }

    /** Walks by known ways, and tells of the rooms between only what happens in them. */
    private void travel(RoomId goal, Reply reply) {
        Optional<List<Exit>> route = KnownWays.to(goal, game.scene());
        if (route.isEmpty()) {
            reply.refuse("You know of no sure way there. " + Directions.available(game.scene()));
            return;
        } else if (route.get().isEmpty()) {
            reply.say("You are already here.");
            return;
        }
        List<String> walked = new ArrayList<>();
        Reply onTheWay = new Reply();
        for (Exit exit : route.get()) {
            KnownWays.unlocking(exit, game.scene()).ifPresent(unlock -> play(unlock, event -> true, onTheWay));
            boolean atEnd = exit.to().equals(goal) || KnownWays.meetsTrouble(exit, game.scene());
            Predicate<Event> worthTelling = event -> atEnd
                    || !(event instanceof Event.Entered
                            || event instanceof Event.Arrived
                            || event instanceof Event.Left);
            if (play(new Move.Go(exit.direction()), worthTelling, onTheWay)) {
                walked.add(exit.direction().word());
            }
            if (atEnd) {
                break;
            }
        }
        if (!walked.isEmpty()) {
            reply.add(aside("going " + String.join(", ", walked)));
        }
        reply.add(onTheWay.passages());
        if (!game.state().here().equals(goal) && !game.state().isOver()) {
            reply.add(aside("You stop short of where you were going."));
            reply.stop();
        } else if (onTheWay.isStopped()) {
            reply.stop();
        }
    }

    /** Says whether the move was made. */
    private boolean play(Move move, Predicate<Event> worthTelling, Reply reply) {
        return tell(game.scene().play(move), move, worthTelling, reply);
    }

    private boolean tell(Outcome outcome, Move move, Predicate<Event> worthTelling, Reply reply) {
        if (!(outcome instanceof Outcome.Done done)) {
            reply.refuse(
                    outcome instanceof Outcome.Refused refused
                            ? new Refusals(game.scene()).tell(move, refused)
                            : "You would need something to do that with.");
            return false;
        }
        game.advance(done.state());
        reply.add(new Narrator(game.scene(), brief)
                .tell(done.events().stream().filter(worthTelling).toList()));
        done.events().forEach(this::notice);
        if (done.state().isOver() || done.events().stream().anyMatch(Event::harmsThePlayer)) {
            reply.interrupt();
        }
        return true;
    }

    /** What has just come into view may be "it" next, and what has been told may be asked about. */
    private void notice(Event event) {
        if (event instanceof Event.Uncovered uncovered) {
            memory.notice(uncovered.things());
        } else if (event instanceof Event.Slain slain) {
            memory.notice(slain.dropped());
        } else if (event instanceof Event.Told told) {
            memory.recollection().add(told.text());
        } else if (event instanceof Event.Did did && did.move() instanceof Move.Handle look && look.onlyLooks()) {
            memory.recollection().add(did.scene().description(look.subject()));
        }
    }
}
