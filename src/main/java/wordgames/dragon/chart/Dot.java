package wordgames.dragon.chart;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;
import wordgames.terminal.Text;

/** A whole world, secrets and all, in the DOT language of Graphviz. */
public final class Dot {
    private static final int LONGEST_LINE = 200;

    private final World world;
    private final List<String> lines = new ArrayList<>();

    private Dot(World world) {
        this.world = world;
    }

    public static List<String> of(World world) {
        return new Dot(world).graph();
    }

    private List<String> graph() {
        lines.add("digraph " + quoted(world.cover().id()) + " {");
        lines.add("  graph [label=" + label(List.of(world.cover().title())) + ", labelloc=t];");
        lines.add("  node [shape=box];");
        lines.add("  edge [fontsize=10];");
        world.rooms().stream()
                .collect(groupingBy(Room::region, LinkedHashMap::new, toList()))
                .forEach(this::addRegion);
        world.things().stream()
                .filter(Portal.class::isInstance)
                .map(Portal.class::cast)
                .forEach(this::addPortal);
        lines.add("}");
        return List.copyOf(lines);
    }

    private void addRegion(String region, List<Room> rooms) {
        if (region.isEmpty()) {
            rooms.forEach(room -> lines.add("  " + node(room)));
            return;
        }
        lines.add("  subgraph " + quoted("cluster_" + region) + " {");
        lines.add("    label=" + quoted(region) + ";");
        rooms.forEach(room -> lines.add("    " + node(room)));
        lines.add("  }");
    }

    private static String node(Room room) {
        return quoted(room.key()) + " [label=" + label(List.of(room.name(), "(" + room.key() + ")"))
                + (room.id().equals(RoomId.FIRST) ? ", peripheries=2" : "")
                + (room.dark() ? ", style=filled" : "")
                + (room.maze() ? ", shape=octagon" : "")
                + "];";
    }

    private void addPortal(Portal portal) {
        Exit exit = portal.exits().get(0);
        lines.add("  " + quoted(world.keyOf(exit.from())) + " -> " + quoted(world.keyOf(exit.to()))
                + " [label=" + label(factsOf(portal))
                + (portal.exits().size() > 1 ? ", dir=both, arrowtail=odot" : "")
                + (portal.traits().hidden() ? ", style=dashed" : "")
                + "];");
    }

    private List<String> factsOf(Portal portal) {
        List<String> facts = new ArrayList<>();
        facts.add(portal.exits().stream().map(exit -> exit.direction().word()).collect(joining(" / ")));
        portal.lock().filter(lock -> lock.initially() == Lock.Position.LOCKED).ifPresent(lock -> {
            ThingId key = lock.key();
            facts.add(key == null ? "locked" : "key: " + world.keyOf(key));
        });
        ThingId guard = portal.guard();
        if (guard != null) {
            facts.add("guard: " + world.keyOf(guard));
        }
        if (!portal.conditions().isEmpty()) {
            facts.add("conditional");
        }
        return facts;
    }

    private static String quoted(String text) {
        return '"' + escaped(text) + '"';
    }

    /** Graphviz refuses very long strings, and nobody could read one on a map. */
    private static String label(List<String> lines) {
        return lines.stream()
                .map(line -> escaped(Text.of(line).cut(LONGEST_LINE).toString()))
                .collect(joining("\\n", "\"", "\""));
    }

    /** Inside quotes, Graphviz still reads backslash codes such as \N, and HTML entities. */
    private static String escaped(String text) {
        return Text.of(text)
                .toString()
                .replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("&", "&amp;");
    }
}
