package wordgames.jotto.ui;

import java.util.Optional;
import wordgames.Bug;
import wordgames.Dice;
import wordgames.jotto.ui.Command.Simple;
import wordgames.stats.ClosingLine;
import wordgames.storage.Assistance;
import wordgames.storage.Attempt;
import wordgames.storage.GameStore;
import wordgames.storage.Progress;
import wordgames.terminal.LeaveHandler;
import wordgames.terminal.Style;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** The games of one run, one after another, each kept as it goes and recorded as it ends. */
public final class Session {
    /** The name under which the store remembers /deduce. */
    private static final String DEDUCING = "deduce";

    private static final String PLAYED_TODAY = "You have played today's word. A new one comes at midnight.";

    private final Terminal terminal;
    private final GameStore store;
    private final Settings settings;
    private final ContestSetup setup;
    private boolean deducing;

    /** The game in play as it stood at the last prompt, which is how a signal on another thread finds it. */
    private volatile Position kept = new Position(Optional.empty(), Optional.empty());

    private Session(Terminal terminal, GameStore store, Settings settings, SecretWords secrets, Dice dice) {
        this.terminal = terminal;
        this.store = store;
        this.settings = settings;
        this.setup = new ContestSetup(settings, secrets, dice, terminal.isPiped());
        this.deducing = store.isSwitchedOn(DEDUCING);
    }

    /** Plays from the first game on. If that is a kept one, its own settings take the place of those asked for. */
    public static void play(Terminal terminal, GameStore store, Attempt first, Settings asked, Dice dice) {
        if (first.isOver() && first.saved().isEmpty()) {
            remind(terminal, first);
            return;
        }
        Settings settings =
                first.saved().map(saved -> SavedGame.read(saved).settings()).orElse(asked);
        SecretWords secrets;
        if (first.saved().isPresent()) {
            secrets = SecretWords.loadOrBuiltIn(settings.file(), terminal);
        } else if (settings.variant() == Settings.Variant.SOLO) {
            secrets = SecretWords.loadOrDefault(settings.file(), terminal);
        } else {
            secrets = SecretWords.load(settings.file(), terminal);
        }
        try (Display display = Display.on(terminal)) {
            Session session = new Session(terminal, store, settings, secrets, dice);
            Attempt attempt = first;
            while (session.playOne(display, attempt)) {
                attempt = store.begin(settings.mode());
            }
        }
    }

    /** All that can be told of a daily game that is in the records but has left no board. */
    private static void remind(Terminal terminal, Attempt daily) {
        terminal.say(PLAYED_TODAY);
        daily.result()
                .ifPresent(game -> terminal.print(Wording.score(
                        game.date().toString(),
                        game.won(),
                        game.turns(),
                        game.hinted() ? Assistance.HINTED : Assistance.NONE)));
    }

    /** Says whether the player wants another. */
    private boolean playOne(Display display, Attempt attempt) {
        kept = attempt.saved()
                .map(saved -> SavedGame.read(saved).position())
                .orElseGet(() -> setup.deal(attempt.day(), deducing));
        Contest contest = setup.seat(display, kept, attempt.day());
        if (attempt.isOver()) {
            display.conclude(Text.of(PLAYED_TODAY));
            contest.player().ifPresent(PlayerSide::recap);
            announce(display, contest, attempt);
            return askWhatNext(display, contest, attempt);
        } else if (attempt.saved().isPresent()) {
            contest.recap();
        } else {
            display.title(contest.instructions());
        }
        LeaveHandler onLeave = LeaveHandler.prepare(terminal, () -> leave(attempt));
        TurnResult end = playTurns(display, contest, attempt);
        onLeave.settle(end == TurnResult.END_OF_INPUT);
        if (end == TurnResult.END_OF_INPUT) {
            return false;
        }
        close(contest, attempt, end);
        if (end != TurnResult.SKIPPED) {
            announce(display, contest, attempt);
            contest.reviewable().filter(player -> settings.coached()).ifPresent(player -> {
                display.linger(contest.scene(), "Press Enter for the coach's review. ");
                player.review();
            });
        }
        return askWhatNext(display, contest, attempt);
    }

    private TurnResult playTurns(Display display, Contest contest, Attempt attempt) {
        TurnResult result = TurnResult.PLAYED;
        while (result.goesOn() && contest.awaited().isPresent()) {
            Side side = contest.awaited().get();
            if (result == TurnResult.PLAYED) {
                contest.beginTurn(side);
            }
            String prompt = side.prompt();
            keep(attempt, contest.position());
            result = display.ask(contest.scene(), prompt)
                    .map(line -> hear(contest, side, line))
                    .orElse(TurnResult.END_OF_INPUT);
        }
        return result;
    }

    private TurnResult hear(Contest contest, Side side, String line) {
        try {
            return contest.hear(side, line);
        } catch (RuntimeException | StackOverflowError bug) {
            terminal.warn(Bug.describe(bug) + " Your game goes on.");
            return TurnResult.PENDING;
        }
    }

    private void keep(Attempt attempt, Position now) {
        if (!now.equals(kept) && (now.isBegun() || attempt.isKept())) {
            attempt.keep(() -> progress(attempt, now));
        }
        if (now.isDeducing() != kept.isDeducing()) {
            deducing = now.isDeducing();
            store.switchTo(DEDUCING, deducing);
        }
        kept = now;
    }

    /** A game without a guess is no result, so that giving up at once spoils no streak. */
    private void close(Contest contest, Attempt attempt, TurnResult end) {
        Position last = contest.position();
        Progress progress = progress(attempt, last);
        last.player()
                .filter(player -> end != TurnResult.SKIPPED && last.turns() > 0 && !contest.isCalledOff())
                .ifPresentOrElse(
                        player -> attempt.finish(player.game().isWon(), last.turns(), player.help(), progress),
                        () -> attempt.abandon(progress));
    }

    private void announce(Display display, Contest contest, Attempt attempt) {
        contest.player().ifPresent(player -> {
            player.finish();
            if (attempt.day().isPresent()) {
                display.conclude(Wording.toShare(contest.caption(), player.position()));
            }
        });
        ClosingLine.after(attempt).map(Text::of).ifPresent(display::conclude);
    }

    /** Reviews the game as often as asked, and says whether the player wants another. A day has only one. */
    private boolean askWhatNext(Display display, Contest contest, Attempt attempt) {
        boolean daily = attempt.day().isPresent();
        if (daily && terminal.isPiped()) {
            return false;
        } else if (!terminal.isPiped()
                && !settings.coached()
                && contest.reviewable().isPresent()) {
            display.tell(Text.of(Style.FAINT, "/coach reviews your guesses."));
        }
        while (true) {
            String line = display.ask(contest.scene(), daily ? "Press Enter to leave. " : "Play again? (Y/N): ")
                    .orElse("");
            if (Parser.parse(line) != Simple.COACH) {
                return !daily && line.strip().equalsIgnoreCase("y");
            }
            contest.reviewable()
                    .ifPresentOrElse(
                            PlayerSide::review,
                            () -> display.tell(Text.of("You made no guess for the coach to review.")));
        }
    }

    /** The word is told only if the game cannot be taken up again, and a day's word not even then. */
    private void leave(Attempt attempt) {
        Position last = kept;
        if (attempt.day().isPresent() && last.player().orElseThrow().help() == Assistance.CHEATED) {
            attempt.abandon(progress(attempt, last));
        } else if (attempt.leave()) {
            terminal.say("Your game is kept. \"games jotto --continue\" takes it up again.");
        } else if (attempt.day().isEmpty() && !attempt.canBeResumed()) {
            last.player()
                    .ifPresent(
                            player -> terminal.print(Wording.left(player.game().secret())));
        }
    }

    private Progress progress(Attempt attempt, Position position) {
        return new SavedGame(settings, position).write(attempt.day());
    }
}
