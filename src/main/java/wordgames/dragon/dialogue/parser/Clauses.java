package wordgames.dragon.dialogue.parser;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Thing;

/** Settles the nouns that follow a verb, and hands the finished command to the part that knows that kind of verb. */
final class Clauses {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Grammar grammar;
    private final Nouns nouns;
    private final Lists lists;
    private final Travel travel;
    private final Destinations destinations;
    private final Detours detours;
    private final Doings doings;
    private final UnnamedObjects unnamed;
    private final Uses uses;

    Clauses(
            Lexicon lexicon,
            Scene scene,
            Scope scope,
            Grammar grammar,
            Nouns nouns,
            Lists lists,
            Travel travel,
            Detours detours,
            UnnamedObjects unnamed,
            Uses uses) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.grammar = grammar;
        this.nouns = nouns;
        this.lists = lists;
        this.travel = travel;
        this.detours = detours;
        this.destinations = detours.destinations();
        this.unnamed = unnamed;
        this.doings = unnamed.doings();
        this.uses = uses;
    }

    /** The first way of cutting the sentence in which every noun makes sense. */
    Reading read(Sentence sentence) {
        return detours.byMemory(sentence)
                .or(() -> grammar.clauses(sentence).stream()
                        .sorted(Comparator.comparing(this::isUnlikely))
                        .map(clause -> read(sentence, clause))
                        .filter(reading -> !reading.isPuzzled())
                        .findFirst())
                .or(() -> detours.roundabout(sentence))
                .orElseGet(() -> read(sentence, grammar.plainestClause(sentence)));
    }

    /** "Key to owl" is seldom one name, and is slow to rule out. */
    private boolean isUnlikely(Clause clause) {
        return clause.second().isEmpty()
                && grammar.hasInnerPreposition(clause.object())
                && (clause.object().list().contains("to") ? scope.meant(clause.object()) : scope.named(clause.object()))
                        .isEmpty();
    }

    private Reading read(Sentence sentence, Clause clause) {
        Words said = sentence.said();
        Command command = new Command(sentence.verb(), said, clause.lead(), null, clause.preposition(), null);
        if (clause.object().isEmpty()) {
            return alone(command);
        }
        Optional<Reading> going = destinations.of(command, clause);
        if (going.isPresent()) {
            return going.get();
        }
        if (isSetting(sentence.verb(), clause)) {
            Words tool = new Words(clause.second().list().stream()
                    .dropWhile(word -> !word.equals("with"))
                    .toList());
            return read(sentence, new Clause(clause.lead(), clause.object(), tool.upTo(1), tool.from(1)));
        } else if (clause.second().isEmpty()) {
            Reading reading = withObject(command, clause);
            return sentence.verb().isMotion()
                    ? destinations.orAskTheWay(command, clause.object(), reading)
                    : destinations.orPointTheWay(command, clause.object(), reading);
        }
        int joint = clause.second().list().indexOf("and");
        if (sentence.verb().deed() == Deed.TAKE
                && joint > 0
                && scope.named(clause.second()).isEmpty()) {
            return takeAndTake(sentence, clause, joint);
        }
        return nouns.resolveSecond(
                clause.second(),
                clause.secondGap(said),
                second -> withObject(command.using(clause.preposition(), second), clause));
    }

    /** "Take everything from the safe and the coal". */
    private Reading takeAndTake(Sentence sentence, Clause clause, int joint) {
        Words holder = Grammar.withoutOuterCommas(clause.second().upTo(joint));
        Words others = clause.second().from(joint + 1);
        Words said = sentence.said();
        Words upToOthers = clause.secondGap(said).fill(holder).plus("and");
        Reading first = read(sentence, new Clause(clause.lead(), clause.object(), clause.preposition(), holder));
        Reading rest = read(new Sentence(sentence.verb(), said, others));
        List<Reading> both = List.of(
                first.withGap(
                        gap -> new Gap(gap.before(), gap.after().plus("and").plus(others))),
                rest.withGap(gap -> new Gap(upToOthers.plus(gap.before().from(said.size())), gap.after())));
        return both.stream().filter(Reading::holdsUpAList).findFirst().orElseGet(() -> Reading.several(both));
    }

    private Reading withObject(Command command, Clause clause) {
        if (command.verb().looks() && scope.isThisRoom(clause.object())) {
            return alone(Command.alone(command.verb(), command.said()));
        }
        if (command.verb().looks()
                && command.second() != null
                && command.preposition().is("at")
                && clause.object().size() <= Scope.LONGEST_NAME
                && !command.said().last().equals("at")
                && (command.second().thing() != null
                        || scope.meant(clause.object()).isEmpty())) {
            // "Look out of the window at the clock".
            return onlyOn(command, command.second());
        }
        Optional<Thing> gift =
                command.verb().deed() == Deed.GIVE && command.second() != null && nouns.isPronoun(clause.object())
                        ? nouns.pronouns().carriedAndSpokenOf(clause.object())
                        : Optional.empty();
        Optional<Thing> meant = gift.or(() -> nouns.isPronoun(clause.object())
                ? nouns.pronouns().objectOf(command.verb(), clause.object())
                : Optional.empty());
        if (meant.isPresent()) {
            return nouns.with(meant.get(), object -> on(command.on(object), object));
        }
        Reading reading = lists.resolve(
                clause.object(), clause.objectGap(command.said()), command, object -> on(command.on(object), object));
        boolean searches =
                command.verb().name().equals("search") && command.preposition().is("in");
        if (command.second() != null
                && command.verb().looks()
                && clause.object().size() <= Scope.LONGEST_NAME
                && (searches || (reading.isPuzzled() && !Command.isWith(command.preposition())))) {
            return onlyOn(command, command.second());
        } else if (command.verb().looks()
                && reading.isPuzzled()
                && scope.bare(clause.object()).size() <= 2) {
            List<Thing> mentioning = scope.mentioning(clause.object());
            return mentioning.isEmpty()
                    ? reading
                    : nouns.assume(
                            mentioning.subList(0, 1),
                            clause.objectGap(command.said()),
                            whole -> on(command.on(whole), whole));
        }
        boolean meansTheFoe = command.verb().deed() == Deed.ATTACK
                && nouns.isPronoun(clause.object())
                && !scene.creatures().isEmpty()
                && !reading.succeeds()
                && !(reading.fits()
                        && reading.assumed().isEmpty()
                        && !reading.about().isEmpty());
        return meansTheFoe ? unnamed.anyFoe(command) : reading;
    }

    private Reading onlyOn(Command command, Referent object) {
        return on(Command.alone(command.verb(), command.said()).on(object), object);
    }

    private Reading on(Command command, Referent object) {
        Verb verb = command.verb();
        if (verb.deed() == Deed.GESTURE
                && verb.hasWordsAlone()
                && lexicon.small().is(WordClass.BESIDE, command.lead())) {
            return alone(Command.alone(verb, command.said()));
        } else if (Command.isWith(command.lead()) && command.second() == null && !object.is("creature")) {
            return alone(Command.alone(verb, command.said()).using(command.lead(), object));
        }
        Optional<Reading> descent = travel.downAny(command, object);
        if (descent.isPresent()) {
            return descent.get();
        }
        return switch (verb.deed()) {
            case USE -> uses.use(command, object);
            case WAIT, INVENTORY, FLEE, BACK -> alone(Command.alone(verb, command.said()));
            default -> {
                Reading reading = doings.on(command, object);
                boolean walks = verb.isMotion() || verb.toward().isPresent();
                yield walks && !reading.fits() ? travel.by(command, object).orElse(reading) : reading;
            }
        };
    }

    /** "Open the chest and peek inside", "take the note and have a read". */
    private Optional<Reading> lookAtIt(Command command) {
        boolean inside = List.of("in", "inside").contains(command.said().last());
        boolean needsAnObject = (command.verb().deed() == Deed.GESTURE
                        && command.verb().replyAlone().isEmpty())
                || command.said().list().contains("closer");
        return nouns.spokenOf(Words.of("it")).stream()
                .filter(thing -> command.verb().looks() && scope.things().contains(thing))
                .filter(thing -> inside
                        ? thing.lock().isPresent()
                                || (thing instanceof Artifact && command.said().size() > 2)
                        : needsAnObject && !(thing instanceof Portal))
                .min(Comparator.comparing(thing -> inside && thing.lock().isEmpty()))
                .map(thing -> nouns.with(thing, object -> on(command.on(object), object)));
    }

    Reading alone(Command command) {
        if (!command.verb().isMotion()) {
            return lookAtIt(command).orElseGet(() -> unnamed.alone(command));
        }
        // After "open the gate", "go through" needs no more said.
        return nouns.lately().stream()
                .filter(thing -> command.pressesOn() && !scene.state().is(thing.id(), Mark.CROSSED))
                .flatMap(thing -> scene.exitThrough(thing.id()).stream())
                .findFirst()
                .map(exit -> travel.through(command, exit))
                .orElseGet(() -> travel.alone(command));
    }

    /** In "set the clock to noon", what follows "to" is no thing. */
    private boolean isSetting(Verb verb, Clause clause) {
        Words setting = clause.preposition().plus(clause.second());
        return (verb.name().equals("turn") || verb.kin().contains("turn"))
                && clause.preposition().is("to")
                && scope.named(clause.second()).isEmpty()
                && !lexicon.small().beginsAnAfterthought(setting)
                && !lexicon.isPurpose(setting);
    }
}
