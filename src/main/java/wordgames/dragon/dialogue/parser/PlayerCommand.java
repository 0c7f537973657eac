package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;

/**
 * A sentence as a grammar line reads it. Its nouns are yet to be settled.
 *
 * @param meaning what the line says after its arrow
 * @param verb the meaning again, unless a slot supplied the verb
 * @param second the other noun, which {@code role} gives its part
 * @param text free words, as typed
 */
public record PlayerCommand(
        String meaning,
        String verb,
        Tokens sentence,
        NounList objects,
        @Nullable NounPhrase second,
        Role role,
        @Nullable Direction direction,
        List<RoomId> rooms,
        Tokens text) {
    private static final Tokens NO_WORDS = Tokens.of("");

    /** The parts that a noun can play. */
    enum Role {
        OBJECT,
        TOOL,
        TARGET,
        SOURCE
    }

    static PlayerCommand of(String meaning, Tokens sentence) {
        NounList none = new NounList(List.of(), List.of());
        return new PlayerCommand(meaning, meaning, sentence, none, null, Role.TOOL, null, List.of(), NO_WORDS);
    }

    /** A step that the player did not type. */
    static PlayerCommand of(String meaning, Thing object) {
        return of(meaning, NO_WORDS).with(Role.OBJECT, NounPhrase.of(object));
    }

    /** The same nouns under another meaning. */
    PlayerCommand as(String other) {
        return new PlayerCommand(other, other, NO_WORDS, objects, second, role, direction, rooms, text);
    }

    PlayerCommand withVerb(String other) {
        return new PlayerCommand(meaning, other, sentence, objects, second, role, direction, rooms, text);
    }

    PlayerCommand with(NounList list) {
        return new PlayerCommand(meaning, verb, sentence, list, second, role, direction, rooms, text);
    }

    PlayerCommand with(Role part, NounPhrase noun) {
        return part == Role.OBJECT
                ? with(new NounList(List.of(noun), List.of()))
                : new PlayerCommand(meaning, verb, sentence, objects, noun, part, direction, rooms, text);
    }

    PlayerCommand withObject(int position, NounPhrase noun) {
        List<NounPhrase> wanted = new ArrayList<>(objects.wanted());
        wanted.set(position, noun);
        return with(new NounList(wanted, objects.excepted()));
    }

    PlayerCommand toward(Direction way) {
        return new PlayerCommand(meaning, verb, sentence, objects, second, role, way, rooms, text);
    }

    PlayerCommand toward(List<RoomId> places) {
        return new PlayerCommand(meaning, verb, sentence, objects, second, role, direction, places, text);
    }

    PlayerCommand saying(Tokens words) {
        return new PlayerCommand(meaning, verb, sentence, objects, second, role, direction, rooms, words);
    }

    /** Every noun that the player gave. */
    Stream<NounPhrase> nouns() {
        return Stream.concat(objects.wanted().stream(), Stream.ofNullable(second));
    }

    /** How many things, places and subjects the player gave. */
    int arguments() {
        return (int) nouns().filter(noun -> noun.isOfTheWorld() && !noun.words().isEmpty())
                        .count()
                + (direction != null || !rooms.isEmpty() || !text.isEmpty() ? 1 : 0);
    }

    /** The sentence without its articles, and with the name of the thing that it is about in place of any other. */
    String shortForm(List<Thing> about) {
        if (!text.isEmpty()) {
            return sentence.raw();
        }
        String words = " " + sentence.raw() + " ";
        if (objects.wanted().size() == 1 && objects.wanted().get(0).amount() == Amount.ONE && !about.isEmpty()) {
            words = words.replace(
                    " " + objects.wanted().get(0).words() + " ",
                    " " + about.get(0).name() + " ");
        }
        return Stream.of(words.strip().toLowerCase(Locale.ROOT).split(" +"))
                .filter(word -> !GrammarTable.words("article").contains(word))
                .collect(Collectors.joining(" "));
    }

    /** The verb as a reply says it. */
    String spoken() {
        return verb.replace('-', ' ');
    }
}
