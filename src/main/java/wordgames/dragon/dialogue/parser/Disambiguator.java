package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.dialogue.parser.Resolver.Resolution;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Moveable;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Chooses the one thing in sight that a noun means. It asks which only when dry runs cannot tell. */
record Disambiguator(Scene scene, NounReader nouns, IntentFinder intents) {
    private record Trial(BoundCommand attempt, Intent intent) {}

    /** For an answer to "Which?", {@code chosen} gives the command with another phrase in place of this one. */
    Resolution settle(PlayerCommand command, @Nullable NounPhrase noun, Function<NounPhrase, PlayerCommand> chosen) {
        // What a creature is told to act on need not be in sight.
        NounPhrase other = command.meaning().equals("order") ? null : command.second();
        for (NounPhrase phrase : Stream.of(noun, other).filter(Objects::nonNull).toList()) {
            if (!phrase.isOfTheWorld()) {
                return backdrop(command, phrase);
            } else if (phrase.among(nouns.inSight()).isEmpty()) {
                return absent(phrase);
            }
        }
        List<Trial> trials = new ArrayList<>();
        for (Optional<Thing> object : meant(noun)) {
            for (Optional<Thing> second : meant(other)) {
                PlayerCommand settled = object.map(thing -> command.with(Role.OBJECT, NounPhrase.of(thing)))
                        .orElse(command);
                BoundCommand attempt = new BoundCommand(settled, object.orElse(null), second.orElse(null));
                trials.add(new Trial(attempt, intentOf(attempt, noun)));
            }
        }
        List<Trial> rivals = rivals(trials, noun, other);
        List<Thing> objects = distinct(rivals, BoundCommand::object);
        List<Thing> seconds = distinct(rivals, BoundCommand::second);
        if (objects.size() > 1) {
            return new Resolution(nouns.which(objects, chosen));
        } else if (seconds.size() > 1) {
            return new Resolution(nouns.which(seconds, second -> command.with(command.role(), second)));
        }
        Stream<Thing> named =
                Stream.concat(objects.stream(), seconds.stream().filter(any -> command.role() != Role.TOOL));
        Stream<ThingId> spokenOf = nouns.mentionedIn(command.text()).stream()
                .filter(thing -> nouns.inSight().contains(scene.world().thing(thing)));
        return new Resolution(
                rivals.get(0).intent(),
                Stream.concat(named.map(Thing::id), spokenOf).distinct().toList());
    }

    private List<Optional<Thing>> meant(@Nullable NounPhrase noun) {
        return noun == null
                ? List.of(Optional.empty())
                : noun.among(nouns.inSight()).stream().map(Optional::of).toList();
    }

    /** A thing must be where it is said to be, though one that lies loose may well be "on" the scenery. */
    private Intent intentOf(BoundCommand attempt, @Nullable NounPhrase noun) {
        Thing object = attempt.object();
        Thing source = attempt.playing(Role.SOURCE);
        boolean elsewhere = object != null && source != null && !scene.state().isWithin(object.id(), source.id());
        if (object != null
                && source != null
                && elsewhere
                && (source.isContainer() || !(source instanceof Scenery) || scene.carries(object.id()))) {
            return Response.of(Replies.message("not-there", object.name()), Sort.ABSENT);
        }
        Intent intent = intents.intentOf(attempt);
        NounPhrase other = attempt.command().second();
        boolean stretched = (noun != null && object != null && noun.isStretchedTo(object))
                || (other != null && attempt.second() != null && other.isStretchedTo(attempt.second()));
        return elsewhere || stretched ? intent.atBest(Certainty.GUESSED) : intent;
    }

    /**
     * The trials between which the player must choose: those that work, unless the words are the whole name of one. If
     * only one wire can be cut, that is no reason to think that "the wire" meant it.
     */
    private List<Trial> rivals(List<Trial> trials, @Nullable NounPhrase noun, @Nullable NounPhrase other) {
        List<Trial> best = ReadingRank.best(trials, trial -> ReadingRank.of(trial.intent()));
        if (!ReadingRank.of(best.get(0).intent()).isAbove(ReadingRank.EXPLAINED) || shareOneSpeech(best)) {
            return best.subList(0, 1);
        }
        boolean unnamed = noun != null && noun.words().isEmpty();
        boolean risky = trials.size() > 1
                && best.get(0).intent() instanceof Play play
                && !new HarmCheck(scene).isHarmless(play.move());
        List<Trial> rivals = trials.stream()
                .filter(trial -> best.contains(trial)
                        || (risky && (unnamed || ReadingRank.of(trial.intent()) == ReadingRank.STOCK)))
                .toList();
        return narrowed(narrowed(rivals, noun, BoundCommand::object), other, BoundCommand::second);
    }

    /** It does not matter which of three clerks is asked, if all would say the same. */
    private boolean shareOneSpeech(List<Trial> trials) {
        List<List<Event>> speeches = trials.stream()
                .map(trial -> trial.intent() instanceof Play play
                                && play.move() instanceof Move.Ask
                                && scene.play(play.move()) instanceof Outcome.Done done
                        ? done.events()
                        : List.<Event>of())
                .distinct()
                .toList();
        return speeches.size() == 1 && !speeches.get(0).isEmpty();
    }

    private static List<Trial> narrowed(
            List<Trial> trials, @Nullable NounPhrase noun, Function<BoundCommand, @Nullable Thing> part) {
        List<Trial> whole = trials.stream()
                .filter(trial -> {
                    Thing thing = part.apply(trial.attempt());
                    return noun != null && thing != null && thing.name().equalsIgnoreCase(noun.words());
                })
                .toList();
        return whole.isEmpty() ? trials : whole;
    }

    private static List<Thing> distinct(List<Trial> trials, Function<BoundCommand, @Nullable Thing> part) {
        return trials.stream()
                .flatMap(trial -> Stream.ofNullable(part.apply(trial.attempt())))
                .distinct()
                .toList();
    }

    /** "Dig the ground" is the room's own "dig", if it has one. */
    private Resolution backdrop(PlayerCommand command, NounPhrase noun) {
        if (noun.amount() == Amount.BACKDROP
                && command.nouns().count() == 1
                && intents.intentOf(new BoundCommand(command, null, null)) instanceof Play play
                && play.move() instanceof Move.Act) {
            return new Resolution(play.atBest(Certainty.IMPLIED));
        }
        String reply =
                Replies.entryOrGeneral(command.verb(), noun.amount().name().toLowerCase(Locale.ROOT));
        return new Resolution(
                Response.of(Replies.fill(reply, Noun.phrase(noun.words(), false), command.spoken()), Sort.STOCK));
    }

    Resolution absent(NounPhrase noun) {
        List<Thing> seen = noun.among(scene.world().things()).stream()
                .filter(thing -> ThingKind.SEEN.includes(thing, scene))
                .toList();
        if (seen.size() == 1 && seen.get(0) instanceof Moveable) {
            ThingId thing = seen.get(0).id();
            return new Resolution(Response.of(new Refusals(scene).whereabouts(thing), Sort.ABSENT), List.of(thing));
        }
        boolean isPronoun = !seen.isEmpty()
                && GrammarTable.keywords(Tokens.of(noun.words())).isEmpty();
        String text = noun.words().isEmpty()
                ? Replies.entryOrGeneral("talk", "nobody")
                : Replies.message(
                        noun.candidates().isEmpty() ? "unclear" : scene.isLit() ? "unseen" : "dark",
                        isPronoun ? seen.get(0).name() : noun.words());
        return new Resolution(
                Response.of(text, Sort.ABSENT), List.copyOf(noun.candidates().keySet()));
    }
}
