package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wordgames.command.Pattern;
import wordgames.command.SlotReader;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Fills the slots of Dragon's grammar, which {@code grammar.txt} lists. Each filling adds its part to a command. */
record Slots(Vocabulary vocabulary, Scene scene, Focus focus, NounReader nouns)
        implements SlotReader<UnaryOperator<PlayerCommand>> {

    @Override
    public List<Filling<UnaryOperator<PlayerCommand>>> read(String type, Tokens rest) {
        String[] parts = type.split(":", 2);
        ThingKind kind = parts.length > 1 ? ThingKind.named(parts[1]).orElseThrow() : ThingKind.THING;
        Stream<Read<UnaryOperator<PlayerCommand>>> reads = switch (parts[0]) {
            case "things" -> each(NounList.read(rest, nouns).stream(), PlayerCommand::with);
            case "thing" -> noun(rest, Role.OBJECT, kind);
            case "person" ->
                each(ofKind(rest, ThingKind.CREATURE).filter(read -> couldBeAName(read, rest)), Slots::withObject);
            case "tool" -> noun(rest, Role.TOOL, kind);
            case "target" -> noun(rest, Role.TARGET, kind);
            case "source" -> noun(rest, Role.SOURCE, kind);
            case "name" -> each(nouns.phrases(rest).stream().filter(this::isNounInSight), Slots::withObject);
            case "any" ->
                each(unnamed(inSight(kind)).filter(any -> !inSight(kind).isEmpty()), Slots::withObject);
            case "partner" -> each(unnamed(partners()), Slots::withObject);
            case "way" -> each(ways(rest), Slots::withObject);
            case "direction" -> each(directions(rest), PlayerCommand::toward);
            case "place" -> each(rooms(rest, Name.Fit.PART).stream(), PlayerCommand::toward);
            case "room" -> each(rooms(rest, Name.Fit.NOUN).stream().filter(this::isVisited), PlayerCommand::toward);
            case "verb" -> each(verbs(rest), PlayerCommand::withVerb);
            case "worded" -> each(verbs(rest).filter(verb -> listensFor(verb.value())), PlayerCommand::withVerb);
            case "defence" -> each(verbs(rest).filter(verb -> answersABlow(verb.value())), PlayerCommand::withVerb);
            case "text" -> each(FreeText.text(rest), PlayerCommand::saying);
            case "word" ->
                each(
                        FreeText.text(rest)
                                .limit(
                                        ofKind(rest, ThingKind.CREATURE)
                                                        .findAny()
                                                        .isEmpty()
                                                ? 1
                                                : 0),
                        PlayerCommand::saying);
            case "speech" -> each(FreeText.speech(rest), PlayerCommand::saying);
            case "order" -> each(verbs(rest).limit(1).flatMap(verb -> FreeText.speech(rest)), PlayerCommand::saying);
            case "quote" -> each(FreeText.quote(rest), PlayerCommand::saying);
            case "line" -> each(FreeText.line(rest), PlayerCommand::saying);
            case "file" -> each(FreeText.file(rest).filter(file -> !namesAThing(file.value())), PlayerCommand::saying);
            default -> throw new IllegalArgumentException("No such slot: <" + type + ">");
        };
        return reads.map(read -> new Filling<>(type, rest.between(0, read.length()), read.value()))
                .toList();
    }

    static boolean isFree(Filling<UnaryOperator<PlayerCommand>> filling) {
        return List.of("text", "word", "speech", "order", "line", "file").contains(filling.type());
    }

    static boolean isNoun(Pattern.Slot slot) {
        return List.of("thing", "things", "person", "tool", "target", "source", "place")
                .contains(slot.type());
    }

    private static <T> Stream<Read<UnaryOperator<PlayerCommand>>> each(
            Stream<Read<T>> reads, BiFunction<PlayerCommand, T, PlayerCommand> add) {
        return reads.map(read -> new Read<>(command -> add.apply(command, read.value()), read.length()));
    }

    /** A person who is named goes before one who is only assumed. */
    private static PlayerCommand withObject(PlayerCommand command, NounPhrase noun) {
        return command.objects().wanted().isEmpty() ? command.with(Role.OBJECT, noun) : command;
    }

    private Stream<Read<UnaryOperator<PlayerCommand>>> noun(Tokens rest, Role role, ThingKind kind) {
        return each(ofKind(rest, kind), (command, noun) -> command.with(role, noun));
    }

    private Stream<Read<NounPhrase>> ofKind(Tokens rest, ThingKind kind) {
        Predicate<ThingId> suits = thing -> kind.includes(scene.world().thing(thing), scene);
        return nouns.phrases(rest).stream()
                .filter(read -> read.value().amount() != Amount.ALL)
                .map(read -> new Read<>(read.value().only(suits), read.length()))
                .filter(read ->
                        kind == ThingKind.THING || !read.value().candidates().isEmpty());
    }

    /** "Great, take it" is not said to the great auk of some other room, nor "a rat!" to the rat. */
    private boolean couldBeAName(Read<NounPhrase> read, Tokens words) {
        NounPhrase noun = read.value();
        return !GrammarTable.opens("indefinite", words)
                && noun.candidates().keySet().stream()
                        .anyMatch(thing -> noun.fits(thing, Name.Fit.NOUN)
                                || scene.creatures().contains(thing));
    }

    private boolean isNounInSight(Read<NounPhrase> read) {
        return nouns.inSight().stream().anyMatch(thing -> read.value().fits(thing.id(), Name.Fit.NOUN));
    }

    /** "Save the cat" writes no file. */
    private boolean namesAThing(Tokens words) {
        return nouns.phrases(words).stream().anyMatch(read -> read.length() == words.size() && isNounInSight(read));
    }

    private List<ThingId> inSight(ThingKind kind) {
        return nouns.inSight().stream()
                .filter(thing -> kind.includes(thing, scene))
                .map(Thing::id)
                .toList();
    }

    private List<ThingId> partners() {
        ThingId partner = focus.partner();
        return partner != null && scene.creatures().contains(partner) ? List.of(partner) : scene.creatures();
    }

    private static Stream<Read<NounPhrase>> unnamed(List<ThingId> things) {
        return Stream.of(new Read<>(NounPhrase.of("", things, Amount.ONE), 0));
    }

    private static Stream<Read<Direction>> directions(Tokens rest) {
        return Stream.of(Direction.values())
                .map(direction -> new Read<>(direction, GrammarTable.length(direction.word(), rest)))
                .filter(read -> read.length() > 0);
    }

    private Stream<Read<NounPhrase>> ways(Tokens rest) {
        return directions(rest)
                .flatMap(way -> scene.exit(way.value()).stream()
                        .map(exit -> new Read<>(NounPhrase.of(scene.world().thing(exit.portal())), way.length())));
    }

    /** For each name at the start, the rooms that it fits best. Those that the player has visited hide the rest. */
    List<Read<List<RoomId>>> rooms(Tokens rest, Name.Fit least) {
        List<Read<List<RoomId>>> found = new ArrayList<>();
        Comparator<RoomId> visitedFirst =
                Comparator.comparing(room -> scene.state().of(room).visited());
        for (int start : new TreeSet<>(List.of(0, GrammarTable.length("determiner", rest)))) {
            for (int end = start + 1; end <= Math.min(rest.size(), start + NounReader.LONGEST_NAME); end++) {
                List<String> words = GrammarTable.plain(rest.between(start, end));
                Function<RoomId, Name.Fit> fit = room -> vocabulary.name(room).fit(words);
                Comparator<RoomId> better = visitedFirst.thenComparing(fit);
                List<RoomId> rooms = scene.world().rooms().stream()
                        .map(Room::id)
                        .filter(room -> fit.apply(room).compareTo(least) >= 0)
                        .toList();
                if (!rooms.isEmpty()) {
                    RoomId best = Collections.max(rooms, better);
                    found.add(new Read<>(
                            rooms.stream()
                                    .filter(room -> better.compare(room, best) == 0)
                                    .toList(),
                            end));
                } else if (scene.world().rooms().stream()
                        .noneMatch(room -> vocabulary.name(room.id()).words().containsAll(words))) {
                    break;
                }
            }
        }
        return found;
    }

    private boolean isVisited(Read<List<RoomId>> rooms) {
        return scene.state().of(rooms.value().get(0)).visited();
    }

    private Stream<Read<String>> verbs(Tokens rest) {
        return vocabulary.verbsOpening(rest).stream()
                .map(match -> new Read<>(
                        match.rule().meaning(), rest.size() - match.rest().size()));
    }

    private boolean answersABlow(String verb) {
        return scene.creatures().stream().anyMatch(creature -> scene.state().is(creature, Mark.POISED))
                && scene.world().plot().answers().stream().anyMatch(answer -> vocabulary.isFor(answer, verb));
    }

    private boolean listensFor(String verb) {
        return Stream.concat(
                        scene.world().actionsIn(scene.state().here()).stream(),
                        nouns.inSight().stream().flatMap(thing -> thing.actions().stream()))
                .filter(action -> !action.phrases().isEmpty())
                .anyMatch(action -> vocabulary.isFor(action, verb));
    }
}
