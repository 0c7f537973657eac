package wordgames.dragon.ui;

import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;

/** What Tab offers: verbs that every world has, and the names of what the player can see or has visited. */
final class Completions {
    private Completions() {}

    /** @param typed the line up to the word that is being completed */
    static List<String> after(String typed, Scene scene) {
        Words sentence = Words.of(typed.replaceFirst("(?is).*([.;]|\\bthen\\b)", ""));
        Stream<String> ways =
                scene.exits().stream().map(exit -> exit.direction().word());
        Stream<String> others;
        if (sentence.isEmpty()) {
            others = Vocabulary.shared().everydayVerbs().stream();
        } else if (sentence.startsWith(Words.of("go to"))) {
            return wordsOf(scene.world().rooms().stream()
                    .filter(room -> scene.state().of(room.id()).visited())
                    .map(Room::name));
        } else {
            others = scene.inSight().stream().map(Thing::name);
        }
        return wordsOf(Stream.concat(ways, others));
    }

    private static List<String> wordsOf(Stream<String> names) {
        return names.flatMap(name -> Words.of(name).list().stream())
                .filter(word -> word.length() > 1)
                .distinct()
                .toList();
    }
}
