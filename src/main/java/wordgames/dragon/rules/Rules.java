package wordgames.dragon.rules;

import java.util.Optional;
import java.util.function.Function;
import wordgames.Dice;
import wordgames.dragon.artifacts.Artifacts;
import wordgames.dragon.creatures.Creatures;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.mapping.Routes;
import wordgames.dragon.mapping.Sight;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.state.Secrets;
import wordgames.dragon.survey.Placement;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Rewards;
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
        return newGame(seed, Secrets.drawn(world, seed));
    }

    public GameState newGame(long seed, Secrets secrets) {
        GameState placed = Placement.arrange(GameState.unplaced(world, seed, secrets));
        return sight.remember(Triggers.withTimersSet(world, placed));
    }

    /** A whole turn: the player's move, then the monsters'. */
    public Outcome play(GameState state, Move move) {
        return withDice(state, luck -> play(state, move, luck));
    }

    /** A whole turn in which the game's dice are left alone, and chance is decided by the caller. */
    public Outcome play(GameState state, Move move, Luck luck) {
        return play(state, luck, turn -> new PlayerMoves(turn).make(move), true);
    }

    /** One of several {@linkplain Move#isQuick() quick} moves in a single command. No time passes. */
    public Outcome playPart(GameState state, Move move) {
        return withDice(state, luck -> playPart(state, move, luck));
    }

    public Outcome playPart(GameState state, Move move, Luck luck) {
        return play(state, luck, turn -> new PlayerMoves(turn).make(move), false);
    }

    /** Ends a turn that was played in parts. Unlike waiting, it is no move that a world could catch. */
    public Outcome endTurn(GameState state) {
        return withDice(state, luck -> endTurn(state, luck));
    }

    public Outcome endTurn(GameState state, Luck luck) {
        return play(state, luck, turn -> Obstacles.none(), true);
    }

    private static Outcome withDice(GameState state, Function<Luck, Outcome> play) {
        Dice dice = new Dice(state.pace().dice());
        Outcome outcome = play.apply(Luck.of(dice));
        return outcome instanceof Outcome.Done done
                ? new Outcome.Done(done.state().with(done.state().pace().rolled(dice.state())), done.events())
                : outcome;
    }

    private Outcome play(GameState state, Luck luck, Function<Turn, Optional<Outcome>> move, boolean endsTurn) {
        if (state.isOver()) {
            return new Outcome.Refused(Outcome.Reason.GAME_OVER, null, "");
        }
        Turn turn = new Turn(this, state, luck);
        Optional<Outcome> obstacle = move.apply(turn);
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
        int score = 0;
        for (String id : state.story().solved()) {
            Rewards.Puzzle puzzle = world.puzzles().get(id);
            score += puzzle == null ? 0 : puzzle.points();
        }
        for (Artifact artifact : world.artifacts()) {
            score += artifacts.pointsFor(state, artifact);
        }
        for (Monster monster : world.monsters()) {
            score += creatures.pointsFor(state, monster);
        }
        return score;
    }

    public int fullScore() {
        return world.puzzles().values().stream()
                        .mapToInt(Rewards.Puzzle::points)
                        .sum()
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
