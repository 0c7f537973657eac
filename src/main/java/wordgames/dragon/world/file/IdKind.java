package wordgames.dragon.world.file;

import java.util.Set;
import java.util.stream.Collectors;

/** What an id may stand for. One id can be of several sorts: an artifact that is a container, say. */
enum IdKind {
    ROOM("a room"),
    REGION("a region"),
    PORTAL("a portal"),
    DOOR("a door"),
    SCENERY("scenery"),
    ARTIFACT("an artifact"),
    CONTAINER("a container"),
    LIGHT("a light"),
    CLOTHING("clothing"),
    SEAT("a seat"),
    SURFACE("a surface"),
    CLASS("a class"),
    CREATURE("a creature"),
    BLOW("a blow"),
    PLAYER("\"player\""),
    HERE("\"here\""),
    NOWHERE("\"nowhere\"");

    private final String phrase;

    IdKind(String phrase) {
        this.phrase = phrase;
    }

    static String anyOf(Set<IdKind> sorts) {
        return sorts.stream()
                .map(sort -> sort.phrase)
                .collect(Collectors.joining(", "))
                .replaceFirst(", ([^,]*)$", " or $1");
    }
}
