package wordgames.dragon.search;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.ThingState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** Packs what matters of a state into a short string. The turn, the dice and all prose are left out. */
final class StateKeys {
    private static final int ONE_BYTE = 0xFF;
    private static final int LOW_BITS = 7;

    private final World world;
    private final List<StatePart> story;
    private final boolean strengthMatters;
    private final List<Script> spendable;
    private final List<Trigger> timed;

    /** For each thing, by number, the marks that a rule can read, as bits. */
    private final int[] readable;

    StateKeys(RelevantParts relevance, Reversals reversals) {
        this.world = relevance.world();
        this.story = relevance.parts().stream()
                .filter(part -> part instanceof StatePart.Truth || part instanceof StatePart.Count)
                .toList();
        this.strengthMatters = relevance.parts().contains(StatePart.OfGame.STRENGTH);
        this.spendable = relevance.uses().stream()
                .map(RelevantParts.Use::script)
                .filter(script -> !script.repeats() && !(script.effects().isEmpty() && script.isCertain()))
                .toList();
        this.timed = relevance.triggers().stream()
                .filter(trigger -> trigger.after() > 0)
                .toList();
        this.readable = world.things().stream()
                .mapToInt(thing -> bits(Stream.of(Mark.values())
                        .filter(mark -> isRead(mark, thing, reversals))
                        .toList()))
                .toArray();
    }

    private static boolean isRead(Mark mark, Thing thing, Reversals reversals) {
        return switch (mark) {
            case HIDDEN, LOCKED, LIT, WIELDED, PACIFIED, PROVOKED, POISED, OVERCOME -> true;
            case SHUT -> thing.isContainer() || reversals.mayHelpToChange(thing.id(), Condition.Status.OPEN);
            case WORN -> reversals.mayHelpToChange(thing.id(), Condition.Status.WORN);
            case SEATED -> reversals.isAskedOfAnything(Condition.Status.SEATED);
            case FOUND -> thing instanceof Artifact lamp && lamp.light().isPresent();
            case CROSSED -> false;
        };
    }

    String of(GameState state, BitSet mattering) {
        StringBuilder key = new StringBuilder();
        for (int number = mattering.nextSetBit(0); number >= 0; number = mattering.nextSetBit(number + 1)) {
            ThingState now = state.things().get(number);
            pack(number + 1, key);
            pack(numberOf(now.place()), key);
            pack(bits(now.marks()) & readable[number], key);
            if (world.things().get(number) instanceof Monster) {
                pack(now.strength(), key);
                key.append(now.lastBlow()).append(' ');
            }
        }
        pack(0, key);
        pack(strengthMatters ? state.strength() : 0, key);
        for (StatePart part : story) {
            if (part instanceof StatePart.Count count) {
                pack(state.count(count.counter()), key);
            } else if (part instanceof StatePart.Truth truth) {
                pack(state.holds(truth.condition()) ? 1 : 0, key);
            }
        }
        spendable.forEach(script -> pack(state.story().isSpent(script) ? 1 : 0, key));
        for (Trigger trigger : timed) {
            Integer since = state.story().timers().get(trigger.script().key());
            pack(since == null ? 0 : 1 + Math.min(trigger.after(), state.turn() - since), key);
        }
        return key.toString();
    }

    private static int numberOf(Place place) {
        if (place instanceof RoomId room) {
            return 2 * room.number() + 1;
        }
        return place instanceof ThingId holder ? 2 * holder.number() + 2 : 0;
    }

    @SuppressWarnings("EnumOrdinal") // A key never outlives the search that made it.
    private static int bits(Collection<Mark> marks) {
        int bits = 0;
        for (Mark mark : marks) {
            bits |= 1 << mark.ordinal();
        }
        return bits;
    }

    /** Seven bits to a character, so that the string takes a byte for each. */
    private static void pack(int number, StringBuilder key) {
        int rest = number;
        for (; rest >> LOW_BITS > 0; rest >>= LOW_BITS) {
            key.append((char) ((rest | 1 << LOW_BITS) & ONE_BYTE));
        }
        key.append((char) rest);
    }
}
