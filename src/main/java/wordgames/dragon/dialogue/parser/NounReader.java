package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wordgames.command.Token;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Traits;

/** Reads the noun phrases with which some words begin: names, pronouns, and numbers of things. */
final class NounReader {
    static final int LONGEST_NAME = 16;

    private final Scene scene;
    private final Focus focus;
    private final List<Thing> inSight;
    private final Set<String> described;
    private final Map<String, List<Read<NounPhrase>>> phrasesRead = new HashMap<>();
    private final Map<ThingId, Name> names = new LinkedHashMap<>();

    NounReader(Vocabulary vocabulary, Scene scene, Focus focus) {
        this.scene = scene;
        this.focus = focus;
        this.inSight = scene.inSight();
        scene.world().things().forEach(thing -> names.put(thing.id(), vocabulary.name(thing.id())));
        String prose = scene.rules()
                .mapping()
                .describeRoom(scene.state(), scene.state().here());
        this.described = Set.copyOf(GrammarTable.keywords(Tokens.of(prose)));
        for (Exit exit : scene.exits()) {
            // A portal also goes by its direction, and by the room beyond if this one's description speaks of that.
            List<String> words =
                    new ArrayList<>(GrammarTable.words(exit.direction().word()));
            vocabulary.name(exit.to()).words().stream()
                    .filter(described::contains)
                    .forEach(words::add);
            names.put(exit.portal(), name(exit.portal()).with(words));
        }
    }

    List<Thing> inSight() {
        return inSight;
    }

    /** Whether the room's description has this word. */
    boolean isDescribed(String word) {
        return scene.isLit() && described.stream().anyMatch(other -> GrammarTable.isSameWord(word, other));
    }

    /** Many slots want a noun at the same place, and it is read only once. */
    List<Read<NounPhrase>> phrases(Tokens rest) {
        return phrasesRead.computeIfAbsent(
                rest.between(0, Math.min(rest.size(), 2 * LONGEST_NAME)).raw(), any -> read(rest));
    }

    private List<Read<NounPhrase>> read(Tokens rest) {
        List<Read<NounPhrase>> found = new ArrayList<>();
        counted(rest, 0, Amount.ONE, 1, found);
        int every = GrammarTable.length("every", rest);
        int number = GrammarTable.opens("any", rest) ? 1 : number(rest, "number");
        if (every > 0) {
            counted(rest, every, Amount.EVERY, 1, found);
        } else if (number > 0) {
            counted(rest, 1 + GrammarTable.length("of", rest.from(1)), Amount.SOME, number, found);
        }
        word(rest, 0, "it", Amount.ONE, this::it, found);
        word(rest, 0, "he", Amount.ONE, () -> person(Traits.Pronoun.HE), found);
        word(rest, 0, "she", Amount.ONE, () -> person(Traits.Pronoun.SHE), found);
        word(rest, 0, "they", Amount.EVERY, focus::latest, found);
        word(rest, 0, "everything", Amount.ALL, List::of, found);
        word(rest, 0, "self", Amount.SELF, List::of, found);
        int article = GrammarTable.length("determiner", rest);
        word(rest, article, "backdrop", Amount.BACKDROP, List::of, found);
        return found;
    }

    private static void word(
            Tokens rest,
            int at,
            String definition,
            Amount amount,
            Supplier<List<ThingId>> meant,
            List<Read<NounPhrase>> found) {
        int end = at + GrammarTable.length(definition, rest.from(at));
        if (end > at) {
            found.add(new Read<>(NounPhrase.of(rest.between(at, end).raw(), meant.get(), amount), end));
        }
    }

    /** The last thing named, and the only creature here if there is none. */
    private List<ThingId> it() {
        List<ThingId> lifeless = focus.latest().stream()
                .filter(thing -> !(scene.world().thing(thing) instanceof Monster))
                .toList();
        if (focus.latest().isEmpty()) {
            return scene.creatures().size() == 1 ? scene.creatures() : List.of();
        }
        return lifeless.isEmpty() ? focus.latest() : lifeless;
    }

    private List<ThingId> person(Traits.Pronoun pronoun) {
        Predicate<ThingId> suits = thing -> scene.noun(thing).pronoun() == pronoun;
        List<ThingId> named = focus.people().stream().filter(suits).limit(1).toList();
        return named.isEmpty() ? scene.creatures().stream().filter(suits).toList() : named;
    }

    /** A name, perhaps after "the", "second" or "other", which may also be words of the name itself. */
    private void counted(Tokens rest, int at, Amount amount, int count, List<Read<NounPhrase>> found) {
        int start = at + GrammarTable.length("determiner", rest.from(at));
        for (int from : new TreeSet<>(List.of(at, start))) {
            named(rest, from, amount, count, found::add);
        }
        int ordinal = GrammarTable.opens("ordinal", rest.from(start)) ? number(rest.from(start), "ordinal") : 0;
        if (ordinal > 0) {
            named(rest, start + 1, amount, count, read -> nth(read.value(), ordinal, read.length(), found::add));
        } else if (GrammarTable.opens("other", rest.from(start))) {
            Consumer<Read<NounPhrase>> other = read -> found.add(
                    new Read<>(read.value().only(thing -> !focus.latest().contains(thing)), read.length()));
            int end = start + 1 + GrammarTable.length("one", rest.from(start + 1));
            other.accept(new Read<>(NounPhrase.of(rest.between(0, end).raw(), likeTheLatest(), Amount.ONE), end));
            named(rest, start + 1, amount, count, other);
        }
    }

    private List<ThingId> likeTheLatest() {
        Set<String> nouns = new HashSet<>();
        focus.latest().forEach(thing -> nouns.addAll(name(thing).nouns()));
        return inSight.stream()
                .map(Thing::id)
                .filter(thing -> !Collections.disjoint(name(thing).nouns(), nouns))
                .toList();
    }

    /** Each name at this point, with any "one" or number after it: "the red one", "bottle 2". */
    private void named(Tokens rest, int at, Amount amount, int count, Consumer<Read<NounPhrase>> found) {
        for (int end = at + 1; end <= Math.min(rest.size(), at + LONGEST_NAME); end++) {
            Tokens span = rest.between(at, end);
            List<String> words = GrammarTable.plain(span);
            if (words.size()
                    == GrammarTable.plain(span.between(0, span.size() - 1)).size()) {
                continue;
            }
            Map<ThingId, Name.Fit> singular = fits(words);
            Map<ThingId, Name.Fit> plural = new LinkedHashMap<>();
            List<String> opening = words.subList(0, words.size() - 1);
            for (String noun : GrammarTable.singulars(words.get(words.size() - 1))) {
                plural.putAll(
                        fits(Stream.concat(opening.stream(), Stream.of(noun)).toList()));
            }
            plural.keySet().removeAll(singular.keySet());
            if (!singular.isEmpty()) {
                NounPhrase phrase = new NounPhrase(span.raw(), singular, amount, count);
                found.accept(new Read<>(phrase, end));
                if (GrammarTable.opens("one", rest.from(end))) {
                    found.accept(new Read<>(phrase, end + 1));
                } else if (end < rest.size() && rest.get(end).kind() == Token.Kind.NUMBER) {
                    nth(phrase, number(rest.from(end), "number"), end + 1, found);
                }
            }
            if (!plural.isEmpty()) {
                Amount several = amount == Amount.ONE ? Amount.EVERY : amount;
                found.accept(new Read<>(new NounPhrase(span.raw(), plural, several, count), end));
            }
            if (names.values().stream().noneMatch(name -> name.words().containsAll(words))) {
                return;
            }
        }
    }

    private Map<ThingId, Name.Fit> fits(List<String> words) {
        Map<ThingId, Name.Fit> fits = new LinkedHashMap<>();
        names.forEach((thing, name) -> {
            Name.Fit fit = name.fit(words);
            if (fit != Name.Fit.NONE) {
                fits.put(thing, fit);
            }
        });
        return fits;
    }

    private void nth(NounPhrase phrase, int number, int length, Consumer<Read<NounPhrase>> found) {
        List<Thing> things = phrase.among(inSight);
        if (number >= 1 && number <= things.size()) {
            found.accept(new Read<>(NounPhrase.of(things.get(number - 1)), length));
        }
    }

    /** The value of an opening numeral, or of one of the definition's words, which count from one; otherwise 0. */
    static int number(Tokens rest, String definition) {
        String word = rest.isEmpty() ? "" : rest.get(0).text();
        return word.matches("[0-9]{1,4}")
                ? Integer.parseInt(word)
                : GrammarTable.words(definition).indexOf(word) + 1;
    }

    /** The things that some free words speak of. */
    List<ThingId> mentionedIn(Tokens text) {
        Set<ThingId> things = new LinkedHashSet<>();
        int at = 0;
        while (at < text.size()) {
            Tokens rest = text.from(at);
            // In "this house", "this" is no pronoun.
            boolean qualifies = rest.size() > 1
                    && GrammarTable.opens("determiner", rest)
                    && !GrammarTable.isSmall(rest.get(1).text());
            Optional<Read<NounPhrase>> longest = phrases(rest).stream()
                    .filter(read -> !qualifies || read.length() > 1)
                    .max(Comparator.comparingInt(Read::length));
            longest.ifPresent(
                    read -> read.value().among(scene.world().things()).forEach(thing -> things.add(thing.id())));
            at += longest.map(Read::length).orElse(1);
        }
        return List.copyOf(things);
    }

    /** The question that tells these things apart, with the command that each answer makes. */
    Intent which(List<Thing> things, Function<NounPhrase, PlayerCommand> chosen) {
        return new Intent.Which(things.stream()
                .map(thing -> option(thing, chosen.apply(NounPhrase.of(thing))))
                .toList());
    }

    Intent.Option option(Thing thing, PlayerCommand command) {
        String where = scene.exitThrough(thing.id())
                .map(exit -> " " + Directions.toward(exit.direction()))
                .orElse("");
        return new Intent.Option(scene.the(thing.id()) + where, name(thing.id()).words(), command);
    }

    private Name name(ThingId thing) {
        return Objects.requireNonNull(names.get(thing));
    }
}
