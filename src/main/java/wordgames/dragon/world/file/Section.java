package wordgames.dragon.world.file;

import java.util.List;

/** The keys that each kind of entry in a world file may have. */
enum Section {
    WORLD("format id title intro strength flags scores rooms portals artifacts creatures triggers classes unexamined"),
    ROOM("name description region dark maze scenery actions"),
    SCENERY(Section.THING + "container key"),
    PORTAL(Section.THING
            + "from direction to details back back-description one-way door key guard when unless otherwise"),
    ARTIFACT(Section.THING + "container key class strength points light in"),
    CREATURE(
            Section.THING
                    + "strength damage attack pursue wander steal in roams rivals lured-by points wounded blow death mark topics"),
    CLASSES("weapon food treasure tool plain"),
    ACTION(Section.SCRIPT + "verbs tool otherwise again"),
    TOPIC(Section.SCRIPT + "about otherwise again"),
    TRIGGER(Section.SCRIPT + "enter after"),
    CONDITIONS("has in at flag open overcome"),
    EFFECT(
            "open shut lock unlock reveal hide destroy transform move spill decorate describe strength score pacify provoke kill set clear win");

    private static final String THING = "name synonyms description article pronoun hidden actions nudge ";
    private static final String SCRIPT = "when unless message effects repeat nudge ";

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable, though its type does not say so.
    private final List<String> keys;

    Section(String keys) {
        this.keys = List.of(keys.split(" "));
    }

    List<String> keys() {
        return keys;
    }
}
