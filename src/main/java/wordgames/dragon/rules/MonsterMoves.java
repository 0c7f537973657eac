package wordgames.dragon.rules;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.creatures.Creatures;
import wordgames.dragon.rules.Event.Motive;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/** The fight and move functions: each monster follows the strongest of its urges that applies. */
final class MonsterMoves {
    private final Turn turn;
    private final Creatures creatures;
    private final Fights fights;
    private final Set<Direction> fightsHeard = EnumSet.noneOf(Direction.class);

    MonsterMoves(Turn turn) {
        this.turn = turn;
        this.creatures = turn.rules().creatures();
        this.fights = new Fights(turn);
    }

    void makeAll() {
        for (Monster monster : turn.world().monsters()) {
            GameState state = turn.state();
            Optional<Blow> announced = Optional.empty();
            if (state.is(monster.id(), Mark.POISED)) {
                // It lands now or never.
                announced = creatures.announcedBlow(state, monster);
                turn.update(state.mark(monster.id(), Mark.POISED, false));
            }
            if (!state.isOver()
                    && creatures.locate(state, monster.id()) instanceof RoomId room
                    && !state.is(monster.id(), Mark.HIDDEN)
                    && !turn.hasFoiled(monster.id())) {
                announced.ifPresentOrElse(blow -> fights.land(monster, blow), () -> act(monster, room));
            }
        }
    }

    private void act(Monster monster, RoomId room) {
        Optional<Monster> rival = creatures.rivalBeside(turn.state(), monster);
        if (rival.isPresent()) {
            overhear(room);
            fights.strikeRival(monster, rival.get());
        } else if (room.equals(turn.state().here())) {
            facePlayer(monster, room);
        } else if (monster.habits().everMoves() && !creatures.isLuredTo(turn.state(), monster, room)) {
            roam(monster, room);
        }
    }

    private void facePlayer(Monster monster, RoomId room) {
        GameState state = turn.state();
        if (state.is(monster.id(), Mark.PROVOKED)) {
            fights.attackPlayer(monster);
        } else if (!creatures.isLuredTo(state, monster, room) && !makeTrouble(monster, room)) {
            wander(monster, room);
        }
    }

    private boolean makeTrouble(Monster monster, RoomId room) {
        if (turn.state().is(monster.id(), Mark.PACIFIED)) {
            return false;
        } else if (turn.luck().chance(monster.habits().steal()) && steal(monster, room)) {
            return true;
        } else if (turn.luck().chance(monster.habits().attack())) {
            fights.attackPlayer(monster);
            return true;
        }
        return false;
    }

    private boolean steal(Monster thief, RoomId room) {
        List<ThingId> treasures = turn.rules().mapping().listArtifacts(turn.state(), ThingId.PLAYER).stream()
                .filter(held -> turn.world().artifact(held).kind() instanceof Artifact.Treasure)
                .toList();
        if (treasures.isEmpty()) {
            return false;
        }
        ThingId loot = turn.luck().pick(treasures);
        turn.update(turn.state().mark(loot, Mark.FOUND, true));
        turn.move(loot, thief.id());
        turn.report(new Event.Stole(thief.id(), loot));
        goAnywhere(thief, room, Motive.FLEEING);
        return true;
    }

    private void roam(Monster monster, RoomId room) {
        GameState state = turn.state();
        boolean playerJustLeft = room.equals(turn.start().here());
        for (Exit exit : exitsFor(monster, room)) {
            boolean afterPlayer = playerJustLeft && exit.to().equals(state.here());
            if (afterPlayer ? creatures.isLuredTo(state, monster, exit.to()) : baitLiesIn(monster, exit.to())) {
                go(monster, exit, Motive.LURED);
                return;
            } else if (afterPlayer
                    && !state.is(monster.id(), Mark.PACIFIED)
                    && turn.luck().chance(monster.habits().pursue())) {
                go(monster, exit, Motive.PURSUING);
                return;
            }
        }
        wander(monster, room);
    }

    private boolean baitLiesIn(Monster monster, RoomId room) {
        return monster.habits().baits().stream().anyMatch(bait -> turn.state().showsIn(bait, room));
    }

    private void wander(Monster monster, RoomId room) {
        if (turn.luck().chance(monster.habits().wander())) {
            goAnywhere(monster, room, Motive.WANDERING);
        }
    }

    private void goAnywhere(Monster monster, RoomId room, Motive motive) {
        List<Exit> exits = exitsFor(monster, room);
        if (!exits.isEmpty()) {
            go(monster, turn.luck().pick(exits), motive);
        }
    }

    private List<Exit> exitsFor(Monster monster, RoomId room) {
        List<Exit> exits = new ArrayList<>();
        for (Exit exit : turn.world().room(room).exits()) {
            if (!exit.to().equals(room) && turn.rules().routes().admits(turn.state(), exit, monster)) {
                exits.add(exit);
            }
        }
        return exits;
    }

    private void go(Monster monster, Exit exit, Motive motive) {
        turn.move(monster.id(), exit.to());
        if (exit.from().equals(turn.state().here())) {
            turn.report(new Event.Left(monster.id(), exit, motive));
        } else if (exit.to().equals(turn.state().here())) {
            turn.report(new Event.Arrived(monster.id(), exit, motive));
        }
    }

    private void overhear(RoomId fightRoom) {
        GameState state = turn.state();
        for (Exit exit : turn.rules().mapping().listPortals(state, state.here())) {
            if (exit.to().equals(fightRoom) && !fightRoom.equals(state.here()) && fightsHeard.add(exit.direction())) {
                turn.report(new Event.FightHeard(exit.direction()));
            }
        }
    }
}
