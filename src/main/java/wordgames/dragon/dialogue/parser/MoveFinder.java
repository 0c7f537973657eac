package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Certainty;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Intent.Response;
import wordgames.dragon.dialogue.parser.Intent.Sort;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Outcome.Reason;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;

/**
 * Finds the move that a verb makes, by trying the candidates on the rules: the world's action for the very word typed,
 * then the game's own move, then the world's action for a synonym, and last an action on something left unnamed.
 */
record MoveFinder(Vocabulary vocabulary, Scene scene) {
    /** For these the rules call the thing that moves the tool, and where it goes the subject. */
    private static final Set<Move.Verb> TRANSFERS = EnumSet.of(Move.Verb.PUT, Move.Verb.GIVE, Move.Verb.THROW);

    private static final Set<Reason> BESIDE_THE_POINT = EnumSet.of(Reason.DOES_NOT_APPLY, Reason.NOT_PORTABLE);

    /** Nothing, if the verb means nothing for these things. */
    Optional<Intent> find(BoundCommand attempt) {
        List<Intent> misses = new ArrayList<>();
        for (Play play : candidates(attempt)) {
            Outcome outcome = scene.play(play.move());
            if (outcome instanceof Outcome.Done) {
                return Optional.of(play);
            } else if (!(outcome instanceof Outcome.Refused refused)) {
                misses.add(withTool(attempt, play));
            } else if (!refused.text().isEmpty()) {
                return Optional.of(new DryRun(scene).refusal(play.move(), refused));
            } else if (refused.reason() == Reason.NEEDS_WORDS) {
                misses.add(Response.of(
                        Replies.message("what-words", attempt.command().spoken()), Sort.REFUSED));
            } else if (!BESIDE_THE_POINT.contains(refused.reason())) {
                misses.add(new DryRun(scene).refusal(play.move(), refused));
            }
        }
        return ReadingRank.best(misses, ReadingRank::of).stream().findFirst();
    }

    /** What the rules say against the verb, for want of a stock reply. A world may catch any verb at all. */
    Optional<Intent> objection(BoundCommand attempt) {
        return builtIn(attempt)
                .map(new DryRun(scene)::of)
                .or(() -> new DryRun(scene)
                        .ifAnswered(new Move.Act(attempt.verb(), BoundCommand.idOf(attempt.object()), null)));
    }

    private List<Play> candidates(BoundCommand attempt) {
        Optional<Move> builtIn = builtIn(attempt);
        Map<Boolean, List<Play>> byTyped =
                named(attempt).stream().collect(Collectors.partitioningBy(play -> isTyped(attempt, play, builtIn)));
        List<Play> plays = new ArrayList<>(byTyped.getOrDefault(true, List.of()));
        builtIn.map(Play::of).ifPresent(plays::add);
        plays.addAll(byTyped.getOrDefault(false, List.of()));
        if (builtIn.isEmpty()) {
            plays.addAll(unnamed(attempt));
        }
        return plays;
    }

    /** The game's own move lets the world go first for its own word, so that needs no place ahead of it. */
    private static boolean isTyped(BoundCommand attempt, Play play, Optional<Move> builtIn) {
        List<String> word = play.move().names();
        return attempt.command().sentence().has(0, Tokens.of(word.get(0)).texts())
                && builtIn.filter(move ->
                                move instanceof Move.Handle && move.names().equals(word))
                        .isEmpty();
    }

    private static Optional<Move> builtIn(BoundCommand attempt) {
        Thing object = attempt.object();
        Thing target = attempt.playing(Role.TARGET);
        // The generic lines take any preposition, and "put it under the box" must not put it in.
        if (!attempt.command().text().isEmpty()
                || (target != null && attempt.command().meaning().equals("act"))) {
            return Optional.empty();
        } else if (object == null) {
            return Stream.<Move>of(Move.Simple.values())
                    .filter(simple -> simple.names().contains(attempt.verb()))
                    .findFirst();
        }
        return Stream.of(Move.Verb.values())
                .filter(verb -> verb.word().equals(attempt.verb()) && TRANSFERS.contains(verb) == (target != null))
                .findFirst()
                .map(verb -> target != null
                        ? new Move.Handle(verb, target.id(), object.id())
                        : new Move.Handle(verb, object.id(), BoundCommand.idOf(attempt.playing(Role.TOOL))));
    }

    /** "Pour X on Y" may be written on either, with the other as its tool. Failing that, it is only "pour X". */
    private List<Play> named(BoundCommand attempt) {
        Thing object = attempt.object();
        Thing target = attempt.playing(Role.TARGET);
        Thing tool = attempt.playing(Role.TOOL);
        if (object != null && tool instanceof Scenery) {
            // "Fill the cup with water" is written on the water.
            return Stream.of(
                            acts(attempt, tool, object, action -> wants(action, object)),
                            acts(attempt, object, tool, action -> true))
                    .flatMap(List::stream)
                    .toList();
        } else if (object == null || target == null) {
            return acts(attempt, object, tool, action -> true);
        }
        List<Play> plays = new ArrayList<>(acts(attempt, target, object, action -> wants(action, object)));
        plays.addAll(acts(attempt, object, target, action -> wants(action, target)));
        acts(attempt, object, null, action -> action.tool() == null)
                .forEach(play -> plays.add(play.atBest(Certainty.IMPLIED)));
        return plays;
    }

    private static boolean wants(Action action, Thing tool) {
        return tool.id().equals(action.tool())
                || (action.tool() == null && action.script().conditions().contains(new Condition.Has(tool.id())));
    }

    /** "Fill the bottle" at the only spring, "knock" at the only door, "say marrow" to whatever listens for it. */
    private List<Play> unnamed(BoundCommand attempt) {
        Thing object = attempt.object();
        boolean worded = !attempt.command().text().isEmpty();
        if (object == null ? !worded && !vocabulary.standsAlone(attempt.verb()) : attempt.second() != null) {
            return List.of();
        }
        List<Play> plays = new ArrayList<>();
        Predicate<Action> suits = action -> object != null
                ? object.id().equals(action.tool())
                : vocabulary.standsAlone(attempt.verb())
                        || isCalledFor(action, attempt.command().text());
        Thing tool = object == null ? attempt.playing(Role.TOOL) : object;
        for (Thing subject : scene.inSight()) {
            for (Play play : acts(attempt, subject, tool, suits)) {
                boolean wholeCommand =
                        worded || (object == null && attempt.verb().contains(" "));
                plays.add(wholeCommand ? play : play.assuming(subject.id(), scene.the(subject.id())));
            }
        }
        if (object != null) {
            plays.addAll(acts(attempt, null, object, suits));
        }
        return plays.stream().map(Play::assumed).distinct().count() > 1 ? List.of() : plays;
    }

    /** An action that takes any words at all must not answer "open the wardrobe" when there is none. */
    private boolean isCalledFor(Action action, Tokens said) {
        return action.phrases().stream()
                .anyMatch(phrase -> Topics.holds(
                        Topics.significant(said),
                        Topics.significant(Tokens.of(scene.state().say(phrase)))));
    }

    /** A move for each of the subject's words for the verb. "Use" is any verb that wants just this tool. */
    private List<Play> acts(
            BoundCommand attempt, @Nullable Thing subject, @Nullable Thing tool, Predicate<Action> suits) {
        Set<Play> plays = new LinkedHashSet<>();
        List<Play> uses = new ArrayList<>();
        String said = attempt.command().text().raw();
        for (Action action :
                subject == null ? scene.world().actionsIn(scene.state().here()) : subject.actions()) {
            if (suits.test(action) && (said.isEmpty() || !action.phrases().isEmpty())) {
                for (String word : action.words()) {
                    Play play = Play.of(new Move.Act(word, BoundCommand.idOf(subject), BoundCommand.idOf(tool), said));
                    if (vocabulary.means(word, attempt.verb())) {
                        plays.add(play);
                    } else if (attempt.verb().equals("use")
                            && attempt.second() != null
                            && tool != null
                            && tool.id().equals(action.tool())) {
                        uses.add(play.atBest(Certainty.IMPLIED));
                    }
                }
            }
        }
        plays.addAll(uses);
        return List.copyOf(plays);
    }

    /** The one tool in hand that would do; otherwise the question. */
    private Intent withTool(BoundCommand attempt, Play play) {
        Thing subject =
                play.move().things().findFirst().map(scene.world()::thing).orElse(null);
        List<Play> fitting = new ArrayList<>();
        for (Thing tool : scene.inSight()) {
            Move move = play.move() instanceof Move.Act act
                    ? new Move.Act(act.verb(), act.subject(), tool.id(), act.said())
                    : new Move.Handle(
                            ((Move.Handle) play.move()).verb(),
                            Objects.requireNonNull(subject).id(),
                            tool.id());
            if (scene.carries(tool.id()) && scene.play(move) instanceof Outcome.Done) {
                String note = Replies.message("with-tool", scene.the(tool.id()));
                fitting.add(Play.of(move).atBest(play.certainty()).assuming(tool.id(), note));
            }
        }
        // A tool that only earns a near miss does not fit, beside one that does the job.
        List<Action> actions = scene.rules()
                .artifacts()
                .actionsFor(scene.state(), play.move().names().get(0), BoundCommand.idOf(subject));
        Predicate<Play> doesTheJob = each -> actions.stream()
                .anyMatch(action -> action.changesAnything() && Objects.equals(action.tool(), each.assumed()));
        if (fitting.stream().anyMatch(doesTheJob)) {
            fitting.removeIf(doesTheJob.negate());
        }
        return fitting.size() == 1 && play.assumed() == null
                ? fitting.get(0)
                : new Intent.Incomplete(Replies.message("with-what"), attempt.command(), Role.TOOL);
    }
}
