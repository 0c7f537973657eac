package wordgames.dragon.rules;

import java.util.function.UnaryOperator;
import wordgames.dragon.creatures.Creatures;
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

/** What each effect means. Each visit gives the state that follows from it. */
final class Effects implements Effect.Visitor<GameState> {
    private final Turn turn;
    private final Mapping mapping;
    private final Creatures creatures;

    Effects(Turn turn) {
        this.turn = turn;
        this.mapping = turn.rules().mapping();
        this.creatures = turn.rules().creatures();
    }

    /** Tells a script's message, as things stand before it, and then makes its changes. */
    void run(Script script) {
        turn.tell(script.message());
        apply(script);
    }

    void apply(Script script) {
        turn.update(withStory(story -> story.spending(script)));
        script.effects().forEach(effect -> turn.update(effect.accept(this)));
    }

    @Override
    public GameState alter(Effect.Alter alter) {
        GameState state = turn.state();
        ThingId thing = alter.thing();
        return switch (alter.change()) {
            case OPEN -> state.change(thing, now -> now.turnedTo(Lock.Position.OPEN));
            case SHUT -> state.mark(thing, Mark.SHUT, true);
            case LOCK -> state.change(thing, now -> now.turnedTo(Lock.Position.LOCKED));
            case UNLOCK -> state.mark(thing, Mark.LOCKED, false);
            case REVEAL -> state.mark(thing, Mark.HIDDEN, false);
            case HIDE -> state.mark(thing, Mark.HIDDEN, true);
            case DESTROY -> mapping.removeMoveableObject(state, thing);
            case DISCARD -> after(() -> turn.discard(thing));
            case SPILL -> after(() -> turn.spill(thing));
            case LIGHT -> state.mark(thing, Mark.LIT, true);
            case EXTINGUISH -> state.mark(thing, Mark.LIT, false);
            case WEAR -> mapping.addMoveableObject(state, thing, ThingId.PLAYER).mark(thing, Mark.WORN, true);
            case REMOVE -> state.mark(thing, Mark.WORN, false);
            case PACIFY -> creatures.pacify(state, thing);
            case PROVOKE -> creatures.provoke(state, thing);
            case CALM -> creatures.calm(state, thing);
            case FOIL -> after(() -> turn.foil(thing));
            case KILL -> after(() -> new Fights(turn).slay(thing));
        };
    }

    /** Only an artifact can be held or put in a container, so anything else takes the old thing's room instead. */
    @Override
    public GameState transform(Effect.Transform transform) {
        GameState before = turn.state();
        ThingId from = transform.from();
        ThingId into = transform.into();
        Place place = turn.world().thing(into) instanceof Artifact ? before.placeOf(from) : before.roomOf(from);
        if (place == Nowhere.NOWHERE) {
            return before;
        }
        turn.move(from, Nowhere.NOWHERE);
        GameState moved = relocate(new Effect.Relocate(into, place));
        boolean wearable = turn.world().thing(into) instanceof Artifact artifact
                && artifact.clothing().isPresent();
        return moved.mark(into, Mark.HIDDEN, false)
                .mark(into, Mark.WIELDED, before.is(from, Mark.WIELDED) && moved.isInHand(into))
                .mark(into, Mark.WORN, before.is(from, Mark.WORN) && wearable);
    }

    /** A dead monster stays off stage. */
    @Override
    public GameState relocate(Effect.Relocate relocate) {
        ThingId thing = relocate.thing();
        Place place = turn.state().actual(relocate.place());
        if (thing.equals(ThingId.PLAYER)) {
            turn.enter((RoomId) place);
        } else if (!(turn.world().thing(thing) instanceof Monster)
                || turn.state().of(thing).strength() > 0) {
            turn.move(thing, place);
        }
        return turn.state();
    }

    @Override
    public GameState decorate(Effect.Decorate decorate) {
        return mapping.decorateRoom(turn.state(), (RoomId) turn.state().actual(decorate.room()), decorate.text());
    }

    @Override
    public GameState describe(Effect.Describe describe) {
        GameState state = turn.state();
        return state.actual(describe.thingOrRoom()) instanceof RoomId room
                ? state.changeRoom(room, now -> now.described(describe.text()))
                : state.change((ThingId) describe.thingOrRoom(), now -> now.described(describe.text()));
    }

    @Override
    public GameState strength(Effect.Strength strength) {
        return after(() -> turn.changePlayerStrength(strength.change()));
    }

    @Override
    public GameState wound(Effect.Wound wound) {
        return after(() -> new Fights(turn).wound(wound.monster(), wound.damage()));
    }

    @Override
    public GameState score(Effect.Score score) {
        return withStory(story -> story.solving(score.puzzle()));
    }

    @Override
    public GameState setFlag(Effect.SetFlag flag) {
        return withStory(story -> story.withFlag(flag.name(), flag.value()));
    }

    @Override
    public GameState setCount(Effect.SetCount set) {
        return withStory(story -> story.withCount(set.counter(), set.value()));
    }

    @Override
    public GameState addCount(Effect.AddCount add) {
        int sum = turn.state().count(add.counter().name()) + add.amount();
        return withStory(story -> story.withCount(add.counter(), sum));
    }

    @Override
    public GameState win(Effect.Win win) {
        return withStory(story -> story.endedBy(new Story.Ending(true, win.text())));
    }

    @Override
    public GameState lose(Effect.Lose lose) {
        return withStory(story -> story.endedBy(new Story.Ending(false, lose.text())));
    }

    /** For a change that the turn makes itself, since the player is told of it. */
    private GameState after(Runnable change) {
        change.run();
        return turn.state();
    }

    private GameState withStory(UnaryOperator<Story> change) {
        return turn.state().with(change.apply(turn.state().story()));
    }
}
