package wordgames.dragon.rules;

import java.util.function.UnaryOperator;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.Story;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;

/** Runs a script: tells its message, then makes its changes in order. */
final class Effects {
    private final Turn turn;
    private final Mapping mapping;

    Effects(Turn turn) {
        this.turn = turn;
        this.mapping = turn.rules().mapping();
    }

    void run(Script script) {
        changeStory(story -> story.spending(script));
        turn.tell(script.message());
        script.effects().forEach(this::apply);
    }

    private void apply(Effect effect) {
        GameState state = turn.state();
        if (effect instanceof Effect.Alter alter) {
            alter(alter.change(), alter.thing());
        } else if (effect instanceof Effect.Transform transform) {
            transform(transform.from(), transform.into());
        } else if (effect instanceof Effect.Relocate move) {
            relocate(move.thing(), actual(move.place()));
        } else if (effect instanceof Effect.Decorate decorate) {
            turn.update(mapping.decorateRoom(state, (RoomId) actual(decorate.room()), decorate.text()));
        } else if (effect instanceof Effect.Describe describe) {
            describe(actual(describe.thingOrRoom()), describe.text());
        } else if (effect instanceof Effect.Strength strength) {
            turn.changePlayerStrength(strength.change());
        } else if (effect instanceof Effect.Score score) {
            changeStory(story -> story.solving(score.puzzle()));
        } else if (effect instanceof Effect.SetFlag flag) {
            changeStory(story -> story.withFlag(flag.name(), flag.value()));
        } else if (effect instanceof Effect.Win win) {
            changeStory(story -> story.endedBy(win.text()));
        }
    }

    private void alter(Effect.Change change, ThingId thing) {
        GameState state = turn.state();
        turn.update(
                switch (change) {
                    case OPEN -> state.change(thing, now -> now.turnedTo(Lock.Position.OPEN));
                    case SHUT -> state.mark(thing, Mark.SHUT, true);
                    case LOCK -> state.change(thing, now -> now.turnedTo(Lock.Position.LOCKED));
                    case UNLOCK -> state.mark(thing, Mark.LOCKED, false);
                    case REVEAL -> state.mark(thing, Mark.HIDDEN, false);
                    case HIDE -> state.mark(thing, Mark.HIDDEN, true);
                    case DESTROY -> mapping.removeMoveableObject(state, thing);
                    case SPILL -> {
                        turn.spill(thing);
                        yield turn.state();
                    }
                    case PACIFY -> turn.rules().creatures().pacify(state, thing);
                    case PROVOKE -> turn.rules().creatures().provoke(state, thing);
                    case KILL -> {
                        new Fights(turn).slay(thing);
                        yield turn.state();
                    }
                });
    }

    /** Only an artifact can be held or put in a container, so anything else takes the old thing's room instead. */
    private void transform(ThingId from, ThingId into) {
        GameState before = turn.state();
        Place place = turn.world().thing(into) instanceof Artifact ? before.placeOf(from) : before.roomOf(from);
        if (place != Nowhere.NOWHERE) {
            turn.move(from, Nowhere.NOWHERE);
            relocate(into, place);
            boolean wielded = before.is(from, Mark.WIELDED) && turn.state().isInHand(into);
            turn.update(turn.state().mark(into, Mark.HIDDEN, false).mark(into, Mark.WIELDED, wielded));
        }
    }

    /** A dead monster stays off stage. */
    private void relocate(ThingId thing, Place place) {
        if (thing.equals(ThingId.PLAYER)) {
            turn.enter((RoomId) place);
        } else if (!(turn.world().thing(thing) instanceof Monster)
                || turn.state().of(thing).strength() > 0) {
            turn.move(thing, place);
        }
    }

    private void describe(Place target, String text) {
        if (target instanceof RoomId room) {
            turn.update(turn.state().changeRoom(room, now -> now.described(text)));
        } else if (target instanceof ThingId thing) {
            turn.update(turn.state().change(thing, now -> now.described(text)));
        }
    }

    private Place actual(Place place) {
        return place.equals(RoomId.HERE) ? turn.state().here() : place;
    }

    private void changeStory(UnaryOperator<Story> change) {
        turn.update(turn.state().with(change.apply(turn.state().story())));
    }
}
