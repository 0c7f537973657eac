package wordgames.dragon.dialogue.parser;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.command.GrammarLine;
import wordgames.command.Pattern;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;

/** What help lists and Tab offers, both taken from the grammar table. A world's own verbs are never given away. */
public final class GrammarHelp {
    private GrammarHelp() {}

    /** Under each heading, how its commands are typed. */
    public static Map<String, List<String>> commands(boolean debug) {
        return listed(debug)
                .collect(Collectors.groupingBy(
                        GrammarLine::help,
                        LinkedHashMap::new,
                        Collectors.mapping(rule -> rule.pattern().usage(), Collectors.toList())));
    }

    private static Stream<GrammarLine> listed(boolean debug) {
        return GrammarTable.GRAMMAR.rules().stream()
                .filter(rule -> !rule.help().isEmpty() && (debug || !GameCommand.isForAuthors(rule.meaning())));
    }

    /** The name of each verb. */
    public static List<String> verbs() {
        return Vocabulary.TABLE_VERBS.stream()
                .map(verb -> verb.meaning().replace('-', ' '))
                .toList();
    }

    /** The words that could follow the last sentence of what has been typed so far. */
    public static List<String> completions(String typed, Scene scene) {
        Tokens sentence = Tokens.of(typed);
        while (FreeText.sentenceLength(sentence) < sentence.size()) {
            sentence = sentence.from(FreeText.sentenceLength(sentence) + 1);
        }
        Interpreter interpreter = new Interpreter(new Vocabulary(scene.world()), scene, DialogueState.NONE, false);
        List<String> next = interpreter.matcher().match(sentence).misses().stream()
                .filter(miss -> miss.rest().isEmpty() && !miss.rule().help().isEmpty())
                .flatMap(miss -> miss.expected().stream())
                .flatMap(wanted ->
                        wanted instanceof Pattern.Slot slot ? fillers(slot.type(), scene) : Stream.of(wanted.usage()))
                .toList();
        Stream<String> more = sentence.isEmpty()
                ? Stream.concat(fillers("direction", scene), verbs().stream().filter(verb -> !verb.contains(" ")))
                : fillers(next.isEmpty() ? "thing" : "", scene);
        return Stream.concat(next.stream(), more)
                .flatMap(name -> Tokens.of(name).texts().stream())
                .filter(word -> word.length() > 1)
                .distinct()
                .toList();
    }

    private static Stream<String> fillers(String slot, Scene scene) {
        return switch (slot) {
            case "direction" ->
                scene.exits().stream().map(exit -> exit.direction().word());
            case "place" ->
                scene.world().rooms().stream()
                        .filter(room -> scene.state().of(room.id()).visited())
                        .map(Room::name);
            case "person" ->
                scene.creatures().stream()
                        .map(creature -> scene.world().thing(creature).name());
            case "thing", "things", "tool", "target", "text" ->
                scene.inSight().stream().map(Thing::name);
            default -> Stream.empty();
        };
    }
}
