package wordgames.dragon.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.mapping.Sight;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** A turn while it is being played: the one place where state is replaced. A refused move's turn is thrown away. */
final class Turn {
    private final Rules rules;
    private final GameState start;
    private final Luck luck;
    private final List<Event> events = new ArrayList<>();
    private final Deque<RoomId> arrivals = new ArrayDeque<>();
    private GameState state;

    /** The room as the player was last told of it. */
    private GameState known;

    /** What has fallen since then, which is news even if it was in sight before. */
    private final Set<ThingId> spilt = new HashSet<>();

    private final Set<ThingId> foiled = new HashSet<>();

    Turn(Rules rules, GameState start, Luck luck) {
        this.rules = rules;
        this.start = start;
        this.luck = luck;
        this.state = start.with(start.pace().nextTurn());
        this.known = state;
    }

    Rules rules() {
        return rules;
    }

    World world() {
        return rules.world();
    }

    GameState start() {
        return start;
    }

    GameState state() {
        return state;
    }

    Luck luck() {
        return luck;
    }

    /** Whether chance lets a script happen. */
    boolean rolls(Script script) {
        return script.isCertain() || luck.chance(script.chance());
    }

    void update(GameState changed) {
        state = changed;
    }

    void report(Event event) {
        events.add(event);
    }

    void tell(Text text) {
        String words = state.say(text);
        if (!words.isEmpty()) {
            report(new Event.Told(words));
        }
    }

    void move(ThingId thing, Place place) {
        update(rules.mapping().addMoveableObject(state, thing, place));
    }

    void spill(ThingId holder) {
        spilt.addAll(rules.mapping().listArtifacts(state, holder));
        update(rules.mapping().spill(state, holder));
    }

    /** Several in a row are told of together. */
    void discard(ThingId artifact) {
        spill(artifact);
        update(state.mark(artifact, Mark.FOUND, true));
        move(artifact, Nowhere.NOWHERE);
        List<ThingId> discarded = new ArrayList<>(List.of(artifact));
        if (!events.isEmpty() && events.get(events.size() - 1) instanceof Event.Discarded earlier) {
            events.remove(events.size() - 1);
            discarded.addAll(0, earlier.artifacts());
        }
        report(new Event.Discarded(List.copyOf(discarded)));
    }

    void foil(ThingId monster) {
        foiled.add(monster);
        update(state.mark(monster, Mark.POISED, false));
    }

    boolean hasFoiled(ThingId monster) {
        return foiled.contains(monster);
    }

    void changePlayerStrength(int change) {
        int before = state.strength();
        update(rules.creatures().changeStrength(state, ThingId.PLAYER, change));
        if (state.strength() != before) {
            report(new Event.StrengthChanged(state.strength() - before, state.strength()));
        }
    }

    void enter(RoomId room) {
        boolean firstVisit = !state.of(room).visited();
        update(state.with(state.pace().leaving(state.here())).changeRoom(room, RoomState::entered));
        move(ThingId.PLAYER, room);
        arrivals.add(room);
        catchUp();
        report(new Event.Entered(state, firstVisit));
    }

    /** The next room entered in this turn whose triggers have not yet had their chance. */
    Optional<RoomId> nextArrival() {
        return Optional.ofNullable(arrivals.poll());
    }

    /** Tells the player of light gained or lost, and of things that have come into sight unannounced. */
    void noticeChanges() {
        if (state.isOver()) {
            return;
        }
        Sight sight = rules.sight();
        boolean lit = sight.isLit(state);
        if (lit != sight.isLit(known)) {
            report(new Event.LightChanged(state, lit));
        } else if (!state.things().equals(known.things())) {
            List<ThingId> uncovered = sight.inSight(state).stream()
                    .filter(thing -> needsAnnouncing(thing) && (spilt.contains(thing) || !sight.canSee(known, thing)))
                    .toList();
            if (!uncovered.isEmpty()) {
                report(new Event.Uncovered(uncovered, state));
            }
        }
        catchUp();
    }

    private void catchUp() {
        known = state;
        spilt.clear();
    }

    /** Monsters announce themselves, and an author's message tells of scenery and of what is put in the player's hand. */
    private boolean needsAnnouncing(ThingId id) {
        Thing thing = world().thing(id);
        boolean heldByCreature =
                state.placeOf(id) instanceof ThingId holder && world().thing(holder) instanceof Creature;
        boolean toldAsLoot = events.stream()
                .anyMatch(event ->
                        event instanceof Event.Slain slain && slain.dropped().contains(id));
        return thing instanceof Portal || (thing instanceof Artifact && !heldByCreature && !toldAsLoot);
    }

    Outcome.Done finish() {
        GameState end = rules.sight().remember(state);
        int points = rules.score(end) - rules.score(start);
        if (points != 0) {
            report(new Event.Scored(points));
        }
        end.story().ending().ifPresent(ending -> {
            String words = end.say(ending.text());
            report(ending.won() ? new Event.Won(words) : new Event.Lost(words));
        });
        if (end.isDead()) {
            report(new Event.Died());
        }
        return new Outcome.Done(end, List.copyOf(events));
    }
}
