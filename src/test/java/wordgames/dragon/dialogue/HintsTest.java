package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.Dice;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.dragon.world.file.WorldReader;

class HintsTest {
    private static final String COMMAND = "Type: ";

    private static final int MOST_HINTS = 8;

    private final Conversation game = Conversation.inTheHouse();

    @Test
    void hintGivesANudgeThenMoreThenTheCommandAndTakesNoTurn() {
        assertThat(game.say("take hammer", "hint")).startsWith("Eggs are for breaking.");
        assertThat(game.say("hint")).contains("the egg and the hammer");
        assertThat(game.say("hint")).isEqualTo(COMMAND + "hit egg with hammer");
        assertThat(game.turn()).isOne();
    }

    @Test
    void worldWithoutNudgesStillGetsHints() {
        assertThat(game.say("hit egg with hammer", "hint")).contains("a place that you have not yet found");
    }

    @Test
    void moveThatCannotBeTypedIsExplainedAndDoesNotEndTheRun() {
        Conversation stuck = new Conversation(WorldReader.read("""
                format: 1
                id: knot
                title: Knot
                rooms:
                  hall:
                    name: Hall
                    description: Bare.
                    actions: {verbs: undo, message: Applause., effects: {win: Curtain.}}
                """, "knot", "knot"), 1, false);
        assertThat(stuck.say("hint", "hint", "hint")).startsWith("No command says \"undo\"");
    }

    @Test
    void everyNudgeIsGivenBeforeTheAnswer() {
        Conversation sphinx = inAHallWith("""
                    actions:
                      verbs: say
                      words: "{word}"
                      message: Yes.
                      effects: {win: Pass.}
                      nudge: [A word is wanted., "It has been written down: {word}."]
                secrets: {word: [marrow, tallow]}
                """);
        String word = sphinx.now().state().secret("word");

        assertThat(sphinx.say("hint")).startsWith("A word is wanted.");
        assertThat(sphinx.say("hint")).startsWith("It has been written down: " + word + ".");
        assertThat(sphinx.say("hint", "hint")).isEqualTo(COMMAND + "say " + word);
    }

    @Test
    void hintAboutAThingThatThePlanDoesWithoutKeepsToItUntilThePlayerMoves() {
        Conversation hall = inAHallWith("""
                    actions: {verbs: bow, message: Bravo., effects: {win: Curtain.}, nudge: They are waiting.}
                    scenery:
                      clock:
                        description: Stopped.
                        actions: {verbs: wind, message: Tick., effects: {decorate: It ticks.}, nudge: It has run down.}
                """);

        assertThat(hall.say("hint clock")).startsWith("It has run down.");
        assertThat(hall.say("hint")).contains("the clock");
        assertThat(hall.say("hint")).isEqualTo(COMMAND + "wind clock");
        assertThat(hall.say("wind clock", "hint")).startsWith("They are waiting.");
    }

    @Test
    void worldWithoutTheAlarmTellsOfRuinOnlyWhenAsked() {
        Conversation cruel = inAHallWith("""
                    actions: {verbs: bow, when: {has: bun}, message: Bravo., effects: {win: Curtain.}}
                artifacts: {bun: {description: Sticky., class: food, strength: 1}}
                alarm: false
                """);

        assertThat(cruel.say("eat bun")).doesNotContain("no longer");
        assertThat(cruel.say("winnable")).startsWith("No");
    }

    @Test
    void playerIsNotAdvisedToUndoAGameThatMayStillBeWon() {
        Conversation rush = inAHallWith("""
                    actions: {verbs: bow, when: {has: [hat, cane]}, message: Bravo., effects: {win: Curtain.}}
                artifacts: {hat: {description: Tall.}, cane: {description: Thin.}}
                triggers: {curtain: {after: 2, effects: {lose: Too late.}}}
                """);

        assertThat(List.of(rush.say("winnable"), rush.say("hint")))
                .allSatisfy(reply -> assertThat(reply).contains("cannot tell").doesNotContain("undo"));
    }

    private static Conversation inAHallWith(String more) {
        String hall = "format: 2\nid: hall\ntitle: Hall\nrooms:\n  hall:\n    name: Hall\n    description: Bare.\n";
        return new Conversation(WorldReader.read(hall + more, "hall", "hall"), 1, false);
    }

    @Test
    void hintMarksTheGameForGood() {
        game.say("take egg", "hint", "undo");
        assertThat(game.now().credit()).isEqualTo(RecordCredit.HINTED);
    }

    @ParameterizedTest
    @CsvSource({"cellar, 1", "cellar, 2", "cellar, 3", "dragon, 4"})
    void followingTheLastHintWinsFromWhereverThePlayerHasWandered(String world, long seed) {
        Conversation wanderer = new Conversation(WorldFiles.open(world), seed, false);
        Dice dice = new Dice(seed);
        for (int step = 0; step < 15; step++) {
            wanderer.say(dice.pick(List.of("n", "s", "e", "w", "take all", "drop all")));
        }
        for (int step = 0; step < 500 && !wanderer.now().state().isOver(); step++) {
            String last = wanderer.say("hint");
            for (int asked = 1; asked < MOST_HINTS && !last.startsWith(COMMAND); asked++) {
                last = wanderer.say("hint");
            }
            assertThat(last).startsWith(COMMAND);
            wanderer.say(last.substring(COMMAND.length()));
        }
        assertThat(wanderer.now().state().isWon()).isTrue();
    }

    @Test
    void ruinousMoveIsFlaggedAtOnceAndOnlyOnce() {
        assertThat(game.say("winnable")).startsWith("Yes");
        assertThat(game.say("burn egg")).contains("can no longer be won: you needed the egg", "\"undo\"");
        assertThat(game.say("wait")).isEqualTo("Time passes.");
    }

    @Test
    void ruinedGameSaysWhyAndOffersUndo() {
        assertThat(game.say("burn egg", "winnable")).startsWith("No").contains("the egg");
        assertThat(game.say("hint")).contains("\"undo\"");
        assertThat(game.say("undo", "winnable")).startsWith("Yes");
    }

    @Test
    void hintIsAboutALockInSightThoughOnlyAWordOpensIt() {
        Conversation town = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);
        assertThat(town.say("flag gate-thawed on", "teleport treasury", "hint")).contains("the word for his safe");
    }

    @Test
    void nudgeIsAboutWhatTheSentenceNames() {
        Conversation town = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);
        assertThat(town.say("north", "Can you give me a nudge on where the padlock key is?"))
                .contains("safe");
    }
}
