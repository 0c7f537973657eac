package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.world.file.WorldFiles;

/** Free questions and talk, in the long world, which has people to answer them. */
class FreeTalkTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @ParameterizedTest
    @ValueSource(
            strings = {"what kind of sandwitch is that", "does the sandwich belong to anybody?", "is it any good?"})
    void questionAboutAThingDescribesItAndTakesNoTurn(String question) {
        game.say("north", "summon sandwich", "x sandwich");
        int turn = game.turn();

        assertThat(game.say(question)).contains("Fish paste.");
        assertThat(game.turn()).isEqualTo(turn);
    }

    @Test
    void questionAboutPartOfAThingIsNotASearch() {
        assertThat(game.say("north", "summon sandwich", "is there any butter on the sandwich?"))
                .contains("Fish paste.");
    }

    @Test
    void whatSomeoneSaidIsRecalledElsewhere() {
        assertThat(game.say("ask tuke about the reader", "north", "who is Miss Pell?"))
                .startsWith("You recall this much: \"Miss Pell. Went up every Thursday with a cake.")
                .endsWith("north of the town.\"");
    }

    @Test
    void whatHasNotBeenSaidIsNotRecalled() {
        assertThat(game.say("north", "who is Miss Pell?"))
                .contains("\"pell\"", "\"hint\"")
                .doesNotContain("Thursday");
    }

    @Test
    void whatWasSaidIsForgottenWithTheGame() {
        assertThat(game.say("ask tuke about the reader", "restart", "north", "who is Miss Pell?"))
                .doesNotContain("Thursday");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "What's in the safe, Mr Skeat?",
                "mr skeat what is in the safe",
                "Well, Mr Skeat, what do you keep in the safe?"
            })
    void questionByNameIsForThePersonAndNotTheNarrator(String question) {
        assertThat(game.say("teleport treasurer's office", question)).contains("The gate key and the seal");
    }

    @Test
    void topicIsChosenByTheWholeQuestion() {
        assertThat(game.say("teleport treasurer's office", "Were the two words that you supplied The End?"))
                .contains("Two words; I did not");
    }

    @Test
    void speechThatMayNotAnswerTheQuestionSaysSo() {
        assertThat(game.say("teleport mayor's parlour", "Could you tell me where Miss Pell lives?"))
                .startsWith("(The Mayor can tell you no more than this. As for \"lives\", ask others");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mrs Oddy, could you bake me a cake?",
                "can i have a cake please",
                "What do you need to make the cake?"
            })
    void pleaIsMetByWhatThePersonWants(String plea) {
        assertThat(game.say("teleport bakery", plea)).contains("Find me some coal");
    }

    @Test
    void pleaThatCannotBeMetIsDeclined() {
        assertThat(game.say("do you want to come with me?")).startsWith("Mr Tuke shakes his head");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Here is the coal that you wanted, Mrs Oddy.",
                "would you like my coal?",
                "here you go mrs oddy heres your coal"
            })
    void offerIsAGift(String offer) {
        assertThat(game.say("teleport bakery", "summon scuttle of coal", offer)).contains("has the range roaring");
    }

    @Test
    void personNamedOnADoorCanBeCalledOn() {
        assertThat(game.say("teleport town hall", "I want a word with this Treasurer"))
                .contains("Treasurer's Office", "says Mr Skeat");
    }

    @Test
    void pluralThingThatWasBroughtAlongIsStillIt() {
        game.say("summon articles", "read articles", "north", "south");

        assertThat(game.say("read it")).startsWith("One sheet");
    }

    @Test
    void doorIsKnownByWhereItLeads() {
        assertThat(game.say("open the door to the stores")).isEqualTo("You open the stores door.");
    }

    @Test
    void detailOfADescriptionIsNotDenied() {
        assertThat(game.say("teleport muniment room", "summon inspection lamp", "light lamp", "hit the tin lock"))
                .contains("only a detail", "the deed box");
    }

    @Test
    void hintIsAboutTheThingNamed() {
        assertThat(game.say("hint about the tin key")).contains("tin lock");
    }

    @Test
    void hintIsAboutWhatHasJustStoppedThePlayerYetEndsWithTheNextCommand() {
        game.say("summon black key", "teleport muniment room", "summon inspection lamp", "light lamp", "open deed box");

        assertThat(game.say("hint")).contains("tin lock");
        assertThat(game.say("hint", "hint")).startsWith("Type: ");
    }

    @Test
    void misspeltAnswerToARiddleIsHeard() {
        Conversation cellar = new Conversation(WorldFiles.open("cellar"), 1, true);

        assertThat(cellar.say("teleport great tun", "thats easy its a bottel!"))
                .contains("A hundred years I've waited");
    }

    @Test
    void wholeCommandAfterAFailureIsNoCorrection() {
        assertThat(game.say("summon mallet", "north", "go through the gate", "use the mallet on the gate"))
                .startsWith("The ice drops off");
    }

    @ParameterizedTest
    @ValueSource(strings = {"the mallet from the chest", "use the mallet"})
    void toolIsAnAnswerHoweverItIsPut(String answer) {
        assertThat(game.say("summon mallet", "north", "what do I need to break the gate", answer))
                .contains("The ice drops off");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "already stole it lol. open the drawer",
                "ewww fish paste. open the drawer",
                "ugh fetch quest. open the drawer",
                "Forgive my asking, Mr Tuke, but may I open the drawer?",
                "I know that drawers tell tales. Open the drawer.",
                "I open the drawer, and I promise to return everything"
            })
    void chatBesideAnOrderGetsNoReplyOfItsOwn(String line) {
        assertThat(game.say(line)).isEqualTo("You open the drawer.\nIn the drawer you see a sandwich.");
    }

    @Test
    void settingIsNoSecondNoun() {
        assertThat(game.say("summon crank", "teleport belfry", "use the crank to set the clock to one"))
                .contains("strikes one");
    }

    @Test
    void slipInAnAdjectiveLeavesTheDeedAsAsked() {
        assertThat(game.say("summon pickled egg", "eat the pickeld egg")).contains("You finish the pickled egg.");
    }

    @Test
    void keyInHandIsNotTheOnlyOneThatMayBeSought() {
        assertThat(game.say("north", "summon black-key", "any keys here?"))
                .contains("You are carrying the black key.", "no other yet");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It would be only sensible to take the handbook",
                "I may as well have the handbook too",
                "I only wish to take the handbook",
                "take everything that is in the drawer and the handbook",
                "x handbook. mine now"
            })
    void roundaboutOrderIsCarriedOut(String line) {
        assertThat(game.say("open drawer", line)).contains("You take the handbook.");
    }

    @Test
    void whatWouldNotBeWiseIsNotDone() {
        assertThat(game.say("It would not be wise to take the handbook")).doesNotContain("You take");
    }

    @ParameterizedTest
    @ValueSource(strings = {"how many points do i have so far", "could you remind me of my score"})
    void particularWordCountsForMoreThanACommonPhrase(String question) {
        assertThat(game.say(question)).startsWith("Score: 0 of 500");
    }

    @Test
    void pleaIsNotPickedOverForACommand() {
        assertThat(game.say("teleport parlour", "Mayor, could you give me the key to the black door downstairs?"))
                .contains("The old papers are downstairs.")
                .doesNotContain("Town Hall");
    }

    @Test
    void sizeAnswersWhichDoYouMean() {
        assertThat(game.say("teleport churchyard", "read the grave", "the tiny one"))
                .startsWith("PRUDENCE");
    }

    @Test
    void everyKeyIsTriedWhenNoneFits() {
        game.say(
                "summon black-key", "summon padlock key", "summon inspection lamp", "light lamp", "teleport muniments");

        assertThat(game.say("unlock the box", "try all my keys"))
                .isEqualTo("The black key does not fit.\nThe padlock key does not fit.");
    }

    @Test
    void hintPointsToTheKeyBeforeTheBox() {
        game.say("summon black-key", "summon inspection lamp", "light lamp", "teleport muniments", "open the deed box");

        assertThat(game.say("hint", "but where in town")).contains("Think about the tin key.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sup mrs oddy, want some coal?", "i have coal, here take it"})
    void casualOfferIsAGift(String line) {
        assertThat(game.say("summon coal", "teleport bakery", line)).contains("range roaring");
    }

    @Test
    void politenessAfterSaveIsNotAFileName() {
        assertThat(game.say("save my game pls")).startsWith("To which file?");
    }

    @Test
    void hearerIsFoundBeforeAReportedQuestion() {
        assertThat(game.say("teleport parlour", "I ask the Mayor if I can have the key to the black door"))
                .contains("The old papers are downstairs.");
    }

    @Test
    void politeRequestForMoreIsTheNextHint() {
        assertThat(game.say("hint", "more please")).endsWith("for the very command.)");
    }

    @Test
    void meaningOfAWordOnADoorIsWhatTheDoorTells() {
        assertThat(game.say("teleport hall", "what does muniments mean")).contains("a town's old papers");
    }

    @Test
    void offerGivesWayToTheOrderAfterIt() {
        assertThat(game.say("north", "summon sandwich", "should I eat the sandwich? go south"))
                .doesNotContain("You could try");
    }

    @Test
    void proposedToolIsAnAnswer() {
        assertThat(game.say("summon mallet", "north", "break the gate", "I am not sure. Might the mallet do?"))
                .contains("The ice drops off");
    }

    @Test
    void hintIsAboutTheLockLeftBehind() {
        assertThat(game.say("teleport hall", "down", "east", "hint"))
                .contains("the black key is somewhere about the town");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Never mind the gate. Go south.", "no not the mallet! go south"})
    void questionGivesWayToADismissal(String line) {
        assertThat(game.say("summon mallet", "north", "break the gate", line))
                .contains("Waterworks Office")
                .doesNotContain("The ice");
    }

    @Test
    void thingAskedAboutIsItAfterwards() {
        game.say("summon crank", "teleport belfry", "x crank", "how do i make the clock work again");

        assertThat(game.say("wind it with the crank")).contains("strikes one");
    }
}
