package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.NounPhrase.Amount;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Turns a command into an intent: a game command as it stands, and a list as one step for each thing. */
final class Resolver {
    /** What a command comes to, and the things that it turned out to be about. */
    record Resolution(Intent intent, List<ThingId> about) {
        Resolution(Intent intent) {
            this(intent, List.of());
        }

        ReadingRank rank() {
            return ReadingRank.of(intent);
        }
    }

    private final Scene scene;
    private final List<Thing> inSight;
    private final NounReader nouns;
    private final Slots slots;
    private final Disambiguator disambiguator;
    private final CompoundCommands compounds;

    Resolver(Vocabulary vocabulary, Scene scene, Focus focus, NounReader nouns, Slots slots) {
        this.scene = scene;
        this.inSight = scene.inSight();
        this.nouns = nouns;
        this.slots = slots;
        this.disambiguator = new Disambiguator(scene, nouns, new IntentFinder(vocabulary, scene, focus, nouns));
        this.compounds = new CompoundCommands(scene, new Travel(vocabulary, scene, focus));
    }

    Resolution resolve(PlayerCommand command) {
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
                things.stream()
                        .filter(thing ->
                                seeks && ThingKind.SEEN.includes(scene.world().thing(thing), scene))
                        .toList());
    }

    private Resolution objects(PlayerCommand command) {
        List<NounPhrase> wanted = command.objects().wanted();
        if (wanted.isEmpty()) {
            return disambiguator.settle(command, null, any -> command);
        }
        List<Resolution> steps = new ArrayList<>();
        Set<ThingId> done = new HashSet<>();
        for (int at = 0; at < wanted.size(); at++) {
            NounPhrase noun = wanted.get(at);
            int position = at;
            List<Resolution> each = switch (noun.amount()) {
                case SOME, EVERY, ALL -> several(command, noun);
                default -> List.of(disambiguator.settle(command, noun, chosen -> command.withObject(position, chosen)));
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
                        new Intent.Several(steps.stream()
                                .map(Resolution::intent)
                                .distinct()
                                .toList()),
                        steps.stream()
                                .flatMap(step -> step.about().stream().limit(1))
                                .toList());
    }

    /** Each thing meant for which the command works. "All but one marble" speaks only of marbles. */
    private List<Resolution> several(PlayerCommand command, NounPhrase noun) {
        Optional<ThingKind> scope = Replies.entry(command.verb(), "all").flatMap(ThingKind::named);
        List<Thing> things = new ArrayList<>(noun.among(inSight));
        if (noun.amount() == Amount.ALL && scope.isEmpty()) {
            return List.of(refusal(Replies.message("one-at-a-time", command.spoken())));
        } else if (noun.amount() == Amount.ALL) {
            boolean from = command.role() == Role.SOURCE;
            inSight.stream()
                    .filter(thing -> from
                            ? isIn(thing, command.second())
                            : scope.orElseThrow().includes(thing, scene))
                    .filter(thing -> from
                            || command.second() == null
                            || !command.second().fits(thing.id(), Name.Fit.NOUN))
                    .forEach(things::add);
        } else if (things.isEmpty()) {
            return List.of(disambiguator.absent(noun));
        }
        int spared = 0;
        for (NounPhrase excepted : command.objects().excepted()) {
            if (excepted.candidates().isEmpty()) {
                return List.of(disambiguator.absent(excepted));
            } else if (excepted.amount() == Amount.SOME) {
                things.retainAll(excepted.among(inSight));
                spared = excepted.count();
            } else {
                things.removeAll(excepted.among(inSight));
            }
        }
        List<Resolution> tried = things.stream()
                .map(thing -> disambiguator.settle(command, NounPhrase.of(thing), any -> command))
                .toList();
        List<Resolution> working = tried.stream()
                .filter(step -> step.rank().isAbove(ReadingRank.EXPLAINED))
                .toList();
        int count = noun.amount() == Amount.SOME ? noun.count() : working.size() - spared;
        if (working.isEmpty() && !tried.isEmpty()) {
            return ReadingRank.best(tried, Resolution::rank).subList(0, 1);
        } else if (count > working.size()) {
            return List.of(refusal(Replies.message("too-few", command.spoken())));
        }
        String nothing = Replies.fill(
                Replies.entryOrGeneral(command.verb(), "nothing"), Noun.phrase("", false), command.spoken());
        return count > 0 ? working.subList(0, count) : List.of(refusal(nothing));
    }

    private boolean isIn(Thing thing, @Nullable NounPhrase source) {
        return source != null
                && scene.state().placeOf(thing.id()) instanceof ThingId holder
                && source.fits(holder, Name.Fit.PART);
    }

    private static Resolution refusal(String text) {
        return new Resolution(Response.of(text, Sort.REFUSED));
    }
}
