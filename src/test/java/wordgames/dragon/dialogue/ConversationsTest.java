package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wordgames.dragon.world.file.WorldFiles;

/** Talk with a person that runs over several sentences or lines. */
class ConversationsTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @Test
    void itMeansTheTopicJustAskedAbout() {
        assertThat(game.say(
                        "teleport treasury",
                        "summon black key",
                        "x black key",
                        "ask skeat about coal",
                        "but where is it"))
                .contains("It is being saved", "As for \"coal\"");
    }

    @Test
    void yesOrNoQuestionIsToldWhatTheSpeechLeavesOut() {
        assertThat(game.say("teleport treasury", "ask skeat about coal", "is the coal in the safe?"))
                .contains("As for \"safe\"");
    }

    @Test
    void askingTheTimeIsNotAboutTheLastThingHandled() {
        assertThat(game.say("teleport parlour", "summon articles", "give articles to mayor", "what time is it"))
                .contains("counted in turns");
    }

    @Test
    void placeOfATalkIsNotItsSubject() {
        assertThat(game.say("teleport hall", "I would like a word with the Treasurer in his office"))
                .contains("to save time")
                .doesNotContain("\"office\"");
    }

    @Test
    void wonderingWhetherSomeoneHasAThingAsksThem() {
        assertThat(game.say(
                        "teleport parlour",
                        "Good day. I am from the Waterworks, and I wonder whether you have the key."))
                .contains("The old papers are downstairs");
    }

    @Test
    void bareAskingTakesItsSubjectFromTheLine() {
        assertThat(game.say("teleport hall", "Maybe the Mayor has a key? I go upstairs and ask."))
                .contains("The old papers are downstairs");
    }

    @Test
    void nameAfterTheFirstNounDoesNotDisplaceIt() {
        assertThat(game.say("teleport bakery", "ask oddy what kind of cake Miss Pell took"))
                .contains("Seed cake");
    }

    @Test
    void nameAtTheEndNeedsNoComma() {
        assertThat(game.say("teleport treasury", "can i have the key mr skeat")).doesNotContain("carried");
    }

    @Test
    void drawledOpenerIsStillAnOpener() {
        assertThat(game.say("teleport treasury", "sooo skeat who died")).contains("not a Corporation matter");
    }

    @Test
    void drawledGreetingIsStillAGreeting() {
        assertThat(game.say("teleport bakery", "hiii mrs oddy need help with anything?"))
                .contains("Five Thursdays");
    }

    @Test
    void askingLeaveIsTheDeedItself() {
        assertThat(game.say("teleport parlour", "Would you mind very much if I searched the sofa?"))
                .contains("The seat of government");
    }

    @Test
    void anyoneMayBeGivenATitle() {
        assertThat(game.say("teleport parlour", "mr mayor can i please have some coal its for a cake"))
                .contains("cannot oblige you with \"coal\"");
    }

    @Test
    void contractionIsNoOtherWord() {
        assertThat(game.say("teleport parlour", "ask the mayor if she'd mind me taking the black key"))
                .contains("black key for the door")
                .doesNotContain("shed");
    }

    @Test
    void demandIsPutToWhoeverWasHailed() {
        assertThat(game.say("teleport treasury", "yo skeat hand over the coal")).contains("It is being saved");
    }

    @Test
    void reportedQuestionStaysWithItsAsking() {
        assertThat(game.say("teleport parlour", "im asking the mayor if he has coal"))
                .contains("nothing to tell you about \"coal\"");
    }

    @Test
    void questionAfterADeedIsAnswered() {
        assertThat(game.say("take the handbook. is that stealing?"))
                .contains("You take the handbook.", "there to be taken");
    }

    @Test
    void itIsComparedWithAThingThatIsNamed() {
        assertThat(game.say("north", "summon wrench", "summon mallet", "x mallet", "is it better than my wrench?"))
                .contains("boxwood", "adjusting tool");
    }

    @Test
    void questionAboutTodayIsNotPutOff() {
        assertThat(game.say("I walk over to Mr Tuke and ask him what I'm supposed to be doing today."))
                .contains("You're to go up the Kettle");
    }

    @Test
    void wordWithSomeoneNextDoorIsHad() {
        assertThat(game.say("teleport hall", "I think it is time I had a word with the Treasurer."))
                .contains("to save time");
    }

    @Test
    void pleaseHaveThisIsAnOffer() {
        assertThat(game.say("teleport parlour", "summon bun", "Please have this bun"))
                .contains("The Mayor shows no interest");
    }

    @Test
    void thingsThatAreComparedAreNamed() {
        assertThat(game.say("summon mallet", "summon wrench", "is the mallet better than my wrench?"))
                .contains("The mallet: ", "The pipe wrench: ");
    }

    @Test
    void weaponsAreComparedOnRequest() {
        assertThat(game.say("north", "summon wrench", "summon poker", "which of my weapons does the most damage"))
                .contains("(the pipe wrench)", "(the poker)");
    }
}
