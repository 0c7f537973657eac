package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;

/** Settles which of the things lately spoken of a pronoun means, by what the rest of its sentence would do with each. */
record Pronouns(Lexicon lexicon, Scene scene, Scope scope, Focus focus, Nouns nouns) {
    Reading resolve(String word, Gap gap, Function<Referent, Reading> rest) {
        List<Thing> meanings = focus.meanings(word, scene.world());
        List<Thing> present = meanings.stream().filter(scope.things()::contains).toList();
        if (isTarget(gap)
                && scene.creatures().size() == 1
                && present.stream()
                        .noneMatch(thing -> !scene.carries(thing.id())
                                && nouns.with(thing, rest).succeeds())) {
            return nouns.with(scene.world().thing(scene.creatures().get(0)), rest);
        }
        boolean isOnlyObject = (gap.after().isEmpty() || gap.hasATool())
                && lexicon.vocabulary().verb(gap.before()).isPresent();
        Optional<Reading> fixture = isOnlyObject
                        && !Focus.isPersonal(word)
                        && meanings.stream()
                                .allMatch(thing -> (scene.carries(thing.id()) || isOpenWay(thing))
                                        && !nouns.with(thing, rest).fits())
                ? onlyFixture(rest)
                : Optional.empty();
        if (fixture.isPresent()) {
            return fixture.get();
        } else if (!present.isEmpty()) {
            Thing meant = present.stream()
                    .filter(thing -> nouns.with(thing, rest).fits())
                    .findFirst()
                    .or(() -> suitedTo(gap, rest)
                            .filter(thing -> isLocked(thing) || present.stream().noneMatch(this::isLocked)))
                    .or(() -> nouns.lately().stream()
                            .filter(thing ->
                                    gap.hasATool() && scope.things().contains(thing) && !scene.carries(thing.id()))
                            .findFirst())
                    .orElse(present.get(0));
            return nouns.with(meant, rest);
        }
        if (!meanings.isEmpty()) {
            Thing absent = meanings.get(0);
            Words name = lexicon.name(absent).words();
            String text = new Refusals(scene).whereabouts(absent.id());
            return Reading.of(new Intent.Puzzle(
                    text, name.get(0), new Gap(gap.before(), name.from(1).plus(gap.after())), true));
        }
        // Nothing here has been spoken of, so the player means what the room's description ended with.
        List<Thing> listed = scope.things().stream()
                .filter(thing -> thing instanceof Monster
                        || (!Focus.isPersonal(word)
                                && scene.contents(scene.state().here()).contains(thing.id())))
                .toList();
        String question = "I am not sure what " + English.quoted(word) + " means here. What is its name?";
        return listed.isEmpty()
                ? Reading.of(new Intent.Question(question, gap, List.of()))
                : nouns.assume(listed, gap, rest);
    }

    /** "Wind it up", on coming to the clock: the one piece of scenery that is waiting for this. */
    private Optional<Reading> onlyFixture(Function<Referent, Reading> rest) {
        List<Reading> apt = scope.things().stream()
                .filter(thing ->
                        thing instanceof Scenery && thing.actions().stream().anyMatch(Action::changesAnything))
                .map(thing -> nouns.with(thing, rest).assuming(scene.the(thing.id())))
                .filter(reading -> reading.fits() && !reading.onlyLooks() && !Harm.isDrastic(reading.intent(), scene))
                .toList();
        return apt.size() == 1 ? Optional.of(apt.get(0)) : Optional.empty();
    }

    /** "Give the bun to it", "throw the salt at it". */
    private static boolean isTarget(Gap gap) {
        return gap.before().size() > 2
                && (gap.before().last().equals("to") || gap.before().last().equals("at"));
    }

    /** In "unlock it with the key", the rest of the sentence shows which of the things lately spoken of is meant. */
    private Optional<Thing> suitedTo(Gap gap, Function<Referent, Reading> rest) {
        return Stream.concat(
                        focus.all().map(scene.world()::thing),
                        scope.things().stream().filter(this::isLocked))
                .filter(any -> gap.hasATool())
                .filter(thing -> scope.things().contains(thing) && !(thing instanceof Monster))
                .filter(thing -> nouns.with(thing, rest).succeeds())
                .findFirst();
    }

    /** Where the pronoun would mean nothing that could be handed over, the last such thing that was spoken of. */
    Optional<Thing> carriedAndSpokenOf(Words pronoun) {
        return nouns.spokenOf(pronoun).stream()
                        .anyMatch(thing ->
                                thing instanceof Artifact && scope.things().contains(thing))
                ? Optional.empty()
                : focus.all().filter(scene::carries).findFirst().map(scene.world()::thing);
    }

    /** "Search it" means a container, and "read it" what has just been found in one. */
    Optional<Thing> objectOf(Verb verb, Words pronoun) {
        return switch (verb.name()) {
            case "search" ->
                nouns.spokenOf(pronoun).stream()
                        .filter(thing ->
                                (thing.isContainer() || !thing.actions().isEmpty())
                                        && scope.things().contains(thing)
                                        && pronoun.is("it"))
                        .findFirst();
            case "read" -> uncovered(pronoun);
            case "use" -> uneaten(pronoun);
            case "open" -> alreadyOpen(pronoun);
            default -> Optional.empty();
        };
    }

    /** With nothing left to open, "open it" is of the box, and not of the lamp inside. */
    private Optional<Thing> alreadyOpen(Words pronoun) {
        List<Thing> lockable = nouns.spokenOf(pronoun).stream()
                .filter(thing -> thing.lock().isPresent() && scope.things().contains(thing) && pronoun.is("it"))
                .toList();
        return lockable.stream().anyMatch(thing -> scene.state().is(thing.id(), Mark.SHUT))
                ? Optional.empty()
                : lockable.stream().findFirst();
    }

    /** "Try it" must not eat the bun or work the pump merely because the key has no use here. */
    private Optional<Thing> uneaten(Words pronoun) {
        List<Thing> meanings = nouns.spokenOf(pronoun).stream()
                .filter(scope.things()::contains)
                .toList();
        Predicate<Thing> isFood = thing -> Referent.kindsOf(thing).contains("food");
        return meanings.stream()
                .findFirst()
                .filter(isFood.negate())
                .filter(first -> scene.carries(first.id()) || meanings.stream().anyMatch(isFood));
    }

    private Optional<Thing> uncovered(Words pronoun) {
        return nouns.spokenOf(pronoun).stream()
                .limit(1)
                .map(box -> scene.contents(box.id()))
                .filter(contents -> contents.size() == 1 && focus.latest().containsAll(contents))
                .map(contents -> scene.world().thing(contents.get(0)))
                .filter(scope.things()::contains)
                .findFirst();
    }

    private boolean isLocked(Thing thing) {
        return scene.state().is(thing.id(), Mark.LOCKED);
    }

    private static boolean isOpenWay(Thing thing) {
        return thing instanceof Portal
                && thing.lock().isEmpty()
                && thing.actions().isEmpty();
    }
}
