package wordgames.dragon.state;

import java.util.Optional;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.ThingId;

/** What each condition means. */
record ConditionCheck(GameState state) implements Condition.Visitor<Boolean> {
    @Override
    public Boolean has(Condition.Has has) {
        return state.isWithin(has.artifact(), ThingId.PLAYER);
    }

    @Override
    public Boolean in(Condition.In in) {
        return state.here().equals(in.room());
    }

    @Override
    public Boolean at(Condition.At at) {
        return state.placeOf(at.thing()).equals(state.actual(at.place()));
    }

    @Override
    public Boolean is(Condition.Is is) {
        ThingState thing = state.of(is.thing());
        return switch (is.status()) {
            case OPEN -> !thing.is(Mark.SHUT);
            case LOCKED -> thing.is(Mark.LOCKED);
            case HIDDEN -> thing.is(Mark.HIDDEN);
            case LIT -> thing.is(Mark.LIT);
            case WORN -> thing.is(Mark.WORN);
            case WIELDING -> thing.is(Mark.WIELDED);
            case SEATED -> thing.is(Mark.SEATED);
            case OVERCOME -> thing.is(Mark.OVERCOME);
            case KILLED -> thing.strength() == 0;
            case PACIFIED -> thing.is(Mark.PACIFIED) && thing.strength() > 0;
            case PROVOKED -> thing.is(Mark.PROVOKED) && thing.strength() > 0;
        };
    }

    @Override
    public Boolean visited(Condition.Visited visited) {
        return state.of(visited.room()).visited();
    }

    @Override
    public Boolean light(Condition.Light light) {
        Optional<Condition> darkness = state.world().room(state.here()).darkness();
        if (darkness.isEmpty() || !darkness.get().accept(this)) {
            return true;
        }
        for (Artifact artifact : state.world().artifacts()) {
            if (state.is(artifact.id(), Mark.LIT) && state.isExposed(artifact.id())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Boolean flag(Condition.Flag flag) {
        return state.story().flags().contains(flag.name());
    }

    @Override
    public Boolean count(Condition.Count count) {
        int value = state.count(count.counter());
        return count.least() <= value && value <= count.most();
    }

    @Override
    public Boolean secret(Condition.Secret secret) {
        return secret.options().contains(state.secret(secret.name()));
    }

    @Override
    public Boolean scored(Condition.Scored scored) {
        return state.story().solved().contains(scored.puzzle());
    }

    @Override
    public Boolean threat(Condition.Threat threat) {
        return state.is(threat.monster(), Mark.POISED)
                && state.of(threat.monster()).lastBlow().equals(threat.blow())
                && state.showsIn(threat.monster(), state.here());
    }

    @Override
    public Boolean any(Condition.Any any) {
        return any.conditions().stream().anyMatch(state::holds);
    }

    @Override
    public Boolean all(Condition.All all) {
        return state.holds(all.conditions());
    }

    @Override
    public Boolean not(Condition.Not not) {
        return !not.condition().accept(this);
    }
}
