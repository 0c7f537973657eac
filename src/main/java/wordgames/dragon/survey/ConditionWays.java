package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.Standing.GONE;
import static wordgames.dragon.survey.Fact.Standing.IN_HAND;
import static wordgames.dragon.survey.Fact.Standing.MET;
import static wordgames.dragon.survey.Fact.Standing.STIRRED;

import java.util.function.Consumer;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** How the player's own moves can make a condition hold. Scripts and monsters add their ways elsewhere. */
final class ConditionWays {
    private final World world;
    private final GameState state;
    private final Consumer<Way> out;

    ConditionWays(World world, GameState state, Consumer<Way> out) {
        this.world = world;
        this.state = state;
        this.out = out;
    }

    void to(Condition condition) {
        Fact holds = new Fact.Holds(condition);
        if (state.holds(condition)) {
            out.accept(Way.to(holds));
        } else if (condition instanceof Condition.Has has) {
            out.accept(Way.to(holds, IN_HAND.of(has.artifact())));
        } else if (condition instanceof Condition.In in) {
            out.accept(Way.to(holds, new Fact.Reach(in.room())));
        } else if (condition instanceof Condition.At at) {
            bringing(at, holds);
        } else if (condition instanceof Condition.Not not) {
            undoing(not.condition(), holds);
        }
    }

    private void bringing(Condition.At at, Fact holds) {
        ThingId thing = at.thing();
        out.accept(Way.to(holds, STIRRED.of(thing)).byLuck());
        if (world.thing(thing) instanceof Artifact) {
            Step leave = new Step.Leave(thing, at.place());
            if (at.place() instanceof RoomId room) {
                out.accept(
                        Way.to(holds, IN_HAND.of(thing), new Fact.Reach(room)).by(leave));
            } else if (at.place() instanceof ThingId holder
                    && world.thing(holder).isContainer()) {
                out.accept(Way.to(holds, IN_HAND.of(thing), new Fact.Access(holder))
                        .by(leave));
            } else {
                out.accept(Way.to(holds, IN_HAND.of(thing)).byLuck());
            }
        }
    }

    private void undoing(Condition condition, Fact holds) {
        if (condition instanceof Condition.Has has) {
            out.accept(Way.to(holds).by(new Step.Leave(has.artifact(), RoomId.HERE)));
        } else if (condition instanceof Condition.In) {
            out.accept(Way.to(holds));
        } else if (condition instanceof Condition.At at) {
            out.accept(Way.to(holds, GONE.of(at.thing())));
            out.accept(Way.to(holds, IN_HAND.of(at.thing())));
        } else if (condition instanceof Condition.Is open && open.status() == Condition.Status.OPEN) {
            out.accept(Way.to(holds, MET.of(open.thing())).by(new Step.Swing(open.thing(), false)));
        }
    }
}
