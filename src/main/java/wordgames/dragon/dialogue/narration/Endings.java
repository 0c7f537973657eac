package wordgames.dragon.dialogue.narration;

import static wordgames.dragon.dialogue.narration.Passage.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells how a game has ended. Scripts match the verdict, and the score on the line after it. */
public record Endings(Scene scene) {

    List<Passage> won(String closingWords) {
        String afterword = scene.state().say(scene.world().rewards().afterword());
        String offer = scene.world().rewards().amusing().isEmpty() ? "" : "(Type \"amusing\" for things to try.)";
        return ending(List.of(closingWords, afterword, offer), new Passage(Passage.Kind.TRIUMPH, "You have won!"));
    }

    List<Passage> lost(String closingWords) {
        return ending(List.of(closingWords), Passage.danger("You have lost."));
    }

    List<Passage> died() {
        return ending(List.of(), Passage.danger("You have died."));
    }

    private List<Passage> ending(List<String> paragraphs, Passage verdict) {
        List<Passage> passages = new ArrayList<>(List.of(Passage.BLANK));
        for (String paragraph : paragraphs) {
            if (!paragraph.isEmpty()) {
                passages.addAll(List.of(prose(paragraph), Passage.BLANK));
            }
        }
        passages.add(verdict);
        passages.add(prose(PlayerStatus.score(scene)));
        return passages;
    }

    /** The author's list of things to try, which gives too much away to be told before the game is won. */
    public List<Passage> amusing() {
        List<String> ideas = scene.world().rewards().amusing().stream()
                .map(scene.state()::say)
                .filter(idea -> !idea.isEmpty())
                .toList();
        if (scene.world().rewards().amusing().isEmpty()) {
            return List.of(prose("This world has no list of things to try."));
        } else if (!scene.state().isWon()) {
            return List.of(prose("Win the game first, and then ask again."));
        } else if (ideas.isEmpty()) {
            return List.of(prose("You have left nothing untried."));
        }
        return Stream.concat(
                        Stream.of("Things to try in another game:"),
                        ideas.stream().map(idea -> "  " + idea))
                .map(Passage::prose)
                .toList();
    }
}
