package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Command.Role;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Moveable;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Settles a command's nouns on things in sight. It asks which is meant only when a dry run cannot tell. */
final class Resolver {
    /** What a command comes to, and the things that it turned out to be about. */
    record Resolution(Intent intent, List<ThingId> about) {
        Resolution(Intent intent) {
            this(intent, List.of());
        }

        Rank rank() {
            return Rank.of(intent);
        }
    }

    private record Trial(Attempt attempt, Intent intent) {}

    private final Scene scene;
    private final List<Thing> inSight;
    private final NounReader nouns;
    private final Slots slots;
    private final Dispatcher dispatcher;
    private final CompoundCommands compounds;

    Resolver(Vocabulary vocabulary, Scene scene, Focus focus, NounReader nouns, Slots slots) {
        this.scene = scene;
        this.inSight = scene.inSight();
        this.nouns = nouns;
        this.slots = slots;
        this.dispatcher = new Dispatcher(vocabulary, scene, focus, nouns);
        this.compounds = new CompoundCommands(scene, new Travel(vocabulary, scene, focus));
    }

    Resolution resolve(Command command) {
        return GameCommand.of(command.meaning())
                .map(meta -> meta(meta, command.text()))
                .or(() -> compounds.of(command).map(Resolution::new))
                .orElseGet(() -> objects(command));
    }

    private Resolution meta(GameCommand command, Tokens text) {
        List<ThingId> things = nouns.mentionedIn(text);
        List<RoomId> rooms = slots.rooms(text, Name.Fit.PART).stream()
                .filter(read -> read.length() == text.size())
                .flatMap(read -> read.value().stream())
                .distinct()
                .toList();
        boolean seeks = command == GameCommand.FIND || command == GameCommand.RECALL;
        return new Resolution(
                new Intent.Meta(command, text.raw(), things, rooms),
                things.stream().filter(thing -> seeks && isSeen(thing)).toList());
    }

    private Resolution objects(Command command) {
        List<NounPhrase> wanted = command.objects().wanted();
        if (wanted.isEmpty()) {
            return single(command, null, any -> command);
        }
        List<Resolution> steps = new ArrayList<>();
        Set<ThingId> done = new HashSet<>();
        for (int at = 0; at < wanted.size(); at++) {
            NounPhrase noun = wanted.get(at);
            int position = at;
            List<Resolution> each = switch (noun.amount()) {
                case SOME, EVERY, ALL -> several(command, noun);
                default -> List.of(single(command, noun, chosen -> command.withObject(position, chosen)));
            };
            for (Resolution step : each) {
                if (step.intent() instanceof Intent.Which || step.intent() instanceof Intent.Incomplete) {
                    return step;
                } else if (step.about().isEmpty() || done.add(step.about().get(0))) {
                    steps.add(step);
                }
            }
        }
        return steps.size() == 1
                ? steps.get(0)
                : new Resolution(
                        new Intent.Several(steps.stream().map(Resolution::intent).distinct().toList()),
                        steps.stream().flatMap(step -> step.about().stream().limit(1)).toList());
    }

    /** Each thing meant for which the command works. "All but one marble" speaks only of marbles. */
    private List<Resolution> several(Command command, NounPhrase noun) {
        Optional<Kind> scope = Replies.entry(command.verb(), "all").flatMap(Kind::named);
        List<Thing> things = new ArrayList<>(noun.among(inSight));
        if (noun.amount() == Amount.ALL && scope.isEmpty()) {
            return List.of(refusal(Replies.message("one-at-a-time", command.spoken())));
        } else if (noun.amount() == Amount.ALL) {
            boolean from = command.role() == Role.SOURCE;
            inSight.stream()
                    .filter(thing -> from ? isIn(thing, command.second()) : scope.orElseThrow().includes(thing, scene))
                    .filter(thing -> from || command.second() == null || !command.second().fits(thing.id(), Name.Fit.NOUN))
                    .forEach(things::add);
        } else if (things.isEmpty()) {
            return List.of(absent(noun));
        }
        int spared = 0;
        for (NounPhrase excepted : command.objects().excepted()) {
            if (excepted.candidates().isEmpty()) {
                return List.of(absent(excepted));
            } else if (excepted.amount() == Amount.SOME) {
                things.retainAll(excepted.among(inSight));
                spared = excepted.count();
            } else {
                things.removeAll(excepted.among(inSight));
            }
        }
        List<Resolution> tried = things.stream()
                .map(thing -> single(command, NounPhrase.of(thing), any -> command))
                .toList();
        List<Resolution> working = tried.stream().filter(step -> step.rank().isAbove(Rank.EXPLAINED)).toList();
        int count = noun.amount() == Amount.SOME ? noun.count() : working.size() - spared;
        if (working.isEmpty() && !tried.isEmpty()) {
            return Rank.best(tried, Resolution::rank).subList(0, 1);
        } else if (count > working.size()) {
            return List.of(refusal(Replies.message("too-few", command.spoken())));
        }
        String nothing = Replies.fill(Replies.entryOrGeneral(command.verb(), "nothing"), Noun.phrase("", false), command.spoken());
        return count > 0 ? working.subList(0, count) : List.of(refusal(nothing));
    }

    private boolean isIn(Thing thing, @Nullable NounPhrase source) {
        return source != null && scene.state().placeOf(thing.id()) instanceof ThingId holder && source.fits(holder, Name.Fit.PART);
    }

    /** @param chosen the command with another phrase in place of this one */
    private Resolution single(Command command, @Nullable NounPhrase noun, Function<NounPhrase, Command> chosen) {
        // What a creature is told to act on need not be in sight.
        NounPhrase other = command.meaning().equals("order") ? null : command.second();
        for (NounPhrase phrase : Stream.of(noun, other).filter(Objects::nonNull).toList()) {
            if (!phrase.isOfTheWorld()) {
                return backdrop(command, phrase);
            } else if (phrase.among(inSight).isEmpty()) {
                return absent(phrase);
            }
        }
        List<Trial> trials = new ArrayList<>();
        for (Optional<Thing> object : meant(noun)) {
            for (Optional<Thing> second : meant(other)) {
                Command settled = object.map(thing -> command.with(Role.OBJECT, NounPhrase.of(thing))).orElse(command);
                Attempt attempt = new Attempt(settled, object.orElse(null), second.orElse(null));
                trials.add(new Trial(attempt, intentOf(attempt, noun)));
            }
        }
        List<Trial> rivals = rivals(trials, noun, other);
        List<Thing> objects = distinct(rivals, Attempt::object);
        List<Thing> seconds = distinct(rivals, Attempt::second);
        if (objects.size() > 1) {
            return new Resolution(nouns.which(objects, chosen));
        } else if (seconds.size() > 1) {
            return new Resolution(nouns.which(seconds, second -> command.with(command.role(), second)));
        }
        Stream<Thing> named = Stream.concat(objects.stream(), seconds.stream().filter(any -> command.role() != Role.TOOL));
        return new Resolution(rivals.get(0).intent(), named.map(Thing::id).toList());
    }

    private List<Optional<Thing>> meant(@Nullable NounPhrase noun) {
        return noun == null
                ? List.of(Optional.empty())
                : noun.among(inSight).stream().map(Optional::of).toList();
    }

    /** A thing must be where it is said to be, though one that lies loose may well be "on" the scenery. */
    private Intent intentOf(Attempt attempt, @Nullable NounPhrase noun) {
        Thing object = attempt.object();
        Thing source = attempt.playing(Role.SOURCE);
        boolean elsewhere = object != null && source != null && !scene.state().isWithin(object.id(), source.id());
        if (elsewhere && (source.isContainer() || !(source instanceof Scenery) || scene.carries(object.id()))) {
            return Response.of(Replies.message("not-there", object.name()), Sort.ABSENT);
        }
        Intent intent = dispatcher.intentOf(attempt);
        NounPhrase other = attempt.command().second();
        boolean stretched = (noun != null && object != null && noun.isStretchedTo(object))
                || (other != null && attempt.second() != null && other.isStretchedTo(attempt.second()));
        return (elsewhere || stretched) && intent instanceof Play play ? play.atBest(Certainty.GUESSED) : intent;
    }

    /**
     * The trials between which the player must choose: those that work, unless the words are the whole name of one. If
     * only one wire can be cut, that is no reason to think that "the wire" meant it.
     */
    private List<Trial> rivals(List<Trial> trials, @Nullable NounPhrase noun, @Nullable NounPhrase other) {
        List<Trial> best = Rank.best(trials, trial -> Rank.of(trial.intent()));
        if (!Rank.of(best.get(0).intent()).isAbove(Rank.EXPLAINED)) {
            return best.subList(0, 1);
        }
        boolean unnamed = noun != null && noun.words().isEmpty();
        boolean risky = trials.size() > 1 && best.get(0).intent() instanceof Play play && !new Gate(scene).isHarmless(play.move());
        List<Trial> rivals = trials.stream()
                .filter(trial -> best.contains(trial) || (risky && (unnamed || Rank.of(trial.intent()) == Rank.STOCK)))
                .toList();
        return narrowed(narrowed(rivals, noun, Attempt::object), other, Attempt::second);
    }

    private static List<Trial> narrowed(List<Trial> trials, @Nullable NounPhrase noun, Function<Attempt, @Nullable Thing> part) {
        List<Trial> whole = trials.stream()
                .filter(trial -> {
                    Thing thing = part.apply(trial.attempt());
                    return noun != null && thing != null && thing.name().equalsIgnoreCase(noun.words());
                })
                .toList();
        return whole.isEmpty() ? trials : whole;
    }

    private static List<Thing> distinct(List<Trial> trials, Function<Attempt, @Nullable Thing> part) {
        return trials.stream()
                .flatMap(trial -> Stream.ofNullable(part.apply(trial.attempt())))
                .distinct()
                .toList();
    }

    /** "Dig the ground" is the room's own "dig", if it has one. */
    private Resolution backdrop(Command command, NounPhrase noun) {
        if (noun.amount() == Amount.BACKDROP
                && command.nouns().count() == 1
                && dispatcher.intentOf(new Attempt(command, null, null)) instanceof Play play
                && play.move() instanceof Move.Act) {
            return new Resolution(play.atBest(Certainty.IMPLIED));
        }
        String reply = Replies.entryOrGeneral(command.verb(), noun.amount().name().toLowerCase(Locale.ROOT));
        return new Resolution(Response.of(Replies.fill(reply, Noun.phrase(noun.words(), false), command.spoken()), Sort.STOCK));
    }

    private Resolution absent(NounPhrase noun) {
        List<Thing> seen = noun.among(scene.world().things()).stream()
                .filter(thing -> isSeen(thing.id()))
                .toList();
        if (seen.size() == 1 && seen.get(0) instanceof Moveable) {
            ThingId thing = seen.get(0).id();
            return new Resolution(Response.of(new Refusals(scene).whereabouts(thing), Sort.ABSENT), List.of(thing));
        }
        String text = noun.words().isEmpty()
                ? Replies.entryOrGeneral("talk", "nobody")
                : Replies.message(noun.candidates().isEmpty() ? "unclear" : scene.isLit() ? "unseen" : "dark", noun.words());
        return new Resolution(Response.of(text, Sort.ABSENT), List.copyOf(noun.candidates().keySet()));
    }

    private boolean isSeen(ThingId thing) {
        return scene.state().of(thing).lastSeen() instanceof RoomId;
    }

    private static Resolution refusal(String text) {
        return new Resolution(Response.of(text, Sort.REFUSED));
    }
}
