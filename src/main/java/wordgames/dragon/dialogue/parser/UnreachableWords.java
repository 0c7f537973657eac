package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wordgames.command.Grammar;
import wordgames.command.SlotReader;
import wordgames.command.SlotReader.Filling;
import wordgames.command.Tokens;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.World;

/** Finds the names and verbs of a world that no sentence would reach. */
public final class UnreachableWords {
    /** The lines that the table puts before a world's own verbs. */
    private static final Grammar GAME_COMMANDS = new Grammar(
            GrammarTable.GRAMMAR.rules().stream()
                    .takeWhile(line -> !line.meaning().equals("act"))
                    .filter(line -> !line.meaning().startsWith("else ") && !GameCommand.isForAuthors(line.meaning()))
                    .toList(),
            Map.of());

    private final List<String> warnings = new ArrayList<>();

    private UnreachableWords() {}

    /** One sentence for each. */
    public static List<String> in(Rules rules) {
        UnreachableWords words = new UnreachableWords();
        World world = rules.world();
        for (Thing thing : world.things().stream()
                .filter(thing -> !(thing instanceof Player))
                .toList()) {
            words.checkName(thing, thing.name());
            thing.traits().synonyms().forEach(synonym -> words.checkName(thing, synonym));
            words.checkVerbs(thing.key(), thing.actions(), " " + thing.name());
        }
        world.rooms().forEach(room -> words.checkVerbs(room.key(), room.actions(), ""));
        words.checkVerbs(world.cover().id(), world.plot().actions(), "");
        words.checkVerbs(world.cover().id(), world.plot().answers(), "");
        return words.warnings.stream().distinct().toList();
    }

    /** A name is lost if it is a pronoun or a direction, has no word in it, or is too long to be read. */
    private void checkName(Thing thing, String name) {
        Tokens words = Tokens.of(name);
        boolean reserved = Stream.of("it", "he", "she", "they", "everything", "self", "direction")
                .anyMatch(definition -> GrammarTable.length(definition, words) == words.size());
        if (reserved
                || words.size() > NounReader.LONGEST_NAME
                || GrammarTable.plain(words).isEmpty()) {
            warnings.add(thing.key() + ": " + Replies.message("unreachable-name", name));
        }
    }

    /** A verb is lost if a line above the world's own takes the sentence. */
    private void checkVerbs(String owner, List<Action> actions, String object) {
        actions.stream()
                .flatMap(action -> action.words().stream())
                .filter(verb -> isTaken(Tokens.of(verb + object)))
                .forEach(verb -> warnings.add(owner + ": " + Replies.message("unreachable-verb", verb)));
    }

    /** "Save the cat" names no file, so of the slots only free text counts. */
    private static boolean isTaken(Tokens sentence) {
        SlotReader<Tokens> text =
                (type, rest) -> type.equals("text") ? List.of(new Filling<>(type, rest, rest)) : List.of();
        return !GAME_COMMANDS.match(sentence, text).whole().isEmpty();
    }
}
