package wordgames.dragon.world.file;

import java.util.List;

/** The keys that each kind of entry in a world file may have. */
enum Section {
    WORLD(
            "format id title intro strength flags counters secrets scores rooms portals artifacts creatures triggers classes"
                    + " actions instead ranks afterword amusing alarm unreachable unexamined"),
    COUNTER("max start"),
    SECRET("picks options"),
    SCORE("points for"),
    PASSAGE("when unless text otherwise"),
    ROOM("name description unlisted region dark maze scenery actions instead"),
    SCENERY(Section.THING + Section.HOLDER),
    PORTAL(Section.THING
            + "from direction to details back back-description one-way door key guard when unless otherwise"),
    ARTIFACT(Section.THING + Section.HOLDER + "class strength points light clothing spent group in"),
    CREATURE(Section.THING
            + "strength damage attack pursue wander steal in roams rivals lured-by points wounded blow blows death mark"
            + " topics orders"),
    REWARD("killed pacified"),
    BLOW("when unless warning damage message effects answers"),
    SPENT("when unless message"),
    CLASSES("weapon food treasure tool plain"),
    ACTION(Section.COMMAND + "verbs tool words"),
    ANSWER("verbs words when unless otherwise message effects nudge"),
    TOPIC(Section.COMMAND + "about"),
    ORDER(Section.COMMAND + "verbs object words"),
    INSTEAD(Section.SCRIPT + "id of except"),
    TRIGGER(Section.SCRIPT + "enter after"),
    CONDITIONS("has in at flag open locked hidden overcome killed pacified provoked threat lit worn wielding seated"
            + " visited count secret scored any not chance"),
    RANGE("min max"),
    EFFECT("open shut lock unlock reveal hide destroy transform move spill decorate describe strength score pacify"
            + " provoke calm kill wound foil light extinguish wear remove set clear add win lose");

    private static final String THING = "name synonyms description article pronoun hidden actions instead nudge ";
    private static final String HOLDER = "container key surface seat ";
    private static final String SCRIPT = "when unless message effects repeat nudge dead-end ";
    private static final String COMMAND = SCRIPT + "id otherwise again ";

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable, though its type does not say so.
    private final List<String> keys;

    Section(String keys) {
        this.keys = List.of(keys.split(" "));
    }

    List<String> keys() {
        return keys;
    }
}
