package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.vocabulary.WordClass.ALL;
import static wordgames.dragon.dialogue.vocabulary.WordClass.EXCEPT;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * An object that may be several things:
 *
 * <pre>
 * objects = items ["except" items]
 * items   = item (("," | "and") item)*
 * item    = "all" [noun] | "them" | plural noun | noun
 * </pre>
 */
final class Lists {
    private final SmallWords small;
    private final Scene scene;
    private final Scope scope;
    private final Nouns nouns;
    private final Focus focus;

    Lists(SmallWords small, Scene scene, Scope scope, Nouns nouns, Focus focus) {
        this.small = small;
        this.scene = scene;
        this.scope = scope;
        this.nouns = nouns;
        this.focus = focus;
    }

    /** @param command the rest of the sentence, which decides what "all" covers */
    Reading resolve(Words phrase, Gap gap, Command command, Function<Referent, Reading> rest) {
        int except = exceptAt(phrase);
        List<Words> items = scope.named(phrase).isEmpty() ? items(phrase.upTo(except)) : List.of(phrase);
        if (items.isEmpty()
                || command.verb().deed() == Deed.NONE
                || (items.size() == 1 && group(items.get(0), command).isEmpty())) {
            return nouns.resolve(phrase, gap, rest);
        }
        Set<ThingId> passedOver = new HashSet<>();
        for (Words item : items(small.skip(EXCEPT, phrase.from(except)))) {
            List<Thing> things = nouns.isPronoun(item) ? nouns.spokenOf(item) : scope.meant(item);
            if (things.isEmpty()) {
                return nouns.missing(item, gapFor(item, phrase, gap));
            }
            things.forEach(thing -> passedOver.add(thing.id()));
        }
        List<Reading> readings = new ArrayList<>();
        for (Words item : items) {
            for (Reading reading : readings(item, gapFor(item, phrase, gap), command, rest)) {
                if (reading.holdsUpAList()) {
                    return reading;
                } else if (reading.about().isEmpty()
                        || passedOver.add(reading.about().get(0))) {
                    readings.add(reading);
                }
            }
        }
        return readings.isEmpty() ? Reading.refusal(nothing(command)) : Reading.several(readings);
    }

    private List<Reading> readings(Words item, Gap gap, Command command, Function<Referent, Reading> rest) {
        return group(item, command)
                .map(things ->
                        things.stream().map(thing -> nouns.with(thing, rest)).toList())
                .orElseGet(() -> List.of(nouns.resolve(item, gap, rest)));
    }

    private int exceptAt(Words phrase) {
        return IntStream.range(1, phrase.size())
                .filter(at -> small.begins(EXCEPT, phrase.from(at)))
                .findFirst()
                .orElse(phrase.size());
    }

    private List<Words> items(Words words) {
        List<Words> items = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= words.size(); at++) {
            if (at == words.size() || Chain.isJoint(words.get(at))) {
                items.add(
                        start == 0
                                ? words.upTo(at)
                                : small.skip(
                                        WordClass.PREPOSITION, words.upTo(at).from(start)));
                start = at + 1;
            }
        }
        items.removeIf(Words::isEmpty);
        return items;
    }

    private Gap gapFor(Words item, Words phrase, Gap gap) {
        // "key" must not be found inside an earlier "brass key".
        int at = IntStream.range(0, phrase.size())
                .filter(start -> !Chain.isJoint(phrase.get(start)))
                .filter(start -> start == 0 || Chain.isJoint(phrase.get(start - 1)))
                .filter(start -> items(phrase.from(start)).indexOf(item) == 0)
                .findFirst()
                .orElseGet(() -> phrase.indexOf(item));
        return new Gap(
                gap.before().plus(phrase.upTo(at)),
                phrase.from(at + item.size()).plus(gap.after()));
    }

    /** The things that one item stands for, if it is a word for several. */
    private Optional<List<Thing>> group(Words item, Command command) {
        Words bare = scope.bare(item);
        Words kind = small.skip(ALL, bare);
        List<Thing> named = scope.named(bare);
        List<Thing> lately = scope.things().stream()
                .filter(thing -> focus.latest().contains(thing.id()))
                .toList();
        List<Thing> meant = lately.stream().filter(covered(command)).toList();
        if (small.is(WordClass.THOSE, item) && meant.size() > 1) {
            return Optional.of(meant);
        } else if (small.is(WordClass.CONTENTS, item) && lately.stream().anyMatch(Thing::isContainer)) {
            return Optional.of(lately.stream()
                    .filter(Thing::isContainer)
                    .flatMap(box -> scene.contents(box.id()).stream())
                    .map(scene.world()::thing)
                    .toList());
        } else if (named.isEmpty() && kind.size() < bare.size()) {
            List<Thing> ofKind = kind.isEmpty() ? scope.things() : scope.meant(kind);
            List<Thing> covered = ofKind.stream().filter(covered(command)).toList();
            if (kind.isEmpty() || !covered.isEmpty()) {
                return Optional.of(covered);
            }
            return Optional.of(ofKind).filter(things -> !things.isEmpty());
        } else if (item.size() == 1
                && Focus.isPlural(item.get(0))
                && focus.latest().size() > 1
                && (!command.verb().name().equals("show") || lately.stream().noneMatch(this::isCarriedPlural))) {
            // After a chest is opened, "take them" is not for the chest.
            return Optional.of(meant.isEmpty() || command.verb().looks() ? lately : meant);
        }
        boolean plural = !Name.stem(bare.last()).equals(bare.last())
                && named.size() > 1
                && named.stream().noneMatch(thing -> Noun.of(thing).isPlural());
        return plural ? Optional.of(named) : Optional.empty();
    }

    /** What "all" means for a command. */
    private Predicate<Thing> covered(Command command) {
        ThingId other = command.secondId();
        GameState state = scene.state();
        return switch (command.verb().deed()) {
            case TAKE ->
                thing -> other == null
                        ? isLyingAbout(thing)
                        : state.placeOf(thing.id()).equals(other);
            case DROP, PUT, GIVE, THROW ->
                thing -> state.isInHand(thing.id()) && !thing.id().equals(other);
            case EAT -> thing -> Referent.kindsOf(thing).contains("food");
            case OPEN, CLOSE, LOCK, UNLOCK -> thing -> thing.lock().isPresent();
            case ATTACK -> thing -> thing instanceof Monster;
            case EXAMINE -> thing -> !(thing instanceof Portal) && !scene.carries(thing.id());
            default -> this::isLyingAbout;
        };
    }

    private boolean isLyingAbout(Thing thing) {
        Place place = scene.state().placeOf(thing.id());
        return thing instanceof Artifact
                && (!(place instanceof ThingId holder) || scene.world().thing(holder) instanceof Scenery);
    }

    private String nothing(Command command) {
        ThingId holder = command.secondId();
        if (command.verb().deed() == Deed.TAKE
                && holder != null
                && scene.state().is(holder, Mark.SHUT)) {
            return openFirst(holder);
        }
        Optional<ThingId> shut = focus.latest().stream()
                .filter(id ->
                        scene.world().thing(id).isContainer() && scene.state().is(id, Mark.SHUT) && scene.isLit())
                .findFirst();
        if (shut.isPresent()
                && (command.verb().deed() == Deed.TAKE || command.verb().looks())) {
            return openFirst(shut.get());
        }
        return scene.isLit() || command.verb().deed() != Deed.TAKE
                ? "There is nothing to " + command.verb().name() + "."
                : "It is too dark to find anything.";
    }

    private String openFirst(ThingId container) {
        return scene.noun(container).fill("{The} {is|are} shut. Open {them} first.");
    }

    /** "Show them to her" is of the papers in hand, whatever else lies here. */
    private boolean isCarriedPlural(Thing thing) {
        return Noun.of(thing).isPlural() && scene.carries(thing.id());
    }
}
