package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;

/** Answers {@code find} and {@code recall}, from the things that the player has seen and what they have been told. */
record Inquiries(Game game, Memory memory) {
    private static final String HOW_TO_FIND = "Look inside things, ask people, or type \"hint\".";

    void find(Words name, Reply reply) {
        Parser parser = game.parser(memory.focus());
        Scene scene = game.scene();
        Whereabouts whereabouts = new Whereabouts(scene);
        List<Thing> things = parser.mentions().known(name);
        List<Room> rooms = parser.mentions()
                .rooms(name, room -> scene.state().of(room.id()).visited());
        if (name.isEmpty()) {
            reply.refuse("Say what to find, as in \"find the key\". \"map\" shows where you are.");
        } else if (!things.isEmpty()) {
            things.stream().map(thing -> whereabouts.of(thing.id())).distinct().forEach(reply::say);
            memory.turnTo(things.get(0).id());
            if (things.stream().allMatch(thing -> scene.carries(thing.id()))
                    && parser.mentions().namesAKind(name)) {
                reply.say("You have come across no other yet. " + HOW_TO_FIND);
            }
        } else if (!rooms.isEmpty()) {
            reply.say(whereabouts.of(rooms.get(0)));
        } else {
            memory.balkAt(parser.mentions().mentioned(name));
            parser.placeIn(name)
                    .filter(place -> parser.mentions().isHeadOf(place, name))
                    .ifPresentOrElse(
                            place -> reply.say(
                                    "You have seen a way that leads there. " + quoted("go to " + place) + " takes it."),
                            () -> reply.refuse(unseen(parser.mentions().keywords(name), scene)));
        }
    }

    private static String unseen(Words name, Scene scene) {
        List<String> shut = scene.inSight().stream()
                .filter(thing -> thing.isContainer()
                        && scene.state().is(thing.id(), Mark.SHUT)
                        && !scene.state().is(thing.id(), Mark.LOCKED))
                .map(thing -> scene.the(thing.id()))
                .toList();
        return "You have not come across " + (name.isEmpty() ? "that" : "any " + quoted(name.upTo(3)))
                + " yet, here or elsewhere. "
                + (shut.isEmpty()
                        ? HOW_TO_FIND
                        : "You might look in " + English.either(shut) + ", ask people, or type \"hint\".")
                + " " + Directions.untried(scene);
    }

    void recall(Words subject, Reply reply) {
        Parser parser = game.parser(memory.focus());
        Words keywords = parser.mentions().keywords(subject);
        Optional<String> seen = parser.mentions().known(subject).stream()
                .findFirst()
                .map(thing ->
                        game.state().description(thing.id()) + " " + new Whereabouts(game.scene()).of(thing.id()))
                .map(String::strip);
        String unknown = keywords.isEmpty()
                ? "that"
                : English.either(
                        keywords.upTo(2).list().stream().map(English::quoted).toList());
        seen.or(() -> memory.recollection().about(keywords, game.scene()))
                .ifPresentOrElse(
                        reply::say,
                        () -> reply.sayUnlessMoreFollows(
                                "Nothing that you have learned about " + unknown
                                        + " so far answers that. To learn more, explore, examine things and ask people, or type \"hint\"."));
    }
}
