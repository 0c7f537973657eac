package wordgames.dragon.rules;

import java.util.Optional;
import wordgames.dragon.artifacts.Artifacts;
import wordgames.dragon.creatures.Creatures;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.mapping.Routes;
import wordgames.dragon.mapping.Sight;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.survey.Placement;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The rules of one world: a state and a move go in, and a new state and its events come out. */
public final class Rules {
    private final World world;
    private final Mapping mapping;
    private final Routes routes;
    private final Sight sight;
    private final Artifacts artifacts;
    private final Creatures creatures;

    public Rules(World world) {
        this.world = world;
        this.mapping = new Mapping(world);
        this.routes = new Routes(world);
        this.sight = new Sight(world, mapping);
        this.artifacts = new Artifacts(world);
        this.creatures = new Creatures(world);
    }

    public GameState newGame(long seed) {
        return sight.remember(Triggers.withTimersSet(world, Placement.arrange(world, seed)));
    }

    /** A whole turn: the player's move, then the monsters'. */
    public Outcome play(GameState state, Move move) {
        return play(state, move, true);
    }

    /** One of several moves in a single command, such as "take all". No time passes, and the monsters wait. */
    public Outcome playPart(GameState state, Move move) {
        return play(state, move, false);
    }

    private Outcome play(GameState state, Move move, boolean endsTurn) {
        if (state.isOver()) {
            return new Outcome.Refused(Outcome.Reason.GAME_OVER, null, "");
        }
        Turn turn = new Turn(this, state);
        Optional<Outcome> obstacle = new PlayerMoves(turn).make(move);
        if (obstacle.isPresent()) {
            return obstacle.get();
        }
        Triggers triggers = new Triggers(turn);
        triggers.runDue(false);
        turn.noticeChanges();
        if (endsTurn) {
            new MonsterMoves(turn).makeAll();
            triggers.runDue(true);
            turn.noticeChanges();
        } else {
            turn.update(turn.state().with(state.pace()));
        }
        return turn.finish();
    }

    /** For an author's testing: puts the player, an artifact or a monster somewhere, outside the rules. */
    public GameState conjure(GameState state, ThingId thing, Place place) {
        GameState moved = mapping.addMoveableObject(state, thing, place).mark(thing, Mark.HIDDEN, false);
        return sight.remember(moved.changeRoom(moved.here(), RoomState::entered));
    }

    public int score(GameState state) {
        int puzzles = 0;
        for (String puzzle : state.story().solved()) {
            puzzles += world.puzzles().getOrDefault(puzzle, 0);
        }
        return puzzles + artifacts.treasurePoints(state) + creatures.monsterPoints(state);
    }

    public int fullScore() {
        return world.puzzles().values().stream().mapToInt(Integer::intValue).sum()
                + world.artifacts().stream().mapToInt(Artifact::points).sum()
                + world.monsters().stream().mapToInt(Monster::points).sum();
    }

    public World world() {
        return world;
    }

    public Mapping mapping() {
        return mapping;
    }

    public Routes routes() {
        return routes;
    }

    public Sight sight() {
        return sight;
    }

    public Artifacts artifacts() {
        return artifacts;
    }

    public Creatures creatures() {
        return creatures;
    }
}
