package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Thing;

/** Finds where a sentence about going ends up, when it says more on the way than the grammar can follow. */
record Detours(Lexicon lexicon, Scene scene, Scope scope, Travel travel, Destinations destinations) {
    /** "Go to where the slug was", or "go back" with more to say. */
    Optional<Reading> byMemory(Sentence sentence) {
        boolean recalls = sentence.verb().isMotion() && sentence.rest().list().contains("where");
        return recalls || isBoundFor(sentence) || sentence.verb().deed() == Deed.BACK
                ? toLastName(sentence)
                : Optional.empty();
    }

    /** "Go outside to the yard", which makes no sense phrase by phrase. */
    Optional<Reading> roundabout(Sentence sentence) {
        Words rest = sentence.rest();
        boolean runsOn =
                !rest.isEmpty() && lexicon.beginsWithAWay(rest) && destinations.beginsAnotherOrder(rest.from(1));
        return sentence.verb().deed() == Deed.GO && !runsOn ? toLastName(sentence) : Optional.empty();
    }

    /** "Cross the street to the church": the manner of going matters less than the goal. */
    private boolean isBoundFor(Sentence sentence) {
        return sentence.verb().crossesPortals()
                && sentence.rest().list().contains("to")
                && sentence.verb()
                        .toward()
                        .map(Words::of)
                        .flatMap(lexicon::direction)
                        .flatMap(scene::exit)
                        .isEmpty();
    }

    private Optional<Reading> toLastName(Sentence sentence) {
        Command command = Command.alone(sentence.verb(), sentence.said());
        Words name = lastName(withoutAfterthought(sentence.rest()));
        Words beyond = sentence.rest().from(sentence.rest().indexOf(name) + name.size());
        if (name.isEmpty()
                || (beyond.size() > 1
                        && lexicon.small().begins(WordClass.QUESTION, beyond)
                        && !lexicon.small().begins(WordClass.ASKING, beyond))) {
            return Optional.empty();
        }
        List<Thing> meant = scope.meant(name);
        return destinations
                .journey(command, name, new Gap(Words.of("go to"), Words.NONE))
                .or(() -> meant.size() == 1 && sentence.rest().list().contains("to")
                        ? scene.exitThrough(meant.get(0).id()).map(exit -> travel.through(command, exit))
                        : Optional.empty());
    }

    private Words withoutAfterthought(Words words) {
        return IntStream.range(1, words.size())
                .filter(at -> !words.list().contains("where") && lexicon.small().beginsAnAfterthought(words.from(at)))
                .mapToObj(words::upTo)
                .findFirst()
                .orElse(words);
    }

    private Words lastName(Words words) {
        int end = words.size();
        while (end > 0 && !lexicon.isContentNoun(words.get(end - 1))) {
            end--;
        }
        int start = end;
        while (start > 0 && lexicon.isContentNoun(words.get(start - 1))) {
            start--;
        }
        Words name = words.upTo(end).from(start);
        if (start > 0 && !lexicon.isEnglish(words.get(start - 1))) {
            return Words.NONE; // A slip there may be what tells one office from another.
        }
        // "Skeat's office" is where Skeat was.
        boolean isOwned = name.size() > 1 && name.get(0).endsWith("s") && lexicon.isCreature(name.get(0));
        return isOwned ? Words.of(Name.stem(name.get(0))) : name;
    }
}
