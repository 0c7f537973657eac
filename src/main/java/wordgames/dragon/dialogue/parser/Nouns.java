package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * Settles what a noun phrase means, and hands that to the rest of the sentence. Where a name fits several things, it
 * tries the sentence with each, and asks only if more than one makes sense.
 */
final class Nouns {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Focus focus;

    Nouns(Lexicon lexicon, Scene scene, Scope scope, Focus focus) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.focus = focus;
    }

    /** @param gap where the phrase stands in its sentence */
    Reading resolve(Words phrase, Gap gap, Function<Referent, Reading> rest) {
        if (phrase.is("you") && scene.creatures().size() == 1) {
            return with(scene.world().thing(scene.creatures().get(0)), rest);
        } else if (isPronoun(phrase)
                || (isPronoun(phrase.upTo(1)) && lexicon.small().is(WordClass.VAGUE, phrase.from(1)))) {
            return pronouns().resolve(phrase.get(0), gap, rest);
        }
        List<Thing> things = scope.meant(phrase);
        if (!things.isEmpty()) {
            return choose(things, phrase, gap, rest);
        }
        return scope.background(phrase).map(rest).orElseGet(() -> missing(phrase, gap));
    }

    /** As {@link #resolve}, for the noun after a preposition, which is the less likely to be "it" next. */
    Reading resolveSecond(Words phrase, Gap gap, Function<Referent, Reading> rest) {
        Words kind = lexicon.small().skip(WordClass.ALL, phrase);
        Reading reading = phrase.is("one")
                ? missing(phrase, gap)
                : resolve(kind.isEmpty() || !gap.wantsATool() ? phrase : kind, gap, rest);
        List<ThingId> about = new ArrayList<>(reading.about());
        Collections.rotate(about, -1);
        return new Reading(reading.intent(), about, reading.assumed());
    }

    Pronouns pronouns() {
        return new Pronouns(lexicon, scene, scope, focus, this);
    }

    boolean isPronoun(Words phrase) {
        return phrase.size() == 1 && lexicon.small().has(WordClass.PRONOUN, phrase.get(0));
    }

    List<Thing> spokenOf(Words pronoun) {
        return focus.meanings(pronoun.get(0), scene.world());
    }

    /** The last few things that were spoken of. */
    List<Thing> lately() {
        return focus.all().limit(3).map(scene.world()::thing).toList();
    }

    /** What someone has just been asked about, or empty. */
    String topic() {
        return focus.topic();
    }

    Reading with(Thing thing, Function<Referent, Reading> rest) {
        return rest.apply(scope.referent(thing)).about(thing.id());
    }

    /** For an object that the player did not name: the one of these that fits, announced. */
    Reading assume(List<Thing> things, Gap gap, Function<Referent, Reading> rest) {
        return things.size() == 1
                ? with(things.get(0), rest).assuming(scene.the(things.get(0).id()))
                : choose(things, Words.NONE, gap, rest);
    }

    private Reading choose(List<Thing> things, Words phrase, Gap gap, Function<Referent, Reading> rest) {
        if (things.size() == 1) {
            return with(things.get(0), rest);
        }
        if (gap.wantsATool()
                && things.stream()
                        .allMatch(thing -> scene.carries(thing.id())
                                && with(thing, rest).intent() instanceof Intent.Refusal refusal
                                && !refusal.apt())) {
            // There is no use in asking which, when none would do.
            return Reading.several(
                    things.stream().map(thing -> with(thing, rest)).toList());
        }
        List<Thing> fitting = narrow(things, thing -> with(thing, rest).fits());
        List<Thing> likely = narrow(
                narrow(fitting, thing -> scope.isExactly(thing, phrase)), thing -> lexicon.isOfThatSize(thing, phrase));
        Thing first = likely.get(0);
        if (likely.stream().allMatch(thing -> areTwins(thing, first))) {
            Reading reading = with(first, rest);
            return scope.isExactly(first, phrase) ? reading : reading.assuming(scene.the(first.id()));
        } else if (likely.stream()
                .allMatch(thing -> with(thing, rest).intent() instanceof Intent.Puzzle puzzle && !puzzle.absent())) {
            return with(first, rest); // No answer could save the rest of the sentence.
        }
        return which(
                likely.stream().map(thing -> label(thing, likely)).toList(),
                likely.stream().map(scope::uniqueName).toList(),
                gap);
    }

    static Reading which(List<String> labels, List<Words> names, Gap gap) {
        List<String> numbered = IntStream.range(0, labels.size())
                .mapToObj(at -> "(" + (at + 1) + ") " + labels.get(at))
                .toList();
        return Reading.of(new Intent.Question("Which do you mean? " + English.either(numbered) + ".", gap, names));
    }

    private static List<Thing> narrow(List<Thing> things, Predicate<Thing> preferred) {
        List<Thing> narrowed = things.stream().filter(preferred).toList();
        return narrowed.isEmpty() ? things : narrowed;
    }

    /** Things that the player has no way to tell apart, such as two gold coins in a purse. */
    private boolean areTwins(Thing one, Thing other) {
        return one.id().equals(other.id())
                || (one instanceof Artifact
                        && one.name().equals(other.name())
                        && scene.state().of(one.id()).equals(scene.state().of(other.id())));
    }

    private String label(Thing thing, List<Thing> among) {
        String name = scene.the(thing.id());
        if (among.stream().filter(other -> other.name().equals(thing.name())).count() == 1) {
            return name;
        }
        Optional<Exit> exit = scene.exitThrough(thing.id());
        if (exit.isPresent()) {
            return name + " " + Directions.toward(exit.get().direction());
        } else if (scene.state().isInHand(thing.id())) {
            return name + " that you carry";
        }
        return scene.state().placeOf(thing.id()) instanceof ThingId holder
                ? name + (scene.world().thing(holder) instanceof Creature ? " held by " : " in ") + scene.the(holder)
                : name + " here";
    }

    Reading missing(Words phrase, Gap gap) {
        return new Missing(lexicon, scene, scope).tell(phrase, gap);
    }
}
