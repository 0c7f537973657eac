package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;
import static wordgames.dragon.dialogue.narration.Passage.heading;
import static wordgames.dragon.dialogue.narration.Passage.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.narration.PlayerStatus;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.GameCommand;
import wordgames.dragon.dialogue.parser.GrammarHelp;
import wordgames.dragon.state.RoomState;

/** What the game says about how to play it. */
public final class Help {
    private static final int WIDTH_OF_FORMS = 66;
    public static final String GAME_OVER = "The game is over. You can undo, restore a saved game, restart or quit.";

    private static final String IN_SHORT =
            "Type short commands, such as \"look\", \"go north\", \"open the door\" or \"take everything\"."
                    + " \"help\" tells more, \"map\" shows where you have been, and \"hint\" gets you unstuck.";
    private static final List<String> HEADINGS =
            List.of("Move", "Look", "Carry", "Do", "Meet", "Ask", "Go back", "Game", "Authors");

    private Help() {}

    /** A game that is under way needs no introduction. */
    static List<Passage> opening(Scene scene) {
        List<Passage> passages =
                new ArrayList<>(List.of(heading(scene.world().cover().title())));
        String intro = scene.state().say(scene.world().cover().intro());
        if (scene.state().turn() > 0) {
            passages.add(prose("You take up where you left off. " + PlayerStatus.score(scene)));
        } else if (!intro.isEmpty()) {
            passages.add(prose(intro));
        }
        passages.addAll(List.of(Passage.BLANK, new Passage(Passage.Kind.ASIDE, IN_SHORT), Passage.BLANK));
        passages.addAll(new Descriptions(scene).room(true));
        return passages;
    }

    static List<Passage> inFull(boolean debug) {
        List<Passage> passages = new ArrayList<>(List.of(prose(IN_SHORT), Passage.BLANK));
        Map<String, List<String>> commands = GrammarHelp.commands(debug);
        HEADINGS.stream()
                .filter(commands::containsKey)
                .forEach(heading -> passages.addAll(rows(heading, commands.getOrDefault(heading, List.of()))));
        passages.add(Passage.BLANK);
        passages.add(
                prose(
                        "Examine what a description mentions, and take what you can carry. Join commands with"
                                + " \"then\". When I offer a command, \"yes\" carries it out. Food restores your strength, and a fight goes better with a weapon in your hand."));
        return passages;
    }

    /** As many rows as the forms need, so that a usual window breaks none of them in two. */
    private static List<Passage> rows(String heading, List<String> forms) {
        List<Passage> rows = new ArrayList<>();
        String row = "";
        for (String form : forms.stream().map(Help::shortened).toList()) {
            if (row.length() + form.length() > WIDTH_OF_FORMS) {
                rows.add(row(rows.isEmpty() ? heading : "", row.strip()));
                row = "";
            }
            row += form + ", ";
        }
        rows.add(row(rows.isEmpty() ? heading : "", row.replaceFirst(", $", "")));
        return rows;
    }

    private static Passage row(String heading, String forms) {
        return prose(String.format(Locale.ROOT, "  %-9s %s", heading, forms));
    }

    private static String shortened(String form) {
        return form.replaceAll("THINGS?|PERSON", "X")
                .replaceAll("TARGET|TOOL", "Y")
                .replace("TEXT", "WORDS");
    }

    static List<Passage> verbs() {
        return List.of(prose("These verbs, and most words that mean the same, work in every adventure: "
                + String.join(", ", GrammarHelp.verbs())
                + ". An adventure may have others of its own."));
    }

    static List<Passage> story(Scene scene) {
        String intro = scene.state().say(scene.world().cover().intro());
        long visited = scene.state().rooms().stream().filter(RoomState::visited).count();
        Passage advice = prose("So far you have found " + English.count((int) visited, "place") + " and solved "
                + English.count(scene.state().story().solved().size(), "puzzle")
                + ". Keep exploring, examine things and talk to people; \"hint\" says what to do next.");
        return intro.isEmpty() ? List.of(advice) : List.of(prose(intro), Passage.BLANK, advice);
    }

    static String whichFile(GameCommand command) {
        String example = command == GameCommand.TRANSCRIPT ? "story.txt" : "mygame";
        return (command == GameCommand.RESTORE ? "From" : "To") + " which file? Give a name, such as " + quoted(example)
                + ".";
    }
}
